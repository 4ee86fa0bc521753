import type { Board } from '../../board';

/** Prefix sums: entry (r, c) of `(rows + 1) × stride` totals the cells above row r and left of column c. */
export interface Sums<Table extends Int32Array | Float64Array> {
  readonly table: Table;
  readonly stride: number;
}

export function bumpSums({ rows, columns, bits }: Board): Sums<Int32Array> {
  const stride = columns + 1;
  const table = new Int32Array((rows + 1) * stride);
  for (let row = 0, index = 0; row < rows; row++) {
    let run = 0;
    for (let column = 0, at = (row + 1) * stride + 1; column < columns; column++, at++) {
      run += bits[index++];
      table[at] = table[at - stride] + run;
    }
  }
  return { table, stride };
}

/** `bottom` and `right` are exclusive. */
export function sumOver(
  { table, stride }: Sums<Int32Array | Float64Array>,
  top: number,
  left: number,
  bottom: number,
  right: number,
): number {
  return (
    table[bottom * stride + right] -
    table[top * stride + right] -
    table[bottom * stride + left] +
    table[top * stride + left]
  );
}

/** The bumps that lie inside the lock when the key's top-left corner is at (row, column). */
export function bumpsInLock(
  sums: Sums<Int32Array>,
  key: Board,
  lock: Board,
  row: number,
  column: number,
): number {
  const bottom = Math.min(key.rows, lock.rows - row);
  const right = Math.min(key.columns, lock.columns - column);
  return sumOver(sums, Math.max(0, -row), Math.max(0, -column), bottom, right);
}
