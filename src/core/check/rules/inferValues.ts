import { distinctIn, lettersOf, type Atom, type AtomRows } from '../../problem/datum';
import { indexesBy, picksBy, slidesWindow, type Evidence } from './evidence';
import { boundsOf, isSpelledFrom, itemsOf, rangeOf } from './inferCells';
import { isCountName, isDirectionName, isSideName, isValueName } from './names';
import type { Bounds, ItemRule, ValueRule } from './rules';
import { sizeOfGrid } from './sizes';

// Arguments beside the grid stay near their examples.

/** A number beyond this is a constant, such as a modulus. */
const HUGE = 1e6;
const DIRECTIONS = 4;
const MOVES = /^[UDLRNSEWFBudlr^v<>]+$/;

/** The first grid in each example, and what its cells may hold. */
export interface Beside {
  readonly grids: readonly AtomRows[];
  readonly cells?: ItemRule;
}

function stringsOf(texts: readonly string[], { cells }: Beside): ItemRule {
  const counts = boundsOf(texts.map((text) => lettersOf(text).length));
  const own = cells?.values && isSpelledFrom(texts, cells.values) ? cells.values.join('') : '';
  // Anything else may be a word that the code looks for, such as "left".
  if (!own && (counts[1] <= 1 || (cells && !MOVES.test(texts.join('')))))
    return { values: distinctIn(texts) };
  const letters = distinctIn(lettersOf(own + texts.join(''))).join('');
  return { letters, letterCount: [Math.min(1, counts[0]), counts[1] === 1 ? 1 : counts[1] + 1] };
}

/** For the items of a list, or for one place of its tuples. */
export function inferItems(atoms: readonly Atom[], beside: Beside): ItemRule {
  const isText = atoms.length > 0 && atoms.every((atom) => typeof atom === 'string');
  return isText ? stringsOf(atoms, beside) : itemsOf(atoms);
}

/** A little wider than the examples, on their side of zero. */
function near([least, most]: Bounds): Bounds {
  const margin = Math.max(2, Math.ceil(Math.max(-least, most) / 4));
  return [least < 0 ? least - margin : Math.min(1, least), most < 0 ? Math.max(-1, most) : most + margin];
}

function tightestLimit(
  numbers: readonly number[],
  grids: readonly AtomRows[],
  limits: readonly ValueRule['atMost'][],
): ValueRule['atMost'] {
  const keeps = (limit: ValueRule['atMost']): boolean =>
    grids.every((grid, example) => {
      const { rows, columns } = sizeOfGrid(grid);
      // A number of unknown meaning may go along either side.
      const most = {
        index: Math.max(rows, columns) - 1,
        side: Math.max(rows, columns),
        cells: rows * columns,
      };
      return limit !== undefined && numbers[example] <= most[limit];
    });
  return grids.length > 0 ? limits.find(keeps) : undefined;
}

/** Integers that reach a grid's last row or column, and never pass it, are its rows or columns. */
export function limitOfList(lists: readonly (readonly Atom[])[], { grids }: Beside): ValueRule['atMost'] {
  const numbers = lists.flat().map((atom) => (Number.isInteger(atom) ? Number(atom) : -1));
  if (numbers.length === 0 || grids.length === 0) return undefined;
  const [least] = boundsOf(numbers);
  const greatest = lists.map((list) => Math.max(0, ...list.map(Number)));
  const isLast = (side: number, example: number): boolean => side === greatest[example] + 1 - least;
  const reaches = grids.map(sizeOfGrid).some(
    ({ rows, columns }, example) =>
      // Four codes that would not fit the other way are rather directions.
      isLast(Math.min(rows, columns), example) ||
      (isLast(Math.max(rows, columns), example) && !isLast(DIRECTIONS, example)),
  );
  return reaches && (least === 0 || least === 1)
    ? tightestLimit(greatest, grids, [least === 0 ? 'index' : 'side'])
    : undefined;
}

function numberOf(
  name: string,
  numbers: readonly number[],
  { grids, cells }: Beside,
  evidence: Evidence,
): Omit<ValueRule, 'name' | 'kind'> {
  const { range, decimals } = rangeOf(numbers);
  if (Math.max(-range[0], range[1]) >= HUGE) return { values: distinctIn(numbers) };
  if (evidence.laidOut) {
    const atMost = decimals ? undefined : tightestLimit(numbers, grids, ['index', 'side', 'cells']);
    return { range: [Math.min(1, range[0]), range[1]], decimals, atMost };
  }
  if (isDirectionName(name) && range[1] < 8) return { range: [Math.min(1, range[0]), range[1]], decimals };
  const isSide = isSideName(name) || slidesWindow(evidence, name);
  const isRank = !isValueName(name) && !tightestLimit(numbers, grids, ['side']) && name === 'k';
  const isPick = !isValueName(name) && picksBy(evidence, name);
  const atMost = tightestLimit(numbers, grids, [
    isPick && !isSide && indexesBy(evidence, name) ? 'index' : undefined,
    isSide || isPick ? 'side' : undefined,
    isRank ? 'cells' : undefined,
  ]);
  const own = [...(cells?.range ?? []), ...(cells?.values ?? [])].filter((atom) => typeof atom === 'number');
  const mayBeCell = isValueName(name) || !(atMost ?? isCountName(name));
  return {
    range: boundsOf([...near(range), ...(mayBeCell ? own.filter((number) => Math.abs(number) < HUGE) : [])]),
    decimals,
    atMost,
  };
}

export function inferValue(
  name: string,
  atoms: readonly Atom[],
  beside: Beside,
  evidence: Evidence,
): ValueRule {
  if (atoms.every((atom) => typeof atom === 'number'))
    return { name, kind: 'value', ...numberOf(name, atoms, beside, evidence) };
  return { name, kind: 'value', ...inferItems(atoms, beside) };
}
