import { isAtom, rowsOf, type Atom, type Datum, type Input, type AtomRows } from '../../problem/datum';
import { allowsGrid, greatestAllowed } from './grids';
import { allowsItem, areDistinct, isSorted } from './items';
import { allowsPositions } from './positions';
import { firstGrid, indexOf, type ArgumentRule, type Rules, type ValueRule } from './rules';
import { dimensionsOf, isWithin, measured, measureNamed, sizeOfGrid } from './sizes';

const isFlat = (datum: Datum): datum is readonly Atom[] => !isAtom(datum) && datum.every(isAtom);

/** Whether a value is of the rule's kind, whatever its size and its items. */
export function isOfKind(rule: ArgumentRule, datum: Datum): boolean {
  if (rule.kind === 'list') return isFlat(datum);
  if (rule.kind !== 'grid' && rule.kind !== 'tuples') return isAtom(datum);
  if (isAtom(datum) || !datum.every(isFlat)) return false;
  return rule.kind === 'grid'
    ? rowsOf(datum) !== undefined
    : datum.every(({ length }) => length === rule.items.length);
}

/** The most that the first grid lets a number be. */
export function limitOf(rules: Rules, input: Input, rule: Pick<ValueRule, 'atMost'>): number {
  const grid = firstGrid(rules);
  return rule.atMost && grid >= 0 ? greatestAllowed(rule, sizeOfGrid(input[grid])) : Infinity;
}

const isUpTo = (limit: number, atom: Datum): boolean => typeof atom !== 'number' || atom <= limit;

function allowsArgument(rules: Rules, input: Input, rule: ArgumentRule, datum: Datum): boolean {
  switch (rule.kind) {
    case 'size':
      return datum === measured(input, measureNamed(rules, rule.equals));
    case 'value':
      return allowsItem(rule, datum as Atom) && isUpTo(limitOf(rules, input, rule), datum);
    case 'list': {
      const items = datum as Atom[];
      const isInOrder = !rule.sorted || isSorted(items, rule.descending);
      return (
        items.every((item) => allowsItem(rule, item) && isUpTo(limitOf(rules, input, rule), item)) &&
        isInOrder &&
        (!rule.distinct || areDistinct(items))
      );
    }
    case 'tuples': {
      const tuples = datum as AtomRows;
      const fits = (tuple: readonly Atom[]): boolean =>
        rule.items.every((item, at) => allowsItem(item, tuple[at]));
      return tuples.every(fits) && (!rule.distinct || areDistinct(tuples));
    }
    case 'grid': {
      const own = sizeOfGrid(datum);
      const room =
        rule.noLargerThan === undefined ? own : sizeOfGrid(input[indexOf(rules, rule.noLargerThan)]);
      return own.rows <= room.rows && own.columns <= room.columns && allowsGrid(rule, datum as AtomRows);
    }
  }
}

export function allows(rules: Rules, input: Input): boolean {
  return (
    dimensionsOf(rules).every(({ bounds, measures }) => {
      const length = measured(input, measures[0]);
      return isWithin(length, bounds) && measures.every((measure) => measured(input, measure) === length);
    }) &&
    rules.arguments.every((rule, index) => allowsArgument(rules, input, rule, input[index])) &&
    allowsPositions(rules, input)
  );
}

/** Gives the numbers that depend on a grid's size the values that it calls for. */
export function resized(rules: Rules, input: Input): Input {
  return input.map((datum, index) => {
    const rule = rules.arguments[index];
    if (rule.kind === 'size') return measured(input, measureNamed(rules, rule.equals));
    if (rule.kind === 'grid' || !('atMost' in rule)) return datum;
    const limit = limitOf(rules, input, rule);
    const capped = (item: Datum): Datum => (isUpTo(limit, item) ? item : limit);
    return isAtom(datum) ? capped(datum) : datum.map(capped);
  });
}
