import { setTimeout as pause } from 'node:timers/promises';
import type { Crash } from '../core/check/runnable';
import type { Child } from './child';
import { FILE_TOO_LARGE } from './disk';
import { amountText, MEGABYTE, type Quota } from './limits';
import { GAUGE_MILLISECONDS, memoryGauge } from './memory';

/** Kills a process that takes more than its quota. */
export class Guard {
  private exceeded: keyof Quota | undefined;

  /** `bytesWritten` measures the files that it has made. */
  constructor(
    readonly child: Child,
    readonly quota: Quota,
    private readonly bytesWritten: () => Promise<number>,
  ) {
    if (child.process.pid !== undefined) void this.watch(child.process.pid);
  }

  /** The limit that it has passed, if any. Its files are measured anew, since it may have ended between two looks. */
  async excess(): Promise<keyof Quota | undefined> {
    if ((await this.bytesWritten()) > this.quota.files * MEGABYTE) this.exceeded ??= 'files';
    return this.exceeded;
  }

  /** The limit behind a failure, if one is. `lastWords` tell of a file outside its folder, which only the system limits. */
  async crash(lastWords = ''): Promise<Crash | undefined> {
    const cause = (await this.excess()) ?? (FILE_TOO_LARGE.test(lastWords) ? 'files' : undefined);
    return cause && { kind: 'crashed', cause, detail: amountText(this.quota[cause]) };
  }

  private async watch(pid: number): Promise<void> {
    const kilobytesHeld = memoryGauge(pid);
    const ended = this.child.ended.then(() => 'ended');
    while ((await Promise.race([ended, pause(GAUGE_MILLISECONDS, 'running')])) === 'running') {
      if ((await kilobytesHeld().catch(() => 0)) > this.quota.memory * 1024) this.exceeded ??= 'memory';
      if (await this.excess()) this.child.kill();
    }
  }
}
