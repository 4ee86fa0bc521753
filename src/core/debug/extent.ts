import type { Size, Value } from '../grid';
import { keyOf } from './assembly';
import type { Walk } from './entries';
import { bytesOf, usedLengths } from './memory';
import type { Crop, ValueShape, Watch } from './snapshot';
import type { RemoteTable } from './table';

// The part of a fixed array that is shown: the least top-left rectangle that holds the cells in use,
// those that the paused line touches, and all that has been shown before.

/** Without the memory to look at, this many unused rows or columns end the search. */
export const MARGIN = 16;
/** A smaller array is shown whole, unless it is of text with zeros after it. */
const LEAST_CROPPED = 2500;
/** The most cells that are added to reach one that the line touches. Each is read again at every stop. */
const MOST_TAKEN_IN = 128 * 128;
/** What is shown of an array with nothing in it. */
const BLANK: Size = { rows: 4, columns: 4 };
const NOTHING: Size = { rows: 0, columns: 0 };
const ZERO = 'number 0';
/** `char [4][8]` */
const OF_CHARACTERS = /^(?:const )?char ?(?:\[\d+\])+$/;
/** `int [4][8]`, and not `std::array<int, 8> [4]`. */
const OF_ARRAYS = /(?:\[\d+\]){2}$/;

interface Extent {
  readonly size: Size;
  /** Absent where the part is the whole. */
  readonly crop?: Crop;
  /** A row of the part, where there is a quicker way than to ask for each cell. */
  readonly cellsOf?: (row: number) => Promise<Value[]>;
}

/** A fixed array that is being measured. */
interface FixedArray extends Walk {
  readonly table: RemoteTable;
  readonly shape: ValueShape;
  readonly watch: Watch;
}

const areaOf = ({ rows, columns }: Size): number => rows * Math.max(1, columns);

export const larger = (one: Size = NOTHING, other: Size = NOTHING): Size => ({
  rows: Math.max(one.rows, other.rows),
  columns: Math.max(one.columns, other.columns),
});

const within = (size: Size, shape: Size): Size => ({
  rows: Math.min(size.rows, shape.rows),
  columns: Math.min(size.columns, shape.columns),
});

/** The part that is read in order to show `size`, without the memory to look at. */
export const withMargin = (size: Size, shape: Size): Size =>
  within({ rows: size.rows + MARGIN, columns: size.columns + MARGIN }, shape);

/** The least part that holds what some indexes name. Nothing, if that is outside or in another layer. */
function partUpTo(indexes: readonly number[], { shape, watch: { layer } }: FixedArray): Size {
  if (shape.layers && (indexes.at(layer.axis) ?? layer.index) !== layer.index) return NOTHING;
  const [row = -1, column = 0] = shape.layers && layer.axis === 0 ? indexes.slice(1) : indexes;
  if (row < 0 || row >= shape.rows || column < 0 || column >= Math.max(1, shape.columns)) return NOTHING;
  return { rows: row + 1, columns: column + 1 };
}

function partShown(used: Size, array: FixedArray): Size {
  const { least, touched = [] } = array.watch;
  const known = larger(used, least);
  let size = within(known.rows > 0 ? known : BLANK, array.shape);
  const most = Math.min(array.mostCells, areaOf(size) + MOST_TAKEN_IN);
  for (const indexes of touched) {
    const grown = within(larger(size, partUpTo(indexes, array)), array.shape);
    if (areaOf(grown) <= most) size = grown;
  }
  return size;
}

/**
 * Reads outwards from the corner until a margin below and to the right is unused, or the part is too large to show.
 * `usedIn` reads a stretch of a row, and gives the column after its last cell in use, or 0.
 */
async function search(
  array: FixedArray,
  usedIn: (row: number, start: number, reach: Size) => Promise<number>,
): Promise<Size> {
  const { shape, watch, mostCells, progress } = array;
  const readTo: number[] = [];
  let size = within(watch.least ?? NOTHING, shape);
  let used = NOTHING;
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (let row = 0; row < withMargin(size, shape).rows; row++) {
      const reach = withMargin(size, shape);
      if (readTo[row] === reach.columns) continue;
      const columns = await usedIn(row, readTo[row] ?? 0, reach);
      readTo[row] = reach.columns;
      isSettled = false;
      if (columns > 0) used = larger(used, { rows: row + 1, columns });
      size = larger(size, used);
      if (areaOf(size) > mostCells) return size;
      progress(row / reach.rows);
    }
    size = larger(size, partShown(used, array));
  }
  return size;
}

/** For a fixed array of strings or vectors, whose unused rows are empty. */
async function filledRows(array: FixedArray): Promise<Extent> {
  const { table, shape } = array;
  // Only rows are counted, so each stands for one cell.
  const touched = array.watch.touched?.map((indexes) => indexes.slice(0, shape.layers ? 2 : 1));
  const { rows } = await search(
    { ...array, shape: { ...shape, columns: 1 }, watch: { ...array.watch, touched } },
    async (row, _, reach) => Math.min(1, (await table.row(row, reach.rows)).length),
  );
  const crop = rows < shape.rows ? { isCertain: rows + MARGIN >= shape.rows } : undefined;
  return { size: { rows, columns: shape.columns }, crop };
}

/** The last cell, unless that is no zero and the two before it agree on another value: it has then been written. */
async function unusedCell({ table, shape }: FixedArray): Promise<{ column: number; value?: Value }> {
  const start = Math.max(0, shape.columns - 3);
  const cells = await table.cells(shape.rows - 1, start, shape.columns);
  const keys = cells.map(keyOf);
  const at = keys.at(-1) !== ZERO && keys[0] === keys[1] ? 0 : cells.length - 1;
  return { column: start + at, value: cells.at(at) };
}

function extentWith(size: Size, { shape }: FixedArray, crop: Crop): Extent {
  return size.rows < shape.rows || size.columns < shape.columns ? { size, crop } : { size };
}

/** How far each row is in use. Undefined where the debugger gives no memory to look at. */
async function lengthsIn(
  { adapter, table, shape, watch }: FixedArray,
  column: number,
): Promise<number[] | undefined> {
  const { expression, layer } = watch;
  if (!OF_ARRAYS.test(table.rows.variable.type ?? '') || (shape.layers && layer.axis === 2)) return undefined;
  const bytes = await bytesOf(adapter, shape.layers ? `(${expression})[${layer.index}]` : `(${expression})`);
  return bytes === undefined ? undefined : usedLengths(bytes, shape, column);
}

/** Undefined where a few far cells would make the part too large to show. */
function byMemory(array: FixedArray, unused: Value, lengths: readonly number[]): Extent | undefined {
  const rows = lengths.findLastIndex((length) => length > 0) + 1;
  const size = partShown({ rows, columns: lengths.reduce((most, length) => Math.max(most, length)) }, array);
  const isSparse = lengths.reduce((sum, length) => sum + length) <= array.mostCells;
  return areaOf(size) > array.mostCells && isSparse
    ? undefined
    : extentWith(size, array, { unused, isCertain: true });
}

async function bySearch(array: FixedArray, unused: Value, lengths?: readonly number[]): Promise<Extent> {
  const { table, shape } = array;
  const size = await search(array, async (row, start, reach) => {
    if (lengths && lengths[row] <= reach.columns) return lengths[row];
    await table.row(row, reach.rows);
    const cells = await table.cells(row, start, reach.columns);
    const last = cells.findLastIndex((value) => keyOf(value) !== keyOf(unused));
    return last < 0 ? 0 : start + last + 1;
  });
  return extentWith(size, array, { unused, isCertain: areaOf(withMargin(size, shape)) === areaOf(shape) });
}

/** A small array of `char` is read whole. If it holds numbers, its zeros count. */
async function textIn(array: FixedArray, unused: Value): Promise<Extent> {
  const { table, shape } = array;
  let used = NOTHING;
  let hasText = false;
  for (let row = 0; row < shape.rows; row++) {
    const cells = await table.cells(row, 0, shape.columns);
    const columns = cells.findLastIndex((value) => keyOf(value) !== ZERO) + 1;
    if (columns === 0) continue;
    used = larger(used, { rows: row + 1, columns });
    hasText = cells.some(({ kind }) => kind === 'string');
  }
  if (used.rows > 0 && !hasText) return { size: shape };
  return extentWith(partShown(used, array), array, { unused, isCertain: true });
}

export async function extentOf(array: FixedArray): Promise<Extent> {
  const { table, shape } = array;
  const whole = { size: shape };
  if (!table.isFixed) return whole;
  const isEmpty = async (row: number): Promise<boolean> => (await table.row(row)).length === 0;
  if (shape.rows > MARGIN && ((await isEmpty(shape.rows - 1)) || (await isEmpty(shape.rows - 2))))
    return filledRows(array);
  const isSmall = shape.rows * shape.columns <= LEAST_CROPPED;
  if (isSmall && !OF_CHARACTERS.test(table.rows.variable.type ?? '')) return whole;
  const { value: unused, column } = await unusedCell(array);
  if (!unused) return whole;
  if (isSmall) return keyOf(unused) === ZERO ? textIn(array, unused) : whole;
  const lengths = await lengthsIn(array, column);
  if (!lengths) return bySearch(array, unused);
  const extent = byMemory(array, unused, lengths) ?? (await bySearch(array, unused, lengths));
  const { columns } = extent.size;
  const cellsOf = async (row: number): Promise<Value[]> => {
    const cells = await table.cells(row, 0, Math.min(columns, lengths[row]));
    return cells.concat(Array<Value>(columns - cells.length).fill(unused));
  };
  return { ...extent, cellsOf };
}
