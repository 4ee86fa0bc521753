import { t } from '@vscode/l10n';
import { sizeText } from '../../core/grid';
import type { Note } from '../../core/read/matrix';
import type { Solution } from '../../core/solvers/solution';
import { accountOf, type Solver } from '../../core/solvers/solver';
import { excerpt } from '../../core/wording';
import { labelsOf, objectionTo, type Complaint, type Operand } from '../document/operand';
import type { Reply } from './ask';
import type { Request } from './request';

/** A reply that has a solution to show. */
export interface Result extends Reply {
  readonly solver: Solver;
  readonly solution: Solution;
}

export function resultOf(reply: Request['current']): Result | undefined {
  if (!reply?.ok || !reply.solver || !reply.outcome?.ok) return undefined;
  return { ...reply, solver: reply.solver, solution: reply.solver.solutionOf(reply.outcome.workings) };
}

/** Why a reply has no result: its text is broken, or the solver objects. */
export function complaintIn(reply: Request['current']): Complaint | undefined {
  if (!reply?.ok) return reply;
  return reply.outcome?.ok === false ? objectionTo(reply.operands, reply.outcome) : undefined;
}

const NOTES: Record<Exclude<Note['kind'], 'block'>, () => string> = {
  'size-line': () => t('first line read as a size header'),
  'first-row': () => t('first line read as a row'),
  title: () => t('title skipped'),
  'lines-below': () => t('lines below skipped'),
  'empty-rows': () => t('empty rows skipped'),
  rule: () => t('rule skipped'),
  queries: () => t('parameters and queries skipped'),
  label: () => t('label skipped'),
  labels: () => t('header read as labels'),
  marker: () => t('line markers skipped'),
  indentation: () => t('indentation skipped'),
  'last-delimiter': () => t('last delimiter of each row skipped'),
};

const describeNote = (note: Note): string =>
  note.kind === 'block' ? t('block {0} of {1}', note.number, note.count) : NOTES[note.kind]();

/** What the reader left out or decided, if anything. */
export function skippedIn(operands: readonly Operand[]): string | undefined {
  const notes = operands.flatMap(({ site, notes }) => site?.matrix.notes ?? notes ?? []).map(describeNote);
  return notes.length > 0 ? [...new Set(notes)].join(' · ') : undefined;
}

/** The answer on one line, with the size that was read and every choice that went into it. */
export function summaryOf({ solution, solver, operands, choices = {} }: Result): string {
  const labels = labelsOf(operands);
  const sizes = operands.map((operand, index) => {
    const role = solver.roles?.[index].label();
    const label = excerpt(labels[index], 24);
    return [role, role === undefined || role === label ? undefined : `(${label})`, sizeText(operand.grid)]
      .filter(Boolean)
      .join(' ');
  });
  const { summary, particulars, chosen } = accountOf(solver, solution, choices);
  return [summary, ...particulars, sizes.join(', '), ...chosen, skippedIn(operands)]
    .filter(Boolean)
    .join(' · ');
}
