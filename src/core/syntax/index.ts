import type { Span } from '../failure';
import type { Atom } from '../problem/datum';
import { lineFinder } from '../read/matrix';
import { callsIn, type ExampleCall } from './calls';
import { commentsIn, type CommentText } from './comments';
import { constantsIn } from './constants';
import { candidatesIn, signaturesOf, type Signature } from './functions';
import { LiteralReader, type Literal } from './literals';
import { hasGrammar, parse } from './parser';
import { contains, enclosing, is, type SyntaxNode } from './tree';

export type { ExampleCall, Literal, Signature };

/** What a source file says, as plain data. */
export interface Code {
  readonly text: string;
  readonly languageId: string;
  /** The functions, methods and named lambdas that take arguments, in order. Not nested ones, `main` or constructors. */
  readonly functions: readonly Signature[];
  /** Those at the top level, in doctests, and in `main`, tests and other functions that take nothing. */
  readonly calls: readonly ExampleCall[];
  /** Each run of comments, and each docstring, without its markers and line for line. */
  readonly comments: readonly CommentText[];
  /** Its numbers and single characters. A sign is not part of a number. */
  readonly constants: readonly Atom[];
  /** Whether it reads standard input, as a program for a judge does. */
  readonly readsInput: boolean;
  /** Whether running the file does something: it has a `main`, or a call or a loop at its top level. */
  readonly runsByItself: boolean;
}

/** How code that reads standard input starts, in any of the languages. */
const READS_INPUT =
  /^(?:input\s*\(|open\(0[,)]|require\(.(?:node:)?readline|(?:\$?stdin|STDIN|ARGF|gets|cin|scanf|getchar|System\.in|readFileSync|readlines?|fileinput)\b)/;

const readsInput = (node: SyntaxNode): boolean =>
  is(node, 'string')
    ? node.text.slice(1, -1) === '/dev/stdin'
    : is(node, 'name', 'member', 'call') && READS_INPUT.test(node.text);

const startsWork = (node: SyntaxNode): boolean =>
  is(node, 'call', 'loop') ? !enclosing(node, 'function', 'class') : is(node, 'name') && node.text === 'main';

/** A language with no grammar has no functions or calls, and is taken to read its input. */
export async function readCode(text: string, languageId: string): Promise<Code> {
  const tree = hasGrammar(languageId) ? await parse(text, languageId) : undefined;
  const lineOf = lineFinder(text);
  const definitions = tree ? candidatesIn(tree) : [];
  return {
    text,
    languageId,
    functions: tree ? signaturesOf(definitions, tree, lineOf) : [],
    calls: tree ? await callsIn(tree, definitions) : [],
    comments: commentsIn(text, languageId, tree, lineOf),
    constants: tree ? constantsIn(tree) : [],
    readsInput: tree?.nodes.some(readsInput) ?? true,
    runsByItself: tree?.nodes.some(startsWork) ?? true,
  };
}

/** The value of the literal that a span covers, or of a name there that stands for one. */
export async function literalIn(code: Code, span: Span): Promise<Literal | undefined> {
  if (!hasGrammar(code.languageId)) return undefined;
  const tree = await parse(code.text, code.languageId);
  const written = code.text.slice(span.start, span.end).trim();
  const node = tree.nodes.findLast((each) => contains(span, each) && each.text === written);
  return node && new LiteralReader(tree, new Set(code.functions.map(({ name }) => name))).read(node);
}
