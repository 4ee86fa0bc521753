import { withAnswers, type BuiltIn } from '../core/check/puzzles/builtIn';
import { Halt } from '../core/check/submission';
import { sessionFor, type SourceFile } from './build';
import { shortlist } from './functions';
import { checkEntrant, runToResult, type Checking, type CheckResult } from './job';

export interface CheckJob extends SourceFile, Checking {
  readonly puzzle: BuiltIn;
}

/** Checks a solution to one of the built-in puzzles. */
export function runCheck(job: CheckJob): Promise<CheckResult> {
  return runToResult(job, async (newScratch) => {
    const { puzzle, language } = job;
    const shapes = puzzle.parameters.map(({ shape }) => shape);
    const session = await sessionFor(newScratch(), job, shapes, job.timeLimit ?? puzzle.timeLimit);
    const { source } = session.build;
    const { functions, supplied } = await session.start();
    const fitting = shortlist(functions, { name: job.functionName, puzzle, source });
    const target = fitting.length === 1 ? fitting[0] : await job.choose(fitting);
    if (!target) throw new Halt('cancelled');
    session.target = functions.indexOf(target);
    return checkEntrant(
      withAnswers(puzzle, job.answers ?? {}),
      {
        submission: session,
        target,
        supplied,
        writeCase: (input) => language.writeCall(target, input, puzzle.parameters, source),
      },
      job,
    );
  });
}
