import { cellCount, inputText, type Input } from '../problem/datum';
import type { Attempt, Counterexample } from './judge';
import { Random } from '../problem/random';
import type { Plan } from './schedule';
import type { Space } from '../problem/space';
import { isCostly } from './runnable';

const SECONDS = 12;
/** Of that time, for a timeout, which has cost much already. */
const HANG_SHARE = 0.25;
const SAMPLES = 3000;
/** Samples grow, so after this many in a row that are no smaller, hardly any will be. */
const MOST_MISSES = 200;

/** Larger inputs seldom come twice, and would fill the memory. */
const LONGEST_REMEMBERED = 50_000;

/** Fresh small cases, the smallest first. A mistake that no cut preserves often shows in one of these. */
function resampled(space: Space, input: Input, draws: number): Input[] {
  const size = cellCount(input);
  const random = new Random(size);
  const samples: { input: Input; size: number }[] = [];
  for (let draw = 0, misses = 0; draw < draws && misses < MOST_MISSES; draw++) {
    const sample = space.generate(random, (draw / draws) ** 2 / 2);
    const count = cellCount(sample);
    misses = count < size ? 0 : misses + 1;
    if (count < size) samples.push({ input: sample, size: count });
  }
  return samples.sort((a, b) => a.size - b.size).map((sample) => sample.input);
}

/** The smallest allowed input found that fails in the same way. */
export async function shrink(
  space: Space,
  found: Counterexample,
  attempt: Attempt,
  { shrinkBudget: budget = SECONDS, draws = SAMPLES }: Pick<Plan, 'shrinkBudget' | 'draws'>,
): Promise<Counterexample> {
  const deadline = Date.now() + budget * (found.kind === 'timeout' ? HANG_SHARE : 1) * 1000;
  const tried = new Set<string>();
  let best = found;

  const improve = async (inputs: Iterable<Input>, until = deadline): Promise<boolean> => {
    for (const input of inputs) {
      if (Date.now() >= until) return false;
      const text = inputText(input);
      if (tried.has(text) || !space.allows(input)) continue;
      if (text.length <= LONGEST_REMEMBERED) tried.add(text);
      const failure = await attempt(input, found.approach);
      if (failure?.kind !== found.kind) continue;
      best = failure;
      return true;
    }
    return false;
  };
  const cut = (): Promise<boolean> => improve(space.smaller(best.input));

  while (await cut());
  if (isCostly(found.outcome)) return best;
  // Often there is no smaller failure, and a slow solution must not spend all the time learning that.
  await improve(resampled(space, best.input, draws), (Date.now() + deadline) / 2);
  while ((await cut()) || (await improve(space.plainer(best.input))));
  return best;
}
