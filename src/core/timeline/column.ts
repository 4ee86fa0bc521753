const CHUNK_BITS = 12;
const CHUNK = 1 << CHUNK_BITS;

interface Chunk {
  readonly least: number;
  /** How far each number is above the least. */
  readonly offsets: Uint8Array | Uint16Array | Uint32Array | Float64Array;
}

function packed(numbers: readonly number[]): Chunk {
  const least = Math.min(...numbers);
  const range = Math.max(...numbers) - least;
  if (range >= 2 ** 32 || !numbers.every(Number.isInteger))
    return { least: 0, offsets: new Float64Array(numbers) };
  const Offsets =
    [Uint8Array, Uint16Array].find((each) => range < 256 ** each.BYTES_PER_ELEMENT) ?? Uint32Array;
  return { least, offsets: new Offsets(numbers.map((number) => number - least)) };
}

/** How many of some numbers that never fall, and that stand in no array, are at most this one. */
export function countAtMost(count: number, numberAt: (index: number) => number, most: number): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (numberAt(middle) <= most) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A growing list of numbers, each part of which takes the fewest bytes that its range allows. */
export class Column {
  length = 0;
  private readonly chunks: Chunk[] = [];
  private rest: number[] = [];

  push(number: number): void {
    this.length++;
    if (this.rest.push(number) < CHUNK) return;
    this.chunks.push(packed(this.rest));
    this.rest = [];
  }

  at(index: number): number {
    const place = index >> CHUNK_BITS;
    if (place === this.chunks.length) return this.rest[index % CHUNK];
    const { least, offsets } = this.chunks[place];
    return least + offsets[index % CHUNK];
  }

  /** In a column that never falls, how many are at most this. */
  countUpTo(number: number): number {
    return countAtMost(this.length, (index) => this.at(index), number);
  }
}
