import { delimiter, dirname, join } from 'node:path';
import * as v from 'valibot';
import { isAtom, type Datum } from '../../core/problem/datum';
import { parsed } from '../../core/schemas';
import { compileError } from '../errors';
import { IS_WINDOWS, isBatchFile, UnusableProgram } from '../programs';
import { TopLevel } from '../topLevel';
import { STATEMENT, type TopStatement } from '../topLevel/statement';
import { INPUT_FILE, type Build, type Built, type BuiltProgram, type Toolchain } from './toolchain';

interface Interpreted extends Omit<Toolchain, 'build' | 'buildProgram' | 'writeCall'> {
  readonly options: readonly string[];
  /** Of its two scripts, `outline` and `driver`. */
  readonly extension: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Where these are not written as in JSON. */
  readonly booleans?: readonly string[];
  readonly quote?: (text: string) => string;
}

const OUTLINE = v.union([
  v.object({ statements: v.array(STATEMENT), program: v.string() }),
  v.object({ error: v.string(), line: v.nullish(v.number()), output: v.optional(v.string()) }),
]);

async function outlineOf(
  language: Interpreted,
  { scratch, program, drivers, source, env: common }: Build,
): Promise<{ statements: TopStatement[]; program: string; env: NodeJS.ProcessEnv }> {
  const { id, options, extension } = language;
  const env = { ...common, ...language.env };
  scratch.write('source', source);
  // None of the person's code runs yet, so a failure here is the program's.
  const { ok, output } = await scratch.run(
    [program, ...options, join(drivers, `outline.${extension}`), id],
    env,
  );
  const outline = ok && parsed(OUTLINE, JSON.parse(scratch.read('outline.json') ?? 'null'));
  if (!outline) throw new UnusableProgram(output);
  if ('error' in outline) throw compileError(outline.error, outline.line ?? undefined, outline.output);
  return { ...outline, env };
}

async function build(language: Interpreted, request: Build): Promise<Built> {
  const { scratch, program, drivers, functionName } = request;
  const { options, extension } = language;
  const { env, ...outline } = await outlineOf(language, request);
  const topLevel = new TopLevel(outline.statements, functionName);
  scratch.write('source', topLevel.source);
  return {
    // What a batch file starts would not end with it.
    command: [
      isBatchFile(program) ? outline.program : program,
      ...options,
      join(drivers, `driver.${extension}`),
    ],
    env,
    causeOf: (failure) => topLevel.causeOf(failure),
    leaveOut(failure) {
      const isSpared = topLevel.leaveOut(failure);
      scratch.write('source', topLevel.source);
      return isSpared;
    },
  };
}

async function buildProgram(language: Interpreted, request: Build): Promise<BuiltProgram> {
  const { scratch, origin, fileName } = request;
  const { statements, program, env } = await outlineOf(language, request);
  // TypeScript's statements have lost their types by now.
  const source = statements.map(({ text }) => text).join('');
  const isModule = language.extension === 'js' && /^;?[ \t]*(?:import\s*[\w{*'"]|export\b)/m.test(source);
  const copy = `checked-program.${isModule ? 'mjs' : language.extension}`;
  scratch.write(copy, IS_WINDOWS ? source.replaceAll('/dev/stdin', INPUT_FILE) : source);
  const beside = (name: string): [string, string] => [
    name,
    [dirname(origin), process.env[name] ?? []].flat().join(delimiter),
  ];
  // The interpreter itself, since a launcher before it would be paid for on every case.
  return {
    command: [program, ...language.options, copy],
    env: { ...env, ...Object.fromEntries(['PYTHONPATH', 'RUBYLIB'].map(beside)) },
    copy,
    fileName,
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
    build: (request) => build(language, request),
    buildProgram: (request) => buildProgram(language, request),
    writeCall: ({ callee, form = `${callee}(…)` }, input) =>
      form.replace('…', () => input.map((datum) => written(language, datum)).join(', ')),
  };
}
