import type { Span } from '../../failure';
import type { Steps } from '../../steps';
import type { Reading } from '../matrix';
import { readRows } from '../blocks/marked';
import { looksLikeRow } from '../rows/boardLike';
import { marginOf, withoutMargin } from '../rows/margins';
import { SAMPLE_LENGTH } from '../rows/rows';
import { regionAt } from '../text/lexer';
import { covers, escapePattern, type Source } from '../text/source';
import { Spans } from '../text/spans';
import { hasEscapes } from '../text/strings';
import { CPP_RAW, cppRawCloser, HEREDOC, LONG_BRACKET, longBracketCloser, tagOf } from '../text/syntax';
import { STAR } from './comments';

// Boards in multi-line strings, heredocs, code fences and block comments.

interface Enclosure {
  readonly start: number;
  /** Where its text begins. */
  readonly body: number;
  /** Absent where the block ends by its indentation. */
  readonly closer?: RegExp;
  readonly escapes?: boolean;
  /** What may begin each line without being part of its row. */
  readonly gutter?: RegExp;
}

const exactly = (text: string): RegExp => new RegExp(escapePattern(text));
const atLineStart = (pattern: string): RegExp => new RegExp(`(?<=^\\s*)${pattern}`);

/** What opens a block in any document, since code is pasted anywhere, and what then closes it. */
const OPENERS: readonly (readonly [RegExp, (opener: RegExpExecArray) => RegExp | undefined])[] = [
  [/(?<=^[\s>]{0,80})(`{3,}|~{3,})[\w+ -]*$/, ([, fence]) => atLineStart(fence)],
  [new RegExp(`${HEREDOC}.*$`), ([opener]) => atLineStart(`${tagOf(opener)}\\b`)],
  [new RegExp(`R(${CPP_RAW})`), ([, opener]) => exactly(cppRawCloser(opener))],
  [/<pre[^>]*>(?:<code[^>]*>)?/, () => /<\/(?:code|pre)>/],
  [new RegExp(`(?<=[=(] ?)${LONG_BRACKET}$`), ([opener]) => exactly(longBracketCloser(opener))],
  [/(?<=[:-] )\|[+-]?$/, () => undefined],
];

const QUOTATION = /[ \t]*(?:> ?)+/y;
/** Kotlin and Scala mark a string's margin with a bar. */
export const MARGIN_BAR = /[ \t]*\|/y;

function withoutGutter(source: Source, line: Span, gutter?: RegExp): Span {
  return gutter ? { start: Math.max(line.start, source.match(gutter, line.start)), end: line.end } : line;
}

function blockOpenedBy(source: Source, line: Span): Enclosure | undefined {
  const tail = { start: Math.max(line.start, line.end - 4 * SAMPLE_LENGTH), end: line.end };
  const text = source.slice(tail);
  if (!/["'`~<[|*=({]/.test(text)) return undefined;
  for (const [pattern, closerOf] of OPENERS) {
    const found = pattern.exec(text);
    if (!found) continue;
    const start = tail.start + found.index;
    const gutter = source.match(QUOTATION, line.start) === start ? QUOTATION : undefined;
    return { start, body: start + found[0].length, closer: closerOf(found), gutter };
  }
  const region = regionAt(source, line.end);
  if (region?.kind !== 'string' && region?.kind !== 'block-comment') return undefined;
  // A star on each line of a comment is a marker, and such a comment is read by its lines.
  const below = region.kind === 'block-comment' ? source.lineBelow(line) : undefined;
  if (below && source.match(STAR, below.start) >= 0) return undefined;
  const { start, opener } = region;
  // The rest of `/**`, or a backslash that joins the next line on, is no row.
  const filler = region.kind === 'string' ? /\\\r?$/my : /\*[ \t]*\r?$/my;
  const body = source.match(filler, start + opener.length) < 0 ? start + opener.length : line.end;
  const escapes = hasEscapes(source, region);
  const gutter = opener === '"""' ? MARGIN_BAR : undefined;
  const closer = region.kind === 'block-comment' ? source.language.blockComment?.[1] : undefined;
  return { start, body, closer: exactly(closer ?? opener), escapes, gutter };
}

const indentOf = (source: Source, line: Span): number => source.trim(line).start - line.start;

/** A row may end with an escaped line break, or with a backslash that joins the next line to it. */
export function withoutEscapedBreak(source: Source, line: Span): Span {
  return { start: line.start, end: line.end - (/\\n\\?$/.exec(source.before(line.end, 3))?.[0].length ?? 0) };
}

/** A block's lines, where it ends, and the most indentation that is no part of its rows. */
interface Contents {
  readonly lines: Spans;
  readonly end: number;
  readonly margin: number;
}

function* contentsOf(source: Source, block: Enclosure, first: Span): Steps<Contents | undefined> {
  const lines = new Spans();
  for (let line: Span | undefined = { start: block.body, end: first.end }; ; line = source.lineBelow(line)) {
    if (!block.closer && lines.length > 1) {
      const margin = indentOf(source, lines.at(1));
      if (!line || (!source.isBlank(line) && indentOf(source, line) < margin))
        return { lines, end: lines.at(-1).end, margin };
    }
    if (!line || source.isAtCut(line)) return undefined;
    let row = withoutGutter(source, line, block.gutter);
    const closing = block.closer?.exec(source.slice(row));
    if (closing) row = { start: row.start, end: row.start + closing.index };
    const end = row.end + (closing?.[0].length ?? 0);
    // As in Java and Swift, an opener and a closer on lines of their own show where the margin is.
    if (closing && source.isBlank(row) && block.body === first.end)
      return { lines, end, margin: closing.index };
    if (block.escapes) row = withoutEscapedBreak(source, row);
    if (!looksLikeRow(source.slice(row, SAMPLE_LENGTH))) return undefined;
    if (lines.push(row) % 8192 === 0) yield;
    if (closing) return { lines, end, margin: 0 };
  }
}

function* readEnclosed(source: Source, block: Enclosure, first: Span): Steps<Reading | undefined> {
  const contents = yield* contentsOf(source, block, first);
  if (!contents) return undefined;
  const margin = Math.min(contents.margin, marginOf(source, contents.lines));
  return yield* readRows(source, {
    lines: withoutMargin(contents.lines, margin),
    form: 'text',
    extent: { start: block.start, end: contents.end },
    escapes: block.escapes,
  });
}

/** The block around a cursor. The search stops at the first line above that is neither a row nor an opener. */
function* readBlockAt(source: Source, cursor: number): Steps<Reading | undefined> {
  const home = source.lineAt(cursor);
  let count = 0;
  for (let line: Span | undefined = home; line; line = source.lineAbove(line)) {
    const block = blockOpenedBy(source, line);
    if (block && block.start <= cursor) {
      const reading = yield* readEnclosed(source, block, line);
      if (reading && covers(reading.ok ? reading : reading.extent, cursor)) return reading;
    }
    const row = withoutGutter(source, line, MARGIN_BAR);
    const isRow = !block && looksLikeRow(source.slice(row, SAMPLE_LENGTH));
    if (line !== home && !isRow) break;
    if (++count % 8192 === 0) yield;
  }
  return undefined;
}

/** The block that `within` begins in, or else for a span the one that opens on this line. */
export function* readMultilineString(source: Source, line: Span, within: Span): Steps<Reading | undefined> {
  const around = line.start <= within.start ? yield* readBlockAt(source, within.start) : undefined;
  if (around || within.start === within.end) return around;
  const block = blockOpenedBy(source, line);
  return block && (yield* readEnclosed(source, block, line));
}
