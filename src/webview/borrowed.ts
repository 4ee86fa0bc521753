import { BorrowedWrites } from '../core/timeline/lent';
import type { HostMessage } from '../protocol';
import { runInSlices } from './slices';

/** The writes that the host has lent, of one run. */
export class Borrowed {
  private identity: string | undefined;
  private readonly byKey = new Map<number, BorrowedWrites>();
  private work = new AbortController();

  take({ identity, key, writes }: Extract<HostMessage, { type: 'writes' }>): void {
    if (identity !== this.identity) {
      this.work.abort();
      this.work = new AbortController();
      this.byKey.clear();
    }
    const borrowed = new BorrowedWrites(writes);
    this.identity = identity;
    this.byKey.set(key, borrowed);
    runInSlices(borrowed.prepare(), this.work.signal, () => undefined);
  }

  at(key: number): BorrowedWrites | undefined {
    return this.byKey.get(key);
  }
}
