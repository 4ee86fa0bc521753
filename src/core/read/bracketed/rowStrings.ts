import type { Steps } from '../../steps';
import { refuse, type Reading } from '../matrix';
import { readRows } from '../blocks/marked';
import { looksLikeBoard, looksLikeRow } from '../rows/boardLike';
import { SAMPLE_ROWS, sampleOf } from '../rows/rows';
import { hasWords } from '../rows/words';
import { CLOSERS } from '../text/brackets';
import { CONVERSION, CONVERSION_END, METHODS } from '../text/conversions';
import { regionAt } from '../text/lexer';
import type { Source } from '../text/source';
import { Spans } from '../text/spans';
import { stringAt, type Quoted } from '../text/strings';
import { continuesExpression } from './constructors';
import { Faults } from './faults';
import { Filler } from './filler';

const SPREAD = /\[\.\.\./y;
/** C++ marks a `std::string` or a view of one. */
const SUFFIX = /(?:sv?\b)?/y;
/** `String.join("\n", …)` has its rows after the separator. */
const JOIN = /(?<=\.[jJ]oin)\(\s*"\\n",/y;

/** A row's string, which may be wrapped as in `list("..*")`, `[..."..*"]` and `"..*".chars`. */
function rowStringAt(source: Source, start: number): Quoted | undefined {
  const inner = Math.max(source.match(CONVERSION, start), source.match(SPREAD, start));
  const quoted = stringAt(source, Math.max(start, inner));
  if (!quoted) return undefined;
  let { end } = quoted;
  if (inner >= 0)
    end = source.text[start + 1] === '.' ? end + 1 : Math.max(end, source.match(CONVERSION_END, end));
  const lineBreak = /(?:\\r)?\\n$/.exec(source.before(quoted.body.end, 4))?.[0].length ?? 0;
  const body = { start: quoted.body.start, end: quoted.body.end - (quoted.escapes ? lineBreak : 0) };
  return { ...quoted, body, start, end: source.match(METHODS, source.match(SUFFIX, end)) };
}

function couldBeRows(source: Source, lines: Spans): boolean {
  const sample = sampleOf(source, lines);
  if (sample.some((row) => row.includes('\\n'))) return false;
  return source.isGenerous || looksLikeBoard(sample) || sample.every(looksLikeRow);
}

/** Operators and markup, such as `['**', '__']`: each repeats a character of its own, and none is a board's usual blank. */
function areTokens(sample: readonly string[]): boolean {
  const areRuns = sample.every((row) => /^([^\d\s.·\p{L}])\1{1,2}$/u.test(row));
  return areRuns && sample.length > 1 && new Set(sample).size === sample.length;
}

/** The frames of a spinner, `['. ', '..']`, mix the space with another blank and have nothing else. */
function areMixedBlanks(sample: readonly string[]): boolean {
  const kinds = [...new Set(sample.join(''))];
  return kinds.length > 1 && kinds.includes(' ') && kinds.every((kind) => '.-_ '.includes(kind));
}

/** Single characters in a list are a flat list, unless they are a minefield or stand one on a line. */
function isFlatList({ isGenerous }: Source, sample: readonly string[], onOwnLines: boolean): boolean {
  if (!isGenerous && !onOwnLines && (areTokens(sample) || areMixedBlanks(sample))) return true;
  if (!sample.every((row) => /^.?\uFE0F?$/u.test(row))) return false;
  const all = sample.join('');
  return !(onOwnLines ? /^[*#. ]+$/.test(all) : /^[* ]+$/.test(all) && all.includes('*'));
}

/** Numbers or words of several lengths are a list of them, and no broken board. */
function isListOfOthers({ isGenerous }: Source, sample: readonly string[]): boolean {
  const all = sample.join('');
  return (/^\d+$/.test(all) && /[2-9]/.test(all)) || (isGenerous && sample.some(hasWords));
}

/** Reads a list of strings, one for each row, whose bracket is at `start`. */
export function* readRowStrings(source: Source, start: number): Steps<Reading | undefined> {
  const { text } = source;
  const filler = new Filler(source, start);
  const faults = new Faults(source);
  const wholes = new Spans();
  const lines = new Spans();
  const afterJoin = source.match(JOIN, start);
  let [at, commas, missingComma, escapes] = [filler.skip(Math.max(start + 1, afterJoin)), 0, -1, true];
  for (;;) {
    const row = rowStringAt(source, at);
    const end = row?.end ?? (lines.length > 0 ? faults.skipElision(at) : -1);
    if (end < 0) break;
    if (row) {
      wholes.push(row);
      lines.push(row.body);
    }
    escapes = row?.escapes ?? escapes;
    at = filler.skip(end);
    if (text[at] === ',' || (text[at] === ';' && source.language.semicolon === 'cells'))
      [at, commas] = [filler.skip(at + 1), commas + 1];
    else if (missingComma < 0 && text[at] !== CLOSERS[text[start]]) missingComma = end - 1;
    if (lines.length === SAMPLE_ROWS && !couldBeRows(source, lines)) break;
    if (lines.length % 4096 === 0) yield;
  }
  source.spend(start, at);
  if (lines.length === 0 || !couldBeRows(source, lines)) return undefined;

  // A bracket among the cells of a row opens no list of the rows below it.
  if (lines.at(0).start > source.lineAt(start).end && regionAt(source, start)?.opener.match(/^["']$/))
    return undefined;
  const closed = text[at] === CLOSERS[text[start]];
  // Any quote after a bracket gives one string, so only a closer shows that it is a list.
  if (source.isGenerous && !closed && lines.length === 1) return undefined;
  const onOwnLines = lines.length > 1 && text.slice(lines.at(0).end, lines.at(1).start).includes('\n');
  const isArguments =
    (afterJoin < 0 && continuesExpression(source, start)) || (text[start] === '(' && lines.length === 1);
  if (isArguments && !(onOwnLines && closed)) return undefined;
  if (isFlatList(source, sampleOf(source, lines), onOwnLines)) return undefined;
  const extent = { start, end: closed ? at + 1 : at };
  const reading = yield* readRows(source, { lines, wholes, form: 'strings', extent, exact: true, escapes });
  if (!reading || (!reading.ok && !reading.alternatives && isListOfOthers(source, sampleOf(source, lines))))
    return undefined;
  if (faults.worst) return { ...faults.worst, extent };
  if (!closed) {
    const goesOn = faults.skipStray(at, filler) > at;
    return goesOn
      ? undefined
      : refuse({ code: 'unclosed', opener: text[start] }, { start, end: start + 1 }, extent);
  }
  if (commas === 0 || missingComma < 0) return reading;
  return refuse(
    { code: 'no-grid', cause: 'missing-comma' },
    { start: missingComma, end: missingComma + 1 },
    extent,
  );
}
