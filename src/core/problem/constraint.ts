import type { Atom } from './datum';

// What a line of a Problem means. A name that stands for a size, as `m` does after `m == grid.length`, has been replaced by it.

export type Operator = '+' | '-' | '*' | '/' | '%' | '^' | 'min' | 'max' | 'abs';

/** `grid[i][j]` or `word.length`. `variable` is the index of one of the Problem's. A string's subscript picks a character. */
export interface Path {
  readonly kind: 'path';
  readonly variable: number;
  readonly subscripts: readonly Expression[];
  readonly isLength: boolean;
}

export type Expression =
  | Path
  | { readonly kind: 'value'; readonly value: Atom }
  /** A name such as `i`, which stands for every position of the list that it is a subscript of. */
  | { readonly kind: 'index'; readonly name: string }
  | { readonly kind: 'operation'; readonly operator: Operator; readonly operands: readonly Expression[] }
  | { readonly kind: 'list'; readonly items: readonly Expression[] }
  /** How many cells hold a value, or how many regions they form, joined side to side. */
  | { readonly kind: 'count' | 'regions'; readonly variable: number; readonly value: Atom }
  /** The total over every value of its indexes. */
  | { readonly kind: 'sum'; readonly of: Expression };

export type Comparator = '<' | '<=' | '==' | '!=';

/** Both ends are included. A single value is both of them. */
export interface Interval {
  readonly least: Expression;
  readonly most: Expression;
}

export type Constraint =
  | {
      readonly kind: 'compare';
      readonly left: Expression;
      readonly comparator: Comparator;
      readonly right: Expression;
    }
  | { readonly kind: 'among'; readonly subject: Expression; readonly choices: readonly Interval[] }
  /** No value stands twice among all those of the subjects. */
  | { readonly kind: 'distinct'; readonly subjects: readonly Expression[] }
  | { readonly kind: 'decimals'; readonly subject: Path; readonly digits: number }
  | {
      readonly kind: 'sorted';
      readonly variable: number;
      /** `all` is reading order. */
      readonly along: 'rows' | 'columns' | 'all';
      readonly isDescending: boolean;
      readonly isStrict: boolean;
    }
  | { readonly kind: 'border'; readonly variable: number; readonly value: Atom }
  /** A way around the walls joins the first cell of each of `ends`. With none, it joins the first cell and the last. */
  | { readonly kind: 'way'; readonly variable: number; readonly wall: Atom; readonly ends: readonly Atom[] };

/** The expressions directly inside one. A sum keeps its indexes to itself, so it gives none. */
export function partsOf(expression: Expression): readonly Expression[] {
  if (expression.kind === 'path') return expression.subscripts;
  if (expression.kind === 'operation') return expression.operands;
  return expression.kind === 'list' ? expression.items : [];
}

const NODES = new WeakMap<Expression, readonly Expression[]>();

/** The expression and all that it is made of. */
export function nodesOf(expression: Expression): readonly Expression[] {
  const known = NODES.get(expression);
  if (known) return known;
  const nodes: Expression[] = [];
  const visit = (node: Expression): void => {
    nodes.push(node);
    partsOf(node).forEach(visit);
  };
  visit(expression);
  NODES.set(expression, nodes);
  return nodes;
}

export function indexesIn(expressions: readonly Expression[]): string[] {
  const names = expressions.flatMap(nodesOf).flatMap((node) => (node.kind === 'index' ? node.name : []));
  return [...new Set(names)];
}

/**
 * The path whose subscripts say what the indexes run over: `grid[i][j]` in `grid[i][j] <= i + j`.
 * One path must hold them all, which keeps the cost of a line linear in the input.
 */
export function leadingPath(expressions: readonly Expression[]): Path | undefined {
  const names = indexesIn(expressions);
  const holds = ({ subscripts }: Path, name: string): boolean =>
    subscripts.some((each) => each.kind === 'index' && each.name === name);
  return expressions
    .flatMap(nodesOf)
    .find((node): node is Path => node.kind === 'path' && names.every((name) => holds(node, name)));
}

/** `grid[i][j]` for 2 levels, and `grid[i].length` for the length at 1. */
export function pathTo(variable: number, levels: number, isLength = false): Path {
  const subscripts = ['i', 'j', 'k'].slice(0, levels).map((name): Expression => ({ kind: 'index', name }));
  return { kind: 'path', variable, subscripts, isLength };
}

export function expressionsOf(constraint: Constraint): readonly Expression[] {
  if (constraint.kind === 'compare') return [constraint.left, constraint.right];
  if (constraint.kind === 'among')
    return [constraint.subject, ...constraint.choices.flatMap(({ least, most }) => [least, most])];
  if (constraint.kind === 'distinct') return constraint.subjects;
  return constraint.kind === 'decimals' ? [constraint.subject] : [];
}

export const isTotal = (
  expression: Expression,
): expression is Extract<Expression, { kind: 'count' | 'regions' | 'sum' }> =>
  ['count', 'regions', 'sum'].includes(expression.kind);
