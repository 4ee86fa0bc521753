import { Unrecordable } from '../../core/record/events';
import { rewriteCpp } from '../../core/record/rewrite/cpp';
import { parse } from '../../core/syntax/parser';
import type { CppCompiler } from './cpp-compiler';
import { COPY, errorLine } from './cpp-errors';
import type { Build } from './toolchain';

const EXPANDED = 'check/expanded.ii';
/** The start of a directive that may define a macro or leave code out. */
const DIRECTIVE = /^[ \t]*#(?![ \t]*(?:include[ \t]*<|pragma))/m;
/** It would quote the rewritten code in its message. */
const ASSERT = /\bassert\b/;
/** `# 12 "file" 2` says where the next line of the preprocessor's output is from. */
const LINE_MARKER = /^# (\d+) "(.*)"[ \d]*$/;
const INCLUDE = /^\s*#\s*include/;
const DEFINE = /^#define /;

/** The person's file alone, out of the preprocessor's output, with each token on the line where it was. */
function ownLines(expanded: string): string {
  const lines: (string | undefined)[] = [];
  let next: number | undefined;
  for (const line of expanded.split(/\r?\n/)) {
    const marker = LINE_MARKER.exec(line);
    if (marker) next = marker[2].endsWith(COPY) ? Number(marker[1]) - 1 : undefined;
    else if (next !== undefined) {
      if (line.trim()) lines[next] = lines[next] === undefined ? line : `${lines[next] ?? ''} ${line}`;
      next++;
    }
  }
  // Only a header still needs a definition.
  const lastInclude = lines.findLastIndex((line = '') => INCLUDE.test(line));
  return Array.from(lines, (line = '', index) => (index > lastInclude && DEFINE.test(line) ? '' : line)).join(
    '\n',
  );
}

/** A macro can hide a loop or a store, and only the compiler knows which `#if` holds. */
async function withoutMacros(
  { scratch, source }: Build,
  compiler: CppCompiler,
  options: readonly string[],
): Promise<string> {
  if (!DIRECTIVE.test(source) && !ASSERT.test(source)) return source;
  // Included as the build includes it, so that `__FILE__` is the same.
  scratch.write('check/main.cpp', `#include "${COPY}"\n`);
  const { ok, output } = await compiler.run(...options, '-E', '-dD', '-dI', 'check/main.cpp', '-o', EXPANDED);
  const expanded = ok ? scratch.read(EXPANDED) : undefined;
  scratch.vacate(EXPANDED);
  if (expanded === undefined) throw new Unrecordable({ cause: 'compile', line: errorLine(output) });
  return ownLines(expanded);
}

/** Makes the copy of the person's file one that calls the recorder. `options` are those that it will be compiled with. */
export async function writeRecordedCopy(
  build: Build,
  compiler: CppCompiler,
  options: readonly string[],
): Promise<void> {
  const { scratch, source, recorder } = build;
  scratch.write(COPY, `${source}\n`);
  const rewritten = rewriteCpp(await parse(`${await withoutMacros(build, compiler, options)}\n`, 'cpp'));
  recorder?.declare(rewritten.declarations);
  scratch.write(COPY, rewritten.source);
}
