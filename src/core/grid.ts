import type { Defect } from './failure';

/** A `name` is a constant such as `INT_MAX`, never evaluated. `absent` fills up the short rows of a ragged grid. */
export const KINDS = ['number', 'boolean', 'string', 'null', 'name', 'absent'] as const;
export type Kind = (typeof KINDS)[number];

/** A number as written less any type suffix, `true` or `false`, a string without quotes, or a null or a name as written. */
export interface Value {
  readonly kind: Kind;
  readonly text: string;
  /** The number in decimal, where its text would read as another, as C's octal `010` would. */
  readonly decimal?: string;
}

export const ABSENT: Value = { kind: 'absent', text: '' };

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** A rectangle of cells, given by its top-left one. */
export interface Area extends Cell, Size {}

export type Cells = Uint8Array | Uint32Array;

export interface Grid extends Size {
  /** Row by row, an index into `values` for each cell. */
  readonly cells: Cells;
  readonly values: readonly Value[];
  /** Present where the rows differ in length. The cells past a row's length are `ABSENT`. */
  readonly lengths?: Uint32Array;
  /** What a table calls its rows and columns. */
  readonly labels?: { readonly rows?: readonly string[]; readonly columns?: readonly string[] };
  /** Of a watched value that is keyed by place: the place of its top-left cell. */
  readonly origin?: Cell;
  /** Of the part in use of a watched fixed array: the size of the array. That of the part says nothing of the program. */
  readonly whole?: Size;
}

export function valueAt(grid: Grid, row: number, column: number): Value {
  return grid.values[grid.cells[row * grid.columns + column]];
}

export function cellOf(size: Size, index: number): Cell {
  return { row: Math.floor(index / size.columns), column: index % size.columns };
}

export function holds(size: Size, row: number, column: number): boolean {
  return row >= 0 && row < size.rows && column >= 0 && column < size.columns;
}

/** The cell that has a place, which is the same unless the grid is keyed by place. */
export function cellAtPlace({ origin }: Grid, { row, column }: Cell): Cell {
  return { row: row - (origin?.row ?? 0), column: column - (origin?.column ?? 0) };
}

export function placeOfCell({ origin }: Grid, { row, column }: Cell): Cell {
  return { row: row + (origin?.row ?? 0), column: column + (origin?.column ?? 0) };
}

export function sizeText(size: Size): string {
  return `${size.rows}×${size.columns}`;
}

/** The flat cells as nested arrays. */
export function toRows<Item>(size: Size, item: (index: number) => Item): Item[][] {
  const rows: Item[][] = [];
  for (let row = 0, index = 0; row < size.rows; row++) {
    const items = new Array<Item>(size.columns);
    for (let column = 0; column < size.columns; column++) items[column] = item(index++);
    rows.push(items);
  }
  return rows;
}

export function textRows(grid: Grid): string[][] {
  return toRows(grid, (index) => grid.values[grid.cells[index]].text);
}

/** Whether every cell is one character, and not all are digits. */
export function isOfCharacters(grid: Grid): boolean {
  return (
    grid.values.some(({ kind }) => kind === 'string') && grid.values.every(({ text }) => /^.$/u.test(text))
  );
}

/** For each of the grid's values, how many cells hold it. */
export function countsOf({ cells, values }: Grid): Uint32Array {
  const counts = new Uint32Array(values.length);
  for (let index = 0; index < cells.length; index++) counts[cells[index]]++;
  return counts;
}

export function allocateCells(count: number, distinct: number): Cells {
  return distinct <= 256 ? new Uint8Array(count) : new Uint32Array(count);
}

/** Renumbers cells that index `values` so that equal values share one entry. */
export function withDistinctValues(size: Size, cells: Cells, values: readonly Value[]): Grid {
  const { rows, columns } = size;
  const distinct: Value[] = [];
  const indexes = new Map<string, number>();
  const renumbered = values.map((value) => {
    const key = value.kind === 'number' ? value.text : `${value.kind}:${value.text}`;
    let index = indexes.get(key);
    if (index === undefined) indexes.set(key, (index = distinct.push(value) - 1));
    return index;
  });
  if (distinct.length === values.length) return { rows, columns, cells, values };
  const shared = allocateCells(cells.length, distinct.length);
  for (let index = 0; index < cells.length; index++) shared[index] = renumbered[cells[index]];
  return { rows, columns, cells: shared, values: distinct };
}

/** A list of values that makes each one as it is read. */
export function lazyValues(length: number, valueOf: (index: number) => Value): Value[] {
  const indexOf = (key: string | symbol): number => (typeof key === 'string' ? Number(key) : NaN);
  return new Proxy<Value[]>([], {
    has: (array, key) => indexOf(key) < length || key in array,
    get(array, key): unknown {
      const index = indexOf(key);
      if (index >= 0 && index < length) return valueOf(index);
      return key === 'length' ? length : Reflect.get(array, key);
    },
  });
}

export type Scalar = number | boolean | string | null;

export function valueOfScalar(scalar: Scalar): Value {
  return { kind: scalar === null ? 'null' : (typeof scalar as Kind), text: String(scalar) };
}

/** A Grid with no text behind it. The rows must be of one length. */
export function gridOf(rows: readonly (readonly Scalar[])[]): Grid {
  const values = rows.flat().map(valueOfScalar);
  const size = { rows: rows.length, columns: rows.at(0)?.length ?? 0 };
  const cells = allocateCells(values.length, values.length).map((_, index) => index);
  return withDistinctValues(size, cells, values);
}

/** The first row whose length is not the commonest one. */
export function raggedness(lengths: Uint32Array): Extract<Defect, { code: 'ragged' }> {
  const counts = new Map<number, number>();
  for (const length of lengths) counts.set(length, (counts.get(length) ?? 0) + 1);
  const [usual, count] = [...counts].reduce((best, next) => (next[1] > best[1] ? next : best));
  const row = lengths.findIndex((length) => length !== usual);
  return { code: 'ragged', row, length: lengths[row], usual, alone: count === lengths.length - 1 };
}
