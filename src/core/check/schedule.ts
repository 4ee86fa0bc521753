import { cellCount, inputText, type Input } from '../problem/datum';
import { Random } from '../problem/random';
import type { Space } from '../problem/space';

const SEED = 60059;
const RANDOM_DRAWS = 4000;
const DOUBT_DRAWS = 400;
/** For all of a Problem's doubts together. */
const DOUBT_SECONDS = 4;
/** An edge case with more cells than this waits for the random ones, since it may be slow to run and to shrink. */
const SMALL = 100;
/** Random inputs with more cells than this do not repeat, so they need not be remembered. */
const UNIQUE = 2000;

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

/** Where the cases of a check come from. */
export interface CaseSource {
  /** Inputs that are known to be allowed: the examples, and those that the person has allowed. */
  readonly known: readonly Input[];
  /** What `generate_input` has made. */
  readonly generated?: readonly Input[];
  /** Absent where no other input may be made up. */
  readonly space?: Space;
  /** These always run, so they are few. They need not be allowed. */
  edges?(random: Random): readonly Input[];
  /** Whether a failure on a made-up input would be `unsure`. */
  readonly isOpen?: boolean;
}

export interface Case {
  readonly input: Input;
  readonly origin: 'last' | 'known' | 'edge' | 'random';
}

/** Numbers from 0 to below 1, for sizes that grow: by the count for quick work, and by the clock for slow work. */
export function* scales(draws: number, seconds: number): Iterable<number> {
  const start = Date.now();
  for (let draw = 0; seconds > 0 && draw < draws; draw++) {
    const scale = Math.max(draw / draws, (Date.now() - start) / (seconds * 1000));
    if (scale >= 1) return;
    yield scale;
  }
}

/** They may be the only cases beside the examples, so they have a second even where the budget has none. */
function* generatedCases(inputs: readonly Input[], seconds: number): Iterable<Case> {
  for (const scale of scales(inputs.length, Math.max(seconds, 1)))
    yield { input: inputs[Math.min(Math.round(scale * inputs.length), inputs.length - 1)], origin: 'random' };
}

function* randomCases(space: Space, seconds: number, draws = RANDOM_DRAWS): Iterable<Case> {
  const random = new Random(SEED + 1);
  for (const scale of scales(draws, seconds)) {
    const input = space.generate(random, scale);
    if (space.allows(input)) yield { input, origin: 'random' };
  }
}

function* everyCase(source: CaseSource, { first, timeBudget, draws }: Plan): Iterable<Case> {
  const { known, generated = [], space, isOpen } = source;
  const from = (origin: Case['origin'], inputs: readonly Input[]): Case[] =>
    inputs.map((input) => ({ input, origin }));
  const allowed = (inputs: readonly Input[]): Input[] => inputs.filter((input) => space?.allows(input));
  const edges = allowed(source.edges?.(new Random(SEED)) ?? []).sort((a, b) => cellCount(a) - cellCount(b));
  const last = from('last', allowed(first ? [first] : []));
  // A sure failure must not hide behind an unsure one.
  yield* isOpen ? [...from('known', known), ...last] : [...last, ...from('known', known)];
  yield* from(
    'edge',
    edges.filter((input) => cellCount(input) <= SMALL),
  );
  yield* generatedCases(generated, timeBudget);
  if (space) yield* randomCases(space, timeBudget, draws);
  yield* from(
    'edge',
    edges.filter((input) => cellCount(input) > SMALL),
  );
}

/** The cases of one check, each once, from small to large. The clock runs while the caller tries them. */
export function* schedule(source: CaseSource, plan: Plan): Iterable<Case> {
  const seen = new Set<string>();
  for (const next of everyCase(source, plan)) {
    if (next.origin !== 'random' || cellCount(next.input) <= UNIQUE) {
      const text = inputText(next.input);
      if (seen.has(text)) continue;
      seen.add(text);
    }
    yield next;
  }
}

/** The share of a plan that one of so many doubts gets. */
export function planForDoubt(plan: Plan, doubts: number): Plan {
  const { doubtBudget = DOUBT_SECONDS, draws = DOUBT_DRAWS } = plan;
  return { ...plan, first: undefined, timeBudget: doubtBudget / doubts, draws };
}
