import type { Board } from '../../board';

/** A 3×3 block as nine bits in reading order, the top-left cell highest. */
export type Pattern = number;

export const FACES: readonly Pattern[] = [
  0b000_010_000, 0b100_000_001, 0b001_000_100, 0b100_010_001, 0b001_010_100, 0b101_000_101, 0b101_010_101,
  0b101_101_101, 0b111_000_111,
];

export function pipCount(pattern: Pattern): number {
  return pattern.toString(2).replaceAll('0', '').length;
}

const SCORES = new Uint8Array(512);
for (const face of FACES) SCORES[face] = pipCount(face);

function patternFrom(bits: Uint8Array, top: number, columns: number): Pattern {
  const middle = top + columns;
  const bottom = middle + columns;
  // prettier-ignore
  return (
    (bits[top]    << 8) | (bits[top + 1]    << 7) | (bits[top + 2]    << 6) |
    (bits[middle] << 5) | (bits[middle + 1] << 4) | (bits[middle + 2] << 3) |
    (bits[bottom] << 2) | (bits[bottom + 1] << 1) |  bits[bottom + 2]
  );
}

/** `band` and `block` count blocks down and across. */
export function patternAt({ bits, columns }: Board, band: number, block: number): Pattern {
  return patternFrom(bits, band * 3 * columns + block * 3, columns);
}

/** Writes the values of one band's blocks into `scores`, and returns their sum. */
export function scoreBand({ bits, columns }: Board, band: number, scores: Uint8Array): number {
  const table = SCORES;
  const blocks = (columns / 3) | 0;
  let sum = 0;
  for (let index = band * blocks, end = index + blocks, top = band * 3 * columns; index < end; top += 3) {
    const score = table[patternFrom(bits, top, columns)];
    scores[index++] = score;
    sum += score;
  }
  return sum;
}

export function shareOfDice(board: Board): number {
  let dice = 0;
  for (let band = 0; band * 3 < board.rows; band++)
    for (let block = 0; block * 3 < board.columns; block++)
      dice += Math.sign(SCORES[patternAt(board, band, block)]);
  return (dice * 9) / board.bits.length;
}

export interface NearestFace {
  readonly face: Pattern;
  readonly missing: Pattern;
  readonly extra: Pattern;
}

/** The face that takes the fewest changed cells to reach; of equals, the lowest. */
export function nearestFace(pattern: Pattern): NearestFace {
  const face = FACES.reduce((best, next) =>
    pipCount(next ^ pattern) < pipCount(best ^ pattern) ? next : best,
  );
  return { face, missing: face & ~pattern, extra: pattern & ~face };
}
