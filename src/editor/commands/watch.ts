import { t } from '@vscode/l10n';
import * as v from 'valibot';
import * as vscode from 'vscode';
import type { WatchResult } from '../../api-types';
import { nameAt } from '../../core/debug/expression';
import { orMiss } from '../../core/debug/fetcher';
import { describeMishap, miss, type Mishap, type Unread, type Watch } from '../../core/debug/snapshot';
import { termOf } from '../../core/debug/terms';
import { FOLDING, type Folding } from '../../core/fold';
import { textRows } from '../../core/grid';
import { lenient, parsed } from '../../core/schemas';
import { excerpt } from '../../core/wording';
import { MOST_WATCHES } from '../../protocol';
import { readFlatList } from '../debug/choices';
import type { Sighting } from '../debug/inspector';
import { sizeWithLayers } from '../debug/notes';
import type { TextTarget } from '../document/find';
import { askForFolding } from '../ui/folding';
import { guarded } from '../ui/guard';
import { notify, plain } from '../ui/notify';
import { choose } from '../ui/questions';
import { focusedPanel, type Services } from './services';

const BY_EXPRESSION = v.object({ expression: v.pipe(v.string(), v.trim(), v.nonEmpty()) });
const WITH_WIDTH = v.object({ width: v.nonNullish(v.unknown()), bits: v.optional(v.unknown()) });
const BY_LIST = v.object({ ask: v.literal(true) });
/** A row of the Variables or the Watch view. A scope has no value. */
const ROW = v.object({ name: v.string(), value: lenient(v.string()), evaluateName: lenient(v.string()) });
const BY_ROW = v.object({ variable: ROW, container: lenient(ROW) });

/** These may be over at a later stop. */
const MAY_PASS: readonly Mishap['code'][] = ['not-paused', 'out-of-scope', 'empty', 'garbage'];

/** lldb names an item of a vector by its storage: `dp._M_impl._M_start->[0]`. */
const VECTOR_STORAGE = /\.(?:_M_impl\._M_start|__begin_)->(?=\[)/g;

/** gdb gives no expression for a variable, so it is put together. */
function expressionOfRow({ variable, container }: v.InferOutput<typeof BY_ROW>): string {
  if (variable.evaluateName) return variable.evaluateName.replace(VECTOR_STORAGE, '');
  if (container?.value === undefined) return variable.name;
  const [owner, index] = [container.evaluateName ?? container.name, /^\[?(\d+)\]?$/.exec(variable.name)?.[1]];
  return index === undefined ? `${owner}.${variable.name}` : `${owner}[${index}]`;
}

/** What is selected on one line, or else the name at the cursor. */
export function expressionAt({ document, ranges }: TextTarget): string | undefined {
  const [range] = ranges;
  if (!range.isSingleLine) return undefined;
  if (!range.isEmpty) return document.getText(range).trim() || undefined;
  const around = new vscode.Range(
    range.start.with({ character: Math.max(0, range.start.character - 200) }),
    range.start.translate(0, 200),
  );
  return nameAt(document.getText(around), range.start.character - around.start.character);
}

/** Says nothing of a miss. The panel opens once there is a picture, or progress to show. */
export async function startWatching(
  services: Services,
  expression: string,
  insists = false,
  choices: Partial<Watch> = {},
): Promise<Sighting | Unread> {
  const { watcher } = services;
  const mayAct = choices.mayAct ?? watcher.find(expression)?.mayAct;
  // What its text rules out is said at once, also with no program.
  const term = mayAct ? undefined : await orMiss(() => Promise.resolve(termOf(expression)));
  if (term && 'mishap' in term) return term;
  const before = watcher.watches;
  const show = async (): Promise<void> => (await services.openPanel()).showWatches();
  const early = watcher.onDidChange((what) => {
    if (what !== 'progress') return;
    early.dispose();
    void guarded(services.log, show)();
  });
  const result = await watcher.add(expression, insists, choices);
  early.dispose();
  if (!watcher.find(expression)) return result;
  const replaced = before.length === MOST_WATCHES && before.find((each) => !watcher.find(each.expression));
  if (replaced)
    notify(
      'information',
      t(
        '{0} had no grid to show here, so {1} is watched in its place.',
        excerpt(replaced.expression, 60),
        excerpt(expression, 60),
      ),
    );
  await show();
  return result;
}

/** A list of characters reads as one column, and one of nulls as rows that are not there yet. */
function mayBeFlat(result: Sighting | Unread): boolean {
  if (result.ok)
    return result.grid.columns === 1 && result.grid.rows > 1 && !result.folding && !result.bounds;
  const { mishap } = result;
  return (
    mishap.code === 'empty' ||
    mishap.code === 'too-large' ||
    (mishap.code === 'no-grid' && ['flat', 'row'].includes(mishap.cause))
  );
}

/** Asks for a width where the value turns out to be a flat list. */
async function watchOrFold(services: Services, expression: string): Promise<Sighting | Unread> {
  const result = await startWatching(services, expression);
  const list = mayBeFlat(result) ? await readFlatList(services.watcher, expression) : undefined;
  if (!list?.ok) return list?.mishap.code === 'too-large' ? list : result;
  try {
    return await startWatching(services, expression, false, {
      folding: await askForFolding(expression, list.grid),
    });
  } catch (error) {
    // With no width, such a list is what it was first taken for.
    if (error instanceof vscode.CancellationError && (result.ok || result.mishap.code === 'empty'))
      return result;
    throw error;
  }
}

export function complainOfWatch(
  services: Services,
  expression: string,
  mishap: Mishap,
  folding?: Folding,
): void {
  // To wait for a name that is not there yet allows it nothing.
  const mayAct = mishap.code === 'side-effect';
  const choices = { ...(folding && { folding }), ...(mayAct && { mayAct }) };
  const insist = guarded(services.log, async () => {
    const result = await startWatching(services, expression, true, choices);
    if (!result.ok && result.mishap.code === 'too-many') complainOfWatch(services, expression, result.mishap);
  });
  const giveWidth = guarded(services.log, async () => {
    const result = await watchOrFold(services, expression);
    if (!result.ok) complainOfWatch(services, expression, result.mishap);
  });
  const isFlat = mishap.code === 'no-grid' && mishap.cause === 'flat';
  const isNew = expression !== '' && !services.watcher.find(expression);
  const mayInsist = mayAct || (isNew && MAY_PASS.includes(mishap.code));
  notify('warning', describeMishap(mishap, expression), {
    ...(mayInsist && { [t('Watch Anyway')]: insist }),
    ...(isFlat && { [t('Give a Width…')]: giveWidth }),
  });
}

async function askWhichGrid({ watcher }: Services): Promise<string | Unread> {
  const pause = watcher.pauses.current;
  if (!pause) return miss({ code: 'not-paused' });
  const grids = await orMiss(async () => (await watcher.inspect(pause)).gridsInScope());
  const isWatched = (expression: string): boolean => watcher.find(expression) !== undefined;
  const items = (Array.isArray(grids) ? grids : [])
    .toSorted((a, b) => Number(isWatched(a.expression)) - Number(isWatched(b.expression)))
    .map(({ expression, shape }) => ({
      expression,
      label: plain(expression),
      description: isWatched(expression) ? t('{0} · watched', sizeWithLayers(shape)) : sizeWithLayers(shape),
    }));
  return chooseExpression(items, items.length > 0 ? t('Watch which grid?') : t('No grid is in scope here.'));
}

export async function chooseExpression(
  items: readonly (vscode.QuickPickItem & { expression: string })[],
  question: string,
): Promise<string> {
  const typed = { expression: undefined, label: t('Type an Expression…'), description: '', alwaysShow: true };
  const { expression } = await choose([...items, typed], question);
  const chosen =
    expression ?? (await vscode.window.showInputBox({ prompt: t('Watch which expression?') }))?.trim();
  if (!chosen) throw new vscode.CancellationError();
  return chosen;
}

/** From `{ expression }`, or from what a debug view passes for one of its rows. */
export function expressionNamed(request: unknown): string | undefined {
  const row = parsed(BY_ROW, request);
  return row ? expressionOfRow(row) : parsed(BY_EXPRESSION, request)?.expression;
}

/** The cursor may be on any word, so one that is no grid leads to the list. */
async function watchPointedAt(services: Services, asks: boolean): Promise<[string, Sighting | Unread]> {
  const editor = asks || focusedPanel(services) ? undefined : vscode.window.activeTextEditor;
  const pointed = editor && expressionAt({ document: editor.document, ranges: editor.selections });
  if (pointed !== undefined) {
    const result = await watchOrFold(services, pointed);
    const mishap = result.ok ? undefined : result.mishap;
    const isOtherWord =
      mishap?.code === 'out-of-scope' ||
      mishap?.code === 'refused' ||
      (mishap?.code === 'no-grid' && mishap.cause === 'value');
    if (!isOtherWord || !editor?.selection.isEmpty) return [pointed, result];
  }
  const chosen = await askWhichGrid(services);
  return typeof chosen === 'string' ? [chosen, await watchOrFold(services, chosen)] : ['', chosen];
}

/** `null` for a width that is given and is none. */
function foldingIn(request: unknown): Folding | null | undefined {
  const given = parsed(WITH_WIDTH, request);
  return (
    given && (parsed(FOLDING, { kind: given.bits === true ? 'bits' : 'rows', width: given.width }) ?? null)
  );
}

/** A person is asked for the width of a flat list, and a caller is not. */
async function watchNamed(
  services: Services,
  expression: string,
  request: unknown,
): Promise<Sighting | Unread> {
  if (v.is(BY_ROW, request)) return watchOrFold(services, expression);
  const folding = foldingIn(request);
  if (folding === null) return miss({ code: 'bad-width' });
  return startWatching(services, expression, false, folding && { folding });
}

/** Watch as Grid. `request` is `{ expression, width?, bits? }`, `{ ask: true }`, or what a debug view passes for one of its rows. */
export async function watchAsGrid(services: Services, request: unknown): Promise<WatchResult> {
  const named = expressionNamed(request);
  const [expression, result] =
    named === undefined
      ? await watchPointedAt(services, v.is(BY_LIST, request))
      : [named, await watchNamed(services, named, request)];
  if (!result.ok) {
    complainOfWatch(services, expression, result.mishap, foldingIn(request) ?? undefined);
    return { ok: false, code: result.mishap.code, message: describeMishap(result.mishap, expression) };
  }
  const { grid } = result;
  const cells = textRows(grid);
  return {
    ok: true,
    cells: grid.lengths ? cells.map((each, index) => each.slice(0, grid.lengths?.[index])) : cells,
  };
}
