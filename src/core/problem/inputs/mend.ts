import { expressionsOf, isTotal, nodesOf, type Constraint, type Expression } from '../constraint';
import { cellCount, type Atom, type Datum, type Input } from '../datum';
import { brokenBy, Evaluator, keyOf, type Indexes } from '../evaluate';
import { isOfType } from '../types';
import { pathsIn, valueIn, type Draft, type Slot } from './draft';
import type { Ranges } from './ranges';
import { digWay, drawBorder, mendTotal } from './shapes';

// Changes as few cells as it can to make a broken line hold. That may break another, so it goes round a few times.

const MOST_PASSES = 6;
const RANDOM_TRIES = 8;
/** Mending a line takes about as long as looking at each cell so many times. */
const MEND_EFFORT = 30;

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
    draft.ranges.quantities.effort += RANDOM_TRIES * paths.length;
    const slots = paths.flatMap((path) => draft.slotsAt(path, evaluator, indexes));
    const changed = slots
      .sort((a, b) => Number(draft.isPinned(a)) - Number(draft.isPinned(b)))
      .find((slot) => change(slot, indexes));
    if (changed) draft.pin(changed);
    return changed !== undefined && !draft.ranges.quantities.isSpent;
  });
}

/** Gives new values to each group of cells that repeats another: a cell, a tuple or a word. Returns those that still do. */
function makeDistinct(draft: Draft, groups: readonly (readonly Slot[])[]): (readonly Slot[])[] {
  const keyIn = (group: readonly Slot[]): Atom =>
    keyOf(group.length === 1 ? valueIn(group[0]) : group.map(valueIn));
  const taken = new Set<Atom>();
  const isNew = (group: readonly Slot[]): boolean => taken.size < taken.add(keyIn(group)).size;
  // After two draws it counts through every value, so that the last free ones are found too. Each length has a count.
  const counted = new Map<number, number>();
  const renew = (group: readonly Slot[]): boolean => {
    const choices = group.reduce((all, { domain }) => all * domain.size, 1);
    for (let tries = 0; ; tries++) {
      let rest = counted.get(group.length) ?? 0;
      if (rest >= Math.min(choices, groups.length * 4)) return false;
      if (tries >= 2) counted.set(group.length, rest + 1);
      for (const { list, at, domain } of group) {
        list[at] =
          tries < 2
            ? domain.draw(draft.random, groups.length * 2)
            : domain.at((domain.plainest + rest) % domain.size);
        rest = Math.floor(rest / domain.size);
      }
      if (isNew(group)) return true;
    }
  };
  return draft.random
    .shuffled(groups)
    .filter((group) => !isNew(group))
    .filter((group) => !renew(group));
}

function mendDistinct(draft: Draft, { subjects }: Constraint & { kind: 'distinct' }): void {
  const groups = subjects.flatMap((subject) => draft.groupsOf(subject));
  const repeats = new Set(makeDistinct(draft, groups).map((group) => group.at(0)?.list as Datum));
  // Where there are more words or points than can differ, the rest are dropped.
  for (const { variable } of pathsIn(subjects).filter(({ subscripts }) => subscripts.length === 1))
    draft.values[variable] = (draft.values[variable] as Datum[]).filter((row) => !repeats.has(row));
}

function mendConstraint(draft: Draft, constraint: Constraint, isFresh: boolean): void {
  if (constraint.kind === 'compare' && totalsIn(constraint).length > 0) mendTotal(draft, constraint, isFresh);
  else if (constraint.kind === 'compare' || constraint.kind === 'among')
    mendRelation(draft, constraint, isFresh);
  else if (constraint.kind === 'distinct') mendDistinct(draft, constraint);
  else if (constraint.kind === 'sorted') sort(draft, constraint);
  else if (constraint.kind === 'border') drawBorder(draft, constraint);
  else if (constraint.kind === 'way') digWay(draft, constraint);
}

function sort(
  draft: Draft,
  { variable, along, isDescending, isStrict }: Constraint & { kind: 'sorted' },
): void {
  const rows = draft.slotsOf(variable);
  const columns = (): Slot[][] =>
    (rows.at(0) ?? []).map((_, column) => rows.flatMap((row) => row.slice(column, column + 1)));
  for (const line of along === 'columns' ? columns() : { rows, all: [rows.flat()] }[along]) {
    if (isStrict)
      makeDistinct(
        draft,
        line.map((slot) => [slot]),
      );
    const atoms = line.map(valueIn).sort((a, b) => Number(a > b) - Number(a < b));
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
  for (let pass = 0; ; pass++) {
    const values = draft.finished();
    const cells = cellCount(values);
    if (cells > 2 * quantities.mostCells) return undefined;
    quantities.effort += (cells + 200) * quantities.effortPerCell;
    if (!brokenBy(problem, values))
      return values.every((value, at) => isOfType(value, problem.variables[at])) ? values : undefined;
    if (pass === MOST_PASSES) return undefined;
    const turns = quantities.constraints.map((constraint) => ({ constraint, turn: turnOf(constraint) }));
    for (const { constraint } of turns.sort((a, b) => a.turn - b.turn)) {
      // A border is drawn even where it is already there, to pin it.
      if (constraint.kind !== 'border' && new Evaluator(draft.values).holds(constraint)) continue;
      quantities.effort += MEND_EFFORT * cells;
      if (quantities.isSpent) return undefined;
      mendConstraint(draft, constraint, isFresh && pass === 0);
    }
  }
}
