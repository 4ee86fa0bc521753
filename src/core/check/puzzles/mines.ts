import { t } from '@vscode/l10n';
import { mines } from '../../solvers/mines';
import { paint, scatter, sketch, slimmed } from './boards';
import { builtIn, type Boards, type NamedBoards } from './builtIn';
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

function edges(random: Random): NamedBoards[] {
  const sketches = (...texts: string[]): Boards[] => texts.map((text) => [sketch(text)]);
  return [
    { name: t('no mines'), inputs: [...sketches('00/00'), [paint(MOST, MOST, () => false)]] },
    { name: t('only mines'), inputs: [...sketches('11/11', '111/111/111'), [paint(MOST, MOST, () => true)]] },
    { name: t('a mine in each corner'), inputs: sketches('10/00', '01/00', '00/10', '00/01') },
    { name: t('eight neighbours'), inputs: sketches('111/101/111', '000/010/000') },
    {
      name: t('wide and tall boards'),
      inputs: [
        ...sketches('100/001', '10/00/01'),
        [scatter(random, LEAST, MOST, 0.5)],
        [scatter(random, MOST, LEAST, 0.5)],
      ],
    },
    { name: t('the largest board'), inputs: [[scatter(random, MOST, MOST, 0.5)]] },
  ];
}

export const minesPuzzle = builtIn(mines, {
  parameters: [{ name: 'matrix', plain: 0 }],
  cells: 'boolean',
  timeLimit: 4,
  clues: [
    /mine|bomb|지뢰/i,
    /neighbou?r|adjacent|around/i,
    /boolean\s*\[\]\s*\[\]|<\s*bool(ean)?\s*>\s*>/i,
    /-1,\s*0,\s*1|-1,\s*2\)|-1\.\.1|=\s*-1;|\b(\w+) ?- ?1, \1, \1 ?\+ ?1/,
  ],
  functionNames: ['minesweeper', 'mines'],
  examples: [[sketch('100/010/000')]],
  edges,
  generate,
  allows: ([{ rows, columns }]) => [rows, columns].every((side) => side >= LEAST && side <= MOST),
  *smaller([board]) {
    for (const slimmer of slimmed(board, 1)) yield [slimmer];
  },
});
