import { expressionsOf, isTotal, nodesOf, type Constraint, type Expression, type Path } from '../constraint';
import { cellCount, type Atom, type Datum, type Input } from '../datum';
import { brokenBy, Evaluator, keyOf, type Indexes } from '../evaluate';
import { isOfType } from '../types';
import type { Draft, Slot } from './draft';
import type { Ranges } from './ranges';
import { mendShape, mendTotal } from './shapes';

// Changes as few cells as it can to make a broken line hold. That may break another, so it goes round a few times.

const MOST_PASSES = 6;
const RANDOM_TRIES = 8;

const pathsIn = (expressions: readonly Expression[]): Path[] =>
  expressions.flatMap(nodesOf).filter((node): node is Path => node.kind === 'path' && !node.isLength);

const totalsIn = (constraint: Constraint): Expression[] =>
  expressionsOf(constraint).flatMap(nodesOf).filter(isTotal);

/** The values that stand at most once in a variable, such as a start and a goal. */
export function rareValues(ranges: Ranges, variable: number): Atom[] {
  return ranges.quantities.constraints
    .flatMap(totalsIn)
    .flatMap((total) =>
      total.kind === 'count' && total.variable === variable && ranges.boundsOf(total)[1] <= 1
        ? total.value
        : [],
    );
}

/** Changes one cell wherever a comparison fails. `isFresh` prefers any value that fits to the nearest. */
function mendRelation(
  draft: Draft,
  relation: Constraint & { kind: 'compare' | 'among' },
  isFresh: boolean,
): void {
  const evaluator = new Evaluator(draft.values);
  const expressions = expressionsOf(relation);
  const inSubscripts = pathsIn(pathsIn(expressions).flatMap(({ subscripts }) => subscripts));
  const paths = [
    ...pathsIn(expressions)
      .filter((path) => !inSubscripts.includes(path))
      .reverse(),
    ...inSubscripts,
  ];
  const isEquation = relation.kind === 'compare' && relation.comparator === '==';
  const change = ({ list, at, domain }: Slot, indexes: Indexes): boolean => {
    const before = list[at];
    const [left, right] = expressions.map((each) => evaluator.valueOf(each, indexes));
    const gap = Number(left) - Number(right);
    const fits = (value: Datum | undefined): boolean => {
      if (value === undefined || typeof value !== typeof before || domain.rankOf(value as Atom) < 0)
        return false;
      list[at] = value;
      return evaluator.holdsAt(relation, indexes);
    };
    const anyFits = (): boolean =>
      Array.from({ length: RANDOM_TRIES }).some(() => fits(domain.draw(draft.random)));
    const nearFits = (): boolean =>
      [left, right, ...[gap, -gap, gap + 1, -gap - 1].map((step) => Number(before) + step)].some(fits);
    const endFits = (): boolean => [domain.plainest, 0, Infinity].some((rank) => fits(domain.at(rank)));
    if ((isFresh && !isEquation && anyFits()) || nearFits() || endFits() || anyFits()) return true;
    list[at] = before;
    return false;
  };
  evaluator.everyIndex(expressions, (indexes) => {
    if (evaluator.holdsAt(relation, indexes)) return true;
    draft.ranges.quantities.effort += RANDOM_TRIES;
    const slots = paths.flatMap((path) => draft.slotsAt(path, evaluator, indexes));
    const changed = slots
      .sort((a, b) => Number(draft.isPinned(a)) - Number(draft.isPinned(b)))
      .find((slot) => change(slot, indexes));
    if (changed) draft.pin(changed);
    return changed !== undefined;
  });
}

/** Gives new values to each group of cells that repeats an earlier one. A group is a cell, a tuple or a word. */
function makeDistinct(draft: Draft, groups: readonly (readonly Slot[])[]): void {
  const keyIn = (group: readonly Slot[]): Atom =>
    keyOf(group.length === 1 ? group[0].list[group[0].at] : group.map(({ list, at }) => list[at]));
  const taken = new Set<Atom>();
  const repeats = draft.random
    .shuffled(groups)
    .filter((group) => taken.size === taken.add(keyIn(group)).size);
  // Counts through every value, so that the last free ones are found too. It starts at small ones.
  let next = 0;
  for (const group of repeats) {
    const choices = group.reduce((all, { domain }) => all * domain.size, 1);
    for (let tries = 0; taken.has(keyIn(group)); tries++) {
      if (next >= Math.min(choices, groups.length * 4)) return;
      let rest = tries < 2 ? -1 : next++;
      for (const { list, at, domain } of group) {
        list[at] =
          rest < 0
            ? domain.draw(draft.random, groups.length * 2)
            : domain.at((domain.plainest + rest) % domain.size);
        rest = Math.floor(rest / domain.size);
      }
    }
    taken.add(keyIn(group));
  }
}

function mendConstraint(draft: Draft, constraint: Constraint, isFresh: boolean): void {
  if (constraint.kind === 'compare' && totalsIn(constraint).length > 0)
    return mendTotal(draft, constraint, isFresh);
  if (constraint.kind === 'compare' || constraint.kind === 'among')
    return mendRelation(draft, constraint, isFresh);
  if (constraint.kind === 'decimals') return;
  if (constraint.kind === 'sorted') return sort(draft, constraint);
  if (constraint.kind !== 'distinct') return mendShape(draft, constraint);
  const evaluator = new Evaluator(draft.values);
  const groups: Slot[][] = [];
  for (const subject of constraint.subjects) {
    const paths = pathsIn([subject]);
    evaluator.everyIndex(
      [subject],
      (indexes) => groups.push(paths.flatMap((path) => draft.slotsAt(path, evaluator, indexes))) > 0,
    );
  }
  makeDistinct(draft, groups);
}

function sort(
  draft: Draft,
  { variable, along, isDescending, isStrict }: Constraint & { kind: 'sorted' },
): void {
  const rows = draft.slotsOf(variable);
  const columns = (): Slot[][] =>
    rows[0].map((_, column) => rows.flatMap((row) => row.slice(column, column + 1)));
  for (const line of along === 'columns' ? columns() : { rows, all: [rows.flat()] }[along]) {
    if (isStrict)
      makeDistinct(
        draft,
        line.map((slot) => [slot]),
      );
    const atoms = line.map(({ list, at }) => list[at]).sort((a, b) => Number(a > b) - Number(a < b));
    if (isDescending) atoms.reverse();
    for (const [index, { list, at }] of line.entries()) list[at] = atoms[index];
  }
}

/** Lines that settle single cells come first, and those about the whole grid last. */
function turnOf(constraint: Constraint): number {
  if (totalsIn(constraint).length > 0) return 5;
  const turns: Partial<Record<Constraint['kind'], number>> = { border: 0, distinct: 3, sorted: 4, way: 6 };
  return turns[constraint.kind] ?? Math.min(2, pathsIn(expressionsOf(constraint)).length);
}

/** The draft's values once they keep every constraint. Undefined where they could not be made to. */
export function mended(draft: Draft, isFresh: boolean): Input | undefined {
  const { quantities } = draft.ranges;
  const { problem } = quantities;
  const turns = new Map(quantities.constraints.map((each) => [each, turnOf(each)]));
  const constraints = quantities.constraints.toSorted((a, b) => Number(turns.get(a)) - Number(turns.get(b)));
  const cells = cellCount(draft.values);
  for (let pass = 0; pass < MOST_PASSES && !quantities.isSpent; pass++) {
    for (const constraint of constraints) {
      if (quantities.isSpent) return undefined;
      if (turns.get(constraint) !== 0 || constraint.kind === 'border') quantities.effort += cells + 20;
      // A border is drawn even where it is already there, to pin it.
      if (constraint.kind === 'border' || !new Evaluator(draft.values).holds(constraint))
        mendConstraint(draft, constraint, isFresh && pass === 0);
    }
    const values = draft.finished();
    if (!brokenBy(problem, values))
      return values.every((value, at) => isOfType(value, problem.variables[at])) ? values : undefined;
  }
  return undefined;
}
