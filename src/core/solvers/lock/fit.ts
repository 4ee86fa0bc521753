import type { Board } from '../../board';
import { turned } from '../../orient';
import type { Steps } from '../../steps';
import { WindowHashes } from './hash';
import { findHoles, type Holes } from './holes';
import type { Placement } from './placement';
import { bumpSums, type Sums } from './sums';

const PLACEMENTS_PER_STEP = 1 << 20;

/**
 * One turn of a key on a lock. A fit covers the holes' bounding box, and has as many bumps as there are holes
 * both in that box and in the whole lock. Prefix sums test that in constant time, and leave few to confirm.
 */
class TurnedKey {
  private readonly sums: Sums<Int32Array>;
  private hashes: WindowHashes | undefined;
  /** Cells compared in confirmations that failed. */
  private wasted = 0;

  constructor(
    private readonly key: Board,
    private readonly lock: Board,
    private readonly holes: Holes,
  ) {
    this.sums = bumpSums(key);
  }

  /** The first column from `from` on at which the key fits in this row. */
  fitInRow(row: number, from: number): number | undefined {
    const { key, lock, holes, sums } = this;
    const top = holes.row - row;
    const first = Math.max(from, holes.column + holes.columns - key.columns);
    // The four rows of the table that bound the box and the overlap are the same all along this row.
    const { table, stride } = sums;
    const { columns: width, count } = holes;
    const [boxTop, boxBottom] = [top * stride, (top + holes.rows) * stride];
    const [lockTop, lockBottom] = [Math.max(0, -row) * stride, Math.min(key.rows, lock.rows - row) * stride];
    for (let column = first; column <= holes.column; column++) {
      const left = holes.column - column;
      const start = Math.max(0, -column);
      const end = Math.min(key.columns, lock.columns - column);
      const inBox =
        table[boxBottom + left + width] -
        table[boxTop + left + width] -
        table[boxBottom + left] +
        table[boxTop + left];
      const inLock =
        table[lockBottom + end] - table[lockTop + end] - table[lockBottom + start] + table[lockTop + start];
      // One branch for both, since the first alone is a coin toss for a single hole.
      if (((inBox ^ count) | (inLock ^ count)) !== 0) continue;
      if (this.hashes?.mayMatch(top, left) === false) continue;
      if (this.fillsHoles(top, left)) return column;
      // Periodic patterns pass the counts nearly everywhere, and confirming each would cost N⁴.
      // Hashing costs a pass over the key, so it begins once as much has been wasted.
      if (this.wasted > key.bits.length) this.hashes ??= new WindowHashes(key, lock, holes);
    }
    return undefined;
  }

  private fillsHoles(top: number, left: number): boolean {
    const { key, lock, holes } = this;
    for (let row = 0; row < holes.rows; row++) {
      const inKey = (top + row) * key.columns + left;
      const inLock = (holes.row + row) * lock.columns + holes.column;
      for (let column = 0; column < holes.columns; column++) {
        if (key.bits[inKey + column] !== lock.bits[inLock + column]) continue;
        this.wasted += row * holes.columns + column + 1;
        return false;
      }
    }
    return true;
  }
}

/** The first fit after `after`, ordered by turns, row and column. A lock with no holes has none to list. */
export function* findFit(key: Board, lock: Board, after?: Placement): Steps<Placement | undefined> {
  const holes = findHoles(lock);
  if (holes.count === 0) return undefined;
  for (let turns = after?.turns ?? 0; turns < 4; turns++) {
    const [rows, columns] = turns % 2 === 0 ? [key.rows, key.columns] : [key.columns, key.rows];
    if (rows < holes.rows || columns < holes.columns) continue;
    const search = new TurnedKey(turned(key, turns), lock, holes);
    const resumed = turns === after?.turns ? after : undefined;
    const rowsPerStep = Math.ceil(PLACEMENTS_PER_STEP / columns);
    for (let row = Math.max(holes.row + holes.rows - rows, resumed?.row ?? -rows); row <= holes.row; row++) {
      const column = search.fitInRow(row, row === resumed?.row ? resumed.column + 1 : -columns);
      if (column !== undefined) return { turns, row, column };
      if ((holes.row - row) % rowsPerStep === 0) yield;
    }
  }
  return undefined;
}
