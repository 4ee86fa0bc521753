import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Fault, Defect } from '../../core/failure';
import { cellOf, type Cell, type Grid } from '../../core/grid';
import type { Likeness } from '../../core/pairing/follow';
import {
  cellIndexAt,
  cellNear,
  cellSpan,
  locate,
  mayHoldOthers,
  type Matrix,
  type Note,
  type Refusal,
} from '../../core/read/matrix';
import type { Alternative } from '../../core/read/text/source';
import type { Objection } from '../../core/solvers/solver';
import { describe } from '../../core/wording';
import { stampOf } from './job';
import type { LineMap } from './window';

/** Where a grid stands in a document. */
export interface Site {
  readonly document: vscode.TextDocument;
  /** The version that it was read from. */
  readonly stamp: string;
  readonly matrix: Matrix;
  readonly map: LineMap;
  readonly range: vscode.Range;
  /** The matrices near it, so that it is not confused with one of them after an edit. */
  readonly neighbours: readonly Likeness[];
}

/** A grid that a command works on. One from the clipboard or a counterexample has no site. */
export interface Operand {
  readonly grid: Grid;
  readonly name?: string;
  readonly site?: Site;
  /** For a grid with no site: what the reader decided, and how else the text could be read. */
  readonly notes?: readonly Note[];
  readonly alternative?: Alternative;
}

/** A problem in words, with its place. */
export interface Complaint {
  readonly ok: false;
  readonly problem: Defect;
  readonly message: string;
  readonly place?: { readonly document: vscode.TextDocument; readonly range: vscode.Range };
  /** The broken matrix, where no place inside it can read as anything else. */
  readonly extent?: vscode.Range;
  /** The ways in which the text could still be read. */
  readonly alternatives?: readonly Alternative[];
}

export function operandAt(
  document: vscode.TextDocument,
  map: LineMap,
  matrix: Matrix,
  name: string | undefined,
  neighbours: readonly Likeness[] = [],
): Operand & { readonly site: Site } {
  return {
    grid: matrix.grid,
    name,
    site: { document, stamp: stampOf(document), matrix, map, range: map.range(matrix), neighbours },
  };
}

export function complaintAt(document: vscode.TextDocument, map: LineMap, fault: Fault | Refusal): Complaint {
  const range = map.range(fault);
  return {
    ok: false,
    problem: fault.problem,
    message: describe(fault.problem, range.start.line + 1),
    place: { document, range },
    extent: 'extent' in fault && !mayHoldOthers(fault) ? map.range(fault.extent) : undefined,
    alternatives: 'extent' in fault ? fault.alternatives : undefined,
  };
}

export function complaintOf(problem: Defect): Complaint {
  return { ok: false, problem, message: describe(problem) };
}

export function objectionTo(operands: readonly Operand[], { grid, problem }: Objection): Complaint {
  const { site } = operands[grid];
  return site ? complaintAt(site.document, site.map, locate(problem, site.matrix)) : complaintOf(problem);
}

export function documentOf(operands: readonly Operand[]): vscode.TextDocument | undefined {
  return operands.find(({ site }) => site)?.site?.document;
}

export function labelOf({ name, site }: Operand): string {
  return name ?? (site ? t('line {0}', site.range.start.line + 1) : t('Matrix'));
}

/** Labels that tell two matrices apart, also where they share a name or a line. */
export function labelsOf(operands: readonly Operand[]): string[] {
  const labels = operands.map(labelOf);
  const starts = operands.flatMap(({ site }) => site?.range.start ?? []);
  if (starts.length !== 2 || labels[0] !== labels[1]) return labels;
  return starts.map((start, index) => {
    const [line, other] = [start.line + 1, starts[1 - index]];
    if (other.line !== start.line) return t('{0} on line {1}', labels[index], line);
    return start.isBefore(other) ? t('first on line {0}', line) : t('second on line {0}', line);
  });
}

export function cellAtPosition({ matrix, map }: Site, position: vscode.Position): Cell | undefined {
  const index = cellIndexAt(matrix, map.offset(position));
  return index === undefined ? undefined : cellOf(matrix.grid, index);
}

/** The cell that the cursor of a visible editor is at, if that is in the matrix or on its lines. */
export function cursorIn({ site }: Operand): Cell | undefined {
  const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
  const cursor = site && editors.find((editor) => editor?.document === site.document)?.selection.start;
  const isNear = cursor && site.range.start.line <= cursor.line && cursor.line <= site.range.end.line;
  return isNear ? cellNear(site.matrix, site.map.offset(cursor)) : undefined;
}

export function rangeOfCell({ matrix, map }: Site, { row, column }: Cell): vscode.Range {
  return map.range(cellSpan(matrix, row * matrix.grid.columns + column));
}

/** Whether two lists have, in order, the same places in a document or the very same grids. */
export function areSameMatrices(some: readonly Operand[], others: readonly Operand[]): boolean {
  const isSame = ({ site, grid }: Operand, other: Operand): boolean =>
    site
      ? other.site?.document === site.document && other.site.range.isEqual(site.range)
      : other.grid === grid;
  return some.length === others.length && some.every((operand, index) => isSame(operand, others[index]));
}
