// Runs test files in a worker process, and supervises it. Mocha cannot stop a test, so one that runs too long, or takes
// too much memory or disk, fails here: its worker is ended with all that it started, and a new one runs the rest.
const { fork, spawnSync } = require('node:child_process');
const { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir, totalmem } = require('node:os');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { IS_WINDOWS, ProcessTree } = require('./processes');

/** For one worker's processes together, and for its temporary folder. In megabytes. */
const LIMITS = { memory: Math.min(6144, Math.floor(totalmem() / 2 ** 21)), disk: 2048 };
const READ_EVERY_MS = 100;
const MEASURE_EVERY_MS = 500;
/** Mocha's own timer comes first, unless the test never lets it run. */
const GRACE_MS = 1000;
/** For an editor to start, or the files to load. */
const START_MS = 120_000;

const megabytesIn = (folder) =>
  IS_WINDOWS ? 0 : parseInt(spawnSync('du', ['-sk', folder], { encoding: 'utf8' }).stdout) / 1024;

/** Returns a function that gives the entries which are new since its last call. */
function readerOf(journal) {
  let count = 0;
  return () => {
    const lines = readFileSync(journal, 'utf8').split('\n').slice(count, -1);
    count += lines.length;
    return lines.map((line) => JSON.parse(line));
  };
}

function excessOf(tree, folder, { memory, disk }) {
  if (tree.megabytes() > memory) return `Its processes held more than ${memory} MB of memory.`;
  return megabytesIn(folder) > disk ? `It wrote more than ${disk} MB of temporary files.` : undefined;
}

/** Resolves to how many tests the next worker is to pass over, or to undefined if there is no need for one. */
async function follow({ worker, tree, folder, journal }, { timeout, limits }, report) {
  const read = readerOf(journal);
  let running = { begun: 'starting the tests' };
  let deadline = Date.now() + START_MS;
  let measured = 0;
  for (;;) {
    await sleep(READ_EVERY_MS);
    const end = worker.exitCode ?? worker.signalCode;
    for (const entry of read()) {
      deadline = Date.now() + timeout + GRACE_MS;
      if (entry.begun !== undefined) running = entry;
      if (entry.state) report(entry);
      if (entry.isTimeout) return running.next;
      if (entry.isLast) return undefined;
    }
    let error;
    if (end !== null) error = `Its process ended with ${end}.`;
    else if (Date.now() > deadline) error = 'It ran past its time limit.';
    else if (Date.now() - measured >= MEASURE_EVERY_MS) {
      error = excessOf(tree, folder, limits);
      measured = Date.now();
    }
    if (error) {
      report({ state: 'failed', title: running.begun, error });
      return running.next;
    }
  }
}

async function runWorker(job, report) {
  // A short name, since code-server puts sockets in it.
  const home = mkdtempSync(join(tmpdir(), 'tests-'));
  const folder = join(home, 'tmp');
  const journal = join(home, 'journal');
  mkdirSync(folder);
  writeFileSync(journal, '');
  const worker = fork(join(__dirname, 'worker.js'), [JSON.stringify({ ...job, journal })], {
    // No test goes online, and extra certificates would be loaded by each of thousands of Node processes.
    env: { ...process.env, TMPDIR: folder, TEMP: folder, TMP: folder, NODE_EXTRA_CA_CERTS: undefined },
    execArgv: [],
    detached: !IS_WINDOWS,
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  const tree = new ProcessTree(worker.pid);
  const remove = () => rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  const abandon = () => {
    while (tree.kill());
    remove();
  };
  process.once('exit', abandon);
  try {
    return await follow({ worker, tree, folder, journal }, job, report);
  } finally {
    await tree.end();
    process.off('exit', abandon);
    remove();
  }
}

/**
 * `timeout` is for one test, in milliseconds. With `editor` the tests run inside VS Code: see `host.js`. With `bundle`,
 * a name, they are compiled into one file first, which runs faster than the loader's output but has no `__dirname`.
 * `report` is given each test's `state`, `title`, `error` and `duration`.
 */
async function runSuite(job, report) {
  for (let from = 0; from !== undefined;) from = await runWorker({ limits: LIMITS, ...job, from }, report);
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(130));

module.exports = { runSuite };
