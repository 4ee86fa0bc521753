import type { Board } from '../../board';
import type { Area } from '../../grid';

/** The bounding box of a lock's holes, and their number. */
export interface Holes extends Area {
  readonly count: number;
}

export function findHoles({ rows, columns, bits }: Board): Holes {
  let [top, left, bottom, right, count] = [rows, columns, -1, -1, 0];
  for (let row = 0, start = 0; row < rows; row++, start += columns) {
    let bumps = 0;
    for (let column = 0; column < columns; column++) bumps += bits[start + column];
    if (bumps === columns) continue;
    count += columns - bumps;
    top = Math.min(top, row);
    bottom = row;
    left = Math.min(left, bits.indexOf(0, start) - start);
    right = Math.max(right, bits.lastIndexOf(0, start + columns - 1) - start);
  }
  return { row: top, column: left, rows: bottom - top + 1, columns: right - left + 1, count };
}
