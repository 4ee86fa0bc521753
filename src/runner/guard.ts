import { setTimeout as pause } from 'node:timers/promises';
import type { Crash } from '../core/check/runnable';
import type { Child } from './child';
import { FILE_TOO_LARGE } from './disk';
import { GAUGE_MILLISECONDS, gaugeOf, together } from './gauge';
import { amountText, MEGABYTE, type Quota } from './limits';
import { Stopwatch } from './stopwatch';

/** Kills a process that takes more than its quota, or than its time. */
export class Guard {
  readonly stopwatch = new Stopwatch();
  /** Whether it was killed for its time. */
  isLate = false;
  /** The most that it was seen to hold. */
  peakMegabytes: number | undefined;
  /** A limit on memory that is below the quota's. */
  mostMegabytes = Infinity;
  private mostSeconds = Infinity;
  private exceeded: keyof Quota | undefined;

  /** `bytesWritten` measures the files that it has made. */
  constructor(
    readonly child: Child,
    readonly quota: Quota,
    private readonly bytesWritten: () => Promise<number>,
    private readonly extraSeconds: (used: number) => number,
  ) {
    if (child.process.pid !== undefined) void this.watch(child.process.pid);
  }

  /** Gives it so much time from now on, by its stopwatch. */
  allow(seconds: number): void {
    this.mostSeconds = seconds;
    this.stopwatch.reset();
  }

  /** The limit that it has passed, if any. Its files are measured anew, since it may have ended between two looks. */
  async excess(): Promise<keyof Quota | undefined> {
    if ((await this.bytesWritten()) > this.quota.files * MEGABYTE) this.exceeded ??= 'files';
    return this.exceeded;
  }

  /** The limit behind a failure, if one is. `lastWords` tell of a file outside its folder, which only the system limits. */
  async crash(lastWords = ''): Promise<Crash | undefined> {
    const cause = (await this.excess()) ?? (FILE_TOO_LARGE.test(lastWords) ? 'files' : undefined);
    return cause && { kind: 'crashed', cause, detail: amountText(this.limits[cause]) };
  }

  private get limits(): Quota {
    return { ...this.quota, memory: Math.min(this.quota.memory, this.mostMegabytes) };
  }

  private async watch(pid: number): Promise<void> {
    const gauge = gaugeOf(pid);
    const ended = this.child.ended.then(() => 'ended');
    while ((await Promise.race([ended, pause(GAUGE_MILLISECONDS, 'running')])) === 'running') {
      const reading = await gauge().catch(() => together([]));
      const megabytes = reading.kilobytes / 1024;
      if (megabytes > (this.peakMegabytes ?? 0)) this.peakMegabytes = megabytes;
      if (megabytes > this.limits.memory) this.exceeded ??= 'memory';
      this.stopwatch.add(reading);
      this.isLate ||= this.stopwatch.seconds > this.mostSeconds + this.extraSeconds(this.stopwatch.seconds);
      if (this.isLate || (await this.excess())) this.child.kill();
    }
  }
}
