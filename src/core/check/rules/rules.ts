import * as v from 'valibot';
import { ATOM } from '../../problem/datum';

// What a problem allows. These schemas are also the format of a rules file.

/** More than this on a side is no case for a stress test. */
export const LONGEST_SIDE = 1000;

function about<Schema extends v.GenericSchema>(
  schema: Schema,
  words: string,
): v.OptionalSchema<v.GenericSchema<v.InferOutput<Schema>>, undefined> {
  return v.optional(v.pipe(schema, v.description(words)) as v.GenericSchema<v.InferOutput<Schema>>);
}

const isInOrder = ([least, most]: readonly [number, number]): boolean => least <= most;
const IN_ORDER = 'Expected the least, then the most';

const NUMBER = v.pipe(v.number(), v.finite());
const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LONGEST_SIDE));
const RANGE = v.pipe(
  v.strictTuple([NUMBER, NUMBER]),
  v.check((range) => isInOrder(range), IN_ORDER),
);
const COUNTS = v.pipe(
  v.strictTuple([COUNT, COUNT]),
  v.check((range) => isInOrder(range), IN_ORDER),
);
const MEASURE = v.pipe(v.string(), v.regex(/^.+\.(rows|columns|length)$/));
const EXTENT = v.pipe(
  v.union([COUNTS, MEASURE]),
  v.description('[least, most], or a size of an earlier argument, such as "grid.rows".'),
);
const NAME = v.pipe(v.string(), v.nonEmpty());
const ATOMS = v.pipe(v.array(ATOM), v.nonEmpty());
const FLAG = v.boolean();

const ITEM = v.strictObject({
  values: about(ATOMS, 'The only values. Shrinking moves towards the first.'),
  range: about(RANGE, 'The least and the greatest number.'),
  decimals: about(v.pipe(COUNT, v.maxValue(9)), 'Digits after the point.'),
  letters: about(NAME, 'The characters of a string.'),
  letterCount: about(COUNTS, 'The least and the most characters of a string.'),
});

const ORDER = {
  descending: about(FLAG, 'Sorted from the greatest.'),
  distinct: about(FLAG, 'Nothing stands twice.'),
};

const AT_MOST = about(
  v.picklist(['index', 'side', 'cells']),
  'At most the last index of the first grid’s shorter side, that side, or the number of its cells.',
);

const GRID = v.strictObject({
  name: NAME,
  kind: v.literal('grid'),
  rowStrings: about(FLAG, 'Each row is one string.'),
  rows: EXTENT,
  columns: EXTENT,
  square: about(FLAG, 'As many columns as rows.'),
  powerOfTwo: about(FLAG, 'Each side is a power of 2.'),
  multipleOf: about(v.pipe(COUNT, v.minValue(1)), 'Each side is a multiple of this.'),
  odd: about(FLAG, 'Each side is odd.'),
  noLargerThan: about(NAME, 'Another grid, which this one fits in.'),
  ...ITEM.entries,
  atMost: about(
    v.picklist(['side', 'cells']),
    'No number is above its shorter side, or the number of its cells.',
  ),
  once: about(ATOMS, 'Values that stand exactly once.'),
  present: about(ATOMS, 'Values that stand at least once.'),
  atLeast: about(v.strictObject({ of: ATOM, count: COUNT }), 'How often a value must stand.'),
  regions: about(
    v.strictObject({ of: ATOM, count: COUNT }),
    'How many regions a value forms, joined side to side.',
  ),
  wayAround: about(
    ATOM,
    'A wall. A way around it joins the values that stand once, or else the first cell and the last.',
  ),
  border: about(ATOM, 'The value of every cell on the edge.'),
  first: about(ATOM, 'The top-left cell.'),
  last: about(ATOM, 'The bottom-right cell.'),
  diagonal: about(ATOM, 'The grid is symmetric, with this value on its diagonal.'),
  sorted: about(v.picklist(['rows', 'rows and columns', 'reading order']), 'How the numbers are sorted.'),
  ...ORDER,
  consecutive: about(FLAG, 'The cells are the numbers from the least of the range, each once.'),
});

const LIST = v.strictObject({
  name: NAME,
  kind: v.literal('list'),
  length: EXTENT,
  ...ITEM.entries,
  atMost: AT_MOST,
  sorted: about(FLAG, 'The numbers are sorted.'),
  ...ORDER,
});

const TUPLES = v.strictObject({
  name: NAME,
  kind: v.literal('tuples'),
  length: EXTENT,
  items: v.pipe(v.array(ITEM), v.nonEmpty(), v.description('What each place of a tuple holds.')),
  distinct: ORDER.distinct,
});

const SINGLE = v.strictObject({
  name: NAME,
  kind: v.literal('value'),
  ...ITEM.entries,
  atMost: AT_MOST,
});

const SIZE = v.strictObject({
  name: NAME,
  kind: v.literal('size'),
  equals: v.pipe(MEASURE, v.description('A size, such as "grid.rows".')),
});

const POSITION = v.strictObject({
  row: about(
    NAME,
    'An argument, such as "r", or a place in a list or in each of its tuples, such as "start[0]".',
  ),
  column: about(NAME, 'The same for the column.'),
  in: v.pipe(
    v.union([NAME, v.strictTuple([NAME, NAME])]),
    v.description('A grid, or the two integers that give the rows and the columns of a board.'),
  ),
  from: v.pipe(v.picklist([0, 1]), v.description('The number of the first row and column.')),
  on: about(ATOMS, 'The values that the cell may hold.'),
  eitherOrder: about(FLAG, 'It must also be allowed with row and column exchanged.'),
  eitherBase: about(FLAG, 'It must also be allowed a row up and a column left, as if counted from 1.'),
  notFirst: about(FLAG, 'Never the top-left cell, however it is counted.'),
  after: about(FLAG, 'Neither above nor left of the position before it.'),
  strictly: about(FLAG, 'With “after”: not in its row or column either.'),
});

export const RULES = v.strictObject({
  arguments: v.pipe(v.array(v.variant('kind', [GRID, LIST, TUPLES, SINGLE, SIZE])), v.nonEmpty()),
  positions: about(v.array(POSITION), 'The arguments that point at a cell.'),
  apart: about(FLAG, 'No two positions are the same cell.'),
  anyOrder: about(FLAG, 'The items of the answer may come in any order.'),
});

export type Rules = v.InferOutput<typeof RULES>;
export type ArgumentRule = Rules['arguments'][number];
export type ItemRule = v.InferOutput<typeof ITEM>;
export type GridRule = v.InferOutput<typeof GRID>;
export type ListRule = v.InferOutput<typeof LIST>;
export type ValueRule = v.InferOutput<typeof SINGLE>;
export type PositionRule = v.InferOutput<typeof POSITION>;
export type LengthRule = v.InferOutput<typeof EXTENT>;
export type Bounds = [least: number, most: number];

export const indexOf = (rules: Rules, name: string): number =>
  rules.arguments.findIndex((rule) => rule.name === name);

export const firstGrid = (rules: Rules): number => rules.arguments.findIndex(({ kind }) => kind === 'grid');
