import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { FIRST_LAYER, orMiss } from '../../core/debug/fetcher';
import { describeMishap, type Mishap, type Snapshot, type Unread } from '../../core/debug/snapshot';
import { excerpt } from '../../core/wording';
import type { Pause } from '../debug/pause';
import type { Watcher } from '../debug/watcher';
import { guarded } from '../ui/guard';
import type { Fed, Feed } from './feed';

/** The history of one overlay. The earliest stops go first. */
const [MOST_STOPS, MOST_CELLS] = [5000, 8_000_000];

export async function readPoints(
  watcher: Watcher,
  pause: Pause,
  expression: string,
): Promise<Snapshot | Unread> {
  const watch = { expression, layer: FIRST_LAYER, mayBePoints: true };
  const observer = { progress: () => undefined, inView: () => undefined };
  return orMiss(async () => (await (await watcher.inspect(pause)).read([watch], observer))[0]);
}

export function describePointsMishap(mishap: Mishap, expression: string): string {
  return mishap.code === 'no-grid' && (mishap.cause === 'flat' || mishap.cause === 'value')
    ? t('{0} is no collection of coordinates, and no mask.', excerpt(expression, 60))
    : describeMishap(mishap, expression);
}

/** A collection or a mask in a paused program, read at each stop. */
export class ProgramFeed implements Feed {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly listener: vscode.Disposable;
  private readonly history = new Map<string, Fed & { readonly frameId: number }>();
  private cells = 0;
  private latest: Fed = { reason: t('Waiting for a program to pause.') };
  private lastRead: Pause | undefined;
  private isShown = false;

  constructor(
    readonly name: string,
    private readonly watcher: Watcher,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.listener = watcher.pauses.onDidChange(() => {
      if (this.hasEnded) this.changed.fire();
      this.setShown(this.isShown);
    });
  }

  valueAt(stop: string | undefined): Fed {
    if (stop !== undefined) return this.history.get(stop) ?? { reason: t('It was not read at this stop.') };
    return this.hasEnded ? { ...this.latest, reason: t('It is as the program last had it.') } : this.latest;
  }

  setShown(isShown: boolean): void {
    this.isShown = isShown;
    const pause = this.watcher.pauses.current;
    if (!isShown || !pause || pause === this.lastRead) return;
    this.lastRead = pause;
    void guarded(this.log, async () =>
      this.record(pause, await readPoints(this.watcher, pause, this.name)),
    )();
  }

  save(): Promise<object> {
    return Promise.resolve({ expression: this.name });
  }

  dispose(): void {
    vscode.Disposable.from(this.listener, this.changed).dispose();
  }

  private get hasEnded(): boolean {
    return this.lastRead !== undefined && !this.watcher.pauses.isDebugging;
  }

  private record(pause: Pause, result: Snapshot | Unread): void {
    if (pause.isOver) return;
    if (result.ok) this.latest = { grid: result.grid };
    else
      this.latest =
        result.mishap.code === 'empty' ? {} : { reason: describePointsMishap(result.mishap, this.name) };
    const { stopId, item } = pause;
    // A look at another stack frame rewrites no stop.
    if ((this.history.get(stopId)?.frameId ?? item.frameId) === item.frameId) {
      this.forget(stopId);
      this.history.set(stopId, { ...this.latest, frameId: item.frameId });
      this.cells += this.latest.grid?.cells.length ?? 0;
    }
    for (const earliest of this.history.keys()) {
      if (this.history.size <= MOST_STOPS && this.cells <= MOST_CELLS) break;
      this.forget(earliest);
    }
    this.changed.fire();
  }

  private forget(stop: string): void {
    this.cells -= this.history.get(stop)?.grid?.cells.length ?? 0;
    this.history.delete(stop);
  }
}
