import { cellOf, type Cell } from '../../grid';
import { isAtom, lettersOf, type Atom, type Datum, type Input, type AtomRows } from '../../problem/datum';
import { plainer, withAtom } from '../../problem/plainer';
import { halvings } from '../../problem/space';
import { resized } from './allows';
import { mended } from './grids';
import { plainerItems, towards } from './items';
import { boardOf, cellAt, pointedAt, pointersIn } from './positions';
import { indexOf, type GridRule, type ItemRule, type Rules } from './rules';
import { dimensionsOf, measured, sideStep, sizeOfGrid, type Dimension, type Measure } from './sizes';

// Shrinking within the rules: what depends on a row that is cut moves with it.

/** A run of rows, columns or items to take out. */
interface Cut extends Measure {
  readonly first: number;
  readonly count: number;
}

/** Where a cell is once the cuts are made. One that is cut goes to the line after the gap. */
function shifted(cell: Cell, boardArguments: readonly number[], cuts: readonly Cut[]): Cell {
  const along = (index: number, axis: Cut['axis']): number => {
    const cut = cuts.find((each) => boardArguments.includes(each.argument) && each.axis === axis);
    return cut && index >= cut.first ? Math.max(cut.first, index - cut.count) : index;
  };
  return { row: along(cell.row, 'rows'), column: along(cell.column, 'columns') };
}

function cutOut(datum: Datum, { axis, first, count }: Cut): Datum {
  if (typeof datum === 'number') return datum - count;
  const rows = datum as AtomRows;
  return axis === 'columns' ? rows.map((row) => row.toSpliced(first, count)) : rows.toSpliced(first, count);
}

/** Brings what depends on sizes into line with them. */
function settled(rules: Rules, given: Input, cuts: readonly Cut[] = []): Input {
  let input = resized(rules, given);
  for (const pointer of pointersIn(rules, input)) {
    const { rule } = pointer;
    const { rows, columns } = boardOf(rules, input, rule);
    const board = [rule.in].flat().map((name) => indexOf(rules, name));
    const { row, column } = shifted(cellAt(input, pointer), board, cuts);
    input = pointedAt(input, pointer, {
      row: Math.min(row, rows - 1),
      column: Math.min(column, columns - 1),
    });
  }
  return input;
}

function cutGrid(rule: GridRule, grid: AtomRows, argument: number, cuts: readonly Cut[]): AtomRows {
  const rest = cuts.reduce<Datum>(cutOut, grid) as AtomRows;
  const size = sizeOfGrid(rest);
  return mended(rule, size, rest.flat(), (atom) => {
    const { row, column } = shifted(
      cellOf(sizeOfGrid(grid), Math.max(0, grid.flat().indexOf(atom))),
      [argument],
      cuts,
    );
    return Math.min(row, size.rows - 1) * size.columns + Math.min(column, size.columns - 1);
  });
}

function withCuts(rules: Rules, input: Input, cuts: readonly Cut[]): Input {
  const rest = input.map((datum, argument) => {
    const [rule, own] = [rules.arguments[argument], cuts.filter((cut) => cut.argument === argument)];
    return rule.kind === 'grid' && own.length > 0
      ? cutGrid(rule, datum as AtomRows, argument, own)
      : own.reduce(cutOut, datum);
  });
  return settled(rules, rest, cuts);
}

function* cutsOf({ bounds, measures }: Dimension, length: number, count: number): Iterable<Cut[]> {
  if (length - count < bounds[0]) return;
  const isSquare = new Set(measures.map(({ axis }) => axis)).size > 1;
  for (let first = length - count; first >= 0; first -= count) {
    // What is to go from a square need not lie on its diagonal.
    for (const other of new Set(isSquare ? [first, 0, length - count] : [first])) {
      yield measures.map((measure) => ({
        ...measure,
        count,
        first: measure.axis === 'columns' ? other : first,
      }));
    }
  }
}

/** The cuts of a board that is given by its sides alone. */
function* cutsOfSides(rules: Rules, input: Input): Iterable<Cut[]> {
  const boards = (rules.positions ?? []).map((rule) => rule.in).filter((board) => typeof board !== 'string');
  for (const board of new Map(boards.map((sides) => [String(sides), sides])).values()) {
    for (const [side, axis] of (['rows', 'columns'] as const).entries()) {
      const argument = indexOf(rules, board[side]);
      if (rules.arguments[argument].kind !== 'value') continue;
      const length = Number(input[argument]);
      for (const count of halvings(length)) {
        const firsts = new Set([length - count, 0, (length - count) >> 1]);
        for (const first of firsts) yield [{ argument, axis, first, count }];
      }
    }
  }
}

function* shorterStrings(datum: Datum, path: readonly number[]): Iterable<[readonly number[], string]> {
  if (!isAtom(datum)) for (const [at, item] of datum.entries()) yield* shorterStrings(item, [...path, at]);
  const letters = typeof datum === 'string' ? lettersOf(datum) : [];
  for (const count of halvings(letters.length)) {
    for (let first = letters.length - count; first >= 0; first -= count) {
      yield [path, letters.toSpliced(first, count).join('')];
    }
  }
}

export function* smaller(rules: Rules, input: Input): Iterable<Input> {
  const dimensions = dimensionsOf(rules);
  const lengths = dimensions.map(({ measures }) => measured(input, measures[0]));
  const steps = rules.arguments.flatMap((rule) => (rule.kind === 'grid' ? sideStep(rule) : []));
  for (const count of new Set([...halvings(Math.max(2, ...lengths)), ...steps])) {
    for (const [index, dimension] of dimensions.entries()) {
      for (const cuts of cutsOf(dimension, lengths[index], count)) yield withCuts(rules, input, cuts);
    }
  }
  for (const cuts of cutsOfSides(rules, input)) yield withCuts(rules, input, cuts);
  for (const [argument, { kind }] of rules.arguments.entries()) {
    if (kind === 'grid') continue;
    for (const [path, text] of shorterStrings(input[argument], [argument]))
      yield withAtom(input, path, text) as Input;
  }
}

export function* plainerWithin(rules: Rules, input: Input): Iterable<Input> {
  const bases = new Map(
    pointersIn(rules, input).flatMap(({ rule, row, column }) =>
      [row, column].map((path) => [String(path), rule.from]),
    ),
  );
  const simplify = (atom: Atom, argument: number, path: readonly number[]): Atom[] => {
    const [rule, base] = [rules.arguments[argument], bases.get(String([argument, ...path]))];
    if (base !== undefined) return towards(base, Number(atom));
    if (rule.kind === 'size' || (rule.kind === 'grid' && rule.once?.includes(atom))) return [];
    const item: ItemRule = rule.kind === 'tuples' ? rule.items[path[1]] : rule;
    return plainerItems(item, atom);
  };
  for (const less of plainer(input, simplify)) yield settled(rules, less);
}
