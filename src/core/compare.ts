import type { Grid, Size, Value } from './grid';
import { canonicalNumber, plainNumber } from './numbers';
import { orient, ORIENTATIONS, type Orientation } from './orient';

export interface Comparison {
  readonly sameSize: boolean;
  /** The cells that both grids have, with their top-left corners together. */
  readonly shared: Size;
  /** The shared cells that differ, as ascending indexes into `shared`. */
  readonly differences: Uint32Array;
  /** What makes the expected grid into the actual one, if anything does; `same` when they are equal. */
  readonly orientation: Orientation | undefined;
}

/** Equal for values that mean the same, whichever language wrote them. */
function meaning({ kind, text }: Value): string {
  if (kind === 'null') return 'null';
  if (/^true$/i.test(text)) return '1';
  if (/^false$/i.test(text)) return '0';
  // A board of characters holds its numbers as strings, but "007" is a name.
  if (kind === 'string') return (plainNumber(text) === text && canonicalNumber(text)) || `"${text}`;
  return canonicalNumber(text) ?? text.toLowerCase();
}

/** For each grid's values, a number that equal values share across the grids. */
function classify(grids: readonly Grid[]): Uint32Array[] {
  const classes = new Map<string, number>();
  return grids.map((grid) =>
    Uint32Array.from(grid.values, (value) => {
      const key = meaning(value);
      let found = classes.get(key);
      if (found === undefined) classes.set(key, (found = classes.size));
      return found;
    }),
  );
}

const haveSameSize = (one: Size, other: Size): boolean =>
  one.rows === other.rows && one.columns === other.columns;

export function compare(expected: Grid, actual: Grid): Comparison {
  const [wanted, found] = classify([expected, actual]);
  const rows = Math.min(expected.rows, actual.rows);
  const columns = Math.min(expected.columns, actual.columns);
  const differences = new Uint32Array(rows * columns);
  let count = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const one = wanted[expected.cells[row * expected.columns + column]];
      const other = found[actual.cells[row * actual.columns + column]];
      if (one !== other) differences[count++] = row * columns + column;
    }
  }
  const gives = (orientation: Orientation): boolean => {
    const moved = orient(expected, orientation);
    return (
      haveSameSize(moved, actual) &&
      moved.cells.every((cell, index) => wanted[cell] === found[actual.cells[index]])
    );
  };
  return {
    sameSize: haveSameSize(expected, actual),
    shared: { rows, columns },
    differences: differences.slice(0, count),
    orientation: expected.cells.length === actual.cells.length ? ORIENTATIONS.find(gives) : undefined,
  };
}
