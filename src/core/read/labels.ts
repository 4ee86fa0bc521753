import { toBoard } from '../board';
import type { Grid } from '../grid';

// A data frame prints its column numbers above the cells and its row numbers beside them. Neither are cells.

/** Whether the cells at 0, `step`, 2 × `step`… count up from 0 or 1, as a table's labels do. */
function countsUp(grid: Grid, count: number, step: number): boolean {
  const numberAt = (index: number): number => Number(grid.values[grid.cells[index * step]].text);
  const first = numberAt(0);
  for (let index = 1; index < count; index++) if (numberAt(index) !== first + index) return false;
  return first === 0 || first === 1;
}

function hasRowNumbers(grid: Grid, title: string | undefined): boolean {
  if (grid.columns < 2 || !countsUp(grid, grid.rows, grid.columns)) return false;
  const endsInDot = (index: number): boolean => grid.values[grid.cells[index]].text.endsWith('.');
  const isNumberedList = endsInDot(0) && !grid.values[grid.cells[1]].text.includes('.');
  // A header over row numbers begins with an empty cell.
  return isNumberedList || (title !== undefined && ('code' in toBoard(grid) || /^[\s,;]/.test(title)));
}

function hasColumnNumbers(grid: Grid): boolean {
  if (grid.columns < 3 || grid.rows < 3 || !countsUp(grid, grid.columns, 1)) return false;
  const body = grid.cells.subarray(grid.columns);
  return body.every((cell) => /^(?:[01]|[01]\.0|true|false)$/.test(grid.values[cell].text));
}

/** `title` is the line that stood above the rows, if one did. */
export function hasLabels(grid: Grid, title: string | undefined): boolean {
  return hasRowNumbers(grid, title) || hasColumnNumbers(grid);
}
