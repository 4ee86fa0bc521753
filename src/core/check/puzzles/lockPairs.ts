import { isOn, type Board } from '../../board';
import { cellsIn, flipped, paint, scatter } from './boards';
import type { Random } from '../../problem/random';
import { turned } from '../../orient';
import { finish } from '../../steps';
import { findFit } from '../../solvers/lock/fit';
import type { Placement } from '../../solvers/lock/placement';

const TRIES = 8;

type Pair = readonly [key: Board, lock: Board];

/** The lock that this key opens at this placement. */
export function lockFor(key: Board, side: number, placement: Placement): Board {
  const placed = turned(key, placement.turns);
  return paint(side, side, (row, column) => !isOn(placed, row - placement.row, column - placement.column));
}

function fitsOnce(key: Board, lock: Board): boolean {
  return finish(findFit(key, lock, finish(findFit(key, lock)))) === undefined;
}

/** A key that fits, as often hanging by its last row or column as lying within the lock. */
export function plantedPair(random: Random, keySide: number, lockSide: number): Pair {
  const [first, last] = [1 - keySide, lockSide - 1];
  const offset = (): number =>
    random.pick([
      random.between(first, last),
      random.between(first, last),
      random.between(0, lockSide - keySide),
      random.pick([first, last, -1, lockSide - keySide + 1]),
    ]);
  const placement = { turns: random.between(0, 3), row: offset(), column: offset() };
  // A pair that fits in one way only shows up a search that skips that way, so most look for one.
  for (let tries = random.pick([0, TRIES, TRIES]); ; tries--) {
    const key = scatter(random, keySide, keySide, random.pick([2 / keySide ** 2, 0.3, 0.5, 0.5, 0.7, 0.85]));
    const lock = lockFor(key, lockSide, placement);
    if (lock.bits.includes(0) && (tries <= 0 || fitsOnce(key, lock))) return [key, lock];
  }
}

/** The board with one cell flipped out of each of these states. */
function nudged(random: Random, board: Board, ...states: number[]): Board {
  const choices = states.map((state) => cellsIn(board, state)).filter((cells) => cells.length > 0);
  return flipped(
    board,
    choices.map((cells) => random.pick(cells)),
  );
}

export function mirrored(board: Board): Board {
  return paint(board.rows, board.columns, (row, column) => isOn(board, row, board.columns - 1 - column));
}

/** Moves the cells around the edges, as a solution whose indexes wrap would see them. */
function rolled(board: Board, down: number, across: number): Board {
  const { rows, columns } = board;
  return paint(rows, columns, (row, column) => isOn(board, (row + down) % rows, (column + across) % columns));
}

/** Small changes to a pair that fits. Each fools a different shortcut, and some still fit. */
export const NEAR_MISSES: readonly ((random: Random, pair: Pair) => Pair)[] = [
  (random, [key, lock]) => [nudged(random, key, 0), lock],
  (random, [key, lock]) => [nudged(random, key, 1), lock],
  (random, [key, lock]) => [nudged(random, key, 0, 1), lock],
  (random, [key, lock]) => [key, nudged(random, lock, 0)],
  (random, [key, lock]) => [key, nudged(random, lock, 1)],
  (random, [key, lock]) => [key, nudged(random, lock, 0, 1)],
  (_, [key, lock]) => [mirrored(key), lock],
  (random, [key, lock]) => [key, rolled(lock, random.between(0, lock.rows), random.between(0, lock.rows))],
  (random, [key, lock]) => [key, scatter(random, lock.rows, lock.columns, random.pick([0.3, 0.6, 0.9]))],
];
