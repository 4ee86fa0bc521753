import * as v from 'valibot';
import { ATOM } from '../datum';
import { JsonError, readJson } from '../json';

// A `*.grid-rules.json` of version 1. test/released/2811843/rules-1.schema.json says what each field means.

/** A damaged rules file. The line counts from 1. */
export class RulesFileError extends Error {
  constructor(
    /**
     * The details are: for `unexpected`, the text, which is empty where the file ends too soon. For `invalid-field`,
     * the field's path and what it holds. For `other-arguments`, none. For the rest, the name at fault.
     */
    readonly code:
      | 'unexpected'
      | 'invalid-field'
      | 'repeated-name'
      | 'no-such-size'
      | 'no-such-grid'
      | 'no-such-number'
      | 'empty-grid'
      | 'no-values'
      | 'other-arguments',
    readonly details: readonly string[],
    readonly line: number,
  ) {
    super(code);
  }
}

const NUMBER = v.pipe(v.number(), v.finite());
const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1000));
const pairOf = (end: v.GenericSchema<number>): v.GenericSchema<[number, number]> =>
  v.pipe(
    v.strictTuple([end, end]),
    v.check(([least, most]) => least <= most),
  );
const MEASURE = v.pipe(v.string(), v.regex(/^.+\.(?:rows|columns|length)$/));
const EXTENT = v.union([pairOf(COUNT), MEASURE]);
const NAME = v.pipe(v.string(), v.nonEmpty());
const FLAG = v.optional(v.boolean());
const CELL = v.optional(ATOM);
const CELLS = v.optional(v.pipe(v.array(ATOM), v.nonEmpty()));
const TALLY = v.optional(v.strictObject({ of: ATOM, count: COUNT }));

const ITEM = v.strictObject({
  values: CELLS,
  range: v.optional(pairOf(NUMBER)),
  decimals: v.optional(v.pipe(COUNT, v.maxValue(9))),
  letters: v.optional(NAME),
  letterCount: v.optional(pairOf(COUNT)),
});
const VALUE = { name: NAME, ...ITEM.entries, atMost: v.optional(v.picklist(['index', 'side', 'cells'])) };
const ORDERED = { ...VALUE, descending: FLAG, distinct: FLAG };

const GRID = v.strictObject({
  ...ORDERED,
  kind: v.literal('grid'),
  rowStrings: FLAG,
  rows: EXTENT,
  columns: EXTENT,
  square: FLAG,
  powerOfTwo: FLAG,
  multipleOf: v.optional(v.pipe(COUNT, v.minValue(1))),
  odd: FLAG,
  noLargerThan: v.optional(NAME),
  once: CELLS,
  present: CELLS,
  atLeast: TALLY,
  regions: TALLY,
  wayAround: CELL,
  border: CELL,
  first: CELL,
  last: CELL,
  diagonal: CELL,
  sorted: v.optional(v.picklist(['rows', 'rows and columns', 'reading order'])),
  consecutive: FLAG,
});

const ARGUMENT = v.variant('kind', [
  GRID,
  v.strictObject({ ...ORDERED, kind: v.literal('list'), length: EXTENT, sorted: FLAG }),
  v.strictObject({
    name: NAME,
    kind: v.literal('tuples'),
    length: EXTENT,
    items: v.pipe(v.array(ITEM), v.nonEmpty()),
    distinct: FLAG,
  }),
  v.strictObject({ ...VALUE, kind: v.literal('value') }),
  v.strictObject({ name: NAME, kind: v.literal('size'), equals: MEASURE }),
]);

const POSITION = v.strictObject({
  row: v.optional(NAME),
  column: v.optional(NAME),
  in: v.union([NAME, v.strictTuple([NAME, NAME])]),
  from: v.picklist([0, 1]),
  on: CELLS,
  eitherOrder: FLAG,
  eitherBase: FLAG,
  notFirst: FLAG,
  after: FLAG,
  strictly: FLAG,
});

const FILE = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1),
  arguments: v.pipe(v.array(ARGUMENT), v.nonEmpty()),
  positions: v.optional(v.array(POSITION), []),
  apart: FLAG,
  anyOrder: FLAG,
});

export type ReleasedRules = v.InferOutput<typeof FILE>;
export type ReleasedItem = v.InferOutput<typeof ITEM>;

/** Throws a RulesFileError. */
export function readRulesFile(json: string): ReleasedRules {
  try {
    return readJson(FILE, json);
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    const { field, text, place } = error;
    throw field === undefined
      ? new RulesFileError('unexpected', [text], place.line)
      : new RulesFileError('invalid-field', [field, text], place.line);
  }
}
