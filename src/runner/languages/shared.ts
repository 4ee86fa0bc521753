import { isAtom, lettersOf, type Atom, type Datum } from '../../core/problem/datum';

/** A cell for a typed language, as its driver would pass it. `type` is the cell's own. */
export function typedAtom(atom: Atom, type: string): string {
  if (/bool/i.test(type)) return String(Boolean(atom));
  if (/string/i.test(type)) return JSON.stringify(atom);
  if (!/char/i.test(type)) return String(Number(atom));
  const letter = typeof atom === 'string' ? atom : String(Number(atom));
  return letter === "'" ? String.raw`'\''` : `'${JSON.stringify(letter).slice(1, -1)}'`;
}

/** A value at the depth that a type has, where a string may stand for its characters or they for it. */
export function atDepth(datum: Datum, depth: number): Datum {
  if (depth === 0) return isAtom(datum) ? datum : datum.join('');
  return (isAtom(datum) ? lettersOf(String(datum)) : datum).map((item) => atDepth(item, depth - 1));
}

export const braced = (items: string): string => `{${items}}`;
