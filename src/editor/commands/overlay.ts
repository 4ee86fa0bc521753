import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { orMiss } from '../../core/debug/fetcher';
import type { Mishap } from '../../core/debug/snapshot';
import { sizeText, type Grid } from '../../core/grid';
import { allFit, guessStyle, namesCells } from '../../core/overlay/guess';
import { listAround, pointsWritten } from '../../core/overlay/written';
import type { Pause } from '../debug/pause';
import { allowingRagged, findOne, foundNothing, type Target, type TextTarget } from '../document/find';
import { matricesNear } from '../document/near';
import { labelOf, type Operand, type Site } from '../document/operand';
import { textFeed } from '../overlays/feed';
import { describePointsMishap, ProgramFeed, readPoints } from '../overlays/program';
import { sourceOf } from '../sources';
import { notify, plain } from '../ui/notify';
import { withJob } from '../ui/progress';
import { candidateItem, choose, settleOne } from '../ui/questions';
import { complainOrOfferClipboard } from './clipboard';
import { gridForList, gridInScope, isList } from './overlayGrid';
import { isOtherWord, literalAt, withValues } from './operands';
import { currentTarget, focusedPanel, type Services } from './services';
import { chooseExpression, expressionAt, expressionNamed } from './watch';

const REACH_LINES = 1000;

/** In Python, braces make a set. */
const containerIn = ({ languageId }: vscode.TextDocument, before: string): string =>
  languageId === 'python' && before.endsWith('{') ? 'set' : before;

/** What a list is wrapped in. */
function containerOf({ document, range: { start } }: Site): string {
  const from = start.with({ character: Math.max(0, start.character - 80) });
  return containerIn(document, document.getText(new vscode.Range(from, start.translate(0, 1))));
}

async function overlayList(services: Services, list: Operand, container: string): Promise<void> {
  const clues = { name: labelOf(list), value: list.grid, container };
  const fits = (grid: Grid): boolean => {
    const style = guessStyle(clues, grid);
    return style.drawnAs === 'shading'
      ? sizeText(list.grid) === sizeText(grid)
      : allFit(list.grid, style, grid);
  };
  const grid = await gridForList(services, list, fits);
  if (!grid) return;
  const feed = textFeed(clues.name, sourceOf({ operands: [list] }, services.tracker));
  services.panel()?.overlay({ feed, style: guessStyle(clues, grid), container });
}

async function overlayText(services: Services, target: Target): Promise<void> {
  const first = await withJob((job) => findOne(allowingRagged(target), job));
  // Among lines of two numbers, `2 2` is a point like the others, and no size.
  const mayBeRow = first.ok
    ? first.operands[0].site?.matrix.alternative === 'row' && first.operands[0].grid.columns === 2
    : first.problem.code === 'ambiguous' && first.problem.cause === 'size-or-row';
  if (mayBeRow && target.document && !target.options?.as)
    return overlayText(services, { ...target, options: { as: 'row' as const } });
  const found = await settleOne(first);
  if (!found.ok) {
    complainOrOfferClipboard(services, found, (copied) => overlayText(services, copied));
    return;
  }
  const [list] = await withValues(services, target, found.operands);
  await overlayList(services, list, list.site ? containerOf(list.site) : '');
}

/** Gives the mishap where the expression has nothing to draw, now or later. */
async function overlayExpression(services: Services, expression: string): Promise<Mishap | undefined> {
  const { watcher, log } = services;
  const pause = watcher.pauses.current;
  if (!pause) return { code: 'not-paused' };
  const result = await readPoints(watcher, pause, expression);
  if (!result.ok && result.mishap.code !== 'empty') return result.mishap;
  const type = await orMiss(async () => ({ name: await (await watcher.inspect(pause)).typeOf(expression) }));
  const grid = await gridInScope(services);
  if (!grid) return undefined;
  const container = 'name' in type ? type.name : '';
  const style = guessStyle({ name: expression, value: result.ok ? result.grid : undefined, container }, grid);
  services.panel()?.overlay({ feed: new ProgramFeed(expression, watcher, log), style, container });
  return undefined;
}

async function askWhichVariable({ watcher }: Services, pause: Pause, reason: string): Promise<string> {
  const names = await (await watcher.inspect(pause)).namesInScope();
  const items = names
    .sort((a, b) => Number(namesCells(b)) - Number(namesCells(a)))
    .map((expression) => ({ expression, label: plain(expression) }));
  return chooseExpression(items, `${reason} ${t('Overlay which list, set, queue or mask?')}`.trim());
}

/** The list that the cursor is in, or else its line. */
function textAround(document: vscode.TextDocument, line: number): string {
  const top = Math.max(0, line - REACH_LINES);
  const lines = document.getText(new vscode.Range(top, 0, line + REACH_LINES, 0)).split('\n');
  const [first, last] = listAround(lines, line - top) ?? [line - top, line - top];
  return lines.slice(first, last + 1).join('\n');
}

/** Takes what is selected, or else what is around the cursor, as a copy. False where it has no points. */
async function overlayWritten(
  services: Services,
  { document, ranges: [range] }: TextTarget,
): Promise<boolean> {
  const { line } = range.start;
  const written = pointsWritten(range.isEmpty ? textAround(document, line) : document.getText(range));
  if (!written) return false;
  const name = t('copy of {0}', written.name ?? t('line {0}', line + 1));
  await overlayList(services, { grid: written.grid, name }, containerIn(document, written.container));
  return true;
}

/** With the cursor in no list, those near it are offered. */
async function overlayMeant(services: Services, target: Target): Promise<void> {
  if (!target.document) return overlayText(services, { operands: [] });
  const { document, ranges } = target;
  if (!focusedPanel(services)) {
    const found = await withJob((job) => findOne(allowingRagged(target), job));
    if (!found.ok && found.problem.code === 'no-grid' && (await overlayWritten(services, target))) return;
    if (!foundNothing(found)) return overlayText(services, target);
  }
  const lists = (await withJob((job) => matricesNear(document, ranges[0].start, job))).filter(isList);
  if (lists.length === 0) return overlayText(services, { operands: [] });
  const items = lists.map((each) => candidateItem(document, each));
  const { range } = await choose(items, t('Overlay which list, set, queue or mask?'), document);
  return overlayText(services, { document, ranges: [range] });
}

/** While a program is paused, a name means its present value, and only a cursor inside a literal means the text. */
async function overlayPointedAt(services: Services, target: Target): Promise<string | undefined> {
  const pause = services.watcher.pauses.current;
  const editing = !focusedPanel(services) && target.document ? target : undefined;
  const literal = pause && editing && (await literalAt(editing))?.site?.range;
  if (!pause || (editing && literal?.contains(editing.ranges[0]))) {
    await overlayMeant(services, target);
    return undefined;
  }
  const pointed = editing && expressionAt(editing);
  if (pointed === undefined) return askWhichVariable(services, pause, '');
  const mishap = await overlayExpression(services, pointed);
  return (
    mishap &&
    askWhichVariable(services, pause, isOtherWord(mishap) ? '' : describePointsMishap(mishap, pointed))
  );
}

/** Overlay on Grid. `request` may name an expression, as for Watch as Grid. */
export async function overlay(services: Services, request: unknown): Promise<void> {
  const expression =
    expressionNamed(request) ?? (await overlayPointedAt(services, await currentTarget(services)));
  const mishap = expression === undefined ? undefined : await overlayExpression(services, expression);
  if (mishap) notify('warning', describePointsMishap(mishap, expression ?? ''));
}
