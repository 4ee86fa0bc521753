import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Verdict, VerdictAction } from '../../verdict';
import { PROBLEM_LANGUAGE, type Checker, type CheckerModule } from '../check/host';
import { findOne, type Target } from '../document/find';
import { openDocument } from '../document/moves';
import { panelTab } from '../panel/tab';
import { notify } from '../ui/notify';
import { withJob } from '../ui/progress';
import { choose, complain, settleOne } from '../ui/questions';
import { focusedPanel, type Services } from './services';
import { startWatching } from './watch';

declare const process: { readonly versions?: { readonly node?: string } } | undefined;
declare function require(path: string): unknown;

/** One bundle serves Node and the web, which cannot start a process. */
const canRunCode = typeof process === 'object' && process.versions?.node !== undefined;

let checker: Checker | undefined;

function load(services: Services): Checker {
  const { context, log, panel, openPanel } = services;
  // The path is computed so that the bundler leaves the checker in a file of its own, loaded only now.
  const { createChecker } = require(context.asAbsolutePath('dist/checker.js')) as CheckerModule;
  const loaded = createChecker({
    context,
    log,
    choose,
    matrixAt: async (document, range) => {
      const found = await withJob((job) => findOne({ document, ranges: [range] }, job));
      return found.ok ? found.operands[0] : undefined;
    },
    watch: async (expression) => (await startWatching(services, expression)).ok,
    showVerdict: async (verdict) => (await openPanel()).showVerdict(verdict),
    // A tab that has been hidden since a reload may hold one too.
    mayShowVerdict: () => panel()?.showsVerdict ?? panelTab() !== undefined,
  });
  context.subscriptions.push(loaded);
  return loaded;
}

function refuse(message: string): unknown {
  notify('warning', message);
  return { verdict: 'not-run', cases: 0, message };
}

async function documentAt(uri: vscode.Uri): Promise<vscode.TextDocument | undefined> {
  // Opening an untitled document that has been closed would make an empty one.
  if (uri.scheme === 'untitled') return openDocument(uri.toString());
  return vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
}

function refuseOnWeb(): unknown {
  return refuse(
    t('This command runs your code, which a browser cannot do. Use the desktop app or a remote window.'),
  );
}

function refuseAsGone(uri: vscode.Uri): unknown {
  const name = vscode.workspace.asRelativePath(uri);
  return refuse(t('{0} is no longer there. Open the solution and run Check My Solution.', name));
}

/** Checks the solution that is active, or that the focused panel is about. */
export async function checkSolution(services: Services, request: unknown): Promise<unknown> {
  if (!canRunCode) return refuseOnWeb();
  const uri = focusedPanel(services)?.documentUri;
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const beside =
    focusedPanel(services) && visibleTextEditors.length === 1 ? visibleTextEditors[0] : undefined;
  const document = uri ? await documentAt(uri) : (activeTextEditor ?? beside)?.document;
  if (uri && !document) return refuseAsGone(uri);
  return (checker ??= load(services)).check(document, request);
}

export async function actOnVerdict(
  services: Services,
  verdict: Verdict,
  action: VerdictAction,
): Promise<unknown> {
  if (!canRunCode) return refuseOnWeb();
  const uri = vscode.Uri.parse(verdict.uri);
  const document = await documentAt(uri);
  return document ? (checker ??= load(services)).act(document, verdict, action) : refuseAsGone(uri);
}

/** Run My Code on Matrix. A matrix that stands in no file goes to the code in the editor beside it. */
export async function runCode(services: Services, target: Target): Promise<unknown> {
  if (!canRunCode) return refuseOnWeb();
  const found = await settleOne(await withJob((job) => findOne(target, job)));
  if (!found.ok) {
    complain(found);
    return undefined;
  }
  const uri = focusedPanel(services)?.documentUri;
  const own = target.document ?? (uri && (await documentAt(uri)));
  const documents = [own ?? [], vscode.window.visibleTextEditors.map(({ document }) => document)].flat();
  return (checker ??= load(services)).run(documents, found.operands[0]);
}

/** Loads the checker once a Problem's file is open, so that its mistakes are underlined. */
export function underlineProblems(services: Services): vscode.Disposable {
  const notice = ({ languageId }: vscode.TextDocument): void => {
    if (canRunCode && languageId === PROBLEM_LANGUAGE) checker ??= load(services);
  };
  vscode.workspace.textDocuments.forEach(notice);
  return vscode.workspace.onDidOpenTextDocument(notice);
}

/** Tells the manifest's `when` clauses where code can be run. */
export function offerChecks(): vscode.Disposable {
  const update = (): void => {
    const commands = vscode.workspace.getConfiguration('matrixLens.check').get<object | null>('commands');
    void vscode.commands.executeCommand(
      'setContext',
      'matrixLens.programLanguages',
      Object.keys(commands ?? {}),
    );
  };
  update();
  void vscode.commands.executeCommand('setContext', 'matrixLens.canRunCode', canRunCode);
  return vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration('matrixLens.check.commands')) update();
  });
}
