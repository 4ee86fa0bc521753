import { confirm, type Finding } from './confirm';
import type { Input } from '../problem/datum';
import { Judge, type Attempt, type Difference } from './judge';
import type { Puzzle } from './puzzle';
import { doubtfulCases, schedule, type Case, type Plan } from './schedule';
import { Halt, type Submission } from './submission';

/** Random cases for a solution that needs a process for each. */
const ISOLATED_DRAWS = 600;

export interface Progress {
  readonly passed: number;
  readonly shrinking: boolean;
}

export interface Findings {
  readonly passed: readonly Case[];
  readonly failure?: Finding;
  readonly halt?: Halt;
  /** Whether one call changes the next, so that each case was given a process of its own. */
  readonly leaks?: boolean;
  readonly difference?: Difference;
  /** What a pass should say of the oracle. */
  readonly caveats?: readonly string[];
}

async function firstDifference(
  { doubts }: Puzzle,
  judge: Judge,
  leaks: boolean,
  plan: Plan,
): Promise<Difference | undefined> {
  for (const doubt of doubts) {
    const { space } = doubt;
    const attempt = space && !leaks ? judge.together : judge.alone;
    for (const input of doubtfulCases(doubt, doubts.length, plan)) {
      const mistake = await attempt(input);
      if (!mistake) continue;
      const finding = space && (await confirm(space, judge, attempt, mistake, [], plan));
      if (!finding || finding.repeats === 'alone') return { ...(finding?.mistake ?? mistake), doubt };
    }
  }
  return undefined;
}

/** Tries a solution on a puzzle's cases until one fails. */
export async function check(
  puzzle: Puzzle,
  submission: Submission,
  plan: Plan,
  onProgress?: (progress: Progress) => void,
): Promise<Findings> {
  const judge = new Judge(puzzle, submission);
  let passed: Case[] = [];

  const isTheSolutions = async ({ mistake, repeats }: Finding): Promise<boolean> => {
    // A timeout that does not come back was the machine's doing.
    if (repeats === 'never' && mistake.kind === 'timeout') return false;
    return !(await puzzle.oracle.takesBlame?.(mistake.input, mistake.expected));
  };

  const firstFailure = async (attempt: Attempt, draws = plan.draws): Promise<Finding | undefined> => {
    passed = [];
    let earlier: Input[] = [];
    for (const next of schedule(puzzle, { ...plan, draws })) {
      const mistake = await attempt(next.input);
      if (mistake) {
        onProgress?.({ passed: passed.length, shrinking: true });
        const finding = await confirm(puzzle, judge, attempt, mistake, earlier, plan);
        if (await isTheSolutions(finding)) return finding;
        judge.restart();
        earlier = [];
      } else if (judge.wasAnswered) earlier.push(next.input);
      else continue;
      passed.push(next);
      onProgress?.({ passed: passed.length, shrinking: false });
    }
    return undefined;
  };

  try {
    let failure = await firstFailure(judge.together);
    const leaks = failure?.repeats === 'after-others';
    // From the start, since a leak can make a case pass as well as fail.
    if (leaks) failure = await firstFailure(judge.alone, ISOLATED_DRAWS);
    if (failure) return { passed, failure };
    const caveats = puzzle.oracle.vouch?.();
    const difference =
      judge.setAside ?? (await firstDifference(puzzle, new Judge(puzzle, submission, false), leaks, plan));
    return { passed, leaks, caveats, difference };
  } catch (error) {
    if (error instanceof Halt) return { passed, halt: error };
    throw error;
  }
}
