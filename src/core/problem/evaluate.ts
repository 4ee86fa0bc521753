import {
  expressionsOf,
  indexesIn,
  leadingPath,
  partsOf,
  type Comparator,
  type Constraint,
  type Expression,
  type Operator,
  type Path,
} from './constraint';
import { isAtom, lettersOf, type Atom, type AtomRows, type Datum, type Input } from './datum';
import type { Problem } from './problem';
import { regionsOf } from './regions';

// Whether values keep a Problem's constraints. The cost of each is linear in the input.

/** The value of each index, such as `i`. */
export type Indexes = Record<string, number>;

/** What `a[i + 1]` gives at the last `i`. A line says nothing there. */
const PAST_THE_END = Symbol('past the end');
/** Undefined for what does not exist, such as `grid[r]` where `r` is too large, which no line allows. */
type Outcome = Datum | undefined | typeof PAST_THE_END;

export const OPERATIONS: Record<Operator, (...operands: number[]) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => ((a % b) + b) % b,
  '^': (a, b) => a ** b,
  min: Math.min,
  max: Math.max,
  abs: Math.abs,
};

/** An index may be called `constructor`. An object with no prototype at all would be slower to look names up in. */
const NO_NAMES = Object.create(null) as object;

/** Two code units that are one character. */
const HAS_SURROGATES = /[\ud800-\udfff]/;

/** Equal only for equal values of one type. */
export const keyOf = (datum: Datum): Atom => (isAtom(datum) ? datum : JSON.stringify(datum));

function compare(left: Datum, comparator: Comparator, right: Datum): boolean {
  if (comparator === '<') return left < right;
  return comparator === '<=' ? left <= right : (keyOf(left) === keyOf(right)) === (comparator === '==');
}

function relates(one: Outcome, comparator: Comparator, other: Outcome): boolean {
  if (one === PAST_THE_END || other === PAST_THE_END) return true;
  return one !== undefined && other !== undefined && compare(one, comparator, other);
}

/** The cells of a grid, a list or a string, row by row. */
export function cellRows(datum: Datum): AtomRows {
  if (isAtom(datum)) return [lettersOf(String(datum))];
  if (datum.every((item) => isAtom(item) && typeof item !== 'string')) return [datum];
  return datum.map((row) => (isAtom(row) ? lettersOf(String(row)) : (row as Atom[])));
}

/** Works out expressions on the values of a Problem's variables. */
export class Evaluator {
  /** A count or a sum is the same at every index, so it is worked out once. */
  private readonly totals = new Map<Expression, number>();
  private readonly letters = new Map<string, string | string[]>();

  constructor(private readonly values: Input) {}

  /** Undefined for what does not exist. */
  valueOf(expression: Expression, indexes: Indexes = {}): Datum | undefined {
    const outcome = this.outcomeOf(expression, indexes);
    return outcome === PAST_THE_END ? undefined : outcome;
  }

  /** Calls `visit` with each setting of the expressions' indexes, until it returns false. The same object is passed each time. */
  everyIndex(expressions: readonly Expression[], visit: (indexes: Indexes) => boolean): boolean {
    const path = indexesIn(expressions).length > 0 ? leadingPath(expressions) : undefined;
    const indexes = Object.create(NO_NAMES) as Indexes;
    const names = path?.subscripts.map((each) => (each.kind === 'index' ? each.name : undefined)) ?? [];
    const from = (level: number): boolean => {
      if (!path || level === names.length) return visit(indexes);
      const name = names[level];
      if (name === undefined || names.indexOf(name) < level) return from(level + 1);
      const length = this.itemsOf(this.follow(path, level, indexes))?.length ?? 0;
      for (indexes[name] = 0; indexes[name] < length; indexes[name]++) if (!from(level + 1)) return false;
      return true;
    };
    return from(0);
  }

  /** For one setting of the indexes. */
  holdsAt(constraint: Constraint & { kind: 'compare' | 'among' }, indexes: Indexes): boolean {
    if (constraint.kind === 'compare') {
      const { left, comparator, right } = constraint;
      return relates(this.outcomeOf(left, indexes), comparator, this.outcomeOf(right, indexes));
    }
    const subject = this.outcomeOf(constraint.subject, indexes);
    for (const { least, most } of constraint.choices) {
      const first = this.outcomeOf(least, indexes);
      if (least === most && relates(first, '==', subject)) return true;
      if (
        least !== most &&
        relates(first, '<=', subject) &&
        relates(subject, '<=', this.outcomeOf(most, indexes))
      )
        return true;
    }
    return false;
  }

  holds(constraint: Constraint): boolean {
    switch (constraint.kind) {
      case 'compare':
      case 'among':
        return this.everyIndex(expressionsOf(constraint), (at) => this.holdsAt(constraint, at));
      case 'distinct': {
        const keys = constraint.subjects.flatMap((subject) => this.everyValue(subject)).map(keyOf);
        return new Set(keys).size === keys.length;
      }
      case 'decimals':
        return this.everyValue(constraint.subject).every(
          (value) => Number(Number(value).toFixed(constraint.digits)) === value,
        );
      default:
        return holdsOfCells(constraint, cellRows(this.values[constraint.variable]));
    }
  }

  /** Its value at each setting of its indexes. */
  everyValue(expression: Expression): Datum[] {
    const values: Datum[] = [];
    this.everyIndex([expression], (indexes) => {
      const value = this.valueOf(expression, indexes);
      if (value !== undefined) values.push(value);
      return true;
    });
    return values;
  }

  private outcomeOf(expression: Expression, indexes: Indexes): Outcome {
    switch (expression.kind) {
      case 'value':
        return expression.value;
      case 'index':
        return indexes[expression.name];
      case 'path': {
        const found = this.follow(expression, expression.subscripts.length, indexes);
        // A grid with no rows has no columns.
        return expression.isLength && found !== PAST_THE_END ? (this.itemsOf(found)?.length ?? 0) : found;
      }
      case 'list':
      case 'operation': {
        const parts = partsOf(expression).map((part) => this.outcomeOf(part, indexes));
        if (parts.includes(PAST_THE_END)) return PAST_THE_END;
        if (parts.includes(undefined)) return undefined;
        return expression.kind === 'list'
          ? (parts as Datum[])
          : OPERATIONS[expression.operator](...(parts as number[]));
      }
      default:
        if (!this.totals.has(expression)) this.totals.set(expression, this.totalOf(expression));
        return this.totals.get(expression);
    }
  }

  private totalOf(expression: Expression & { kind: 'sum' | 'count' | 'regions' }): number {
    if (expression.kind === 'sum')
      return this.everyValue(expression.of).reduce<number>((sum, value) => sum + Number(value), 0);
    const rows = cellRows(this.values[expression.variable]);
    const belongs = (cell: Atom): boolean => cell === expression.value;
    if (expression.kind === 'regions') return regionsOf(rows, belongs).count;
    return rows.reduce((count, row) => count + row.filter(belongs).length, 0);
  }

  /** What the first `count` subscripts of a path lead to. */
  private follow({ variable, subscripts }: Path, count: number, indexes: Indexes): Outcome {
    let found: Outcome = this.values[variable];
    for (let level = 0; level < count; level++) {
      const subscript = subscripts[level];
      const at = this.outcomeOf(subscript, indexes);
      if (typeof at !== 'number') return at === PAST_THE_END ? at : undefined;
      found = this.itemsOf(found)?.[at];
      if (found === undefined)
        return subscript.kind !== 'path' && indexesIn([subscript]).length > 0 ? PAST_THE_END : undefined;
    }
    return found;
  }

  private itemsOf(outcome: Outcome): ArrayLike<Datum | undefined> | undefined {
    if (typeof outcome !== 'string') return typeof outcome === 'object' ? outcome : undefined;
    const letters = this.letters.get(outcome);
    if (letters !== undefined) return letters;
    this.letters.set(outcome, HAS_SURROGATES.test(outcome) ? lettersOf(outcome) : outcome);
    return this.letters.get(outcome);
  }
}

function holdsOfCells(
  constraint: Constraint & { kind: 'sorted' | 'border' | 'way' },
  rows: AtomRows,
): boolean {
  if (constraint.kind === 'border') {
    const isInner = (row: number, column: number): boolean =>
      row > 0 && row < rows.length - 1 && column > 0 && column < rows[row].length - 1;
    return rows.every((cells, row) =>
      cells.every((cell, column) => isInner(row, column) || cell === constraint.value),
    );
  }
  const cells = rows.flat();
  if (constraint.kind === 'way') {
    const { labels } = regionsOf(rows, (cell) => cell !== constraint.wall);
    const ends =
      constraint.ends.length > 0 ? constraint.ends.map((end) => cells.indexOf(end)) : [0, cells.length - 1];
    return ends.every((end) => labels[end] > 0 && labels[end] === labels[ends[0]]);
  }
  const { along, isDescending, isStrict } = constraint;
  const inOrder = (first: Atom | undefined, next: Atom): boolean =>
    first === undefined ||
    (isDescending
      ? compare(next, isStrict ? '<' : '<=', first)
      : compare(first, isStrict ? '<' : '<=', next));
  if (along === 'columns')
    return rows
      .slice(1)
      .every((row, above) => row.every((cell, column) => inOrder(rows[above][column], cell)));
  return (along === 'rows' ? rows : [cells]).every((line) =>
    line.every((cell, at) => inOrder(line[at - 1], cell)),
  );
}

/** The first constraint that some values of a Problem's variables break. */
export function brokenBy(
  { constraints }: Pick<Problem, 'constraints'>,
  values: Input,
): Problem['constraints'][number] | undefined {
  const evaluator = new Evaluator(values);
  return constraints.find((constraint) => !evaluator.holds(constraint));
}
