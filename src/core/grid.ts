export type Kind = 'number' | 'boolean' | 'string' | 'null';

/** A number as written less any type suffix, `true` or `false`, a string without quotes, or a null as written. */
export interface Value {
  readonly kind: Kind;
  readonly text: string;
}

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
