import { is, type SyntaxNode, type SyntaxTree } from '../../core/syntax/tree';

// A person's Java as it is compiled and run here.

/** A class of the person's own hides one that is imported like this, as it must hide the supplied `Pair`. */
const IMPORTS = ['java.util', 'java.util.function', 'java.util.stream', 'java.io', 'java.math', 'javafx.util']
  .map((name) => `import ${name}.*;`)
  .join(' ');
/** JUnit's and TestNG's. */
const TEST_ANNOTATION = /@[\w.]*?(?:Test\w*|\bBefore\w*|\bAfter\w*)\b/;
/** What reaches past a run's own classes, streams and threads, or is not a member of WarmSystem. */
const NEEDS_OWN_PROCESS =
  /FileDescriptor|Runtime|Executor|ForkJoin|Timer|parallel|setDaemon|setDefault|\/dev\/|\bSystem\s*\.(?!\s*(?:in|out|err|set(?:In|Out|Err)|exit|arraycopy|currentTimeMillis|nanoTime|lineSeparator|getProperty)\b)/;

const blankAt = (text: string, start: number, end: number): string =>
  text.slice(0, start) + text.slice(start, end).replace(/[^\n]/g, ' ') + text.slice(end);

export const hasBareMethods = (root: SyntaxNode): boolean =>
  root.children.some((node) => is(node, 'function'));

/** The source as a file in no package, with every line where it was. Methods with no class round them are given `outerClass`. */
export function asSolutionFile({ text: source, root }: SyntaxTree, outerClass = 'Solution'): string {
  let text = source;
  for (const { type, start, end } of root.children)
    if (type === 'package_declaration') text = blankAt(text, start, end);
  if (hasBareMethods(root)) {
    const end = root.children.findLast((node) => is(node, 'import'))?.end ?? 0;
    return `${IMPORTS} ${text.slice(0, end)} class ${outerClass} { ${text.slice(end)}\n}`;
  }
  for (const modifiers of root.children.flatMap(({ children }) =>
    children.filter(({ type }) => type === 'modifiers'),
  )) {
    const at = modifiers.text.search(/\bpublic\b/);
    if (at >= 0) text = blankAt(text, modifiers.start + at, modifiers.start + at + 'public'.length);
  }
  return `${IMPORTS} ${text}`;
}

/** The source without its imports from these packages, and without the annotations and the tests that may need them. */
export function withoutPackages({ text, nodes }: SyntaxTree, packages: readonly string[]): string {
  const isLeftOut = (node: SyntaxNode): boolean => {
    const imported = is(node, 'import') ? node.text.replace(/^import\s+(?:static\s+)?/, '') : '';
    const modifiers = is(node, 'function') && node.children.find(({ type }) => type === 'modifiers');
    if (modifiers) return TEST_ANNOTATION.test(modifiers.text);
    return node.type.endsWith('annotation') || packages.some((name) => imported.startsWith(`${name}.`));
  };
  return nodes.filter(isLeftOut).reduce((left, { start, end }) => blankAt(left, start, end), text);
}

/** Whether one JVM can run the program again and again, as a new one would. */
export const canRunWarm = (source: string): boolean => !NEEDS_OWN_PROCESS.test(source);
