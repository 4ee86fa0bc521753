import { writesToLend } from '../../../core/timeline/lent';
import type { WriteLog } from '../../../core/timeline/writes';
import type { HostMessage, Pictured, Subject } from '../../../protocol';
import type { PackedGrid } from '../../../packing';
import type { Job } from '../../document/job';
import type { RunSource } from '.';

/** Knows which writes of a run's large tables the page has. The page keeps those of one run. */
export class Lender {
  private identity: string | undefined;
  /** A log's key is its place here. */
  private lent: WriteLog[] = [];

  /** `post` is false where there was no page to get the message. */
  constructor(private readonly post: (message: HostMessage) => boolean) {}

  /** For another run, or a page that has just loaded. */
  forget(): void {
    this.lent = [];
  }

  /** Sends those that the page lacks. */
  async lend({ identity, denseLogs }: RunSource, job: Job): Promise<void> {
    for (const log of denseLogs) {
      if (!log || this.lent.includes(log)) continue;
      const writes = await job.run(writesToLend(log));
      if (this.lent.includes(log)) continue;
      const kept = identity === this.identity ? this.lent : [];
      if (!this.post({ type: 'writes', identity, key: kept.length, writes })) return;
      this.identity = identity;
      this.lent = [...kept, log];
    }
  }

  /** The same subject, without the numbers that the page can work out. */
  lighten(subject: Subject<PackedGrid>, logs: RunSource['denseLogs'], step: number): Subject<PackedGrid> {
    if (subject.kind !== 'matrix') return subject;
    const grids = subject.grids.map((pictured, grid): Pictured<PackedGrid> => {
      const log = pictured.numbers && logs[grid];
      if (!log || !this.lent.includes(log)) return pictured;
      return {
        ...pictured,
        numbers: undefined,
        lent: { key: this.lent.indexOf(log), count: log.countUpTo(step) },
      };
    });
    return { ...subject, grids };
  }
}
