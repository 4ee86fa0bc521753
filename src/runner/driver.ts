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
const LONGEST_REPLY = 1 << 23;

export type Exchange = DriverReply & { readonly output: string };

/** One process of a language's driver. It replies in a file, then prints a mark to say so. */
export class Driver {
  alive = true;
  readonly guard: Guard;
  private readonly child: Child;
  private readonly mark = Buffer.from(`\u0001${randomUUID()}`);
  private readonly replies: number;
  private bytesRead = 0;
  private transcript = new Transcript();
  /** The end of the output so far, held back while it could be the start of a mark. */
  private held: Buffer = Buffer.alloc(0);
  private settle: ((reply: DriverReply) => void) | undefined;
  private lastWords: DriverReply = { late: true };

  constructor(scratch: Scratch, command: Command, env: NodeJS.ProcessEnv) {
    // A name of its own, since the process before it may not have died yet.
    const name = `replies-${randomUUID()}`;
    scratch.write(name, '');
    this.guard = scratch.start(command, { ...env, CHECK_REPLIES: name, CHECK_MARK: this.mark.toString() });
    this.child = this.guard.child;
    this.replies = openSync(join(scratch.folder, name), 'r+');
    this.child.process.stdout.on('data', (chunk: Buffer) => this.hear(chunk));
    this.child.process.stderr.on('data', (chunk: Buffer) => this.record(chunk));
    void this.child.ended.then((end) => {
      this.stop(this.explainEnd(end));
      ftruncateSync(this.replies);
      closeSync(this.replies);
    });
  }

  /** Sends a request, or none for the reply that follows start-up, and waits. */
  exchange(request: string | undefined, seconds: number): Promise<Exchange> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.stop(), Math.min(seconds * 1000, 2 ** 31 - 1));
      this.settle = (reply) => {
        clearTimeout(timer);
        this.settle = undefined;
        resolve({ ...reply, output: this.transcript.text() });
        this.transcript = new Transcript();
      };
      if (!this.alive) this.settle(this.lastWords);
      else if (request !== undefined) this.child.process.stdin?.write(`${request}\n`);
    });
  }

  stop(reason: DriverReply = { late: true }): void {
    if (!this.alive) return;
    this.alive = false;
    this.lastWords = reason;
    this.child.kill();
    this.settle?.(reason);
  }

  private hear(chunk: Buffer): void {
    const heard = this.held.length > 0 ? Buffer.concat([this.held, chunk]) : chunk;
    const at = heard.indexOf(this.mark);
    if (at < 0) {
      const opening = heard.lastIndexOf(this.mark[0]);
      const end = opening >= 0 && heard.length - opening < this.mark.length ? opening : heard.length;
      this.held = heard.subarray(end);
      this.record(heard.subarray(0, end));
      return;
    }
    this.held = Buffer.alloc(0);
    this.record(heard.subarray(0, at));
    if (!this.alive) return;
    const reply = this.readReply();
    if ('fatal' in reply) this.stop(reply);
    else this.settle?.(reply);
  }

  private record(chunk: Buffer): void {
    this.transcript.add(chunk);
    if (this.transcript.bytes > MOST_OUTPUT_MEGABYTES * MEGABYTE) {
      this.stop({ cause: 'flood', detail: `${MOST_OUTPUT_MEGABYTES} MB` });
    }
  }

  private readReply(): DriverReply {
    const buffer = Buffer.allocUnsafe(Math.min(fstatSync(this.replies).size - this.bytesRead, LONGEST_REPLY));
    const length = readSync(this.replies, buffer, { position: this.bytesRead });
    this.bytesRead += length;
    // Thousands of large answers would otherwise add up to the limit on a file.
    if (this.bytesRead > MEGABYTE) ftruncateSync(this.replies, (this.bytesRead = 0));
    try {
      return parseReply(buffer.toString('utf8', 0, length));
    } catch {
      // Only a result far larger than any answer is cut short, and the rest of it is still in the file.
      const reply = { value: { text: buffer.toString('utf8', '{"value":'.length, Math.min(length, 200)) } };
      this.stop(reply);
      return reply;
    }
  }

  private explainEnd(end: number | string): Failed {
    if (/out of memory/i.test(this.transcript.text())) return { cause: 'memory', detail: '' };
    return typeof end === 'number'
      ? { cause: 'exit', detail: `exit(${end})` }
      : { cause: 'error', detail: end };
  }
}
