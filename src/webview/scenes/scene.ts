import type { Cell } from '../../core/grid';
import type { PageMessage } from '../../protocol';
import type { Brush } from '../canvas/brush';
import type { Box } from '../canvas/geometry';
import type { Picture } from '../canvas/picture';
import type { Theme } from '../canvas/theme';
import type { Spot, View } from '../view';

/** A picture, and its part in a scene. */
export interface Exhibit {
  /** Scenes that give the same id share the focus and the zoom. */
  readonly id: string;
  readonly caption: string;
  /** Quieter words after the caption. */
  readonly detail: string;
  readonly picture: Picture;
  /** Which of the subject's grids its cells are. */
  readonly grid?: number;
  /** Exhibits that name one camera zoom and pan together. */
  readonly camera?: string;
  /** Shown small, beside the others. */
  readonly minor?: boolean;
}

export interface LegendEntry {
  readonly label: string;
  /** The start of a range. It stands before a wide swatch. */
  readonly from?: string;
  readonly swatch?: (brush: Brush, box: Box) => void;
}

export interface Scene {
  readonly summary: string;
  readonly verdict?: 'pass' | 'fail' | 'warning';
  /** Sentences under the summary. They may change while the scene is shown. */
  readonly remarks?: () => readonly string[];
  /** How things stand as the person moves a piece. */
  readonly progress?: () => string;
  readonly controls?: readonly HTMLElement[];
  readonly exhibits: readonly Exhibit[];
  readonly legend: readonly LegendEntry[];
  /** Shown under the pictures. */
  readonly appendix?: readonly HTMLElement[];
  /** The cell of another exhibit that stands for this one. */
  readonly counterpart?: (spot: Spot, exhibit: string) => Cell | undefined;
  /** Called once the scene is on the page. */
  readonly start?: () => void;
}

/** What the page offers a scene. */
export interface Setting {
  readonly theme: Theme;
  readonly view: View;
  /** Aborted when another scene takes this one's place. */
  readonly signal: AbortSignal;
  readonly post: (message: PageMessage) => void;
  /** Draws the scene again and saves the view. */
  readonly changed: () => void;
  /** Focuses a cell, close enough to read it. */
  readonly goTo: (spot: Spot) => void;
}
