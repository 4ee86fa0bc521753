import type { Grid, Size, Value } from './grid';
import { canonicalNumber, exactNumber, plainNumber } from './numbers';
import { ORIENTATIONS, stridesOf, type Orientation } from './orient';
import { hasCell } from './ragged';
import type { Steps } from './steps';

const CELLS_PER_STEP = 2048;

export interface Comparison {
  readonly sameSize: boolean;
  /** The cells that both grids have, with their top-left corners together. */
  readonly shared: Size;
  /** How many cells `shared` has, less those past the end of a row on both sides. */
  readonly compared: number;
  /** The shared cells that differ, as ascending indexes into `shared`. */
  readonly differences: Uint32Array;
  /** For each cell of `shared`, 1 if it differs. */
  readonly differs: Uint8Array;
  /** Every way of making the expected grid into the actual one; `same` alone when they are equal. */
  readonly orientations: readonly Orientation[];
  /** The first of those. */
  readonly orientation: Orientation | undefined;
}

/** Equal for values that mean the same, whichever language wrote them. */
function meaning(value: Value): string {
  const { kind, text } = value;
  if (kind === 'null' || kind === 'absent') return kind;
  if (/^true$/i.test(text)) return '1';
  if (/^false$/i.test(text)) return '0';
  // A board of characters holds its numbers as strings, but "007" is a name.
  if (kind === 'string') return (plainNumber(text) === text && canonicalNumber(text)) || `"${text}`;
  const number = exactNumber(value);
  if (number !== undefined) return canonicalNumber(number) ?? number;
  return kind === 'name' ? `name ${text}` : text.toLowerCase();
}

/** Whether a cell of the expected grid equals one of the actual grid, each given by its index. */
type Equality = (expected: number, actual: number) => boolean;

/** Values are looked into only when they meet, since a table of millions could not be built without a long pause. */
function equalityOf(expected: Grid, actual: Grid): Equality {
  const [wanted, found] = [expected, actual].map(
    ({ values }) => new Array<string | undefined>(values.length),
  );
  return (expectedCell, actualCell) => {
    const at = expected.cells[expectedCell];
    const to = actual.cells[actualCell];
    const one = expected.values[at];
    const other = actual.values[to];
    if (one.kind === other.kind && one.decimal === undefined && other.decimal === undefined) {
      if (one.text === other.text) return true;
      if (one.kind === 'number' && Math.abs(Number(one.text) - Number(other.text)) > 0) return false;
    }
    return (wanted[at] ??= meaning(one)) === (found[to] ??= meaning(other));
  };
}

const haveSameSize = (one: Size, other: Size): boolean =>
  one.rows === other.rows && one.columns === other.columns;

/** Visits cells row by row until `visit` returns false, and says whether it never did. */
function* everyCell(
  { rows, columns }: Size,
  visit: (row: number, column: number) => boolean,
): Steps<boolean> {
  let [row, column] = [0, 0];
  const step = (): boolean => {
    for (let count = 0; count < CELLS_PER_STEP && row < rows; count++) {
      if (!visit(row, column)) return false;
      if (++column < columns) continue;
      column = 0;
      row++;
    }
    return true;
  };
  while (row < rows) {
    if (!step()) return false;
    yield;
  }
  return true;
}

function* orientationsBetween(expected: Grid, actual: Grid, areEqual: Equality): Steps<Orientation[]> {
  const orientations: Orientation[] = [];
  for (const orientation of ORIENTATIONS.filter((each) => each !== 'same')) {
    const { origin, rowStep, columnStep, ...size } = stridesOf(expected, orientation);
    const matches = (row: number, column: number): boolean =>
      areEqual(origin + row * rowStep + column * columnStep, row * actual.columns + column);
    if (haveSameSize(size, actual) && (yield* everyCell(actual, matches))) orientations.push(orientation);
  }
  return orientations;
}

export function* compareInSteps(expected: Grid, actual: Grid): Steps<Comparison> {
  const areEqual = equalityOf(expected, actual);
  const rows = Math.min(expected.rows, actual.rows);
  const columns = Math.min(expected.columns, actual.columns);
  const differences = new Uint32Array(rows * columns);
  const differs = new Uint8Array(rows * columns);
  let [count, compared] = [0, rows * columns];
  const areBothRagged = expected.lengths !== undefined && actual.lengths !== undefined;
  yield* everyCell({ rows, columns }, (row, column) => {
    if (areBothRagged && !hasCell(expected, row, column) && !hasCell(actual, row, column)) compared--;
    if (!areEqual(row * expected.columns + column, row * actual.columns + column)) {
      differences[count++] = row * columns + column;
      differs[row * columns + column] = 1;
    }
    return true;
  });
  const sameSize = haveSameSize(expected, actual);
  const orientations: Orientation[] =
    sameSize && count === 0 ? ['same'] : yield* orientationsBetween(expected, actual, areEqual);
  return {
    sameSize,
    shared: { rows, columns },
    compared,
    differences: differences.subarray(0, count),
    differs,
    orientations,
    orientation: orientations.at(0),
  };
}
