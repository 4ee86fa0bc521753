import * as v from 'valibot';
import { ABSENT, allocateCells, type Area, type Cell, type Grid, type Size, type Value } from './grid';
import { exactNumber } from './numbers';
import { withLengths } from './ragged';
import { WHOLE } from './schemas';

// A flat list as a grid, by a width that a person gives. The list itself is a grid of one row.

export const WIDEST_FOLD = 100_000;
export const MOST_FOLDED_CELLS = 4_000_000;
const MOST_OFFERED = 12;
const WORD_SIZES = [8, 16, 32, 64];
const INTEGER = /^-?\d+$/;
const BITS: readonly Value[] = [
  { kind: 'number', text: '0' },
  { kind: 'number', text: '1' },
];

/** `rows` cuts the list into rows, the last perhaps short. `bits` makes a row of each item, where bit c is column c. */
export const FOLDING = v.object({
  kind: v.picklist(['rows', 'bits']),
  width: v.pipe(WHOLE, v.minValue(1), v.maxValue(WIDEST_FOLD)),
});
export type Folding = v.InferOutput<typeof FOLDING>;

export function foldedSize(length: number, { kind, width }: Folding): Size {
  return { rows: kind === 'bits' ? length : Math.ceil(length / width), columns: width };
}

/** The index of the item that a cell shows. */
export function itemOfCell({ row, column }: Cell, { kind, width }: Folding): number {
  return kind === 'bits' ? row : row * width + column;
}

/** The cells that show an item: one, or the row of its bits. */
export function areaOfItem(index: number, { kind, width }: Folding): Area {
  return kind === 'bits'
    ? { row: index, column: 0, rows: 1, columns: width }
    : { row: Math.floor(index / width), column: index % width, rows: 1, columns: 1 };
}

/** Undefined for what is no whole number. */
export function maskOf(value: Value): bigint | undefined {
  const text = exactNumber(value) ?? '?';
  if (INTEGER.test(text)) return BigInt(text);
  // The digits of a float are rounded, and its bits are not.
  return Number.isInteger(Number(text)) ? BigInt(Number(text)) : undefined;
}

/** A negative mask is in two's complement. An item that is no mask, such as a null, stands in each cell of its row. */
export function bitOf(value: Value, column: number): Value {
  const mask = maskOf(value);
  return mask === undefined ? value : BITS[Number((mask >> BigInt(column)) & 1n)];
}

/** The least width that shows every bit of every mask, with a negative one's sign. Undefined where there is no mask. */
export function widthOfMasks({ values }: Grid): number | undefined {
  let widest: number | undefined;
  for (const value of values) {
    const mask = maskOf(value);
    if (mask === undefined) continue;
    const digits = (mask < 0n ? ~mask << 1n : mask).toString(2).length;
    widest = Math.max(widest ?? 0, digits);
  }
  return widest;
}

function cutIntoRows(list: Grid, size: Size): Grid {
  const count = size.rows * size.columns;
  if (count === list.cells.length) return withLengths({ ...size, cells: list.cells, values: list.values });
  const values = list.values.some(({ kind }) => kind === 'absent') ? list.values : [...list.values, ABSENT];
  const cells = allocateCells(count, values.length).fill(
    values.findLastIndex(({ kind }) => kind === 'absent'),
  );
  cells.set(list.cells);
  return withLengths({ ...size, cells, values });
}

function spreadIntoBits(list: Grid, size: Size): Grid {
  const width = size.columns;
  const indexes = new Map<Value, number>();
  const indexOf = (value: Value): number => {
    if (!indexes.has(value)) indexes.set(value, indexes.size);
    return indexes.get(value) ?? 0;
  };
  const wide = new Uint32Array(size.rows * width);
  for (let row = 0; row < size.rows; row++) {
    const value = list.values[list.cells[row]];
    const mask = maskOf(value);
    if (mask === undefined) {
      wide.fill(indexOf(value), row * width, (row + 1) * width);
      continue;
    }
    const digits = BigInt.asUintN(width, mask).toString(2);
    for (let column = 0; column < width; column++)
      wide[row * width + column] = indexOf(BITS[Number(digits[digits.length - 1 - column] === '1')]);
  }
  const cells = allocateCells(wide.length, indexes.size);
  cells.set(wide);
  return withLengths({ ...size, cells, values: [...indexes.keys()] });
}

export function fold(list: Grid, folding: Folding): Grid {
  const size = foldedSize(list.cells.length, folding);
  return folding.kind === 'bits' ? spreadIntoBits(list, size) : cutIntoRows(list, size);
}

/** Whether a list can be shown so: bits need masks, and the grid has a limit. */
export function canFold(list: Grid, folding: Folding): boolean {
  const { rows, columns } = foldedSize(list.cells.length, folding);
  const hasMasks = (): boolean =>
    list.values.some((value) => maskOf(value) !== undefined) &&
    list.values.every(
      (value) => value.kind === 'null' || value.kind === 'absent' || maskOf(value) !== undefined,
    );
  return (
    v.is(FOLDING, folding) && rows * columns <= MOST_FOLDED_CELLS && (folding.kind === 'rows' || hasMasks())
  );
}

/** What is worth offering: widths that leave no short row, the squarest first, and then widths that hold every mask. */
export function likelyFoldings(list: Grid): Folding[] {
  const { length } = list.cells;
  const divisors: number[] = [];
  for (let small = Math.floor(Math.sqrt(length)); small > 1; small--)
    if (length % small === 0) divisors.push(length / small, small);
  const least = widthOfMasks(list) ?? Infinity;
  const word = WORD_SIZES.find((size) => size >= least) ?? least;
  const all = (kind: Folding['kind'], widths: readonly number[]): Folding[] =>
    [...new Set(widths)].map((width) => ({ kind, width }));
  // A board of masks is often square.
  const square = length >= least && length <= Math.max(...WORD_SIZES) ? [length] : [];
  return [
    ...all('rows', [...divisors.slice(0, MOST_OFFERED), length]),
    ...all('bits', [least, ...square, word]),
  ].filter((folding) => canFold(list, folding));
}
