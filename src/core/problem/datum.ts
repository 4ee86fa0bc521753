import * as v from 'valibot';

export type Atom = number | boolean | string;

/** One argument of a call, as JSON. */
export type Datum = Atom | readonly Datum[];

/** The arguments of one call, in order. A program has one: the text that it reads. */
export type Input = readonly Datum[];

export type AtomRows = readonly (readonly Atom[])[];

export const ATOM = v.union([v.pipe(v.number(), v.finite()), v.boolean(), v.string()]);
export const DATUM: v.GenericSchema<Datum> = v.union([ATOM, v.array(ATOM), v.array(v.array(ATOM))]);
export const INPUT: v.GenericSchema<Input> = v.pipe(v.array(DATUM), v.nonEmpty());

/** What a driver needs to know of an argument's type. Row strings are strings at depth 1. */
export interface ArgumentShape {
  readonly depth: number;
  readonly cell: 'integer' | 'float' | 'boolean' | 'character' | 'string';
}

export const isAtom = (datum: Datum): datum is Atom => typeof datum !== 'object';

export function atomsOf(datum: Datum): Atom[] {
  // Several times as fast as `flatMap` on a large grid.
  const atoms: Atom[] = [];
  const gather = (item: Datum): void => {
    if (isAtom(item)) atoms.push(item);
    else for (const inner of item) gather(inner);
  };
  gather(datum);
  return atoms;
}

export const lettersOf = (text: string): string[] => Array.from(text);

export const distinctIn = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];

export function depthOf(datum: Datum): number {
  return isAtom(datum) ? 0 : 1 + datum.reduce<number>((most, item) => Math.max(most, depthOf(item)), 0);
}

/** The shape that some values of one argument have between them. */
export function shapeOf(samples: readonly Datum[]): ArgumentShape {
  const atoms = atomsOf(samples);
  const depth = depthOf(samples) - 1;
  if (typeof atoms[0] === 'boolean') return { depth, cell: 'boolean' };
  if (typeof atoms[0] !== 'string')
    return { depth, cell: atoms.every(Number.isInteger) ? 'integer' : 'float' };
  return {
    depth,
    cell: atoms.every((atom) => lettersOf(String(atom)).length === 1) ? 'character' : 'string',
  };
}

/** How large an input is. A string counts its characters. */
export function cellCount(datum: Datum): number {
  if (isAtom(datum)) return typeof datum === 'string' ? datum.length : 1;
  return datum.reduce<number>((count, item) => count + cellCount(item), 0);
}

/** Equal only for equal inputs. */
export const inputText = (input: Input): string => JSON.stringify(input);

const isScalar = (value: unknown): value is Atom => ['number', 'boolean', 'string'].includes(typeof value);

/** The cells of a rectangle of lists or of row strings. Undefined for anything else. */
export function rowsOf(value: unknown): AtomRows | undefined {
  if (!Array.isArray(value) || value.length === 0) return undefined;
  const rows = value.map((row: unknown) => (typeof row === 'string' ? lettersOf(row) : row));
  const isRow = (row: unknown): row is Atom[] => Array.isArray(row) && row.length > 0 && row.every(isScalar);
  return rows.every(isRow) && rows.every(({ length }) => length === rows[0].length) ? rows : undefined;
}
