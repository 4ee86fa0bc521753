import { t } from '@vscode/l10n';
import { Halt, type Submission, type Crash, type Ending, type CallOutcome } from '../core/check/submission';
import type { Input } from '../core/problem/datum';
import { Driver, type Exchange } from './driver';
import { loadError, misfit } from './errors';
import { lineOf, type Build, type Built } from './languages/toolchain';
import type { Failed, Loaded } from './replies';

/** Seconds, on top of a case's limit, for the process to start and the file's top level to run. */
const START_UP = 15;

/** A built solution, called in one process for as long as that lasts. */
export class Session implements Submission {
  /** Which of the functions from `start` is called. */
  target = 0;
  /** The argument that is sent back as the call left it, or -1. */
  kept = -1;
  private driver: Driver | undefined;
  private calls = 0;

  constructor(
    readonly build: Build,
    readonly built: Built,
    public timeLimit: number,
  ) {}

  /** Loads the solution in a new process, and lists its functions. */
  async start(): Promise<Loaded & { driver: Driver }> {
    const { scratch } = this.build;
    const driver = new Driver(scratch, this.built.command, this.built.env);
    this.driver = driver;
    this.calls = 0;
    const seconds = this.timeLimit + START_UP;
    const reply = await driver.exchange(undefined, seconds);
    scratch.throwIfClosed();
    if ('functions' in reply) return { ...reply, driver };
    if (!('cause' in reply)) {
      throw new Halt(
        'timeout',
        t('The file’s top level was still running after {0} s, before any case.', seconds),
      );
    }
    driver.stop();
    const excess = await driver.guard.crash(reply.detail);
    if (this.built.leaveOut?.(reply)) return this.start();
    throw loadError(excess ?? (await this.crashOf(this.built.causeOf?.(reply) ?? reply)), reply.output);
  }

  async call(input: Input): Promise<CallOutcome> {
    const driver = this.driver?.alive ? this.driver : (await this.start()).driver;
    const fresh = this.calls++ === 0;
    const reply = await driver.exchange(this.requestFor(input), this.timeLimit);
    this.build.scratch.throwIfClosed();
    const excess = 'cause' in reply ? await driver.guard.crash(reply.detail) : undefined;
    if (excess) {
      driver.stop();
      // Windows lets its files be removed only once it has gone.
      await driver.guard.child.ended;
    }
    // The limit is for one case, and the files may hold what earlier ones wrote, as a log does.
    if (excess?.cause === 'files' && !fresh) return this.call(input);
    return { ...(excess ?? (await this.endingOf(reply))), output: reply.output, fresh };
  }

  /** In ASCII, so that no driver depends on the machine's encoding. */
  requestFor(input: Input): string {
    const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return JSON.stringify([this.target, this.kept, ...input]).replace(/[^ -~]/g, escape);
  }

  restart(): void {
    if (this.calls > 0) this.driver?.stop();
  }

  private async endingOf(reply: Exchange): Promise<Ending> {
    if ('value' in reply) return { kind: 'returned', value: reply.value, left: reply.left };
    if (!('cause' in reply)) return { kind: 'timeout', seconds: this.timeLimit };
    const earlier = this.built.causeOf?.(reply);
    if (earlier) throw loadError(await this.crashOf(earlier));
    return this.crashOf(reply);
  }

  private async crashOf(failure: Failed): Promise<Crash> {
    if (failure.cause === 'misfit') throw misfit(this.build.fileName, failure.detail);
    return {
      kind: 'crashed',
      cause: failure.cause,
      detail: failure.detail,
      line: await lineOf(failure, this.built),
    };
  }
}
