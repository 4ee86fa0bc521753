import { execFile, spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { IS_WINDOWS } from './programs';

export type Command = readonly [program: string, ...parameters: string[]];

const MOST_KILOBYTES = 1 << 20;
const IS_LINUX = process.platform === 'linux';

async function residentKilobytes(pid: number): Promise<number> {
  if (IS_LINUX) return Number(/VmRSS:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, 'latin1'))?.[1]);
  const [program, ...parameters] = IS_WINDOWS
    ? ['tasklist', '/fi', `PID eq ${pid}`, '/fo', 'csv', '/nh']
    : ['ps', '-o', 'rss=', '-p', String(pid)];
  const { stdout } = await promisify(execFile)(program, parameters, { windowsHide: true });
  return Number(stdout.split('","').at(-1)?.replace(/\D/g, ''));
}

/** A program started without a shell. Whatever it starts in turn ends with it. */
export class Child {
  readonly process: ChildProcessWithoutNullStreams;
  /** Resolves, once its output has been read, to its exit code or else to a signal or an error in words. */
  readonly ended: Promise<number | string>;
  private running = true;

  constructor([program, ...parameters]: Command, cwd: string, env: NodeJS.ProcessEnv) {
    this.process = spawn(program, parameters, { cwd, env, detached: !IS_WINDOWS, windowsHide: true });
    // A write to a process that has died is reported by `ended`.
    this.process.stdin.on('error', () => undefined);
    this.process.on('exit', () => {
      // On Windows the id is free for reuse by now; elsewhere it still names the group.
      if (!IS_WINDOWS) this.killTree();
      this.running = false;
    });
    this.ended = new Promise((resolve) => {
      this.process.on('error', (error) => resolve(error.message));
      this.process.on('close', (code, signal) => resolve(code ?? String(signal)));
    });
  }

  /** Calls back if the process comes to hold more than a gigabyte. */
  watchMemory(onExcess: () => void): void {
    const { pid } = this.process;
    if (pid === undefined) return;
    const look = (): void => {
      residentKilobytes(pid).then(
        (kilobytes) => kilobytes > MOST_KILOBYTES && onExcess(),
        () => undefined,
      );
    };
    const timer = setInterval(look, IS_LINUX ? 50 : 500);
    void this.ended.then(() => clearInterval(timer));
  }

  kill(): void {
    if (this.running) this.killTree();
    this.running = false;
    // A descendant that left the group must not keep `ended` waiting on the pipes.
    for (const stream of this.process.stdio) stream?.destroy();
  }

  private killTree(): void {
    const { pid } = this.process;
    if (pid === undefined) return;
    try {
      if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // Nothing of the group is left.
    }
  }
}
