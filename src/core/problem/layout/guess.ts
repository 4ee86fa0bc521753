import type { LayoutPart } from '../problem';
import { splitCells, type SampleLine } from './tests';

// The ways to divide a sample into lines of values, lists and blocks, and how unlikely each is.

type Separator = LayoutPart['separator'];

/** A fixed number, or the places of the earlier variables whose product it is. */
export type GuessedSize = number | readonly number[];

/** A line of values, unless it has a height or a width that is not fixed. */
export interface GuessedPart {
  readonly height?: GuessedSize;
  readonly width: GuessedSize;
  readonly separator: Separator;
}

/** The beginning of a test, as far as it has been divided. */
export interface Guess {
  readonly parts: readonly GuessedPart[];
  /** For each variable, its value if that is a number, and otherwise NaN. */
  readonly numbers: readonly number[];
  /** The index of the next line. */
  readonly next: number;
  /** What is unlikely about the parts, without the numbers that they leave unexplained. */
  readonly cost: number;
}

/** A line, measured once so that a block of any size is tried in constant time. */
export interface MeasuredLine extends SampleLine {
  readonly words: readonly string[];
  readonly widths: Readonly<Record<Separator, number>>;
  /** How many lines from this one on have the same width. */
  readonly runs: Readonly<Record<Separator, number>>;
}

const MOST_VALUES = 6;
const COSTS = {
  part: 1,
  unexplained: 3,
  coordinate: 0.5,
  fixed: 5,
  shared: 1,
  square: 1.1,
  thin: 2,
  turned: 0.5,
  twin: 2,
};

export const isValues = (part: GuessedPart): part is GuessedPart & { width: number } =>
  part.height === undefined && typeof part.width === 'number';

export const placesIn = (size: GuessedSize | undefined): readonly number[] =>
  typeof size === 'object' ? size : [];

const valueOf = (size: GuessedSize | undefined, numbers: readonly number[]): number =>
  typeof size === 'object' ? size.reduce((product, place) => product * numbers[place], 1) : (size ?? 1);

export function measured(lines: readonly SampleLine[]): MeasuredLine[] {
  const all: MeasuredLine[] = [];
  for (const { text, number } of lines.toReversed()) {
    const words = splitCells(text, ' ');
    // Spaces are cells only among symbols, as in a maze, where they may be at the ends too.
    const withSpaces = /\d/.test(text) ? 0 : text.length;
    const packed = words.length === 1 ? splitCells(text, '').length : withSpaces;
    const widths = { ' ': words.length, ',': text.includes(',') ? text.split(',').length : 0, '': packed };
    const below = all.at(-1);
    const run = (way: Separator): number => (below?.widths[way] === widths[way] ? below.runs[way] + 1 : 1);
    all.push({ text, number, words, widths, runs: { ' ': run(' '), ',': run(','), '': run('') } });
  }
  return all.reverse();
}

/** How many lines from this one on are as wide as a part. */
export function rowsThatFit(
  { width, separator }: GuessedPart,
  line: MeasuredLine | undefined,
  numbers: readonly number[],
): number {
  return line?.widths[separator] === valueOf(width, numbers) ? line.runs[separator] : 0;
}

/** Where a part leaves off, if it fits the lines at `next`. */
export function advance(
  part: GuessedPart,
  lines: readonly MeasuredLine[],
  { numbers, next }: Pick<Guess, 'numbers' | 'next'>,
): Pick<Guess, 'numbers' | 'next'> | undefined {
  const line = lines.at(next);
  const height = valueOf(part.height, numbers);
  if (height === 0) return { numbers: [...numbers, NaN], next };
  if (!line || !Number.isInteger(height) || height < 0 || height > rowsThatFit(part, line, numbers))
    return undefined;
  const own = isValues(part) ? line.words.map((word) => (/^0\d/.test(word) ? NaN : Number(word))) : [NaN];
  return { numbers: [...numbers, ...own], next: next + height };
}

/** What may start at a line. */
function* partsAt(line: MeasuredLine, { parts, numbers }: Guess): Iterable<GuessedPart> {
  const given = numbers.flatMap((number, place) => (number > 0 ? [[place]] : []));
  const isFirstBlock = parts.every(({ height }) => height === undefined);
  for (const separator of [',', ' ', ''] as const) {
    const width = line.widths[separator];
    const run = line.runs[separator];
    if (width === 0) continue;
    const widths = given.filter((size) => valueOf(size, numbers) === width);
    // Layers are the third of three sizes. Tests with no sizes run together, and are most often squares.
    const layers = isFirstBlock && numbers.length === 3 ? [0, 1].map((place) => [2, place]) : [];
    const fixed = isFirstBlock ? [run, width].filter((height) => height > 1 && run % height === 0) : [];
    for (const height of [...given, ...layers, ...new Set(fixed)]) {
      // Any line at all would do for a block whose height is some 1.
      const mayBeFixed = valueOf(height, numbers) > 1 || width <= MOST_VALUES;
      for (const each of mayBeFixed ? [...widths, width] : widths) yield { height, width: each, separator };
    }
    if (separator !== '') for (const each of widths) yield { width: each, separator };
  }
  // Line after line of one length is a block whose size has not been found, but for sizes, a start and a goal.
  const width = line.widths[' '];
  const alike = parts.slice(-2).filter((part) => isValues(part) && part.width === width).length;
  const mostAlike = width === 2 ? 1 + Number(parts.length === 2) : Number(isFirstBlock);
  if (width <= MOST_VALUES && alike <= mostAlike) yield { width, separator: ' ' };
}

function costOfPart(part: GuessedPart, { parts, numbers }: Guess, line: MeasuredLine): number {
  if (isValues(part)) return COSTS.part;
  const { height, width } = part;
  const used = parts.flatMap((each) => [...placesIn(each.height), ...placesIn(each.width)]);
  const places = [...placesIn(height), ...placesIn(width)];
  const shared = places.filter((place) => used.includes(place)).length;
  const isOneToALine = typeof height === 'object' && width === 1 && /^-?[1-9]\d*$/.test(line.words[0]);
  if (height === undefined || isOneToALine) return COSTS.part + shared * COSTS.shared;
  const grid = parts.find((each) => each.height !== undefined);
  const sides = [height, width].map((size) => valueOf(size, numbers));
  // After a grid, short lines with a count of their own are queries. In its very shape they are a second grid.
  const isQueries = grid && shared === 0 && typeof width === 'number' && width <= MOST_VALUES;
  const isTwin =
    grid?.separator === part.separator &&
    sides[0] === valueOf(grid.height, numbers) &&
    sides[1] === valueOf(grid.width, numbers);
  return (
    placesIn(height).slice(1).length * COSTS.part +
    COSTS.part +
    shared * COSTS.shared +
    [height, isQueries ? [] : width].filter((size) => typeof size === 'number').length * COSTS.fixed +
    (places.length - new Set(places).size) * COSTS.square +
    Number(sides.includes(1)) * COSTS.thin +
    Number(Math.min(...placesIn(height)) > placesIn(width)[0]) * COSTS.turned +
    // Four numbers are a rectangle, whatever the width of the grid.
    Number(!!isQueries && isTwin && width !== 4) * COSTS.twin
  );
}

/** The guesses with one part more. */
export function longerGuesses(guess: Guess, lines: readonly MeasuredLine[]): Guess[] {
  if (guess.next >= lines.length) return [];
  return [...partsAt(lines[guess.next], guess)].flatMap((part) => {
    const further = advance(part, lines, guess);
    return further
      ? {
          ...further,
          parts: [...guess.parts, part],
          cost: guess.cost + costOfPart(part, guess, lines[guess.next]),
        }
      : [];
  });
}

/** How unlikely a whole test is. A number that is no size counts against it, unless it looks like a coordinate. */
export function costOf({ parts, numbers, cost }: Guess): number {
  const sizes = parts.flatMap(({ height, width }) => [...placesIn(height), ...placesIn(width)]);
  const side = Math.max(...numbers.slice(0, isValues(parts[0]) ? parts[0].width : 0));
  let place = 0;
  return parts.reduce((total, part, index) => {
    const own = Array.from({ length: isValues(part) ? part.width : 1 }, () => place++);
    const loose = isValues(part) ? own.filter((each) => !sizes.includes(each)) : [];
    const areInside = loose.every((each) => numbers[each] >= 0 && numbers[each] <= side);
    const arePoints = index > 0 && areInside && loose.length === own.length && [2, 4].includes(own.length);
    return total + loose.length * (arePoints ? COSTS.coordinate : COSTS.unexplained);
  }, cost);
}
