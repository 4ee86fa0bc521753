import { distinctIn, type Input } from '../../datum';
import { LineError } from '../../fault';
import { readLayout, readTests, withBlankLines, type InputLayout } from '../../layout';
import type { InputSection, StatedPart } from './section';

// Words leave some of a layout open, such as the length of a row and whether its cells are packed. The samples settle that.

/** Bounds the characters that are read in trying layouts. */
const MOST_READ = 20_000_000;
const MOST_LAYOUTS = 3000;
const WIDEST_TUPLE = 6;

/** Rows and columns, unless the second is said to count something else. */
const USUAL_SIDES = ['N M', 'R C', 'H W', 'ROWS COLUMNS'];

/** Each fits fewer lines than those after it. */
const FORMS = ['numbers', 'digits', 'characters', 'floats', 'spaced characters', 'words'];

/** A part with the name of its variable, unless it is a line of values. */
export interface NamedPart extends StatedPart {
  readonly variable?: string;
}

export interface FittedLayout {
  /** What follows `input:`. */
  readonly text: string;
  readonly layout: InputLayout;
  /** Those of all the samples. */
  readonly tests: readonly Input[];
}

/** The sizes that the statement pairs with a height: `M` for `N`, if it has `N × M`, `크기 N, M` or `가로 크기 M`. */
function statedWidths(height: string, sizes: readonly string[], statement: string): string[] {
  const rows = height.replace(/^\w+ \* /, '').replace(/\W/g, '');
  const pairs = (size: string): string[] => [
    `(?:가로|너비|(?<![가-힣])열[의 ])[가-힣 ]{0,8}${size}\\b|\\b${size}[은는] [가-힣 ]{0,8}(?:가로|열의)|\\b${size} ?(?:개의 열|columns)`,
    `\\b${rows} ?[*xX] ?${size}\\b(?! ?[<)])|\\b${size} ?[*xX] ?${rows}\\b(?! ?[<)])`,
    `크기(?:를 나타내는)?(?: 두 정수)? ${rows}(?:,| ?[과와])? ?${size}\\b|length ${size}\\b`,
  ];
  const stated = [0, 1, 2].flatMap((way) =>
    sizes.filter((size) => new RegExp(pairs(size)[way]).test(statement)),
  );
  const isUsual = (size: string): boolean =>
    USUAL_SIDES.includes(`${rows} ${size}`.toUpperCase()) &&
    !new RegExp(`(?:수|number of \\w+) ${size}\\b`).test(statement);
  return [...stated, ...sizes.filter(isUsual)];
}

/** The ways to write a part, the likeliest first. Only those that the words settle, if there are no samples. */
function waysOf(
  part: NamedPart,
  before: readonly NamedPart[],
  statement: string,
  hasSamples: boolean,
): string[] {
  const sizes = before.flatMap((each) => (each.variable ? [] : each.names));
  const isFirst = !before.some((each) => each.isBlock);
  const { variable, names, isBlock, height, spacing } = part;
  // In `N개의 줄에 N * M개의 칸`, that is the number of all the cells.
  const width = part.width?.replace(new RegExp(`^${height?.replace(/\W/g, '')} ?\\* ?`), '');
  const guesses = (...ways: string[]): string[] => (hasSamples ? ways : []);
  if (!variable) return [names.join(' '), ...guesses(...(names.length === 1 ? [`word ${names[0]}`] : []))];
  const settled = spacing ? [spacing === 'spaced' ? 'numbers' : 'characters'] : [];
  const runs = (widths: readonly string[]): string[] =>
    distinctIn(widths).flatMap((each) => (hasSamples ? FORMS : settled).map((form) => `${each} ${form}`));
  if (!isBlock)
    return [...runs(width ? [width] : guesses(...sizes.toReversed())), ...guesses('')].map((run) =>
      run ? `${variable} as ${run}` : `word ${variable}`,
    );
  const isHeight = (size: string): boolean =>
    size === 'rows' || new RegExp(`세로[가-힣 ]{0,8}${size}\\b`).test(statement);
  return (height ? [height] : guesses(...distinctIn([...sizes.filter(isHeight), ...sizes]))).flatMap(
    (rows) => {
      // After a grid, short lines are more likely to be queries than to have a size for their width.
      const fixed = ['a number', ...Array.from({ length: WIDEST_TUPLE - 1 }, (_, at) => `${at + 2} numbers`)];
      const others = runs([rows, ...sizes]);
      const stated = statedWidths(rows, sizes, statement);
      let lines = runs(width ? [width] : stated.slice(0, 1));
      if (names.length > 1) lines = [`${names.length} numbers`];
      else if (!width)
        lines.push(...guesses(...runs(stated), ...(isFirst ? [...others, ...fixed] : [...fixed, ...others])));
      return distinctIn(lines).map((line) => `${variable} as ${rows} lines of ${line}`);
    },
  );
}

function* productOf(choices: readonly string[][]): Iterable<string[]> {
  if (choices.length === 0) yield [];
  else
    for (const before of productOf(choices.slice(0, -1)))
      for (const last of choices.at(-1) ?? []) yield [...before, last];
}

/** Undefined unless the text is a layout that every sample keeps. */
function fitted(text: string, samples: readonly string[]): FittedLayout | undefined {
  try {
    const layout = readLayout(text);
    const tests: Input[][] = [];
    for (const sample of samples) {
      const own = readTests(layout, sample);
      // `1 2` is not three characters.
      if ('line' in own || own.flat(2).some((row) => typeof row === 'string' && /\d \d/.test(row)))
        return undefined;
      tests.push(own);
    }
    return {
      text: samples.length > 0 ? withBlankLines(text, samples[0]) : text,
      layout,
      tests: tests.flat(),
    };
  } catch (error) {
    if (error instanceof LineError) return undefined;
    throw error;
  }
}

/** The first layout that agrees with the words and with the samples. `statement` is all its sentences. */
export function fitLayout(
  parts: readonly NamedPart[],
  { tests, closing }: InputSection,
  statement: string,
  samples: readonly string[],
): FittedLayout | undefined {
  const choices = parts.map((part, at) => waysOf(part, parts.slice(0, at), statement, samples.length > 0));
  if (choices.some(({ length }) => length === 0)) return undefined;
  let left = Math.min(MOST_LAYOUTS, MOST_READ / samples.reduce((sum, { length }) => sum + length, 1));
  for (const words of productOf(choices)) {
    const text = `${tests ? `${tests} tests, each ` : ''}${words.join(', then ')}${closing ? `, repeated until ${closing}` : ''}`;
    const found = fitted(text, samples);
    if (found || --left <= 0) return found;
  }
  return undefined;
}
