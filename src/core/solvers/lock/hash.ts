import type { Board } from '../../board';
import type { Holes } from './holes';
import { sumOver, type Sums } from './sums';

/** Below 2²⁶, so that products are exact in a double. A power of two would collide on Thue–Morse patterns. */
const PRIME = 67_108_859;

/** Several times quicker than `%` on doubles. */
function reduce(value: number): number {
  return value - Math.floor(value / PRIME) * PRIME;
}

/** Powers of a random base: no input can be built to collide. A collision costs time, never the answer. */
function randomPowers(count: number): Float64Array {
  const base = 2 + Math.floor(Math.random() * (PRIME - 2));
  const powers = new Float64Array(count).fill(1);
  for (let index = 1; index < count; index++) powers[index] = reduce(powers[index - 1] * base);
  return powers;
}

/** Compares any window of a key with the pattern of holes in constant time, by two-dimensional polynomial hashes. */
export class WindowHashes {
  private readonly down: Float64Array;
  private readonly across: Float64Array;
  private readonly sums: Sums<Float64Array>;
  private readonly ofHoles: number;

  constructor(
    key: Board,
    lock: Board,
    private readonly holes: Holes,
  ) {
    this.down = randomPowers(key.rows);
    this.across = randomPowers(key.columns);
    this.sums = this.weighBumps(key);
    this.ofHoles = this.weighHoles(lock);
  }

  /** False when the window with this top-left corner certainly differs from the holes. */
  mayMatch(top: number, left: number): boolean {
    const window = sumOver(this.sums, top, left, top + this.holes.rows, left + this.holes.columns);
    return reduce(window) === reduce(reduce(this.ofHoles * this.down[top]) * this.across[left]);
  }

  /** Ten million weights add up exactly, so the sums need no reducing. */
  private weighBumps({ rows, columns, bits }: Board): Sums<Float64Array> {
    const { down, across } = this;
    const stride = columns + 1;
    const table = new Float64Array((rows + 1) * stride);
    for (let row = 0, index = 0; row < rows; row++) {
      let run = 0;
      for (let column = 0, at = (row + 1) * stride + 1; column < columns; column++, at++) {
        run += bits[index++] * reduce(down[row] * across[column]);
        table[at] = table[at - stride] + run;
      }
    }
    return { table, stride };
  }

  private weighHoles(lock: Board): number {
    const { holes, down, across } = this;
    let total = 0;
    for (let row = 0; row < holes.rows; row++) {
      const start = (holes.row + row) * lock.columns + holes.column;
      let run = 0;
      for (let column = 0; column < holes.columns; column++)
        run += (1 - lock.bits[start + column]) * across[column];
      total += reduce(reduce(run) * down[row]);
    }
    return reduce(total);
  }
}
