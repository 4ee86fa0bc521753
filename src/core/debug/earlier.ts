import { ABSENT, allocateCells, cellAtPlace, placeOfCell, type Cell, type Grid } from '../grid';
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
