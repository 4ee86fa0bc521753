import { withBlankLines } from './blanks';
import {
  advance,
  costOf,
  isValues,
  longerGuesses,
  measured,
  placesIn,
  rowsThatFit,
  type Guess,
  type GuessedPart,
  type GuessedSize,
  type MeasuredLine,
} from './guess';
import { sampleLines, splitCells } from './tests';

// A layout from samples alone: the likeliest way to divide the first test that fits every line of every sample.

const MOST_PARTS = 8;
const MOST_GUESSES = 20_000;
/** Thousands of guesses may each fit a long sample up to its last line. */
const MOST_LINES_TRIED = 2_000_000;

/** How tests follow each other. With neither, there is one. */
interface Framing {
  readonly isCounted?: boolean;
  readonly terminator?: string;
}

/** The ranges of lines that each part takes in a sample, or else the index of the first line that fits none. */
function divide(
  parts: readonly GuessedPart[],
  { isCounted, terminator }: Framing,
  lines: readonly MeasuredLine[],
): [start: number, end: number][][] | number {
  const ranges = parts.map((): [number, number][] => []);
  const end = lines.length - Number(terminator !== undefined);
  if (terminator !== undefined && lines.at(-1)?.words.join(' ') !== terminator) return 0;
  let left = isCounted ? Number(lines.at(0)?.text) : 1;
  let next = Number(!!isCounted);
  for (; terminator === undefined ? left > 0 : next < end; left--) {
    let numbers: readonly number[] = [];
    for (const [index, part] of parts.entries()) {
      const further = advance(part, lines, { numbers, next });
      if (!further) return next + rowsThatFit(part, lines.at(next), numbers);
      ranges[index].push([next, further.next]);
      ({ numbers, next } = further);
    }
  }
  return next === end && ranges[0].length > 0 ? ranges : next;
}

/** A number that would be written the same way again: not `007`, and not too long to hold. */
const PLAIN_INTEGER = /^(?:0|-?[1-9]\d{0,14})$/;

function kindOf(cells: readonly string[]): 'number' | 'float' | 'character' | 'word' {
  if (cells.every((cell) => PLAIN_INTEGER.test(cell))) return 'number';
  if (cells.every((cell) => PLAIN_INTEGER.test(cell) || /^-?\d+\.\d+$/.test(cell))) return 'float';
  return cells.every((cell) => cell.length === 1) ? 'character' : 'word';
}

/** Short lines with a count of their own, such as queries. */
const isTuples = ({ height, width, separator }: GuessedPart): boolean =>
  typeof height === 'object' && typeof width === 'number' && width <= 6 && separator !== '';

function stemOf(part: GuessedPart): string {
  if (part.height === undefined || part.width === 1) return 'list';
  return isTuples(part) ? 'tuples' : 'grid';
}

/** One name for each variable, after what it is or is the size of: `rows`, `columns`, `grid`, `grid2`. */
function namesOf(parts: readonly GuessedPart[]): string[] {
  const stems = parts.flatMap((part) => {
    if (isValues(part)) return Array<string>(part.width).fill('number');
    return stemOf(part);
  });
  for (const part of parts.toReversed()) {
    const [down, across] = stemOf(part) === 'grid' ? ['rows', 'columns'] : ['count', 'count'];
    for (const place of placesIn(part.height)) stems[place] = down;
    for (const place of placesIn(part.height).slice(0, -1)) stems[place] = 'layers';
    for (const place of placesIn(part.width))
      stems[place] = placesIn(part.height).includes(place) ? 'size' : across;
  }
  return stems.map((stem, index) => {
    const earlier = stems.slice(0, index).filter((other) => other === stem).length;
    return earlier === 0 ? stem : `${stem}${earlier + 1}`;
  });
}

/** The words for a part, given the cells of all the lines that it took. It takes its own names out of `unused`. */
function describe(part: GuessedPart, rows: string[][], names: readonly string[], unused: string[]): string {
  const size = (count: GuessedSize): string =>
    typeof count === 'number' ? String(count) : count.map((place) => names[place]).join(' * ');
  const placeKinds = (): string[] => rows[0].map((_, place) => kindOf(rows.map((row) => row[place])));
  if (isValues(part))
    return placeKinds()
      .map((kind) => (kind === 'number' ? unused.shift() : `${kind} ${unused.shift()}`))
      .join(' ');
  const kind = kindOf(rows.flat());
  const spaced = kind === 'character' ? 'spaced characters' : `${kind}s`;
  const packed = kind === 'number' ? 'digits' : 'characters';
  let line = `${size(part.width)} ${part.separator === '' ? packed : spaced}`;
  if (part.width === 1) line = `a ${kind}`;
  else if (isTuples(part) && new Set(placeKinds()).size > 1) line = `(${placeKinds().join(', ')})`;
  const lines = part.height === undefined ? '' : `${size(part.height)} lines of `;
  return `${unused.shift()} as ${lines}${line}${part.separator === ',' ? ' with commas' : ''}`;
}

function writeLayout(parts: readonly GuessedPart[], framing: Framing, samples: MeasuredLine[][]): string {
  const names = namesOf(parts);
  const unused = [...names];
  const divided = samples.map((lines) => divide(parts, framing, lines) as [number, number][][]);
  const words = parts.map((part, index) => {
    const own = samples.flatMap((lines, at) => divided[at][index].flatMap((range) => lines.slice(...range)));
    const rows = own.map(({ text }) => splitCells(text, part.separator).map((cell) => cell.trim()));
    return describe(part, rows, names, unused);
  });
  const closing = framing.terminator === undefined ? '' : `, repeated until ${framing.terminator}`;
  return `${framing.isCounted ? 'T tests, each ' : ''}${words.join(', then ')}${closing}`;
}

/** The first line of a triangle that ends a sample, after its height. Its numbers would pass for sizes and values. */
function triangleIn(lines: readonly MeasuredLine[]): MeasuredLine | undefined {
  const height = lines.at(-1)?.words.length ?? 0;
  const isSized = height > 2 && lines.at(-height - 1)?.text.trim() === String(height);
  const rows = lines.slice(-height);
  return isSized && rows.every(({ words }, row) => words.length === row + 1) ? rows[0] : undefined;
}

/** The guesses at the first test, the shortest first. */
function guessesAt(lines: readonly MeasuredLine[], framing: Framing): Guess[] {
  const cost = Object.keys(framing).length;
  const guesses: Guess[] = [{ parts: [], numbers: [], next: Number(!!framing.isCounted), cost }];
  for (const guess of guesses) {
    if (guess.parts.length < MOST_PARTS && guesses.length < MOST_GUESSES)
      guesses.push(...longerGuesses(guess, lines));
  }
  return guesses.slice(1);
}

/**
 * The text after `input:` for some samples: `2 3⏎.#.⏎#..` gives `rows columns, then grid as rows lines of columns characters`.
 * Otherwise the first line that is not understood. The sample and the line both count from 1.
 */
export function discoverLayout(samples: readonly string[]): string | { sample: number; line: number } {
  const all = samples.map((sample) => measured(sampleLines(sample)));
  for (const [index, lines] of all.entries()) {
    const line = lines.length === 0 ? 1 : triangleIn(lines)?.number;
    if (line !== undefined) return { sample: index + 1, line };
  }
  const first = all.at(0) ?? [];
  const last = first.at(-1)?.words.join(' ') ?? '';
  const framings: Framing[] = [{}];
  if (/^\d+$/.test(first.at(0)?.text.trim() ?? '')) framings.push({ isCounted: true });
  if (/^(?:0|-1)(?: 0| -1)*$/.test(last)) framings.push({ terminator: last });
  const ranked = framings
    .flatMap((framing) => guessesAt(first, framing).map((guess) => ({ framing, guess, cost: costOf(guess) })))
    .sort((one, other) => one.cost - other.cost);

  let nearest = { sample: 1, line: first.at(0)?.number ?? 1, blame: Infinity };
  let tried = 0;
  for (const { framing, guess, cost } of ranked) {
    if (tried > MOST_LINES_TRIED) break;
    const ends = all.map((lines) => divide(guess.parts, framing, lines));
    const misfit = ends.findIndex((end) => typeof end === 'number');
    if (misfit < 0) return withBlankLines(writeLayout(guess.parts, framing, all), samples[0]);
    const next = ends[misfit] as number;
    tried += all.slice(0, misfit).reduce((sum, lines) => sum + lines.length, next);
    // A guess that fits the first sample is the nearest. Failing that, each line that a block explains counts for it.
    const blame = misfit > 0 ? -Infinity : cost - (guess.parts.every(isValues) ? 0 : 2 * next);
    const line = all[misfit][Math.min(next, all[misfit].length - 1)].number;
    if (blame < nearest.blame) nearest = { sample: misfit + 1, line, blame };
  }
  return { sample: nearest.sample, line: nearest.line };
}
