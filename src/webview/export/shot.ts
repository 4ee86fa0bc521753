import type { FramePlace } from '../../protocol';
import type { Theme } from '../canvas/theme';
import type { Scene } from '../scenes/scene';

/** What the page has just drawn. */
export interface Shot {
  /** Of the matrix or the timeline. */
  readonly identity: string;
  readonly scene: Scene;
  readonly theme: Theme;
  /** The step's title, and what changed in it. */
  readonly caption?: string;
  /** Absent where there is no timeline. */
  readonly frame?: FramePlace;
}
