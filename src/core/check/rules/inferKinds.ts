import { t } from '@vscode/l10n';
import { cellCount, isAtom, rowsOf, shapeOf } from '../../problem/datum';
import { Halt } from '../submission';
import { type Evidence, type LaidOut } from './evidence';
import { shared } from './inferCells';
import { areNumbered, isBoardSideName, isGridName, isListName } from './names';

export type ArgumentKinds = LaidOut['kinds'];

/** Which of a function's arguments are grids, tuples, lists and plain values. */
export function kindsOf({ names, examples }: Evidence): ArgumentKinds {
  let first: number | undefined;
  return names.map((name, index) => {
    const samples = examples
      .map((input) => input[index])
      .filter((datum) => isAtom(datum) || cellCount(datum) > 0);
    const { depth, cell } = shapeOf(samples.length > 0 ? samples : [examples[0][index]]);
    const grids = samples.flatMap((datum) => [rowsOf(datum) ?? []]);
    if (depth === 0) return 'value';
    if (grids.length === 0 || grids.some(({ length }) => length === 0)) {
      if (depth === 1) return 'list';
      throw new Halt(
        'not-run',
        t('The rows of {0} are empty or differ in length, which is not supported.', name),
      );
    }
    const sizeIn = (argument: number): string =>
      JSON.stringify(examples.map((input) => rowsOf(input[argument])?.map(({ length }) => length)));
    const width = shared(grids.map((grid) => grid[0].length));
    const isTwin = first !== undefined && sizeIn(first) === sizeIn(index);
    const isLate = first !== undefined && !isTwin && !areNumbered(names[first], name);
    // In `m, n, holes`, the board is given by its sides.
    const isOnBoard =
      first === undefined &&
      names.some(
        (other, at) =>
          at < index &&
          isBoardSideName(other) &&
          examples.some(
            (input) =>
              typeof input[at] === 'number' && ![width, rowsOf(input[index])?.length].includes(input[at]),
          ),
      );
    const isOther = depth === 1 ? isLate || cell === 'character' : (isLate || isOnBoard) && width === 2;
    if (isGridName(name) || !(isListName(name) || isOther) || (depth === 2 && width === undefined)) {
      first ??= index;
      return 'grid';
    }
    return depth === 1 ? 'list' : 'tuples';
  });
}
