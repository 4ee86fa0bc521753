import type { Area, Cell, Size } from '../../../core/grid';
import type { Placement } from '../../../core/solvers/lock/placement';
import { clamp } from '../../canvas/geometry';

/** A key on its way: where its middle is, and quarter turns that need not be whole. */
export interface Pose extends Cell {
  readonly turns: number;
}

/** The cells that the key covers. */
export function footprint(key: Size, { turns, row, column }: Placement): Area {
  const [rows, columns] = turns % 2 === 0 ? [key.rows, key.columns] : [key.columns, key.rows];
  return { row, column, rows, columns };
}

export function poseOf(key: Size, placement: Placement): Pose {
  const { row, column, rows, columns } = footprint(key, placement);
  return { turns: placement.turns, row: row + rows / 2, column: column + columns / 2 };
}

/** The key may go just clear of the lock, and no further. */
export function keptNear(key: Size, lock: Size, placement: Placement): Placement {
  const { row, column, rows, columns } = footprint(key, placement);
  return {
    turns: placement.turns,
    row: clamp(row, -rows, lock.rows),
    column: clamp(column, -columns, lock.columns),
  };
}

/** A quarter turn about the key's middle, as near as whole cells allow. Four of them lead back to the start. */
export function turnedOnce(key: Size, placement: Placement, direction: 1 | -1): Placement {
  const { row, column, rows, columns } = footprint(key, placement);
  const shift = Math.trunc((rows - columns) / 2);
  return { turns: (placement.turns + direction + 4) % 4, row: row + shift, column: column - shift };
}

/** The turn comes first and the slide after it. `progress` runs from 0 to 1. */
export function between(from: Pose, to: Pose, progress: number): Pose {
  const turns = from.turns !== to.turns;
  const slides = Math.hypot(from.row - to.row, from.column - to.column) >= 1;
  const split = turns && slides ? 0.5 : undefined;
  const eased = (share: number): number => (1 - Math.cos(Math.PI * clamp(share, 0, 1))) / 2;
  const turning = eased(split ? progress / split : progress);
  const sliding = eased(split ? (progress - split) / (1 - split) : progress);
  return {
    turns: from.turns + (to.turns - from.turns) * turning,
    row: from.row + (to.row - from.row) * sliding,
    column: from.column + (to.column - from.column) * sliding,
  };
}
