import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { FunctionInfo } from '../../core/check/runnable';
import { TAG, u2 } from '../../core/record/rewrite/java/classFile';
import { parse } from '../../core/syntax/parser';
import { fieldOf, is, type SyntaxTree } from '../../core/syntax/tree';
import { asSolutionFile, hasBareMethods } from './java-source';
import { INPUT_FILE } from './toolchain';

const IDENTIFIER = /^[\p{L}_$][\p{L}\d_$]*$/u;
/** What stands round the class in `new A.B().f` or `A.B.f`. */
const ROUND_OWNER = /^new |(?:\(\))?\.[^.]+$/g;
const OPEN_INPUT = 'static final boolean $input = check.DebuggedDriver.openInput();';

/** A person's Java as it is compiled for a debugger. */
export interface DebuggedJava {
  readonly source: string;
  /** `['a', 'b']` for `package a.b;`. */
  readonly packagePath: readonly string[];
  /** Without its package. */
  readonly mainClass: string;
}

const callOf = (owner: string, { name, types = [] }: FunctionInfo): string =>
  `public static void main(String[] $none) throws Throwable { check.DebuggedDriver.call(${owner}.class, "${name}", "${types.join()}"); }`;

/**
 * The debugger sets breakpoints by the names of classes, so they keep their package, and the class round bare methods is
 * named after the file, `stem`. It evaluates only if the main class is one of the person's, so the driver is called from there.
 * `entry` is the function to call, or a program's main class.
 */
export async function asDebuggedJava(
  tree: SyntaxTree,
  stem: string,
  entry: FunctionInfo | string,
): Promise<DebuggedJava> {
  const isProgram = typeof entry === 'string';
  const outerClass = hasBareMethods(tree.root) && IDENTIFIER.test(stem) ? stem : 'Solution';
  const checked = isProgram ? entry : entry.callee.replace(ROUND_OWNER, '');
  const owner = checked.replace(/^Solution\b/, () => outerClass);
  const [mainClass] = owner.split('.');
  const { text, root, nodes } = await parse(asSolutionFile(tree, outerClass), 'java');
  // A function's own `main` makes way for the driver's, with a name of the same length.
  const mains = isProgram ? [] : nodes.filter((node) => is(node, 'name') && node.text === 'main');
  const renamed = mains.reduce(
    (left, { start, end }) => `${left.slice(0, start)}mai$${left.slice(end)}`,
    text,
  );
  const type = root.children.find((node) => is(node, 'class') && fieldOf(node, 'name')?.text === mainClass);
  const at = (fieldOf(type, 'body')?.start ?? 0) + 1;
  const added = isProgram ? OPEN_INPUT : callOf(owner, entry);
  const declared = tree.root.children
    .find((node) => node.type === 'package_declaration')
    ?.children.at(-1)?.text;
  const head = declared ? `package ${declared}; ` : '';
  return {
    source: (head + renamed.slice(0, at) + added + renamed.slice(at)).replaceAll(
      '"/dev/stdin"',
      `"${INPUT_FILE}"`,
    ),
    packagePath: declared?.split('.') ?? [],
    mainClass,
  };
}

/** A class file's constant for a text, a byte to a character. Each half of a surrogate pair is spelled on its own. */
function textConstant(text: string): string {
  const bytes = text.split('').flatMap((unit) => {
    const code = unit.charCodeAt(0);
    return code < 0x800
      ? [...Buffer.from(unit)]
      : [0xe0 | (code >> 12), 0x80 | ((code >> 6) & 63), 0x80 | (code & 63)];
  });
  return String.fromCharCode(TAG.text, ...u2(bytes.length), ...bytes);
}

/**
 * Makes compiled classes name the person's file as their source, and gives the folder from which a debugger finds it.
 * With no package the name has its folder too, as in `1926/Main.java`, or the debugger would show any Main.java that it knows.
 */
export function nameSource(classes: string, packagePath: readonly string[], path: string): string {
  const name = packagePath.length > 0 ? basename(path) : join(basename(dirname(path)), basename(path));
  const folder = join(classes, ...packagePath);
  for (const file of readdirSync(folder).filter((each) => each.endsWith('.class'))) {
    const bytes = readFileSync(join(folder, file), 'latin1');
    const renamed = bytes.replace(textConstant('Solution.java'), () => textConstant(name));
    writeFileSync(join(folder, file), renamed, 'latin1');
  }
  return resolve(dirname(path), '../'.repeat(Math.max(1, packagePath.length)));
}
