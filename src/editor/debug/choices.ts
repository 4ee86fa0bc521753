import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { describeMishap, type Layer } from '../../core/debug/snapshot';
import { notify, plain } from '../ui/notify';
import { choose } from '../ui/questions';
import type { Sighting } from './inspector';
import { layerText } from './notes';
import type { Watcher } from './watcher';

// What a person can change about a watch.

const MOST_LAYERS_LISTED = 2000;

/** What the button on a watch's tab asks. */
export async function chooseView(watcher: Watcher, expression: string, { shape }: Sighting): Promise<void> {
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
