import {
  expressionsOf,
  indexesIn,
  nodesOf,
  type Constraint,
  type Expression,
  type Operator,
} from '../constraint';
import { lettersOf, type Datum } from '../datum';
import type { Quantities, Quantity } from './quantities';

// Interval propagation. From `m * n <= 100`, `2 <= n` and `k <= m` it follows that `m` and `k` are at most 50.

export type Bounds = readonly [least: number, most: number];
type Relation = Constraint & { kind: 'compare' | 'among' };

const ANY: Bounds = [-Infinity, Infinity];
/** `a < b` and `b < a` would otherwise narrow each other one step at a time. */
const MOST_ROUNDS = 12;
/** A step here takes about as long as looking at so many cells. */
const STEP_EFFORT = 10;
/** More than the error of a division or a root. */
const ROUNDING = 1e-9;

/** A character is its code point, and a boolean 0 or 1. A longer string or a list is NaN. */
export function codeOf(datum: Datum): number {
  if (typeof datum !== 'string') return typeof datum === 'object' ? NaN : Number(datum);
  return lettersOf(datum).length === 1 ? Number(datum.codePointAt(0)) : NaN;
}

export const overlap = (a: Bounds, b: Bounds): Bounds => [Math.max(a[0], b[0]), Math.min(a[1], b[1])];
const isPoint = ([least, most]: Bounds): boolean => least === most;
const modulo = (a: number, b: number): number => (Number.isFinite(a) ? ((a % b) + b) % b : 0);

function corners(a: Bounds, b: Bounds, apply: (a: number, b: number) => number): Bounds {
  const all = [
    apply(a[0], b[0]) || 0,
    apply(a[0], b[1]) || 0,
    apply(a[1], b[0]) || 0,
    apply(a[1], b[1]) || 0,
  ];
  return [Math.min(...all), Math.max(...all)];
}

/** The bounds of a result, from those of its operands. */
const FORWARD: Record<Operator, (...operands: Bounds[]) => Bounds> = {
  '+': (a, b) => [a[0] + b[0], a[1] + b[1]],
  '-': (a, b) => [a[0] - b[1], a[1] - b[0]],
  '*': (a, b) => corners(a, b, (x, y) => x * y),
  '/': (a, b) => (b[0] > 0 || b[1] < 0 ? corners(a, b, (x, y) => x / y) : ANY),
  '%': (a, b) => (isPoint(a) && isPoint(b) ? corners(a, b, modulo) : ANY),
  '^': (a, b) => (a[0] >= 0 || (isPoint(a) && isPoint(b)) ? corners(a, b, Math.pow) : ANY),
  min: (...all) => all.reduce((a, b) => corners(a, b, Math.min)),
  max: (...all) => all.reduce((a, b) => corners(a, b, Math.max)),
  abs: ([least, most]) => [Math.max(0, least, -most), Math.max(-least, most)],
};

/** The bounds of the first operand or of a later one, from those of the result and of the first two operands. */
const BACKWARD: Record<Operator, (isFirst: boolean, result: Bounds, a: Bounds, b: Bounds) => Bounds> = {
  '+': (isFirst, result, a, b) => FORWARD['-'](result, isFirst ? b : a),
  '-': (isFirst, result, a, b) => (isFirst ? FORWARD['+'](result, b) : FORWARD['-'](a, result)),
  '*': (isFirst, result, a, b) => FORWARD['/'](result, isFirst ? b : a),
  '/': (isFirst, result, a, b) => (isFirst ? FORWARD['*'](result, b) : FORWARD['/'](a, result)),
  '%'(isFirst, result, a, b) {
    if (!isPoint(result) || !isPoint(isFirst ? b : a)) return ANY;
    if (isFirst) return [a[0] + modulo(result[0] - a[0], b[0]), a[1] - modulo(a[1] - result[0], b[0])];
    // Only powers of 2 divide a power of 2.
    if (result[0] !== 0 || !Number.isInteger(Math.log2(a[0])) || b[0] < 1) return ANY;
    return [2 ** Math.ceil(Math.log2(b[0])), 2 ** Math.floor(Math.log2(b[1]))];
  },
  '^'(isFirst, result, a, b) {
    const positive = overlap(result, [0, Infinity]);
    if (isFirst) return a[0] >= 0 && b[0] > 0 ? corners(positive, b, (x, y) => x ** (1 / y)) : ANY;
    return a[0] > 1 ? corners(positive, a, (x, y) => Math.log(x) / Math.log(y)) : ANY;
  },
  min: (_, result) => [result[0], Infinity],
  max: (_, result) => [-Infinity, result[1]],
  abs: (_, result) => [-result[1], result[1]],
};

/** Not one such as `a[i] < a[i + 1]`, which says nothing of the last item. */
export function isBounding(constraint: Constraint): constraint is Relation {
  const isOffset = (subscript: Expression): boolean =>
    subscript.kind === 'operation' && indexesIn([subscript]).length > 0;
  const nodes = expressionsOf(constraint).flatMap(nodesOf);
  return (
    (constraint.kind === 'compare' || constraint.kind === 'among') &&
    !nodes.some((node) => node.kind === 'path' && node.subscripts.some(isOffset))
  );
}

/** The bounds of each quantity. They hold every allowed value, and may hold others. */
export class Ranges {
  private hasChanged = false;

  constructor(
    readonly quantities: Quantities,
    private readonly relations: readonly Relation[],
    private readonly known = new Map<Quantity, Bounds>(),
  ) {}

  get(quantity: Quantity): Bounds {
    const own = this.known.get(quantity) ?? ANY;
    return quantity.wider ? overlap(own, this.get(quantity.wider)) : own;
  }

  /** `index` is the bounds of any index in it. */
  boundsOf(expression: Expression, index: Bounds = [0, Infinity]): Bounds {
    this.quantities.effort += STEP_EFFORT;
    if (expression.kind === 'index') return index;
    if (expression.kind === 'operation')
      return FORWARD[expression.operator](...expression.operands.map((each) => this.boundsOf(each, index)));
    if (expression.kind !== 'value') return this.get(this.quantities.of(expression));
    const code = codeOf(expression.value);
    return Number.isNaN(code) ? ANY : [code, code];
  }

  /** The ranges with these bounds too, and all that follows from them. Undefined where they contradict each other. */
  within(...limits: (readonly [Quantity, Bounds])[]): Ranges | undefined {
    const next = new Ranges(this.quantities, this.relations, new Map(this.known));
    if (!limits.every(([quantity, bounds]) => next.narrow(quantity.expression, bounds))) return undefined;
    for (let round = 0; round === 0 || (next.hasChanged && round < MOST_ROUNDS); round++) {
      next.hasChanged = false;
      if (!this.relations.every((relation) => !this.quantities.isSpent && next.apply(relation)))
        return undefined;
    }
    return next;
  }

  /** The ranges with a quantity fixed at its greatest value up to `most`: 7 for an odd one and 8. */
  fixedUpTo(quantity: Quantity, most: number): Ranges | undefined {
    const [least, current] = this.get(quantity);
    if (least === current) return least <= most ? this : undefined;
    const capped = this.within([quantity, [-Infinity, most]]);
    return capped?.within([quantity, [capped.get(quantity)[1], Infinity]]);
  }

  private apply(relation: Relation): boolean {
    if (relation.kind === 'among') {
      const own = this.boundsOf(relation.subject);
      const open = relation.choices
        .map(({ least, most }) => overlap(own, [this.boundsOf(least)[0], this.boundsOf(most)[1]]))
        .filter(([least, most]) => least <= most);
      return (
        open.length > 0 && this.narrow(relation.subject, [FORWARD.min(...open)[0], FORWARD.max(...open)[1]])
      );
    }
    const { left, comparator, right } = relation;
    const a = this.boundsOf(left);
    const b = this.boundsOf(right);
    if (comparator === '==') return this.narrow(left, b) && this.narrow(right, a);
    const step = comparator !== '<=' && this.isWhole(left) && this.isWhole(right) ? 1 : 0;
    if (comparator !== '!=')
      return this.narrow(left, [-Infinity, b[1] - step]) && this.narrow(right, [a[0] + step, Infinity]);
    const without = ([least, most]: Bounds, other: Bounds): Bounds =>
      isPoint(other) ? [least + (least === other[0] ? step : 0), most - (most === other[0] ? step : 0)] : ANY;
    return this.narrow(left, without(a, b)) && this.narrow(right, without(b, a));
  }

  private isWhole(expression: Expression): boolean {
    if (expression.kind === 'value') return Number.isInteger(codeOf(expression.value));
    if (expression.kind !== 'operation') return this.quantities.of(expression).isWhole;
    return expression.operator !== '/' && expression.operands.every((each) => this.isWhole(each));
  }

  /** Whether the expression can lie within the bounds. Its quantities are narrowed to that. */
  private narrow(expression: Expression, bounds: Bounds): boolean {
    const own = this.boundsOf(expression);
    if (!(own[0] < bounds[0] || bounds[1] < own[1])) return true;
    const [least, most] = overlap(own, bounds);
    if (least > most + ROUNDING) return false;
    if (expression.kind === 'operation') {
      const [a, b] = expression.operands.map((each) => this.boundsOf(each));
      return expression.operands.every((each, at) =>
        this.narrow(each, BACKWARD[expression.operator](at === 0, [least, most], a, b)),
      );
    }
    if (expression.kind === 'value' || expression.kind === 'index') return true;
    const quantity = this.quantities.of(expression);
    const next: Bounds = quantity.isWhole
      ? [Math.ceil(least - ROUNDING) + 0, Math.floor(most + ROUNDING)]
      : [least, most];
    this.known.set(quantity, next);
    this.hasChanged ||= next[0] > own[0] || next[1] < own[1];
    return next[0] <= next[1];
  }
}

/** What the constraints allow. A length is at least 1 unless a line about it alone lets it be 0. */
export function rangesOf(quantities: Quantities, constraints = quantities.constraints): Ranges | undefined {
  quantities.effort = 0;
  const relations = constraints.filter(isBounding);
  const isDirect = (relation: Relation): boolean =>
    (relation.kind === 'compare' && relation.comparator === '==') ||
    expressionsOf(relation)
      .flatMap(nodesOf)
      .filter(({ kind }) => kind !== 'value' && kind !== 'operation' && kind !== 'index').length === 1;
  const direct = new Ranges(quantities, relations.filter(isDirect)).within();
  const floors = quantities.lengths
    .flat()
    .map((length) => [length, [direct?.get(length)[0] === 0 ? 0 : 1, Infinity]] as const);
  const free = new Ranges(quantities, relations);
  return free.within(...floors) ?? free.within(...floors.map(([length]) => [length, [0, Infinity]] as const));
}
