import type { Span } from '../../failure';
import type { Steps } from '../../steps';
import { amended, refuse, type Reading, type Refusal } from '../matrix';
import { splitBlocks } from '../blocks/split';
import { marginOf, withoutMargin } from '../rows/margins';
import { readBlock } from '../rows';
import { shapeOf, notARow, textOf, type RowBlock } from '../rows/rows';
import { regionsIn } from '../text/lexer';
import { isUnquotedLiteral } from '../text/literals';
import { Memo } from '../text/memo';
import { touches, type Source } from '../text/source';
import { Spans } from '../text/spans';
import { hasEscapes } from '../text/strings';
import type { Region } from '../text/syntax';
import { STAR } from './comments';
import { MARGIN_BAR, withoutEscapedBreak } from './multilineStrings';
import { asFrames } from '../blocks/trace';

// The block of rows at a cursor, in a passage of text: a multi-line string, a comment, or a document of prose.

export interface Passage {
  readonly blocks: readonly RowBlock[];
  readonly escapes: boolean;
}

/** `"""`, Rust's `"#`, C++'s `)tag"`, Lua's `]==]`, or any one character. */
const CLOSER = /["'`]{1,24}#*$|\)\w*"$|\]=*\]$|.$/;
/** A backslash after the opening quotes, if there is one, which joins the next line on. */
const LINE_JOINER = /(?:\\(?=\r?\n))?/y;
/** The rest of a doc comment's `///` or `//!`, if there is any. */
const DOC_MARK = /[/!]?(?= |$)|/my;

const regions = new Memo<'all', Region[]>();
const passages = new Memo<number, Passage>();

function* linesOf(source: Source, { start, end }: Span): Steps<Spans> {
  const lines = new Spans();
  for (
    let line: Span | undefined = source.lineAt(start);
    line && line.start <= end;
    line = source.lineBelow(line)
  ) {
    const from = Math.max(line.start, start);
    if (lines.push({ start: from, end: Math.max(from, Math.min(line.end, end)) }) % 4096 === 0) yield;
  }
  return lines;
}

function* allRegions(source: Source): Steps<Region[]> {
  const found: Region[] = [];
  for (const region of regionsIn(source, { start: 0, end: source.text.length }))
    if (found.push(region) % 4096 === 0) yield;
  return found;
}

/** Takes off a pattern that begins every line but the first, such as a comment's stars or a string's margin. */
function withoutGutter(source: Source, lines: Spans, gutter: RegExp): Spans {
  const bodyOf = (line: Span): number => source.match(gutter, line.start);
  const hasIt = lines.slice(1).every((line) => source.isBlank(line) || bodyOf(line) >= 0);
  return hasIt
    ? lines.map((line) => ({ start: Math.min(line.end, Math.max(line.start, bodyOf(line))), end: line.end }))
    : lines;
}

/** A closer on a line of its own shows how far the lines above it are indented. */
function withoutIndentation(source: Source, lines: Spans): Spans {
  const last = lines.at(-1);
  if (lines.length < 2 || !source.isBlank(last)) return lines;
  const margin = Math.min(last.end - last.start, marginOf(source, lines.slice(1)));
  return withoutMargin(lines.slice(1, lines.length - 1), margin).below(lines.at(0));
}

/** The lines inside a region that runs over several, without its quotes and markers. */
function* bodyOf(source: Source, region: Region): Steps<Spans> {
  const { kind, opener, start, end } = region;
  if (kind === 'block-comment') {
    const from = source.match(/\**/y, start + opener.length);
    const lines = yield* linesOf(source, {
      start: from,
      end: end - (source.language.blockComment?.[1].length ?? 0),
    });
    return withoutIndentation(source, withoutGutter(source, lines, STAR));
  }
  // A heredoc and a YAML block begin with a line break, and a heredoc's last line is its tag.
  if (source.text[start] === '\n') {
    const lines = yield* linesOf(source, { start: start + 1, end });
    return lines.slice(0, lines.length - Number(opener.startsWith('<')));
  }
  const closer = CLOSER.exec(source.before(end, 24))?.[0] ?? '';
  const closerLength = /^["'`]+$/.test(closer) ? opener.length : closer.length;
  const lines = yield* linesOf(source, {
    start: source.match(LINE_JOINER, start + opener.length),
    end: end - closerLength,
  });
  const bare = lines.map((line) => withoutEscapedBreak(source, line));
  return /^\s*\.(?:trim|strip)Margin/.test(source.text.slice(end, end + 40))
    ? withoutGutter(source, bare, MARGIN_BAR)
    : withoutIndentation(source, bare);
}

/** The line comments that follow one another around the one at an index, each without its marker. */
function commentRun(source: Source, all: readonly Region[], index: number): Spans {
  const follows = (at: number): boolean =>
    at > 0 &&
    at < all.length &&
    [all[at - 1], all[at]].every(({ kind }) => kind === 'line-comment') &&
    /^\n[ \t]*$/.test(source.text.slice(all[at - 1].end, all[at].start));
  let [first, last] = [index, index];
  while (follows(first)) first--;
  while (follows(last + 1)) last++;
  const run = all.slice(first, last + 1).map(({ start, opener }) => ({
    start: source.match(DOC_MARK, start + opener.length),
    end: source.lineAt(start).end,
  }));
  // With no space after it, a `#` may be a cell.
  const areSpaced = run.every(({ start, end }) => start === end || /\s/.test(source.text[start]));
  return withoutMargin(Spans.of(areSpaced || all[index].opener.length > 1 ? run : []), Number(areSpaced));
}

function* passageOf(source: Source, lines: Spans, escapes = false): Steps<Passage> {
  return { blocks: asFrames(source, yield* splitBlocks(source, lines)), escapes };
}

/** Undefined in code. */
export function* passageAt(source: Source, offset: number): Steps<Passage | undefined> {
  const { prose } = source.language;
  // Only from a document's start can code be told from text.
  source.look(0, prose ? source.text.length : offset);
  if (source.isTooShort) return undefined;
  if (prose)
    return yield* passages.once(source, 0, function* () {
      return yield* passageOf(source, yield* linesOf(source, { start: 0, end: source.text.length }));
    });

  const all = yield* regions.once(source, 'all', () => allRegions(source));
  const index = all.findIndex(({ end }) => end >= offset);
  const region = all[index] as Region | undefined;
  if (!region || region.start > source.lineAt(offset).end || region.kind === 'regex') return undefined;
  source.look(region.start, region.end);
  if (region.kind === 'line-comment') {
    const run = commentRun(source, all, index);
    if (run.length > 0) source.look(run.extent.end);
    return run.length > 0
      ? yield* passages.once(source, run.extent.start, () => passageOf(source, run))
      : undefined;
  }
  if (region.open || !source.slice(region).includes('\n')) return undefined;
  return yield* passages.once(source, region.start, function* () {
    return yield* passageOf(source, yield* bodyOf(source, region), hasEscapes(source, region));
  });
}

const alreadyRead = new Memo<RowBlock, Reading | undefined>();

/** One block of a passage, with a note on its place among the others. */
export function readInPassage(
  source: Source,
  { blocks, escapes }: Passage,
  index: number,
): Steps<Reading | undefined> {
  return alreadyRead.once(source, blocks[index], function* () {
    const reading = yield* readBlock(source, blocks[index], { form: 'block', escapes });
    const place = { kind: 'block', number: index + 1, count: blocks.length } as const;
    if (!reading || blocks.length === 1) return reading;
    return amended(reading, (matrix) => ({ ...matrix, notes: [...(matrix.notes ?? []), place] }));
  });
}

/** Which block has a line, as one of its rows or as its size line or title. -1 for none. */
export function blockIndexAt({ blocks }: Passage, line: Span): number {
  return blocks.findIndex(({ lines, size, title }) =>
    touches({ start: (title ?? size ?? lines.at(0)).start, end: lines.extent.end }, line),
  );
}

/** The block that a line belongs to. */
export function* readBlockOnLine(source: Source, line: Span, within: Span): Steps<Reading | undefined> {
  const passage = yield* passageAt(source, Math.max(line.start, within.start));
  const index = passage ? blockIndexAt(passage, line) : -1;
  if (!passage || index < 0) return undefined;
  const reading = yield* readInPassage(source, passage, index);
  return (source.language.records ? recordLeftOut(source, passage.blocks[index]) : undefined) ?? reading;
}

/** Whether some line above is a record: digits and no letter, or as many fields as a row has, one header aside. */
function hasRecordAbove(source: Source, offset: number, row: Span): boolean {
  const shape = shapeOf(source, row);
  let headers = 0;
  for (let line = source.lineAbove(source.lineAt(offset)); line; line = source.lineAbove(line)) {
    const text = textOf(source, line);
    if (/\d/.test(text) && !/\p{L}/u.test(text)) return true;
    if (shape < 0 || !/[,;\t]/.test(text) || shapeOf(source, line) !== shape) continue;
    if (++headers > 1 || text.split(/[,;\t]/).some(isUnquotedLiteral)) return true;
  }
  return false;
}

/** A file of records is one table, whatever blank lines it has. Only titles above it may be left out. */
function recordLeftOut(source: Source, { lines, size }: RowBlock): Refusal | undefined {
  const { start } = size ?? lines.at(0);
  const { end } = lines.extent;
  const above = hasRecordAbove(source, start, lines.at(0));
  const below = /[^\s,;]/.exec(source.text.slice(end));
  if (!above && !below) return undefined;
  const edge = above ? source.lineAbove(source.lineAt(start)) : source.lineBelow(source.lineAt(end));
  const cause = edge ?? lines.at(0);
  const extent = { start: 0, end: source.text.length };
  return shapeOf(source, cause) === 0
    ? refuse({ code: 'ambiguous', cause: 'gap' }, cause, extent)
    : { ...notARow(source, cause), extent };
}
