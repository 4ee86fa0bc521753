import { t } from '@vscode/l10n';
import { check, type Progress } from '../core/check/check';
import type { Input } from '../core/problem/datum';
import type { Mistake } from '../core/check/judge';
import type { Doubt, ShownArgument, Puzzle } from '../core/check/puzzle';
import { differsInOrderAlone, haltReport, reportOf, type Report } from '../core/check/report';
import type { Rules } from '../core/check/rules/rules';
import type { Plan } from '../core/check/schedule';
import { Halt, type SourceError, type Submission } from '../core/check/submission';
import type { FunctionInfo } from './functions';
import type { Loaded } from './replies';
import { withScratches, type Scratch, type Supervision } from './scratch';

/** What every check is given, beside its files and its problem. */
export interface Checking extends Plan, Supervision {
  /** Seconds for one case, in place of the usual limit. */
  readonly timeLimit?: number;
  /** By a doubt's id, whether the person's problem allows it. */
  readonly answers?: Readonly<Record<string, boolean>>;
  /** Asked when several functions fit. Undefined cancels. */
  choose(functions: readonly FunctionInfo[], side?: 'reference'): Promise<FunctionInfo | undefined>;
  readonly onProgress?: (progress: Progress) => void;
}

/** A case that the solution did not answer as the oracle does. */
export interface ShownCase extends Mistake {
  /** As code, or as the text that a program reads. */
  readonly call: string;
  readonly parts: readonly ShownArgument[];
  readonly differsInOrderAlone: boolean;
}

export interface CheckResult {
  readonly report: Report;
  /** The case that the report tells of. */
  readonly failure?: ShownCase;
  /** The case that a pass has a note on, since the problem may forbid it. */
  readonly difference?: ShownCase & { readonly doubt: Doubt };
  readonly sourceError?: SourceError;
  /** The function that was called. */
  readonly target?: FunctionInfo;
  /** For a check against a reference: what its inputs kept to. A file that is damaged has only its name. */
  readonly rules?: { readonly rules?: Rules; readonly words: readonly string[]; readonly fileName: string };
}

/** A solution that is ready to be checked. */
export interface Entrant extends Pick<Loaded, 'supplied'> {
  readonly submission: Submission;
  readonly target?: FunctionInfo;
  writeCase(input: Input): string;
}

export async function checkEntrant(puzzle: Puzzle, entrant: Entrant, job: Checking): Promise<CheckResult> {
  const { submission, target, supplied = [] } = entrant;
  const findings = await check(puzzle, submission, job, job.onProgress);
  const shown = <Found extends Mistake>(mistake: Found): Found & ShownCase => ({
    ...mistake,
    call: entrant.writeCase(mistake.input),
    parts: puzzle.partsOf(mistake.input),
    differsInOrderAlone: differsInOrderAlone(puzzle, mistake),
  });
  const notes =
    supplied.length > 0
      ? [t('It needs imports that only some judges supply: {0}.', supplied.join('; '))]
      : [];
  return {
    report: reportOf(puzzle, findings, notes),
    failure: findings.failure && shown(findings.failure.mistake),
    difference: findings.difference && shown(findings.difference),
    sourceError: findings.halt?.sourceError,
    target,
  };
}

/** Gives a Halt as a result. When it resolves, no process or file of the work is left. */
export async function runToResult(
  supervision: Supervision,
  work: (newScratch: () => Scratch) => Promise<CheckResult>,
): Promise<CheckResult> {
  try {
    return await withScratches(supervision, work);
  } catch (error) {
    if (error instanceof Halt) return { report: haltReport(error), sourceError: error.sourceError };
    throw error;
  }
}
