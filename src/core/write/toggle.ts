import { BLANKS, onTable } from '../board';
import type { Matrix } from '../read/matrix';

const OPPOSITES: Readonly<Record<string, string | undefined>> = {
  true: 'false',
  false: 'true',
  True: 'False',
  False: 'True',
  TRUE: 'FALSE',
  FALSE: 'TRUE',
  0: '1',
  1: '0',
  M: 'E',
  E: 'M',
};

/** The spelling that turns an on/off cell over, in the matrix's own style. Undefined if it is not on/off. */
export function toggledSpelling(matrix: Matrix, index: number, on?: string): string | undefined {
  const { grid, spelled, spellings } = matrix;
  const table = onTable(grid, on);
  if ('code' in table) return undefined;
  const wanted = 1 - table[grid.cells[index]];
  const own = grid.values[grid.cells[index]].text;

  // Another cell's spelling is best; of those that are off, a blank or a zero rather than a count.
  const isBlank = grid.values.map(({ text }) => BLANKS.has(text) || text === '0');
  const matching = (blank: boolean): number =>
    grid.cells.findIndex((cell) => table[cell] === wanted && (!blank || isBlank[cell]));
  const model = [matching(true), matching(false)].find((found) => found >= 0);
  const isCount =
    model !== undefined &&
    wanted === 0 &&
    on === undefined &&
    /^[2-8?B]$|^1$/.test(grid.values[grid.cells[model]].text);
  if (model !== undefined && !isCount) return spellings[spelled[model]];

  const spelling = spellings[spelled[index]];
  if (on !== undefined) return spelling.replace(own, () => (wanted ? on : own === '0' ? '1' : '0'));
  const word = /true|false|(?<=^\W*|\()[01]|\b[ME]\b/i.exec(spelling)?.[0] ?? '';
  const opposite = OPPOSITES[word];
  if (opposite !== undefined) return spelling.replace(word, opposite);
  const symbol = wanted ? '*' : '.';
  return spelling.includes(own) ? spelling.replace(own, symbol) : undefined;
}
