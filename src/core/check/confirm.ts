import type { Input } from '../problem/datum';
import type { Attempt, Judge, Counterexample } from './judge';
import type { Plan } from './schedule';
import { shrink } from './shrink';
import type { Space } from '../problem/space';
import { isCostly } from './runnable';

export interface Finding {
  readonly failure: Counterexample;
  /** Whether it fails in a fresh process, only after earlier calls, or not when it is tried again. */
  readonly repeats: 'alone' | 'after-others' | 'never';
}

/** Confirms a failure and shrinks it within `space`, if there is one. `earlier` are the cases that its process had already passed. */
export async function confirm(
  space: Space | undefined,
  judge: Judge,
  attempt: Attempt,
  found: Counterexample,
  earlier: readonly Input[],
  plan: Plan,
): Promise<Finding> {
  const { alone } = judge;
  const confirmed = async (failure: Counterexample): Promise<Counterexample | undefined> =>
    failure.fresh ? failure : alone(failure.input);
  const shrunk = (failure: Counterexample, by: Attempt): Promise<Counterexample> =>
    space ? shrink(space, failure, by, plan) : Promise.resolve(failure);

  // A costly failure ends its process anyway, so shrinking it confirms it too.
  const own = await confirmed(isCostly(found.outcome) ? await shrunk(found, alone) : found);
  if (own && isCostly(own.outcome)) return { failure: own, repeats: 'alone' };
  if (own) {
    // One process is quicker to shrink in, but left-over state can mislead it.
    const small = await confirmed(await shrunk(own, attempt));
    return { failure: small?.kind === own.kind ? small : await shrunk(own, alone), repeats: 'alone' };
  }

  judge.restart();
  for (const input of [...earlier, found.input]) {
    if (await attempt(input)) return { failure: found, repeats: 'after-others' };
  }
  return { failure: found, repeats: 'never' };
}
