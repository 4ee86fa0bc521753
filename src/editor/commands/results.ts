import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { isOfCharacters } from '../../core/grid';
import { languageOf } from '../../core/languages';
import { excerpt } from '../../core/wording';
import { commentBelow } from '../../core/write/comment';
import { writeAnswer, writeBoard } from '../../core/write/result';
import { replaceSpan } from '../document/edit';
import { findOne, type Target } from '../document/find';
import { documentOf } from '../document/operand';
import { spanIn, wholeSource } from '../document/window';
import { replyTo } from '../tracker/ask';
import type { Request } from '../tracker/request';
import { complaintIn, resultOf, type Result } from '../tracker/summary';
import { notify, plain } from '../ui/notify';
import { withJob } from '../ui/progress';
import { candidateItem, choose, complain } from '../ui/questions';
import { meansValue, withValues } from './operands';
import { otherAnswers, rememberInserted } from './otherAnswers';
import { focusedPanel, type Services } from './services';
import { pickAndSolve } from './solve';
import { namedOnLine, placeOf, resultItems, resultsAt, type ResultItem } from './whichResult';

function resultOrComplaint(reply: Request['current']): Result | undefined {
  const complaint = complaintIn(reply);
  if (complaint) complain(complaint);
  return resultOf(reply);
}

/** Away from any matrix, the person picks one that the line names, or one of the document's results. */
async function askForResult(
  services: Services,
  target: Target,
  document: vscode.TextDocument,
): Promise<Result | undefined> {
  const { tracker } = services;
  const named = await namedOnLine(target);
  const solved = await resultItems(tracker.resultsIn(document), target);
  const isNamed = ({ request }: ResultItem): boolean => named.some(({ range }) => request.touches(range));
  const unsolved = named
    .filter(({ range }) => !tracker.resultAt(document, range))
    .map((each) => ({ ...candidateItem(document, each), label: plain(t('Solve {0}…', each.name ?? '')) }));
  const items = [...solved.filter(isNamed), ...unsolved, ...solved.filter((item) => !isNamed(item))];
  if (items.length === 0) return pickAndSolve(services, target);
  const item = await choose(items, t('The cursor is in no matrix. Which result?'), document);
  if ('request' in item) return resultOrComplaint(await item.request.fresh());
  const picked = { document, ranges: [item.range] };
  const found = await withJob((job) => findOne(picked, job));
  const operands = found.ok ? await withValues(services, target, found.operands) : [];
  return pickAndSolve(services, operands.some(({ site }) => !site) ? { operands } : picked);
}

/** The result on the target's own matrix, or a new one. One from elsewhere is taken only by the person's choice. */
async function resultFor(services: Services, target: Target): Promise<Result | undefined> {
  const shown = await focusedPanel(services)?.ask();
  if (shown?.solver) return resultOrComplaint(await withJob((job) => replyTo(shown, job)));
  if (await meansValue(services, target)) return pickAndSolve(services, target);
  const { requests, hasMatrix, target: meant } = await resultsAt(services, target);
  if (!hasMatrix && target.document) return askForResult(services, target, target.document);
  if (requests.length === 0) return pickAndSolve(services, meant);
  const items = requests.length > 1 ? await resultItems(requests, target) : [];
  const request =
    items.length > 0 ? (await choose(items, t('Which result?'), target.document)).request : requests[0];
  return resultOrComplaint(await request.fresh());
}

async function written({ solution, operands }: Result): Promise<string> {
  const [{ grid, site }] = operands;
  const language = languageOf(site?.document.languageId);
  const { inPlace } = solution;
  if (inPlace && isOfCharacters(grid)) {
    const forms = [
      { label: t('The answer'), detail: inPlace.plainDetail },
      { label: inPlace.label, detail: inPlace.detail },
    ];
    const chosen = await choose(forms, t('How should the result be written?'), site?.document);
    const board = chosen === forms[1] ? inPlace.fill(grid) : undefined;
    if (board) return withJob((job) => job.run(writeBoard(board, site?.matrix.form ?? 'file', language)));
  }
  return withJob((job) => job.run(writeAnswer(solution.answer, language), site?.document));
}

const MESSAGE_MS = 6000;

const brief = (text: string): string => excerpt(text.slice(0, 400).replace(/\s+/g, ' '), 40);

export async function copyResult(services: Services, target: Target): Promise<void> {
  const result = await resultFor(services, target);
  if (!result) return;
  const text = await written(result);
  await vscode.env.clipboard.writeText(text);
  vscode.window.setStatusBarMessage(plain(t('Copied {0} ({1})', brief(text), placeOf(result))), MESSAGE_MS);
}

/** False where the result has no place in the document. */
async function insertAsComment(
  document: vscode.TextDocument,
  result: Result,
  text: string,
): Promise<boolean> {
  const matrices = result.operands.flatMap(({ site }) => (site ? spanIn(document, site.range) : []));
  const edit = await withJob(async (job) => {
    const others = await job.run(otherAnswers(result, document), document);
    const comment = { matrices, result: text, title: result.solver.title(), others };
    return job.run(commentBelow(wholeSource(document), comment), document);
  });
  if (edit === 'unsure')
    notify('warning', t('A comment here might change the program, so the result is in a new document.'));
  if (edit === 'unsure' || edit === 'no-comments') return false;
  if (edit !== 'present' && !(await replaceSpan(document, edit))) return false;
  rememberInserted(result, document, text);
  const said =
    edit === 'present'
      ? t('Already inserted: {0} ({1})', brief(text), placeOf(result))
      : t('Inserted {0} ({1})', brief(text), placeOf(result));
  vscode.window.setStatusBarMessage(plain(said), MESSAGE_MS);
  return true;
}

export async function insertResult(services: Services, target: Target): Promise<void> {
  const result = await resultFor(services, target);
  if (!result) return;
  const content = await written(result);
  const document = documentOf(result.operands);
  if (document && (await insertAsComment(document, result, content))) return;
  const created = await vscode.workspace.openTextDocument({ content, language: document?.languageId });
  await vscode.window.showTextDocument(created, { viewColumn: vscode.ViewColumn.Beside });
}
