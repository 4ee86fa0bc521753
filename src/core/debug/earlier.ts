import type { Grid } from '../grid';
import type { Snapshot } from './snapshot';

/** A watch's grid from an earlier stop, with each cell where `now` has it. Undefined where the two cannot be compared. */
export function linedUp(earlier: Grid | undefined, now: Snapshot): Grid | undefined {
  return now.folding && earlier?.columns !== now.grid.columns ? undefined : earlier;
}
