import { BLANKS, MARKS, onTable } from '../board';
import type { Grid } from '../grid';
import { canonicalNumber } from '../numbers';
import type { Matrix } from '../read/matrix';

const OPPOSITES: Readonly<Record<string, string | undefined>> = {
  true: 'false',
  false: 'true',
  True: 'False',
  False: 'True',
  TRUE: 'FALSE',
  FALSE: 'TRUE',
  M: 'E',
  E: 'M',
};

/** With its sign and its separators, but without a type's suffix. */
const NUMBER = /[+\-−]?(?<!\w)(?:0[xbo]_?)?[\d.](?:[\d.]|[_']+(?=\d))*(?:e[+-]?[\d_]+)?/i;
/** The units digit of a zero or a one that is written plainly: `0x01`, `1.0e+00`. Python refuses `01`. */
const UNITS = /^((?:0[xbo][0_']*)?)[01](?=(?:\.[0_']*)?(?:e[+-]?0+)?$)/i;
/** What a played Minesweeper board knows of a cell that is no mine. */
const CLUE = /^[1-8?B]$/;

function withDigit(number: string, digit: number): string {
  const unsigned = number.replace(/^[+\-−]/, '');
  return UNITS.test(unsigned)
    ? unsigned.replace(UNITS, (_, lead: string) => lead + String(digit))
    : String(digit);
}

const meaningOf = (text: string): string => canonicalNumber(text) ?? text.toLowerCase();

/** The cell to copy for a state: for off, a blank or a zero if there is one. -1 if there is none, or only clues. */
function modelFor({ cells, values }: Grid, table: Uint8Array, state: number, isChosen: boolean): number {
  const first = (test: (text: string) => boolean): number => {
    const fits = values.map(({ text }, value) => table[value] === state && test(text));
    return cells.findIndex((cell) => fits[cell]);
  };
  const blank = first((text) => BLANKS.has(text) || meaningOf(text) === '0');
  return blank >= 0 ? blank : first((text) => state === 1 || isChosen || !CLUE.test(text));
}

/** The other state's spelling, where no cell has one to copy. */
function inventedSpelling(
  grid: Grid,
  own: string,
  spelling: string,
  wanted: number,
  on?: string,
): string | undefined {
  const isNumber = canonicalNumber(own) !== undefined;
  if (on !== undefined) {
    const off = meaningOf(own) === '0' ? '1' : '0';
    const isLikeOwn = (canonicalNumber(on) !== undefined) === isNumber;
    if (wanted && (!isLikeOwn || /["'`\\]/.test(on))) return undefined;
    return spelling.replace(isNumber ? NUMBER : own, () => (wanted ? on : off));
  }
  if (isNumber && !grid.values.some(({ text }) => MARKS.has(text)))
    return spelling.replace(NUMBER, (number) => withDigit(number, wanted));
  const word = /true|false|\b[ME]\b/i.exec(spelling)?.[0] ?? '';
  const opposite = OPPOSITES[word];
  if (opposite !== undefined) return spelling.replace(word, opposite);
  return spelling.includes(own) ? spelling.replace(own, wanted ? '*' : '.') : undefined;
}

/**
 * The spelling that turns an on/off cell over, in the matrix's own style. Undefined if it is not on/off, or if it
 * says more than on or off, as a clue does, which toggling it back would lose.
 */
export function toggledSpelling(
  { grid, spelled, spellings }: Matrix,
  index: number,
  on?: string,
): string | undefined {
  const table = onTable(grid, on);
  if ('code' in table) return undefined;
  const textAt = (cell: number): string => grid.values[grid.cells[cell]].text;
  const state = table[grid.cells[index]];
  const [same, other] = [state, 1 - state].map((each) => modelFor(grid, table, each, on !== undefined));
  if (same < 0 || meaningOf(textAt(same)) !== meaningOf(textAt(index))) return undefined;
  if (other >= 0) return spellings[spelled[other]];
  return inventedSpelling(grid, textAt(index), spellings[spelled[index]], 1 - state, on);
}
