import { cellOf } from '../../grid';
import { distinctIn, lettersOf, type Atom, type AtomRows } from '../../problem/datum';
import {
  countOf,
  greatestAllowed,
  isConsecutive,
  isOnEdge,
  isSortedBy,
  isSymmetric,
  regionCount,
} from './grids';
import { areDistinct } from './items';
import type { Bounds, GridRule, ItemRule } from './rules';
import { sizeOfGrid } from './sizes';

// The regularities that the cells of every example share.

/** So few numbers that repeat are symbols, as 0, 1 and 2 are. Twice as many are if they repeat more. */
const FEW = 4;
/** A regularity that chance would give more often than this is not kept. */
const UNLIKELY = 0.05;
const LEAST_SORTED = 6;
const LEAST_SORTED_SYMBOLS = 16;
const MOST_DECIMALS = 6;
/** Of two symbols, one that stands once is a landmark only among so many cells. */
const LEAST_AROUND_LANDMARK = 25;
/** Fewer examples often have the same number of regions by chance. */
const LEAST_WITH_REGIONS = 3;
/** How near its limit the greatest number of each example must come, for that to be a limit. */
const NEAR_LIMIT = { side: 1, cells: 0.75 } as const;
/** Numbers below this are symbols, whatever the grid's size. */
export const LEAST_LIMITED = 3;
/** Code that goes through pairs has an answer for fewer, but code that places three walls has none. */
const LEAST_CHOSEN = 3;

export type CellRules = Omit<GridRule, 'name' | 'kind' | 'rows' | 'columns'>;

export interface GridContext {
  /** Whether a string argument is made of its letters, so that a letter that stands once is no landmark. */
  readonly isText: boolean;
  /** Whether some argument may be a number to look for. */
  readonly isSearched: boolean;
  /** Whether some argument points at a cell, which none does in a graph's matrix. */
  readonly hasPositions: boolean;
  /** Whether it is a program's, whose sizes have no names: its “columns” may count the kinds of cell. */
  readonly isProgram: boolean;
  /** How many things the code chooses in every way. */
  readonly chosen: number;
  /** The most cells that it will be drawn with. */
  readonly mostCells: number;
}

export const boundsOf = (numbers: readonly number[]): Bounds => [
  numbers.reduce((least, number) => Math.min(least, number)),
  numbers.reduce((most, number) => Math.max(most, number)),
];

export const greatestIn = (grid: AtomRows): number => boundsOf(grid.flat().map(Number))[1];

/** The one thing that all are, if they are. */
export const shared = <Item>(items: readonly Item[]): Item | undefined =>
  items.every((item) => item === items[0]) ? items[0] : undefined;

function commonestFirst(atoms: readonly Atom[]): Atom[] {
  const counts = new Map<Atom, number>();
  for (const atom of atoms) counts.set(atom, (counts.get(atom) ?? 0) + 1);
  const isBlank = (atom: Atom): number => Number(/^(?:0|false|[. ])$/.test(String(atom)));
  return [...counts]
    .sort(([a, one], [b, other]) => isBlank(b) - isBlank(a) || other - one)
    .map(([atom]) => atom);
}

export function rangeOf(numbers: readonly number[]): ItemRule & { range: Bounds } {
  const decimals = boundsOf(numbers.map((number) => /\.(\d*)|$/.exec(String(number))?.at(1)?.length ?? 0))[1];
  return { range: boundsOf(numbers), ...(decimals > 0 && { decimals: Math.min(decimals, MOST_DECIMALS) }) };
}

/** The symbols seen, or else the range of the numbers. */
export function itemsOf(atoms: readonly Atom[]): ItemRule {
  if (atoms.length === 0) return { range: [0, 1] };
  if (typeof atoms[0] === 'boolean') return { values: [false, true] };
  const values = commonestFirst(atoms);
  const repeats = atoms.length / values.length;
  // Where most cells are empty, the others are kinds of thing.
  const isSparse = countOf(atoms, 0) * 2 >= atoms.length && repeats >= 2;
  const areFew =
    (values.length <= FEW && repeats >= 1.5) || (values.length <= FEW * 2 && (repeats >= 5 || isSparse));
  return areFew || atoms.some((atom) => typeof atom !== 'number') ? { values } : rangeOf(atoms as number[]);
}

export function borderOf(grids: readonly AtomRows[]): Atom | undefined {
  const edges = grids.flatMap((grid) =>
    grid.flat().filter((_, index) => isOnEdge(sizeOfGrid(grid), cellOf(sizeOfGrid(grid), index))),
  );
  return grids.every((grid) => grid.length > 2 && grid[0].length > 2) ? shared(edges) : undefined;
}

/** Of two symbols: exactly one island, say, or exactly two, or else some. */
function regionRulesOf(grids: readonly AtomRows[], values: readonly Atom[]): CellRules {
  const examples = distinctIn(grids.map((grid) => JSON.stringify(grid))).length;
  if (values.length !== 2 || examples < LEAST_WITH_REGIONS) return {};
  const counts = grids.map((grid) => regionCount(grid, values[1]));
  const count = shared(counts);
  if (count !== undefined) return { regions: { of: values[1], count } };
  return counts.includes(0) ? {} : { present: [values[1]] };
}

function landmarksOf(grids: readonly AtomRows[], values: readonly Atom[], context: GridContext): CellRules {
  const { chosen } = context;
  const flat = grids.map((grid) => grid.flat());
  const isAlone = (atom: Atom): boolean => flat.every((cells) => countOf(cells, atom) === 1);
  const mayBeAlone = values.length > 2 || flat.every(({ length }) => length >= LEAST_AROUND_LANDMARK);
  const alone = mayBeAlone && !context.isText ? values.filter(isAlone) : [];
  const once = flat.some(({ length }) => alone.length * 2 <= length) ? alone : [];
  const isBlank = values.length - once.length < 2;
  const border = isBlank && values.length <= 2 ? undefined : borderOf(grids);
  const hasCorners = values.length === 2 && border === undefined && !isBlank;
  return {
    // Shrinking moves cells towards the first value, which a landmark cannot be.
    values: values.toSorted((a, b) => Number(once.includes(a)) - Number(once.includes(b))),
    once: once.length > 0 ? once : undefined,
    ...(hasCorners && regionRulesOf(grids, values)),
    ...(chosen >= LEAST_CHOSEN &&
      flat.every((cells) => countOf(cells, values[0]) >= chosen) && {
        atLeast: { of: values[0], count: chosen },
      }),
    border,
    first: hasCorners ? shared(flat.map((cells) => cells[0])) : undefined,
    last: hasCorners ? shared(flat.map((cells) => cells[cells.length - 1])) : undefined,
  };
}

function sortingOf(grids: readonly AtomRows[]): CellRules {
  for (const sorted of ['reading order', 'rows and columns', 'rows'] as const) {
    for (const descending of [undefined, true]) {
      if (grids.every((grid) => isSortedBy(grid, sorted, descending))) {
        return sorted === 'rows' && grids.flat().length * (grids[0][0].length - 1) < LEAST_SORTED
          ? {}
          : { sorted, descending };
      }
    }
  }
  return {};
}

/** The chance that so many draws from a range are all different. */
function chanceOfDistinct(count: number, [least, most]: Bounds): number {
  let chance = 1;
  for (let drawn = 0; drawn < count; drawn++) chance *= Math.max(0, 1 - drawn / (most - least + 1));
  return chance;
}

function numberRulesOf(grids: readonly AtomRows[], item: ItemRule, context: GridContext): CellRules {
  const flat = grids.map((grid) => grid.flat());
  const { range } = item;
  const counts = (cells: readonly Atom[]): boolean =>
    cells.every((cell, index) => cell === Number(cells[0]) + index);
  // 1, 2, 3 and so on only label the cells, unless one of them is to be found.
  const telling = grids.filter((_, index) => context.isSearched || !counts(flat[index]));
  const cells = telling.flat(2);
  if (cells.length < (range ? LEAST_SORTED : LEAST_SORTED_SYMBOLS) || distinctIn(cells).length < 2) return {};
  const sorting = sortingOf(grids);
  if (!range || !flat.every(areDistinct)) return sorting;
  if (!sorting.sorted && flat.every((each) => isConsecutive(each, range[0]))) return { consecutive: true };
  const chance = telling.reduce((product, grid) => product * chanceOfDistinct(grid.flat().length, range), 1);
  if (item.decimals !== undefined || chance > UNLIKELY) return sorting;
  return {
    ...sorting,
    distinct: true,
    range: [range[0], Math.max(range[1], range[0] + context.mostCells * 2)],
  };
}

/** Of numbers that repeat: a limit that goes with the size, and a first cell of 0. One example seldom shows either. */
function boundRulesOf(grids: readonly AtomRows[], { range }: ItemRule, context: GridContext): CellRules {
  const flat = grids.map((grid) => grid.flat() as number[]);
  const cells = flat.flat();
  if (flat.every(areDistinct) || !cells.every(Number.isInteger)) return {};
  const isNear = (limit: keyof typeof NEAR_LIMIT): boolean =>
    grids.every((grid) => {
      const [greatest, allowed] = [greatestIn(grid), greatestAllowed({ atMost: limit }, sizeOfGrid(grid))];
      return greatest <= allowed && greatest >= Math.max(LEAST_LIMITED, allowed * NEAR_LIMIT[limit]);
    });
  if (distinctIn(flat.map(String)).length < 2) {
    const isSquare = grids[0].length === grids[0][0].length;
    return context.isProgram && isSquare && isNear('side') ? { atMost: 'side' } : {};
  }
  const atMost = (['side', 'cells'] as const).find(isNear);
  const startsAtZero =
    range &&
    flat.every(([first]) => first === 0) &&
    (countOf(cells, 0) / cells.length) ** grids.length <= UNLIKELY;
  return { atMost, ...(startsAtZero && { first: 0 }) };
}

/** An adjacency matrix. A small picture is often symmetric too, so the cost of a wrong guess is a doubt. */
function diagonalOf(grids: readonly AtomRows[]): Atom | undefined {
  const diagonal = grids[0][0][0];
  const isGraph =
    grids.every((grid) => isSymmetric(grid, diagonal)) && grids.some(({ length }) => length > 2);
  return isGraph && distinctIn(grids.flat(2)).length > 1 ? diagonal : undefined;
}

export function inferCells(grids: readonly AtomRows[], context: GridContext): CellRules {
  const atoms = grids.flat(2);
  const item = itemsOf(atoms);
  const areNumbers = atoms.every((atom) => typeof atom === 'number');
  const diagonal = areNumbers && !context.hasPositions ? diagonalOf(grids) : undefined;
  if (diagonal !== undefined) return { ...item, diagonal };
  const numbers = areNumbers ? numberRulesOf(grids, item, context) : {};
  return {
    ...item,
    ...(item.values && !numbers.sorted && landmarksOf(grids, item.values, context)),
    ...numbers,
    ...(areNumbers && !numbers.sorted && boundRulesOf(grids, item, context)),
  };
}

/** Whether most of some strings' letters are among a grid's values. */
export function isSpelledFrom(texts: readonly Atom[], values: readonly Atom[]): boolean {
  const letters = texts.flatMap((text) => (typeof text === 'string' ? lettersOf(text) : []));
  return (
    letters.length > 0 && letters.filter((letter) => values.includes(letter)).length * 2 >= letters.length
  );
}
