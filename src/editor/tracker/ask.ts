import type { Grid } from '../../core/grid';
import { withCursor, type Choices } from '../../core/solvers/parameter';
import { runSolver, type Outcome, type Solver } from '../../core/solvers/solver';
import type { Job } from '../document/job';
import { cursorIn, documentOf, type Operand } from '../document/operand';
import { probe } from '../probe';

/** What a person asked for. */
export interface Ask {
  /** In the order of the solver's roles. */
  readonly operands: readonly Operand[];
  readonly solver?: Solver;
  readonly choices?: Choices;
}

/** The same with what the cursor says of its open choices. `cursor` is a cell that the panel has in focus. */
export function atCursor(ask: Ask, cursor = cursorIn(ask.operands[0])): Ask {
  const { operands, solver, choices = {} } = ask;
  return { ...ask, choices: withCursor(solver?.parameters ?? [], operands[0].grid, choices, cursor) };
}

export interface Reply extends Ask {
  readonly ok: true;
  /** Absent where no solver has been run. */
  readonly outcome?: Outcome;
}

interface Kept {
  readonly grids: readonly Grid[];
  readonly choices: string;
  readonly outcome: Outcome;
}

/** By its first grid, each solver's latest outcome. A list, the editor and the panel all show one solve. */
const kept = new WeakMap<Grid, Map<Solver, Kept>>();

export async function replyTo({ operands, solver, choices = {} }: Ask, job: Job): Promise<Reply> {
  if (!solver) return { ok: true, operands, choices };
  const grids = operands.map(({ grid }) => grid);
  const chosen = JSON.stringify(choices);
  const bySolver = kept.get(grids[0]) ?? new Map<Solver, Kept>();
  let last = bySolver.get(solver);
  const hasSameGrids =
    last?.grids.length === grids.length && last.grids.every((grid, at) => grid === grids[at]);
  if (!hasSameGrids || last?.choices !== chosen) {
    if (PROBED) probe.solves++;
    last = {
      grids,
      choices: chosen,
      outcome: await job.run(runSolver(solver, grids, choices), documentOf(operands)),
    };
    kept.set(grids[0], bySolver.set(solver, last));
  }
  return { ok: true, operands, solver, choices, outcome: last.outcome };
}
