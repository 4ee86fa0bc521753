import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { countUpTo } from '../../read/matrix';
import { excerpt } from '../../wording';
import { atomsOf, cellCount, depthOf, DATUM, type Input } from '../../problem/datum';
import { Halt } from '../submission';
import { Code } from './code';
import { argumentsIn, type Literal } from './literal';
import { CALL, type Signature } from './signatures';

/** A call of one of a file's functions, with literals for arguments. */
export interface ExampleCall {
  readonly callee: string;
  readonly values: readonly Literal[];
  /** The offsets of its brackets, or of where they would be. */
  readonly start: number;
  readonly end: number;
}

const MARKUP = /<\/?(?:strong|b|code|pre|span|p)\b[^<>]*>|`+/g;
/** In a statement, or on a line of its own in a judge's result. */
const INPUT_LABEL = /(?:Input|输入|입력값?)\**(?:[:：]\**|\s*〉|[ \t]*\r?\n(?=\s*\w+ =))/;
/** A blank line ends the arguments, unless another follows. */
const INPUT_END =
  /\*{0,3}(?:Output|Explanation|输出|출력|기댓값)\**(?:[:：]|\s*〉|[ \t]*\r?\n)|\n[^\S\n]*\n(?!\s{0,200}\w+ =)|\*\/|"""|'''/;

type Given = NonNullable<ReturnType<typeof argumentsIn>>;

/** In the order of the parameters, if their names say it. */
function inOrder(given: Given, signature: Signature | undefined): Literal[] {
  const names = signature?.parameters.map(({ name }) => name) ?? [];
  const placeOf = ({ name }: Given[number], index: number): number =>
    name === undefined ? index : names.indexOf(name);
  const places = given.map(placeOf);
  const isWhole = given.every((_, index) => places.includes(index));
  return given.map((_, index) => given[isWhole ? places.indexOf(index) : index].value);
}

/** Each may have names for arguments, whose values are sought in all the text above it. */
const MOST_CALLS = 200;
/** Ruby also has `p solve grid, 2`. */
const RUBY_CALL = /(?<![\p{L}\p{N}_])([\p{L}_][\p{L}\p{N}_]*[?!]?)(?:\s*\(|[ \t]+(?=[\w["%]))/gu;

/** Where arguments that have no brackets end: with their line, unless a comma or a list carries them on. */
function endOfArguments(code: Code, start: number): number {
  const marks = /[[({]|,\s*|[\n;)\]}]/g;
  marks.lastIndex = start;
  for (let found; (found = marks.exec(code.bare));) {
    if ('[({'.includes(found[0])) marks.lastIndex = code.closerOf(found.index) + 1;
    else if (!found[0].startsWith(',')) return found.index;
  }
  return code.text.length;
}

export function callsIn(code: Code, signatures: readonly Signature[]): ExampleCall[] {
  const byName = new Map(signatures.toReversed().map((each) => [each.name, each]));
  // Inside a function of the solution, a name is more likely a parameter than the example of that name.
  const own = signatures
    .filter(({ name, parameters }) => !/^test/i.test(name) && parameters[0].name !== 'args')
    .sort((a, b) => a.start - b.start);
  const starts = own.map(({ start }) => start);
  let done = 0;
  let tried = 0;
  return [...code.bare.matchAll(code.languageId === 'ruby' ? RUBY_CALL : CALL)].flatMap((found) => {
    const signature = byName.get(found[1]);
    const start = found.index + found[0].length - 1;
    const above = countUpTo(starts, start);
    if (!signature || start < done || (above > 0 && start < own[above - 1].end)) return [];
    if (++tried > MOST_CALLS) return [];
    const end = code.bare[start] === '(' ? code.closerOf(start) : endOfArguments(code, start);
    const given = argumentsIn(code, { start: start + 1, end });
    // Calls that never close would each be read to the end of the file.
    if (end === code.text.length) done = end;
    return given ? { callee: signature.name, values: inOrder(given, signature), start, end } : [];
  });
}

/** The arguments of a function's calls in doctests. */
export function doctestsIn(text: string, signature: Signature): Literal[][] {
  const lines = Array.from(text.matchAll(/^[ \t]*(?:>>>|\.\.\.) (.*)/gm), ([, line]) => line);
  const calls = callsIn(new Code(lines.join('\n'), 'python'), [{ ...signature, start: 0, end: 0 }]);
  return calls.map(({ values }) => [...values]);
}

/** One argument or several, as a person types or pastes them. Each may be on a line of its own. */
export function valuesIn(text: string, signature?: Signature): Literal[] | undefined {
  const code = new Code(text.replace(/(?<=[\]"'\w])[ \t]*\r?\n(?=\s{0,200}[[\w"'-])/g, ',\n'), 'javascript');
  const given = argumentsIn(code, { start: 0, end: code.text.length });
  return given && inOrder(given, signature);
}

/** The examples of a statement in LeetCode's form, which may stand in a comment. */
export function statedIn(text: string, signature?: Signature): Literal[][] {
  const plain = text
    .replace(/^[ \t]*(?:#+|\/\/+|\*(?![*/]))[ \t]?/gm, '')
    .replace(MARKUP, '')
    .replaceAll('&quot;', '"')
    .replaceAll('\u00a0', ' ');
  return plain
    .split(INPUT_LABEL)
    .slice(1)
    .map(
      (rest) =>
        valuesIn(
          rest
            .trimStart()
            .split(INPUT_END)[0]
            .replace(/\band (?=\w+ =)/g, ''),
          signature,
        ) ?? [],
    )
    .filter(({ length }) => length > 0);
}

/** The rows of a table of examples, as on Programmers: a column for each argument, then the answer. */
function tabledIn(text: string, count: number): Literal[][] {
  return text.split('\n').flatMap((line) => {
    // A bar between quotes parts no cells.
    const cells = line
      .replace(/^\s*\||\|\s*$/g, '')
      .trim()
      .replace(/"[^"]*"|\|/g, (part) => (part === '|' ? '\t' : part))
      .split('\t');
    const values = cells.length === count + 1 ? valuesIn(cells.slice(0, count).join(',')) : undefined;
    return values?.length === count && values.some(Array.isArray) ? [values] : [];
  });
}

/** The example calls in copied text or an input file. None where it is a program's input. */
export function examplesIn(text: string, signature?: Signature): Literal[][] {
  const stated = statedIn(text, signature);
  if (stated.length > 0) return stated;
  const values = /[[{]/.test(text) ? valuesIn(text, signature) : undefined;
  const count = signature?.parameters.length ?? 0;
  if (!values) return tabledIn(text, count);
  // LeetCode's test cases come one argument a line, case after case.
  if (count === 0 || values.length % count !== 0) return [values];
  return Array.from({ length: values.length / count }, (_, index) =>
    values.slice(index * count, (index + 1) * count),
  );
}

function faultIn(value: unknown, first: unknown): string | undefined {
  if (!v.is(DATUM, value)) {
    const hasNull = Array.isArray(value) && value.flat().includes(null);
    return hasNull
      ? t('A null suggests a tree or a linked list, which are not supported.')
      : t('Only numbers, booleans, strings, flat lists and grids are supported.');
  }
  const atoms = atomsOf(value);
  if (atoms.some((atom) => Number.isInteger(atom) && !Number.isSafeInteger(atom)))
    return t('An integer in an argument must be below 2⁵³.');
  if (!v.is(DATUM, first) || cellCount(first) === 0 || atoms.length === 0) return undefined;
  const isAlike = depthOf(value) === depthOf(first) && typeof atoms[0] === typeof atomsOf(first)[0];
  return isAlike ? undefined : t('It has another type in the first example.');
}

/** Throws a Halt unless the examples are of supported types and alike. `origin` says where they are from. */
export function asInputs(examples: readonly (readonly unknown[])[], origin: string): Input[] {
  for (const [index, example] of examples.entries()) {
    if (example.length !== examples[0].length) {
      throw new Halt(
        'not-run',
        t(
          'Example {0}, from {1}, has {2} arguments, and the first has {3}.',
          index + 1,
          origin,
          example.length,
          examples[0].length,
        ),
      );
    }
    for (const [at, value] of example.entries()) {
      const fault = faultIn(value, examples[0][at]);
      if (fault === undefined) continue;
      const shown = excerpt(JSON.stringify([value]).slice(1, -1), 40);
      throw new Halt(
        'not-run',
        t('Argument {0} of example {1}, from {2}, is {3}. {4}', at + 1, index + 1, origin, shown, fault),
      );
    }
  }
  return examples as Input[];
}

/** Whether a file reads standard input, as a program for a judge does. */
export const readsInput = ({ bare, text }: Code): boolean =>
  /\binput\s*\(|\bstdin\b|\bSTDIN\b|\bgets\b|\bcin\b|\bscanf\b|\bgetchar\b|System\.in\b|readFileSync|\bopen\(0\)|\breadline\b/.test(
    bare,
  ) || text.includes('/dev/stdin');
