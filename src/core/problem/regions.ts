import type { Atom, AtomRows } from './datum';

/** The groups of such cells, joined side to side. In reading order, `labels` has each cell's group, from 1, or else 0. */
export function regionsOf(
  rows: AtomRows,
  belongs: (cell: Atom) => boolean,
): { count: number; labels: Int32Array } {
  const cells = rows.flat();
  const columns = rows.at(0)?.length ?? 0;
  const labels = new Int32Array(cells.length);
  let count = 0;
  const isUnseen = (index: number): boolean => labels[index] === 0 && belongs(cells[index]);
  for (const start of cells.keys()) {
    if (!isUnseen(start)) continue;
    labels[start] = ++count;
    const region = [start];
    for (const index of region) {
      const left = index % columns > 0 ? index - 1 : -1;
      const right = (index + 1) % columns > 0 ? index + 1 : -1;
      for (const next of [index - columns, index + columns, left, right].filter(isUnseen)) {
        labels[next] = count;
        region.push(next);
      }
    }
  }
  return { count, labels };
}
