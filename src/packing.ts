import { KINDS, lazyValues, type Grid, type Value } from './core/grid';
import type { Steps } from './core/steps';

// A grid as it is sent to the page, and kept in storage.

const VALUES_PER_LINE = 2048;
const NEWLINE = 10;
/** Up to this size, which is about 100,000 numbers, an object for each value holds nothing up. */
const MOST_PLAIN_BYTES = 1 << 20;

/** A grid as bytes alone. A million values as objects would take a second to cross, in one piece. */
export interface PackedGrid extends Omit<Grid, 'values'> {
  /** Lines of JSON in UTF-8, each a list of PackedValue. */
  readonly values: Uint8Array;
}

/** A value's index in KINDS and then its text, with its `decimal` beside that if it has one. */
type PackedValue = string | [string, string];

function packValue({ kind, text, decimal }: Value): PackedValue {
  const packed = `${KINDS.indexOf(kind)}${text}`;
  return decimal === undefined ? packed : [packed, decimal];
}

function unpackValue(packed: PackedValue): Value {
  return typeof packed === 'string'
    ? { kind: KINDS[Number(packed[0])], text: packed.slice(1) }
    : { ...unpackValue(packed[0]), decimal: packed[1] };
}

export function* packGrid({ values, ...rest }: Grid): Steps<PackedGrid> {
  const lines: Uint8Array[] = [];
  for (let start = 0; start < values.length; start += VALUES_PER_LINE) {
    const texts = values.slice(start, start + VALUES_PER_LINE).map(packValue);
    lines.push(new TextEncoder().encode(`${JSON.stringify(texts)}\n`));
    yield;
  }
  const bytes = new Uint8Array(lines.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const line of lines) {
    bytes.set(line, offset);
    offset += line.length;
    yield;
  }
  return { ...rest, values: bytes };
}

function* linesIn(bytes: Uint8Array): Iterable<string> {
  for (let start = 0, end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1)
    yield new TextDecoder().decode(bytes.subarray(start, end));
}

export function* unpackGrid(packed: PackedGrid): Steps<Grid> {
  const values: Value[] = [];
  for (const line of linesIn(packed.values)) {
    for (const value of JSON.parse(line) as PackedValue[]) values.push(unpackValue(value));
    yield;
  }
  return { ...packed, values };
}

/** An item of a line and the mark after it: `"012",` or `["0010","8"]]`. */
const ITEM = /(?:"[^"\\]*(?:\\[^][^"\\]*)*"|\["[^"]*","[^"]*"\])[,\]]/y;

/** A line of values, with no object or string for each. `JSON.parse` would enter every short one in the engine's table of strings. */
class PackedLine {
  length = 0;
  private readonly starts = new Uint32Array(VALUES_PER_LINE + 1).fill(1);

  constructor(private readonly text: string) {
    for (ITEM.lastIndex = 1; ITEM.test(text);) this.starts[++this.length] = ITEM.lastIndex;
  }

  valueAt(index: number): Value {
    const item = this.text.slice(this.starts[index], this.starts[index + 1] - 1);
    const isPlain = item.startsWith('"') && !item.includes('\\');
    return unpackValue(isPlain ? item.slice(1, -1) : (JSON.parse(item) as PackedValue));
  }
}

/**
 * For the page. Millions of objects would stop it for 70 ms at a time while the garbage collector moves them, so the
 * `values` of such a grid are an array that makes each one as it is read.
 */
export function* unpackGridLazily(packed: PackedGrid): Steps<Grid> {
  // The palette of a ragged grid copies its values, which would only be slower from here.
  if (packed.values.length <= MOST_PLAIN_BYTES || packed.lengths) return yield* unpackGrid(packed);
  const lines: PackedLine[] = [];
  for (const line of linesIn(packed.values)) {
    lines.push(new PackedLine(line));
    yield;
  }
  const length = lines.reduce((sum, line) => sum + line.length, 0);
  const values = lazyValues(length, (index) =>
    lines[Math.floor(index / VALUES_PER_LINE)].valueAt(index % VALUES_PER_LINE),
  );
  return { ...packed, values };
}
