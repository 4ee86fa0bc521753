import type { Span } from '../failure';
import { definitionsIn, loneString } from './functions';
import { fieldOf, is, nodesIn, valueIn, type SyntaxNode, type SyntaxTree } from './tree';

/** Statements that have no code of their own: TypeScript's types, and C++'s names for them. */
const DECLARES_ONLY =
  /^(?:(?:interface|type_alias|ambient|using|alias)_declaration|function_signature|type_definition|preproc_\w+)$/;
/** A declaration of variables in Java, C++ or JavaScript. */
const DECLARATION = /declaration$/;

function hasCode(node: SyntaxNode): boolean {
  if (is(node, 'import', 'function', 'class', 'outer') || loneString(node)) return false;
  if (DECLARES_ONLY.test(node.type)) return false;
  // `export function f() {…}` and `@cache def f(): …`.
  const wrapped = is(node, 'statement') ? fieldOf(node, 'declaration', 'definition') : undefined;
  if (wrapped) return hasCode(wrapped);
  return !DECLARATION.test(node.type) || nodesIn(node).some((part) => valueIn(part));
}

function firstIn(node: SyntaxNode): SyntaxNode | undefined {
  const inner = node.type === 'try_statement' ? fieldOf(node, 'body') : undefined;
  if (inner) return firstIn(inner);
  if (!is(node, 'block')) return hasCode(node) ? node : undefined;
  for (const child of node.children) {
    const first = firstIn(child);
    if (first) return first;
  }
  return undefined;
}

/**
 * The offset at which a debugger can first stop in a function: not at a docstring, `global x`, `int n;` or `try {`.
 * With no function it is that of a program: in its `main`, or else at its top level.
 */
export function firstStatementOf({ root }: SyntaxTree, signature?: Span): number | undefined {
  const definition = definitionsIn(root).find(({ name, start }) =>
    signature ? start === signature.start : name === 'main',
  );
  if (!definition) return firstIn(root)?.start;
  const body = fieldOf(definition.node, 'body');
  return (body && firstIn(body)?.start) ?? definition.end - 1;
}
