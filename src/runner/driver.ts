import { randomUUID } from 'node:crypto';
import { closeSync, fstatSync, ftruncateSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import type { Child, Command } from './child';
import type { Guard } from './guard';
import { MEGABYTE } from './limits';
import { parseReply, type Failed, type DriverReply } from './replies';
import type { Scratch } from './scratch';
import { Transcript } from './transcript';

const MOST_OUTPUT_MEGABYTES = 256;
const LONGEST_REPLY_MEGABYTES = 64;
/** A driver times the call itself. It is killed only after this much more, for reading the request and replying. */
const spareSeconds = (request: string): number => 0.2 + request.length / 2e6;

export type Exchange = DriverReply & { readonly output: string };

/** Requests that have been sent together. */
interface Batch {
  /** The time allowed for each. */
  readonly seconds: readonly number[];
  readonly exchanges: Exchange[];
  resolve(exchanges: Exchange[]): void;
}

/** One process of a language's driver. It replies in a file, then prints a mark to say so. */
export class Driver {
  alive = true;
  readonly guard: Guard;
  private readonly child: Child;
  private readonly mark = Buffer.from(`\u0001${randomUUID()}`);
  private readonly replies: number;
  private bytesRead = 0;
  /** What has been read of replies whose marks have not been heard. */
  private unheard: Buffer = Buffer.alloc(0);
  private transcript = new Transcript();
  /** The end of the output so far, held back while it could be the start of a mark. */
  private held: Buffer = Buffer.alloc(0);
  private batch: Batch | undefined;
  private lastWords: DriverReply = { late: true };

  constructor(
    private readonly scratch: Scratch,
    command: Command,
    env: NodeJS.ProcessEnv,
  ) {
    // A name of its own, since the process before it may not have died yet.
    const name = `replies-${randomUUID()}`;
    scratch.write(name, '');
    this.guard = scratch.start(command, { ...env, CHECK_REPLIES: name, CHECK_MARK: this.mark.toString() });
    this.child = this.guard.child;
    this.replies = openSync(join(scratch.folder, name), 'r+');
    this.child.process.stdout?.on('data', (chunk: Buffer) => this.hear(chunk));
    this.child.process.stderr?.on('data', (chunk: Buffer) => this.record(chunk));
    void this.child.ended.then((end) => {
      this.stop(this.guard.isLate ? { late: true } : this.explainEnd(end));
      ftruncateSync(this.replies);
      closeSync(this.replies);
    });
  }

  /** Waits for the reply that follows start-up. */
  async loaded(seconds: number): Promise<Exchange> {
    return (await this.expect([seconds]))[0];
  }

  /** Sends the requests at once, each with `seconds` of its own. If the process ends, the last reply says why. */
  exchange(requests: readonly string[], seconds: number): Promise<Exchange[]> {
    if (this.alive) this.child.process.stdin?.write(`${requests.join('\n')}\n`);
    return this.expect(requests.map((request) => seconds + spareSeconds(request)));
  }

  stop(reason: DriverReply = { late: true }): void {
    if (!this.alive) return;
    this.alive = false;
    this.lastWords = reason;
    this.child.kill();
    this.settle(reason);
  }

  private expect(seconds: readonly number[]): Promise<Exchange[]> {
    return new Promise((resolve) => {
      this.batch = { seconds, exchanges: [], resolve };
      this.guard.allow(seconds[0]);
      if (!this.alive) this.settle(this.lastWords);
    });
  }

  private settle(reply: DriverReply): void {
    const { batch } = this;
    if (!batch) return;
    const count = batch.exchanges.push({ ...reply, output: this.transcript.text() });
    this.transcript = new Transcript();
    this.guard.allow(batch.seconds.at(count) ?? Infinity);
    if (this.alive && count < batch.seconds.length) return;
    // Thousands of large answers would otherwise add up to the limit on a file.
    if (this.alive && this.bytesRead > MEGABYTE) ftruncateSync(this.replies, (this.bytesRead = 0));
    this.batch = undefined;
    batch.resolve(batch.exchanges);
  }

  private hear(chunk: Buffer): void {
    let heard = this.held.length > 0 ? Buffer.concat([this.held, chunk]) : chunk;
    for (let at; (at = heard.indexOf(this.mark)) >= 0; heard = heard.subarray(at + this.mark.length)) {
      this.record(heard.subarray(0, at));
      if (!this.alive) return;
      const reply = this.readReply();
      if ('fatal' in reply) this.stop(reply);
      else this.settle(reply);
    }
    const opening = heard.lastIndexOf(this.mark[0]);
    const end = opening >= 0 && heard.length - opening < this.mark.length ? opening : heard.length;
    this.held = heard.subarray(end);
    this.record(heard.subarray(0, end));
  }

  private record(chunk: Buffer): void {
    this.transcript.add(chunk);
    this.scratch.transcript?.add(chunk);
    if (this.transcript.bytes > MOST_OUTPUT_MEGABYTES * MEGABYTE) {
      this.stop({ cause: 'flood', detail: `${MOST_OUTPUT_MEGABYTES} MB` });
    }
  }

  private readReply(): DriverReply {
    if (!this.unheard.includes('\n')) {
      const room = LONGEST_REPLY_MEGABYTES * MEGABYTE - this.unheard.length;
      const buffer = Buffer.allocUnsafe(Math.min(fstatSync(this.replies).size - this.bytesRead, room));
      const length = readSync(this.replies, buffer, { position: this.bytesRead });
      this.bytesRead += length;
      this.unheard = Buffer.concat([this.unheard, buffer.subarray(0, length)]);
    }
    const line = this.unheard.subarray(0, this.unheard.indexOf('\n') + 1);
    this.unheard = this.unheard.subarray(line.length);
    try {
      return parseReply(line.toString());
    } catch {
      // Only a result far larger than any answer is cut short.
      return { cause: 'flood', detail: `${LONGEST_REPLY_MEGABYTES} MB`, fatal: true };
    }
  }

  private explainEnd(end: number | string): Failed {
    if (/out of memory/i.test(this.transcript.text())) return { cause: 'memory', detail: '' };
    return typeof end === 'number'
      ? { cause: 'exit', detail: `exit(${end})` }
      : { cause: 'error', detail: end };
  }
}
