import { isChosen, toBoard, type Board } from '../board';
import type { Problem } from '../failure';
import type { Grid } from '../grid';
import type { Steps } from '../steps';
import type { Solution, Solver } from './solver';

export interface Solved<Result extends Solution = Solution> {
  readonly ok: true;
  readonly boards: readonly Board[];
  readonly solution: Result;
}

export interface Unsuited {
  readonly ok: false;
  readonly problem: Problem;
  /** Which of the grids is the cause. */
  readonly grid: number;
}

/** For each grid, the chosen on value, unless it was chosen for the other grid and this one speaks for itself. */
export function choicesFor(grids: readonly Grid[], on: string | undefined): (string | undefined)[] {
  if (on === undefined) return grids.map(() => undefined);
  const hasIt = grids.map((grid) => grid.values.some(isChosen(on)));
  return grids.map((grid, index) =>
    !hasIt[index] && hasIt.includes(true) && 'bits' in toBoard(grid) ? undefined : on,
  );
}

/** Solves grids given in the order of the solver's roles. */
export function* runSolver<Result extends Solution>(
  solver: Solver<Result>,
  grids: readonly Grid[],
  on?: string,
): Steps<Solved<Result> | Unsuited> {
  if (solver.roles && grids.length < 2) return { ok: false, problem: { code: 'need-two' }, grid: 0 };
  const choices = choicesFor(grids, on);
  const boards: Board[] = [];
  for (const [index, grid] of grids.entries()) {
    const board = toBoard(grid, choices[index]);
    if ('code' in board) return { ok: false, problem: board, grid: index };
    boards.push(board);
    yield;
  }
  const problem = solver.objection?.(boards);
  if (problem) return { ok: false, problem, grid: 0 };
  return { ok: true, boards, solution: yield* solver.solve(boards) };
}
