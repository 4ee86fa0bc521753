import { cellOf, holds, type Size } from '../../grid';
import type { Atom } from '../../problem/datum';
import type { Random } from '../../problem/random';
import { drawDistinct, drawItem } from './items';
import type { GridRule } from './rules';

// Noise alone seldom makes a long path or a large region, which is where grid code goes wrong.

const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
] as const;

export function neighboursOf(size: Size, index: number): number[] {
  const { row, column } = cellOf(size, index);
  return STEPS.filter(([down, across]) => holds(size, row + down, column + across)).map(
    ([down, across]) => index + down * size.columns + across,
  );
}

export const anyIndex = (size: Size, random: Random): number =>
  random.between(0, size.rows * size.columns - 1);

/** A winding path that never touches itself, with side branches if it `backtracks`. */
function corridor(size: Size, random: Random, backtracks: boolean, start: number): Set<number> {
  const trail = [start];
  const dug = new Set(trail);
  while (trail.length > 0) {
    const ways = neighboursOf(size, trail[trail.length - 1]).filter(
      (next) => !dug.has(next) && neighboursOf(size, next).filter((each) => dug.has(each)).length === 1,
    );
    if (ways.length > 0) dug.add(trail[trail.push(random.pick(ways)) - 1]);
    else if (backtracks) trail.pop();
    else break;
  }
  return dug;
}

function blob(size: Size, random: Random): number[] {
  const grown = [anyIndex(size, random)];
  for (let steps = random.between(0, size.rows * size.columns); steps > 0; steps--) {
    const from = random.pick(grown);
    grown.push(random.pick([from, ...neighboursOf(size, from)]));
  }
  return grown;
}

type Pattern = (size: Size, random: Random, palette: readonly Atom[]) => Atom[];

const filled = ({ rows, columns }: Size, atomAt: (index: number) => Atom): Atom[] =>
  Array.from({ length: rows * columns }, (_, index) => atomAt(index));

const noise: Pattern = (size, random, palette) => {
  const [ground, share] = [random.pick(palette), random.pick([0, 0, 0.3, 0.5, 0.8])];
  return filled(size, () => (random.chance(share) ? ground : random.pick(palette)));
};

const blobs: Pattern = (size, random, palette) => {
  const ground = random.pick(palette);
  const cells = filled(size, () => ground);
  for (let count = random.between(1, 4); count > 0; count--) {
    const atom = random.pick(palette);
    for (const index of blob(size, random)) cells[index] = atom;
  }
  return cells;
};

const corridors: Pattern = (size, random, palette) => {
  const floor = random.pick(palette);
  const others = palette.length > 1 ? palette.filter((atom) => atom !== floor) : palette;
  const [wall, dug] = [
    random.pick(others),
    corridor(size, random, random.chance(0.5), random.chance(0.5) ? 0 : anyIndex(size, random)),
  ];
  const stray = random.pick([0, 0.1, 0.2]);
  const usual = (index: number): Atom => (dug.has(index) ? floor : wall);
  return filled(size, (index) => (random.chance(stray) ? random.pick(palette) : usual(index)));
};

/** Its way from the first cell to the last often has to turn back. */
function maze(size: Size, random: Random, floor: Atom, wall: Atom): Atom[] {
  const dug = corridor(size, random, true, 0);
  return filled(size, (index) => (dug.has(index) ? floor : wall));
}

/** Cells for a grid, which still lack the values that stand once. */
export function drawCells(rule: GridRule, size: Size, random: Random): Atom[] {
  const { values, once = [], range, distinct, consecutive, first, last } = rule;
  const common = values?.filter((atom) => !once.includes(atom)) ?? [];
  const draw = (): Atom => (common.length > 0 ? random.pick(common) : drawItem(rule, random));
  if (consecutive) return filled(size, () => random.fraction());
  if (distinct) return drawDistinct(size.rows * size.columns, draw);
  const wall = common.length === 2 && first === last ? common.find((atom) => atom !== first) : undefined;
  if (first !== undefined && wall !== undefined && random.chance(0.3)) return maze(size, random, first, wall);
  if (!values && random.chance(0.5)) return filled(size, draw);
  // A few values make ties and repeats.
  const few = range && !values && random.chance(0.3) ? range : drawDistinct(random.between(2, 3), draw);
  const palette = common.length > 0 && (common.length <= 3 || random.chance(0.4)) ? common : few;
  return random.pick([noise, noise, blobs, corridors])(size, random, palette);
}
