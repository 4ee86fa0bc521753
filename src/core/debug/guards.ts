import { ancestorsOf, contains, fieldOf, is, nodesIn, unwrapped, type SyntaxNode } from '../syntax/tree';
import { indexOf, variablesOf } from './arithmetic';
import type { Dialect } from './dialects';
import type { Integers } from './fetcher';

// What may keep a part of the paused line from running, such as the `c >= 0` of `c >= 0 && grid[r][c]`.

/** The part runs only if `condition` comes out as `wanted`. Without a condition, only running the line would tell. */
export interface AccessGuard {
  readonly condition?: SyntaxNode;
  readonly wanted?: boolean;
}

const UNKNOWN: AccessGuard = {};
/** The value of the left side with which the right side runs. */
const GOES_ON: Partial<Record<string, boolean>> = { '&&': true, and: true, '||': false, or: false };
const OTHER_SHORT_CIRCUITS = ['??', '??=', '&&=', '||='];
const CHOICE = /^(?:if|elif|elsif|ternary|conditional)(?:_statement|_clause|_expression|_modifier)?$/;
const LOOP_OR_CASES = /^(?:while|until|unless|for|enhanced_for|switch|case|match)(?:_|$)/;
/** The fields of those that surely run. */
const HEADER = ['condition', 'initializer', 'init', 'left', 'right', 'value', 'subject'];
const JUMP = /^(?:return|break|continue|next|throw|raise|goto)(?:_statement)?$/;
/** In code that the grammar cannot parse, a sign that what follows may not run. */
const MAY_BRANCH = /\b(?:if|else|for|while|and|or|rep)\b|&&|\|\||\?/i;
const COMPARISONS: Partial<Record<string, (a: number, b: number) => boolean>> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '===': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '!==': (a, b) => a !== b,
};

/** What a node puts between itself and one of its children. */
function guardOn(child: SyntaxNode, node: SyntaxNode): AccessGuard | undefined {
  const { type, operator = '', children } = node;
  const place = children.indexOf(child);
  if (operator in GOES_ON)
    return place > 0 ? { condition: children[0], wanted: GOES_ON[operator] } : undefined;
  if (OTHER_SHORT_CIRCUITS.includes(operator) || type === 'assert_statement')
    return place > 0 ? UNKNOWN : undefined;
  // Python's `0 <= c < width[r][c]` ends at the first comparison that fails.
  if (type === 'comparison_operator') return place > 1 ? UNKNOWN : undefined;
  if (CHOICE.test(type)) {
    // Python's `a if condition else b` has no fields.
    const condition = fieldOf(node, 'condition') ?? children[1];
    if (child === condition) return undefined;
    if (child.field === 'alternative') return { condition, wanted: false };
    return { condition, wanted: child.field !== '' || place === 0 };
  }
  if (LOOP_OR_CASES.test(type)) return HEADER.includes(child.field) ? undefined : UNKNOWN;
  // Of a comprehension, only the first `for` surely runs.
  if (is(node, 'loop')) return type === 'do_statement' || (place === 1 && !child.field) ? undefined : UNKNOWN;
  const isOptional =
    is(node, 'call', 'subscript') && node.text.slice(0, child.start - node.start).includes('?.');
  return is(node, 'function') || isOptional ? UNKNOWN : undefined;
}

/** `ahead` are the nodes of the statements on the paused line, and `position` is where the program will go on. */
export function guardsOf(
  access: SyntaxNode,
  ahead: ReadonlySet<SyntaxNode>,
  position: number,
): AccessGuard[] {
  const here = { start: position, end: position + 1 };
  const guards = access.text.includes('?.') ? [UNKNOWN] : [];
  let child = access;
  for (const node of ancestorsOf(access)) {
    // A body that the program is in, or whose header is on another line, has been entered.
    // Inside an expression, a debugger's column is too rough to tell that.
    const isBody = is(child, 'block', 'statement') || /_statement$|^else_clause$/.test(child.type);
    const isEntered =
      isBody && (contains(child, here) || !node.children.some((each) => isHeader(each, ahead)));
    const guard = ahead.has(node) && !isEntered ? guardOn(child, node) : undefined;
    if (guard) guards.push(guard);
    child = node;
  }
  const mayDivert = ({ type, start, end, parent }: SyntaxNode): boolean => {
    if (type !== 'ERROR') return JUMP.test(type) && start >= position && end <= access.start;
    const around = parent ?? access;
    return MAY_BRANCH.test(around.text.slice(0, Math.max(0, access.start - around.start)));
  };
  return [...ahead].some(mayDivert) ? [...guards, UNKNOWN] : guards;
}

const isHeader = (node: SyntaxNode, ahead: ReadonlySet<SyntaxNode>): boolean =>
  ahead.has(node) && !is(node, 'block', 'statement') && !node.type.endsWith('_statement');

/** `x` for `(x)`, also where those are the brackets of C++'s `if`. */
function bare(node: SyntaxNode): SyntaxNode {
  const inner = unwrapped(node);
  return inner.type === 'condition_clause' && inner.children.length === 1 ? bare(inner.children[0]) : inner;
}

const isNegation = ({ type, operator }: SyntaxNode): boolean => type === 'not_operator' || operator === '!';

/** The variables that a condition compares. */
export function variablesCompared(condition: SyntaxNode): string[] {
  const node = bare(condition);
  const { operator = '', children } = node;
  if (isNegation(node) || operator in GOES_ON) return children.flatMap(variablesCompared);
  return operator in COMPARISONS ? children.flatMap(variablesOf) : [];
}

/** Of truths that may be unknown: `decisive` if any is that, as false is for "and". */
function combined(truths: readonly (boolean | undefined)[], decisive: boolean): boolean | undefined {
  if (truths.includes(decisive)) return decisive;
  return truths.includes(undefined) ? undefined : !decisive;
}

function compare(
  [left, right]: readonly SyntaxNode[],
  operator: string,
  integers: Integers,
  dialect: Dialect,
): boolean | undefined {
  const a = indexOf(left, integers, dialect);
  const b = indexOf(right, integers, dialect);
  if (a === undefined || b === undefined) return undefined;
  // In C, a variable that is not negative may be unsigned, and one that is printed as 2 may be a `double`.
  const parts = [left, right].flatMap((side) => nodesIn(side));
  const mayBeUnsigned = parts.some(({ text }) => (integers.get(text) ?? -1) >= 0);
  const mayWrap = (Math.min(a, b) < 0 && mayBeUnsigned) || a !== (a | 0) || b !== (b | 0);
  if (dialect.arithmetic === 'c' && (mayWrap || parts.some((part) => part.operator === '/')))
    return undefined;
  return COMPARISONS[operator]?.(a, b);
}

/** Undefined for anything but comparisons of integers, joined by and, or and not. */
function truthOf(condition: SyntaxNode, integers: Integers, dialect: Dialect): boolean | undefined {
  const node = bare(condition);
  const { operator = '', children, text, start } = node;
  const truths = (): (boolean | undefined)[] => children.map((each) => truthOf(each, integers, dialect));
  if (operator in GOES_ON) return combined(truths(), !GOES_ON[operator]);
  if (isNegation(node)) {
    const [truth] = truths();
    return truth === undefined ? undefined : !truth;
  }
  if (!(operator in COMPARISONS)) return undefined;
  const links = children.slice(1).map((right, at) => {
    const between = text.slice(children[at].end - start, right.start - start).trim();
    return compare([children[at], right], between, integers, dialect);
  });
  return combined(links, false);
}

/** Whether the program gets past all the guards of any of some places. Undefined where that is not known. */
export function isReached(
  places: readonly (readonly AccessGuard[])[],
  integers: Integers,
  dialect: Dialect,
): boolean | undefined {
  const passes = ({ condition, wanted }: AccessGuard): boolean | undefined => {
    const truth = condition && truthOf(condition, integers, dialect);
    return truth === undefined ? undefined : truth === wanted;
  };
  return combined(
    places.map((guards) => combined(guards.map(passes), false)),
    true,
  );
}
