import * as vscode from 'vscode';
import type { PageMessage } from '../../protocol';
import { checkSolution } from '../commands/check';
import type { Services } from '../commands/services';
import { copyCall, revealCell, revealCrash, savePng, toggleCell } from './actions';
import { chooseOn, swap, switchTo } from './choices';
import type { View } from './view';

/** Acts on a message from the page. */
export async function receive(message: PageMessage, view: View, services: Services): Promise<unknown> {
  const counterexample = view.content.kind === 'counterexample' ? view.content : undefined;
  switch (message.type) {
    case 'ready':
      view.sendAll();
      return;
    case 'pin':
      view.setPinned(message.pinned);
      return;
    case 'error':
      services.log.error(`Panel: ${message.message}`);
      return;
    case 'pick':
    case 'toggle': {
      const answer = view.answerAt(message.revision);
      if (!answer) return;
      view.picked = message.cell.grid;
      return message.type === 'pick' ? revealCell(answer, message.cell) : toggleCell(answer, message.cell);
    }
    case 'mode':
      return switchTo(view, services.tracker, message.solver);
    case 'swap':
      return swap(view, services.tracker);
    case 'chooseOn':
      return chooseOn(view, services.tracker);
    case 'savePng':
      return savePng(message.bytes);
    case 'copyCall':
      return counterexample && copyCall(counterexample);
    case 'revealCrash':
      return counterexample && revealCrash(counterexample);
    case 'checkAgain':
      return (
        counterexample &&
        checkSolution(services, { solver: counterexample.solver }, vscode.Uri.parse(counterexample.uri))
      );
  }
}
