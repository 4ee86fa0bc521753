import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { sizeText } from '../../core/grid';
import { assignRoles, roleOf } from '../../core/pairing/roles';
import { readFailedTests } from '../../core/reports';
import { ROLES } from '../../core/reports/roles';
import {
  allowingRagged,
  findPair,
  foundNothing,
  pointsAtTwo,
  survey,
  type Candidate,
  type Found,
  type PartnerSearch,
  type Target,
  type TextTarget,
} from '../document/find';
import type { Job } from '../document/job';
import { labelOf, type Complaint, type Operand } from '../document/operand';
import { failedTestsAt, leftOfAssertion } from '../document/reports';
import { framesOf, stackPointedAt } from '../sources/stack';
import { Trace } from '../sources/trace';
import { guarded } from '../ui/guard';
import { notify, plain } from '../ui/notify';
import { withJob } from '../ui/progress';
import { askWhichOnLine, candidateItem, choose, settlePair } from '../ui/questions';
import { complainOrOfferClipboard, readClipboard } from './clipboard';
import { showFailedTest } from './failedTests';
import { meansValue, partnersOfValue, valuesPointedAt, withValues } from './operands';
import { currentTarget, focusedPanel, type Services } from './services';

/** Without names, the expected matrix is the one that comes first, and the clipboard comes last. */
function inRoleOrder(operands: readonly Operand[]): readonly Operand[] {
  const start = ({ site }: Operand): number => site?.matrix.start ?? Number.MAX_SAFE_INTEGER;
  return assignRoles(
    operands.toSorted((a, b) => start(a) - start(b)),
    ROLES,
  ).items;
}

/** The matrices that could be meant as the other. Where only nearness speaks for one, any near it could. */
function partnersOf({ candidates, others, isGuess }: PartnerSearch): readonly Candidate[] {
  if (!isGuess || candidates.length === 0) return candidates;
  const isLikelier = ({ name, range }: Candidate): number =>
    2 * Number(roleOf(name, ROLES) !== undefined) +
    Number(candidates.some((each) => each.range.isEqual(range)));
  return others.toSorted((a, b) => isLikelier(b) - isLikelier(a));
}

/** For a frame of a stack: the first frame of a trace on the clipboard. */
async function copiedTrace(own: Operand, job: Job): Promise<Operand | undefined> {
  const trace = await Trace.read(await vscode.env.clipboard.readText(), t('Clipboard'), job);
  return trace && (await framesOf(own, job)) && trace.operandAt(0);
}

/** The target with each place that means a whole stack moved to a frame of it. Undefined where none does. */
async function inFrames(target: Target, job: Job): Promise<Target | undefined> {
  if (!target.document || target.ranges.length > 2) return undefined;
  const ranges: vscode.Range[] = [];
  for (const range of target.ranges) {
    const stack = await stackPointedAt({ ...target, ranges: [range] }, job);
    // One place that holds two frames means those two.
    const isWhole = stack && (stack.frames.count > 2 || target.ranges.length > 1);
    const site = isWhole ? stack.frames.operandAt(stack.index).site : undefined;
    const cell = site?.map.position(site.matrix.cellStarts[0]);
    ranges.push(cell ? new vscode.Range(cell, cell) : range);
  }
  return ranges.some((range, at) => range !== target.ranges[at]) ? { ...target, ranges } : undefined;
}

/** The clipboard's one matrix. Where its first line may be a row or a size, it is what makes the two alike in size. */
async function copiedBeside({ grid }: Operand): Promise<Operand | undefined> {
  const onlyIn = (found: Found | Complaint): Operand | undefined =>
    found.ok && found.operands.length === 1 ? found.operands[0] : undefined;
  const isAlike = (other?: Operand): boolean =>
    other !== undefined && sizeText(other.grid) === sizeText(grid);
  const found = await readClipboard();
  const copied = onlyIn(found);
  const alternatives = found.ok ? [copied?.alternative] : (found.alternatives ?? []);
  for (const as of isAlike(copied) ? [] : alternatives) {
    const other = as && onlyIn(await readClipboard(as));
    if (isAlike(other)) return other;
  }
  return copied;
}

/** The person pointed at one matrix. The other is a neighbour or the clipboard's; with several, or in doubt, ask. */
async function withSecond(
  own: Operand,
  search: PartnerSearch | undefined,
  isDoubtful: boolean,
): Promise<Found | Complaint | undefined> {
  const copied = (await withJob((job) => copiedTrace(own, job))) ?? (await copiedBeside(own));
  const items: (vscode.QuickPickItem & Partial<Candidate>)[] = search
    ? partnersOf(search).map((each) => candidateItem(search.document, each))
    : [];
  if (copied)
    items.splice(search?.isGuess ? 0 : items.length, 0, {
      label: t('Clipboard'),
      description: sizeText(copied.grid),
    });
  if (items.length === 0) return undefined;
  const { range } =
    items.length === 1 && !isDoubtful
      ? items[0]
      : await choose(items, t('Compare with which matrix?'), search?.document);
  if (search && range)
    return withJob((job) => findPair({ document: search.document, ranges: [search.own, range] }, ROLES, job));
  return copied && { ok: true, operands: [own, copied] };
}

async function pairToCompare(target: Target, isInFrames = false): Promise<Found | Complaint | undefined> {
  const surveyed = await withJob((job) => survey(target, job, [ROLES]));
  const [{ one }, pair] = [surveyed, surveyed.pairFor(ROLES)];
  const isInMatrix = isInFrames || (one.ok && one.operands[0].site?.matrix.form !== 'selection');
  const framed = isInMatrix ? undefined : await withJob((job) => inFrames(target, job));
  if (framed) return pairToCompare(framed, true);
  if (pointsAtTwo(target, surveyed)) return target.document ? pair : settlePair(pair, ROLES);
  if (!one.ok) {
    const picked = await askWhichOnLine(one);
    return picked ? pairToCompare(picked) : one;
  }
  // One telling name says which is which, but not that the two belong together. Nor do names in two functions.
  const areBothNamed = pair.ok && pair.operands.every(({ name }) => roleOf(name, ROLES));
  const isDoubtful = areBothNamed && pair.search?.isGuess === true;
  return areBothNamed && pair.byName && !isDoubtful
    ? pair
    : withSecond(one.operands[0], pair.search, isDoubtful);
}

/** The person pointed at a value of the debugger. The other is asked for, unless there is only one, or the names say which. */
async function pairOfValue(services: Services, target: TextTarget, own: Operand): Promise<Found | undefined> {
  const partners = await partnersOfValue(services, target, own, ROLES);
  const isNamed = partners.length === 1 && [own, ...partners].every(({ name }) => roleOf(name, ROLES));
  const copied = isNamed ? undefined : await copiedBeside(own);
  const items = [...partners, ...(copied ? [copied] : [])].map((operand) => ({
    operand,
    label: plain(labelOf(operand)),
    description: sizeText(operand.grid),
  }));
  const item =
    items.length > 1 ? await choose(items, t('Compare with which matrix?'), target.document) : items.at(0);
  return item && { ok: true, operands: [item.operand, own] };
}

async function pairMeant(services: Services, target: Target): Promise<Found | Complaint | undefined> {
  const values = await valuesPointedAt(services, target);
  if (!values || !target.document) return pairToCompare(allowingRagged(target));
  return values.length === 1 ? pairOfValue(services, target, values[0]) : { ok: true, operands: values };
}

async function compareMatrices(services: Services, target: Target): Promise<void> {
  const pair = await pairMeant(services, target);
  if (!pair) {
    notify('warning', t('There is nothing to compare this matrix with. Select two, or copy the other one.'));
    return;
  }
  if (!pair.ok) {
    complainOrOfferClipboard(services, pair, (clipboard) => compareMatrices(services, clipboard));
    return;
  }
  const left = leftOfAssertion(pair.operands);
  const inOrder = left
    ? [left, ...pair.operands.filter((each) => each !== left)]
    : inRoleOrder(pair.operands);
  const operands = await withValues(services, target, inOrder);
  await (await services.openPanel()).compareInTime(operands, left === undefined);
}

async function selectsTwo(target: Target): Promise<boolean> {
  if (!target.document || (target.ranges.length === 1 && target.ranges[0].isEmpty)) return false;
  return pointsAtTwo(target, await withJob((job) => survey(allowingRagged(target), job)));
}

/** In order: a failed test that is pointed at, two selected matrices, a failed test that was copied, the cursor's matrix. */
export async function compare(services: Services, target: Target): Promise<void> {
  const pointed = target.document ? await withJob((job) => failedTestsAt(target, job)) : [];
  if (pointed.length > 0) return showFailedTest(services, pointed);
  const panel = focusedPanel(services);
  const isPanel = panel !== undefined;
  const matrix = panel?.showsVerdict ? await readClipboard() : undefined;
  if (matrix?.ok && matrix.operands.length === 1 && (await panel?.expectOfRun(matrix.operands[0]))) return;
  if (!isPanel && (await selectsTwo(target))) return compareMatrices(services, target);
  const text = await vscode.env.clipboard.readText();
  const copied = await withJob((job) => job.run(readFailedTests(text)));
  if (copied.length === 0) return compareMatrices(services, target);
  if (!target.document || isPanel) return showFailedTest(services, copied);
  const surveyed = await withJob((job) => survey(allowingRagged(target), job));
  // The clipboard may be old, so the matrix at the cursor stays a click away.
  const useCursor = guarded(services.log, async () =>
    compareMatrices(services, await currentTarget(services)),
  );
  const otherwise =
    foundNothing(surveyed.one) && !(await meansValue(services, target))
      ? undefined
      : { [t('Use the Matrix at the Cursor')]: useCursor };
  return showFailedTest(services, copied, otherwise);
}
