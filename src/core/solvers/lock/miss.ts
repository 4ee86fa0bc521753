import type { Board } from '../../board';
import { turned } from '../../orient';
import type { Steps } from '../../steps';
import { findHoles } from './holes';
import type { Placement, Tally } from './placement';
import { bumpsInLock, bumpSums } from './sums';

/** The search costs N⁴/32, so it is offered only up to this many cells each way. */
export const MISS_LIMIT = 100;

export interface Miss extends Placement, Tally {}

export function missIsAffordable(key: Board, lock: Board): boolean {
  return Math.max(key.rows, key.columns, lock.rows, lock.columns) <= MISS_LIMIT;
}

/** Rows of `words` words, with a bit for each cell equal to `wanted`, moved right by `shift` and cut at `width`. */
function packRows(board: Board, wanted: number, shift: number, width: number, words: number): Int32Array {
  const packed = new Int32Array(board.rows * words);
  const end = Math.min(width, board.columns + shift);
  for (let row = 0; row < board.rows; row++) {
    for (let column = Math.max(0, shift); column < end; column++) {
      const bit = board.bits[row * board.columns + column - shift] ^ wanted ^ 1;
      packed[row * words + (column >> 5)] |= bit << column;
    }
  }
  return packed;
}

function sharedBits(holes: Int32Array, bumps: Int32Array, shift: number): number {
  let count = 0;
  for (
    let word = Math.max(0, shift), end = Math.min(holes.length, bumps.length + shift);
    word < end;
    word++
  ) {
    // Population count, by adding neighbouring groups of bits.
    let bits = holes[word] & bumps[word - shift];
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

function ranksBefore(rank: readonly number[], other: readonly number[]): boolean {
  const first = rank.findIndex((part, index) => part !== other[index]);
  return rank[first] < other[first];
}

const overlap = (at: number, keySide: number, lockSide: number): number =>
  Math.min(lockSide, at + keySide) - Math.max(0, at);

/**
 * Among placements that fill a hole, the one with the fewest open holes plus collisions. Ties go to the fewest
 * open holes, the largest overlap, then turns, row and column.
 */
export function* closestMiss(key: Board, lock: Board): Steps<Miss | undefined> {
  const words = Math.ceil(lock.columns / 32);
  const holes = packRows(lock, 0, 0, lock.columns, words);
  const holeCount = findHoles(lock).count;
  let best: Miss | undefined;
  let bestRank = [Infinity];
  for (let turns = 0; turns < 4; turns++) {
    const placed = turned(key, turns);
    const sums = bumpSums(placed);
    for (let column = 1 - placed.columns; column < lock.columns; column++) {
      const bumps = packRows(placed, 1, column, lock.columns, words);
      for (let row = 1 - placed.rows; row < lock.rows; row++) {
        const filled = sharedBits(holes, bumps, row * words);
        const open = holeCount - filled;
        const collisions = bumpsInLock(sums, placed, lock, row, column) - filled;
        if (filled === 0 || open + collisions > bestRank[0]) continue;
        const area = overlap(row, placed.rows, lock.rows) * overlap(column, placed.columns, lock.columns);
        const rank = [open + collisions, open, -area, turns, row, column];
        if (ranksBefore(rank, bestRank))
          [best, bestRank] = [{ turns, row, column, filled, open, collisions }, rank];
      }
      yield;
    }
  }
  return best;
}
