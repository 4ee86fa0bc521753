import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { boardWhere, isChosen, MARKS, onTable, toBoard, type Board } from '../../board';
import type { Defect } from '../../failure';
import type { Grid } from '../../grid';
import { valueName } from '../../wording';
import { DIAGONAL } from '../neighbours';
import { ON } from '../onOff';
import { choiceOf, malformedAmong, valueOptions, type Option, type Parameter } from '../parameter';
import { APPEAL, type Solver } from '../solver';
import { kindsOf } from './kinds';
import { labelRegions } from './label';
import { RegionsSolution, type Regions } from './solution';

/** With more values than this, a grid is rather a table of numbers than a map. */
const MOST_KINDS = 26;

/** In a maze, a room has its start and its goal in it. Of two values, all but one is the other. */
function allBut(grid: Grid): Option<{ except: string }>[] {
  if (grid.values.length < 3 || grid.values.length > MOST_KINDS) return [];
  return valueOptions(grid, (text) => Number(!MARKS.has(text))).map(({ choice }) => ({
    choice: { except: choice },
    label: t('All but {0}', valueName(choice)),
  }));
}

/** Any grid has regions, so this choice can be taken back. False is regions of equal values. */
const LAND: Parameter<string | { except: string } | false | undefined> = {
  ...ON,
  schema: v.union([ON.schema, v.strictObject({ except: v.string() }), v.literal(false)]),
  options: (grids) => [
    ...ON.options(grids),
    ...allBut(grids[0]),
    { choice: false, label: t('Every value'), description: t('of equal values') },
    { choice: undefined, label: t('As the grid suggests') },
  ],
  label: () => t('Value…'),
  describe: (on) =>
    typeof on === 'object' ? t('all but {0}', valueName(on.except)) : ON.describe(String(on)),
};

function landOf(grid: Grid, on: string | { except: string } | undefined): Board | Defect {
  if (typeof on !== 'object') return toBoard(grid, on);
  const isWall = isChosen(on.except);
  return boardWhere(
    grid,
    Uint8Array.from(grid.values, (value) => Number(!isWall(value))),
  );
}

function onValueOf(grid: Grid): string | undefined {
  const table = onTable(grid);
  return 'code' in table ? undefined : grid.values.find((_, value) => table[value] === 1)?.text;
}

export const regions: Solver<Regions, RegionsSolution> = {
  id: 'regions',
  command: 'matrixLens.findRegions',
  title: () => t('Find Regions'),
  label: () => t('Regions'),
  parameters: [LAND, DIAGONAL],
  appeal: ({ grid }) => (grid.values.length <= MOST_KINDS ? APPEAL.likely : APPEAL.remote),
  *solve([grid], choices) {
    const problem = malformedAmong(this.parameters, choices);
    if (problem) return { ok: false, problem, grid: 0 };
    const [on, diagonal = false] = [choiceOf(LAND, choices), choiceOf(DIAGONAL, choices)];
    const found = on === false ? undefined : landOf(grid, on);
    const board = found && 'code' in found ? undefined : found;
    const kinds = board?.bits ?? (yield* kindsOf(grid));
    const labelling = yield* labelRegions(grid, kinds, board !== undefined, diagonal);
    const { sizes } = labelling;
    let largest = 0;
    for (let label = 1; label < sizes.length; label++) largest = Math.max(largest, sizes[label]);
    return {
      ok: true,
      workings: { ...labelling, board, largest, taken: { on: board && (on ?? onValueOf(grid)), diagonal } },
    };
  },
  solutionOf: (workings) => new RegionsSolution(workings),
};
