// Lets one process at a time do a piece of work. proper-lockfile would not do: it keeps a lock alive with a timer,
// which cannot run while a script waits for an installer.
const { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { dirname } = require('node:path');

/** False also where the lock has just been released. */
function isAbandoned(path) {
  try {
    const owner = Number(readFileSync(path, 'utf8'));
    process.kill(owner, 0);
    // In a container that has been restarted, this process can have the id of the last owner.
    return owner === process.pid;
  } catch (error) {
    return error.code === 'ESRCH';
  }
}

/** Waits for the lock, which is a file that holds its owner's process id. Returns the way to release it. */
function lock(path) {
  const own = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(own, String(process.pid));
  for (let tries = 0; ; tries++) {
    try {
      // A link appears with its text, or not at all.
      linkSync(own, path);
      rmSync(own);
      return () => rmSync(path, { force: true });
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
    }
    if (isAbandoned(path)) rmSync(path, { force: true });
    else if (tries === 0) console.log(`Waiting for the process that holds ${path}.`);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  }
}

module.exports = { lock };
