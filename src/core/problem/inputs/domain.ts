import { pathTo, type Path } from '../constraint';
import { distinctIn, type Atom } from '../datum';
import type { Random } from '../random';
import { typeOf } from '../types';
import type { Quantity } from './quantities';
import { codeOf, overlap, type Bounds, type Ranges } from './ranges';

const SAFE: Bounds = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];
const USUAL_DECIMALS = 2;
/** Strings that are cells, as in `string[][]`, are drawn from so many words, of up to so many letters past the least. */
const WORDS = 40;
const WORD_SPAN = 12;

export const clamp = (number: number, [least, most]: Bounds): number =>
  Math.max(least, Math.min(most, number));

/** The values that a cell may hold, in a row. A value's place in that row is its rank. */
export class Domain {
  readonly size: number;
  /** The rank of the number nearest to 0, or of the first symbol. */
  readonly plainest: number;

  constructor(
    private readonly spans: readonly Bounds[],
    private readonly decode: (code: number) => Atom,
    private readonly encode: (atom: Atom) => number,
  ) {
    this.size = spans.reduce((size, [least, most]) => size + most - least + 1, 0);
    this.plainest = spans.length === 1 ? clamp(0, spans[0]) - spans[0][0] : 0;
  }

  /** A rank past either end gives that end. */
  at(rank: number): Atom {
    let left = Math.max(0, rank);
    for (const [least, most] of this.spans) {
      if (left <= most - least) return this.decode(Math.min(most, least + left));
      left -= most - least + 1;
    }
    return this.decode(this.spans.at(-1)?.[1] ?? 0);
  }

  /** -1 for a value that it does not hold. */
  rankOf(atom: Atom): number {
    const code = this.encode(atom);
    let before = 0;
    for (const [least, most] of this.spans) {
      if (least <= code && code <= most) return this.decode(code) === atom ? before + code - least : -1;
      before += most - least + 1;
    }
    return -1;
  }

  /** Any value, or one within `reach` ranks of the plainest. */
  draw(random: Random, reach = Infinity): Atom {
    return this.at(
      random.between(...overlap([0, this.size - 1], [this.plainest - reach, this.plainest + reach])),
    );
  }
}

/** A quantity's bounds. An end that no line gives is a little past the examples. */
export function finiteBounds(ranges: Ranges, quantity: Quantity): Bounds {
  const [least, most] = ranges.get(quantity);
  if (Number.isFinite(least + most)) return overlap([least, most], SAFE);
  const seen = ranges.quantities.seen(quantity).map(codeOf);
  const low = Number.isFinite(least)
    ? least
    : seen.reduce((a, b) => Math.min(a, b), Math.min(most - 2, seen.at(0) ?? 1));
  const high = Number.isFinite(most)
    ? most
    : seen.reduce((a, b) => Math.max(a, b), Math.max(low + 2, seen.at(0) ?? 5)) + 2;
  return overlap([low, high], SAFE);
}

function wordsOf(ranges: Ranges, path: Path, random: Random): Atom[] {
  const lengths = finiteBounds(ranges, ranges.quantities.of({ ...path, isLength: true }));
  const least = clamp(lengths[0], [0, 1000]);
  const letters = domainOf(
    ranges,
    { ...path, subscripts: [...path.subscripts, pathTo(0, 3).subscripts[2]] },
    random,
  );
  return Array.from({ length: WORDS }, () => {
    const length = random.between(least, Math.min(lengths[1], least + WORD_SPAN));
    return Array.from({ length }, () => letters.draw(random)).join('');
  }).sort((a, b) => a.length - b.length);
}

/** What the lines about all such cells allow: `grid[i][j]`, `queries[i][0]` or `k`. */
export function domainOf(ranges: Ranges, path: Path, random: Random): Domain {
  const { quantities } = ranges;
  const quantity = quantities.of(path);
  const type = typeOf(path, quantities.problem.variables);
  const own = quantities.constraints.filter(
    (each) => 'subject' in each && [quantity, quantity.wider].includes(quantities.of(each.subject)),
  );
  const lists = own.flatMap((each) => (each.kind === 'among' ? [each.choices] : []));
  const listed = (atoms: readonly Atom[]): Domain =>
    new Domain(
      [[0, atoms.length - 1]],
      (code) => atoms[code],
      (atom) => atoms.indexOf(atom),
    );
  if (type === 'string') {
    const words = lists.at(0)?.flatMap(({ least }) => (least.kind === 'value' ? least.value : [])) ?? [];
    return listed(distinctIn(words.length > 0 ? words : wordsOf(ranges, path, random)));
  }
  const isOpen = !Number.isFinite(ranges.get(quantity)[0] + ranges.get(quantity)[1]);
  if (type === 'character' && isOpen) {
    const seen = distinctIn(quantities.seen(quantity)) as Atom[];
    return listed(seen.length > 0 ? seen : ['a', 'b', 'c']);
  }
  const digits = own.find((each) => each.kind === 'decimals')?.digits ?? USUAL_DECIMALS;
  const unit = type === 'float' ? 10 ** digits : 1;
  const spans = lists
    .map((choices) =>
      choices.map(({ least, most }): Bounds => [ranges.boundsOf(least)[0], ranges.boundsOf(most)[1]]),
    )
    .reduce(
      (kept, choices) =>
        kept
          .flatMap((span) =>
            choices.map((each) => overlap(span, each)).filter(([least, most]) => least <= most),
          )
          .slice(0, 200),
      [type === 'boolean' ? overlap(ranges.get(quantity), [0, 1]) : finiteBounds(ranges, quantity)],
    )
    .map(([least, most]): Bounds => [Math.ceil(least * unit - 1e-6) + 0, Math.floor(most * unit + 1e-6)]);
  if (type === 'character') return new Domain(spans, (code) => String.fromCodePoint(code), codeOf);
  return new Domain(
    spans,
    (code) => (type === 'boolean' ? code > 0 : code / unit),
    (atom) => Math.round(Number(atom) * unit),
  );
}
