import type { Span } from '../failure';
import { definitionAt, isMain, loneString, type Definition } from './functions';
import { LiteralReader, type Literal } from './literals';
import { parse } from './parser';
import { is, nodesIn, partsOfCall, valueIn, type SyntaxNode, type SyntaxTree } from './tree';

/** A call of one of a file's functions, with literals for arguments. */
export interface ExampleCall extends Span {
  readonly callee: string;
  /** In the order of the parameters. */
  readonly values: readonly Literal[];
  readonly isDoctest: boolean;
}

/** A line of a docstring. The groups are a doctest's prompt and its code: `    >>> ` and `f(1)`. */
const DOCSTRING_LINE = /^(?:([ \t]*(?:>>>|\.\.\.) )(.*)|.*)/gm;

/** The calls inside a solution are its steps, and no examples. */
function mayHoldExamples(node: SyntaxNode): boolean {
  const definition = definitionAt(node);
  return !definition || isMain(definition) || /^test/i.test(definition.name);
}

/** The doctests of a docstring as a program. All else becomes line breaks, so every offset stays. */
const doctestsOf = (docstring: string): string =>
  docstring.replace(DOCSTRING_LINE, (line, _, code: string | undefined) =>
    (code ?? '').padStart(line.length, '\n'),
  );

/** Puts keyword arguments in their places. Undefined where a name is no parameter's. */
function inOrder(
  args: readonly SyntaxNode[],
  { parameters }: Definition,
): (SyntaxNode | undefined)[] | undefined {
  const placed: (SyntaxNode | undefined)[] = [];
  for (const [index, arg] of args.entries()) {
    const isKeyword = is(arg, 'keyword');
    const place = isKeyword ? parameters.findIndex(({ name }) => name === arg.children[0].text) : index;
    if (place < 0 || placed[place]) return undefined;
    placed[place] = isKeyword ? valueIn(arg) : arg;
  }
  return Array.from(placed, (arg, index) => arg ?? parameters[index].byDefault);
}

/** In the order of the text. */
export async function callsIn(file: SyntaxTree, functions: readonly Definition[]): Promise<ExampleCall[]> {
  const byName = new Map(functions.toReversed().map((each) => [each.name, each]));
  const names = new Set(byName.keys());
  const examplesIn = (tree: SyntaxTree, offset: number): ExampleCall[] => {
    const reader = new LiteralReader(tree, names);
    return nodesIn(tree.root, mayHoldExamples).flatMap((node) => {
      if (!is(node, 'call')) return [];
      const { receiver, name, args } = partsOfCall(node);
      // `"abc".count("a")` is not the file's `count`.
      const callee = is(receiver, 'string', 'list') ? undefined : byName.get(name);
      const values = callee && inOrder(args, callee)?.map((arg) => arg && reader.read(arg));
      if (!values?.length || !values.every((value) => value !== undefined)) return [];
      const start = offset + node.start;
      return {
        callee: name,
        values,
        start,
        end: offset + node.end,
        isDoctest: tree !== file,
      };
    });
  };
  const found = [examplesIn(file, 0)];
  for (const node of file.nodes) {
    const content = loneString(node)?.children.find(({ text }) => text.includes('>>> '));
    const tree = content && (await parse(doctestsOf(content.text), 'python'));
    if (tree) found.push(examplesIn(tree, content.start));
  }
  return found.flat().sort((a, b) => a.start - b.start);
}
