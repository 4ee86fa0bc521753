import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isAtom, type Datum, type ArgumentShape } from '../../core/problem/datum';
import { parse } from '../../core/syntax/parser';
import { fieldOf, type SyntaxTree } from '../../core/syntax/tree';
import { findProgram, findPrograms, IS_WINDOWS, UnusableProgram } from '../programs';
import { CppCompiler } from './cpp-compiler';
import { blamesDriver, COPY, cppError, errorLine, newerCompilerError, RENAMED_MAIN } from './cpp-errors';
import { DEBUGGED, SANITIZER_ENV, TIMED, type Flavour } from './cpp-flavours';
import { listFunctions } from './cpp-functions';
import { preludesFor, type Prelude } from './cpp-preludes';
import { writeRecordedCopy } from './cpp-recorder';
import type { Build, Built, BuiltProgram, Debuggee, Toolchain } from './toolchain';
import { atDepth, braced, typedAtom } from './shared';

/** What to look for in PATH when the chosen compiler lacks something. Homebrew and Ubuntu put a version in the name. */
const OTHER_COMPILERS = ['clang++', 'g++'].flatMap((name) => [
  name,
  ...Array.from({ length: 16 }, (_, age) => `${name}-${29 - age}`),
]);

/** The lines that take the address of an item, as in `&a[n][0]`, each between spaces. */
function addressLines({ nodes, text }: SyntaxTree): string {
  const places = nodes.filter(
    (node) => node.text.startsWith('&') && fieldOf(node, 'argument')?.type === 'subscript_expression',
  );
  return ` ${places.map(({ end }) => text.slice(0, end).split('\n').length).join(' ')} `;
}

const CELL_TYPES = {
  integer: 'int',
  float: 'double',
  boolean: 'bool',
  character: 'char',
  string: 'std::string',
};

/** The type that a template is given, and the least and the greatest rank of any other that may take the argument. */
function shapeType({ depth, cell }: ArgumentShape): string {
  const usual = `${'std::vector<'.repeat(depth)}${CELL_TYPES[cell]}${'>'.repeat(depth)}`;
  const isText = cell === 'string' || cell === 'character';
  return `Shape<${usual}, ${depth + Number(cell === 'string')}, ${depth + Number(isText)}>`;
}

/** An error in the driver, or at no line, may be the cache's, as when the system's headers have been updated. */
const mayBlameCache = (output: string): boolean => blamesDriver(output) || errorLine(output) === undefined;

/** One way to build a person's file. */
interface Recipe {
  readonly build: Build;
  readonly tree: SyntaxTree;
  /** A program keeps its `main`. */
  readonly isProgram: boolean;
  readonly flavour: Flavour;
  /** Tried in turn. */
  readonly preludes: readonly Prelude[];
}

/** The prelude that worked, or else the compiler's or the linker's words. */
type Outcome = Prelude | string;

async function compileSolution(recipe: Recipe, compiler: CppCompiler): Promise<Outcome> {
  const { build, tree, isProgram, flavour, preludes } = recipe;
  const { scratch, functionName, shapes } = build;
  const listed = isProgram ? [] : listFunctions(tree, functionName);
  scratch.write('check/main.cpp', ['#include "head.hpp"', `#include "${COPY}"`, ...listed, ''].join('\n'));
  const forFunctions = [
    `namespace check_driver { using Given = Shapes<${shapes.map(shapeType).join(', ')}>; }`,
    `#define main ${RENAMED_MAIN}`,
  ];
  const head = [
    'static bool check_started = check_driver::start();',
    ...(build.recorder
      ? ['#include "record.hpp"', 'static bool check_recording = check_record::start();']
      : []),
    ...(isProgram ? [] : forFunctions),
  ];
  let words = '';
  for (const prelude of preludes) {
    if (prelude.cures?.test(words) === false) continue;
    scratch.write('check/head.hpp', [...head, prelude.declarations, ''].join('\n'));
    const options = await compiler.optionsFor(flavour, prelude.standard, prelude.includes);
    const whole = await compiler.run(...options, '-c', 'check/main.cpp', '-o', 'main.o');
    if (whole.ok) return prelude;
    const alone =
      blamesDriver(whole.output) &&
      (await compiler.run(...options, '-fsyntax-only', '-include', 'check/head.hpp', COPY));
    const { output } = alone && !alone.ok ? alone : whole;
    if (compiler.entries.length > 0 && mayBlameCache(output)) return output;
    // No other prelude makes up for the compiler.
    if (newerCompilerError(output, COPY)) return output;
    // The try that got further met the person's mistake, and not a missing include or a clash.
    if (!words || (errorLine(output) ?? 0) > (errorLine(words) ?? 0)) words = output;
  }
  return words;
}

async function compileAndLink(recipe: Recipe, compiler: CppCompiler): Promise<Outcome> {
  const { build, flavour, isProgram } = recipe;
  const objects = [
    compiler.driver(flavour, isProgram),
    ...(build.recorder ? [compiler.recorder(flavour)] : []),
  ];
  const parts = [compileSolution(recipe, compiler), ...objects] as const;
  // If one throws, the others must have ended before another compiler is tried in the same folder.
  await Promise.allSettled(parts);
  const [outcome, ...paths] = await Promise.all(parts);
  if (typeof outcome === 'string') return outcome;
  const { ok, output } = await compiler.link(flavour, ['main.o', ...paths], flavour.executable);
  return ok ? outcome : output;
}

async function makeExecutable(recipe: Recipe, compiler: CppCompiler): Promise<Outcome> {
  const { build } = recipe;
  const { cache } = build;
  const outcome = await compileAndLink(recipe, compiler);
  if (!cache || typeof outcome !== 'string' || !mayBlameCache(outcome)) return outcome;
  const uncached = await compileAndLink(recipe, new CppCompiler(build));
  if (typeof uncached !== 'string') await Promise.all(compiler.entries.map((entry) => cache.discard(entry)));
  return uncached;
}

async function locate(
  { build: { scratch, program, env }, flavour }: Recipe,
  addresses: readonly string[],
): Promise<number | undefined> {
  const addr2line = findProgram([join(dirname(program), 'addr2line'), 'addr2line']);
  if (!addr2line || addresses.length === 0) return undefined;
  const options = ['--inlines', '--basenames', ...(IS_WINDOWS ? ['-j', '.text'] : [])];
  const { output } = await scratch.run([addr2line, ...options, '-e', flavour.executable, ...addresses], env);
  return Number(/^checked-solution\.cpp:([1-9]\d*)/m.exec(output)?.[1]) || undefined;
}

/** It serves for functions too, which leave `warm` unused. */
function builtFrom(recipe: Recipe): Omit<BuiltProgram, 'timed'> {
  const { build, tree, flavour } = recipe;
  const command = [join(build.scratch.folder, flavour.executable)] as const;
  const env = { ...build.env, ...SANITIZER_ENV, CHECK_ADDRESS_LINES: addressLines(tree) };
  return {
    command,
    env,
    locate: (addresses) => locate(recipe, addresses),
    // The libraries' functions are then looked up once, and not in every fork.
    warm:
      IS_WINDOWS || build.recorder
        ? undefined
        : { command, env: { ...env, CHECK_WARM: '1', LD_BIND_NOW: '1' } },
    copy: COPY,
    fileName: build.fileName,
  };
}

/** Builds code that has compiled once, in another flavour. */
async function rebuild(recipe: Recipe): Promise<Omit<BuiltProgram, 'timed'>> {
  const outcome = await makeExecutable(recipe, new CppCompiler(recipe.build, recipe.build.cache));
  if (typeof outcome === 'string') throw cppError(outcome, recipe.build.fileName);
  return builtFrom(recipe);
}

async function buildDebugged(compiled: Recipe, path: string): Promise<Debuggee> {
  const { scratch, source } = compiled.build;
  scratch.write(COPY, `#line 1 ${JSON.stringify(path)}\n${source}\n`);
  const { command } = await rebuild({ ...compiled, flavour: DEBUGGED });
  return { command, env: {} };
}

/** Resolves to the compiler's words if the file does not compile. */
async function buildChecked(build: Build, isProgram: boolean): Promise<(Built & BuiltProgram) | string> {
  const compiler = new CppCompiler(build, build.cache);
  const [tree, { standard, checked }] = await Promise.all([parse(build.source, 'cpp'), compiler.abilities()]);
  const recipe = {
    build,
    tree,
    isProgram,
    flavour: checked,
    preludes: preludesFor(tree, standard, isProgram),
  };
  if (build.recorder) {
    const [first] = recipe.preludes;
    await writeRecordedCopy(
      build,
      compiler,
      await compiler.optionsFor(checked, first.standard, first.includes),
    );
  }
  const outcome = await makeExecutable(recipe, compiler);
  if (typeof outcome === 'string') return outcome;
  const compiled = { ...recipe, preludes: [outcome] };
  let timed: ReturnType<typeof rebuild> | undefined;
  return {
    ...builtFrom(recipe),
    timed: () => (timed ??= rebuild({ ...compiled, flavour: TIMED })),
    debugged: (path) => buildDebugged(compiled, path),
  };
}

async function buildAs(build: Build, isProgram: boolean): Promise<Built & BuiltProgram> {
  const { scratch, source, fileName } = build;
  scratch.write(COPY, `${source}\n`);
  const built = await buildChecked(build, isProgram);
  if (typeof built !== 'string') return built;
  const lack = newerCompilerError(built, fileName);
  if (!lack) throw cppError(built, fileName);
  // One compiler often has several names.
  const others = new Map(findPrograms(OTHER_COMPILERS).map((path) => [realpathSync(path), path]));
  others.delete(realpathSync(build.program));
  for (const program of others.values()) {
    try {
      const other = await buildChecked({ ...build, program }, isProgram);
      if (typeof other !== 'string') return other;
      if (!newerCompilerError(other, fileName) && errorLine(other)) throw cppError(other, fileName);
    } catch (error) {
      if (!(error instanceof UnusableProgram)) throw error;
    }
  }
  throw lack;
}

function written(datum: Datum, type: string): string {
  return isAtom(datum) ? typedAtom(datum, type) : braced(datum.map((item) => written(item, type)).join(', '));
}

export const cpp: Toolchain = {
  id: 'cpp',
  driverFolder: 'cpp',
  name: 'C++',
  setting: 'cppPath',
  programs: ['g++', 'clang++'],
  canRecord: true,
  build: (build) => buildAs(build, false),
  buildProgram: (build) => buildAs(build, true),
  // Variables, since a parameter that is a reference takes no literal.
  writeCall({ callee, types = [] }, input, parameterNames) {
    const names = parameterNames.map((name) => (name === callee ? `${name}_case` : name));
    const variables = types.map((type, index) => {
      const value = written(atDepth(input[index], type.split('<').length - 1), type);
      // Two string literals in braces would be taken for the ends of one string.
      const text = type.includes('vector<std::vector<std::string>')
        ? value.replace(/(?<=\{)"(?:[^"\\]|\\.)*"/g, 'std::string($&)')
        : value;
      return `${type} ${names[index]} = ${text};\n`;
    });
    return `${variables.join('')}${callee}(${names.join(', ')});`;
  },
};
