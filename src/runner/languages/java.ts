import { t } from '@vscode/l10n';
import { copyFileSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { isAtom, type Datum } from '../../core/problem/datum';
import { Halt } from '../../core/check/halt';
import type { FunctionInfo } from '../../core/check/runnable';
import { Unrecordable } from '../../core/record/events';
import { JavaRewrite } from '../../core/record/rewrite/java';
import { definitionsIn } from '../../core/syntax/functions';
import { parse } from '../../core/syntax/parser';
import { fieldOf, is, type SyntaxTree } from '../../core/syntax/tree';
import { findProgram, UnusableProgram } from '../programs';
import type { ToolResult } from '../scratch';
import { asDebuggedJava, nameSource } from './java-debugged';
import { javaError } from './java-errors';
import { asSolutionFile, canRunWarm, withoutPackages } from './java-source';
import type { Build, BuiltProgram, Debuggee, Toolchain } from './toolchain';
import { atDepth, braced, typedAtom } from './shared';

const DRIVER = ['CheckDriver', 'DebuggedDriver', 'Values', 'Stopwatch', 'WarmServer', 'WarmSystem'].map(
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

/** Resolves to the code that compiled, which may lack some imports. */
async function compile(build: Build, tree: SyntaxTree): Promise<SyntaxTree> {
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
  const kept = missing.length > 0 ? await parse(withoutPackages(tree, missing), 'java') : tree;
  const { ok, output } = kept === tree ? first : await attempt(kept);
  if (!ok && build.recorder) throw new Unrecordable({ cause: 'compile' });
  if (!ok) throw output.includes('Solution.java') ? javaError(output, build) : new UnusableProgram(output);
  return kept;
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

async function buildDebugged(
  build: Build,
  tree: SyntaxTree,
  path: string,
  target?: FunctionInfo,
): Promise<Debuggee> {
  const { scratch, program, env, fileName } = build;
  const stem = basename(path, extname(path));
  const { source, packagePath, mainClass } = await asDebuggedJava(
    tree,
    stem,
    target ?? mainClassOf(tree, fileName),
  );
  scratch.write('Solution.java', source);
  await addDriver(build);
  const { ok, output } = await javac(build, '-g', '-sourcepath', SUPPLIED, 'Solution.java');
  if (!ok) throw javaError(output, build);
  const classes = join(scratch.folder, CLASSES);
  const options = [...runOptions(build), ...IN_UTF_8, '--add-opens=java.base/java.io=ALL-UNNAMED'];
  return {
    command: [program, ...options, [...packagePath, mainClass].join('.')],
    env,
    classPaths: [classes],
    sourcePaths: [nameSource(classes, packagePath, path)],
  };
}

export const java: Toolchain = {
  id: 'java',
  driverFolder: 'java',
  name: 'Java',
  setting: 'javaPath',
  programs: ['java'],
  canRecord: true,
  async build(build) {
    const compiled = await compile(build, await parse(build.source, 'java'));
    await addDriver(build);
    const driver = build.recorder ? 'check.RecordedDriver' : 'check.CheckDriver';
    return {
      command: [build.program, ...runOptions(build), '-cp', CLASSES, driver],
      env: build.env,
      debugged: (path, target) => buildDebugged(build, compiled, path, target),
    };
  },
  async buildProgram(build) {
    const { program, env, source, fileName } = build;
    const tree = await parse(source, 'java');
    const compiled = await compile(build, tree);
    const main = mainClassOf(tree, fileName);
    const isWarm = !build.recorder && canRunWarm(source);
    if (isWarm || build.recorder) await addDriver(build);
    const withHeap = (megabytes?: number): Pick<BuiltProgram, 'command' | 'warm'> => {
      const start = [program, ...runOptions(build, megabytes), '-cp', CLASSES, ...IN_UTF_8] as const;
      return {
        command: [...start, main],
        warm: isWarm ? { command: [...start, 'check.WarmServer', main], env } : undefined,
      };
    };
    return {
      ...withHeap(),
      withHeap,
      env,
      copy: 'Solution.java',
      fileName,
      debugged: (path) => buildDebugged(build, compiled, path),
    };
  },
  writeCall({ callee, types = [] }, input, _, source) {
    const values = types.map((type, index) => written(atDepth(input[index], rankOf(type)), type));
    // The class round bare methods is only in the copy.
    const name = OWN_SOLUTION.test(source) ? callee : callee.replace(/^(?:new Solution\(\)|Solution)\./, '');
    return `${name}(${values.join(', ')})`;
  },
};
