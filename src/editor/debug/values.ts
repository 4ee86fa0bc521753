import { t } from '@vscode/l10n';
import type * as vscode from 'vscode';
import { FIRST_LAYER, orMiss } from '../../core/debug/fetcher';
import { miss, type Unread } from '../../core/debug/snapshot';
import type { Operand } from '../document/operand';
import { withJob } from '../ui/progress';
import type { Sighting } from './inspector';
import { layerText } from './notes';
import { WatchSource } from './source';
import type { Watcher } from './watcher';

// The value that a name has in the debugger, as an operand whose label says so.

function operandOf(expression: string, { grid, shape, layer }: Sighting, isPresent: boolean): Operand {
  const name = shape.layers ? layerText(expression, layer) : expression;
  return { grid, name: isPresent ? t('{0} in the debugger', name) : t('{0} as last watched', name) };
}

export async function isPausedIn(watcher: Watcher, document: vscode.TextDocument): Promise<boolean> {
  const pause = watcher.pauses.current;
  return pause !== undefined && (await watcher.inspect(pause)).document === document;
}

/** A watch gives its picture, with the layer or the width that was chosen. Any other name is read once. */
export async function valueOfName(watcher: Watcher, expression: string): Promise<Operand | Unread> {
  const pause = watcher.pauses.current;
  if (watcher.find(expression)) {
    const isStale = (await watcher.stale()).some((watch) => watch.expression === expression);
    const { aside, stops } = watcher.stops;
    const sighting = (aside ?? stops.at(-1))?.sightings.get(expression);
    if (sighting) {
      const operand = operandOf(expression, sighting, !isStale);
      WatchSource.expressions.set(operand, expression);
      return operand;
    }
  }
  if (!pause) return miss({ code: 'not-paused' });
  const result = await withJob((job) =>
    orMiss(async () => {
      const observer = { progress: () => job.throwIfStopped(), inView: () => undefined };
      return (await (await watcher.inspect(pause)).read([{ expression, layer: FIRST_LAYER }], observer))[0];
    }),
  );
  return result.ok ? operandOf(expression, result, true) : result;
}
