import { cellCount, rowsOf, type Input } from '../core/problem/datum';
import type { ShownArgument } from '../core/check/puzzle';
import type { CallOutcome } from '../core/check/submission';
import type { SourceFile } from './build';
import { Callable, shapesOf, USUAL_TIME_LIMIT } from './callable';
import type { Command } from './child';
import type { FunctionInfo } from './functions';
import type { Checking } from './job';
import { withScratches, type Scratch } from './scratch';

// One call of a person's function, with no oracle.

export interface CallJob extends SourceFile, Pick<Checking, 'signal' | 'limits' | 'choose' | 'timeLimit'> {
  readonly input: Input;
}

export interface CallResult {
  readonly outcome: CallOutcome;
  readonly target: FunctionInfo;
  readonly call: string;
  readonly parts: readonly ShownArgument[];
}

const isGrid = (datum: Input[number]): boolean => rowsOf(datum) !== undefined && cellCount(datum) > 0;

async function loadFor(
  scratch: Scratch,
  job: CallJob,
): Promise<[Callable, Awaited<ReturnType<Callable['load']>>]> {
  const callable = new Callable(job, job.input.length);
  const timeLimit = job.timeLimit ?? USUAL_TIME_LIMIT;
  return [
    callable,
    await callable.load(scratch, shapesOf([job.input]), timeLimit, (functions) => job.choose(functions)),
  ];
}

/** `grid` is the argument that comes back as the call left it. Throws a Halt if the function cannot be called. */
export function callOnce(job: CallJob, grid: number): Promise<CallResult> {
  return withScratches(job, async (newScratch) => {
    const { input } = job;
    const [callable, loaded] = await loadFor(newScratch(), job);
    loaded.session.kept = grid;
    const parts = callable.formals(shapesOf([input])).map(({ name }, index): ShownArgument => {
      const value = input[index];
      return { name, value, ...(index === grid && isGrid(value) && { marks: [] }) };
    });
    return {
      outcome: await loaded.submission.call(input),
      target: loaded.target,
      call: loaded.writeCase(input),
      parts,
    };
  });
}

/** How a debugger is to start one call. */
export interface Launch {
  readonly command: Command;
  readonly env: NodeJS.ProcessEnv;
  /** The file that its frames are in. */
  readonly origin: string;
  /** Of the function's first statement, counted from 0. The column is given where more stands before it. */
  readonly start?: { readonly line: number; readonly column?: number };
  /** The names of the parameters that are given a grid. */
  readonly grids: readonly string[];
}

/** Readies a driver to make one call and end. The scratch must stay open while it runs. */
export async function prepareLaunch(scratch: Scratch, job: CallJob): Promise<Launch> {
  const [{ code, signature }, { session }] = await loadFor(scratch, job);
  scratch.write('request', session.requestFor(job.input));
  const before = signature && code.text.slice(0, signature.body).split('\n');
  const lead = before?.at(-1) ?? '';
  return {
    command: session.built.command,
    env: { ...session.built.env, CHECK_REQUEST: 'request' },
    origin: session.build.origin,
    start: before && { line: before.length - 1, column: lead.trim() === '' ? undefined : lead.length },
    grids: job.input.flatMap(
      (datum, index) => (isGrid(datum) && signature?.parameters.at(index)?.name) || [],
    ),
  };
}
