import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, readdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bytesIn } from './disk';
import { MEGABYTE } from './limits';

/** Room for every precompiled header of two compilers. */
const MOST_MEGABYTES = 512;
/** An entry that is unfinished for longer than this was left by an editor that was killed. */
const ABANDONED_MILLISECONDS = 3_600_000;
/** An entry is a folder of what was built, and then a file that holds its size. The file's time is that of its last use. */
const BUILT = 'built';
const SEAL = 'size';

async function isWhole(entry: string): Promise<boolean> {
  const size = await readFile(join(entry, SEAL), 'utf8').catch(() => undefined);
  return size === String(await bytesIn(entry, [BUILT]));
}

const remove = (entry: string): Promise<void> =>
  rm(entry, { recursive: true, force: true }).catch(() => undefined);

/**
 * Keeps what is the same for every solution, such as a compiled driver, from one check to the next. An entry is built
 * where it stays, because Clang refuses a precompiled header that has moved. Several editors may share the folder.
 */
export class BuildCache {
  constructor(
    private readonly folder: string,
    private readonly mostMegabytes = MOST_MEGABYTES,
  ) {}

  /**
   * The folder that `make` has filled, now or in an earlier check with the same `inputs`.
   * Undefined if it reports a failure, or if the cache cannot be written.
   */
  async entry(
    inputs: readonly string[],
    make: (folder: string) => Promise<boolean>,
  ): Promise<string | undefined> {
    const key = createHash('sha256').update(JSON.stringify(inputs)).digest('hex').slice(0, 16);
    try {
      await mkdir(this.folder, { recursive: true });
      const entry = (await this.find(key)) ?? (await this.add(key, make));
      return entry && join(entry, BUILT);
    } catch (error) {
      if (error instanceof Error && 'syscall' in error) return undefined;
      throw error;
    }
  }

  /** Removes a folder that `entry` gave, and that has turned out not to work. */
  discard(built: string): Promise<void> {
    return remove(join(built, '..'));
  }

  private async find(key: string): Promise<string | undefined> {
    for (const name of (await readdir(this.folder)).filter((each) => each.startsWith(key))) {
      const entry = join(this.folder, name);
      if (!(await isWhole(entry))) continue;
      await utimes(join(entry, SEAL), new Date(), new Date());
      return entry;
    }
    return undefined;
  }

  private async add(key: string, make: (folder: string) => Promise<boolean>): Promise<string | undefined> {
    const entry = await mkdtemp(join(this.folder, `${key}-`));
    try {
      await mkdir(join(entry, BUILT));
      if (!(await make(join(entry, BUILT)))) return undefined;
      // The other side of a check may have been building the same.
      const other = await this.find(key);
      if (other) return other;
      await writeFile(join(entry, SEAL), String(await bytesIn(entry, [BUILT])));
      await this.prune(entry);
      return entry;
    } finally {
      if (!(await isWhole(entry))) await remove(entry);
    }
  }

  /** Removes the entries that were used longest ago, until the rest fit beside the new one. */
  private async prune(added: string): Promise<void> {
    const timeOf = (path: string): Promise<number | undefined> =>
      stat(path).then(
        ({ mtimeMs }) => mtimeMs,
        () => undefined,
      );
    const sealed: { entry: string; used: number }[] = [];
    for (const name of await readdir(this.folder)) {
      const entry = join(this.folder, name);
      const used = await timeOf(join(entry, SEAL));
      if (used === undefined) {
        if (Date.now() - ((await timeOf(entry)) ?? 0) > ABANDONED_MILLISECONDS) await remove(entry);
      } else if (entry !== added) sealed.push({ entry, used });
    }
    let bytes = await bytesIn(added, [BUILT]);
    for (const { entry } of sealed.sort((a, b) => b.used - a.used)) {
      bytes += await bytesIn(entry, [BUILT]);
      if (bytes > this.mostMegabytes * MEGABYTE) await remove(entry);
    }
  }
}
