import * as vscode from 'vscode';
import { assignRoles } from '../../core/pairing/roles';
import type { Solver } from '../../core/solvers/solver';
import { Job, stampOf } from '../document/job';
import { complaintOf, documentOf, type Complaint, type Operand } from '../document/operand';
import { rememberReading } from '../document/readings';
import { Anchor } from './anchor';
import { replyTo, type Reply } from './ask';
import { FollowedChoices } from './choices';
import type { EditBatch } from './edits';

function areLarge(operands: readonly Operand[]): boolean {
  return operands.some(({ grid }) => grid.cells.length > 40_000);
}

function ranksOf(anchors: readonly Anchor[]): number[] {
  const starts = anchors.map(({ range }) => range.start);
  return starts.length < 2
    ? []
    : starts.map((start) => starts.filter((other) => other.isBefore(start)).length);
}

/** An Ask that follows its matrices through edits. Its reply is derived, and kept for one document version. */
export class Request {
  document: vscode.TextDocument | undefined;
  readonly solver: Solver | undefined;
  private readonly chosen: FollowedChoices;
  /** An operand with no text never changes. */
  private readonly slots: (Anchor | Operand)[];
  /** If so, a re-read waits for the typing to stop, and the old result is hidden meanwhile. */
  isLarge: boolean;
  /** For each slot of a pair in one document, its place in the text. */
  private ranks: number[];
  private latest: { readonly stamp?: string; readonly result: Reply | Complaint } | undefined;
  private pending: { readonly stamp?: string; readonly done: Promise<void> } | undefined;

  /** `inline` requests are drawn in the editor. One that only supplies the panel with grids is not, and solves nothing. */
  constructor(
    reply: Reply,
    readonly inline: boolean,
  ) {
    const { operands } = reply;
    this.document = documentOf(operands);
    this.solver = reply.solver;
    this.chosen = new FollowedChoices(reply.choices ?? {}, operands[0]);
    // Under a solver, a row that is being typed breaks the matrix, and the last answer stays.
    const mayBeRagged = ({ grid }: Operand): boolean =>
      !inline && (!this.solver || grid.lengths !== undefined);
    this.slots = operands.map((operand) =>
      operand.site ? Anchor.at(operand, operand.site, mayBeRagged(operand)) : operand,
    );
    this.isLarge = areLarge(operands);
    this.ranks = ranksOf(this.anchors);
    this.latest = { stamp: operands.find(({ site }) => site)?.site?.stamp, result: reply };
    for (const { site, ...operand } of operands) if (site) rememberReading({ ...operand, site });
  }

  get anchors(): Anchor[] {
    return this.slots.filter((slot) => slot instanceof Anchor);
  }

  /** Undefined while the document has changed and has not been read again. */
  get current(): Reply | Complaint | undefined {
    return this.latest?.stamp === this.stamp ? this.latest?.result : undefined;
  }

  private get stamp(): string | undefined {
    return this.document && stampOf(this.document);
  }

  touches(range: vscode.Range): boolean {
    return this.anchors.some((anchor) => {
      const shared = anchor.range.intersection(range);
      return shared !== undefined && !anchor.range.isEmpty && (range.isEmpty || !shared.isEmpty);
    });
  }

  moveThrough(batch: EditBatch): void {
    for (const anchor of this.anchors) anchor.moveThrough(batch);
    this.chosen.moveThrough(batch);
  }

  /** Lets go of what was read, which an edit or a rename has made worthless. */
  invalidate(): void {
    this.latest = this.pending = undefined;
  }

  /** The reply for the document as it is now. Undefined once the document has closed. */
  async fresh(job = new Job(() => false)): Promise<Reply | Complaint | undefined> {
    while (!this.current && this.document && !this.document.isClosed) {
      if (this.pending?.stamp !== this.stamp)
        this.pending = { stamp: this.stamp, done: this.reread(this.document, job) };
      await this.pending?.done;
    }
    return this.current;
  }

  private async reread(document: vscode.TextDocument, job: Job): Promise<void> {
    const { stamp } = this;
    const isStale = (): boolean => this.stamp !== stamp || this.document !== document;
    try {
      const result = await this.derive(document, job, isStale);
      if (!isStale()) this.latest = { stamp, result };
    } catch (error) {
      if (!(error instanceof vscode.CancellationError)) throw error;
    }
  }

  /** Whether an edit has renamed a pair the other way around. Old names that disagree were swapped on purpose. */
  private namesExchangeRoles(operands: readonly Operand[]): boolean {
    const roles = this.solver?.roles;
    if (!roles) return false;
    const isReversed = (named: readonly { readonly name?: string }[]): boolean =>
      named.length === 2 && assignRoles(named, roles).items[0] !== named[0];
    return isReversed(operands) && !isReversed(this.anchors.map(({ trail }) => trail));
  }

  private async derive(
    document: vscode.TextDocument,
    job: Job,
    isStale: () => boolean,
  ): Promise<Reply | Complaint> {
    const operands: Operand[] = [];
    let complaint: Complaint | undefined;
    for (const [index, slot] of this.slots.entries()) {
      const read = slot instanceof Anchor ? await slot.read(document, job, this.ranks.at(index)) : slot;
      if (isStale()) throw new vscode.CancellationError();
      if ('problem' in read) complaint ??= read;
      else operands.push(read);
    }
    if (complaint) return complaint;
    const [first, second] = operands.map(({ site }) => site?.range);
    if (first && second && first.isEqual(second)) return complaintOf({ code: 'need-two' });
    if (this.namesExchangeRoles(operands)) for (const list of [operands, this.slots]) list.reverse();
    this.slots.forEach((slot, index) => {
      if (slot instanceof Anchor) slot.settle(operands[index]);
    });
    this.ranks = ranksOf(this.anchors);
    this.isLarge = areLarge(operands);
    const ask = { operands, solver: this.solver, choices: this.chosen.settle(operands[0]) };
    return this.inline ? replyTo(ask, job) : { ok: true, ...ask };
  }
}
