import { valuesIn, type StatedValue } from './literals';
import { COMMENT_MARK, plainLines } from './markup';
import { MOST_EXAMPLES } from './page';

// The examples of a function, as LeetCode and Programmers show them.

export interface StatedExample {
  /** Those that could be read. */
  readonly values: readonly StatedValue[];
  /** The example as written, if it could not be read whole. */
  readonly unreadable?: string;
  readonly output?: string;
}

/** Bold type or a code span around a label or a value, and a fence. What is quoted stays. */
const MARKDOWN = /("[^"\n]{0,200}"|'[^'\n]')|```\w*|[*`]|^[ \t]*(?:[->] |#+ )|\\(?=[[\]])/gm;
/** `Input:` in a statement, `입력값 〉` in Programmers' results, or a line of LeetCode's results and test cases above `grid =`. */
const INPUT_LABEL =
  /^[ \t]*(?:Example ?\d*[:.]? +)?(?:(?:Input|输入|입력값?)(?:[:：]|\s?〉)|(?:Input|Last Executed Input|Case \d+)\n(?=\s{0,9}(?:\w+ =|\[")))/im;
/** The other labels of an example, each with or without a colon. */
const PART_LABEL =
  /(?<![\w"])(Output|Expected|Explanation|Stdout|Use Testcase|Example ?\d*|输出|解释|출력|기댓값)(?:[:：]|\s?〉|$)/m;
/** A blank line ends the values, unless a named one follows. So does the end of a comment. */
const VALUES_END = /(?<!=)\n\n(?!\s{0,200}(?:\w+ =|\[))|"""|'''/;
/** On a page of results, `Output` is what the person's code gave. */
const EXPECTED = ['Expected', '기댓값'];
const OUTPUT = ['Output', '输出', '출력'];

/** What follows an input's label: `grid = [[1]] Output: 3 Explanation: …`. */
function labelled(text: string): StatedExample[] {
  const [input, ...parts] = text.split(PART_LABEL).map((part) => part.trim().split(VALUES_END, 1)[0]);
  const { values, isWhole } = valuesIn(input);
  // A program's input, such as `3 4`, has neither names nor brackets, or starts on a line of its own.
  if (!/^(?:\w+ ?=|[["{])/.test(input) && (!isWhole || text.startsWith('\n'))) return [];
  const under = (labels: readonly string[]): string | undefined =>
    parts.find((_, at) => at % 2 === 1 && labels.includes(parts[at - 1]));
  const answer = under(EXPECTED) ?? under(OUTPUT);
  const answers = valuesIn(answer ?? '').values;
  return [
    {
      values,
      unreadable: isWhole ? undefined : input,
      output: answers.length === 1 || answers.at(1)?.name ? answers[0].json : answer,
    },
  ];
}

/** The cells of `| a | b |`, or of a row with tabs. A bar between quotes parts no cells. */
const cellsOf = (line: string): string[] =>
  line
    .replace(/"[^"]*"|\|/g, (part) => (part === '|' ? '\t' : part))
    .trim()
    .split('\t')
    .map((cell) => cell.trim());

/** The rows of Programmers' table: a column for each argument, and then the answer. A row needs a header or a list. */
function tabled(lines: readonly string[]): StatedExample[] {
  let names: string[] = [];
  return lines.map(cellsOf).flatMap((cells) => {
    if (cells.length < 2 || /^[-:]+$/.test(cells[0])) return [];
    const read = cells
      .map(valuesIn)
      .map(({ values, isWhole }) => (isWhole && values.length === 1 ? values[0] : undefined));
    const isHeader = !read[0] && cells.every((cell) => /^[A-Za-z_]\w*$/.test(cell));
    if (isHeader) names = cells;
    const values = read.slice(0, -1).flatMap((value, at) => (value ? { ...value, name: names.at(at) } : []));
    const isWhole = values.length === cells.length - 1;
    const isHeaded =
      names.length === cells.length && /^(?:result|return|answer)s?$/i.test(names[names.length - 1]);
    if (isHeader || !(isHeaded || (isWhole && values.some(({ value }) => Array.isArray(value))))) return [];
    const unreadable = isWhole ? undefined : cells.slice(0, -1).join(', ');
    return { values, unreadable, output: read.at(-1)?.json ?? cells.at(-1) };
  });
}

export function statedExamples(lines: readonly string[]): StatedExample[] {
  const text = lines.join('\n').replace(MARKDOWN, '$1');
  // LeetCode's panel of test cases has no label above `grid =`.
  const examples = text
    .replace(/^(?=\s{0,9}\w+ =\n)/, 'Input:')
    .split(INPUT_LABEL, MOST_EXAMPLES + 1)
    .slice(1)
    .flatMap(labelled);
  const rows = text.split('\n').filter((line) => /[\t|]/.test(line));
  return examples.length > 0 ? examples : tabled(rows.slice(0, MOST_EXAMPLES));
}

/** In the order of the names, if the values have just those names. Otherwise as they stand. */
export function inOrder(values: readonly StatedValue[], names: readonly string[]): readonly StatedValue[] {
  const byName = new Map(values.map((value) => [value.name, value]));
  if (names.length !== values.length) return values;
  const ordered = names.flatMap((name) => byName.get(name) ?? []);
  return ordered.length === values.length ? ordered : values;
}

/** The arguments of each call in copied text or an input file: `[[1,2]]⏎2` gives one call. None for a program's input. */
export function examplesIn(text: string, parameters: readonly string[]): unknown[][] {
  const lines = plainLines(text).map((line) => line.replace(COMMENT_MARK, ''));
  const argumentsOf = (values: readonly StatedValue[]): unknown[] =>
    inOrder(values, parameters).map(({ value }) => value);
  const { values, isWhole } = valuesIn(lines.join('\n'));
  const stated = statedExamples(lines).filter(({ unreadable }) => unreadable === undefined);
  if (stated.length > 0) return stated.map((example) => argumentsOf(example.values));
  if (!isWhole || !values.some(({ value }) => Array.isArray(value))) return [];
  // LeetCode's test cases come one argument a line, case after case.
  const count = values.length % parameters.length === 0 ? parameters.length : values.length;
  return Array.from({ length: values.length / count }, (_, at) =>
    argumentsOf(values.slice(at * count, (at + 1) * count)),
  );
}
