import type { Span } from '../failure';
import type { Steps } from '../steps';
import { isColumnOfCharacters, readOpener, searchBack, tooDeep } from './bracketed/search';
import { readingsOnLine } from './lineReaders';
import { extentOf, mayHoldOthers, outranks, type Reading } from './matrix';
import { overlaps, type Source } from './text/source';

/** A bracket, or the start of `\begin`, `\pmatrix` or `\matrix`. */
const OPENER = /[[{(]|\\[bpm]/g;

/** The bracketed matrices that overlap a span, broken ones too. It may stop once it has more than `most`. */
export function* bracketedIn(source: Source, span: Span, most: number): Steps<Reading[]> {
  if (source.isGenerous && source.isTangled) return [];
  const found: Reading[] = [];
  const affordable = source.allowance();
  const first = yield* searchBack(source, span.start);
  let from = span.start;
  if (first && overlaps(extentOf(first), span)) {
    if (!first.ok && first.problem.code === 'too-large') return [first];
    found.push(first);
    from = mayHoldOthers(first) ? extentOf(first).start + 1 : extentOf(first).end;
  }
  const text = source.text.slice(0, span.end + 1);
  for (let tries = 1; found.length <= most && affordable(); tries++) {
    OPENER.lastIndex = from;
    const at = OPENER.exec(text)?.index ?? span.end;
    if (at >= span.end) break;
    from = at + 1;
    const reading = tooDeep(source, at) ?? (yield* readOpener(source, at, true));
    if (tries % 256 === 0) yield;
    const last = found.at(-1);
    const isInsideLast = last !== undefined && at < extentOf(last).end;
    if (!reading) continue;
    if (isInsideLast) {
      // A whole matrix takes the place of the broken one around it.
      if (!reading.ok || isColumnOfCharacters(reading)) continue;
      found.pop();
    }
    found.push(reading);
    if (!mayHoldOthers(reading)) from = extentOf(reading).end;
    if (!reading.ok && reading.problem.code === 'too-large') break;
  }
  source.isTangled ||= !affordable();
  return found;
}

/** The matrices that are found by their lines, outside those already `taken`. */
function* linedIn(source: Source, span: Span, taken: readonly Span[], most: number): Steps<Reading[]> {
  const found: Reading[] = [];
  const affordable = source.allowance();
  let [done, nextTaken, lines] = [-1, 0, 0];
  for (
    let line: Span | undefined = source.lineAt(span.start);
    line && line.start < span.end;
    line = source.lineBelow(line)
  ) {
    while (nextTaken < taken.length && taken[nextTaken].end < line.end) nextTaken++;
    const around = taken.at(nextTaken);
    if (around && around.start <= source.trim(line).start) line = source.lineAt(around.end);
    // A comma or a semicolon may follow a matrix on its last line.
    const isTaken = around !== undefined && around.start <= line.start && around.end >= line.end - 2;
    if (isTaken || line.end <= done) continue;
    for (const reading of yield* readingsOnLine(source, line, span)) {
      const extent = extentOf(reading);
      if (extent.start >= done && overlaps(extent, span) && !taken.some((other) => overlaps(other, extent)))
        found.push(reading);
      done = Math.max(done, extent.end);
    }
    if (found.length > most || !affordable()) break;
    if (++lines % 256 === 0) yield;
  }
  return found;
}

/** Every matrix that overlaps a span, broken ones too, in order. It may stop once it has more than `most`. */
export function* readingsIn(source: Source, span: Span, most: number): Steps<Reading[]> {
  source.look(span.start, span.end);
  const bracketed = yield* bracketedIn(source, span, most);
  const firm = bracketed.filter((reading) => reading.ok || reading.problem.code !== 'no-grid');
  const lined = bracketed.length > most ? [] : yield* linedIn(source, span, firm.map(extentOf), most);
  const isReplaced = (reading: Reading): boolean =>
    !reading.ok &&
    lined.some((other) => other.ok && overlaps(other, reading.extent) && outranks(other, reading));
  const kept = bracketed.filter((reading) => !isReplaced(reading));
  const isPartOfKept = (other: Reading): boolean =>
    other.ok && kept.some((reading) => overlaps(extentOf(reading), other));
  return [...kept, ...lined.filter((other) => !isPartOfKept(other))].sort(
    (a, b) => extentOf(a).start - extentOf(b).start,
  );
}
