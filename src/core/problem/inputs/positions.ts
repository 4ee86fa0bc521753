import { holds, toRows, type Cell } from '../../grid';
import type { Path } from '../constraint';
import { rowsOf, type Datum, type Input } from '../datum';
import { Evaluator } from '../evaluate';
import type { Quantities, Quantity } from './quantities';

// The arguments that point at rows and columns, known from lines such as `0 <= r < grid.length`.

/** A board that is only two numbers is drawn up to this many cells. */
const LARGEST_BOARD = 10_000;

/** An integer, an item of a list, or one place of each tuple, which stays below a length or another integer. */
interface Coordinate {
  readonly path: Path;
  readonly side: Quantity;
  /** The number of the first row or column. */
  readonly base: number;
}

export interface ArgumentView {
  readonly name: string;
  readonly value: Datum;
  /** Present for a grid: the cells that other arguments point at. */
  readonly marks?: (Cell & { readonly label: string })[];
}

const placeOf = ({ subscripts }: Path): number =>
  subscripts.reduce((_, each) => (each.kind === 'value' ? Number(each.value) : -1), -1);

/** In the order of the arguments. In `r1 <= r2 < m`, both have the side `m`. */
export function coordinatesIn(quantities: Quantities): Coordinate[] {
  const limits = quantities.problem.constraints.flatMap((each) => {
    if (
      each.kind !== 'compare' ||
      !each.comparator.startsWith('<') ||
      each.left.kind !== 'path' ||
      each.left.isLength
    )
      return [];
    const operands =
      each.right.kind === 'operation' && each.right.operator === '-' ? each.right.operands : [];
    const isLessOne = operands.some(
      (operand, at) => at === 1 && operand.kind === 'value' && operand.value === 1,
    );
    const right = isLessOne ? operands[0] : each.right;
    return right.kind === 'path'
      ? { path: each.left, side: quantities.of(right), base: Number(!isLessOne && each.comparator === '<=') }
      : [];
  });
  const limitOf = (quantity: Quantity): Coordinate | undefined =>
    limits.find(({ path }) => quantities.of(path) === quantity);
  return limits
    .filter((limit) => limitOf(quantities.of(limit.path)) === limit)
    .map((limit) => ({ ...(limitOf(limit.side) ?? limit), path: limit.path }))
    .sort((a, b) => a.path.variable - b.path.variable || placeOf(a.path) - placeOf(b.path));
}

/** A quantity, and those that lines say are equal to it. */
function equalsOf(quantities: Quantities, quantity: Quantity): Set<Quantity> {
  const found = new Set([quantity]);
  for (const known of found) {
    for (const each of quantities.problem.constraints) {
      const sides =
        each.kind === 'compare' && each.comparator === '=='
          ? [each.left, each.right].map((side) => quantities.of(side))
          : [];
      if (sides.includes(known))
        for (const side of sides) if (side.expression.kind === 'path') found.add(side);
    }
  }
  return found;
}

/** The variables by name, and after them a board of dots if points lie on one that is only its sizes. */
export function viewsOf(quantities: Quantities, values: Input): ArgumentView[] {
  const { variables } = quantities.problem;
  const evaluator = new Evaluator(values);
  // `0 <= start[i] < n` bounds both items of a pair.
  const left = coordinatesIn(quantities).flatMap((each): Coordinate[] => {
    const { path } = each;
    if (path.subscripts.at(-1)?.kind !== 'index') return [each];
    const holder = { ...path, subscripts: path.subscripts.slice(0, -1), isLength: true };
    const width = Number(evaluator.everyValue(holder).at(0));
    const places = [2, 4].includes(width)
      ? Array.from({ length: width }, (_, value) => ({ kind: 'value', value }) as const)
      : [];
    return places.map((place) => ({ ...each, path: { ...path, subscripts: [...holder.subscripts, place] } }));
  });
  const pointers = new Set(
    left.filter(({ path }) => path.subscripts.length > 0).map(({ path }) => path.variable),
  );
  const areTogether = (a: Path, b: Path): boolean =>
    a.variable === b.variable || a.subscripts.length + b.subscripts.length === 0;

  /** Takes the coordinates that lie along these two sides out of `left`. */
  const marksOn = (height: Quantity, width: Quantity): NonNullable<ArgumentView['marks']> => {
    const [rows, columns] = [height, width].map((side) =>
      Number(evaluator.everyValue(side.expression).at(0)),
    );
    const [down, across] = [height, width].map((side) => equalsOf(quantities, side));
    return [...left].flatMap((row) => {
      const column = left.find(
        (each) => each !== row && across.has(each.side) && areTogether(row.path, each.path),
      );
      if (!left.includes(row) || !down.has(row.side) || !column) return [];
      for (const each of [row, column]) left.splice(left.indexOf(each), 1);
      const name = [...new Set([row, column].map(({ path }) => variables[path.variable].name))].join(', ');
      const others = evaluator.everyValue(column.path);
      return evaluator
        .everyValue(row.path)
        .map((value, at) => ({
          row: Number(value) - row.base,
          column: Number(others[at]) - column.base,
          label: row.path.subscripts.length === 2 ? `${name}[${at}]` : name,
        }))
        .filter((mark) => holds({ rows, columns }, mark.row, mark.column));
    });
  };
  const views = variables.map(({ name, cells, isRagged }, variable): ArgumentView => {
    const [height, width] = quantities.lengths[variable];
    const isGrid =
      quantities.lengths[variable].length === 2 &&
      cells.length === 1 &&
      !isRagged &&
      !pointers.has(variable) &&
      rowsOf(values[variable]);
    return isGrid
      ? { name, value: values[variable], marks: marksOn(height, width) }
      : { name, value: values[variable] };
  });
  const sides = left.map(({ side }) => side).filter((side) => quantities.integers.includes(side));
  if (sides.length < 2 || views.some(({ marks }) => marks)) return views;
  const [rows, columns] = sides.map(({ expression }) => Number(evaluator.valueOf(expression)));
  if (rows < 1 || columns < 1 || rows * columns > LARGEST_BOARD) return views;
  return [
    ...views,
    { name: '', value: toRows({ rows, columns }, () => '.'), marks: marksOn(sides[0], sides[1]) },
  ];
}
