import { t } from '@vscode/l10n';
import { roleOf, type Roles } from '../pairing/roles';
import { depthChange, withoutStrings } from './lists';

export const ROLES: Roles = [
  { words: ['expected', 'expect', 'want', 'answer', 'correct', '정답'], label: () => t('expected') },
  { words: ['actual', 'got', 'result', 'output', '결과'], label: () => t('actual') },
];

/** The words that leave no doubt in an assertion, where `answer` and `result` stand on either side. */
const STATED_ROLES: Roles = [
  {
    ...ROLES[0],
    words: [
      'expected',
      'expect',
      'want',
      'desired',
      'brute',
      'naive',
      'slow',
      'oracle',
      'ref',
      'reference',
      '정답',
    ],
  },
  { ...ROLES[1], words: ['actual', 'got'] },
];

/** One side of an assertion, as it is written. */
export interface AssertedTerm {
  /** Its variable, or the function that it calls. */
  readonly name?: string;
  /** A `builder` is a call with nothing but literals for arguments, such as `grid('12/34')`. */
  readonly kind: 'literal' | 'call' | 'builder' | 'other';
}

export type Terms = readonly [AssertedTerm, AssertedTerm];

const ASSERTION = /^[> ]*(?:assert |(?:\w+\.)*assert\w+\()([^]*)/;
/** Calls that only convert their argument, whose name is then the term's. */
const CONVERSIONS = /^\s*(?:(?:(?:np|numpy)\.\w*array|sorted|list|tuple)\(\s*)*/;
/** `board`, `self.want`, `case['expected']`. */
const NAME = /^[\p{L}_][\p{L}\d_.]*(?:\[["']\w+["']\])?/u;
/** A name and its bracket, as in `solve(` and `.rotate(`. */
const CALL = /(?<![\p{L}\d_])([\p{L}_][\p{L}\d_]*)\(/gu;
/** Functions that copy, convert or build a matrix, and so are not the code under test. */
const NOT_TESTED =
  /^(?:\w*array|sorted|list|tuple|tolist|(?:deep)?copy|range|len|zip|map|reversed|reshape|astype|zeros|ones|eye|full|arange|join|strip|get|pop|eval|min|max|sum|abs|round|enumerate|float|int|bool|str|(?:split|parse|load|read|make|build)\w*)$/;
/** A name outside strings that is no constant. */
const VARIABLE = /(?<![\p{L}\d_.])(?!True\b|False\b|None\b)\p{L}/u;
const KEYWORD = /^\s*\w+ ?=(?!=)/;

function termOf(expression: string): AssertedTerm {
  const bare = expression.replace(CONVERSIONS, '');
  const code = withoutStrings(bare);
  const callee = Array.from(code.matchAll(CALL), ([, name]) => name).find((name) => !NOT_TESTED.test(name));
  const name = NAME.exec(bare)?.[0].replace(/^self\.|\.tolist$/g, '') ?? callee;
  if (callee !== undefined)
    return { name, kind: VARIABLE.test(code.replace(CALL, '(')) ? 'call' : 'builder' };
  return { name, kind: VARIABLE.test(code.replace(/\bdtype=[\w.]+/, '')) ? 'other' : 'literal' };
}

export const opensAssertion = (line: string): boolean => ASSERTION.test(line);

/** What the `assert a == b` or `self.assertEqual(a, b)` that a text begins with compares. */
export function termsOf(statement: string): Terms | undefined {
  const operands = ASSERTION.exec(statement)?.[1];
  // Keywords may come in any order, and the runner then knows which is which.
  if (operands === undefined || KEYWORD.test(operands)) return undefined;
  const isCall = !/^[> ]*assert /.test(statement);
  const code = `${withoutStrings(operands)}\n`;
  const terms: string[] = [];
  let depth = 0;
  let from = 0;
  let start = 0;
  for (const { 0: separator, index } of code.matchAll(/==|,|#|\n/g)) {
    depth += depthChange(code.slice(from, index));
    from = index;
    if (depth > 0 || (depth === 0 && isCall && /[#\n]/.test(separator))) continue;
    terms.push(operands.slice(start, index).replace(KEYWORD, ''));
    start = index + separator.length;
    if (terms.length === 2 || depth < 0 || /[#\n]/.test(separator)) break;
  }
  // A traceback may quote only the first line of an assertion.
  if (terms.length === 1 && depth >= 0 && start < operands.length && code[start - 1] !== '\n')
    terms.push(operands.slice(start));
  return terms.at(1)?.trim() ? [termOf(terms[0]), termOf(terms[1])] : undefined;
}

/** Whether the left term is the expected one. Undefined where nothing shows it. */
export function isLeftExpected(terms: Terms): boolean | undefined {
  const [left, right] = terms;
  if ((left.kind === 'literal') !== (right.kind === 'literal')) return left.kind === 'literal';
  const [leftRole, rightRole] = terms.map(({ name }) => roleOf(name, STATED_ROLES)?.index);
  if (leftRole !== rightRole) return leftRole === 0 || rightRole === 1;
  if ((left.kind === 'other') === (right.kind === 'other')) return undefined;
  if (right.kind === 'other') return false;
  // Against the custom, a call on the right may only supply what is expected: `result == spiral(n)`, `board == grid('#.')`.
  const hint = roleOf(left.name, ROLES)?.index;
  return hint === 0 || (hint === undefined && right.kind === 'call') ? true : undefined;
}
