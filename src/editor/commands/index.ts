import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Alternative } from '../../core/read/text/source';
import { SOLVERS } from '../../core/solvers/registry';
import type { Target } from '../document/find';
import { stampOf } from '../document/job';
import { HOVER_COMMANDS } from '../hover/markdown';
import { guarded } from '../ui/guard';
import { notify } from '../ui/notify';
import { checkSolution, isRunRequest, runCode, runGivenCode, underlineProblems } from './check';
import { compare } from './compare';
import { openExamples } from './examples';
import { offerChecks } from './offers';
import { overlay } from './overlay';
import { preview, previewOrWatch } from './preview';
import { copyResult, insertResult } from './results';
import { alignMatrix, copyAs } from './rewrite';
import { currentTarget, editorNamedBy, focusedPanel, targetIn, type Services } from './services';
import { clear, pickAndSolve, solve, swapAt } from './solve';
import { previewTerminalSelection } from './terminal';
import { watchAsGrid } from './watch';

type Action = (services: Services, target: Target) => unknown;

const ON_TARGET: Readonly<Record<string, Action>> = {
  ...Object.fromEntries(
    SOLVERS.map((solver): [string, Action] => [
      solver.command,
      (services, target) => solve(services, solver, target),
    ]),
  ),
  'matrixLens.run': pickAndSolve,
  'matrixLens.swap': swapAt,
  'matrixLens.preview': (services, target) =>
    focusedPanel(services)?.isEmpty === false ? undefined : previewOrWatch(services, target),
  'matrixLens.clear': clear,
  'matrixLens.copyResult': copyResult,
  'matrixLens.insertResult': insertResult,
  'matrixLens.copyAs': copyAs,
  'matrixLens.align': (_, target) => alignMatrix(target),
  'matrixLens.compare': compare,
};

const ON_HOVERED: Readonly<Record<string, Action>> = {
  [HOVER_COMMANDS.preview]: preview,
  [HOVER_COMMANDS.swap]: swapAt,
  [HOVER_COMMANDS.setting]: () =>
    vscode.commands.executeCommand('workbench.action.openSettings', '@id:matrixLens.hover'),
};

function hoveredTarget([uri, line, character]: readonly unknown[]): Target {
  const document = vscode.workspace.textDocuments.find((each) => each.uri.toString() === uri);
  if (!document || typeof line !== 'number' || typeof character !== 'number') return { operands: [] };
  return { document, ranges: [document.validateRange(new vscode.Range(line, character, line, character))] };
}

function run(services: Services, action: Action, target: Target): unknown {
  if (!target.document) return action(services, target);
  const stamp = stampOf(target.document);
  const rerun = (as: Alternative): unknown =>
    guarded(services.log, () => {
      if (stampOf(target.document) === stamp) return action(services, { ...target, options: { as } });
      notify('warning', t('The document has changed. Run the command again.'));
      return undefined;
    })();
  return action(services, { ...target, rerun });
}

export function registerCommands(services: Services): vscode.Disposable[] {
  const register = (id: string, handler: (...parameters: unknown[]) => unknown): vscode.Disposable =>
    vscode.commands.registerCommand(id, guarded(services.log, handler));
  // What an action returns stays inside: a command's value would be part of the public interface.
  const registerAction = (
    id: string,
    action: Action,
    targetOf: (parameters: unknown[]) => Target | Promise<Target>,
  ): vscode.Disposable =>
    register(id, async (...parameters) => {
      await run(services, action, await targetOf(parameters));
    });
  return [
    offerChecks(services.memory),
    underlineProblems(services),
    ...Object.entries(ON_TARGET).map(([id, action]) =>
      registerAction(id, action, () => currentTarget(services)),
    ),
    ...Object.entries(ON_HOVERED).map(([id, action]) => registerAction(id, action, hoveredTarget)),
    register('matrixLens.previewTerminalSelection', () => previewTerminalSelection(services)),
    register('matrixLens.watch', (request) => watchAsGrid(services, request)),
    register('matrixLens.overlay', (request) => overlay(services, request)),
    register('matrixLens.openExamples', (which) => openExamples(services.context, which)),
    register('matrixLens.runCode', async (request) => {
      if (isRunRequest(request)) return runGivenCode(services, request);
      const named = editorNamedBy(request);
      await run(services, runCode, named ? targetIn(named) : await currentTarget(services));
      return undefined;
    }),
    register('matrixLens.checkSolution', (request) => checkSolution(services, request)),
  ];
}
