import { Halt } from '../core/check/halt';
import type {
  CallOptions,
  CallOutcome,
  Cost,
  Crash,
  Ending,
  FunctionInfo,
  LoadedFile,
  Runnable,
} from '../core/check/runnable';
import type { Input } from '../core/problem/datum';
import { FILE_TOO_LARGE } from './disk';
import { Driver, type Exchange } from './driver';
import { loadError } from './errors';
import { lineOf, type Build, type Built, type Toolchain } from './languages/toolchain';
import { START_UP_SECONDS } from './limits';
import type { Failed } from './replies';

/** A built file, whose functions are called in one process for as long as that lasts. */
export class Session implements LoadedFile {
  functions: readonly FunctionInfo[] = [];
  supplied: readonly string[] = [];
  private driver: Driver | undefined;
  private calls = 0;
  /** The same file without sanitizers, once a call has been timed. */
  private timed: Session | undefined;

  constructor(
    private readonly language: Toolchain,
    readonly build: Build,
    readonly built: Built,
    private readonly timeLimit: number,
  ) {}

  /** Loads the file in a new process, and lists its functions. */
  async start(): Promise<Driver> {
    const { scratch } = this.build;
    const driver = new Driver(scratch, this.built.command, this.built.env);
    this.driver = driver;
    this.calls = 0;
    const seconds = this.timeLimit + START_UP_SECONDS;
    const reply = await driver.loaded(seconds);
    scratch.throwIfClosed();
    if ('functions' in reply) {
      if (this.functions.length === 0) this.functions = reply.functions;
      this.supplied = reply.supplied ?? [];
      return driver;
    }
    if (!('cause' in reply)) throw new Halt(['slow-load', seconds]).with({ verdict: 'timeout' });
    driver.stop();
    const excess = await driver.guard.crash(reply.detail);
    if (await this.built.leaveOut?.(reply)) return this.start();
    throw loadError(excess ?? (await this.crashOf(this.built.causeOf?.(reply) ?? reply)), reply.output);
  }

  runnable(target: FunctionInfo): Runnable {
    const callEach = async (inputs: readonly Input[], options: CallOptions): Promise<CallOutcome[]> => {
      const requests = inputs.map((input) => this.requestFor(target, input, options.kept));
      return (options.isTimed ? await this.timedSession() : this).callEach(requests, options);
    };
    return {
      call: async (input, options) => (await callEach([input], options))[0],
      callEach,
      isSanitized: this.built.timed !== undefined,
      restart: () => this.restart(),
    };
  }

  writeCall(target: FunctionInfo, input: Input, parameterNames: readonly string[]): string {
    return this.language.writeCall(target, input, parameterNames, this.build.source);
  }

  /** In ASCII, so that no driver depends on the machine's encoding. */
  requestFor(target: FunctionInfo, input: Input, kept = -1): string {
    const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return JSON.stringify([this.functions.indexOf(target), kept, ...input]).replace(/[^ -~]/g, escape);
  }

  private restart(): void {
    if (this.calls > 0) this.driver?.stop();
    this.timed?.restart();
  }

  private async timedSession(): Promise<Session> {
    const { language, build, built, timeLimit } = this;
    if (!built.timed) return this;
    return (this.timed ??= new Session(language, build, await build.scratch.prepare(built.timed), timeLimit));
  }

  private async callEach(requests: readonly string[], options: CallOptions): Promise<CallOutcome[]> {
    if (requests.length === 0) return [];
    const driver = this.driver?.alive ? this.driver : await this.start();
    const replies = await driver.exchange(requests, options.seconds);
    this.build.scratch.throwIfClosed();
    const outcomes: CallOutcome[] = [];
    for (const reply of replies) {
      const fresh = this.calls++ === 0;
      // A limit that the process has passed is not the fault of a call that it outlived.
      const mayBeExcess = 'cause' in reply && (reply === replies.at(-1) || FILE_TOO_LARGE.test(reply.detail));
      const excess = mayBeExcess ? await driver.guard.crash(reply.detail) : undefined;
      if (excess) {
        driver.stop();
        // Windows lets its files be removed only once it has gone.
        await driver.guard.child.ended;
      }
      // The limit is for one case, and the files may hold what earlier ones wrote, as a log does.
      if (excess?.cause === 'files' && !fresh)
        return [...outcomes, ...(await this.callEach([requests[outcomes.length]], options))];
      outcomes.push({ ...(excess ?? (await this.endingOf(reply, options))), output: reply.output, fresh });
      if (excess) break;
    }
    return outcomes;
  }

  private async endingOf(reply: Exchange, { seconds }: CallOptions): Promise<Ending & { cost?: Cost }> {
    if ('value' in reply) {
      const { value, left, seconds: used = 0 } = reply;
      if (used <= seconds + this.build.scratch.extraSeconds(used))
        return { kind: 'returned', value, left, cost: { seconds: used } };
    }
    if (!('cause' in reply)) return { kind: 'timeout', seconds };
    const earlier = this.built.causeOf?.(reply);
    if (earlier) throw loadError(await this.crashOf(earlier));
    return this.crashOf(reply);
  }

  private async crashOf(failure: Failed): Promise<Crash> {
    if (failure.cause === 'misfit') throw new Halt(['misfit', this.build.fileName, failure.detail]);
    return {
      kind: 'crashed',
      cause: failure.cause,
      detail: failure.detail,
      line: await lineOf(failure, this.built),
    };
  }
}
