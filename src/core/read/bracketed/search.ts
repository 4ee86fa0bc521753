import type { Span } from '../../failure';
import type { Steps } from '../../steps';
import { countUpTo, extentOf, MOST_DEPTH, refuse, type Matrix, type Reading, type Refusal } from '../matrix';
import { LITERAL_WORDS } from '../rows/words';
import { CLOSERS } from '../text/brackets';
import { codeIn } from '../text/lexer';
import { Memo } from '../text/memo';
import { covers, isSpace, type Source } from '../text/source';
import { readLatex } from './latex';
import { readMatlab } from './matlab';
import { readNested } from './nested';
import { readRowStrings } from './rowStrings';
const STOPS = ['[', '{', '(', '\\', '\n'];
const IS_STOP = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(STOPS.includes(String.fromCharCode(code))),
);
const NEAR = 32;
const CHUNK = 512;

/** The offset of the last opening bracket, backslash or line feed before `end`, or -1. */
function scanBack(text: string, end: number): number {
  const near = Math.max(0, end - NEAR);
  for (let at = end - 1; at >= near; at--) {
    const code = text.charCodeAt(at);
    if (code < 128 && IS_STOP[code] === 1) return at;
  }
  // In a long row, the engine's forward search is many times quicker than a look at each character.
  for (let to = near; to > 0; to -= CHUNK) {
    const from = Math.max(0, to - CHUNK);
    const chunk = text.slice(from, to);
    let last = -1;
    for (const stop of STOPS) if (chunk.includes(stop, last + 1)) last = chunk.lastIndexOf(stop);
    if (last >= 0) return from + last;
  }
  return -1;
}

// Text cannot be lexed backwards, so the search tries each opener before the cursor, nearest first, and lets a
// forward parse decide. These bounds end it once the text is plainly not one matrix.
const MOST_CODE_LINES = 32;
const MOST_MATRICES_PASSED = 16;
/** After this many rows on one line, the list around them is no flat one. */
const MOST_FLAT_TRIES = 8;
const ITEM_FOLLOWS = /[\])}], ?$/;

/** A quick test, to spare most rows the lexer: `:`, `=`, or a letter that is not in `true` or `false`. */
const MAY_BE_CODE = /[^\n:=b-dg-kmn-qv-z]{0,400}[:=b-dg-kmn-qv-z]/iy;
/** `a = 1` but not `dtype=int`; `key: 1` but not `std::vector`; two words with no bracket on their line. */
const SIGNS_OF_CODE = [/(?<!dtype|device)=/, /(?<![:.]):(?!:)/, /^[^[({\\]*[a-z] +[a-z][^[({]*$/];

/** Whether a line, its strings and comments aside, has an assignment, a key or a sentence. */
function isCodeLine(source: Source, start: number): boolean {
  if (source.match(MAY_BE_CODE, start) < 0) return false;
  const code = codeIn(
    source,
    { start, end: start + source.slice({ start, end: start + 400 }).split('\n', 1)[0].length },
    () => '0',
  );
  return SIGNS_OF_CODE.some((sign) => sign.test(code.replace(LITERAL_WORDS, '0')));
}

/** A refusal if the opener at `at` is one of a run that nests too deep. */
export function tooDeep({ text }: Source, at: number): Refusal | undefined {
  const run = { start: at, end: at };
  let depth = 0;
  for (const step of [-1, 1]) {
    for (let next = step < 0 ? at - 1 : at; depth <= MOST_DEPTH; next += step) {
      if (isSpace(text.charCodeAt(next))) continue;
      if (!(text.charAt(next) in CLOSERS)) break;
      depth++;
      [run.start, run.end] = [Math.min(run.start, next), Math.max(run.end, next + 1)];
    }
  }
  return depth > MOST_DEPTH
    ? refuse({ code: 'too-large', limit: 'depth', most: MOST_DEPTH }, run)
    : undefined;
}

function* tryReaders(source: Source, at: number, mayBeFlat: boolean): Steps<Reading | undefined> {
  if (source.text[at] === '\\') return yield* readLatex(source, at);
  const nested = yield* readNested(source, at);
  if (nested || !mayBeFlat) return nested;
  return (yield* readRowStrings(source, at)) ?? (yield* readMatlab(source, at));
}

const opened = new Memo<number, Reading | undefined>();

/** Reads whatever matrix begins with the bracket or backslash at `at`. */
export function readOpener(source: Source, at: number, mayBeFlat: boolean): Steps<Reading | undefined> {
  return opened.once(source, at, () => tryReaders(source, at, mayBeFlat));
}

/** A list of single characters is more often a row of something than a board one cell wide. */
export function isColumnOfCharacters(reading: Reading): boolean {
  return reading.ok && reading.form === 'strings' && reading.grid.columns === 1;
}

/** Whether an opener is a backslash, or that of `list(`, `[]byte` or `[...`, which stand inside a flat list. */
function isRowConversion(source: Source, at: number): boolean {
  return (
    source.text[at] === '\\' ||
    /(?:\w\(|\[\]|\[\.)$/.test(source.slice({ start: at - 1, end: at + 1 })) ||
    /^\[[.\]]/.test(source.text.slice(at, at + 2))
  );
}

/** A list of strings, or a refusal, may yet turn out to be part of a matrix that opens further back. */
function isFinal(source: Source, reading: Reading): boolean {
  return reading.ok && reading.form !== 'strings' && !mayBeOneRow(source, reading);
}

/** Whether something opens inside one row string and ends outside it, so that its brackets are only cells. */
function straddlesRows(outer: Reading, { start, end }: Span): boolean {
  if (!outer.ok || outer.form !== 'strings') return false;
  const passed = countUpTo(outer.rowBounds, start);
  return passed % 2 === 1 && end > outer.rowBounds[passed];
}

function replaces(outer: Reading, inner: Reading): boolean {
  if (straddlesRows(outer, extentOf(inner))) return true;
  return inner.ok ? isColumnOfCharacters(inner) : isInside(inner.extent, outer);
}

/** The bracketed matrix around a cursor, or failing that the nearest refusal around it. */
export function* searchBack(source: Source, cursor: number): Steps<Reading | undefined> {
  if (source.isGenerous && source.isTangled) return undefined;
  const { text } = source;
  const affordable = source.allowance();
  let [codeLines, matrices, tries, flatTries] = [0, 0, 0, 0];
  let best: Reading | undefined;
  let at = cursor + 1;
  const hasLeftMatrix = (): boolean => codeLines >= MOST_CODE_LINES || matrices >= MOST_MATRICES_PASSED;
  for (let stops = 1; !hasLeftMatrix() && !source.wantsBelow && affordable(); stops++) {
    if (stops % 4096 === 0) yield;
    at = scanBack(text, Math.min(at, text.length));
    source.look(Math.max(0, at), cursor);
    if (at < 0) break;
    if (text[at] === '\n') {
      if (isCodeLine(source, at + 1)) codeLines++;
      flatTries = 0;
      continue;
    }
    const reading = yield* readOpener(source, at, flatTries < MOST_FLAT_TRIES);
    if (ITEM_FOLLOWS.test(source.before(at, 3)) && !isRowConversion(source, at)) flatTries++;
    tries++;
    // A matrix that is too large is not read to its end, which may lie past the cursor.
    const isEndless = reading?.ok === false && reading.problem.code === 'too-large';
    const isAround = reading !== undefined && (isEndless || covers(extentOf(reading), cursor));
    const deep = isAround || tries === 1 ? tooDeep(source, at) : undefined;
    if (deep) return deep;
    if (!isAround) {
      if (reading?.ok && reading.form !== 'strings') matrices++;
    } else if (isFinal(source, reading)) return reading;
    else if (!best || replaces(reading, best)) best = reading;
  }
  source.isTangled ||= !affordable();
  return best;
}

/** `{{1, 0}}` is a matrix, or in C++ a row of one. */
function mayBeOneRow({ language, text }: Source, { grid, start }: Matrix): boolean {
  return language.doubleBraces === true && grid.rows === 1 && text.startsWith('{{', start);
}

function isInside(inner: Span, outer: Reading): boolean {
  return (
    !outer.ok &&
    outer.problem.code !== 'no-grid' &&
    covers(outer.extent, inner.end) &&
    outer.extent.start < inner.start
  );
}
