import type { Fault, Span } from '../failure';
import type { Grid } from '../grid';
import { onlyOf, readAll } from '../read';
import { readFile } from '../read/lines/bareText';
import { accepted, extentOf, type Form, type Matrix, type Reading } from '../read/matrix';
import { readingsIn } from '../read/span';
import { Memo } from '../read/text/memo';
import { overlaps, type Source } from '../read/text/source';
import type { Steps } from '../steps';
import type { NamedMatrix } from '.';
import { nameOf } from './names';
import { nameAndGroup, neighboursOf } from './neighbours';

// Finding a matrix again after an edit, without mistaking a neighbour for it.

const MOST_CANDIDATES = 4000;

/** What a matrix can be recognised by. */
export interface Likeness {
  readonly name?: string;
  readonly fingerprint: number;
}

/** What is remembered of a matrix that is being followed. */
export interface Trail extends Likeness {
  readonly form: Form;
  readonly isGenerous?: boolean;
  readonly neighbours: readonly Likeness[];
  /** Set when none of its old text is left, so that it may now be spelled in any way. */
  readonly replaced?: boolean;
  /** Set when its text seems to have been moved. Only the same cells bear that out. */
  readonly moved?: boolean;
  /** Set when an edit reached past the matrix, so that its range may now hold other text. */
  readonly widened?: {
    /** About where it stood, to choose between identical matrices. */
    readonly near: number;
    /** For one of a pair, 0 if it came first in the text and 1 if second. */
    readonly rank?: number;
  };
}

const mix = (hash: number, part: number): number => Math.imul(hash ^ part, 0x01000193) ^ (hash >>> 15);

export function fingerprintOfText(text: string): number {
  let hash = text.length;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

/** Equal for grids with equal cells, however they are laid out. */
export function fingerprintOf({ columns, cells, values }: Grid): number {
  const ofValues = Int32Array.from(values, ({ text }) => fingerprintOfText(text));
  let hash = columns;
  for (let index = 0; index < cells.length; index++) hash = mix(hash, ofValues[cells[index]]);
  return hash;
}

export function* likenessesAround(source: Source, matrix: Matrix): Steps<Likeness[]> {
  return (yield* neighboursOf(source, matrix)).flatMap(({ reading, name }) =>
    reading.ok && reading !== matrix ? { name, fingerprint: fingerprintOf(reading.grid) } : [],
  );
}

interface Sighting extends Partial<Likeness> {
  readonly reading: Reading;
}

function* sight(source: Source, span: Span): Steps<Sighting[]> {
  const readings = yield* readingsIn(source, span, MOST_CANDIDATES);
  return (yield* nameAndGroup(source, readings)).map(({ reading, name }) => ({
    reading,
    name,
    fingerprint: reading.ok ? fingerprintOf(reading.grid) : undefined,
  }));
}

/** An edit that reaches past many matrices leaves them all to be found in one span. */
const sightings = new Memo<string, Sighting[]>();

/** Those of some matrices that may be the followed one. */
function recognise(candidates: readonly Sighting[], trail: Trail): Reading[] {
  const namesakes = candidates.filter(({ name }) => name !== undefined && name === trail.name);
  const { near = 0, rank } = trail.widened ?? {};
  if (!trail.moved && namesakes.length === 0 && rank !== undefined && candidates.length === 2)
    return [candidates[rank].reading];

  const isUnchangedNeighbour = ({ name, fingerprint }: Partial<Likeness>): boolean =>
    trail.neighbours.some((other) => other.name === name && other.fingerprint === fingerprint);
  const isNeighbour = (each: Partial<Likeness>): boolean =>
    each.name === undefined
      ? isUnchangedNeighbour(each)
      : trail.neighbours.some(({ name }) => name === each.name);
  const pool = namesakes.length > 0 ? namesakes : candidates;
  const unchanged = pool
    .filter(
      (each) => each.fingerprint === trail.fingerprint && (each.name === trail.name || !isNeighbour(each)),
    )
    .map(({ reading }) => reading);
  const distance = (reading: Reading): number => Math.abs(extentOf(reading).start - near);
  if (unchanged.length > 0)
    return [unchanged.reduce((best, each) => (distance(each) < distance(best) ? each : best))];
  if (trail.moved) return [];

  const isOther = namesakes.length > 0 ? isUnchangedNeighbour : isNeighbour;
  return pool.filter((each) => !isOther(each)).map(({ reading }) => reading);
}

function* candidatesFor(source: Source, span: Span, trail: Trail): Steps<Reading[]> {
  const file = trail.form === 'file' ? yield* readFile(source, span.start) : undefined;
  if (file?.ok) return [file];
  if (span.start >= span.end) return [];
  if (trail.widened) {
    const seen = trail.isGenerous ? source.generous() : source;
    const found = yield* sightings.once(seen, `${span.start} ${span.end}`, () => sight(seen, span));
    return found.length > 0 ? recognise(found, trail) : yield* readAll(source, span);
  }
  // A block ends where its rows do, which may now be further than its range.
  if (trail.form === 'block' || trail.form === 'table') {
    const around = yield* readAll(source, { start: source.trim(span).start });
    if (around.some((reading) => overlaps(extentOf(reading), span))) return around;
  }
  // What is left of a broken pair of brackets must not be read as bare rows.
  const mayBeBare = trail.replaced === true || ['selection', 'file', 'table'].includes(trail.form);
  return file ? [file] : yield* readAll(source, span, mayBeBare);
}

/** Reads a followed matrix again from the range that it has moved to. */
export function* follow(
  source: Source,
  span: Span,
  trail: Trail,
): Steps<(NamedMatrix & { ok: true }) | Fault> {
  const matrix = accepted(source, onlyOf(yield* candidatesFor(source, span, trail), span));
  return matrix.ok
    ? { ok: true, matrix, name: nameOf(source, matrix) ?? (trail.widened ? undefined : trail.name) }
    : matrix;
}
