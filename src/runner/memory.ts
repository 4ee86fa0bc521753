import { execFile } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { IS_WINDOWS } from './programs';

const IS_LINUX = process.platform === 'linux';

/** Between two measurements. Outside Linux each takes a process of its own. */
export const GAUGE_MILLISECONDS = IS_LINUX ? 100 : 500;

type Gauge = () => Promise<number>;

const total = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + (each || 0), 0);

/** A process may end at any moment, and then has nothing to read. */
const readProc = (pid: string, file: string): Promise<string> =>
  readFile(`/proc/${pid}/${file}`, 'latin1').catch(() => '');

async function outputOf(program: string, ...parameters: string[]): Promise<string> {
  return (await promisify(execFile)(program, parameters, { windowsHide: true })).stdout;
}

function linuxGauge(group: number): Gauge {
  const groups = new Map<string, number>();
  const kilobytesOf = async (pid: string): Promise<number> => {
    // Forks share pages, which the proportional size counts once between them.
    const text = (await readProc(pid, 'smaps_rollup')) || (await readProc(pid, 'status'));
    return Number(/^(?:Pss|VmRSS):\s*(\d+)/m.exec(text)?.[1]);
  };
  return async () => {
    const pids = (await readdir('/proc')).filter((name) => /^\d+$/.test(name));
    for (const pid of pids.filter((each) => !groups.has(each))) {
      // After the name in parentheses come the state, the parent and the group.
      groups.set(pid, Number(/^.*\) \S+ \d+ (\d+)/s.exec(await readProc(pid, 'stat'))?.[1]));
    }
    return total(await Promise.all(pids.filter((pid) => groups.get(pid) === group).map(kilobytesOf)));
  };
}

function posixGauge(group: number): Gauge {
  return async () => {
    const lines = (await outputOf('ps', '-A', '-o', 'pgid=', '-o', 'rss=')).split('\n');
    const rows = lines.map((line) => line.trim().split(/\s+/).map(Number));
    return total(rows.filter(([id]) => id === group).map(([, kilobytes]) => kilobytes));
  };
}

/** Windows has no groups. Python, which starts behind a launcher there, guards itself in `windows_job.py`. */
function windowsGauge(pid: number): Gauge {
  return async () => {
    const row = await outputOf('tasklist', '/fi', `PID eq ${pid}`, '/fo', 'csv', '/nh');
    return Number(row.split('","').at(-1)?.replace(/\D/g, ''));
  };
}

/** Measures the kilobytes that a process and those that it started hold together. */
export function memoryGauge(pid: number): Gauge {
  const otherGauge = IS_WINDOWS ? windowsGauge : posixGauge;
  return (IS_LINUX ? linuxGauge : otherGauge)(pid);
}
