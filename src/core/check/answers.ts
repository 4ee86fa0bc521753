import type { Cell } from '../grid';
import { exactNumber } from '../numbers';
import { lettersOf, rowsOf } from '../problem/datum';
import { isList, type Returned } from './runnable';

const USUAL_TOLERANCE = 1e-6;

/** When two answers count as the same. */
export interface Agreement {
  /** Whether the items of a list, or a program's lines, may come in any order. */
  readonly anyOrder?: boolean;
  readonly anyCase?: boolean;
  /** How far two floats may differ, absolutely or relatively. */
  readonly tolerance?: number;
  /** Whether a string equals the list of its characters, as it must between two languages. */
  readonly joinsCharacters?: boolean;
  /** Whether answers are a program's output. */
  readonly byTokens?: boolean;
  /** Whether the statement gives the answer's type and size, so that any other is a mistake of its own kind. */
  readonly hasKnownShape?: boolean;
}

/** A number or a boolean, by value. Integers of any size stay exact, and every language's infinity is one. */
export function numberIn(value: Returned): number | bigint | undefined {
  if (typeof value === 'number') return value;
  if (typeof value === 'boolean') return Number(value);
  if (typeof value === 'string' || value === null || isList(value)) return undefined;
  if (/^-?\d+$/.test(value.text)) return BigInt(value.text);
  const exact = exactNumber({ kind: 'name', text: value.text });
  return exact === undefined ? undefined : Number(exact);
}

function areClose(one: number, other: number, { tolerance = USUAL_TOLERANCE }: Agreement): boolean {
  if (!Number.isFinite(one) || !Number.isFinite(other)) return Object.is(one, other);
  return Math.abs(one - other) <= tolerance * Math.max(1, Math.abs(one));
}

function numbersAgree(one: number | bigint, other: number | bigint, agreement: Agreement): boolean {
  const isWhole = (number: number | bigint): boolean =>
    typeof number === 'bigint' || Number.isInteger(number);
  // A double of this size is whole only because it has no digits left for a fraction.
  const areRounded = [one, other].every((each) => typeof each === 'number' && Math.abs(each) > 2 ** 53);
  return isWhole(one) && isWhole(other) && !areRounded
    ? BigInt(one) === BigInt(other)
    : areClose(Number(one), Number(other), agreement);
}

const textsAgree = (one: string, other: string, { anyCase }: Agreement): boolean =>
  anyCase ? one.toLowerCase() === other.toLowerCase() : one === other;

function valuesAgree(one: Returned, other: Returned, agreement: Agreement): boolean {
  if (typeof one === 'string' && typeof other === 'string') return textsAgree(one, other, agreement);
  if (one === other) return true;
  if (isList(one) || isList(other)) {
    const [some, others] = [one, other].map((each) =>
      agreement.joinsCharacters && typeof each === 'string' ? lettersOf(each) : each,
    );
    if (!isList(some) || !isList(others) || some.length !== others.length) return false;
    return some.every((item, index) => valuesAgree(item, others[index], agreement));
  }
  const [first, second] = [numberIn(one), numberIn(other)];
  if (first !== undefined && second !== undefined) return numbersAgree(first, second, agreement);
  return JSON.stringify(one) === JSON.stringify(other);
}

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** Digits alone are compared as text, since `007` may be a row of a grid. */
function tokensAgree(one: string, other: string, agreement: Agreement): boolean {
  if (textsAgree(one, other, agreement)) return true;
  const areFloats = DECIMAL.test(one) && DECIMAL.test(other) && /\.|e[+-]/i.test(one + other);
  return areFloats && areClose(Number(one), Number(other), agreement);
}

const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g;

/** JSON, in which an integer that a double would round becomes its digits: `{"text":"9007199254740993"}`. */
export function parseExactly(json: string): unknown {
  const exact = (token: string): string =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `{"text":"${token}"}` : token;
  return JSON.parse(/\d{16}/.test(json) ? json.replace(STRING_OR_NUMBER, exact) : json);
}

/** The lines of some output that are not blank, each as its tokens. */
export function tokenLines(output: string): string[][] {
  return output.split('\n').flatMap((line) => (line.trim() === '' ? [] : [line.trim().split(/\s+/)]));
}

/** Whether the items can be paired off. Equal ones pair at once, so that only near ones are searched for. */
function pairOff<Item>(
  some: readonly Item[],
  others: readonly Item[],
  areSame: (one: Item, other: Item) => boolean,
): boolean {
  if (some.length !== others.length) return false;
  const sorted = (items: readonly Item[]): Item[] =>
    items
      .map((item) => ({ item, key: JSON.stringify(item) }))
      .sort((a, b) => Number(a.key < b.key) - Number(a.key > b.key))
      .map(({ item }) => item);
  const unpaired = sorted(others);
  return sorted(some)
    .reverse()
    .every((item) => {
      const at = unpaired.findLastIndex((other) => areSame(item, other));
      return at >= 0 && unpaired.splice(at, 1).length > 0;
    });
}

function outputsAgree(one: string, other: string, agreement: Agreement): boolean {
  const areSame = (token: string, otherToken: string): boolean => tokensAgree(token, otherToken, agreement);
  const inOrder = (some: string[], others: string[]): boolean =>
    some.length === others.length && some.every((token, index) => areSame(token, others[index]));
  const [lines, otherLines] = [tokenLines(one), tokenLines(other)];
  if (inOrder(lines.flat(), otherLines.flat())) return true;
  if (!agreement.anyOrder) return false;
  return lines.length === 1
    ? pairOff(lines[0], otherLines.flat(), areSame)
    : pairOff(lines, otherLines, inOrder);
}

export function agree(expected: Returned, actual: Returned, agreement: Agreement): boolean {
  const { anyOrder = false, byTokens } = agreement;
  if (byTokens && typeof expected === 'string' && typeof actual === 'string') {
    return outputsAgree(expected, actual, agreement);
  }
  const areSame = (one: Returned, other: Returned): boolean => valuesAgree(one, other, agreement);
  return (
    areSame(expected, actual) ||
    (anyOrder && isList(expected) && isList(actual) && pairOff(expected, actual, areSame))
  );
}

/** The cells of an answer that is a grid. Output is one where its lines are alike, in tokens or in characters. */
export function gridIn(answer: unknown, { byTokens }: Agreement): ReturnType<typeof rowsOf> {
  if (!byTokens || typeof answer !== 'string') return rowsOf(answer);
  const lines = tokenLines(answer);
  if (lines.length < 2) return undefined;
  if (lines.some(({ length }) => length > 1)) return rowsOf(lines);
  return lines[0][0].length > 1 ? rowsOf(lines.flat()) : undefined;
}

export interface WrongCell extends Cell {
  readonly expected: Returned;
  readonly actual: Returned;
}

/** Undefined unless both answers are grids of one size, whose order matters. */
export function wrongCells(
  expected: Returned,
  actual: Returned,
  agreement: Agreement,
): WrongCell[] | undefined {
  const [right, theirs] = [gridIn(expected, agreement), gridIn(actual, agreement)];
  if (agreement.anyOrder || !right || right.length !== theirs?.length) return undefined;
  if (right[0].length !== theirs[0].length) return undefined;
  return right.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const found = theirs[row][column];
      return agree(cell, found, agreement) ? [] : [{ row, column, expected: cell, actual: found }];
    }),
  );
}
