import type { Size } from '../grid';
import type { Atom, AtomRows } from './datum';

/** The cells that share a side with one. All are indexes in reading order. */
export function neighboursOf({ rows, columns }: Size, index: number): number[] {
  const found: number[] = [];
  if (index >= columns) found.push(index - columns);
  if ((index + 1) % columns > 0) found.push(index + 1);
  if (index + columns < rows * columns) found.push(index + columns);
  if (index % columns > 0) found.push(index - 1);
  return found;
}

export const sizeOfRows = (rows: readonly (readonly unknown[])[]): Size => ({
  rows: rows.length,
  columns: rows.at(0)?.length ?? 0,
});

/** The groups of such cells, joined side to side. In reading order, `labels` has each cell's group, from 1, or else 0. */
export function regionsOf(
  rows: AtomRows,
  belongs: (cell: Atom) => boolean,
): { count: number; labels: Int32Array } {
  const cells = rows.flat();
  const size = sizeOfRows(rows);
  const labels = new Int32Array(cells.length);
  let count = 0;
  const isUnseen = (index: number): boolean => labels[index] === 0 && belongs(cells[index]);
  for (const start of cells.keys()) {
    if (!isUnseen(start)) continue;
    labels[start] = ++count;
    const region = [start];
    for (const index of region) {
      for (const next of neighboursOf(size, index).filter(isUnseen)) {
        labels[next] = count;
        region.push(next);
      }
    }
  }
  return { count, labels };
}
