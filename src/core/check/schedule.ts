import { cellCount, inputText, type Input } from '../problem/datum';
import type { Doubt, Puzzle } from './puzzle';
import { Random } from '../problem/random';
import type { Space } from '../problem/space';

const SEED = 60059;
const RANDOM_DRAWS = 4000;
const DOUBT_DRAWS = 400;
/** For all of a puzzle's doubts together. */
const DOUBT_SECONDS = 4;
/** A named case with more cells than this waits for the random ones, since it may be slow to run and to shrink. */
const SMALL = 100;

export interface Plan {
  /** Seconds for random cases. */
  readonly timeBudget: number;
  /** Seconds for shrinking a failure, and for all the doubts, in place of the usual ones. */
  readonly shrinkBudget?: number;
  readonly doubtBudget?: number;
  /** The case that failed last time. */
  readonly first?: Input;
  /** The most random cases in a search, a doubt or a shrinking, in place of the usual numbers. */
  readonly draws?: number;
}

export interface Case {
  readonly input: Input;
  readonly origin: 'last' | 'example' | 'edge' | 'random';
}

export function edgeNames(puzzle: Puzzle): string[] {
  return puzzle.edges(new Random(SEED)).map(({ name }) => name);
}

function* randomCases(space: Space, seconds: number, draws = RANDOM_DRAWS): Iterable<Case> {
  const random = new Random(SEED + 1);
  const start = Date.now();
  for (let draw = 0; seconds > 0; draw++) {
    // A slow solution moves on to larger sizes by the clock, a quick one by the count.
    const scale = Math.max(draw / draws, (Date.now() - start) / (seconds * 1000));
    if (scale >= 1) return;
    const input = space.generate(random, scale);
    if (space.allows(input)) yield { input, origin: 'random' };
  }
}

function* everyCase(puzzle: Puzzle, { first, timeBudget, draws }: Plan): Iterable<Case> {
  const from = (origin: Case['origin'], inputs: readonly Input[]): Case[] =>
    inputs.map((input) => ({ input, origin }));
  const edges = puzzle.edges(new Random(SEED)).flatMap(({ inputs }) => inputs);
  const named = [...from('example', puzzle.examples), ...from('edge', edges)];
  named.sort((a, b) => cellCount(a.input) - cellCount(b.input));
  if (first && puzzle.allows(first)) yield { input: first, origin: 'last' };
  yield* named.filter(({ input }) => cellCount(input) <= SMALL);
  yield* randomCases(puzzle, timeBudget, draws);
  yield* named.filter(({ input }) => cellCount(input) > SMALL);
}

function* onceEach(cases: Iterable<Case>): Iterable<Case> {
  const seen = new Set<string>();
  for (const next of cases) {
    const text = inputText(next.input);
    if (seen.has(text)) continue;
    seen.add(text);
    yield next;
  }
}

/** The cases of one check, each once, from small to large. The clock runs while the caller tries them. */
export const schedule = (puzzle: Puzzle, plan: Plan): Iterable<Case> => onceEach(everyCase(puzzle, plan));

/** The cases of one of so many doubts. */
export function* doubtfulCases(
  { inputs = [], space }: Doubt,
  doubts: number,
  { doubtBudget = DOUBT_SECONDS, draws = DOUBT_DRAWS }: Plan,
): Iterable<Input> {
  yield* inputs;
  if (space) for (const { input } of onceEach(randomCases(space, doubtBudget / doubts, draws))) yield input;
}
