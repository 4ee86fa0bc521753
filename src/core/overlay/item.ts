// One item of a list of coordinates. Its parts come as text: `3`, a field `row=3`, or what is nested, `pos=(3, 4)`.

export interface Item {
  /** A cost may be a fraction or infinite, and keeps its place. */
  readonly numbers: readonly number[];
  /** The field that each number is, where it is one. */
  readonly names: readonly (string | undefined)[];
  /** Which of the numbers are the cell, where the item itself says so. */
  readonly own?: { readonly places: readonly [number, number]; readonly by: 'names' | 'nesting' };
}

/** A field's name, a type's, or a number. The digits of `int64` are none, and the dash of `3-4` is no sign. */
const TOKEN =
  /(?<![\p{L}\d_])(?:([\p{L}_][\p{L}\d_]*)["']?\s*[=:]|[\p{L}_][\p{L}\d_]*\()|((?:(?<!\d)-)?\d+(?:\.\d+)?(?:e[+-]\d+)?)|\binf(?:inity)?\b/giu;
const AXES = [
  [/^(?:r|row|rowindex|i)$/, /^(?:c|col|column|colindex|columnindex|j)$/],
  [/^x$/, /^y$/],
];
/** A field that holds some other cell than the item's own. */
const OTHER_CELL = /^\W*(?:parent|prev|pred|from|came|dir|delta|goal|target)\w*["']?\s*[=:]/i;

const stemOf = (name: string): string => name.toLowerCase().replace(/[\d_]/g, '');

export const saysRow = (name: string): boolean => AXES[0][0].test(stemOf(name));

function* namedNumbersIn(part: string): Iterable<{ number: number; name?: string }> {
  let name: string | undefined;
  for (const token of part.matchAll(TOKEN)) {
    const [field, digits] = [token.at(1), token.at(2)];
    if (field !== undefined) name = field;
    else if (!token[0].endsWith('(')) {
      yield { number: Number(digits ?? Infinity), name };
      name = undefined;
    }
  }
}

export function itemOf(parts: readonly string[]): Item {
  const found: { number: number; name?: string }[] = [];
  let nested: number | undefined;
  for (const part of parts.filter((each) => !OTHER_CELL.test(each))) {
    const own = [...namedNumbersIn(part)];
    if (own.length === 2 && parts.length > 1) nested ??= found.length;
    for (const each of own) found.push(each);
  }
  const item = { numbers: found.map(({ number }) => number), names: found.map(({ name }) => name) };
  for (const patterns of AXES) {
    const [row, column] = patterns.map((pattern) =>
      item.names.findIndex((name) => name && pattern.test(stemOf(name))),
    );
    if (row >= 0 && column >= 0) return { ...item, own: { places: [row, column], by: 'names' } };
  }
  return nested === undefined ? item : { ...item, own: { places: [nested, nested + 1], by: 'nesting' } };
}
