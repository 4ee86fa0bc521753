import { solverById } from '../../core/solvers/registry';
import { packGrid, type PackedGrid } from '../../packing';
import type { CaseGrid, Pictured, ShownCase, Subject } from '../../protocol';
import { withoutCase, type Verdict } from '../../verdict';
import type { Job } from '../document/job';
import { labelsOf } from '../document/operand';
import type { GridSource } from '../sources/source';
import { replyTo, type Ask } from '../tracker/ask';
import { skippedIn } from '../tracker/summary';
import { shownCaseOf } from './case';

/** Grids, and how the panel presents them. */
export type Content = Ask &
  (
    | {
        readonly kind: 'matrix';
        /** Why a solver that takes two grids has only one. */
        readonly note?: string;
      }
    | {
        readonly kind: 'comparison';
        readonly hasRoles: boolean;
        /** Goes to the first difference, where one side has a timeline. */
        readonly trace?: () => Promise<void>;
      }
    | { readonly kind: 'verdict'; readonly verdict: Verdict; readonly shown: ShownCase }
  );

export type VerdictContent = Extract<Content, { kind: 'verdict' }>;

export function matrixContent({ operands, solver, choices }: Ask): Content {
  return { kind: 'matrix', operands, solver, choices };
}

export async function verdictContent(verdict: Verdict, job: Job): Promise<VerdictContent> {
  const shown = await job.run(shownCaseOf(verdict));
  const operands = shown.grids.flatMap(({ role, grid, name }) =>
    role === 'input' ? { grid, name: name === '' ? undefined : name } : [],
  );
  return { kind: 'verdict', verdict, shown, operands, solver: solverById(verdict.solver) };
}

/** What the page is to draw. */
export async function subjectOf(
  content: Content,
  source: GridSource,
  job: Job,
): Promise<Subject<PackedGrid>> {
  if (content.kind === 'verdict') {
    const grids: CaseGrid<PackedGrid>[] = [];
    for (const each of content.shown.grids) grids.push({ ...each, grid: await job.run(packGrid(each.grid)) });
    return { ...withoutCase(content.verdict), shown: { ...content.shown, grids } };
  }
  const { operands, solver, choices = {} } = content;
  const grids: Pictured<PackedGrid>[] = [];
  const names = labelsOf(operands);
  const quick = solver ? undefined : source.live?.numbers;
  for (const [index, operand] of operands.entries()) {
    const actions = source.actionsOn(index);
    grids.push({
      grid: await job.run(packGrid(quick?.[index]?.others ?? operand.grid)),
      numbers: quick?.[index]?.numbers,
      name: names[index],
      linked: 'reveal' in actions,
    });
  }
  if (content.kind === 'comparison')
    return {
      kind: content.kind,
      grids,
      hasRoles: content.hasRoles,
      isTraceable: content.trace !== undefined,
      note: skippedIn(operands),
    };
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
