import { distinctIn, lettersOf, type Atom } from '../../problem/datum';
import type { Random } from '../../problem/random';
import type { ItemRule } from './rules';
import { isWithin } from './sizes';

// One cell, list item or plain argument. An item with no rule is a coordinate, which its position rules.

const DEFAULT_LETTER_COUNT: [number, number] = [1, 1];

export function allowsItem(rule: ItemRule, atom: Atom): boolean {
  const { values, range, decimals, letters, letterCount = DEFAULT_LETTER_COUNT } = rule;
  if (values) return values.includes(atom);
  if (letters !== undefined) {
    const own = typeof atom === 'string' && lettersOf(atom);
    return own && isWithin(own.length, letterCount) && own.every((letter) => letters.includes(letter));
  }
  if (typeof atom !== 'number' || (!decimals && !Number.isInteger(atom))) return false;
  return !range || isWithin(atom, range);
}

export function drawItem(rule: ItemRule, random: Random): Atom {
  const { values, range, decimals = 0, letters, letterCount = DEFAULT_LETTER_COUNT } = rule;
  if (values) return random.pick(values);
  if (letters !== undefined) {
    const alphabet = lettersOf(letters);
    return Array.from({ length: random.between(...letterCount) }, () => random.pick(alphabet)).join('');
  }
  if (!range) return 0;
  // Mistakes gather at the ends and at zero, which a wide range would seldom give.
  if (random.chance(0.1)) return random.pick([...range, plainestOf(range)]);
  const unit = 10 ** decimals;
  return random.between(Math.ceil(range[0] * unit), Math.floor(range[1] * unit)) / unit;
}

const plainestOf = ([least, most]: readonly [number, number]): number => Math.min(Math.max(0, least), most);

/** Numbers between `plainest` and this one. */
export function towards(plainest: number, number: number): number[] {
  if (number === plainest) return [];
  const step = Math.sign(plainest - number);
  const nearer = [
    plainest,
    plainest - step,
    Math.trunc((plainest + number) / 2),
    Math.trunc(number),
    number + step,
  ];
  return distinctIn(nearer).filter((each) => Math.abs(each - plainest) < Math.abs(number - plainest));
}

/** What may stand for an item when it is shrunk, the plainest first. */
export function plainerItems({ values, range, letters }: ItemRule, atom: Atom): Atom[] {
  if (values) return values.slice(0, Math.min(3, Math.max(0, values.indexOf(atom))));
  if (letters !== undefined || typeof atom !== 'number') return [];
  return towards(range ? plainestOf(range) : 0, atom);
}

/** The numbers in order. Anything else is left as it is. */
export function inOrder(atoms: readonly Atom[], descending = false): Atom[] {
  return atoms.toSorted((a, b) => (descending ? Number(b) - Number(a) : Number(a) - Number(b)) || 0);
}

export function isSorted(atoms: readonly Atom[], descending = false): boolean {
  return inOrder(atoms, descending).every((atom, index) => atom === atoms[index]);
}

export const areDistinct = (items: readonly unknown[]): boolean =>
  new Set(items.map(String)).size === items.length;

/** So many items, no two alike if the rule has that many. */
export function drawDistinct(count: number, draw: () => Atom): Atom[] {
  const drawn = new Set<Atom>();
  for (let tries = 0; drawn.size < count && tries < count * 20; tries++) drawn.add(draw());
  return [...drawn, ...Array.from({ length: count - drawn.size }, draw)];
}
