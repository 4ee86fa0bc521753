import { delimiter, dirname, join } from 'node:path';
import * as v from 'valibot';
import { isAtom, type Datum } from '../../core/problem/datum';
import { parsed } from '../../core/schemas';
import { outlineOf } from '../../core/syntax/outline';
import { parse } from '../../core/syntax/parser';
import { TopLevel } from '../../core/topLevel';
import { compileError } from '../errors';
import { IS_WINDOWS, isBatchFile, UnusableProgram } from '../programs';
import type { Failed } from '../replies';
import {
  INPUT_FILE,
  PROGRAM_COPY,
  REQUEST_FILE,
  type Build,
  type Built,
  type BuiltProgram,
  type Debuggee,
  type Toolchain,
} from './toolchain';

export interface Recordable extends Pick<BuiltProgram, 'restore'> {
  readonly source: string;
  readonly options: readonly string[];
}

/** Turns the usual way to start a script, which ends its command, into a debugger's. */
export type Debug = (usual: Debuggee, build: Build, path: string) => Debuggee;

interface Interpreted extends Omit<Toolchain, 'build' | 'buildProgram' | 'writeCall'> {
  readonly options: readonly string[];
  /** Of its scripts: `precheck`, `driver` and `warm`. */
  readonly extension: string;
  /** Whether `warm` can run its programs here. */
  readonly isWarm: boolean;
  /** The option that limits its heap, if its collector is lazy. */
  readonly heapOption?: (megabytes: number) => string;
  readonly env?: NodeJS.ProcessEnv;
  /** For a recorded run: the code that is to run, and what the interpreter is given before its script. */
  readonly record?: (source: string, build: Build, isProgram: boolean) => Promise<Recordable>;
  readonly debug?: Debug;
  /** Where these are not written as in JSON. */
  readonly booleans?: readonly string[];
  readonly quote?: (text: string) => string;
}

const VALID = v.object({
  program: v.string(),
  builtIns: v.optional(v.array(v.string()), []),
  /** Where what is to run is not the file itself. */
  source: v.optional(v.string()),
  isModule: v.optional(v.boolean()),
});
const PRECHECK = v.union([
  VALID,
  v.object({ error: v.string(), line: v.nullish(v.number()), output: v.optional(v.string()) }),
]);

/** Asks the interpreter whether the file is valid, and about itself. */
async function precheck(
  language: Interpreted,
  { scratch, program, drivers, source, env: common }: Build,
): Promise<v.InferOutput<typeof VALID> & { source: string; env: NodeJS.ProcessEnv }> {
  const { id, options, extension } = language;
  const env = { ...common, ...language.env };
  scratch.write('source', source);
  // None of the person's code runs yet, so a failure here is the program's.
  const { ok, output } = await scratch.run(
    [program, ...options, join(drivers, `precheck.${extension}`), id],
    env,
  );
  const reply = ok && parsed(PRECHECK, JSON.parse(scratch.read('precheck.json') ?? 'null'));
  if (!reply) throw new UnusableProgram(output);
  if ('error' in reply) throw compileError(reply.error, reply.line ?? undefined, reply.output);
  return { ...reply, source: reply.source ?? source, env };
}

const toRun = async (
  language: Interpreted,
  source: string,
  request: Build,
  isProgram: boolean,
): Promise<Recordable> =>
  (request.recorder && (await language.record?.(source, request, isProgram))) ?? { source, options: [] };

async function build(language: Interpreted, request: Build): Promise<Built> {
  const { scratch, program, drivers, shapes, functionName } = request;
  const { options, extension, debug } = language;
  const { env, source, builtIns, program: interpreter } = await precheck(language, request);
  // TypeScript has lost its types by now.
  const tree = await parse(source, extension === 'js' ? 'javascript' : language.id);
  const topLevel = new TopLevel<Failed>(outlineOf(tree, shapes.length, builtIns), functionName);
  const writeSource = async (): Promise<readonly string[]> => {
    const ready = await toRun(language, topLevel.source, request, false);
    scratch.write('source', ready.source);
    return ready.options;
  };
  // What a batch file starts would not end with it.
  const start = isBatchFile(program) ? interpreter : program;
  const command = [
    start,
    ...options,
    ...(await writeSource()),
    join(drivers, `driver.${extension}`),
  ] as const;
  const once = { command, env: { ...env, CHECK_REQUEST: REQUEST_FILE } };
  return {
    command,
    env,
    debugged: debug && ((path) => Promise.resolve(debug(once, request, path))),
    causeOf: (failure) => topLevel.causeOf(failure),
    async leaveOut(failure) {
      const isSpared = topLevel.leaveOut(failure);
      await writeSource();
      return isSpared;
    },
  };
}

async function buildProgram(language: Interpreted, request: Build): Promise<BuiltProgram> {
  const { scratch, origin, fileName, drivers } = request;
  const { options, extension, isWarm, heapOption, debug } = language;
  const { source, isModule, program, env: own } = await precheck(language, request);
  const copy = `${PROGRAM_COPY}.${isModule ? 'mjs' : extension}`;
  const ready = await toRun(
    language,
    IS_WINDOWS ? source.replaceAll('/dev/stdin', INPUT_FILE) : source,
    request,
    true,
  );
  scratch.write(copy, ready.source);
  const beside = (name: string): [string, string] => [
    name,
    [dirname(origin), process.env[name] ?? []].flat().join(delimiter),
  ];
  const env = { ...own, ...Object.fromEntries(['PYTHONPATH', 'RUBYLIB'].map(beside)) };
  const commandsWith = (...more: string[]): Pick<BuiltProgram, 'command' | 'warm'> => {
    // The interpreter itself, since a launcher before it would be paid for on every case.
    const start = [program, ...options, ...more, ...ready.options] as const;
    const warm = { command: [...start, join(drivers, `warm.${extension}`), copy] as const, env };
    return { command: [...start, copy], warm: isWarm && !isModule ? warm : undefined };
  };
  return {
    ...commandsWith(),
    withHeap: heapOption && ((megabytes) => commandsWith(heapOption(megabytes))),
    debugged: debug && ((path) => Promise.resolve(debug({ ...commandsWith(), env }, request, path))),
    env,
    copy,
    fileName,
    restore: ready.restore,
  };
}

function written(language: Interpreted, datum: Datum): string {
  if (!isAtom(datum)) return `[${datum.map((item) => written(language, item)).join(', ')}]`;
  if (typeof datum === 'boolean' && language.booleans) return language.booleans[Number(datum)];
  return typeof datum === 'string' && language.quote ? language.quote(datum) : JSON.stringify(datum);
}

/** A language whose driver reads the solution from a file named `source`. */
export function interpreted(language: Interpreted): Toolchain {
  return {
    ...language,
    canRecord: language.record !== undefined,
    build: (request) => build(language, request),
    buildProgram: (request) => buildProgram(language, request),
    writeCall: ({ callee, form = `${callee}(…)` }, input) =>
      form.replace('…', () => input.map((datum) => written(language, datum)).join(', ')),
  };
}
