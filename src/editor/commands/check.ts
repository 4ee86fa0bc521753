import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Defect } from '../../core/failure';
import { parse } from '../../core/syntax/parser';
import type { Verdict, VerdictAction } from '../../verdict';
import { PROBLEM_LANGUAGE, type Checker, type CheckerModule } from '../check/host';
import { findOne, type Target } from '../document/find';
import { openDocument } from '../document/moves';
import { panelTab } from '../panel/tab';
import { sourceOf } from '../sources';
import { notify } from '../ui/notify';
import { withJob } from '../ui/progress';
import { choose, complain, settleOne } from '../ui/questions';
import { canRunCode } from './offers';
import { editorNamedBy, focusedPanel, type Services } from './services';
import { startWatching } from './watch';

declare function require(path: string): unknown;

let checker: Checker | undefined;

function load(services: Services): Checker {
  const { context, log, tracker, memory, panel, openPanel } = services;
  // The path is computed so that the bundler leaves the checker in a file of its own, loaded only now.
  const { createChecker } = require(context.asAbsolutePath('dist/checker.js')) as CheckerModule;
  const loaded = createChecker({
    context,
    log,
    parse,
    memory,
    choose,
    matrixAt: async (document, range) => {
      const found = await withJob((job) => findOne({ document, ranges: [range] }, job));
      return found.ok ? found.operands[0] : undefined;
    },
    follow: (matrix) => sourceOf({ operands: [matrix] }, tracker),
    watch: async (expression) => (await startWatching(services, expression)).ok,
    showVerdict: async (verdict) => (await openPanel()).showVerdict(verdict),
    showRun: async (shown) => (await openPanel()).showRun(shown),
    // A tab that has been hidden since a reload may hold one too.
    mayShowVerdict: () => panel()?.showsVerdict ?? panelTab() !== undefined,
  });
  context.subscriptions.push(loaded);
  return loaded;
}

function refuse(message: string): { verdict: string; cases: number; message: string } {
  notify('warning', message);
  return { verdict: 'not-run', cases: 0, message };
}

async function documentAt(uri: vscode.Uri): Promise<vscode.TextDocument | undefined> {
  // Opening an untitled document that has been closed would make an empty one.
  if (uri.scheme === 'untitled') return openDocument(uri.toString());
  return vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
}

function refuseOnWeb(): ReturnType<typeof refuse> {
  return refuse(
    t('This command runs your code, which a browser cannot do. Use the desktop app or a remote window.'),
  );
}

function refuseAsGone(uri: vscode.Uri): unknown {
  const name = vscode.workspace.asRelativePath(uri);
  return refuse(t('{0} is no longer there. Open the solution and run Check My Solution.', name));
}

/** Checks the solution whose button was pressed, or else the active one, or the one that the focused panel is about. */
export async function checkSolution(services: Services, request: unknown): Promise<unknown> {
  if (!canRunCode) return refuseOnWeb();
  const named = editorNamedBy(request);
  if (named) return (checker ??= load(services)).check(named.document, undefined);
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

/** The one with the matrix or the cursor first. A matrix that stands in no code goes to the code in the editor beside it. */
async function documentsAround(
  services: Services,
  own: vscode.TextDocument | undefined,
): Promise<vscode.TextDocument[]> {
  const uri = focusedPanel(services)?.documentUri;
  const first = own ?? (uri && (await documentAt(uri)));
  return [first ?? [], vscode.window.visibleTextEditors.map(({ document }) => document)].flat();
}

/** Whether the cursor is in no matrix, rather than in a broken one. `[[0] * n for …]` has what is not a value. */
const isPlainCode = (problem: Defect): boolean =>
  problem.code === 'no-grid' && problem.cause !== 'missing-comma';

/** Run My Code, on the matrix at the cursor if there is one. */
export async function runCode(services: Services, target: Target): Promise<unknown> {
  if (!canRunCode) return refuseOnWeb();
  const found = await settleOne(await withJob((job) => findOne(target, job)));
  if (!found.ok && !isPlainCode(found.problem)) {
    complain(found);
    return undefined;
  }
  const documents = await documentsAround(services, target.document);
  return (checker ??= load(services)).run(documents, found.ok ? found.operands[0] : undefined);
}

/** Whether Run My Code's argument says what to run. A menu passes the document's URI, which does not. */
export const isRunRequest = (argument: unknown): argument is object =>
  typeof argument === 'object' &&
  argument !== null &&
  ['function', 'arguments', 'stdin'].some((key) => key in argument);

export async function runGivenCode(services: Services, request: object): Promise<unknown> {
  if (!canRunCode) return { ok: false, code: 'web', message: refuseOnWeb().message };
  const own = focusedPanel(services) ? undefined : vscode.window.activeTextEditor?.document;
  return (checker ??= load(services)).runGiven(await documentsAround(services, own), request);
}

/** Loads the checker once a Problem's file is open, so that its mistakes are underlined. */
export function underlineProblems(services: Services): vscode.Disposable {
  const notice = ({ languageId }: vscode.TextDocument): void => {
    if (canRunCode && languageId === PROBLEM_LANGUAGE) checker ??= load(services);
  };
  vscode.workspace.textDocuments.forEach(notice);
  return vscode.workspace.onDidOpenTextDocument(notice);
}
