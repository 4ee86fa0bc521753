import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Grid } from '../../core/grid';
import { namesCells } from '../../core/overlay/guess';
import { WatchSource } from '../debug/source';
import { findOne } from '../document/find';
import { matricesNear, type NearMatrix } from '../document/near';
import { labelOf, type Operand, type Site } from '../document/operand';
import { notify, plain } from '../ui/notify';
import { withJob } from '../ui/progress';
import { candidateItem, choose } from '../ui/questions';
import { watchInstead } from './operands';
import type { Services } from './services';
import { watchAsGrid } from './watch';

// Which grid an overlay is laid on.

type Place = Pick<Site, 'document' | 'range'>;

/** A table of results is no list's own grid. */
const ANSWER_NAME = /^(?:expected|actual|answer|ans|result|res|want|got|out|output|dp|costs?|steps)$/i;

export const isList = ({ name = '', columns }: NearMatrix): boolean => columns === 2 || namesCells(name);

/** A list's own grid is most often the last one above it, so that comes first. */
async function gridsNear(services: Services, { document, range }: Place): Promise<NearMatrix[]> {
  const near = await withJob((job) => matricesNear(document, range.start, job));
  const overlaid = services.panel()?.overlayNames ?? [];
  const others = near.filter(
    (each) => !each.range.intersection(range) && !overlaid.includes(each.name ?? ''),
  );
  const grids = others.every(isList) ? others : others.filter((each) => !isList(each));
  const isAbove = (each: NearMatrix): boolean => each.range.start.isBefore(range.start);
  return [
    ...grids.filter(isAbove).sort((a, b) => b.range.start.compareTo(a.range.start)),
    ...grids.filter((each) => !isAbove(each)),
  ];
}

/** With its inline result, if it has one, so that the walls chosen there hold. */
async function show(services: Services, { document, range }: Place): Promise<void> {
  const found = await withJob((job) => findOne({ document, ranges: [range] }, job));
  if (!found.ok || (await watchInstead(services, { document, ranges: [] }, found.operands[0]))) return;
  const result = await services.tracker.resultAt(document, range)?.fresh();
  const ask = result?.ok && result.operands.length === 1 ? result : { operands: found.operands };
  (await services.openPanel()).show(ask);
}

async function showGridNear(services: Services, place: Place): Promise<void> {
  const { document } = place;
  const items = (await gridsNear(services, place)).map((each) => candidateItem(document, each));
  const chosen = items.length > 1 ? await choose(items, t('On which grid?'), document) : items.at(0);
  if (chosen) await show(services, { document, range: chosen.range });
}

/** Asks whether the panel's grid is meant, where the list has another of its own. */
async function confirmGrid(services: Services, place: Place, shown: Operand): Promise<void> {
  const { document } = place;
  const isShown = ({ range }: NearMatrix): boolean =>
    shown.site?.document === document && shown.site.range.intersection(range) !== undefined;
  const grids = (await gridsNear(services, place)).filter(
    (each) => !isList(each) && !ANSWER_NAME.test(each.name ?? ''),
  );
  if (grids.length === 0 || isShown(grids[0])) return;
  const [own, ...others] = grids
    .filter((each) => !isShown(each))
    .map((each) => candidateItem(document, each));
  const kept = { label: plain(labelOf(shown)), description: t('in the panel'), range: undefined };
  const { range } = await choose([own, kept, ...others], t('On which grid?'), document);
  if (range) await show(services, { document, range });
}

/** The panel's grid, after `open` has had its chance to give it one. */
async function gridUnder(services: Services, open: () => unknown, list?: Operand): Promise<Grid | undefined> {
  const shown = async (): Promise<Grid | undefined> =>
    services.panel() && (await services.openPanel()).gridUnder(list);
  const grid = (await shown()) ?? (await Promise.resolve(open()).then(shown));
  if (!grid) notify('warning', t('There is no grid to draw on. Preview or watch one first.'));
  return grid;
}

/** The grid for a value of a paused program. The last picture of a watch that is out of scope is passed over. */
export async function gridInScope(services: Services): Promise<Grid | undefined> {
  const { watcher } = services;
  const ask = (): Promise<{ ok: boolean }> => watchAsGrid(services, { ask: true });
  const stale = await watcher.stale();
  const shown = await services.panel()?.target();
  const first = shown?.document ? undefined : shown?.operands.at(0);
  const isStale = stale.some(({ expression }) => first && expression === WatchSource.expressions.get(first));
  if (isStale && stale.length < watcher.watches.length) services.panel()?.showWatches();
  else if (isStale && !(await ask()).ok) return undefined;
  return gridUnder(services, ask);
}

/** The grid for a list in text. A grid that has just been shown for it, and that it `fits`, is taken without a question. */
export async function gridForList(
  services: Services,
  list: Operand,
  fits: (grid: Grid) => boolean,
): Promise<Grid | undefined> {
  const editor = vscode.window.activeTextEditor;
  const place = list.site ?? (editor && { document: editor.document, range: editor.selection });
  const panel = services.panel();
  const grid = await panel?.gridUnder(list);
  const shown = grid && (await panel?.ask())?.operands.at(0);
  if (place && shown?.site) {
    const isPlain =
      shown.site.document === place.document && panel?.overlayNames.length === 0 && fits(shown.grid);
    if (!isPlain) await confirmGrid(services, place, shown);
  }
  return gridUnder(services, () => place && showGridNear(services, place), list);
}
