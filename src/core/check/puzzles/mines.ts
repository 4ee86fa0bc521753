import { mines } from '../../solvers/mines';
import { paint, scatter, sketch, slimmed } from './boards';
import { puzzleOf, type Boards } from './puzzle';
import { sideAt, type Random } from '../../problem/random';

const LEAST = 2;
const MOST = 100;

function generate(random: Random, scale: number): Boards {
  // Only sixteen boards are 2×2, so the sizes start a little above it.
  const most = sideAt(scale, LEAST + 2, MOST);
  const [rows, columns] = [random.between(LEAST, most), random.between(LEAST, most)];
  const density = random.pick([1.5 / (rows * columns), 0.15, 0.3, 0.5, 0.5, 0.75, 0.92]);
  return [scatter(random, rows, columns, density)];
}

function edges(random: Random): Boards[] {
  const boards = [
    // No mines, only mines, a mine in each corner, and eight neighbours.
    ...[
      '00/00',
      '11/11',
      '111/111/111',
      '10/00',
      '01/00',
      '00/10',
      '00/01',
      '111/101/111',
      '000/010/000',
    ].map(sketch),
    paint(MOST, MOST, () => false),
    paint(MOST, MOST, () => true),
    // Wide and tall boards, and the largest.
    ...['100/001', '10/00/01'].map(sketch),
    scatter(random, LEAST, MOST, 0.5),
    scatter(random, MOST, LEAST, 0.5),
    scatter(random, MOST, MOST, 0.5),
  ];
  return boards.map((board) => [board]);
}

export const minesPuzzle = puzzleOf(mines, {
  parameters: [{ name: 'matrix', plain: 0 }],
  cells: 'boolean',
  timeLimit: 4,
  constraints: [`${LEAST} <= matrix.length, matrix[i].length <= ${MOST}`],
  clues: [
    /(?<![a-z])(?:mine|bomb)|M(?:ine|INE)|Bomb|지뢰/,
    /neighbou?r|adjacent|around/i,
    /boolean\s*\[\]\s*\[\]|<\s*bool(ean)?\s*>\s*>/i,
    /-1,\s*0,\s*1|-1,\s*2\)|-1\.\.1|=\s*-1;|\b(\w+) ?- ?1, \1, \1 ?\+ ?1/,
  ],
  functionNames: ['minesweeper', 'mines'],
  examples: [[sketch('100/010/000')]],
  edges,
  generate,
  *smaller([board]) {
    for (const slimmer of slimmed(board, 1)) yield [slimmer];
  },
});
