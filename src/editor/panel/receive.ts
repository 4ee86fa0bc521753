import type * as vscode from 'vscode';
import type { PageMessage } from '../../protocol';
import type { Verdict, VerdictAction } from '../../verdict';
import type { Watcher } from '../debug/watcher';
import type { Tracker } from '../tracker';
import { actOnCell, copyCall, revealLine, saveInput } from './actions';
import { chooseParameter, showWatches, swap, switchTo } from './choices';
import type { Display } from './display';
import { saveImage } from './export';
import { goToFirstWrong, openHistory, step } from './stepping';
import type { VerdictFollower } from './verdict';

/** What the panel needs from the extension. */
export interface PanelHost {
  readonly context: vscode.ExtensionContext;
  readonly log: vscode.LogOutputChannel;
  readonly tracker: Tracker;
  readonly watcher: Watcher;
  actOnVerdict(verdict: Verdict, action: VerdictAction): Promise<unknown>;
}

/** Acts on a message from the page. */
export async function receive(
  message: PageMessage,
  display: Display,
  host: PanelHost,
  verdicts: VerdictFollower,
): Promise<unknown> {
  const { content, verdict, run } = display;
  switch (message.type) {
    case 'ready':
      display.messenger.lender.forget();
      display.messenger.sendAll();
      return;
    case 'pin':
      display.setPinned(message.pinned);
      return;
    case 'error':
      host.log.error(`Panel: ${message.message}`);
      return;
    case 'pick':
    case 'toggle':
      return display.messenger.isUpToDate(message.revision) && actOnCell(display, message.type, message.cell);
    case 'undo':
    case 'redo':
      return display.retrace(message.type);
    case 'step':
    case 'stride':
      return step(display, message);
    case 'history':
      return openHistory(display, message.cell);
    case 'order':
      display.inquiry.showsOrder = message.isShown;
      display.messenger.sendAll();
      return;
    case 'firstDifference':
      return content?.kind === 'comparison' ? content.trace?.() : goToFirstWrong(display);
    case 'track':
      if (message.action === 'fold') await run?.fold(message.track);
      else run?.toggle(message.track);
      display.messenger.sendAll();
      return;
    case 'showRun':
      display.showRun();
      verdicts.restart();
      return;
    case 'watch':
      return display.source?.live?.receive?.(message.request);
    case 'overlay': {
      const parameter = await display.overlays.act(message.slot, message.action);
      return parameter && chooseParameter(display, host.tracker, parameter);
    }
    case 'showWatches':
      showWatches(display, host.watcher);
      return;
    case 'mode':
      return switchTo(display, host.tracker, message.solver, message.cursor);
    case 'swap':
      return swap(display, host.tracker);
    case 'choose':
      return chooseParameter(display, host.tracker, message.parameter, message.cursor);
    case 'save':
      return saveImage(message.format, message.bytes);
    case 'copyCall':
      return verdict && copyCall(verdict);
    case 'saveInput':
      return verdict?.input && saveInput(verdict);
    case 'revealLine':
      return verdict && revealLine(verdict);
    case 'check':
      return verdict && host.actOnVerdict(verdict, message.action);
  }
}
