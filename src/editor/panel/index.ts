import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { toBoard } from '../../core/board';
import { gridOf } from '../../core/grid';
import { solverById } from '../../core/solvers/registry';
import type { Counterexample, PageMessage } from '../../protocol';
import { checkSolution } from '../commands/check';
import type { Services } from '../commands/services';
import { targetOf, type Target } from '../find';
import { guarded } from '../guard';
import { Job, withJob } from '../job';
import type { Operand } from '../operand';
import { askWhichIsOn, settlePair } from '../questions';
import { answerTo, type Ask } from '../tracker/request';
import { copyCall, revealCell, revealCrash, savePng, toggleCell } from './actions';
import { Follower } from './follower';
import { loadPage } from './page';
import { restore } from './saved';
import { isPageMessage } from './shapes';
import { View } from './view';

/** The panel's host: what commands and the page may ask of it. */
export class Panel {
  private readonly view: View;
  private readonly follower: Follower;
  /** Which of two grids was last picked. It is the one that a command for a single grid acts on. */
  private picked = 0;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly services: Services,
  ) {
    const { context, log, tracker } = services;
    this.view = new View(panel, tracker);
    this.follower = new Follower(this.view, tracker, (work) => void guarded(log, work)());
    const receive = guarded(log, (message: unknown) =>
      isPageMessage(message)
        ? this.receive(message)
        : log.warn('Ignored a malformed message from the panel.'),
    );
    const cursorMoved = (editor: vscode.TextEditor | undefined): void => {
      if (
        editor &&
        panel.visible &&
        editor === vscode.window.activeTextEditor &&
        editor.document.uri.scheme !== 'output'
      )
        this.follower.cursorMoved(editor);
    };
    const listeners = vscode.Disposable.from(
      this.follower,
      panel.webview.onDidReceiveMessage(receive),
      tracker.onDidChange((request) => this.view.requestChanged(request)),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => cursorMoved(textEditor)),
      vscode.window.onDidChangeActiveTextEditor(cursorMoved),
    );
    panel.onDidDispose(() => {
      listeners.dispose();
      const request = this.view.followed?.request;
      if (request) tracker.remove(request);
    });
    panel.iconPath = vscode.Uri.joinPath(context.extensionUri, 'media', 'icon.png');
  }

  get isFocused(): boolean {
    return this.panel.active;
  }

  get isEmpty(): boolean {
    return this.view.content.kind === 'empty';
  }

  get document(): vscode.TextDocument | undefined {
    return this.view.followed?.request.document;
  }

  get documentUri(): vscode.Uri | undefined {
    const { content } = this.view;
    return content.kind === 'counterexample' ? vscode.Uri.parse(content.uri) : this.document?.uri;
  }

  /** Loads the page. `saved` is what it kept before a window reload. */
  async start(saved?: { readonly state: unknown }): Promise<void> {
    const restored = saved && (await restore(saved.state, new Job(() => false)));
    if (restored) {
      const { content, identity, pinned } = restored;
      this.view.pinned = pinned;
      if (content.kind === 'counterexample') this.view.set(content, identity);
      else this.view.follow(content.kind, content, { identity });
    } else if (saved) {
      this.view.set({
        kind: 'empty',
        reason: t(
          'The matrix that was here could not be found again. Put the cursor in a matrix to see it here.',
        ),
      });
    }
    loadPage(this.panel.webview, this.services.context.extensionUri);
  }

  reveal(): void {
    if (!this.panel.visible) this.panel.reveal(undefined, true);
  }

  /** What is shown, as it now stands. Undefined while its text is broken. */
  async ask(): Promise<Ask | undefined> {
    const { content, followed } = this.view;
    if (content.kind === 'counterexample') {
      const solver = solverById(content.solver);
      return {
        solver,
        operands: content.input.map((rows, index) => ({
          grid: gridOf(rows),
          name: solver?.roles?.[index].label(),
        })),
      };
    }
    const answer = await followed?.request.fresh();
    return answer?.ok ? answer : undefined;
  }

  /** What a command acts on while the panel has the focus. */
  async target(): Promise<Target> {
    const operands = (await this.ask())?.operands;
    if (operands) return targetOf(this.picked === 1 ? operands.toReversed() : operands);
    const request = this.view.followed?.request;
    return request?.document
      ? { document: request.document, ranges: request.anchors.map(({ range }) => range) }
      : { operands: [] };
  }

  show(ask: Ask): void {
    this.begin(false);
    this.view.revise(ask);
  }

  /** A solver has run. A pinned panel takes the news only if it is about its own matrix. */
  offer(ask: Ask): void {
    const { followed, pinned } = this.view;
    const isOwn =
      followed?.kind === 'matrix' &&
      ask.operands.some(
        ({ site }) => site?.document === this.document && site && followed.request.touches(site.range),
      );
    if (pinned && !isOwn && !this.isFocused) return;
    this.begin(pinned && isOwn);
    this.view.revise(ask);
  }

  compare(operands: readonly Operand[]): void {
    this.begin(true);
    this.view.follow('comparison', { operands });
  }

  showCounterexample(counterexample: Counterexample): void {
    this.begin(true);
    this.view.set(counterexample);
  }

  retractCounterexample(uri: vscode.Uri, reason: string): void {
    const { content } = this.view;
    if (content.kind !== 'counterexample' || content.uri !== uri.toString()) return;
    this.begin(false);
    this.view.set({ kind: 'empty', reason });
  }

  async swap(): Promise<void> {
    const ask = await this.ask();
    if (ask?.operands.length !== 2 || !this.view.followed) return;
    const operands = ask.operands.toReversed();
    if (this.view.followed.kind === 'comparison') this.compare(operands);
    else await this.revise({ ...ask, operands });
  }

  private begin(pinned: boolean): void {
    this.follower.cancel();
    this.view.pinned = pinned;
    this.picked = 0;
  }

  /** A swap or a choice made in the panel goes for the inline result too, so that the two never disagree. */
  private async revise(ask: Ask): Promise<void> {
    const { tracker } = this.services;
    const site = ask.operands[0].site;
    const hasResult =
      site && ask.solver && tracker.resultAt(site.document, site.range)?.solver === ask.solver;
    if (hasResult) tracker.add(await withJob((job) => answerTo(ask, job)), true);
    this.view.revise(ask);
  }

  private async switchTo(id: string | null): Promise<void> {
    const ask = await this.ask();
    if (!ask || this.view.content.kind !== 'matrix') return this.view.sendAll();
    const solver = solverById(id);
    const own = ask.operands.at(this.picked) ?? ask.operands[0];
    this.picked = 0;
    if (!solver?.roles) return this.view.revise({ operands: [own], solver, on: ask.on });
    const last =
      own.site && (await this.services.tracker.resultAt(own.site.document, own.site.range)?.fresh());
    if (last?.ok && last.solver === solver) return this.view.revise(last);
    const pair = await settlePair(targetOf(ask.operands), solver.roles);
    this.view.revise(
      { operands: pair.ok ? pair.operands : [own], solver, on: ask.on },
      pair.ok || pair.problem.code === 'need-two' ? undefined : pair.message,
    );
  }

  private async chooseOn(): Promise<void> {
    const ask = await this.ask();
    if (!ask || this.view.content.kind !== 'matrix') return;
    const { grid } = ask.operands.find((operand) => 'code' in toBoard(operand.grid)) ?? ask.operands[0];
    await this.revise({ ...ask, on: await askWhichIsOn(grid, '', this.document) });
  }

  private async receive(message: PageMessage): Promise<unknown> {
    const { view, services } = this;
    const counterexample = view.content.kind === 'counterexample' ? view.content : undefined;
    switch (message.type) {
      case 'ready':
        return view.sendAll();
      case 'pick':
      case 'toggle': {
        const answer = view.answerAt(message.revision);
        if (!answer) return;
        this.picked = message.cell.grid;
        return message.type === 'pick' ? revealCell(answer, message.cell) : toggleCell(answer, message.cell);
      }
      case 'pin':
        return view.setPinned(message.pinned);
      case 'mode':
        return this.switchTo(message.solver);
      case 'swap':
        return this.swap();
      case 'chooseOn':
        return this.chooseOn();
      case 'savePng':
        return savePng(message.bytes);
      case 'copyCall':
        return counterexample && copyCall(counterexample);
      case 'revealCrash':
        return counterexample && revealCrash(counterexample);
      case 'checkAgain':
        return counterexample && checkSolution(services, { solver: counterexample.solver }, this.documentUri);
      case 'error':
        return services.log.error(`Panel: ${message.message}`);
    }
  }
}
