import type { Span } from '../failure';
import { isComment, regionsOfDocument } from '../read/text/lexer';
import type { Source } from '../read/text/source';
import type { Region } from '../read/text/syntax';
import type { Steps } from '../steps';

// Where a matrix stands in its program. Only from a document's start can code be told from strings, so the
// source here is always the whole document.

/** A brace after one of these opens a value, and after anything else a block of statements. */
const BEFORE_LITERAL = /(?:[=,([\]]|[^)\s]:|\breturn|\]\w+|[^=-]>(?:\s*\w+)?)\s*$/;
/** A return type or type parameters, which end like a literal's type: `func f() []int`, `class A<T>`. */
const SIGNATURE = /(?:\b(?:fn|func?|function|class|struct|impl|interface)\b|\)\s*(?:->|:))[^={\n]*$/;
/** Stand-ins, in blanked code, for the braces around the code in a JSX element. */
const [INTO_CODE, INTO_MARKUP] = ['\x01', '\x02'];
const TOKEN = String.raw`[[\](){}\n${INTO_CODE}${INTO_MARKUP}]`;
/** A line that ends in an operator, and one that begins with a method or a closer. */
const GOES_ON = /[,\\=+*&|.([-][ \t\r]*$/;
const CARRIES_ON = /^\s*(?:\.\w|[)\]])/;
const LOOK = 80;
/** Openers that also stand in text which the lexer may not know as such. */
const COMMON_OPENER = /^(?:["']|\/\*)$/;
/** How the code between two strings looks when it is taken for one: it has lines, or ends where a value begins. */
const INSIDE_OUT = /\n|[=(,] *["']$/;

/** `<<~TEXT`, `<<'END TEXT'`, `<< "EOT"`, and Raku's `:to/END/`. */
const HEREDOC_OPENER = /<<[~-]?(?:[A-Za-z_\\]| ?["'`])|:to[/(<]/;

/** Whether a heredoc may open on a line of a span. Its text begins on the next line, so no break may be added there. */
export function opensHeredoc(source: Source, { start, end }: Span): boolean {
  const { stringForms, prose } = source.language;
  const hasHeredocs = prose === true || stringForms?.some((form) => /heredoc/i.test(form)) === true;
  return (
    hasHeredocs && HEREDOC_OPENER.test(source.text.slice(source.lineAt(start).start, source.lineAt(end).end))
  );
}

export interface Replacement extends Span {
  readonly text: string;
}

export interface Statement extends Span {
  /** The string, comment or markup that the matrix begins in. */
  readonly region: Region | undefined;
  /** The line breaks inside it that are in code and outside tags. */
  readonly breaks: readonly number[];
  /** The document with its comments as spaces and its strings as zeros. */
  readonly code: string;
  /** False where a string or a comment that never ends suggests that the lexer lost its place before here. */
  readonly isSure: boolean;
  /** Whether it runs into something that the end of the document leaves open. */
  readonly endsOpen: boolean;
}

function blank({ text }: Source, region: Region): string {
  const length = region.end - region.start;
  if (region.kind !== 'markup') return (isComment(region) ? ' ' : '0').repeat(length);
  const head = region.opener === '}' ? INTO_MARKUP : '';
  const tail = text[region.end - 1] === '{' ? INTO_CODE : '';
  return head.padEnd(length - tail.length, '0') + tail;
}

interface Blanked {
  readonly code: string;
  readonly region?: Region;
  readonly last?: Region;
  /** The openers of the regions up to the offset that may have been lexed inside out. */
  readonly suspects: ReadonlySet<string>;
}

function* blankRegions(source: Source, at: number): Steps<Blanked> {
  const parts: string[] = [];
  const suspects = new Set<string>();
  let region: Region | undefined;
  let last: Region | undefined;
  for (const next of regionsOfDocument(source)) {
    parts.push(source.text.slice(last?.end ?? 0, next.start), blank(source, next));
    // A matrix may begin with a string of its own, but data has no quote to begin with.
    if ((next.kind === 'data' ? next.start <= at : next.start < at) && at < next.end) region = next;
    if (next.start < at && INSIDE_OUT.test(source.slice(next))) suspects.add(next.opener);
    last = next;
    if (parts.length % 8192 === 0) yield;
  }
  return { code: parts.join('') + source.text.slice(last?.end ?? 0), region, last, suspects };
}

/** A stray quote below a statement says nothing against it, unless a string above may have taken its partner. */
function isSureUpTo(end: number, { last, suspects }: Blanked): boolean {
  if (!last?.open || last.kind === 'line-comment' || last.kind === 'data') return true;
  const isStray = last.kind === 'markup' || (COMMON_OPENER.test(last.opener) && !suspects.has(last.opener));
  return isStray && last.start >= end;
}

/** The brackets and tags that are open at a place in the code. */
class Nesting {
  private readonly open: ('value' | 'block' | 'tag')[] = [];

  get innermost(): string | undefined {
    return this.open.at(-1);
  }

  get isInTag(): boolean {
    return this.open.includes('tag');
  }

  take(token: string, before: string): void {
    if (token === INTO_CODE) this.open.push('tag');
    else if (token === '{') this.open.push(this.opensValue(before) ? 'value' : 'block');
    else if ('[('.includes(token)) this.open.push('value');
    else this.open.pop();
  }

  private opensValue(before: string): boolean {
    if (BEFORE_LITERAL.test(before) && !SIGNATURE.test(before)) return true;
    return this.innermost === 'value' && /\{\s*$/.test(before);
  }
}

/** From the start of the statement around a matrix to the end of its last line. */
export function* statementAround(source: Source, matrix: Span): Steps<Statement> {
  const blanked = yield* blankRegions(source, matrix.start);
  const { code, region, last } = blanked;
  const nesting = new Nesting();
  const tokens = new RegExp(TOKEN, 'g');
  let breaks: number[] = [];
  let [start, end, count] = [0, code.length, 0];
  for (let found; (found = tokens.exec(code));) {
    const { 0: token, index } = found;
    if (++count % 8192 === 0) yield;
    if (index >= matrix.start && index < matrix.end) {
      tokens.lastIndex = matrix.end;
      continue;
    }
    const before = code.slice(Math.max(0, index - LOOK), index);
    if (token !== '\n') nesting.take(token, before);
    if (token !== '\n' || nesting.isInTag) continue;
    const goesOn =
      nesting.innermost === 'value' ||
      GOES_ON.test(before) ||
      CARRIES_ON.test(code.slice(index, index + LOOK));
    if (goesOn) breaks.push(index);
    else if (index < matrix.start) [start, breaks] = [index + 1, []];
    else {
      end = index;
      break;
    }
  }
  const endsOpen = last?.open === true && last.kind !== 'line-comment' && end > last.start;
  return { start, end, region, breaks, code, endsOpen, isSure: isSureUpTo(end, blanked) };
}
