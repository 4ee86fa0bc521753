import { cellOf, holds, type Cell, type Size } from '../../grid';
import type { Atom, Datum, Input, AtomRows } from '../../problem/datum';
import type { Random } from '../../problem/random';
import { limitOf, resized } from './allows';
import { allowsGrid, mended } from './grids';
import { allowsItem, drawDistinct, drawItem, inOrder } from './items';
import { anyIndex, drawCells, neighboursOf } from './patterns';
import { boardOf, keyOf, mayPointAt, pointedAt, pointersIn } from './positions';
import {
  firstGrid,
  indexOf,
  type ArgumentRule,
  type Bounds,
  type GridRule,
  type ItemRule,
  type Rules,
} from './rules';
import { dimensionsOf, includesMeasure, sizeOfGrid, steppedSide, type Axis } from './sizes';

/** A position looks at no more cells than this for one that suits it. */
const MOST_TRIES = 400;
/** A grid is drawn up to so many times, until it has its number of regions and its way. */
const MOST_DRAWS = 10;
/** A cluster of points grows from so many of its latest. */
const CLUSTER_TAIL = 3;

/** Small first, and soon past the very least, of which there are few. */
function lengthAt([least, most]: Bounds, scale: number, random: Random): number {
  const longest = Math.min(most, Math.floor((least + 1) * ((most + 2) / (least + 1)) ** (scale ** 0.55)) - 1);
  return Math.max(random.between(least, longest), random.between(least, longest));
}

function drawLengths(rules: Rules, random: Random, scale: number): (argument: number, axis: Axis) => number {
  const dimensions = dimensionsOf(rules);
  const lengths = dimensions.map(({ bounds }) => lengthAt(bounds, scale, random));
  const at = (argument: number, axis: Axis): number =>
    dimensions.findIndex((dimension) => includesMeasure(dimension, { argument, axis }));
  for (const [argument, rule] of rules.arguments.entries()) {
    if (rule.kind !== 'grid') continue;
    for (const axis of ['rows', 'columns'] as const) {
      lengths[at(argument, axis)] = steppedSide(rule, lengths[at(argument, axis)]);
      if (rule.noLargerThan === undefined) continue;
      const room = lengths[at(indexOf(rules, rule.noLargerThan), axis)];
      lengths[at(argument, axis)] = Math.min(lengths[at(argument, axis)], room);
    }
  }
  return (argument, axis) => lengths[at(argument, axis)];
}

/** The letters along a walk, which may cross itself, so that some words are there and some nearly are. */
function spelledIn(grid: AtomRows, length: number, random: Random): string {
  const [size, cells] = [sizeOfGrid(grid), grid.flat()];
  const walk = [anyIndex(size, random)];
  const mayReturn = random.chance(0.4);
  while (walk.length < length) {
    const ways = neighboursOf(size, walk[walk.length - 1]).filter(
      (next) => mayReturn || !walk.includes(next),
    );
    walk.push(ways.length > 0 && random.chance(0.9) ? random.pick(ways) : anyIndex(size, random));
  }
  return walk.map((index) => cells[index]).join('');
}

/** An item, often one that the grid holds. */
function drawNear(grid: AtomRows | undefined, rule: ItemRule, random: Random): Atom {
  const drawn = drawItem(rule, random);
  if (!grid || !random.chance(rule.letters === undefined ? 0.35 : 0.8)) return drawn;
  const own =
    typeof drawn === 'string' ? spelledIn(grid, drawn.length, random) : random.pick(random.pick(grid));
  return allowsItem(rule, own) ? own : drawn;
}

function drawGrid(rule: GridRule, size: Size, random: Random): AtomRows {
  for (let draws = 1; ; draws++) {
    const grid = mended(rule, size, drawCells(rule, size, random), () => anyIndex(size, random));
    if ((rule.regions ?? rule.wayAround) === undefined || draws === MOST_DRAWS || allowsGrid(rule, grid))
      return grid;
  }
}

function freeNeighbours(size: Size, cells: readonly Cell[], taken: ReadonlySet<string>): number[] {
  return cells
    .filter(({ row, column }) => holds(size, row, column))
    .flatMap(({ row, column }) => neighboursOf(size, row * size.columns + column))
    .filter((index) => !taken.has(keyOf(cellOf(size, index))));
}

function withPositions(rules: Rules, given: Input, random: Random): Input {
  let input = given;
  const taken = new Set<string>();
  const pointers = pointersIn(rules, input);
  // Points that stand for a grid's filled cells seldom form shapes when each is drawn alone.
  const isClustered = pointers.some(({ rule }) => typeof rule.in !== 'string') && random.chance(0.6);
  const placed: Cell[] = [];
  for (const pointer of pointers) {
    const board = boardOf(rules, input, pointer.rule);
    // A rectangle's near corner leaves room for its far one.
    const room = Number(pointers.some(({ leader, rule }) => leader === pointer && rule.strictly));
    const size = { rows: Math.max(1, board.rows - room), columns: Math.max(1, board.columns - room) };
    const count = size.rows * size.columns;
    const beside = isClustered ? freeNeighbours(size, placed.slice(-CLUSTER_TAIL), taken) : [];
    const start = beside.length > 0 ? random.pick(beside) : anyIndex(size, random);
    const cell = Array.from({ length: Math.min(count, MOST_TRIES) }, (_, step) =>
      cellOf(size, (start + step) % count),
    ).find((each) => !taken.has(keyOf(each)) && mayPointAt(rules, input, pointer, each));
    if (!cell) break;
    placed.push(cell);
    if (rules.apart) taken.add(keyOf(cell));
    input = pointedAt(input, pointer, cell);
  }
  return input;
}

const rangeUpTo = ([least, most]: Bounds, limit: number): Bounds => [
  least,
  Math.max(least, Math.min(most, limit)),
];

/** An input that keeps the rules, unless its sizes leave no room for that. */
export function generate(rules: Rules, random: Random, scale: number): Input {
  const lengthOf = drawLengths(rules, random, scale);
  const grids = rules.arguments.map((rule, argument): AtomRows => {
    if (rule.kind !== 'grid') return [];
    return drawGrid(
      rule,
      { rows: lengthOf(argument, 'rows'), columns: lengthOf(argument, 'columns') },
      random,
    );
  });
  const grid = firstGrid(rules) < 0 ? undefined : grids[firstGrid(rules)];
  const sides = (rules.positions ?? []).flatMap((position) => position.in);

  const drawArgument = (rule: ArgumentRule, argument: number): Datum => {
    if (rule.kind === 'grid' || rule.kind === 'size') return grids[argument];
    if (rule.kind === 'value') {
      if (!rule.range) return drawNear(grid, rule, random);
      if (sides.includes(rule.name)) return lengthAt(rule.range, scale, random);
      return drawNear(grid, { ...rule, range: rangeUpTo(rule.range, limitOf(rules, grids, rule)) }, random);
    }
    const length = lengthOf(argument, 'length');
    if (rule.kind === 'tuples')
      return Array.from({ length }, () => rule.items.map((item) => drawNear(grid, item, random)));
    const limit = limitOf(rules, grids, rule);
    const range = rule.range && rangeUpTo(rule.range, limit);
    const draw = (): Atom => drawNear(grid, { ...rule, range }, random);
    const items = rule.distinct ? drawDistinct(length, draw) : Array.from({ length }, draw);
    return rule.sorted ? inOrder(items, rule.descending) : items;
  };
  return withPositions(rules, resized(rules, rules.arguments.map(drawArgument)), random);
}
