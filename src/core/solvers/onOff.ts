import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { isChosen, onTable, toBoard, type Board } from '../board';
import type { Defect } from '../failure';
import type { Grid } from '../grid';
import { finish, type Steps } from '../steps';
import { excerpt } from '../wording';
import { choiceOf, valueOptions, type Choices, type Option, type Parameter } from './parameter';
import type { Solution } from './solution';
import { APPEAL, type Glance, type Solver } from './solver';

// The adapter for solvers that take boards of on and off cells.

function valuesOf(grids: readonly Grid[]): Option<string>[] {
  // Mines are usually the odd value out: a negative number, a 9, a symbol.
  const isCount = (text: string): number => Number(/^[0-8]$/.test(text));
  return valueOptions(grids.find((each) => 'code' in onTable(each)) ?? grids[0], isCount);
}

export const ON: Parameter<string> = {
  name: 'on',
  example: '"1"',
  schema: v.string(),
  question: () => t('Which value is on?'),
  options: valuesOf,
  label: (on) => (on === undefined ? t('Choose the value that is on…') : t('On: {0}', excerpt(on))),
  describe: (on) => t('“{0}” is on', excerpt(on)),
};

/** For each grid, the chosen on value, unless it was chosen for the other grid and this one needs none. */
export function onValues(grids: readonly Grid[], choices: Choices): (string | undefined)[] {
  const on = choiceOf(ON, choices);
  if (on === undefined) return grids.map(() => undefined);
  const hasIt = grids.map((grid) => grid.values.some(isChosen(on)));
  const isForOther = (index: number): boolean => !hasIt[index] && hasIt.includes(true);
  return grids.map((grid, index) => (isForOther(index) && !('code' in onTable(grid)) ? undefined : on));
}

export interface BoardSolver<Workings, Result extends Solution> extends Omit<
  Solver<Workings, Result>,
  'parameters' | 'appeal' | 'solve'
> {
  /** Asked only of an on/off grid. */
  appeal(glance: Glance, board: () => Board): number;
  objection?(boards: readonly Board[]): Defect | undefined;
  solveBoards(boards: readonly Board[]): Steps<Workings>;
}

export interface OnOffSolver<Workings, Result extends Solution> extends Solver<Workings, Result> {
  /** Solves boards that are known to suit it, without pausing. */
  solutionFor(boards: readonly Board[]): Result;
}

export function onOffSolver<Workings, Result extends Solution>(
  solver: BoardSolver<Workings, Result>,
): OnOffSolver<Workings, Result> {
  return {
    ...solver,
    parameters: [ON],
    appeal: (glance) =>
      'code' in onTable(glance.grid)
        ? APPEAL.none
        : solver.appeal(glance, () => toBoard(glance.grid) as Board),
    *solve(grids, choices) {
      const boards: Board[] = [];
      for (const [grid, on] of onValues(grids, choices).entries()) {
        const board = toBoard(grids[grid], on);
        if ('code' in board) return { ok: false, problem: board, grid, asksFor: ON.name };
        boards.push(board);
        yield;
      }
      const problem = solver.objection?.(boards);
      if (problem) return { ok: false, problem, grid: 0 };
      return { ok: true, workings: yield* solver.solveBoards(boards) };
    },
    solutionFor: (boards) => solver.solutionOf(finish(solver.solveBoards(boards))),
  };
}
