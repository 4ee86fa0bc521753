import { is, nodesIn, unwrapped, type SyntaxNode } from '../syntax/tree';
import type { Dialect } from './dialects';
import type { Integers } from './fetcher';

// A subscript is worked out here, from its integer variables. The debugger never evaluates one.

const INTEGER = /^-?(?:0|[1-9]\d*|0x[\da-f]+|0b[01]+)$/i;
/** By the number of operands. */
const OPERATORS = [[], ['+', '-', '~'], ['+', '-', '*', '/', '//', '%', '<<', '>>', '&', '|', '^']];

/** Whether it is only integers, names and arithmetic. */
function isArithmetic(subscript: SyntaxNode): boolean {
  const node = unwrapped(subscript);
  const { text, operator = '', children } = node;
  if (children.length === 0) return is(node, 'name') || INTEGER.test(text);
  return OPERATORS.at(children.length)?.includes(operator) === true && children.every(isArithmetic);
}

/** The variables that a subscript needs. None for one that cannot be worked out. */
export function variablesOf(subscript: SyntaxNode): string[] {
  const nodes = isArithmetic(subscript) ? nodesIn(subscript) : [];
  return nodes.filter((node) => is(node, 'name')).map(({ text }) => text);
}

/** NaN where the languages' integers of different widths would disagree. */
function bitwise(operator: string, a: number, b: number): number {
  if (a !== (a | 0) || b !== (b | 0)) return NaN;
  if (operator === '&') return a & b;
  if (operator === '|') return a | b;
  if (operator === '^') return a ^ b;
  const shifted = operator === '<<' ? a * 2 ** b : Math.floor(a / 2 ** b);
  return b >= 0 && b < 31 && shifted === (shifted | 0) ? shifted : NaN;
}

function apply(operator: string, a: number, b: number, arithmetic: Dialect['arithmetic']): number {
  const isPython = arithmetic === 'python';
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '%':
      return isPython ? a - b * Math.floor(a / b) : a % b;
    case '//':
      return isPython ? Math.floor(a / b) : NaN;
    case '/':
      return { python: NaN, javascript: a / b, c: Math.trunc(a / b) }[arithmetic];
    default:
      return bitwise(operator, a, b);
  }
}

export function indexOf(
  subscript: SyntaxNode,
  integers: Integers,
  { arithmetic }: Dialect,
): number | undefined {
  const valueOf = (node: SyntaxNode): number => {
    const { text, operator, children } = unwrapped(node);
    if (operator === undefined) return INTEGER.test(text) ? Number(text) : (integers.get(text) ?? NaN);
    const [a, b] = children.map(valueOf);
    if (children.length === 2) return apply(operator, a, b, arithmetic);
    return operator === '~' ? -1 - a : apply(operator, 0, a, arithmetic);
  };
  const index = isArithmetic(subscript) ? valueOf(subscript) : NaN;
  // Adding zero turns -0 into 0.
  return Number.isSafeInteger(index) ? index + 0 : undefined;
}
