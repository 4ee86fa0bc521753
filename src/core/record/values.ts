import { valueOfScalar, type Value } from '../grid';
import { partsOfText, placeOfKey } from '../keyed';
import type { Logged } from './events';
import type { Heap } from './heap';

// What a logged value is: a cell's value, a row, or a place.

/** A list, a tuple, or a string's characters. */
export interface Items {
  readonly length: number;
  at(index: number): Logged | undefined;
}

const NO_ITEMS: Items = [];
/** A cell that holds a collection is spelled with so many of its items. */
const MOST_SPELLED = 8;
/** An item with more numbers is no place. */
const MOST_NUMBERS = 6;
const LONGEST_KEY = 40;
/** As Python prints one: `(3-4j)`, `4j`. */
const COMPLEX = /^\(?(?:(-?\d+)(?=[+-]))?([+-]?\d+)j\)?$/;

export const isTuple = (value: Logged | undefined): value is readonly Logged[] => Array.isArray(value);

/** Undefined for what is no list. */
export function listOf(value: Logged | undefined, heap: Heap): Items | undefined {
  if (isTuple(value)) return value;
  const container = heap.containerOf(value);
  return container?.entries ? undefined : container;
}

/** What a variable's value has for rows, at depth 0, and what those have for cells. */
export function itemsOf(value: Logged | undefined, depth: number, heap: Heap): Items {
  if (typeof value !== 'string') return listOf(value, heap) ?? NO_ITEMS;
  return depth === 0 ? value.trim().split(/\r?\n/) : Array.from(value);
}

export function spelled(value: Logged, heap?: Heap, depth = 0): Value {
  if (typeof value !== 'object' || value === null) return valueOfScalar(value);
  if ('number' in value)
    return { kind: value.number.includes('j') ? 'string' : 'number', text: value.number };
  if ('object' in value) return { kind: 'name', text: value.object };
  const container = heap?.containerOf(value);
  const items = isTuple(value) ? value : (container?.keys ?? []);
  const texts =
    depth > 1 ? [] : items.slice(0, MOST_SPELLED).map((item) => spelled(item, heap, depth + 1).text);
  if (texts.length < items.length) texts.push('…');
  const brackets = container?.entries ? '{}' : '[]';
  const [open, close] = isTuple(value) ? '()' : brackets;
  return { kind: 'string', text: open + texts.join(', ') + close };
}

function numbersInKey(key: string): number[] {
  const parts = key.length <= LONGEST_KEY ? partsOfText(key) : [];
  return parts.length > 0 ? parts.map(Number) : [NaN];
}

/**
 * The numbers of an item or a key that may be a place, such as `(cost, (r, c))` or `"3,4"`. What is no whole number
 * keeps its position, as NaN.
 */
export function numbersOf(value: Logged, heap: Heap, depth = 0): number[] {
  if (typeof value === 'number') return [Number.isInteger(value) ? value : NaN];
  if (typeof value === 'string') return numbersInKey(value);
  if (typeof value === 'object' && value !== null && 'number' in value) {
    const [, real = '0', imaginary = 'none'] = COMPLEX.exec(value.number) ?? [];
    const place = placeOfKey([imaginary, real]);
    return place ? [place.row, place.column] : [NaN];
  }
  const isObject = typeof value === 'object' && value !== null && 'object' in value;
  const items = isObject ? value.fields : listOf(value, heap);
  if (!items || items.length > MOST_NUMBERS || depth > 1) return [NaN];
  const numbers: number[] = [];
  for (let index = 0; index < items.length; index++) {
    const item = items.at(index) ?? null;
    if (Number.isInteger(item)) numbers.push(item as number);
    else numbers.push(...numbersOf(item, heap, depth + 1));
  }
  return numbers.slice(0, MOST_NUMBERS);
}
