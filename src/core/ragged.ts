import { holds, valueAt, type Grid, type Value } from './grid';

// Grids that lack cells: their rows differ in length, or they are keyed by place, and then have labels.

const isAbsent = ({ kind }: Value): boolean => kind === 'absent';

/** False outside the grid, past the end of a short row, and at a place that is no key. */
export function hasCell(grid: Grid, row: number, column: number): boolean {
  if (!holds(grid, row, column) || column >= (grid.lengths?.[row] ?? grid.columns)) return false;
  return !grid.labels || !isAbsent(valueAt(grid, row, column));
}

export function lacksCells({ lengths, labels, values }: Grid): boolean {
  return lengths !== undefined || (labels !== undefined && values.some(isAbsent));
}

/** A stored grid with the lengths that its absent cells imply. One that is keyed by place has none. */
export function withLengths(grid: Grid): Grid {
  if (grid.labels || !grid.values.some(isAbsent)) return grid;
  const lengths = Uint32Array.from({ length: grid.rows }, (_, row) => {
    let length = grid.columns;
    while (length > 0 && valueAt(grid, row, length - 1).kind === 'absent') length--;
    return length;
  });
  return { ...grid, lengths };
}
