import { cellOf } from '../../grid';
import { isTotal, nodesOf, type Constraint, type Expression } from '../constraint';
import type { Atom } from '../datum';
import { Evaluator } from '../evaluate';
import { neighboursOf, regionsOf, sizeOfRows } from '../regions';
import { valueIn, type Draft, type Slot } from './draft';

// Mends the lines that are about a whole grid: counts, sums, regions, a border and a way.

/** Gives a cell another value than this one, and if it can, one that no line counts. */
function eraser(draft: Draft, variable: number, value: Atom): (slot: Slot) => void {
  const domain = draft.domainAt(variable);
  const most = (atom: Atom): number => draft.ranges.boundsOf({ kind: 'count', variable, value: atom })[1];
  const others = Array.from({ length: Math.min(domain.size, 8) }, (_, rank) => domain.at(rank)).filter(
    (atom) => atom !== value,
  );
  const other = others.sort((a, b) => most(b) - most(a) || 0).at(0) ?? value;
  return ({ list, at }) => (list[at] = other);
}

function changeCount(
  draft: Draft,
  { variable, value }: Expression & { kind: 'count' | 'regions' },
  by: number,
): void {
  const erase = eraser(draft, variable, value);
  const slots = draft.slotsOf(variable).flat();
  const open = slots.filter((slot) => !draft.isPinned(slot) && (valueIn(slot) === value) === by < 0);
  for (const slot of draft.random.shuffled(open).slice(0, Math.abs(by))) {
    if (by < 0) erase(slot);
    else slot.list[slot.at] = value;
    if (by > 0) draft.pin(slot);
  }
}

/** Erases some regions, or adds single cells with nothing beside them. */
function changeRegions(
  draft: Draft,
  { variable, value }: Expression & { kind: 'count' | 'regions' },
  by: number,
): void {
  const erase = eraser(draft, variable, value);
  const rows = draft.rowsOf(variable);
  const slots = draft.slotsOf(variable).flat();
  const { labels } = regionsOf(rows, (cell) => cell === value);
  const order = draft.random.shuffled([...slots.keys()]);
  // A large region is likelier to be met early, and so to be kept.
  const met = [...new Set(order.map((index) => labels[index]))].filter(Boolean);
  const doomed = new Set(by < 0 ? met.slice(by) : []);
  for (const [index, slot] of slots.entries()) if (doomed.has(labels[index])) erase(slot);
  for (const index of order.slice(0, Math.max(0, by))) {
    slots[index].list[slots[index].at] = value;
    for (const next of neighboursOf(sizeOfRows(rows), index))
      if (next < slots.length && labels[next] > 0) erase(slots[next]);
  }
}

/** Spreads a change over the cells that a sum adds up. */
function changeSum(draft: Draft, { of }: Expression & { kind: 'sum' }, by: number): void {
  const slots = draft.groupsOf(of).flat();
  let left = by;
  for (const isLast of [false, true]) {
    for (const slot of draft.random.shuffled(slots)) {
      const before = Number(valueIn(slot));
      const share = isLast ? left : Math.round(left * draft.random.fraction());
      slot.list[slot.at] = slot.domain.at(slot.domain.rankOf(before) + share);
      left -= Number(valueIn(slot)) - before;
    }
  }
}

/** Moves a count, a number of regions or a sum to where a comparison holds. `isFresh` may lower it further. */
export function mendTotal(draft: Draft, relation: Constraint & { kind: 'compare' }, isFresh: boolean): void {
  for (const [side, sign] of draft.random.shuffled([
    [relation.left, -1],
    [relation.right, 1],
  ] as const)) {
    const evaluator = new Evaluator(draft.values);
    const total = nodesOf(side).find(isTotal);
    if (!total || evaluator.holds(relation)) continue;
    const gap = Number(evaluator.valueOf(relation.left)) - Number(evaluator.valueOf(relation.right));
    const needed =
      sign * Math.ceil(gap + Number(relation.comparator === '<' || relation.comparator === '!='));
    const spare = Number(evaluator.valueOf(total)) + needed - Math.max(0, draft.ranges.boundsOf(total)[0]);
    const by =
      needed -
      (isFresh && needed < 0 && spare > 0 && relation.comparator !== '=='
        ? draft.random.between(0, spare)
        : 0);
    if (total.kind === 'sum') changeSum(draft, total, by);
    else (total.kind === 'count' ? changeCount : changeRegions)(draft, total, by);
  }
}

export function drawBorder(draft: Draft, { variable, value }: Constraint & { kind: 'border' }): void {
  const rows = draft.slotsOf(variable);
  const ends = <Item>(items: readonly Item[]): Item[] => [...items.slice(0, 1), ...items.slice(-1)];
  for (const slot of [...ends(rows).flat(), ...rows.flatMap(ends)]) {
    slot.list[slot.at] = value;
    draft.pin(slot);
  }
}

/** Digs through the walls from each end of a way to the first. */
export function digWay(draft: Draft, constraint: Constraint & { kind: 'way' }): void {
  const rows = draft.slotsOf(constraint.variable);
  const erase = eraser(draft, constraint.variable, constraint.wall);
  const size = sizeOfRows(rows);
  const cells = rows.flat().map(valueIn);
  const ends =
    constraint.ends.length > 0 ? constraint.ends.map((end) => cells.indexOf(end)) : [0, cells.length - 1];
  if (ends.includes(-1) || rows.some(({ length }) => length !== size.columns)) return;
  const goal = cellOf(size, ends[0]);
  for (const end of ends.slice(1)) {
    for (let { row, column } = cellOf(size, end); ;) {
      if (valueIn(rows[row][column]) === constraint.wall) erase(rows[row][column]);
      if (row === goal.row && column === goal.column) break;
      if (column === goal.column || (row !== goal.row && draft.random.chance(0.5)))
        row += Math.sign(goal.row - row);
      else column += Math.sign(goal.column - column);
    }
  }
}
