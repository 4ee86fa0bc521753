import type { Span } from '../failure';
import type { Steps } from '../steps';
import { isColumnOfCharacters, searchBack } from './bracketed/search';
import { readingsOnLine } from './lineReaders';
import { readFile, readSelectedRows } from './lines/bareText';
import { accepted, extentOf, outranks, refuse, type Reading, type Refusal } from './matrix';
import { readingsIn } from './span';
import { regionsIn } from './text/lexer';
import type { TextPlace, Source } from './text/source';

/** More than a pair is too many for any command. */
const MOST_SELECTED = 2;
const MINIFIED_LENGTH = 500_000;
const MINIFIED_STRINGS = 5000;

/** Whether no reader of lines could do better than this bracketed reading. */
function isConclusive(reading: Reading): boolean {
  return reading.ok
    ? !isColumnOfCharacters(reading)
    : ['too-large', 'not-binary'].includes(reading.problem.code);
}

/** Whether a line is a whole minified file. Lexing one blocks for seconds, and only brackets tell its rows. */
function isMinified(source: Source, line: Span): boolean {
  if (line.end - line.start < MINIFIED_LENGTH) return false;
  const regions = regionsIn(source, line);
  for (let count = 0; count < MINIFIED_STRINGS; count++) if (regions.next().done) return false;
  return true;
}

function* readAtCursor(source: Source, cursor: number): Steps<Reading | undefined> {
  const bracketed = yield* searchBack(source, cursor);
  if (bracketed && isConclusive(bracketed)) return bracketed;
  if (source.isTooShort) return undefined;
  const line = source.lineAt(cursor);
  if (isMinified(source, line)) return bracketed;
  const enclosed = (yield* readingsOnLine(source, line, { start: cursor, end: cursor })).at(0);
  if (bracketed?.ok === false) return enclosed && outranks(enclosed, bracketed) ? enclosed : bracketed;
  const lined = enclosed ?? (source.isGenerous ? undefined : yield* readFile(source, cursor));
  return lined?.ok ? lined : (bracketed ?? lined);
}

/** Whether a reading is too doubtful to be preferred to the selected rows themselves. */
function isDoubtful(source: Source, reading: Reading): boolean {
  return reading.ok ? isColumnOfCharacters(reading) : !/[[({\\]/.test(source.text[reading.extent.start]);
}

function* readInMode(source: Source, selection: Span, bareRows: boolean): Steps<Reading[]> {
  const { start, end } = selection;
  const found = start === end ? [] : yield* readingsIn(source, selection, MOST_SELECTED);
  if (!bareRows) return found;
  if (start < end && found.every((reading) => isDoubtful(source, reading))) {
    const rows = yield* readSelectedRows(source, selection);
    if (rows.length > 0 && (rows[0].ok || found.length === 0)) return rows;
  }
  if (found.length > 0) return found;
  const reading = yield* readAtCursor(source, start);
  return reading && (start === end || extentOf(reading).end > start) ? [reading] : [];
}

/** Whether what the generous readers found says more than the strict ones' refusal. */
function isBetter(generous: readonly Reading[], strict: readonly Reading[]): boolean {
  const isTelling = ({ alternatives, problem }: Refusal): boolean =>
    alternatives !== undefined ||
    problem.code === 'truncated' ||
    (problem.code === 'ambiguous' && problem.cause === 'several');
  return generous.length > 0 && (strict.length === 0 || generous.every((each) => each.ok || isTelling(each)));
}

/**
 * What a cursor is in, or what a selection overlaps: as the strict readers have it, and failing that, if somebody
 * asked, the generous ones. `bareRows` lets the selection itself say where rows are.
 */
export function* readAll(
  source: Source,
  { start, end = start }: TextPlace,
  bareRows = true,
): Steps<Reading[]> {
  const strict =
    source.options.as === 'characters' ? [] : yield* readInMode(source, { start, end }, bareRows);
  const isSettled =
    strict.length > 0 && strict.every((reading) => reading.ok || reading.problem.code === 'too-large');
  const lenient = source.generous(start < end ? 'selected' : 'generous');
  const generous =
    isSettled || lenient === source || source.isTooShort
      ? []
      : yield* readInMode(lenient, { start, end }, bareRows);
  const isGenerous = isBetter(generous, strict);
  const { as } = source.options;
  return (isGenerous ? generous : strict)
    .map((reading) => accepted(source, reading))
    .map((reading) => (reading.ok && (isGenerous || as) ? { ...reading, isGenerous, readAs: as } : reading));
}

/** The one matrix among readings, or why there is not one. */
export function onlyOf(readings: readonly Reading[], { start, end = start }: TextPlace): Reading {
  if (readings.length === 1) return readings[0];
  const problem =
    readings.length === 0
      ? ({ code: 'no-grid', cause: 'nothing' } as const)
      : ({ code: 'ambiguous', cause: 'several' } as const);
  return refuse(problem, { start, end });
}

/** The matrix at a cursor, or the one that a selection lies in or overlaps. */
export function* read(source: Source, place: TextPlace): Steps<Reading> {
  return onlyOf(yield* readAll(source, place), place);
}
