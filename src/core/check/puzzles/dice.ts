import { isOn, type Board } from '../../board';
import { dice } from '../../solvers/dice';
import { FACES, type Pattern } from '../../solvers/dice/faces';
import { paint, scatter, sketch, slimmed } from './boards';
import { puzzleOf, type Boards } from './puzzle';
import { sideAt, type Random } from '../../problem/random';

/** The challenge gives no maximum, so 30×30 stands in for one. */
const MOST_BLOCKS = 10;
const PATTERNS = 512;
const SIX = 0b101_101_101;

/** A board of blocks, which are counted in reading order. */
function tiled(bands: number, blocks: number, pattern: (block: number) => Pattern): Board {
  const patterns = Array.from({ length: bands * blocks }, (_, block) => pattern(block));
  return paint(bands * 3, blocks * 3, (row, column) => {
    const block = patterns[Math.floor(row / 3) * blocks + Math.floor(column / 3)];
    return ((block >> (8 - (row % 3) * 3 - (column % 3))) & 1) === 1;
  });
}

function shifted(board: Board, down: number, across: number): Board {
  return paint(board.rows, board.columns, (row, column) => isOn(board, row - down, column - across));
}

const anyCell = (random: Random): Pattern => 1 << random.between(0, 8);
const face = (random: Random): Pattern => random.pick(FACES);
const BLOCKS: readonly ((random: Random) => Pattern)[] = [
  face,
  face,
  (random) => face(random) ^ anyCell(random),
  (random) => face(random) ^ anyCell(random) ^ anyCell(random),
  (random) => face(random) | face(random),
  (random) => random.between(0, PATTERNS - 1),
  () => 0,
];

function generate(random: Random, scale: number): Boards {
  const most = sideAt(scale, 2, MOST_BLOCKS);
  const [bands, blocks] = [random.between(1, most), random.between(1, most)];
  if (random.chance(0.1)) return [scatter(random, bands * 3, blocks * 3, random.fraction())];
  // Some boards hold few kinds of block, so that equal faces and empty bands come up.
  const kinds = random.chance(0.3) ? [random.pick(BLOCKS), random.pick(BLOCKS)] : BLOCKS;
  const board = tiled(bands, blocks, () => random.pick(kinds)(random));
  return [random.chance(0.15) ? shifted(board, random.between(-2, 2), random.between(-2, 2)) : board];
}

function edges(random: Random): Boards[] {
  const largest = (pattern: (block: number) => Pattern): Board => tiled(MOST_BLOCKS, MOST_BLOCKS, pattern);
  const perBoard = MOST_BLOCKS ** 2;
  const boards = [
    ...FACES.map((pattern) => tiled(1, 1, () => pattern)),
    // Empty and full boards, then faces that straddle blocks.
    ...['000/000/000', '111/111/111', '010100/000000/010100', '000/101/000/101/000/000'].map(sketch),
    largest(() => 0),
    tiled(1, MOST_BLOCKS, () => face(random)),
    tiled(MOST_BLOCKS, 1, () => face(random)),
    // All 512 blocks, and the highest sum.
    ...Array.from({ length: Math.ceil(PATTERNS / perBoard) }, (_, board) =>
      largest((block) => (board * perBoard + block) % PATTERNS),
    ),
    largest(() => SIX),
  ];
  return boards.map((board) => [board]);
}

export const dicePuzzle = puzzleOf(dice, {
  parameters: [{ name: 'matrix', plain: 0 }],
  cells: 'integer',
  timeLimit: 4,
  constraints: [
    'm == matrix.length',
    'n == matrix[i].length',
    `3 <= m, n <= ${MOST_BLOCKS * 3}`,
    'm, n are a multiple of 3',
    'matrix[i][j] is 0 or 1',
  ],
  clues: [/dice|\bdie\b|주사위/i, /pips?\b/i, /faces?\b/i, /,\s*3\s*\)\s*:|\+=\s*3\b|(slice|step)\(3\)/],
  functionNames: ['sumdice', 'dicesum', 'sumofdice', 'dice'],
  examples: [
    '100/001/100',
    '001/000/100',
    '001010/000100/001010',
    '100001100/010010010/001100001',
    '101/101/101/101/100/101',
    '101111/010000/101111/100000/010010/001010',
    '000100100/010000010/000001001/101111101/000101101/101111101',
  ].map((text) => [sketch(text)]),
  edges,
  generate,
  *smaller([board]) {
    for (const slimmer of slimmed(board, 3)) yield [slimmer];
  },
});
