import { t } from '@vscode/l10n';
import { boardWhere, countOn, isChosen, onTable, type Board } from '../../board';
import type { Defect } from '../../failure';
import { cellOf, holds, valueAt, type Cell, type Grid } from '../../grid';
import { DIAGONAL } from '../neighbours';
import { choiceOf, isGone, malformedAmong } from '../parameter';
import { APPEAL, type Objection, type Solver } from '../solver';
import {
  FROM,
  TO,
  unusualWalls,
  usualGoal,
  usualStart,
  usualWalls,
  WALLS,
  type RowAndColumn,
} from './parameters';
import { cellsAt, search, stepsTo, type Field } from './search';
import { DistancesSolution, type Distances } from './solution';

const MOST_NAMED_STARTS = 8;

type Place = string | readonly RowAndColumn[];

/** The indexes of the cells that hold a value, or that are listed. */
function* indexesOf({ cells, values, columns }: Grid, place: Place): Iterable<number> {
  if (typeof place !== 'string') {
    for (const [row, column] of place) yield row * columns + column;
    return;
  }
  const isMeant = isChosen(place);
  for (const value of values.flatMap((each, index) => (isMeant(each) ? index : [])))
    for (let index = -1; (index = cells.indexOf(value, index + 1)) >= 0;) yield index;
}

function faultIn(grid: Grid, place: Place): Defect | undefined {
  if (typeof place === 'string')
    return grid.values.some(isChosen(place))
      ? undefined
      : { code: 'bad-option', cause: 'no-value', text: place };
  const outside = place.find(([row, column]) => !holds(grid, row, column));
  return outside && { code: 'bad-option', cause: 'outside', row: outside[0], column: outside[1] };
}

/** A start is never a wall. */
function wallsOf(grid: Grid, walls: readonly string[], from: Place): Board {
  const tests = walls.map(isChosen);
  const board = boardWhere(
    grid,
    Uint8Array.from(grid.values, (value) => Number(tests.some((test) => test(value)))),
  );
  for (const index of indexesOf(grid, from)) board.bits[index] = 0;
  return board;
}

function nearestOf(field: Field, indexes: Iterable<number>): Cell | undefined {
  let nearest: { cell: Cell; steps: number } | undefined;
  for (const index of indexes) {
    const cell = cellOf(field, index);
    // As an unsigned number, -1 is the farthest of all.
    const steps = stepsTo(field, cell.row, cell.column) >>> 0;
    if (!nearest || steps < nearest.steps) nearest = { cell, steps };
  }
  return nearest?.cell;
}

const objection = (problem: Defect, asksFor?: string): Objection => ({
  ok: false,
  problem,
  grid: 0,
  asksFor,
});

export const distances: Solver<Distances, DistancesSolution> = {
  id: 'distances',
  command: 'matrixLens.findDistances',
  title: () => t('Find Distances'),
  label: () => t('Distances'),
  parameters: [FROM, TO, WALLS, DIAGONAL],
  appeal({ grid }) {
    const walls = usualWalls(grid);
    if (usualStart(grid) && (walls?.length !== 0 || usualGoal(grid))) return APPEAL.clear;
    return walls?.length === 0 && 'code' in onTable(grid) ? APPEAL.remote : APPEAL.possible;
  },
  *solve([grid], choices) {
    const gone = this.parameters.find((each) => isGone(each, choices))?.name;
    if (gone !== undefined) return objection({ code: 'bad-option', cause: 'gone', name: gone }, gone);
    const malformed = malformedAmong(this.parameters, choices);
    if (malformed) return objection(malformed);
    const wallValues = choiceOf(WALLS, choices) ?? usualWalls(grid);
    if (!wallValues) return objection({ code: 'need-option', name: 'walls' }, WALLS.name);
    const from = choiceOf(FROM, choices) ?? usualStart(grid);
    if (from === undefined) return objection({ code: 'need-option', name: 'from' }, FROM.name);
    const to = choices.to === null ? undefined : (choiceOf(TO, choices) ?? usualGoal(grid));
    const goals = typeof to === 'object' ? [to] : (to ?? []);
    const [badStart, badGoal] = [faultIn(grid, from), faultIn(grid, goals)];
    if (badStart) return objection(badStart, FROM.name);
    if (badGoal) return objection(badGoal, TO.name);

    const diagonal = choiceOf(DIAGONAL, choices) ?? false;
    const walls = wallsOf(grid, wallValues, from);
    const field = yield* search(walls, indexesOf(grid, from), diagonal);
    const workings: Distances = {
      ...field,
      walls,
      wallCount: countOn(walls),
      startsInWall:
        typeof from !== 'string' &&
        from.some(([row, column]) => wallValues.some((wall) => isChosen(wall)(valueAt(grid, row, column)))),
      crossed: choiceOf(WALLS, choices)
        ? []
        : unusualWalls(grid).filter((text) => text !== from && text !== to),
      goal: nearestOf(field, indexesOf(grid, goals)),
      farthest: cellsAt(field, field.most, 1)[0],
      namedStarts: field.starts > MOST_NAMED_STARTS ? [] : cellsAt(field, 0, field.starts),
      taken: { from, to, walls: wallValues, diagonal },
    };
    return { ok: true, workings };
  },
  solutionOf: (workings) => new DistancesSolution(workings),
};
