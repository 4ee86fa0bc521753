import type { Input } from '../problem/datum';
import type { Attempt, Judge, Mistake } from './judge';
import type { Plan } from './schedule';
import { shrink } from './shrink';
import type { Space } from '../problem/space';
import { isCostly } from './submission';

export interface Finding {
  readonly mistake: Mistake;
  /** Whether it fails in a fresh process, only after earlier calls, or not when it is tried again. */
  readonly repeats: 'alone' | 'after-others' | 'never';
}

/** Confirms a failure and shrinks it. `earlier` are the cases that its process had already passed. */
export async function confirm(
  space: Space,
  judge: Judge,
  attempt: Attempt,
  found: Mistake,
  earlier: readonly Input[],
  plan: Plan,
): Promise<Finding> {
  const { alone } = judge;
  const confirmed = async (mistake: Mistake): Promise<Mistake | undefined> =>
    mistake.fresh ? mistake : alone(mistake.input);
  const shrunk = (mistake: Mistake, by: Attempt): Promise<Mistake> => shrink(space, mistake, by, plan);

  // A costly failure ends its process anyway, so shrinking it confirms it too.
  const own = await confirmed(isCostly(found.outcome) ? await shrunk(found, alone) : found);
  if (own && isCostly(own.outcome)) return { mistake: own, repeats: 'alone' };
  if (own) {
    // One process is quicker to shrink in, but left-over state can mislead it.
    const small = await confirmed(await shrunk(own, attempt));
    return { mistake: small?.kind === own.kind ? small : await shrunk(own, alone), repeats: 'alone' };
  }

  judge.restart();
  for (const input of [...earlier, found.input]) {
    if (await attempt(input)) return { mistake: found, repeats: 'after-others' };
  }
  return { mistake: found, repeats: 'never' };
}
