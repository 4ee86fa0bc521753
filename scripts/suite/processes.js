const { execFileSync, spawnSync } = require('node:child_process');
const { setTimeout: sleep } = require('node:timers/promises');

const IS_WINDOWS = process.platform === 'win32';

/**
 * Those that are running. Left out are one that has ended and was never reaped, as in a container, and one with no
 * group of its own to tell it by: 0 and 1 are the system's, and `ps` shows 0 or -1 for a process that is just ending.
 */
function allProcesses() {
  const columns = ['pid', 'ppid', 'pgid', 'rss', 'state'].flatMap((name) => ['-o', `${name}=`]);
  return execFileSync('ps', ['-A', ...columns], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .filter((line) => !/[ZX]/.test(line))
    .map((line) => line.trim().split(/\s+/).map(Number))
    .map(([id, parent, group, kilobytes]) => ({ id, parent, group, kilobytes }))
    .filter(({ group }) => group > 1);
}

/**
 * A process that leads a group, and all that descend from it. The runner, code-server and Chromium each start groups
 * of their own, so ending one group is not enough. An orphan is still known by its group.
 */
class ProcessTree {
  constructor(id) {
    this.id = id;
    this.groups = new Set([id]);
  }

  /** On Windows none can be listed. */
  members() {
    const all = IS_WINDOWS ? [] : allProcesses();
    const members = new Set(all.filter(({ group }) => this.groups.has(group)));
    for (const { id } of members)
      for (const other of all) if (other.parent === id || other.group === id) members.add(other);
    this.groups = new Set(Array.from(members, ({ group }) => group));
    return [...members];
  }

  megabytes() {
    return this.members().reduce((sum, { kilobytes }) => sum + kilobytes, 0) / 1024;
  }

  /** Returns whether any was still running. */
  kill() {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(this.id), '/t', '/f']);
    const members = this.members();
    for (const { id } of members) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It has just ended.
      }
    }
    return members.length > 0;
  }

  async end() {
    while (this.kill()) await sleep(20);
  }
}

module.exports = { IS_WINDOWS, ProcessTree };
