import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Cell } from '../../core/grid';
import { toggledSpelling } from '../../core/write/toggle';
import type { CellAddress } from '../../protocol';
import { isEditable, replaceText } from '../document/edit';
import { foundNothing, type Target } from '../document/find';
import { areSameMatrices, cellAtPosition, rangeOfCell, type Operand, type Site } from '../document/operand';
import type { Tracker } from '../tracker';
import type { Ask } from '../tracker/ask';
import type { Request } from '../tracker/request';
import { notify, reveal } from '../ui/notify';
import { ClosedSource } from './closed';
import { saveGrids, type SavedGrids, type Storing } from './saved';
import { newIdentity, type CellActions, type SourceEnd, type GridSource, type TextLink } from './source';

async function toggleCell(site: Site, cell: Cell, on: string | undefined): Promise<void> {
  const spelling = toggledSpelling(site.matrix, cell.row * site.matrix.grid.columns + cell.column, on);
  if (spelling === undefined) vscode.window.setStatusBarMessage(t('This cell cannot be toggled'), 3000);
  else if (!(await replaceText(site.document, rangeOfCell(site, cell), spelling)))
    notify('warning', t('The document cannot be edited.'));
}

/** Matrices in a document, followed through edits. One of a pair may have no text. */
export class DocumentSource implements GridSource, TextLink {
  readonly link: TextLink = this;
  private lastRead: Ask;
  private readonly request: Request;
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly ended = new vscode.EventEmitter<SourceEnd>();
  readonly onDidChange = this.changed.event;
  readonly onDidEnd = this.ended.event;
  private readonly listener: vscode.Disposable;

  constructor(
    { operands, solver, choices }: Ask,
    private readonly tracker: Tracker,
    readonly identity = newIdentity(),
  ) {
    this.lastRead = { operands, choices };
    this.request = tracker.add({ ok: true, operands, solver, choices }, false);
    this.listener = tracker.onDidChange((request) => {
      if (request !== this.request) return;
      if (tracker.has(request)) this.changed.fire();
      else this.end();
    });
  }

  get operands(): readonly Operand[] {
    return this.read.operands;
  }

  get choices(): Ask['choices'] {
    return this.read.choices;
  }

  get isCurrent(): boolean {
    return this.request.current?.ok === true;
  }

  get obstacle(): string | undefined {
    const { current } = this.request;
    return current?.ok === false ? current.message : undefined;
  }

  get isGone(): boolean {
    const { current } = this.request;
    return current?.ok === false && foundNothing(current);
  }

  get document(): vscode.TextDocument | undefined {
    return this.request.document;
  }

  async catchUp(): Promise<void> {
    await this.request.fresh();
  }

  holds(operands: readonly Operand[]): boolean {
    return areSameMatrices(operands, this.operands);
  }

  target(): Target {
    const { document, anchors } = this.request;
    if (!document) return { operands: [] };
    return { document, ranges: anchors.map(({ range }) => range), options: { as: anchors[0].options.as } };
  }

  actionsOn(grid: number): CellActions {
    const site = this.operands.at(grid)?.site;
    if (!site) return {};
    return {
      reveal: (cell) => reveal(site.document, rangeOfCell(site, cell), true),
      ...(isEditable(site.document) && { toggle: (cell, on) => toggleCell(site, cell, on) }),
    };
  }

  touches(document: vscode.TextDocument, range: vscode.Range): boolean {
    return document === this.document && this.request.touches(range);
  }

  cellAt(document: vscode.TextDocument, position: vscode.Position): CellAddress | undefined {
    for (const [grid, { site }] of this.operands.entries()) {
      const cell = site?.document === document ? cellAtPosition(site, position) : undefined;
      if (cell) return { ...cell, grid };
    }
    return undefined;
  }

  /** VS Code undoes only in the editor that has the focus. */
  async retrace(step: 'undo' | 'redo'): Promise<void> {
    const { document } = this;
    if (!document || !isEditable(document)) return;
    const editor = vscode.window.visibleTextEditors.find((each) => each.document === document);
    await reveal(document, editor?.selection ?? this.request.anchors[0].range);
    if (vscode.window.activeTextEditor?.document === document) await vscode.commands.executeCommand(step);
  }

  async save(storing: Storing): Promise<SavedGrids> {
    return { ...(await saveGrids(this.operands, storing)), uri: this.document?.uri.toString() };
  }

  dispose(): void {
    vscode.Disposable.from(this.listener, this.changed, this.ended).dispose();
    this.tracker.remove(this.request);
  }

  private get read(): Ask {
    const { current } = this.request;
    if (current?.ok) this.lastRead = current;
    return this.lastRead;
  }

  private end(): void {
    // The next untitled document has the same name, and nothing else in common.
    const uri = this.document?.isUntitled ? undefined : this.document?.uri;
    this.ended.fire({
      reason: t('The document was closed. Put the cursor in a matrix to see it here.'),
      remains: () => new ClosedSource(this.lastRead.operands, this.identity, uri),
    });
  }
}
