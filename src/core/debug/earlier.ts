import { ABSENT, allocateCells, cellAtPlace, placeOfCell, sizeText, type Cell, type Grid } from '../grid';
import { UNREAD } from '../timeline/snapshots';
import { keyOf } from './assembly';
import { withMargin } from './extent';
import type { Snapshot } from './snapshot';

/** The place of the top-left cell of a grid that is keyed by place, in a watch or in a recording. */
export function originOf({ labels }: Grid): Cell {
  return { row: Number(labels?.rows?.[0] ?? 0), column: Number(labels?.columns?.[0] ?? 0) };
}

/** The cells of one keyed grid in the box of another. */
function inBoxOf(grid: Grid, box: Grid): Grid {
  const { rows, columns } = box;
  const { row: down, column: across } = cellAtPlace(box, placeOfCell(grid, { row: 0, column: 0 }));
  if (down === 0 && across === 0 && rows === grid.rows && columns === grid.columns) return grid;
  const known = grid.values.findIndex(({ kind }) => kind === 'absent');
  const values = known < 0 ? [...grid.values, ABSENT] : grid.values;
  const cells = allocateCells(rows * columns, values.length).fill(known < 0 ? values.length - 1 : known);
  for (let row = Math.max(0, down); row < Math.min(rows, grid.rows + down); row++)
    for (let column = Math.max(0, across); column < Math.min(columns, grid.columns + across); column++)
      cells[row * columns + column] = grid.cells[(row - down) * grid.columns + column - across];
  return { ...box, cells, values };
}

/** A watch's grid from an earlier stop, with each cell where `now` has it. Undefined where the two cannot be compared. */
export function linedUp(earlier: Grid | undefined, now: Snapshot): Grid | undefined {
  if (!earlier || (now.folding && earlier.columns !== now.grid.columns)) return undefined;
  return now.bounds ? inBoxOf(earlier, now.grid) : earlier;
}

/** Whether two readings can be of one fixed array. The rows of an array of vectors may have any lengths. */
const isSameArray = (one: Snapshot, other: Snapshot): boolean =>
  one.crop?.unused ? sizeText(one.shape) === sizeText(other.shape) : one.shape.rows === other.shape.rows;

/** The part that was shown of a fixed array, grown to that of `now` with what the cells beyond it were known to hold. */
function grown(was: Snapshot, now: Snapshot): Grid {
  const { grid, shape, crop } = was;
  if (!crop || !isSameArray(was, now)) return grid;
  const rows = Math.max(grid.rows, now.grid.rows);
  const columns = Math.max(grid.columns, now.grid.columns);
  if (rows === grid.rows && columns === grid.columns) return grid;
  const read = crop.isCertain ? shape : withMargin(grid, shape);
  const values = [...grid.values, crop.unused ?? ABSENT, UNREAD];
  const cells = allocateCells(rows * columns, values.length).fill(values.length - 1);
  for (let row = 0; row < Math.min(rows, read.rows); row++) {
    const start = row * columns;
    cells.fill(values.length - 2, start, start + (crop.unused ? Math.min(columns, read.columns) : columns));
    if (row < grid.rows) cells.set(grid.cells.subarray(row * grid.columns, (row + 1) * grid.columns), start);
  }
  return { rows, columns, cells, values };
}

/** The grid of another stop, to be compared with that of `now` cell by cell. */
export const comparable = (other: Snapshot, now: Snapshot): Grid | undefined =>
  linedUp(grown(other, now), now);

/** Whether a cell that `now` leaves out may have changed since `was`, or one that it shows was not read then. */
export function mayMissChanges(was: Snapshot, now: Snapshot): boolean {
  if (was.crop?.isCertain === false || now.crop?.isCertain === false) return true;
  if (!now.crop) return false;
  return !was.crop || keyOf(was.crop.unused ?? ABSENT) !== keyOf(now.crop.unused ?? ABSENT);
}
