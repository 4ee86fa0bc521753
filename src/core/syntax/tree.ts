import type { Span } from '../failure';
import type { NodeKind } from './grammars';

/** A named node of a syntax tree, copied out of tree-sitter's memory. */
export interface SyntaxNode extends Span {
  /** The grammar's own name for it. */
  readonly type: string;
  readonly kinds: ReadonlySet<NodeKind>;
  /** Which of its parent's fields it is, or ''. */
  readonly field: string;
  /** Set where the code declares it or gives it a value. */
  readonly binding?: 'local' | 'hoisted' | 'assigned';
  readonly text: string;
  readonly parent?: SyntaxNode;
  readonly children: SyntaxNode[];
  operator?: string;
}

export interface SyntaxTree {
  readonly text: string;
  readonly languageId: string;
  readonly root: SyntaxNode;
  /** In the order of the text. Comments are not among them. */
  readonly nodes: readonly SyntaxNode[];
  readonly comments: readonly Span[];
  /** The start of the first statement that the grammar could not parse, if any. The code may be valid all the same. */
  readonly firstError?: number;
}

export const is = (node: SyntaxNode | undefined, ...kinds: NodeKind[]): boolean =>
  kinds.some((kind) => node?.kinds.has(kind));

export const contains = (outer: Span, inner: Span): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

export const fieldOf = (node: SyntaxNode | undefined, ...fields: string[]): SyntaxNode | undefined =>
  node?.children.find(({ field }) => fields.includes(field));

/** The right side of an assignment, or the default of a parameter. */
export const valueIn = (node: SyntaxNode): SyntaxNode | undefined =>
  fieldOf(node, 'right', 'value', 'default_value');

/** From its parent up to the root. */
export function ancestorsOf(node: SyntaxNode): SyntaxNode[] {
  const ancestors: SyntaxNode[] = [];
  for (let above = node.parent; above; above = above.parent) ancestors.push(above);
  return ancestors;
}

export function enclosing(node: SyntaxNode, ...kinds: NodeKind[]): SyntaxNode | undefined {
  let above = node.parent;
  while (above && !is(above, ...kinds)) above = above.parent;
  return above;
}

/** A node and all that it holds, in order, but for what is inside a node that `enters` refuses. */
export function nodesIn(node: SyntaxNode, enters?: (node: SyntaxNode) => boolean): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  const visit = (each: SyntaxNode): void => {
    found.push(each);
    if (enters?.(each) !== false) each.children.forEach(visit);
  };
  visit(node);
  return found;
}

/** `x` for `(x)`, and the braces of `new int[] {1}`. */
export function unwrapped(node: SyntaxNode): SyntaxNode {
  const inner = is(node, 'wrapper') && (valueIn(node) ?? node.children.at(0));
  return inner ? unwrapped(inner) : node;
}

/** `a.b.f(1, 2)` has the receiver `a.b`, the name `f`, and two arguments. */
export function partsOfCall(call: SyntaxNode): { receiver?: SyntaxNode; name: string; args: SyntaxNode[] } {
  const head = call.children.filter((child) => !is(child, 'arguments', 'loop')).map(unwrapped);
  // Java and Ruby have the receiver in the call itself.
  const path = head.length === 1 && is(head[0], 'member') ? head[0].children.map(unwrapped) : head;
  const args = call.children.find((child) => is(child, 'arguments'))?.children ?? [];
  return { receiver: path.at(-2), name: path.at(-1)?.text ?? '', args };
}
