import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { ALL_ROLES, SOLVERS } from '../../core/solvers/registry';
import { APPEAL, appealOf, type Solver } from '../../core/solvers/solver';
import { findPair, pointsAtTwo, type Found, type Target, type Undecided } from '../document/find';
import { stampOf, type Job } from '../document/job';
import { documentOf, labelOf, labelsOf, objectionTo, type Operand } from '../document/operand';
import { atCursor, replyTo, type Ask, type Reply } from '../tracker/ask';
import type { Request } from '../tracker/request';
import { resultOf, summaryOf, type Result } from '../tracker/summary';
import { guarded } from '../ui/guard';
import { notify, plain, type Buttons } from '../ui/notify';
import { withJob } from '../ui/progress';
import { askFor, askForPartner, choose, complain, isAskable, settleOne, settlePair } from '../ui/questions';
import { complainOrOfferClipboard } from './clipboard';
import { surveyMeant, withValues } from './operands';
import { focusedPanel, type Services } from './services';
import { resultItems, resultsAt } from './whichResult';

/** Shows a reply inline and in an open panel. A grid with no text has only the panel. */
async function present(services: Services, reply: Reply): Promise<Request | undefined> {
  if (!documentOf(reply.operands)) {
    (await services.openPanel()).show(reply);
    return undefined;
  }
  const request = services.tracker.add(reply, true);
  services.panel()?.offer(reply);
  return request;
}

/** Solves, asking for each parameter that the grids do not settle. */
async function replyAsking(ask: Ask): Promise<Reply> {
  const reply = await withJob((job) => replyTo(ask, job));
  const { outcome, operands, solver, choices = {} } = reply;
  if (outcome?.ok !== false) return reply;
  const parameter = solver?.parameters.find(({ name }) => name === outcome.asksFor);
  if (!parameter) return reply;
  const reason = objectionTo(operands, outcome).message;
  return replyAsking({ ...ask, choices: await askFor(parameter, operands, choices, { reason }) });
}

/** Where size, order or a guess decided a pair, says so, and offers to decide otherwise. */
function sayWhatWasTaken(
  services: Services,
  target: Target,
  request: Request,
  { operands, search }: Found,
): void {
  const { solver, document } = request;
  const roles = solver?.roles;
  if (!roles || !document) return;
  const [first, second] = labelsOf(operands);
  const stamp = stampOf(document);
  const pickAnother = async (): Promise<void> => {
    // After an edit, the places that were found no longer hold.
    const own = request.anchors[operands.findIndex(({ site }) => search && site?.range.isEqual(search.own))];
    const again =
      stampOf(document) === stamp
        ? search
        : (await withJob((job) => findPair({ document, ranges: [own.range] }, roles, job))).search;
    if (!again) return;
    const result = await solveFound(
      services,
      solver,
      target,
      await askForPartner(again, again.others, roles),
    );
    if (result && services.tracker.has(request)) services.tracker.remove(request);
  };
  notify(
    'information',
    t('Took {0} as the {1} and {2} as the {3}.', first, roles[0].label(), second, roles[1].label()),
    {
      [t('Swap')]: guarded(services.log, () => swap(services, request)),
      ...(search && search.others.length > 1 && { [t('Pick Another…')]: guarded(services.log, pickAnother) }),
    },
  );
}

/** Where no partner was found among the matrices near, the person may know better. */
function offerOfPartners(services: Services, solver: Solver, target: Target, { search }: Undecided): Buttons {
  const { roles } = solver;
  if (!roles || !search || search.candidates.length > 0 || search.others.length === 0) return {};
  const stamp = stampOf(search.document);
  const pick = async (): Promise<void> => {
    if (stampOf(search.document) === stamp)
      await solveFound(services, solver, target, await askForPartner(search, search.others, roles));
    else notify('warning', t('The document has changed. Run {0} again.', solver.title()));
  };
  return { [t('Pick Another…')]: guarded(services.log, pick) };
}

/** A result is shown in the text only where all its grids are there. */
function inTextOrNot(operands: readonly Operand[]): readonly Operand[] {
  if (operands.every(({ site }) => site)) return operands;
  return operands.map((operand) => (operand.site ? { grid: operand.grid, name: labelOf(operand) } : operand));
}

async function solveFound(
  services: Services,
  solver: Solver,
  target: Target,
  first: Found | Undecided,
): Promise<Result | undefined> {
  const found = solver.roles ? await settlePair(first, solver.roles) : await settleOne(first);
  if (!found.ok) {
    complain(found, offerOfPartners(services, solver, target, found));
    return undefined;
  }
  const operands = inTextOrNot(await withValues(services, target, found.operands));
  const reply = await replyAsking(atCursor({ operands, solver }));
  if (reply.outcome?.ok === false) {
    complain(objectionTo(reply.operands, reply.outcome));
    return undefined;
  }
  const request = await present(services, reply);
  if (request && (found.byName === false || found.search?.isGuess))
    sayWhatWasTaken(services, target, request, found);
  return resultOf(reply);
}

export async function solve(services: Services, solver: Solver, target: Target): Promise<Result | undefined> {
  const surveyed = await surveyMeant(services, target, solver.roles && [solver.roles]);
  return solveFound(services, solver, target, solver.roles ? surveyed.pairFor(solver.roles) : surveyed.one);
}

/** The icons of a solver that has an answer, that must ask first, and that does not suit. */
const FITS = ['pass', 'question', 'circle-slash'] as const;

interface SolverItem extends vscode.QuickPickItem {
  readonly solver: Solver;
  readonly found: Found | Undecided;
  readonly fit: (typeof FITS)[number];
  readonly appeal: number;
}

async function itemFor(solver: Solver, found: Found | Undecided, job: Job): Promise<SolverItem> {
  const item = (fit: SolverItem['fit'], detail: string): SolverItem => ({
    solver,
    found,
    fit,
    appeal: found.ok
      ? appealOf(solver, { grid: found.operands[0].grid, namedPair: found.byName === true })
      : APPEAL.possible,
    label: `$(${fit}) ${solver.title()}`,
    detail: plain(detail),
  });
  if (!found.ok) {
    if (!isAskable(found)) return item('circle-slash', found.message);
    return item(
      'question',
      found.onLine ? t('Asks which matrix of the line.') : t('More than one matrix could be the second.'),
    );
  }
  const reply = await replyTo(atCursor({ operands: found.operands, solver }), job);
  const { outcome } = reply;
  if (outcome?.ok === false) {
    return item(outcome.asksFor ? 'question' : 'circle-slash', objectionTo(found.operands, outcome).message);
  }
  const result = resultOf(reply);
  return item('pass', result ? summaryOf(result) : '');
}

/** `last` is the solver last run in the document. It goes before all but those that the grid is plainly meant for. */
function inOrder(items: readonly SolverItem[], last: Solver | undefined): SolverItem[] {
  // One that the grid is plainly meant for comes first, even if it must ask.
  const rank = ({ fit, appeal }: SolverItem): number =>
    fit === 'question' && appeal >= APPEAL.clear ? 0 : FITS.indexOf(fit);
  const standing = ({ solver, appeal }: SolverItem): number =>
    solver === last ? Math.max(appeal, (APPEAL.likely + APPEAL.clear) / 2) : appeal;
  return items.toSorted((a, b) => rank(a) - rank(b) || standing(b) - standing(a));
}

/** Run Solver…: each solver with its answer, or the reason that it does not suit, already in the list. */
export async function pickAndSolve(services: Services, target: Target): Promise<Result | undefined> {
  const surveyed = await surveyMeant(services, target, ALL_ROLES);
  const { one } = surveyed;
  if (!one.ok && !isAskable(one) && !pointsAtTwo(target, surveyed)) {
    complainOrOfferClipboard(services, one, (clipboard) => pickAndSolve(services, clipboard));
    return undefined;
  }
  const taken = async (found: Found | Undecided): Promise<Found | Undecided> =>
    found.ok ? { ...found, operands: await withValues(services, target, found.operands, true) } : found;
  const single = await taken(one);
  const items = await withJob(async (job) => {
    const list: SolverItem[] = [];
    for (const solver of SOLVERS)
      list.push(
        await itemFor(solver, solver.roles ? await taken(surveyed.pairFor(solver.roles)) : single, job),
      );
    return inOrder(list, services.tracker.resultsIn(target.document).at(0)?.solver);
  });
  const value =
    single.ok && target.document && !single.operands[0].site ? single.operands[0].name : undefined;
  const question = value === undefined ? t('Choose a solver') : t('Choose a solver for {0}', value);
  const { solver, found } = await choose(items, question, target.document);
  return solveFound(services, solver, target, found);
}

async function swap(services: Services, request: Request | undefined): Promise<void> {
  const reply = request && services.tracker.has(request) ? await request.fresh() : undefined;
  if (reply?.ok === false) {
    complain(reply);
    return;
  }
  if (!reply?.solver?.roles) {
    const titles = SOLVERS.filter(({ roles }) => roles).map((solver) => solver.title());
    notify('warning', t('There is no pair to swap. Run {0} first.', titles.join(' / ')));
    return;
  }
  await present(
    services,
    await withJob((job) => replyTo({ ...reply, operands: reply.operands.toReversed() }, job)),
  );
}

/** The pair at the cursor or on its line; else the document's only one, or the one that the person picks. */
export async function swapAt(services: Services, target: Target): Promise<void> {
  const panel = focusedPanel(services);
  if (panel) return panel.swap();
  const isPair = ({ solver }: Request): boolean => solver?.roles !== undefined;
  const all = services.tracker.resultsIn(target.document).filter(isPair);
  const own = all.length > 1 ? (await resultsAt(services, target)).requests.filter(isPair) : [];
  const pairs = own.length > 0 ? own : all;
  const items = pairs.length > 1 ? await resultItems(pairs, target) : [];
  return swap(
    services,
    items.length > 1 ? (await choose(items, t('Swap which pair?'), target.document)).request : pairs.at(0),
  );
}

export function clear({ tracker }: Services, { document }: Target): void {
  tracker.remove(...tracker.resultsIn(document));
}
