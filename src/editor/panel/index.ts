import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Grid } from '../../core/grid';
import { namesCells } from '../../core/overlay/guess';
import { isPageMessage } from '../../protocol';
import type { ShownRun, Verdict } from '../../verdict';
import { targetOf, type Target } from '../document/find';
import { Job } from '../document/job';
import type { Operand } from '../document/operand';
import type { LaidOverlay } from '../overlays';
import { probe } from '../probe';
import type { Frames } from '../sources/frames';
import { Shelf } from '../sources/shelf';
import { newIdentity } from '../sources/source';
import type { Ask } from '../tracker/ask';
import { guarded } from '../ui/guard';
import { showWatches, swap } from './choices';
import { traceInRun, withTimelines } from './comparing';
import { matrixContent, verdictContent } from './content';
import { Display } from './display';
import { Follower, pointedAt } from './follower';
import { loadPage } from './page';
import { receive, type PanelHost } from './receive';
import { openRun } from './run/open';
import { restore, restoreWatches } from './saved';
import { VerdictFollower } from './verdict';

/** The panel's host: what commands may ask of it. */
export class Panel {
  private readonly display: Display;
  private readonly follower: Follower;
  private readonly shelf: Shelf;
  private readonly verdicts: VerdictFollower;
  /** Counts what the panel has been asked to show, and its closing. */
  private requests = 0;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly host: PanelHost,
  ) {
    const { context, log, tracker, watcher } = host;
    this.shelf = new Shelf(vscode.Uri.joinPath(context.storageUri ?? context.globalStorageUri, 'grids'));
    this.display = new Display(panel, tracker, log, this.shelf, () => watcher.watches.length > 0);
    this.follower = new Follower(this.display, tracker, (work) => void guarded(log, work)());
    this.verdicts = new VerdictFollower(this.display);
    const onMessage = guarded(log, (message: unknown) =>
      isPageMessage(message)
        ? receive(message, this.display, host, this.verdicts)
        : log.warn('Ignored a malformed message from the panel.'),
    );
    if (PROBED) probe.tellPanel = onMessage;
    const cursorMoved = (editor: vscode.TextEditor | undefined): void => {
      if (!editor || editor !== vscode.window.activeTextEditor || !panel.visible) return;
      if (editor.document.uri.scheme !== 'output') this.follower.cursorMoved(editor);
    };
    const listeners = vscode.Disposable.from(
      this.display,
      this.display.overlays,
      this.follower,
      this.verdicts,
      panel.webview.onDidReceiveMessage(onMessage),
      panel.onDidChangeViewState(() => this.display.messenger.updateVisibility()),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => cursorMoved(textEditor)),
      vscode.window.onDidChangeActiveTextEditor(cursorMoved),
    );
    panel.onDidDispose(() => {
      this.requests++;
      listeners.dispose();
      watcher.set([]);
    });
    panel.iconPath = vscode.Uri.joinPath(context.extensionUri, 'media', 'icon.png');
  }

  /** A new panel calls itself active until VS Code has placed it, although it opens without the focus. */
  get isFocused(): boolean {
    return this.panel.active && this.panel.viewColumn !== undefined;
  }

  get isEmpty(): boolean {
    return this.display.source === undefined;
  }

  get document(): vscode.TextDocument | undefined {
    return this.display.source?.link?.document;
  }

  get overlayNames(): string[] {
    return this.display.overlays.namesOn(this.display.source?.identity);
  }

  get showsVerdict(): boolean {
    return this.verdicts.verdict !== undefined;
  }

  get documentUri(): vscode.Uri | undefined {
    const { verdict } = this.verdicts;
    return verdict ? vscode.Uri.parse(verdict.uri) : this.document?.uri;
  }

  /** Loads the page. `saved` is what it kept before a window reload. */
  async start(saved?: { readonly state: unknown }): Promise<void> {
    this.display.visits.restore(saved?.state);
    const restored = saved && (await restore(saved.state, new Job(() => false), this.shelf));
    await this.display.overlays.restore(
      saved?.state,
      { job: new Job(() => false), shelf: this.shelf },
      this.host,
    );
    const watched = restoreWatches(saved?.state);
    if (watched) {
      const { watcher } = this.host;
      if (watcher.watches.length === 0) watcher.set(watched.watches, watched.identity);
      this.showWatches();
    } else if (restored) {
      this.display.pinned = restored.pinned;
      this.display.show(restored.content, restored.identity);
      this.verdicts.restart();
    } else if (saved) {
      this.display.clear(
        t('The matrix that was here could not be found again. Put the cursor in a matrix to see it here.'),
      );
    }
    loadPage(this.panel.webview, this.host.context.extensionUri);
  }

  /** It does not cover the editor that it was asked for from. */
  reveal(): void {
    if (this.panel.visible) return;
    const editorColumn = vscode.window.activeTextEditor?.viewColumn;
    this.panel.reveal(this.panel.viewColumn === editorColumn ? vscode.ViewColumn.Beside : undefined, true);
  }

  /** Undefined where it shows no grid, as for a pass. */
  async ask(): Promise<Ask | undefined> {
    const content = await this.display.currentContent();
    return content?.kind === 'verdict' && content.operands.length === 0 ? undefined : content;
  }

  /** What a command acts on while the panel has the focus. */
  async target(): Promise<Target> {
    const operands = (await this.ask())?.operands;
    if (operands && !this.display.source?.candidates)
      return targetOf(this.display.picked === 1 ? operands.toReversed() : operands);
    return this.display.source?.target() ?? { operands: [] };
  }

  /** A matrix that has been shown before comes back as it was left, and one that is shown stays pinned. */
  show(ask: Ask, frames?: Frames): void {
    if (frames) this.display.stack.adopt(frames);
    this.begin(this.display.pinned && this.display.isAbout(ask.operands));
    const own = pointedAt(ask.operands);
    if (own) void guarded(this.host.log, () => this.follower.visit(ask, own))();
    else this.display.show(matrixContent(ask));
  }

  /** A solver has run. A pinned panel shows the result only if it is about its own matrix. */
  offer(ask: Ask): void {
    const { pinned, visits } = this.display;
    const isOwn = this.display.isAbout(ask.operands);
    if (pinned && !isOwn && !this.isFocused) {
      visits.record(ask, visits.identityOf(ask.operands) ?? newIdentity());
      return;
    }
    this.begin(pinned && isOwn);
    this.display.show(matrixContent(ask));
  }

  /** Expected and actual, or without roles, left and right. */
  compare(operands: readonly Operand[], hasRoles: boolean): void {
    this.begin(true);
    this.display.stack.pair = undefined;
    this.display.show({ kind: 'comparison', operands, hasRoles }, newIdentity());
  }

  /** The same, and then two stacks go to where they part, and a grid of a timeline offers its first wrong write. */
  async compareInTime(operands: readonly Operand[], hasRoles: boolean): Promise<void> {
    const { display, host } = this;
    this.compare(operands, hasRoles);
    const { content, source } = display;
    const request = this.requests;
    if (content?.kind !== 'comparison') return;
    await display.messenger.sent;
    const job = new Job(() => request !== this.requests);
    const timed = await withTimelines(display, host.watcher, content, job);
    if (timed && display.source === source) display.show(timed, source?.identity);
  }

  /** Goes to the first wrong write of the run's grid that has this size. False where there is none, or no run. */
  expectOfRun(expected: Operand): Promise<boolean> {
    return traceInRun(this.display, expected);
  }

  showWatches(): void {
    this.begin(true);
    showWatches(this.display, this.host.watcher);
  }

  /** A large case takes a moment, and gives way to whatever is asked for meanwhile. */
  async showVerdict(verdict: Verdict): Promise<void> {
    this.begin(true);
    const request = this.requests;
    const content = await verdictContent(verdict, new Job(() => false));
    if (request !== this.requests) return;
    this.display.show(content, newIdentity());
    this.verdicts.restart();
  }

  /** It opens at the end of the run. One that has no grid is shown as its verdict. */
  async showRun(run: ShownRun): Promise<void> {
    if (run.recording.tracks.length === 0) return this.showVerdict(run.verdict);
    this.begin(true);
    const request = this.requests;
    const source = await openRun(run, new Job(() => request !== this.requests));
    if (request !== this.requests) return;
    this.display.showRun(source);
    this.verdicts.restart();
  }

  /** The grid that `list` would be laid on. If the cursor has taken the panel to such a list, it goes back. */
  async gridUnder(list?: Operand): Promise<Grid | undefined> {
    const { display } = this;
    this.follower.cancel();
    const shown = display.source?.link && display.content?.operands.at(0);
    const isOnList = shown?.grid.columns === 2 && namesCells(shown.name ?? '');
    if (list && (isOnList || display.isAbout([list]))) {
      const earlier = await display.visits.before(list, new Job(() => false));
      if (!earlier) return undefined;
      display.show(matrixContent(earlier));
    }
    const { content, source } = display;
    if (content?.kind === 'verdict' && content.operands.length > 0)
      this.show({ operands: content.operands.slice(0, 1) });
    if (source?.candidates) return source.candidates.at(0)?.grid;
    return display.content?.kind === 'matrix' ? display.content.operands.at(0)?.grid : undefined;
  }

  /** Pinned, since the cursor is in the list, or moves with each step. */
  overlay(overlay: LaidOverlay): void {
    this.begin(true);
    this.display.overlays.add(this.display.source?.identity ?? '', overlay);
  }

  redraw(): void {
    this.display.messenger.sendAll();
  }

  swap(): Promise<void> {
    return swap(this.display, this.host.tracker);
  }

  private begin(pinned: boolean): void {
    this.requests++;
    this.follower.cancel();
    this.display.pinned = pinned;
    this.display.stack.isAsked = true;
  }
}
