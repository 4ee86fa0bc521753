import {
  ancestorsOf,
  contains,
  fieldOf,
  is,
  nodesIn,
  valueIn,
  type SyntaxNode,
  type SyntaxTree,
} from '../syntax/tree';

// Arrays of C and C++ whose length is known only when they are made, such as `int dp[n][m]`.

/** The `3` and the `n` of `a[3][n]`, from its `a`. */
const sizesOf = (name: SyntaxNode): SyntaxNode[] =>
  ancestorsOf(name)
    .filter(({ type, start }) => type === 'array_declarator' && start === name.start)
    .flatMap((declarator) => fieldOf(declarator, 'size') ?? []);

/** The last declaration of a name before an offset, in a block or a function that is still open there. */
function declarationOf(tree: SyntaxTree, name: string, offset: number): SyntaxNode | undefined {
  const here = { start: offset, end: offset };
  return tree.nodes.findLast((node) => {
    if (node.binding !== 'local' || node.text !== name || node.start >= offset) return false;
    const scope = ancestorsOf(node).find((above) => is(above, 'block', 'function', 'loop'));
    return scope !== undefined && contains(scope, here);
  });
}

/** A name that the file does not declare is taken for a macro. */
function varies(tree: SyntaxTree, expression: SyntaxNode): boolean {
  return nodesIn(expression, ({ type }) => type !== 'sizeof_expression').some((node) => {
    if (is(node, 'call')) return true;
    const name = is(node, 'name') ? declarationOf(tree, node.text, expression.start) : undefined;
    if (!name?.parent || name.parent.end > expression.start) return false;
    const declaration = ancestorsOf(name).find((above) => fieldOf(above, 'type'));
    const qualifiers = declaration?.children.map(({ text }) => text) ?? [];
    if (qualifiers.includes('constexpr')) return false;
    const value = qualifiers.includes('const') ? valueIn(name.parent) : undefined;
    return !value || varies(tree, value);
  });
}

/** Whether what a name means at an offset is such an array. */
export function hasVariableLength(tree: SyntaxTree, name: string, offset: number): boolean {
  const declared = declarationOf(tree, name, offset);
  return declared !== undefined && sizesOf(declared).some((size) => varies(tree, size));
}
