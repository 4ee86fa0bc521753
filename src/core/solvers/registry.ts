import { dice } from './dice';
import { lock } from './lock';
import { mines } from './mines';
import type { Solver } from './solver';

export const SOLVERS: readonly Solver[] = [dice, mines, lock];

export function solverById(id: unknown): Solver | undefined {
  return SOLVERS.find((solver) => solver.id === id);
}
