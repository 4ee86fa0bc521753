// Runs tests in a worker, or inside VS Code, and notes each step in the journal that the supervisor reads.
const { appendFileSync } = require('node:fs');
const Mocha = require('mocha');

/** In the order that they run. */
function testsIn(suite) {
  const tests = [];
  suite.eachTest((test) => tests.push(test));
  return tests;
}

function keepOnly(suite, kept) {
  suite.tests = suite.tests.filter((test) => kept.has(test));
  for (const inner of suite.suites) keepOnly(inner, kept);
}

/** `load` defines the tests. The first `from` of them have been run by an earlier worker. */
async function runMocha(load, { journal, timeout, from }) {
  const note = (entry) => appendFileSync(journal, `${JSON.stringify(entry)}\n`);
  const mocha = new Mocha({
    timeout,
    forbidOnly: true,
    fgrep: process.env.GREP,
    reporter: function silent() {},
  });
  try {
    mocha.suite.emit('pre-require', globalThis, 'suite', mocha);
    load();
  } catch (error) {
    note({ state: 'failed', title: 'loading the tests', error: error.stack });
    return note({ isLast: true });
  }
  const tests = testsIn(mocha.suite);
  const after = new Map(tests.map((test, index) => [test, index + 1]));
  const begin = (runnable, lastLost) => note({ begun: runnable.fullTitle(), next: after.get(lastLost) });
  const outcome = (state) => (test, error) => {
    const isTimeout = error?.code === 'ERR_MOCHA_TIMEOUT';
    note({ state, title: test.fullTitle(), error: error?.stack, duration: test.duration, isTimeout });
    // Mocha would go on to the next test while this one still runs. The supervisor ends this process instead.
    if (isTimeout) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  };
  keepOnly(mocha.suite, new Set(tests.slice(from)));
  await new Promise((done) => {
    const runner = mocha.run(done);
    const isForEach = ({ title }) => /^"\w+ each"/.test(title);
    runner
      .on('test', (test) => begin(test, test))
      // Without a hook that runs once, the rest of its suite cannot run.
      .on('hook', (hook) => begin(hook, isForEach(hook) ? runner.test : testsIn(hook.parent).at(-1)))
      .on('hook end', (hook) => hook.title.startsWith('"before each"') && begin(runner.test, runner.test))
      .on('pass', outcome('passed'))
      .on('fail', outcome('failed'))
      .on('pending', outcome('skipped'));
  });
  note({ isLast: true });
}

module.exports = { runMocha };
