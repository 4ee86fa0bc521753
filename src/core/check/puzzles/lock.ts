import type { Board } from '../../board';
import { lock as lockSolver } from '../../solvers/lock';
import { flipped, paint, scatter, sketch, withoutColumns, withoutRows } from './boards';
import { puzzleOf, type Boards } from './puzzle';
import { sideAt, type Random } from '../../problem/random';
import { halvings } from '../../problem/space';
import { lockFor, mirrored, NEAR_MISSES, plantedPair } from './lockPairs';

const LEAST = 3;
const MOST = 20;
const FULL = '111/111/111';
const EMPTY = '000/000/000';

export const HAS_HOLE = 'at least one 0 in lock';

const pair = (key: string, lock: string): Boards => [sketch(key), sketch(lock)];

function generate(random: Random, scale: number): Boards {
  const most = sideAt(scale, LEAST, MOST);
  const lockSide = random.between(Math.max(LEAST, Math.ceil(most * 0.7)), most);
  const keySide = random.chance(0.3) ? lockSide : random.between(LEAST, lockSide);
  const planted = plantedPair(random, keySide, lockSide);
  return random.chance(0.45) ? planted : random.pick(NEAR_MISSES)(random, planted);
}

function edges(random: Random): Boards[] {
  // Unlike itself under every turn and mirroring, so that one placement alone fits.
  const crooked = sketch('110/011/010');
  const small = (turns: number): Board => lockFor(crooked, LEAST, { turns, row: 0, column: 0 });
  const large = scatter(random, MOST, MOST, 0.5);
  const largeLock = lockFor(large, MOST, { turns: 3, row: 2, column: 1 });
  const solid = paint(MOST, MOST, () => true);
  const overhangs = [
    '011/111/111',
    '110/111/111',
    '111/111/011',
    '111/111/110',
    '000/111/111',
    '111/111/000',
    '011/011/011',
    '110/110/110',
  ];
  return [
    ...[0, 1, 2, 3].map((turns) => [crooked, small(turns)]),
    ...overhangs.map((lock) => pair(FULL, lock)),
    // A collision, an open hole and a mirror image.
    pair(FULL, '111/101/111'),
    pair('100/000/000', '011/111/110'),
    [mirrored(crooked), small(0)],
    // Empty and full keys.
    pair(EMPTY, '111/101/111'),
    pair(FULL, EMPTY),
    // A key smaller than the lock.
    pair('000/010/000', '1111/1011/1111/1111'),
    pair(FULL, '0000/0000/0000/0000'),
    [sketch(FULL), flipped(solid, [MOST * MOST - 1])],
    // The largest size, opening and not.
    [large, largeLock],
    [solid, flipped(solid, [0])],
    [solid, flipped(solid, [MOST * MOST - 1])],
    [large, flipped(largeLock, [MOST * MOST - 1])],
    // Locks with no holes, on which the statement is silent.
    ...[EMPTY, '000/100/011', FULL].map((key) => pair(key, FULL)),
  ];
}

/** The square less `count` rows and columns: from a corner, or a single pair from anywhere. */
function* trimmed(board: Board, count: number): Iterable<Board> {
  const ends = [board.rows - count, 0];
  const places = count === 1 && board.rows <= 6 ? [...Array(board.rows).keys()] : ends;
  for (const row of places) {
    for (const column of places) yield withoutColumns(withoutRows(board, row, count), column, count);
  }
}

function* smaller([key, lock]: Boards): Iterable<Boards> {
  for (const count of halvings(lock.rows)) {
    const keys = key.rows - count >= LEAST ? [...trimmed(key, count)] : [];
    const locks = lock.rows - count >= LEAST ? [...trimmed(lock, count)] : [];
    for (const lesser of locks) yield [key, lesser];
    for (const lesser of keys) yield [lesser, lock];
    for (const lesserKey of keys) for (const lesserLock of locks) yield [lesserKey, lesserLock];
  }
}

export const lockPuzzle = puzzleOf(lockSolver, {
  parameters: [
    { name: 'key', plain: 0 },
    { name: 'lock', plain: 1 },
  ],
  cells: 'integer',
  // A right solution in Python can take 6 seconds at 20×20.
  timeLimit: 10,
  constraints: [
    'M == key.length == key[i].length',
    'N == lock.length == lock[i].length',
    `${LEAST} <= M <= N <= ${MOST}`,
    'key[i][j], lock[i][j] are 0 or 1',
    `assumed: ${HAS_HOLE}`,
  ],
  clues: [
    /(?<![bc])lock|자물쇠/i,
    /\bkey\s*,|열쇠/i,
    /rotat|회전/i,
    /60059|hole/i,
    /solution\s*\([^,()[\]]*(\[\]\[\][^,()]*)?,[^,()=]*\)/,
  ],
  functionNames: ['lockandkey', 'keyandlock', 'lockkey', 'keylock', 'lock'],
  examples: [pair('000/100/011', '111/110/101')],
  edges,
  generate,
  smaller,
  doubt: { note: ['no-holes'], question: ['ask-no-holes'] },
});
