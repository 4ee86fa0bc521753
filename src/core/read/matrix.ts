import { fail, type Fault, type Defect, type Span } from '../failure';
import { cellOf, type Cell, type Cells, type Grid } from '../grid';
import type { Alternative, Source } from './text/source';

export const MOST_CELLS = 10_000_000;
/** Each different value costs about 200 bytes, where a cell costs five. */
export const MOST_VALUES = 2_000_000;
export const MOST_DEPTH = 256;

/** The family of spellings that a matrix was read from. */
export type Form =
  | 'nested' // lists in a list
  | 'semicolons' // MATLAB and Julia
  | 'latex'
  | 'items' // a YAML list of rows
  | 'strings' // one string a row
  | 'text' // the lines of a string, heredoc or fence
  | 'comment' // the lines of a comment
  | 'block' // some of the lines of a string, a comment or prose
  | 'table' // cells between bars, or with labels
  | 'selection' // bare rows that a person selected
  | 'file'; // bare rows that fill the document

/** A Grid, and where each part of it stands in the text. */
export interface Matrix extends Span {
  readonly ok: true;
  readonly grid: Grid;
  readonly form: Form;
  readonly cellStarts: Uint32Array;
  /** For each cell, an index into `spellings`. It is `grid.cells` itself unless one value is spelled two ways. */
  readonly spelled: Cells;
  /** Cells exactly as written, with quotes and suffixes. */
  readonly spellings: readonly string[];
  /** Each row's start and end in turn, with its constructor and brackets. */
  readonly rowBounds: Uint32Array;
  readonly notes?: readonly Note[];
  /** Another way in which the same text could be read. */
  readonly alternative?: Alternative;
  /** The alternative that a person chose for it. */
  readonly readAs?: Alternative;
  /** Whether only a command reads it, and not a hover. */
  readonly isGenerous?: boolean;
}

/** The rules under which a line, or a column, is no part of a matrix. */
export type LeftOut =
  | 'title' // words or a number above the rows
  | 'lines-below'
  | 'rule' // a line of dashes or the like
  | 'empty-rows' // delimiters alone, above or below records that have no empty cell
  | 'size-line'
  | 'queries' // the other numbers of judge input
  | 'label' // `Input: ` before the first row
  | 'labels' // those of a table's rows and columns
  | 'marker' // `>` or `//` before every row
  | 'indentation' // where the spaces could have been cells
  | 'last-delimiter'; // one that ends every row

/** Something that was left out or decided. */
export type Note =
  | { readonly kind: LeftOut | 'first-row' }
  | { readonly kind: 'block'; readonly number: number; readonly count: number };

/** Something that is meant as a matrix and is not one. */
export interface Refusal extends Fault {
  readonly extent: Span;
  /** The ways in which it could still be read. */
  readonly alternatives?: readonly Alternative[];
  /** Ragged rows as a matrix, for those who can take them. */
  readonly padded?: () => Reading;
}

export type Reading = Matrix | Refusal;

export function refuse(problem: Defect, cause: Span, extent: Span = cause): Refusal {
  return { ...fail(problem, cause), extent };
}

export const tooManyCells = (extent: Span): Refusal =>
  refuse({ code: 'too-large', limit: 'cells', most: MOST_CELLS }, extent);

/** A ragged matrix in place of its refusal, where the source's options allow one. */
export function accepted({ options }: Source, reading: Reading): Reading {
  return !reading.ok && options.ragged && reading.padded ? reading.padded() : reading;
}

/** Changes a matrix, or the one that a refusal of ragged rows would give. */
export function amended(reading: Reading, change: (matrix: Matrix) => Matrix): Reading {
  if (reading.ok) return change(reading);
  const { padded } = reading;
  return padded ? { ...reading, padded: () => amended(padded(), change) } : reading;
}

export function extentOf(reading: Reading): Span {
  return reading.ok ? reading : reading.extent;
}

/** Whole matrices may stand inside something that is unclosed, or that has something foreign in it. */
export function mayHoldOthers(reading: Reading): boolean {
  return !reading.ok && (reading.problem.code === 'no-grid' || reading.problem.code === 'unclosed');
}

/** Whether a matrix found by its lines is meant, rather than the broken list around it. */
export function outranks(lined: Reading, { problem }: Refusal): boolean {
  if (!lined.ok) return false;
  // Among characters with no comma, space or quote, brackets are cells.
  const isDrawn = lined.form === 'block' && lined.grid.values.every(({ text }) => /^[^\s,;"']$/u.test(text));
  if (isDrawn && lined.grid.values.some(({ text }) => '[({'.includes(text))) return true;
  if (problem.code !== 'no-grid') return false;
  // Two rows of a list with no comma between them look like joined strings.
  return !(problem.cause === 'missing-comma' && lined.form === 'strings');
}

export function cellSpan(matrix: Matrix, index: number): Span {
  const start = matrix.cellStarts[index];
  return { start, end: start + matrix.spellings[matrix.spelled[index]].length };
}

export function rowSpan({ rowBounds }: Matrix, row: number): Span {
  return { start: rowBounds[2 * row], end: rowBounds[2 * row + 1] };
}

/** How many of the ascending offsets are at or before this one. */
export function countUpTo(offsets: ArrayLike<number>, offset: number): number {
  let [low, high] = [0, offsets.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (offsets[middle] <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Gives the line, from 1, of any offset in a text. */
export function lineFinder(text: string): (offset: number) => number {
  const breaks = Array.from(text.matchAll(/\n/g), ({ index }) => index);
  return (offset) => countUpTo(breaks, offset - 1) + 1;
}

/** The index of the cell that an offset is in or just after. */
export function cellIndexAt(matrix: Matrix, offset: number): number | undefined {
  const index = countUpTo(matrix.cellStarts, offset) - 1;
  if (index < 0 || matrix.grid.values[matrix.grid.cells[index]].kind === 'absent') return undefined;
  return offset <= cellSpan(matrix, index).end ? index : undefined;
}

/** The cell that an offset is in, or else the last one before it, or else the first. */
export function cellNear({ grid, cellStarts }: Matrix, offset: number): Cell {
  return cellOf(grid, Math.max(0, countUpTo(cellStarts, offset) - 1));
}

/** Where the cause of a problem with a matrix's grid stands in the text. */
export function locate(problem: Defect, matrix: Matrix): Fault {
  if (problem.code === 'ragged') return fail(problem, rowSpan(matrix, problem.row));
  const isOfCell = problem.code === 'not-binary';
  return fail(
    problem,
    isOfCell ? cellSpan(matrix, problem.row * matrix.grid.columns + problem.column) : matrix,
  );
}
