const { execFileSync, spawnSync } = require('node:child_process');
const { setTimeout: sleep } = require('node:timers/promises');

const IS_WINDOWS = process.platform === 'win32';

/** Those that are running. One that has ended and was never reaped, as in a container, is left out. */
function allProcesses() {
  const columns = ['pid', 'ppid', 'pgid', 'rss', 'state'].flatMap((name) => ['-o', `${name}=`]);
  return execFileSync('ps', ['-A', ...columns], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .filter((line) => !line.includes('Z'))
    .map((line) => line.trim().split(/\s+/).map(Number))
    .map(([id, parent, group, kilobytes]) => ({ id, parent, group, kilobytes }));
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
    for (const { id, group } of members)
      for (const other of all) if (other.parent === id || other.group === group) members.add(other);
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
    for (const group of this.groups) {
      try {
        process.kill(-group, 'SIGKILL');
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
