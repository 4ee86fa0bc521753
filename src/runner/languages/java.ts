import { t } from '@vscode/l10n';
import { copyFileSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isAtom, type Datum } from '../../core/problem/datum';
import { Halt } from '../../core/check/halt';
import { Unrecordable } from '../../core/record/events';
import { JavaRewrite } from '../../core/record/rewrite/java';
import { definitionsIn } from '../../core/syntax/functions';
import { parse } from '../../core/syntax/parser';
import { fieldOf, is, type SyntaxTree } from '../../core/syntax/tree';
import { compileError } from '../errors';
import { findProgram, UnusableProgram } from '../programs';
import type { ToolResult } from '../scratch';
import { asSolutionFile, canRunWarm, withoutPackages } from './java-source';
import type { Build, BuiltProgram, Toolchain } from './toolchain';
import { atDepth, braced, typedAtom } from './shared';

const DRIVER = ['CheckDriver', 'Values', 'Stopwatch', 'WarmServer', 'WarmSystem'].map(
  (name) => `${name}.java`,
);
const RECORDER = `Recorder RecordedDriver RecordedOutput RecordLog Step Miss Spelling Kinds
  Containers Copy ArrayCopy ListCopy SetCopy MapCopy`
  .split(/\s+/)
  .map((name) => `recorder/${name}.java`);
/** The folder of the sources that javac compiles if the solution names them. */
const SUPPLIED = 'supplied';
/** The line that declares a type named Solution. */
const OWN_SOLUTION = /^[\w \t]*\b(?:class|interface|enum|record) +Solution\b/m;
const JVM_OPTIONS = [
  // Without this, a JVM that is killed leaves a file in the system's temporary folder.
  '-XX:-UsePerfData',
  // Its warnings about the machine would be taken for the compiler's or the solution's words.
  '-XX:-PrintWarnings',
];

/** From JDK 19 the last two govern javac's messages, and before that the `sun` ones on a console. */
const IN_UTF_8 = ['file', 'sun.stdout', 'sun.stderr', 'stdout', 'stderr'].map(
  (name) => `-D${name}.encoding=UTF-8`,
);
/** A message's place and words, the line that it quotes, and the caret under that. */
const MESSAGE = /^Solution\.java:(\d+): (.*)(?:\n(.*)\n( *\^)$)?/gm;
const MISSING_PACKAGE = /: error: package (\S+) (?:does not exist|is not visible)/g;

/** `List<int[]>` holds `int[]`, which holds `int`. */
const itemType = (type: string): string => type.replace(/\[\]$|^[\w.]+<(.*)>$/, '$1');

const rankOf = (type: string): number => (itemType(type) === type ? 0 : 1 + rankOf(itemType(type)));

const SUFFIXES: Partial<Record<string, string>> = { long: 'L', float: 'f', double: 'd' };

/** Names are written in full, since the file may import only some. An array in an array needs no `new`. */
function written(datum: Datum, type: string, isInArray = false): string {
  if (isAtom(datum)) return typedAtom(datum, type) + (SUFFIXES[type.toLowerCase()] ?? '');
  const isArray = type.endsWith('[]');
  const items = datum.map((item) => written(item, itemType(type), isArray)).join(', ');
  if (!isArray) return `new java.util.ArrayList<>(java.util.Arrays.asList(${items}))`;
  return isInArray ? braced(items) : `new ${type.replace(/^([^<]*)<.*>/, '$1')}${braced(items)}`;
}

/** javac's words, with the person's own file name and lines in place of the copy's. */
function javaError(output: string, { source, fileName }: Build): Halt {
  const lines = source.trimEnd().split('\n');
  const lineAt = (number: string): number => Math.min(Number(number), lines.length);
  const own = output.replace(MESSAGE, (_, number: string, words: string, quoted?: string, caret?: string) => {
    const text = lines[lineAt(number) - 1];
    // The copy has more at the start of some lines.
    const shifted = quoted?.endsWith(text.trimStart()) ? caret?.slice(quoted.length - text.length) : '';
    const pointer = shifted ? `\n${shifted}` : '';
    return `${fileName}:${lineAt(number)}: ${words}\n${text}${pointer}`;
  });
  const first = /^Solution\.java:(\d+): error: (.*)/m.exec(output);
  const symbol = /^ +symbol: +(.*)/m.exec(output)?.[1];
  if (!first) return compileError(own, undefined, own);
  const summary = symbol && first[2] === 'cannot find symbol' ? `${first[2]}: ${symbol}` : first[2];
  return compileError(summary, lineAt(first[1]), own);
}

function javacBeside(java: string): string {
  const beside = (path: string): string | undefined => findProgram([join(dirname(path), 'javac')]);
  const found = beside(java) ?? beside(realpathSync(java));
  if (!found) throw new UnusableProgram(t('{0} was not found.', 'javac'));
  return found;
}

const CLASSES = 'classes';
/** The share of the limit on memory that is left for the heap. */
const HEAP_SHARE = 0.75;

const RECORDED_OPTIONS = [
  // The quick compiler's frames are eight times as large with the recorder's calls in them.
  '-XX:-TieredCompilation',
  // Those calls can make a method so long that it would stay interpreted.
  '-XX:-DontCompileHugeMethods',
];

function runOptions({ scratch, recorder }: Build, megabytes = Infinity): string[] {
  const heap = `-Xmx${Math.floor(Math.min(megabytes, scratch.limits.solution.memory * HEAP_SHARE))}m`;
  return [
    ...JVM_OPTIONS,
    ...['-XX:+UseSerialGC', '-XX:-OmitStackTraceInFastThrow', heap, '-Xss256m', '-DONLINE_JUDGE=true'],
    // From JDK 9, an overflow of the stack otherwise takes several times the stack in memory, and is told as that.
    ...['-XX:+IgnoreUnrecognizedVMOptions', '-XX:StackReservedPages=0'],
    ...(recorder ? RECORDED_OPTIONS : []),
    ...['-cp', CLASSES],
  ];
}

function javac({ scratch, program, env }: Build, ...files: string[]): Promise<ToolResult> {
  const own = [
    ...JVM_OPTIONS,
    '-XX:+UseSerialGC',
    '-XX:TieredStopAtLevel=1',
    '-Duser.language=en',
    ...IN_UTF_8,
  ];
  const options = ['-encoding', 'UTF-8', '-nowarn', '-proc:none', '-cp', CLASSES, '-d', CLASSES];
  return scratch.run(
    [javacBeside(program), ...own.map((option) => `-J${option}`), ...options, ...files],
    env,
  );
}

/** Compiles a file, and puts the recorder's calls into its classes. */
async function compileRecorded(build: Build, source: string): Promise<ToolResult> {
  const { scratch, recorder } = build;
  const rewrite = new JavaRewrite(await parse(source, 'java'));
  scratch.write('Solution.java', rewrite.layout.source);
  const result = await javac(build, '-g', '-sourcepath', SUPPLIED, 'Solution.java');
  if (!result.ok) return result;
  const classes = join(scratch.folder, CLASSES);
  for (const name of readdirSync(classes).filter((each) => each.endsWith('.class')))
    writeFileSync(join(classes, name), rewrite.rewriteClass(readFileSync(join(classes, name))));
  recorder?.declare(rewrite.declarations);
  return result;
}

async function compile(build: Build, tree: SyntaxTree): Promise<void> {
  const { scratch, drivers } = build;
  scratch.write(`${CLASSES}/.keep`, '');
  scratch.copy(join(drivers, 'Pair.java'), `${SUPPLIED}/javafx/util/Pair.java`);
  const attempt = (source: SyntaxTree): Promise<ToolResult> => {
    if (build.recorder) return compileRecorded(build, asSolutionFile(source));
    scratch.write('Solution.java', asSolutionFile(source));
    return javac(build, '-sourcepath', SUPPLIED, 'Solution.java');
  };
  const first = await attempt(tree);
  const missing = [...first.output.matchAll(MISSING_PACKAGE)].map(([, name]) => name);
  const { ok, output } =
    missing.length > 0 ? await attempt(await parse(withoutPackages(tree, missing), 'java')) : first;
  if (!ok && build.recorder) throw new Unrecordable({ cause: 'compile' });
  if (!ok) throw output.includes('Solution.java') ? javaError(output, build) : new UnusableProgram(output);
}

/** Puts the driver's classes beside the solution's. Those of any JDK that writes the same version of class file will do. */
async function addDriver(build: Build): Promise<void> {
  const { scratch, drivers, cache } = build;
  const classes = join(scratch.folder, CLASSES);
  const own = join(classes, 'check');
  const files = build.recorder ? [...DRIVER, ...RECORDER] : DRIVER;
  const compileDriver = async (): Promise<void> => {
    for (const name of files) scratch.copy(join(drivers, name), name);
    const { ok, output } = await javac(build, ...files);
    if (!ok) throw new UnusableProgram(output);
  };
  const sample = readdirSync(classes).find((name) => name.endsWith('.class'));
  // It follows the four bytes that mark a class file.
  const version = sample && readFileSync(join(classes, sample)).toString('hex', 4, 8);
  const texts = files.map((name) => readFileSync(join(drivers, name), 'utf8'));
  const cached =
    version &&
    (await cache?.entry([version, ...texts], async (folder) => {
      await compileDriver();
      for (const name of readdirSync(own)) copyFileSync(join(own, name), join(folder, name));
      return true;
    }));
  if (!cached) return compileDriver();
  for (const name of readdirSync(cached)) scratch.copy(join(cached, name), `${CLASSES}/check/${name}`);
}

function mainClassOf({ root }: SyntaxTree, fileName: string): string {
  const owner = root.children.find((node) => definitionsIn(node).some(({ name }) => name === 'main'));
  if (!owner) throw new Halt(['no-main', fileName]);
  return fieldOf(is(owner, 'class') ? owner : undefined, 'name')?.text ?? 'Solution';
}

export const java: Toolchain = {
  id: 'java',
  driverFolder: 'java',
  name: 'Java',
  setting: 'javaPath',
  programs: ['java'],
  canRecord: true,
  async build(build) {
    await compile(build, await parse(build.source, 'java'));
    await addDriver(build);
    const driver = build.recorder ? 'check.RecordedDriver' : 'check.CheckDriver';
    return { command: [build.program, ...runOptions(build), driver], env: build.env };
  },
  async buildProgram(build) {
    const { program, env, source, fileName } = build;
    const tree = await parse(source, 'java');
    await compile(build, tree);
    const main = mainClassOf(tree, fileName);
    const isWarm = !build.recorder && canRunWarm(source);
    if (isWarm || build.recorder) await addDriver(build);
    const withHeap = (megabytes?: number): Pick<BuiltProgram, 'command' | 'warm'> => {
      const start = [program, ...runOptions(build, megabytes), ...IN_UTF_8] as const;
      return {
        command: [...start, main],
        warm: isWarm ? { command: [...start, 'check.WarmServer', main], env } : undefined,
      };
    };
    return { ...withHeap(), withHeap, env, copy: 'Solution.java', fileName };
  },
  writeCall({ callee, types = [] }, input, _, source) {
    const values = types.map((type, index) => written(atDepth(input[index], rankOf(type)), type));
    // The class round bare methods is only in the copy.
    const name = OWN_SOLUTION.test(source) ? callee : callee.replace(/^(?:new Solution\(\)|Solution)\./, '');
    return `${name}(${values.join(', ')})`;
  },
};
