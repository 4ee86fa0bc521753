import type { Defect } from './failure';
import { cellOf, type Grid, type Size, type Value } from './grid';
import { canonicalNumber } from './numbers';

/** A grid whose cells are on (1) or off (0), row by row. */
export interface Board extends Size {
  readonly bits: Uint8Array;
}

export const BLANKS: ReadonlySet<string> = new Set(['.', '-', '_', '·', 'E', ' ']);
export const MARKS: ReadonlySet<string> = new Set(['*', '#', 'X', 'x', 'M', '@', '●', '💣']);

/** One way of telling on from off. Undefined for a value that has no place in it. */
type Scheme = (text: string) => boolean | undefined;

const either = (text: string | undefined, on: string, off: string): boolean | undefined =>
  text === on || (text === off ? false : undefined);

const UNMARKED: readonly Scheme[] = [
  (text) => either(canonicalNumber(text), '1', '0'),
  (text) => either(text.toLowerCase(), 'true', 'false'),
  (text) => (BLANKS.has(text) ? false : undefined),
];

function marked(mark: string): Scheme {
  // A revealed mine is X where the hidden ones are M.
  const kin = mark === 'M' || mark === 'X' ? ['M', 'X'] : [mark];
  return (text) => kin.includes(text) || (BLANKS.has(text) || /^[?B0-8]$/.test(text) ? false : undefined);
}

function schemeOf(grid: Grid): Scheme {
  const mark = grid.values.find((value) => MARKS.has(value.text));
  if (mark) return marked(mark.text);
  const first = grid.values[grid.cells[0]].text;
  return UNMARKED.find((scheme) => scheme(first) !== undefined) ?? UNMARKED[0];
}

/** Whether some grid that begins with these values, and perhaps has a mark further on, is on/off. */
export function mayShareBoard(values: readonly Value[]): boolean {
  const schemes = [...UNMARKED, marked(values.find(({ text }) => MARKS.has(text))?.text ?? '*')];
  return schemes.some((scheme) => values.every(({ text }) => scheme(text) !== undefined));
}

/** Whether a value is the one that a person named as on: the same number, or the same text. */
export function isChosen(on: string): (value: Value) => boolean {
  const number = canonicalNumber(on);
  return ({ kind, text }) =>
    text === (kind === 'boolean' ? on.toLowerCase() : on) ||
    (number !== undefined && canonicalNumber(text) === number);
}

/** For each of the grid's values, 1 if it is on. `on` names that value where the grid does not say. */
export function onTable(grid: Grid, on?: string): Uint8Array | Defect {
  if (on !== undefined) return Uint8Array.from(grid.values.map(isChosen(on)), Number);
  const scheme = schemeOf(grid);
  const table = new Uint8Array(grid.values.length);
  for (let value = 0; value < table.length; value++) {
    const state = scheme(grid.values[value].text);
    if (state === undefined && grid.cells.includes(value)) {
      const index = grid.cells.findIndex((cell) => scheme(grid.values[cell].text) === undefined);
      return { code: 'not-binary', ...cellOf(grid, index), text: grid.values[grid.cells[index]].text };
    }
    table[value] = Number(state === true);
  }
  return table;
}

export function toBoard(grid: Grid, on?: string): Board | Defect {
  const table = onTable(grid, on);
  if ('code' in table) return table;
  const { rows, columns, cells } = grid;
  if (cells instanceof Uint8Array && table.every((state, value) => state === value)) {
    return { rows, columns, bits: cells };
  }
  return boardWhere(grid, table);
}

/** A new board, on where `table` has 1 for the cell's value. */
export function boardWhere({ rows, columns, cells }: Grid, table: Uint8Array): Board {
  const bits = new Uint8Array(cells.length);
  for (let index = 0; index < bits.length; index++) bits[index] = table[cells[index]];
  return { rows, columns, bits };
}

/** Off for a cell outside the board. */
export function isOn(board: Board, row: number, column: number): boolean {
  return column >= 0 && column < board.columns && board.bits[row * board.columns + column] === 1;
}

export function countOn({ bits }: Board): number {
  let count = 0;
  for (let index = 0; index < bits.length; index++) count += bits[index];
  return count;
}

export function boardOf(rows: readonly (readonly (number | boolean)[])[]): Board {
  return { rows: rows.length, columns: rows[0].length, bits: Uint8Array.from(rows.flat(), Number) };
}
