import { DiceSolution } from '../../core/solvers/dice';
import { LockSolution } from '../../core/solvers/lock';
import { MinesSolution } from '../../core/solvers/mines';
import type { Solved } from '../../core/solvers/run';
import type { Solver } from '../../core/solvers/solver';
import type { Pictured } from '../../protocol';
import { diceScene } from './dice';
import { lockScene } from './lock';
import { marksScene } from './marks';
import { minesScene } from './mines';
import type { Scene, Setting } from './scene';

/** A solver's own scene, or else its marks. */
export function solvedScene(
  solver: Solver,
  solved: Solved,
  grids: readonly Pictured[],
  setting: Setting,
): Scene {
  const { solution } = solved;
  if (solution instanceof DiceSolution) return diceScene(solution, grids, setting.theme);
  if (solution instanceof MinesSolution) return minesScene(solution, grids, setting);
  if (solution instanceof LockSolution) return lockScene(solution, grids, setting);
  return marksScene(solver, solved, grids, setting.theme);
}
