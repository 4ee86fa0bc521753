import { t } from '@vscode/l10n';
import { countOn, isOn, type Board } from '../../board';
import { toRows, valueOfScalar, withDistinctValues, type Area, type Grid, type Value } from '../../grid';
import { CHIP_TONES, type Explanation, type Mark, type Solution, type Solver } from '../solver';
import { countMines, minesAround } from './counts';

const CHIPS = CHIP_TONES.map((tone, count): Mark => ({ label: String(count), tone }));
const COUNTS = CHIP_TONES.map((_, count) => valueOfScalar(count));

const neighbourhood = (row: number, column: number): Area => ({
  row: row - 1,
  column: column - 1,
  rows: 3,
  columns: 3,
});

/** The count at one cell, in words that also suit an on/off matrix that is no minefield. */
export function explainCount(board: Board, row: number, column: number): Explanation {
  return {
    headline: t('Minesweeper count: {0}', minesAround(board, row, column)),
    detail: isOn(board, row, column)
      ? t('Neighbouring cells that are on. This cell is on too, and is not counted.')
      : t('Neighbouring cells that are on.'),
    area: neighbourhood(row, column),
  };
}

export function countMark(board: Board, row: number, column: number): Mark {
  return CHIPS[minesAround(board, row, column)];
}

export class MinesSolution implements Solution {
  readonly answer: Grid;

  constructor(
    readonly board: Board,
    /** Row by row. A mine has a count too. */
    readonly counts: Uint8Array,
  ) {
    this.answer = { rows: board.rows, columns: board.columns, cells: counts, values: COUNTS };
  }

  summary(): string {
    const count = countOn(this.board);
    return count === 1 ? t('1 mine') : t('{0} mines', count);
  }

  mark(_grid: number, row: number, column: number): Mark {
    return CHIPS[this.counts[row * this.board.columns + column]];
  }

  explain(_grid: number, row: number, column: number): Explanation {
    return explainCount(this.board, row, column);
  }

  inPlace(grid: Grid): Grid {
    // A board with spaces for blanks keeps them; any other shows its zeros.
    const zero = grid.values.some(({ text }) => text === ' ') ? ' ' : '0';
    const values = [...COUNTS, ...grid.values].map(({ text }, index): Value => ({
      kind: 'string',
      text: index === 0 ? zero : text,
    }));
    const cells = Uint32Array.from(this.counts, (count, index) =>
      this.board.bits[index] ? COUNTS.length + grid.cells[index] : count,
    );
    return withDistinctValues(grid, cells, values);
  }

  report(): object {
    return { answer: toRows(this.board, (index) => this.counts[index]) };
  }
}

export const mines: Solver<MinesSolution> = {
  id: 'mines',
  command: 'matrixLens.countMines',
  title: () => t('Count Mines'),
  label: () => t('Minesweeper'),
  appeal: ({ grid }) => (grid.values.some(({ text }) => /^(true|false|\*|💣|M)$/iu.test(text)) ? 2 : 0),
  *solve([board]) {
    return new MinesSolution(board, yield* countMines(board));
  },
  puzzle: async () => (await import('./cases')).puzzle,
};
