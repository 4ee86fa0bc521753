import type { Defect } from '../failure';
import { raggedness, type Grid } from '../grid';
import { lacksCells } from '../ragged';
import type { Roles } from '../pairing/roles';
import type { Steps } from '../steps';
import { choicesMade, type Choices, type Parameter } from './parameter';
import type { Solution } from './solution';

/** Why a solver gives no answer for some grids. */
export interface Objection {
  readonly ok: false;
  readonly problem: Defect;
  /** Which of the grids is the cause. */
  readonly grid: number;
  /** The name of a parameter that a person could settle it with. */
  readonly asksFor?: string;
}

/** What a solver found out, as JSON and typed arrays, so that the panel's page need not solve again. */
export interface Solved<Workings = unknown> {
  readonly ok: true;
  readonly workings: Workings;
}

export type Outcome<Workings = unknown> = Solved<Workings> | Objection;

/** What is known of the grid that a person points at, before it is solved. */
export interface Glance {
  readonly grid: Grid;
  /** Whether names mark it and a partner as this solver's pair. */
  readonly namedPair: boolean;
}

/** How likely it is that a grid is meant for a solver. From `possible` up it has a tab, and the panel opens on one from `opens` up. */
export const APPEAL = { none: -4, remote: -3, possible: -2, likely: -1, clear: 0, opens: 1 };

export interface Solver<Workings = unknown, Result extends Solution = Solution> {
  readonly id: string;
  readonly command: string;
  /** The command's title. */
  title(): string;
  /** The name of its tab in the panel. */
  label(): string;
  /** Present when it takes two grids. */
  readonly roles?: Roles;
  readonly parameters: readonly Parameter[];
  /** On the scale of APPEAL. Lists go by it. */
  appeal(glance: Glance): number;
  /** The grids come in the order of its roles. */
  solve(grids: readonly Grid[], choices: Choices): Steps<Outcome<Workings>>;
  /** Does no work that grows with the grids. */
  solutionOf(workings: Workings): Result;
}

/** A table with more values than this is no board or map, and looking through them would hold things up. */
const MOST_VALUES = 5000;

export function appealOf(solver: Solver, glance: Glance): number {
  const { grid } = glance;
  return grid.values.length > MOST_VALUES || lacksCells(grid) ? APPEAL.remote : solver.appeal(glance);
}

/** Solves grids given in the order of the solver's roles, if they are enough and are rectangles. */
export function* runSolver<Workings>(
  solver: Solver<Workings>,
  grids: readonly Grid[],
  choices: Choices = {},
): Steps<Outcome<Workings>> {
  if (solver.roles && grids.length < 2) return { ok: false, problem: { code: 'need-two' }, grid: 0 };
  for (const [grid, { lengths }] of grids.entries())
    if (lengths) return { ok: false, problem: raggedness(lengths), grid };
  const keyed = grids.findIndex(lacksCells);
  if (keyed >= 0) return { ok: false, problem: { code: 'no-grid', cause: 'absent' }, grid: keyed };
  return yield* solver.solve(grids, choices);
}

/** A solution in words: its answer, what else it found, and the choices that went into it. */
export function accountOf(
  { parameters }: Solver,
  solution: Solution,
  choices: Choices,
): { summary: string; particulars: string[]; chosen: string[] } {
  return {
    summary: solution.summary(),
    particulars: solution.particulars?.() ?? [],
    chosen: choicesMade(parameters, solution.taken ?? choices).map(([each, choice]) => each.describe(choice)),
  };
}
