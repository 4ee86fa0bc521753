import { t } from '@vscode/l10n';
import type { Board } from '../../board';
import { toRows, type Size } from '../../grid';
import type { Steps } from '../../steps';
import { onOffSolver } from '../onOff';
import { BOTTOM, TOP, type Explanation, type Mark, type Solution, type Tint } from '../solution';
import { APPEAL } from '../solver';
import { nearestFace, patternAt, pipCount, scoreBand, shareOfDice } from './faces';

/** A longer sum no longer reads at a glance. */
const MOST_TERMS = 12;

const rowsOf = (tone: Tint): Mark[] => [BOTTOM, TOP | BOTTOM, TOP].map((open) => ({ tone, open }));

/** Two of each, laid out like a chessboard, so that neighbouring blocks stay apart. */
const DIE_MARKS = [rowsOf('primary'), rowsOf('secondary')];
const NO_DIE_MARKS = [rowsOf('bad'), rowsOf('bad')];

interface Scored {
  readonly board: Board;
  /** Each block's value, band by band; 0 for a block that is no die. */
  readonly scores: Uint8Array;
  readonly sum: number;
}

export class DiceSolution implements Solution {
  readonly answer: number;
  readonly boards: readonly [Board];
  readonly scores: Uint8Array;
  readonly blocks: Size;

  constructor({ board, scores, sum }: Scored) {
    [this.answer, this.boards, this.scores] = [sum, [board], scores];
    this.blocks = { rows: board.rows / 3, columns: board.columns / 3 };
  }

  summary(): string {
    const { scores, answer } = this;
    if (scores.length === 1) return t('Sum {0}', answer);
    if (scores.length <= MOST_TERMS) return `${scores.join(' + ')} = ${answer}`;
    const dice = scores.reduce((count, score) => count + Math.sign(score), 0);
    return t('Sum {0}; dice in {1} of {2} blocks', answer, dice, scores.length);
  }

  mark(_grid: number, row: number, column: number): Mark {
    const [band, block] = [Math.floor(row / 3), Math.floor(column / 3)];
    const isDie = this.scores[band * this.blocks.columns + block] > 0;
    return (isDie ? DIE_MARKS : NO_DIE_MARKS)[(band + block) % 2][row % 3];
  }

  explain(_grid: number, row: number, column: number): Explanation {
    const [band, block] = [Math.floor(row / 3), Math.floor(column / 3)];
    const area = { row: band * 3, column: block * 3, rows: 3, columns: 3 };
    const score = this.scores[band * this.blocks.columns + block];
    if (score > 0) return { headline: t('Die showing {0}', score), area };
    const { face, missing, extra } = nearestFace(patternAt(this.boards[0], band, block));
    return {
      headline: t('Not a die: scores 0'),
      detail: t(
        'Nearest face: {0}. Pips missing: {1}, extra: {2}.',
        pipCount(face),
        pipCount(missing),
        pipCount(extra),
      ),
      area,
    };
  }

  note(_grid: number, row: number): string | undefined {
    if (row % 3 !== 1) return undefined;
    const first = ((row - 1) / 3) * this.blocks.columns;
    const band = this.scores.subarray(first, first + this.blocks.columns);
    const most = MOST_TERMS * 3;
    return band.subarray(0, most).join(' + ') + (band.length > most ? ' + …' : '');
  }

  report(): object {
    return { answer: this.answer, dice: toRows(this.blocks, (index) => this.scores[index]) };
  }
}

function* sumDice([board]: readonly Board[]): Steps<Scored> {
  const scores = new Uint8Array(board.bits.length / 9);
  let sum = 0;
  for (let band = 0; band < board.rows / 3; band++) {
    sum += scoreBand(board, band, scores);
    if (band % 1024 === 1023) yield;
  }
  return { board, scores, sum };
}

/** By chance, at most one block in 17 of a random board is a die. */
const LEAST_SHARE = 1 / 6;

const cutsIntoBlocks = ({ rows, columns }: Size): boolean => rows % 3 === 0 && columns % 3 === 0;

export const dice = onOffSolver({
  id: 'dice',
  command: 'matrixLens.sumDice',
  title: () => t('Sum Dice'),
  label: () => t('Dice'),
  objection: ([board]) =>
    cutsIntoBlocks(board)
      ? undefined
      : { code: 'bad-size', rows: board.rows, columns: board.columns, multiple: 3 },
  appeal({ grid }, board) {
    if (!cutsIntoBlocks(grid)) return APPEAL.none;
    const share = shareOfDice(board());
    if (share === 0) return APPEAL.remote;
    return share >= LEAST_SHARE ? APPEAL.opens : APPEAL.possible;
  },
  solveBoards: sumDice,
  solutionOf: (scored) => new DiceSolution(scored),
});
