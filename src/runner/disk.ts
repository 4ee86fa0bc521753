import { accessSync, constants } from 'node:fs';
import { lstat, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from './child';
import { MEGABYTE } from './limits';
import { IS_WINDOWS } from './programs';

/** Even an empty file takes room, so a flood of them reaches the limit too. */
const LEAST_FILE_BYTES = 4096;
/** The unit of `ulimit -f` in POSIX. The shell of macOS may count twice as much, which only loosens the limit. */
const BLOCK_BYTES = 512;

/** For the shell. A judge's stack is 256 MB, and macOS allows 64. */
export const RAISE_STACK = 'ulimit -s 262144 || ulimit -s 65500';

/** How a process ends, or what its language says, when the system refuses to let a file grow. */
export const FILE_TOO_LARGE = /\b(?:SIGXFSZ|EFBIG|File too large)\b/;

/** The bytes in these files and folders. Links are not followed, and what has just been deleted counts as nothing. */
export async function bytesIn(folder: string, names: readonly string[]): Promise<number> {
  const sizeOf = async (path: string): Promise<number> => {
    const stats = await lstat(path);
    const own = Math.max(stats.size, LEAST_FILE_BYTES);
    return stats.isDirectory() ? own + (await bytesIn(path, await readdir(path))) : own;
  };
  const sizes = await Promise.all(names.map((name) => sizeOf(join(folder, name)).catch(() => 0)));
  return sizes.reduce((sum, size) => sum + size, 0);
}

/**
 * The same command, under which no file anywhere can grow far past this size, and no crash leaves a core file.
 * It also gets a judge's stack. Windows has no such limits. Throws if the program cannot be started, which the shell would report as an exit code.
 * `launcher` is a program, with its options, that is to run the command.
 */
export function withFileLimit(command: Command, megabytes: number, launcher: readonly string[]): Command {
  if (IS_WINDOWS) return command;
  accessSync(command[0], constants.X_OK);
  // A little more than the limit, so that a file which the system has cut short is seen to be past it.
  const blocks = ((megabytes + 1) * MEGABYTE) / BLOCK_BYTES;
  return [
    '/bin/sh',
    '-c',
    `ulimit -c 0; { ulimit -f ${blocks}; ${RAISE_STACK}; } 2>/dev/null; exec "$@"`,
    'matrix-lens',
    ...launcher,
    ...command,
  ];
}
