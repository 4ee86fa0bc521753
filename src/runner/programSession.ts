import { closeSync, openSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Input } from '../core/problem/datum';
import type { CallOptions, CallOutcome, Crash, Runnable, Unanswered } from '../core/check/runnable';
import { escapePattern } from '../core/read/text/source';
import type { Command } from './child';
import type { Guard } from './guard';
import { inOwnWords, INPUT_FILE, lineOf, type BuiltProgram } from './languages/toolchain';
import { amountText, MEGABYTE } from './limits';
import { meter, METER_FILE, readMeter } from './meter';
import { parseReply, type Ran } from './replies';
import type { Scratch } from './scratch';
import { Transcript } from './transcript';
import { WarmServer } from './warm';

const MOST_OUTPUT_MEGABYTES = 16;
const FLOOD: Crash = { kind: 'crashed', cause: 'flood', detail: `${MOST_OUTPUT_MEGABYTES} MB` };
const FLOOD_MILLISECONDS = 100;
const [STDOUT, STDERR] = ['stdout', 'stderr'];
/** Read where a program prints nothing. It counts as output. */
const OUTPUT_FILE = 'output.txt';
const REPLIES = 'replies';

/** The line in which Python, Node, Java, Ruby, Go or Rust names what went wrong. */
const COMPLAINT =
  /^(?:Exception in thread ".*?" |Unhandled exception\. )?([\w.$]*(?:Error|Exception)\b.*)|^.*: (.*\(\w+Error\))$|panicked at .*\n(.*)|^(panic: .*)/im;

/** A built program that reads standard input. It runs in a warm process where it has one, and else in a new one. */
export class ProgramSession implements Runnable {
  readonly isSanitized: boolean;
  private needsNewProcess = true;
  /** By the limit on their heap, if they have one. */
  private readonly servers = new Map<number | undefined, WarmServer>();
  /** The same program without sanitizers, once a call has been timed. */
  private timed: ProgramSession | undefined;

  /** `keepsFiles` is for a command that may keep a build of its own in the folder. */
  constructor(
    private readonly scratch: Scratch,
    private readonly built: BuiltProgram,
    private readonly keepsFiles = false,
  ) {
    this.isSanitized = built.timed !== undefined;
  }

  async call(input: Input, options: CallOptions): Promise<CallOutcome> {
    const { scratch, built } = this;
    if (options.isTimed && built.timed) {
      this.timed ??= new ProgramSession(scratch, await scratch.prepare(built.timed));
      return this.timed.call(input, options);
    }
    const text = String(input[0]);
    const heap = built.withHeap && options.megabytes;
    const { command, warm } = (heap && built.withHeap(heap)) || built;
    if (warm && !this.servers.has(heap)) this.servers.set(heap, new WarmServer(scratch, warm));
    const server = this.needsNewProcess ? undefined : this.servers.get(heap);
    this.needsNewProcess = false;
    const warmOutcome = server && (await this.runWarm(server, text, options));
    if (warmOutcome) return warmOutcome;
    const outcome = await this.runAnew(command, text, options);
    // The program does something that only a new process can.
    if (outcome.kind === 'returned') server?.retire();
    return outcome;
  }

  /** Goes on for as long as the runs are warm and end well, since only those are quick. */
  async callEach(inputs: readonly Input[], options: CallOptions): Promise<CallOutcome[]> {
    const outcomes: CallOutcome[] = [];
    for (const input of inputs) {
      const outcome = await this.call(input, options);
      outcomes.push(outcome);
      if (outcome.fresh || outcome.kind !== 'returned') break;
    }
    return outcomes;
  }

  restart(): void {
    this.needsNewProcess = true;
    this.timed?.restart();
  }

  /** Sanitizers and lazy collectors hold more than the program needs. */
  private get showsMemory(): boolean {
    return !this.isSanitized && !this.built.withHeap;
  }

  /** Undefined if it neither ended well nor ran out of time. */
  private async runWarm(
    server: WarmServer,
    text: string,
    options: CallOptions,
  ): Promise<CallOutcome | undefined> {
    const guard = await server.ready();
    if (!guard) return undefined;
    this.layOut(text);
    const ran = await this.watch(guard, options, server.run(options.seconds));
    if (ran?.end !== 0 && !guard.isLate) return undefined;
    const outcome = await this.outcomeOf(ran ?? { end: 0, seconds: 0 }, guard, options, false);
    if (outcome.kind !== 'crashed') return outcome;
    server.stop();
    return undefined;
  }

  private async runAnew(command: Command, text: string, options: CallOptions): Promise<CallOutcome> {
    const { scratch, built } = this;
    this.layOut(text);
    for (const name of [REPLIES, METER_FILE]) scratch.vacate(name);
    // Files, since `/dev/stdin` cannot be opened on the socket that Node gives for a pipe.
    const streams = [INPUT_FILE, STDOUT, STDERR].map((name, index) =>
      openSync(join(scratch.folder, name), index === 0 ? 'r' : 'w'),
    );
    let guard: Guard;
    try {
      guard = scratch.start(
        command,
        { ...built.env, CHECK_REPLIES: REPLIES, CHECK_MARK: '' },
        streams,
        meter(),
      );
    } finally {
      for (const stream of streams) closeSync(stream);
    }
    guard.allow(options.seconds);
    const end = await this.watch(guard, options, guard.child.ended);
    const seen = { end, seconds: guard.stopwatch.secondsAtMost, megabytes: guard.peakMegabytes };
    return this.outcomeOf({ ...seen, ...readMeter(scratch.read(METER_FILE) ?? '') }, guard, options, true);
  }

  /** Readies the folder for a run. */
  private layOut(text: string): void {
    const { scratch } = this;
    if (this.keepsFiles) rmSync(join(scratch.folder, OUTPUT_FILE), { force: true });
    else scratch.sweep();
    for (const name of [INPUT_FILE, STDOUT, STDERR]) scratch.vacate(name);
    scratch.write(INPUT_FILE, text);
  }

  /** Holds a run to the limits on its memory and its output. */
  private async watch<End>(guard: Guard, { megabytes }: CallOptions, run: Promise<End>): Promise<End> {
    guard.mostMegabytes = (this.showsMemory && megabytes) || Infinity;
    const timer = setInterval(() => this.isFlooded() && guard.child.kill(), FLOOD_MILLISECONDS);
    const end = await run;
    clearInterval(timer);
    return end;
  }

  private isFlooded(): boolean {
    const sizeOf = (name: string): number =>
      statSync(join(this.scratch.folder, name), { throwIfNoEntry: false })?.size ?? 0;
    return sizeOf(STDOUT) + sizeOf(STDERR) + sizeOf(OUTPUT_FILE) > MOST_OUTPUT_MEGABYTES * MEGABYTE;
  }

  private async outcomeOf(
    ran: Ran,
    guard: Guard,
    options: CallOptions,
    fresh: boolean,
  ): Promise<CallOutcome> {
    const { scratch, built } = this;
    if (this.isFlooded()) return { ...FLOOD, output: '', fresh };
    const transcript = new Transcript();
    transcript.add(Buffer.from(scratch.read(STDERR) ?? ''));
    const complaints = transcript.text();
    const shared = { output: inOwnWords(complaints, scratch, built), fresh };
    const failure = await this.limitPassed(ran, guard, options, complaints);
    const value = (scratch.read(STDOUT) || (scratch.read(OUTPUT_FILE) ?? '')).replaceAll('\r\n', '\n');
    scratch.transcript?.add(Buffer.from(value));
    if (failure || ran.end !== 0)
      return { ...(failure ?? (await this.crashOf(ran.end, complaints))), ...shared };
    const cost = { seconds: ran.seconds, ...(this.showsMemory && { megabytes: ran.megabytes }) };
    return { kind: 'returned', value, cost, ...shared };
  }

  private async limitPassed(
    ran: Ran,
    guard: Guard,
    { seconds }: CallOptions,
    complaints: string,
  ): Promise<Unanswered | undefined> {
    const excess = await guard.crash(ran.end === 0 ? '' : `${ran.end}\n${complaints}`);
    if (excess) return excess;
    if ((ran.megabytes ?? 0) > guard.mostMegabytes)
      return { kind: 'crashed', cause: 'memory', detail: amountText(guard.mostMegabytes) };
    return guard.isLate || (ran.end === 0 && ran.seconds > seconds + this.scratch.extraSeconds(ran.seconds))
      ? { kind: 'timeout', seconds }
      : undefined;
  }

  private async crashOf(end: number | string, complaints: string): Promise<Crash> {
    const replied = this.scratch.read(REPLIES);
    const reply = replied?.endsWith('\n') ? parseReply(replied.split('\n')[0]) : undefined;
    if (reply && 'cause' in reply) {
      const cause = reply.cause === 'memory' ? 'memory' : 'error';
      return { kind: 'crashed', cause, detail: reply.detail, line: await lineOf(reply, this.built) };
    }
    const places = [
      ...complaints.matchAll(
        new RegExp(String.raw`${escapePattern(this.built.copy)}(?:", line |:line |:)(\d+)`, 'g'),
      ),
    ];
    // Python lists the innermost call last, and the others first.
    const place = places.at(complaints.includes('most recent call last') ? -1 : 0);
    const words = COMPLAINT.exec(complaints)?.slice(1).find(Boolean);
    return {
      kind: 'crashed',
      cause: /MemoryError|out of memory/i.test(complaints) ? 'memory' : 'error',
      detail: inOwnWords(words ?? (typeof end === 'number' ? `exit(${end})` : end), this.scratch, this.built),
      line: place && Number(place[1]),
    };
  }
}
