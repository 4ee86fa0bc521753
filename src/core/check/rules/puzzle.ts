import { t } from '@vscode/l10n';
import { holds, toRows } from '../../grid';
import { cellCount, isAtom, lettersOf, type Datum, type Input, type AtomRows } from '../../problem/datum';
import type { Doubt, ShownArgument, Puzzle } from '../puzzle';
import { encoded, type Codec, type Space } from '../../problem/space';
import { allows, isOfKind } from './allows';
import { generate } from './generate';
import { plainerWithin, smaller } from './lessen';
import type { Loosening } from './loosen';
import { boardOf, cellAt, placeNamed, pointersIn, type Pointer } from './positions';
import type { Rules } from './rules';

/** What a puzzle's inputs are, apart from their answers. */
export type Inputs = Omit<Puzzle, 'oracle' | 'agreement'>;

const EDGE_DRAWS = 12;
/** A board that is only two numbers is drawn up to this many cells. */
const LARGEST_BOARD = 10_000;

/** Takes row strings apart, and joins them again. */
export function codecOf(rules: Rules): Codec<Input> {
  const hasRowStrings = rules.arguments.map((rule) => rule.kind === 'grid' && rule.rowStrings);
  const split = (datum: Datum): Datum =>
    isAtom(datum) ? datum : datum.map((row) => (typeof row === 'string' ? lettersOf(row) : 0));
  return {
    read(input) {
      const open = input.map((datum, index) => (hasRowStrings[index] ? split(datum) : datum));
      const fits =
        input.length === hasRowStrings.length &&
        rules.arguments.every((rule, index) => isOfKind(rule, open[index]));
      return fits ? open : undefined;
    },
    write: (input) =>
      input.map((datum, index) =>
        hasRowStrings[index] ? (datum as AtomRows).map((row) => row.join('')) : datum,
      ),
  };
}

function spaceOf(rules: Rules): Space {
  const open: Space = {
    generate: (random, scale) => generate(rules, random, scale),
    allows: (input) => allows(rules, input),
    smaller: (input) => smaller(rules, input),
    plainer: (input) => plainerWithin(rules, input),
  };
  return encoded(open, codecOf(rules));
}

function doubtOf({ id, what, rules, tried }: Loosening, strict: Space): Doubt {
  const loose = spaceOf(tried ?? rules);
  return {
    id,
    note: t('The two differ only on input that no example has: {0}.', what),
    question: t('Does the problem allow {0}?', what),
    space: { ...loose, allows: (input) => loose.allows(input) && !strict.allows(input) },
  };
}

function labelOf({ rule, row = [] }: Pointer): string {
  const names = new Set(
    [rule.row, rule.column].flatMap((place) => (place === undefined ? [] : placeNamed(place).name)),
  );
  // A pointer in a tuple has the tuple's index in its path.
  return [...names].join(', ') + (row.length === 3 ? `[${row[1]}]` : '');
}

function partsOf(rules: Rules, input: Input): ShownArgument[] {
  const open = codecOf(rules).read(input);
  const pointers = open ? pointersIn(rules, open).filter(({ row, column }) => row && column) : [];
  const marksOn = (board: string): NonNullable<ShownArgument['marks']> =>
    pointers
      .filter(({ rule }) => String(rule.in) === board)
      .map((pointer) => ({ ...cellAt(input, pointer), label: labelOf(pointer), rule: pointer.rule }))
      .filter(({ rule, row, column }) => open && holds(boardOf(rules, open, rule), row, column))
      .map(({ row, column, label }) => ({ row, column, label }));
  const parts = rules.arguments.map(({ name, kind }, index): ShownArgument => {
    const isDrawn = kind === 'grid' && cellCount(input[index]) > 0;
    return { name, value: input[index], ...(isDrawn && { marks: marksOn(name) }) };
  });
  const onBoard = pointers.find(({ rule }) => typeof rule.in !== 'string')?.rule;
  const size = onBoard && boardOf(rules, input, onBoard);
  if (!size || size.rows * size.columns > LARGEST_BOARD) return parts;
  return [...parts, { name: t('Board'), value: toRows(size, () => '.'), marks: marksOn(String(onBoard.in)) }];
}

/** The inputs that some rules allow, and as doubts those that a loosening would. */
export function inputsOf(rules: Rules, examples: readonly Input[], loosenings: readonly Loosening[]): Inputs {
  const space = spaceOf(rules);
  return {
    ...space,
    examples,
    edges: (random) => [
      {
        name: t('the least sizes'),
        inputs: Array.from({ length: EDGE_DRAWS }, () => space.generate(random, 0)).filter((input) =>
          space.allows(input),
        ),
      },
    ],
    doubts: loosenings.map((loosening) => doubtOf(loosening, space)),
    partsOf: (input) => partsOf(rules, input),
  };
}
