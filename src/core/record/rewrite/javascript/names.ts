import {
  ancestorsOf,
  contains,
  enclosing,
  fieldOf,
  is,
  nodesIn,
  unwrapped,
  type SyntaxNode,
} from '../../../syntax/tree';
import type { CodeVariable } from '../../../syntax/variables';

// What the names and expressions of JavaScript may stand for, as far as the text tells.

const SHORT_CIRCUITS = new Set(['&&', '||', '??', '&&=', '||=', '??=']);
const NEVER_CONTAINERS = new Set([
  ...['number', 'true', 'false', 'null', 'undefined', 'regex'],
  ...['unary_expression', 'update_expression'],
]);
const MEMBER_PATH = /^[\p{ID_Continue}$#.]+$/u;
const OPTIONAL_LINK = /^\s*\?\./;

export const isShortCircuit = ({ operator = '' }: SyntaxNode): boolean => SHORT_CIRCUITS.has(operator);

/** Whether an expression may give a container, or a string of several lines. */
export function mayBeHeld(expression: SyntaxNode): boolean {
  const node = unwrapped(expression);
  if (NEVER_CONTAINERS.has(node.type) || is(node, 'function', 'class')) return false;
  return node.type !== 'binary_expression' || node.operator === '+' || isShortCircuit(node);
}

/** `dp` or `this.dp`. */
export const isNamed = (node: SyntaxNode): boolean =>
  node.type === 'identifier' || (is(node, 'member') && MEMBER_PATH.test(node.text));

/** `this.dp` for `this.dp[i][j]`. */
export function baseOf(path: SyntaxNode): SyntaxNode {
  const node = unwrapped(path);
  return is(node, 'subscript') ? baseOf(node.children[0]) : node;
}

export const isLink = (node: SyntaxNode | undefined): node is SyntaxNode =>
  is(node, 'member', 'subscript') || node?.type === 'call_expression';

/** The links of `a.b[c]()`, from the last to the first. */
export const linksOf = (node: SyntaxNode): SyntaxNode[] =>
  isLink(node) ? [node, ...linksOf(node.children[0])] : [];

export const isOptional = (link: SyntaxNode): boolean =>
  OPTIONAL_LINK.test(link.text.slice(link.children[0].end - link.start));

/** Whether a call may take an expression's place. In `a?.b.c` one around `a?.b` would keep `.c` from being skipped. */
export function canWrap(node: SyntaxNode): boolean {
  const { parent } = node;
  const goesOn = isLink(parent) && parent.children[0] === node;
  return !goesOn || isOptional(parent) || !linksOf(node).some(isOptional);
}

/** Whether evaluating `whole` always reads this name. */
export function isAlwaysRead(name: string, whole: SyntaxNode): boolean {
  const isCertain = (node: SyntaxNode): boolean =>
    is(node, 'subscript', 'wrapper', 'list', 'member') ||
    (['binary_expression', 'update_expression'].includes(node.type) && !isShortCircuit(node));
  return (
    !whole.text.includes('?.') &&
    nodesIn(whole, isCertain).some(({ type, text }) => type === 'identifier' && text === name)
  );
}

/** Whether reading a variable just before `place` cannot throw, as it would before its declaration has run. */
export function isReadable({ mentions }: CodeVariable, place: SyntaxNode): boolean {
  return mentions.some((name) => {
    if (name.binding === 'hoisted') return true;
    if (name.binding !== 'local' || name.end > place.start) return false;
    const holder = ancestorsOf(name).find(({ binding }) => !binding);
    const body = fieldOf(is(holder, 'parameters') ? holder?.parent : holder, 'body');
    if (holder?.type !== 'lexical_declaration') return body !== undefined && contains(body, place);
    // A function that is declared, unlike one that is given, may be called before the statements above it have run.
    const isHoisted = (node: SyntaxNode): boolean =>
      node.type.endsWith('function_declaration') && !contains(node, holder);
    const declarator = enclosing(name, 'assignment') ?? holder;
    return (
      declarator.end <= place.start &&
      contains(holder.parent ?? holder, place) &&
      !ancestorsOf(place).some(isHoisted)
    );
  });
}

/** The variables and the places that a pattern such as `[a, grid[i][j] = 0]` assigns to. */
export function targetsIn(pattern: SyntaxNode): SyntaxNode[] {
  const node = unwrapped(pattern);
  if (is(node, 'name', 'member', 'subscript')) return [node];
  const only = fieldOf(node, 'left', 'value');
  return (only ? [only] : node.children).flatMap(targetsIn);
}
