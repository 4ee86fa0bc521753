import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { sizeText, type Cell } from '../../core/grid';
import type { Roles } from '../../core/pairing/roles';
import type { Choices, Parameter } from '../../core/solvers/parameter';
import { excerpt } from '../../core/wording';
import {
  findOne,
  findPair,
  foundNothing,
  type Candidate,
  type Found,
  type PartnerSearch,
  type Target,
  type Undecided,
} from '../document/find';
import { stampOf } from '../document/job';
import { cursorIn, documentOf, labelOf, type Operand } from '../document/operand';
import { probe } from '../probe';
import { buttonsFor, offerAlternative } from './alternatives';
import { notify, plain, reveal, type Buttons } from './notify';
import { withJob } from './progress';

/** Whether each typed word begins a word of a label. A list by itself finds only unbroken runs of letters. */
function hasWords(label: string, typed: string): boolean {
  const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const [words, wanted] = [wordsIn(label), wordsIn(typed)];
  return wanted.length > 1 && wanted.every((start) => words.some((word) => word.startsWith(start)));
}

function showList<Item extends vscode.QuickPickItem>(
  itemsFor: (typed: string) => readonly Item[],
  placeholder: string,
): Promise<Item | undefined> {
  let items = itemsFor('');
  const list = Object.assign(vscode.window.createQuickPick<Item>(), {
    items,
    placeholder,
    matchOnDescription: true,
  });
  list.onDidChangeValue((typed) => {
    items = itemsFor(typed);
    for (const item of items) item.alwaysShow = hasWords(item.label, typed);
    list.items = items;
  });
  if (PROBED) list.onDidChangeActive(([active]) => (probe.list = { items, active }));
  list.show();
  return new Promise<Item | undefined>((resolve) => {
    list.onDidAccept(() => list.selectedItems.length > 0 && resolve(list.selectedItems[0]));
    list.onDidHide(() => resolve(undefined));
  }).finally(() => {
    list.dispose();
    if (PROBED) probe.list = undefined;
  });
}

/** Ends the command quietly if the person dismisses the list, or edits the document that it is about. */
export async function choose<Item extends vscode.QuickPickItem>(
  items: readonly Item[],
  placeholder: string,
  document?: vscode.TextDocument,
): Promise<Item> {
  const stamp = document && stampOf(document);
  const item = await showList(() => items, placeholder);
  if (!item || (document && stampOf(document) !== stamp)) throw new vscode.CancellationError();
  return item;
}

/** As `choose`, from a list that depends on what has been typed. */
export async function chooseAsTyped<Item extends vscode.QuickPickItem>(
  itemsFor: (typed: string) => readonly Item[],
  placeholder: string,
): Promise<Item> {
  const item = await showList(itemsFor, placeholder);
  if (!item) throw new vscode.CancellationError();
  return item;
}

export function complain(complaint: Undecided, actions: Buttons = {}): void {
  const { message, place } = complaint;
  const hasCause = place && !foundNothing(complaint);
  notify('warning', message, {
    ...(hasCause && { [t('Go to Cause')]: () => reveal(place.document, place.range) }),
    ...buttonsFor(complaint.alternatives, complaint.rerun),
    ...actions,
  });
}

/** The choices so far, with the person's answer for one more parameter. */
export async function askFor(
  parameter: Parameter,
  operands: readonly Operand[],
  choices: Choices,
  { reason = '', cursor = cursorIn(operands[0]) }: { reason?: string; cursor?: Cell },
): Promise<Choices> {
  const options = parameter.options(
    operands.map(({ grid }) => grid),
    cursor,
  );
  const { choice } = await choose(
    options.map((option) => ({ ...option, label: plain(option.label) })),
    `${parameter.question()} ${reason}`.trim(),
    documentOf(operands),
  );
  return { ...choices, [parameter.name]: choice };
}

export function candidateItem(
  document: vscode.TextDocument,
  { name, range }: Candidate,
): vscode.QuickPickItem & Candidate {
  const line = t('line {0}', range.start.line + 1);
  const preview = document.getText(
    new vscode.Range(range.start, range.start.translate(4, 80)).intersection(range),
  );
  return {
    range,
    label: plain(name ?? line),
    description: name === undefined ? undefined : line,
    detail: plain(excerpt(preview.replace(/\s+/g, ' '), 70)),
  };
}

/** Asks which of some matrices is the partner, and reads the pair. */
export async function askForPartner(
  { document, own }: PartnerSearch,
  candidates: readonly Candidate[],
  roles: Roles,
): Promise<Found | Undecided> {
  const items = candidates.map((each) => candidateItem(document, each));
  const { range } = await choose(items, t('Which is the second matrix?'), document);
  return withJob((job) => findPair({ document, ranges: [own, range] }, roles, job));
}

async function askForSecond([first, ...others]: readonly Operand[]): Promise<Target> {
  const items = others.map((operand) => ({
    operand,
    label: plain(labelOf(operand)),
    description: sizeText(operand.grid),
  }));
  const { operand } = await choose(
    items,
    t('Which is the second matrix, beside {0}?', excerpt(labelOf(first))),
  );
  return { operands: [first, operand] };
}

/** Whether a question could make a matrix or a pair of this. */
export function isAskable({ problem, search, onLine, among }: Undecided): boolean {
  return (onLine ?? among) !== undefined || (problem.code === 'ambiguous' && search !== undefined);
}

/** Asks which matrix of a line is meant. Undefined where there is nothing to ask. */
export async function askWhichOnLine({ place, onLine }: Undecided): Promise<Target | undefined> {
  if (!place || !onLine) return undefined;
  const { document } = place;
  const { range } = await choose(
    onLine.map((each) => candidateItem(document, each)),
    t('Which matrix?'),
    document,
  );
  return { document, ranges: [range] };
}

/** Asks which matrix is meant, where the cursor's line has several. */
export async function settleOne(found: Found | Undecided): Promise<Found | Undecided> {
  const target = found.ok ? undefined : await askWhichOnLine(found);
  if (found.ok) offerAlternative(found);
  return target ? withJob((job) => findOne(target, job)) : found;
}

/** Asks which matrices are meant, where more than one could be. */
export async function settlePair(found: Found | Undecided, roles: Roles): Promise<Found | Undecided> {
  if (found.ok || !isAskable(found)) return found;
  const target = found.among ? await askForSecond(found.among) : await askWhichOnLine(found);
  if (target) return settlePair(await withJob((job) => findPair(target, roles, job)), roles);
  return found.search ? askForPartner(found.search, found.search.candidates, roles) : found;
}
