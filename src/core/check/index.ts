import type { Problem } from '../problem/problem';
import { readProblem } from '../problem/text';
import type { Agreement } from './answers';
import { casesOf, doubtsOf } from './cases';
import { Halt, haltAtLine } from './halt';
import { loadHooks, type Hooks } from './hooks';
import { Judge, type Counterexample } from './judge';
import { limitsOf, USUAL_SECONDS } from './limits';
import { loadSides, type CodeToCheck } from './load';
import { oracleOf } from './oracle';
import { reasonOfFault } from './problemText';
import { puzzleById } from './puzzles';
import type { Puzzle } from './puzzles/puzzle';
import type { Reason } from './reasons';
import type { CheckResult } from './result';
import { runOnce, type SingleRun } from './run';
import { planForDoubt, type CaseSource, type Plan } from './schedule';
import { Search, type Progress } from './search';
import { statedOutputs } from './stated';
import {
  failureResult,
  mayBeAnotherAnswer,
  passResult,
  shownProblem,
  type CheckContext,
  type Doubt,
} from './verdicts';

// The one pipeline: read the Problem, load the code, try cases, shrink a failure, and give a result.

export interface CheckJob extends CodeToCheck, Plan {
  /** A Problem's text. */
  readonly problem: string;
  /** Seconds for one case, in place of the usual limit. */
  readonly timeLimit?: number;
  /** For Run My Code. */
  readonly run?: SingleRun;
  readonly onProgress?: (progress: Progress) => void;
  /** Given the result of a failing example at once, where the check goes on to look for a smaller failure. */
  readonly onFailingExample?: (result: CheckResult) => void;
}

/** So many made-up cases make a pass, however many were skipped. */
const ENOUGH_CASES = 30;

function puzzleFor({ solver, variables, examples, allowed, lines }: Problem): Puzzle | undefined {
  if (solver === undefined) return undefined;
  const puzzle = puzzleById(solver);
  const inputs = [...examples.map(({ input }) => input), ...allowed];
  if (puzzle?.problem.variables.length === variables.length && inputs.every((input) => puzzle.takes(input)))
    return puzzle;
  const line = lines.find(({ text }) => /^solver/i.test(text))?.number ?? 1;
  throw haltAtLine(line, ['unknown-solver', solver]);
}

function agreementOf(
  { answers, isProgram }: Problem,
  { solution, reference }: CodeToCheck,
  puzzle?: Puzzle,
): Agreement {
  return {
    anyOrder: answers.anyOrder,
    anyCase: answers.anyCase,
    // Each of two right answers may be that far from the truth.
    tolerance: answers.tolerance && answers.tolerance * 2,
    byTokens: isProgram,
    joinsCharacters: reference !== undefined && reference.file.code.languageId !== solution.code.languageId,
    hasKnownShape: puzzle !== undefined,
  };
}

async function firstDoubt(
  { problem, puzzle, limits }: CheckContext,
  { space }: CaseSource,
  judge: Judge,
  plan: Plan,
  leaks: boolean,
): Promise<Doubt | undefined> {
  const doubts = space ? doubtsOf(problem, puzzle, space) : [];
  for (const { line, source } of doubts) {
    const finding = await new Search(
      judge,
      source,
      planForDoubt(plan, doubts.length),
      limits,
      {},
      leaks,
    ).run();
    if (finding?.repeats === 'alone') return { line, failure: finding.failure };
  }
  return undefined;
}

/** Throws a Halt where a pass would rest on too little. `notes` are the reference's. */
function refuseEmptyPass({ refusal }: CaseSource, { count }: Search, notes: Reason[][]): void {
  if (refusal) throw refusal;
  if (count.passed === 0 || (count.madeUp < ENOUGH_CASES && count.madeUp < count.skipped))
    throw new Halt(...notes.flat(), ['too-few', count.passed]);
  if (!count.mostCompared) throw new Halt(['nothing-to-compare']);
}

async function searchFor(context: CheckContext, job: CheckJob): Promise<CheckResult> {
  const { problem, puzzle, sides, agreement, hooks, limits } = context;
  const source = await casesOf(problem, puzzle, hooks, job);
  const oracle = await oracleOf(sides, { ...context, source });
  const judgeWith = (accept: Hooks['accept']): Judge =>
    new Judge(sides.solution, oracle, statedOutputs(problem), agreement, { ...hooks, accept });
  const onExample = (failure: Counterexample): void => {
    if (!puzzle && !mayBeAnotherAnswer(context, failure))
      job.onFailingExample?.(failureResult(context, { failure, repeats: 'alone' }, search.count.passed));
  };
  const judge = judgeWith(hooks.accept);
  let search = new Search(judge, source, job, limits, { onProgress: job.onProgress, onExample });
  try {
    const finding = await search.run();
    const { count, leaks } = search;
    if (finding && mayBeAnotherAnswer(context, finding.failure)) {
      // A crash or a timeout fails whichever answer is right, and must not hide behind this.
      search = new Search(
        judgeWith(() => Promise.resolve(true)),
        source,
        job,
        limits,
        job,
        leaks,
      );
      const surer = await search.run();
      if (surer) return failureResult(context, surer, search.count.passed);
    }
    if (finding) return failureResult(context, finding, count.passed);
    const notes = oracle?.notes?.() ?? [];
    refuseEmptyPass(source, search, notes);
    if (sides.supplied.length > 0) notes.unshift([['supplied', sides.supplied.join('; ')]]);
    if (leaks && !problem.isProgram) notes.push([['leaks']]);
    const growth = await search.slowness();
    return passResult(
      context,
      count,
      notes,
      growth ?? (await firstDoubt(context, source, judge, job, leaks)),
    );
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    const cases = search.count.passed;
    throw error.with(
      error.result.verdict === 'cancelled' ? { cases, reasons: [['cancelled', cases]] } : { cases },
    );
  }
}

/** Checks a solution against a Problem, or runs it once. Whatever stops that is a result too. */
export async function check(job: CheckJob): Promise<CheckResult> {
  const { problem, faults } = readProblem(job.problem);
  let about: Partial<CheckResult> = {
    isProgram: problem.isProgram,
    problem: job.run ? undefined : shownProblem(problem),
    order: problem.answers.anyOrder ? 'ignored' : undefined,
  };
  let puzzle: Puzzle | undefined;
  try {
    // A run may be of a function that takes nothing, which no Problem can state.
    if (faults.length > 0 && job.run?.input.length !== 0)
      throw haltAtLine(faults[0].line, reasonOfFault(faults[0]));
    puzzle = puzzleFor(problem);
    const code = puzzle ? { ...job, reference: undefined } : job;
    const fixedSeconds = job.timeLimit ?? puzzle?.timeLimit;
    const limits = limitsOf(problem, job.solution.code.languageId, fixedSeconds);
    // The reference and the person's other functions may be in a slower language, and sanitizers slow the solution.
    const seconds = fixedSeconds ?? Math.max(limits.cutSeconds, USUAL_SECONDS);
    if (job.run) return { ...about, ...(await runOnce(code, job.run, problem, seconds, puzzle)) };
    const sides = await loadSides(code, problem, seconds, puzzle);
    about = { ...about, callee: sides.callee, solver: puzzle?.id };
    const hooks = await loadHooks(code, problem, seconds);
    const context = { problem, puzzle, sides, hooks, limits, agreement: agreementOf(problem, code, puzzle) };
    const onFailingExample = (result: CheckResult): void => job.onFailingExample?.({ ...about, ...result });
    return { ...about, ...(await searchFor(context, { ...job, onFailingExample })) };
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    const { reasons } = error.result;
    const mayBeAnother =
      puzzle && reasons.some(([code]) => code === 'function-misfits' || code === 'no-fitting-function');
    return {
      ...about,
      solver: puzzle?.id,
      ...error.result,
      reasons: mayBeAnother ? [...reasons, ['which-puzzle']] : reasons,
    };
  }
}
