import { is, unwrapped, type SyntaxNode } from './tree';

/** The subscripts that follow a node, and the whole expression: `i` and `j` of `dp[i][j]` or `dp[i, j]`, for `dp`. */
export function subscriptsOf(node: SyntaxNode): { whole: SyntaxNode; indexes: SyntaxNode[] } {
  const { parent } = node;
  // After a macro, as in `rep(i, n) dp[i][0] = 1`, the parser skips the name and subscripts the macro.
  const isSkipped =
    parent?.type === 'ERROR' && parent.children.at(-1) === node && is(parent.parent, 'subscript');
  if (parent && (isSkipped || (is(parent, 'wrapper') && unwrapped(parent) === unwrapped(node))))
    return subscriptsOf(parent);
  const isObject = parent?.children[0] === node || node.type === 'ERROR';
  if (!parent || !is(parent, 'subscript') || !isObject) return { whole: node, indexes: [] };
  const own = parent.children
    .filter(({ start }) => start >= node.end)
    .flatMap((child) => (is(child, 'indexes') ? child.children : child));
  const { whole, indexes } = subscriptsOf(parent);
  // In brackets that hold a mistake, what stands beside it may be only part of an index.
  const mistake = own.find(({ type }) => type === 'ERROR');
  return { whole, indexes: [...(mistake ? [mistake] : own), ...indexes] };
}
