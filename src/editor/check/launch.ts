import { join } from 'node:path';
import { loadFunction, type ChooseFunction } from '../../core/check/functions';
import { Halt } from '../../core/check/halt';
import { USUAL_SECONDS } from '../../core/check/limits';
import { solutionWanted } from '../../core/check/load';
import type { FunctionInfo } from '../../core/check/runnable';
import { rowsOf, shapeOf, type Input } from '../../core/problem/datum';
import type { Signature } from '../../core/syntax';
import { firstStatementOf } from '../../core/syntax/firstStatement';
import { parse } from '../../core/syntax/parser';
import { INPUT_FILE, REQUEST_FILE, type Built, type Debuggee } from '../../runner/languages/toolchain';
import { buildProgram, codeFileOf, textOf, type AnyFile } from '../../runner/load';
import type { Scratch } from '../../runner/scratch';

const UNSAVED_COPY = 'unsaved';

export interface LaunchRequest {
  readonly file: AnyFile;
  /** A program has one argument, its text. */
  readonly input: Input;
  readonly isProgram: boolean;
  readonly functionName?: string;
  readonly choose: ChooseFunction;
  /** Where the debugger is to read the text from a copy: the path by which the editor will know that copy. */
  readonly alias?: string;
}

/** How a debugger is to start one case. */
export interface Launch extends Debuggee {
  readonly cwd: string;
  /** The folder of the drivers, which are not to be stepped into. */
  readonly drivers: string;
  readonly copy?: { readonly path: string; readonly alias: string };
  /** Of the first statement, counted from 0. The column is given where more stands before it. */
  readonly start?: { readonly line: number; readonly column?: number };
  /** The names of the parameters that are given a grid. */
  readonly grids: readonly string[];
}

interface Loaded {
  readonly built: Pick<Built, 'debugged'>;
  readonly target?: FunctionInfo;
  readonly signature?: Signature;
}

/** Builds the file as a check does, and writes the case where the solution will look for it. */
async function load(scratch: Scratch, request: LaunchRequest): Promise<Loaded> {
  const { file, functionName, input, isProgram, choose } = request;
  scratch.write(INPUT_FILE, isProgram ? String(input[0]) : '');
  if (isProgram) return { built: await buildProgram(scratch, file) };
  const wanted = solutionWanted(
    functionName,
    input.map((datum) => shapeOf([datum])),
  );
  const own = await codeFileOf(file, () => scratch);
  const { loaded, target, signature } = await loadFunction(own, wanted, USUAL_SECONDS, choose);
  scratch.write(REQUEST_FILE, `${loaded.requestFor(target, input)}\n`);
  return { built: loaded.built, target, signature };
}

async function startOf(file: AnyFile, signature: Signature | undefined): Promise<Launch['start']> {
  const text = textOf(file);
  const offset = firstStatementOf(await parse(text, file.language.id), signature);
  if (offset === undefined) return undefined;
  const before = text.slice(0, offset).split('\n');
  const lead = before[before.length - 1];
  return { line: before.length - 1, column: lead.trim() === '' ? undefined : lead.length };
}

/** Readies the solution to run one case and end. The scratch must stay open while it runs. */
export async function prepareLaunch(scratch: Scratch, request: LaunchRequest): Promise<Launch> {
  const { file, input, alias } = request;
  const { built, target, signature } = await load(scratch, request);
  const copy = alias === undefined ? undefined : { path: join(scratch.folder, UNSAVED_COPY), alias };
  if (copy) scratch.write(UNSAVED_COPY, textOf(file));
  const { debugged } = built;
  const path = copy?.path ?? file.path;
  if (!debugged || path === undefined) throw new Halt(['no-debugger']);
  return {
    ...(await scratch.prepare(() => debugged(path, target))),
    cwd: scratch.folder,
    drivers: file.drivers,
    copy,
    start: target && !signature ? undefined : await startOf(file, signature),
    grids: input.flatMap((datum, index) => (rowsOf(datum) && signature?.parameters.at(index)?.name) || []),
  };
}
