import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { describeMishap, miss, type Layer, type Snapshot, type Unread } from '../../core/debug/snapshot';
import { askForFolding } from '../ui/folding';
import { notify, plain } from '../ui/notify';
import { withJob } from '../ui/progress';
import { choose } from '../ui/questions';
import type { Sighting } from './inspector';
import { layerText } from './notes';
import type { Watcher } from './watcher';

// What a person can change about a watch.

const MOST_LAYERS_LISTED = 2000;

/** The items of a flat list at this pause, as one row. */
export async function readFlatList(watcher: Watcher, expression: string): Promise<Snapshot | Unread> {
  const pause = watcher.pauses.current;
  if (!pause) return miss({ code: 'not-paused' });
  const inspector = await watcher.inspect(pause);
  const mayAct = watcher.find(expression)?.mayAct;
  const list = await withJob((job) => inspector.readFlat(expression, () => job.throwIfStopped(), mayAct));
  return list.ok && list.items === undefined ? miss({ code: 'no-grid', cause: 'rows', type: '' }) : list;
}

async function chooseWidth(watcher: Watcher, expression: string): Promise<void> {
  const list = await readFlatList(watcher, expression);
  if (list.ok) watcher.revise(expression, { folding: await askForFolding(expression, list.grid) });
  else notify('information', describeMishap(list.mishap, expression));
}

/** What the button on a watch's tab asks. */
export function chooseView(watcher: Watcher, expression: string, sighting: Sighting): Promise<void> {
  return sighting.folding ? chooseWidth(watcher, expression) : chooseLayer(watcher, expression, sighting);
}

async function chooseLayer(watcher: Watcher, expression: string, { shape }: Sighting): Promise<void> {
  const along = (
    axis: Layer['axis'],
    label: string,
    count = 0,
  ): (vscode.QuickPickItem & { layer: Layer })[] => [
    { kind: vscode.QuickPickItemKind.Separator, label, layer: { axis, index: 0 } },
    ...Array.from({ length: Math.min(count, MOST_LAYERS_LISTED) }, (_, index) => ({
      label: plain(layerText(expression, { axis, index })),
      layer: { axis, index },
    })),
  ];
  const { layer } = await choose(
    [
      ...along(0, t('By the first index'), shape.layers?.[0]),
      ...along(2, t('By the last index'), shape.layers?.[1]),
    ],
    t('Which layer?'),
  );
  watcher.revise(expression, { layer });
  if (!watcher.pauses.current) notify('information', describeMishap({ code: 'not-paused' }, expression));
}

export function showMore(watcher: Watcher, expression: string, { grid }: Sighting): Promise<void> {
  const grown = (side: number): number => Math.max(2 * side, side + 8);
  watcher.revise(expression, { least: { rows: grown(grid.rows), columns: grown(grid.columns) } });
  return watcher.settled();
}
