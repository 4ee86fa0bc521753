import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cancellation, Halt } from '../core/check/halt';
import { Child, type Command, type Streams } from './child';
import { bytesIn, withFileLimit } from './disk';
import { stoppedTool } from './errors';
import { Guard } from './guard';
import { MEGABYTE, USUAL_LIMITS, type Limits, type Quota } from './limits';
import { IS_WINDOWS } from './programs';
import { Transcript } from './transcript';
import { Watchdog } from './watchdog';

const TOOL_SECONDS = 120;
/** Of the limit on files, what may stay from one process to the next. A command that runs a source file may keep its build there. */
const KEPT_SHARE = 1 / 8;

export interface ToolResult {
  readonly ok: boolean;
  readonly output: string;
}

function removeIfFree(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // Windows holds the files of a process until it has gone.
  }
}

/** The system's words where Node throws for a program that cannot start, such as an alias of an app that has been removed. */
function orRefusal(start: () => Guard): Guard | string {
  try {
    return start();
  } catch (error) {
    if (error instanceof Error && 'syscall' in error) return error.message;
    throw error;
  }
}

/** The temporary folder of one source file, and every process that is started in it. */
export class Scratch {
  readonly folder = mkdtempSync(join(tmpdir(), 'matrix-lens-'));
  /** For a recorded run: it gets what the latest process of the solution prints. */
  transcript: Transcript | undefined;
  /** How much of the time that the solution has used is not held against it, for being recorded. */
  extraSeconds: (used: number) => number = () => 0;
  private readonly children = new Set<Child>();
  private readonly watchdog = IS_WINDOWS ? undefined : new Watchdog(this.folder);
  /** What the folder held when the solution first started, and what has been put there since. The rest is the solution's. */
  private prepared: Set<string> | undefined;
  /** What the solution's files took when they were last measured. */
  private bytesWritten = 0;
  private closed = false;
  /** Once it is closed: resolves when its processes have gone. */
  private emptied: Promise<unknown> | undefined;

  constructor(readonly limits: Limits = USUAL_LIMITS) {}

  write(name: string, text: string): void {
    this.prepared?.add(name);
    writeFileSync(this.place(name), text);
  }

  read(name: string): string | undefined {
    this.throwIfClosed();
    const path = join(this.folder, name);
    return existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : undefined;
  }

  copy(path: string, name: string): void {
    copyFileSync(path, this.place(name));
  }

  throwIfClosed(): void {
    if (this.closed) throw cancellation();
  }

  /**
   * Removes a file that is about to be made again, and is not to count as the solution's.
   * Emptying it instead would make some file systems write it to the disk as it is closed.
   */
  vacate(name: string): void {
    this.prepared?.add(name);
    removeIfFree(this.place(name));
  }

  /** Runs a build that comes after the solution has started, so that its files are not taken for the solution's. */
  async prepare<Result>(build: () => Promise<Result>): Promise<Result> {
    this.sweep();
    const result = await build();
    for (const name of this.leftovers()) this.prepared?.add(name);
    return result;
  }

  /** Removes the files that the solution has made. */
  sweep(): void {
    if (this.prepared) for (const name of this.leftovers()) removeIfFree(join(this.folder, name));
  }

  /** Starts the solution. What its earlier processes wrote is removed first, unless that is little. */
  start(
    command: Command,
    env: NodeJS.ProcessEnv,
    streams?: Streams,
    launcher: readonly string[] = [],
  ): Guard {
    this.throwIfClosed();
    this.prepared ??= new Set(readdirSync(this.folder));
    this.transcript?.clear();
    const quota = this.limits.solution;
    if (this.bytesWritten > quota.files * MEGABYTE * KEPT_SHARE) this.sweep();
    const attempt = (): Guard | string =>
      orRefusal(() => this.launch(withFileLimit(command, quota.files, launcher), quota, env, streams));
    const first = attempt();
    // One refusal among hundreds of starts, as by a virus scanner, must not cost the verdict.
    const guard = typeof first === 'string' ? attempt() : first;
    if (typeof guard === 'string') throw new Halt(['not-started', command[0], guard]);
    return guard;
  }

  /** Runs a tool, such as a compiler, to its end. Throws a Halt if it passes a limit. */
  async run(command: Command, env: NodeJS.ProcessEnv): Promise<ToolResult> {
    const guard = orRefusal(() => this.launch(command, this.limits.tool, env));
    if (typeof guard === 'string') return { ok: false, output: guard };
    const { child, quota } = guard;
    const transcript = new Transcript();
    child.process.stdin?.end();
    for (const stream of [child.process.stdout, child.process.stderr]) {
      stream?.on('data', (chunk: Buffer) => transcript.add(chunk));
    }
    guard.allow(TOOL_SECONDS);
    const end = await child.ended;
    const excess = (await guard.excess()) ?? (guard.isLate ? 'seconds' : undefined);
    this.throwIfClosed();
    if (excess) throw stoppedTool(command[0], excess, { ...quota, seconds: TOOL_SECONDS }[excess]);
    return { ok: end === 0, output: transcript.text().trim() || String(end) };
  }

  /** Kills and removes all that it can before its first pause, since an editor that is closing will not wait. */
  async close(): Promise<void> {
    this.closed = true;
    const children = [...this.children, ...(this.watchdog ? [this.watchdog.child] : [])];
    for (const child of children) child.kill();
    removeIfFree(this.folder);
    await (this.emptied ??= Promise.all(children.map((child) => child.gone())));
    // A file that something else holds, such as a virus scanner, must not cost the verdict.
    await rm(this.folder, { recursive: true, force: true, maxRetries: 8 }).catch(() => undefined);
  }

  private launch(command: Command, quota: Quota, env: NodeJS.ProcessEnv, streams?: Streams): Guard {
    this.throwIfClosed();
    // A compiler that is killed leaves its temporary files where they will be removed.
    const temporary = { TMPDIR: this.folder, TEMP: this.folder, TMP: this.folder };
    const child = new Child(command, this.folder, { ...process.env, ...temporary, ...env }, streams);
    this.children.add(child);
    this.watchdog?.watch(this.children);
    void child.ended.then(() => {
      this.children.delete(child);
      this.watchdog?.watch(this.children);
    });
    return new Guard(child, quota, () => this.measure(), this.extraSeconds);
  }

  private async measure(): Promise<number> {
    return (this.bytesWritten = await bytesIn(this.folder, this.leftovers()));
  }

  /** The solution's own files, or before it has started, a tool's. */
  private leftovers(): string[] {
    try {
      return readdirSync(this.folder).filter((name) => !this.prepared?.has(name));
    } catch {
      return []; // The folder has been removed.
    }
  }

  private place(name: string): string {
    this.throwIfClosed();
    const path = join(this.folder, name);
    if (dirname(path) !== this.folder) mkdirSync(dirname(path), { recursive: true });
    return path;
  }
}

export interface Supervision {
  readonly signal: AbortSignal;
  /** In place of the usual ones. */
  readonly limits?: Limits;
}

/** Runs work that makes scratches. When it ends, or the signal is aborted, no process or file of theirs is left. */
export async function withScratches<Result>(
  { signal, limits }: Supervision,
  work: (newScratch: () => Scratch) => Promise<Result>,
): Promise<Result> {
  const scratches: Scratch[] = [];
  const closeAll = (): Promise<unknown> => Promise.all(scratches.map((scratch) => scratch.close()));
  const cancel = (): void => void closeAll();
  signal.addEventListener('abort', cancel);
  try {
    return await work(() => {
      if (signal.aborted) throw cancellation();
      return scratches[scratches.push(new Scratch(limits)) - 1];
    });
  } finally {
    signal.removeEventListener('abort', cancel);
    await closeAll();
  }
}
