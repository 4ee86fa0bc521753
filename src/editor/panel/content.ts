import { rowsOf } from '../../core/problem/datum';
import { gridOf, type Grid } from '../../core/grid';
import { solverById } from '../../core/solvers/registry';
import { packGrid, type PackedGrid } from '../../packing';
import type { FramePlace, Pictured, Subject } from '../../protocol';
import type { Verdict } from '../../verdict';
import type { Job } from '../document/job';
import { labelsOf } from '../document/operand';
import type { GridSource } from '../sources/source';
import { replyTo, type Ask } from '../tracker/ask';
import { skippedIn } from '../tracker/summary';

/** Grids, and how the panel presents them. */
export type Content = Ask &
  (
    | {
        readonly kind: 'matrix';
        /** Why a solver that takes two grids has only one. */
        readonly note?: string;
      }
    | { readonly kind: 'comparison'; readonly hasRoles: boolean }
    | { readonly kind: 'verdict'; readonly verdict: Verdict }
  );

export function matrixContent({ operands, solver, choices }: Ask, note?: string): Content {
  return { kind: 'matrix', operands, solver, choices, note };
}

export function verdictContent(verdict: Verdict): Content {
  const solver = solverById(verdict.solver);
  const named =
    verdict.parts?.filter(({ marks }) => marks) ??
    (verdict.input ?? []).map((value, index) => ({ value, name: solver?.roles?.[index]?.label() }));
  const operands = named.flatMap(({ name, value }) => {
    const rows = rowsOf(value);
    return rows ? { grid: gridOf(rows), name } : [];
  });
  return { kind: 'verdict', verdict, operands, solver };
}

/** What the page is to draw. */
export async function subjectOf(
  content: Content,
  source: GridSource,
  job: Job,
): Promise<Subject<PackedGrid>> {
  if (content.kind === 'verdict') return content.verdict;
  const { operands, solver, choices = {} } = content;
  const grids: Pictured<PackedGrid>[] = [];
  const names = labelsOf(operands);
  for (const [index, operand] of operands.entries()) {
    const actions = source.actionsOn(index);
    grids.push({
      grid: await job.run(packGrid(operand.grid)),
      name: names[index],
      linked: 'reveal' in actions,
    });
  }
  if (content.kind === 'comparison')
    return { kind: content.kind, grids, hasRoles: content.hasRoles, note: skippedIn(operands) };
  const isSolvable = operands.length === (solver?.roles?.length ?? 1) && !source.live?.isPartial;
  const outcome = isSolvable || !source.candidates ? (await replyTo(content, job)).outcome : undefined;
  return {
    kind: content.kind,
    grids,
    solver: solver?.id ?? null,
    choices,
    outcome,
    note: content.note ?? skippedIn(operands),
  };
}

export async function packFrame(
  frame: FramePlace<Grid> | undefined,
  job: Job,
): Promise<FramePlace | undefined> {
  if (!frame) return undefined;
  const previous: (PackedGrid | undefined)[] = [];
  for (const grid of frame.previous) previous.push(grid && (await job.run(packGrid(grid))));
  return { ...frame, previous };
}
