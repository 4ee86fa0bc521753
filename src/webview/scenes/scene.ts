import * as v from 'valibot';
import type { Cell, Grid } from '../../core/grid';
import { lenient, WHOLE } from '../../core/schemas';
import type { Solution } from '../../core/solvers/solution';
import type { Solver } from '../../core/solvers/solver';
import { CELL_ADDRESS, type CellAddress, type PageMessage, type Pictured } from '../../protocol';
import type { Brush } from '../canvas/brush';
import type { Box } from '../canvas/geometry';
import type { Picture } from '../canvas/picture';
import type { Theme } from '../canvas/theme';

const ZOOM = v.object({
  scale: v.pipe(v.number(), v.finite(), v.gtValue(0)),
  row: v.pipe(v.number(), v.finite()),
  column: v.pipe(v.number(), v.finite()),
});

/** A cell of the pane with this id. */
const SPOT = v.object({ pane: v.string(), row: WHOLE, column: WHOLE });
export type Spot = v.InferOutput<typeof SPOT>;

/** What a person has done to the picture. It outlives edits, a hidden tab and a reload. */
export const VIEW = v.object({
  /** By camera. One that is absent fits its picture. */
  zooms: v.fallback(v.record(v.string(), lenient(ZOOM)), () => ({})),
  focus: lenient(SPOT),
  /** The editor's cursor when last heard of, so that only a move takes the focus. */
  cursor: lenient(CELL_ADDRESS),
});
export type View = v.InferOutput<typeof VIEW>;

/** A picture, and its part in a scene. */
export interface Exhibit {
  /** Scenes that give the same id share the focus and the zoom. */
  readonly id: string;
  readonly caption: string;
  /** Quieter words after the caption. */
  readonly detail: string;
  readonly picture: Picture;
  /** They stand on the rulers in place of the indexes. */
  readonly labels?: Grid['labels'];
  /** Which of the subject's grids its cells are. */
  readonly grid?: number;
  /** The cell of another grid that is drawn over this one, and so is what a person points at. */
  readonly coveredBy?: (cell: Cell) => CellAddress | undefined;
  /** Exhibits that name one camera zoom and pan together. */
  readonly camera?: string;
  /** Shown small, beside the others. */
  readonly minor?: boolean;
  /** Dimmed, as the last picture of something that can no longer be read. */
  readonly isStale?: boolean;
}

export interface LegendEntry {
  readonly label: string;
  /** The name of the grid whose entries begin here, where there are several. */
  readonly heading?: string;
  /** How many cells are of this kind. */
  readonly count?: number;
  /** The start of a range. It stands before a wide swatch. */
  readonly from?: string;
  readonly swatch?: (brush: Brush, box: Box) => void;
}

export interface Scene {
  readonly summary: string;
  /** The rest of the summary's line, in lighter type. */
  readonly gist?: string;
  /** For a frame of a stack: what changed in it. */
  readonly changes?: string;
  /** For a stop of a program: what is to be said of its line. Room is kept for it. */
  readonly lineRemarks?: readonly string[];
  readonly verdict?: 'pass' | 'fail' | 'warning';
  /** Sentences under the summary. They may change while the scene is shown. */
  readonly remarks?: () => readonly string[];
  /** Whether one more remark may come, so that a line is kept for it. */
  readonly awaitsRemark?: () => boolean;
  /** How things stand as the person moves a piece. */
  readonly progress?: () => string;
  readonly controls?: readonly HTMLElement[];
  /** Brings the controls up to date with the view. */
  readonly update?: () => void;
  readonly exhibits: readonly Exhibit[];
  readonly legend: readonly LegendEntry[];
  /** The keys that only this scene has, in words for a screen reader. */
  readonly keys?: string;
  /** For a verdict: what stands right under its pictures, such as the two answers. */
  readonly cards?: readonly HTMLElement[];
  /** The plot in one of the cards, which an image has too. */
  readonly plot?: SVGElement;
  /** For a verdict: the next step. Its remarks and controls then come after that, and not before the pictures. */
  readonly next?: readonly HTMLElement[];
  /** Shown last. */
  readonly appendix?: readonly HTMLElement[];
  /** The cell of another exhibit that stands for this one. */
  readonly counterpart?: (spot: Spot, exhibit: string) => Cell | undefined;
  /** What is to be said of the overlays. Room is kept for it. */
  readonly overlayRemarks?: readonly string[];
  /** Called once the scene is on the page. */
  readonly start?: () => void;
}

/** The scene with another picture of one of the subject's grids. One that has a piece to move is left alone. */
export function withPicture(scene: Scene, grid: number, change: (picture: Picture) => Picture): Scene {
  const exhibits = scene.exhibits.map((exhibit) =>
    exhibit.grid === grid && !exhibit.picture.handle
      ? { ...exhibit, picture: change(exhibit.picture) }
      : exhibit,
  );
  return { ...scene, exhibits };
}

/** What the page offers a scene. */
export interface SceneContext<OwnView = unknown> {
  readonly theme: Theme;
  readonly view: View & OwnView;
  /** For a stack: the hue that each symbol has had, so that it keeps it from frame to frame. */
  readonly symbolHues?: Map<string, number>;
  /** Aborted when another scene takes this one's place. */
  readonly signal: AbortSignal;
  readonly post: (message: PageMessage) => void;
  /** Draws the scene again and saves the view. */
  readonly changed: () => void;
  /** Focuses a cell, close enough to read it. */
  readonly goTo: (spot: Spot) => void;
}

/** A solver's own picture, in place of the one that is drawn from its marks. */
export interface SolverScene {
  readonly solver: Solver;
  /** The fields that it keeps in the view. Each needs a fallback, and a name that no other scene has. */
  readonly viewFields: v.ObjectEntries;
  draw(workings: unknown, grids: readonly Pictured[], context: SceneContext): Scene;
}

export function solverScene<Workings, Result extends Solution, Fields extends v.ObjectEntries>(
  solver: Solver<Workings, Result>,
  view: v.ObjectSchema<Fields, undefined>,
  draw: (
    solution: Result,
    grids: readonly Pictured[],
    context: SceneContext<v.InferOutput<typeof view>>,
  ) => Scene,
): SolverScene {
  return {
    solver,
    viewFields: view.entries,
    // The workings are this solver's, and every view is restored with these fields.
    draw: (workings, grids, context) =>
      draw(solver.solutionOf(workings as Workings), grids, context as Parameters<typeof draw>[2]),
  };
}
