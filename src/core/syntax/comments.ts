import type { Span } from '../failure';
import { languageOf, type Language } from '../languages';
import { isComment, regionsOfDocument } from '../read/text/lexer';
import { Source } from '../read/text/source';
import { loneString } from './functions';
import type { SyntaxTree } from './tree';

export interface CommentText {
  readonly text: string;
  /** Of its first line, counted from 1. */
  readonly line: number;
}

/** The groups are a string's quotes and what they hold. */
const QUOTED = /^[a-z]{0,2}("""|'''|["'`])([^]*)\1$/i;
/** The star at the start of each line of a Javadoc comment. */
const MARGIN = /^[ \t]*\*(?!\*) ?/gm;
/** What lies between two comments of one run. */
const NEXT_LINE = /^\r?\n[ \t]*$/;

/** `# a` gives `a`. A block comment or a string keeps all its lines. */
function withoutMarkers(written: string, { lineComments, blockComment }: Language): string {
  const [open, close] = blockComment ?? ['=begin', '=end'];
  if (written.startsWith(open)) {
    const end = written.lastIndexOf(close);
    return written.slice(open.length, end < open.length ? undefined : end).replace(MARGIN, '');
  }
  const marker = lineComments.find((each) => written.startsWith(each));
  if (marker === undefined) return QUOTED.exec(written)?.[2] ?? written;
  let from = marker.length;
  while (written[from] === marker.at(-1)) from++;
  return written.slice(from).replace(/^ /, '');
}

/** Each run of comments, and each string that stands alone. Without a tree, the reader's lexer finds the comments. */
export function commentsIn(
  text: string,
  languageId: string,
  tree: SyntaxTree | undefined,
  lineOf: (offset: number) => number,
): CommentText[] {
  const language = languageOf(languageId);
  const strings = new Set<Span>(tree?.nodes.flatMap((node) => loneString(node) ?? []));
  const comments = tree?.comments ?? [...regionsOfDocument(new Source(text, language))].filter(isComment);
  const runs: { lines: string[]; line: number; last: Span }[] = [];
  for (const span of [...comments, ...strings].sort((a, b) => a.start - b.start)) {
    const own = withoutMarkers(text.slice(span.start, span.end), language).replace(/\r$/gm, '');
    const run = runs.at(-1);
    if (
      run &&
      !strings.has(span) &&
      !strings.has(run.last) &&
      NEXT_LINE.test(text.slice(run.last.end, span.start))
    ) {
      run.lines.push(own);
      run.last = span;
    } else runs.push({ lines: [own], line: lineOf(span.start), last: span });
  }
  return runs.map(({ lines, line }) => ({ text: lines.join('\n'), line }));
}
