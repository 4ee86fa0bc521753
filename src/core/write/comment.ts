import { t } from '@vscode/l10n';
import type { Span } from '../failure';
import { nameAndGroup } from '../pairing/neighbours';
import { extentOf } from '../read/matrix';
import { readingsIn } from '../read/span';
import { regionsOfDocument } from '../read/text/lexer';
import { escapePattern, overlaps, Source } from '../read/text/source';
import type { Steps } from '../steps';
import { answerLines } from './answerLines';
import { opensHeredoc, statementAround, type Replacement, type Statement } from './statement';

const MOST_MATRICES = 4000;
/** Of the lines of a result below its label. */
const INDENT = '  ';
/** What would end a line comment early, or join the next line to it: PHP's `?>`, Java's `\u000a`, a last backslash. */
const BREAKS_COMMENT = /\?>|\\u|\\$/m;

/** What another solver says of the same matrix, where that is known. */
export interface OtherAnswer {
  readonly title: string;
  readonly result?: string;
  readonly wasInserted?: boolean;
}

export interface ResultComment {
  /** The matrices that the result is of. */
  readonly matrices: readonly Span[];
  readonly result: string;
  /** The solver's title, for where a bare result would not say what it is of. */
  readonly title: string;
  readonly others?: readonly OtherAnswer[];
}

/** Where a comment goes, and what it is called there. */
interface Slot {
  /** A line break, or the end of the text. */
  readonly offset: number;
  /** The line whose indentation it takes. */
  readonly beside: number;
  /** A label for each matrix whose comment would go here, in order. None for a matrix that is alone. */
  readonly labels: readonly string[];
  readonly own: number;
}

/** A line of comment that is already there. */
interface Written extends Span {
  readonly text: string;
}

/** Below its statement, or in a statement with other matrices, such as a list of cases, below its own item. */
function* slotFor(
  source: Source,
  statement: Statement,
  { matrices, title }: ResultComment,
  last: Span,
): Steps<Slot> {
  const isCommentedOut = ({ start }: Span): boolean => statement.code[start] === ' ';
  const readings = (yield* readingsIn(source, statement, MOST_MATRICES)).filter(
    (reading) => reading.ok && isCommentedOut(reading) === isCommentedOut(last),
  );
  const isOwn = (span: Span): boolean => matrices.some((matrix) => overlaps(matrix, span));
  if (readings.map(extentOf).every(isOwn))
    return { offset: statement.end, beside: statement.start, labels: [], own: 0 };

  const all = yield* nameAndGroup(source, readings);
  const endsItem = (at: number): boolean =>
    /[,\])}]\s*$/.test(statement.code.slice(Math.max(0, at - 400), at)) &&
    !/\\\r?$/.test(source.before(at, 2)) &&
    !all.some(({ span }) => span.start < at && at < span.end);
  const offset = statement.breaks.find((at) => at >= last.end && endsItem(at)) ?? statement.end;
  const from = statement.breaks.findLast((at) => at < last.start && endsItem(at)) ?? -1;
  const mates = all.filter(({ span }) => from < span.start && span.start < offset);
  const labels = mates.map(({ name }, index) => {
    if (mates.every(({ span }) => isOwn(span))) return `${title}:`;
    const isUnique = name !== undefined && mates.filter((other) => other.name === name).length === 1;
    return `${title} (${isUnique ? name : t('matrix {0}', index + 1)}):`;
  });
  const beside = offset === statement.end ? statement.start : (mates.at(0)?.span ?? last).start;
  return { offset, beside, labels, own: mates.findIndex(({ span }) => isOwn(span)) };
}

/** The run of line comments below an offset, each from the end of the line above it. */
function commentsBelow(source: Source, offset: number): Written[] {
  const marker = new RegExp(String.raw`[ \t]*${escapePattern(source.language.lineComments[0])} ?`, 'y');
  const written: Written[] = [];
  let above = source.lineAt(offset);
  for (let line = source.lineBelow(above); line; [above, line] = [line, source.lineBelow(line)]) {
    const body = source.match(marker, line.start);
    if (body < 0) break;
    written.push({ start: above.end, end: line.end, text: source.text.slice(body, line.end) });
  }
  return written;
}

/** The comment at an index, with the indented ones after it. */
function entryAt(written: readonly Written[], first: number): Written[] {
  const next = written.findIndex(({ text }, index) => index > first && !text.startsWith(INDENT));
  return written.slice(first, next < 0 ? undefined : next);
}

/** The lines of an entry that an earlier insertion wrote. None where a person has written in them. */
function oldAnswerIn(source: Source, entry: readonly Written[], label: string, result: string): Written[] {
  const [head, ...below] = entry;
  const beside = head.text.slice(label.length + 1);
  const lines = beside ? [beside] : below.map(({ text }) => text.slice(INDENT.length));
  const count = answerLines(lines, result, source.language.literals);
  return count === 0 ? [] : entry.slice(0, beside ? 1 : count + 1);
}

/** The index among the comments at which a result belongs: that of its label, or after the labels before it. */
function indexAmong(written: readonly Written[], { labels, own }: Slot): number {
  let place = 0;
  for (const [index, { text }] of written.entries()) {
    const rank = labels.findIndex((label) => text.startsWith(label));
    if (rank >= 0 && labels[rank] === labels[own]) return index;
    if (rank >= 0 && rank < own) place = index + entryAt(written, index).length;
  }
  return place;
}

/** A result as the lines of a comment. */
function linesOf(result: string, label?: string): string[] {
  const rows = result.split('\n');
  if (label === undefined) return rows;
  return rows.length === 1 ? [`${label} ${rows[0]}`] : [label, ...rows.map((row) => INDENT + row)];
}

const standsAt = (written: readonly Written[], index: number, lines: readonly string[]): boolean =>
  lines.every((line, row) => written.at(index + row)?.text.trimEnd() === line.trimEnd());

/** The other solver whose answer the comments begin with, unlabelled. */
function bareAnswerIn(
  written: readonly Written[],
  { others = [] }: ResultComment,
): (OtherAnswer & { result: string }) | undefined {
  const found = others.filter(({ result }) => result !== undefined && standsAt(written, 0, linesOf(result)));
  const only = found.find(({ wasInserted }) => wasInserted) ?? (found.length === 1 ? found[0] : undefined);
  return only && { ...only, result: only.result ?? '' };
}

/** Whether another answer stands below a lone matrix, so that a bare one would not say which it is. */
function holdsOtherAnswer(source: Source, written: readonly Written[], comment: ResultComment): boolean {
  const { title, result, others = [] } = comment;
  if (written.length === 0) return false;
  if (standsAt(written, 0, linesOf(result))) return bareAnswerIn(written, comment)?.wasInserted === true;
  const texts = written.map(({ text }) => text);
  const isLabelled = [{ title }, ...others].some((each) => texts[0].startsWith(`${each.title}:`));
  const isAnswer = (lines: readonly string[]): boolean =>
    answerLines(lines, `${result}-`, source.language.literals) > 0;
  return (
    isLabelled ||
    bareAnswerIn(written, comment) !== undefined ||
    (/\w/.test(texts.join('')) && (isAnswer(texts) || isAnswer(texts.slice(0, 1))))
  );
}

/** Whether the first line of an edit would be a comment, rather than more of the text above it. */
function* makesComment({ text, language }: Source, edit: Replacement): Steps<boolean> {
  const edited = new Source(text.slice(0, edit.start) + edit.text + text.slice(edit.end), language);
  const marker = edit.start + edit.text.search(/\S/);
  let count = 0;
  for (const { kind, end } of regionsOfDocument(edited)) {
    if (end > marker) return kind === 'line-comment';
    if (++count % 4096 === 0) yield;
  }
  return false;
}

/**
 * The edit that writes a result in a comment below its matrices. `present` where it already stands there, and
 * `unsure` where a comment might change the program. The source must be the whole document.
 */
export function* commentBelow(
  source: Source,
  comment: ResultComment,
): Steps<Replacement | 'no-comments' | 'unsure' | 'present'> {
  const { lineComments, prose } = source.language;
  if (prose) return 'no-comments';
  const last = comment.matrices.reduce((latest, each) => (each.end > latest.end ? each : latest));
  const statement = yield* statementAround(source, last);
  if (!statement.isSure || statement.endsOpen || BREAKS_COMMENT.test(comment.result)) return 'unsure';
  const place = yield* slotFor(source, statement, comment, last);
  const { end } = source.lineAt(place.offset);
  if (source.text[end - 1] === '\\' || opensHeredoc(source, { start: end, end })) return 'unsure';

  const written = commentsBelow(source, place.offset);
  const isShared = place.labels.length === 0 && holdsOtherAnswer(source, written, comment);
  const slot = isShared ? { ...place, labels: [`${comment.title}:`] } : place;
  const label = slot.labels.at(slot.own);
  const lines = linesOf(comment.result, label);
  const index = indexAmong(written, slot);
  // Only the first answer counts, since any below it are older.
  if (standsAt(written, index, lines)) return 'present';
  const hasEntry = label !== undefined && written.at(index)?.text.startsWith(label);
  let old = hasEntry ? oldAnswerIn(source, entryAt(written, index), label, comment.result) : [];
  const bare = isShared && !hasEntry ? bareAnswerIn(written, comment) : undefined;
  if (bare) {
    old = written.slice(0, linesOf(bare.result).length);
    lines.unshift(...linesOf(bare.result, `${bare.title}:`));
  }
  const start = index > 0 ? written[index - 1].end : end;
  const indent = /^[ \t]*/.exec(source.slice(source.lineAt(slot.beside), 200))?.[0] ?? '';
  const text = lines.map((line) => `\n${indent}${lineComments[0]} ${line}`).join('');
  const edit = { start, end: old.at(-1)?.end ?? start, text };
  return (yield* makesComment(source, edit)) ? edit : 'unsure';
}
