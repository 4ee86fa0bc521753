import { t } from '@vscode/l10n';
import { BLANKS, isChosen } from '../board';
import { holds, isOfCharacters, placeOfCell, valueAt, type Cell, type Grid } from '../grid';
import { cellText } from '../positions';
import { terrainOf, unusualWalls, usualWalls, WALLS } from '../solvers/distances/parameters';
import { DIAGONAL } from '../solvers/neighbours';
import { choiceOf, type Choices } from '../solvers/parameter';
import { valueName } from '../wording';

// What is wrong with some points on a grid.

export interface PathFaults {
  /** The indexes of the points that are off the board, that a jump arrives at, and that stand in a wall. */
  readonly outside: readonly number[];
  readonly jumps: readonly number[];
  readonly inWalls: readonly number[];
  /** For a path on a grid that does not say what a wall is: the value taken for one, or null. */
  readonly guessedWall?: string | null;
}

/** Of two values, the one that is no blank, or else that the path does not start on. */
function guessWall(grid: Grid, start: Cell | undefined): string | null {
  const texts = terrainOf(grid);
  const first =
    start && holds(grid, start.row, start.column) ? valueAt(grid, start.row, start.column).text : undefined;
  const open = texts.find((text) => BLANKS.has(text)) ?? texts.find((text) => text === first);
  return texts.length === 2 && open !== undefined ? texts[1 - texts.indexOf(open)] : null;
}

/** `choices` are those made for the grid, which may name its walls and allow diagonal steps. */
export function faultsOn(grid: Grid, points: readonly Cell[], isPath: boolean, choices: Choices): PathFaults {
  const isInside = ({ row, column }: Cell): boolean => holds(grid, row, column);
  const where = (test: (point: Cell, index: number) => boolean): number[] =>
    [...points.keys()].filter((index) => test(points[index], index));
  // The unused cells of a fixed array may be part of the board, unless that is made of text.
  const board = grid.whole && !isOfCharacters(grid) ? grid.whole : grid;
  const outside = where(({ row, column }) => !holds(board, row, column));
  if (!isPath || points.length === 0) return { outside, jumps: [], inWalls: [] };
  const isJump = (_: Cell, step: number): boolean => {
    const moves = movesInto(points, step);
    return (choiceOf(DIAGONAL, choices) ? Math.max(...moves) : moves[0] + moves[1]) > 1;
  };
  const known = choiceOf(WALLS, choices) ?? (unusualWalls(grid).length > 0 ? undefined : usualWalls(grid));
  const guessedWall = known ? undefined : guessWall(grid, points[0]);
  const tests = (known ?? [guessedWall ?? []].flat()).map(isChosen);
  const isInWall = (point: Cell): boolean =>
    isInside(point) && tests.some((test) => test(valueAt(grid, point.row, point.column)));
  return { outside, jumps: where(isJump), inWalls: where(isInWall), guessedWall };
}

function movesInto(points: readonly Cell[], step: number): number[] {
  const [from, to] = [points[Math.max(0, step - 1)], points[step]];
  return [to.row - from.row, to.column - from.column].map(Math.abs);
}

/** A sentence for the first of each kind, with the number of the others. */
export function describeFaults(
  grid: Grid,
  points: readonly Cell[],
  { outside, jumps, inWalls, guessedWall }: PathFaults,
): string[] {
  const first = (indexes: readonly number[], say: (index: number, place: string) => string): string[] => {
    const more = indexes.length > 1 ? ` ${t('({0} more)', indexes.length - 1)}` : '';
    return indexes.slice(0, 1).map((index) => say(index, cellText(placeOfCell(grid, points[index]))) + more);
  };
  const fitsSwapped = !grid.origin && points.every(({ row, column }) => holds(grid, column, row));
  const off = new Set(outside);
  const unshown = points.flatMap(({ row, column }, index) =>
    holds(grid, row, column) || off.has(index) ? [] : index,
  );
  const wallAt = (step: number): string =>
    valueName(valueAt(grid, points[step].row, points[step].column).text);
  return [
    ...first(outside, (index, place) => t('Point {0} is off the board, at {1}.', index, place)),
    ...(outside.length > 0 && fitsSwapped ? [t('All would fit with x and y swapped.')] : []),
    ...first(unshown, (index, place) => t('Point {0} is beyond the part shown, at {1}.', index, place)),
    ...first(jumps, (step, place) =>
      movesInto(points, step).every((move) => move === 1)
        ? t('Step {0} goes diagonally to {1}.', step, place)
        : t('Step {0} jumps to {1}.', step, place),
    ),
    ...first(inWalls, (step, place) => t('Step {0} enters a wall ({1}) at {2}.', step, wallAt(step), place)),
    ...(guessedWall === null ? [t('Walls are not checked until you choose them in its menu.')] : []),
    ...(typeof guessedWall === 'string' ? [t('{0} is taken for a wall.', valueName(guessedWall))] : []),
  ];
}
