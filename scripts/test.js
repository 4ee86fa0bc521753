// `npm test` runs every stage. `node scripts/test.js STAGE [FILE…]` runs one, on some of its files.
const { exec, spawnSync } = require('node:child_process');
const { readdirSync, rmSync } = require('node:fs');
const { availableParallelism, tmpdir } = require('node:os');
const { delimiter, dirname, join } = require('node:path');
const { build } = require('../esbuild');
const { adapters } = require('./adapters');
const { downloadDesktop } = require('./desktop');
const { makePackage } = require('./package');
const { runSuite } = require('./suite');
const { Tally } = require('./tally');
const { chromium, codeServer, NEWER_TOOLS, newerTool } = require('./tools');

const SIGNS = { passed: '✔', failed: '✘', skipped: '-' };
/** A test that passes is listed only if it takes longer than this. */
const SLOW_MS = Number(process.env.SLOW ?? 10_000);
const TIMEOUT_MS = 180_000;
/** Each worker has a limit of its own on memory, so their number has one too. */
const WORKERS = Math.min(availableParallelism(), 2);

process.chdir(join(__dirname, '..'));
const tally = new Tally();
const [only, ...chosen] = process.argv.slice(2);

function filesOf(suite) {
  const all = readdirSync(join('test', suite)).filter((file) => file.endsWith('.test.ts'));
  return chosen.length > 0 ? chosen : all.map((file) => join('test', suite, file));
}

/** Does each task in turn, several at a time. */
async function sideBySide(tasks) {
  const work = async () => {
    while (tasks.length > 0) await tasks.shift()();
  };
  await Promise.all(Array.from({ length: WORKERS }, work));
}

/** Its output is held back until it ends, so that it can run beside other stages. */
function check(script) {
  return new Promise((done) => {
    exec(`npm run --silent ${script}`, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      console.log(`${stdout}${stderr}${script} ${error ? 'failed' : 'passed'}.`);
      if (error) tally.add({ state: 'failed', title: script, error: stdout + stderr });
      done();
    });
  });
}

function runFiles(stage, files, options) {
  return runSuite({ files, timeout: TIMEOUT_MS, ...options }, ({ state, title, error, duration }) => {
    tally.add({ state, title: `${stage}: ${title}`, error });
    const time = duration === undefined ? '' : ` (${duration} ms)`;
    if (state !== 'passed' || duration >= SLOW_MS)
      console.log(`  ${SIGNS[state]} ${title}${time}${error ? `\n${error}\n` : ''}`);
  });
}

/** Puts the interpreter before a launcher such as pyenv's, which takes four times as long to start. */
function bypassPythonLauncher() {
  const { stdout } = spawnSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' });
  const folder = stdout?.trim() && dirname(stdout.trim());
  if (folder && !process.env.PATH.split(delimiter).includes(folder))
    process.env.PATH = folder + delimiter + process.env.PATH;
}

async function runInEditor(name, suite, editor) {
  await build();
  await runFiles(name, filesOf(suite), { editor: { name, ...editor } });
}

function unavailable(what) {
  console.log(
    `${what} Install micromamba, which fetches code-server, and put Chromium on PATH or name it in CHROMIUM.`,
  );
  tally.add({ state: process.env.CI === 'true' ? 'failed' : 'skipped', title: what });
}

/** What can be asked for by name, beside the stages. */
const parts = {
  lint: () => check('lint'),
  typecheck: () => check('typecheck'),
  unit: () => runFiles('unit', filesOf('unit'), { bundle: 'unit' }),
  large: () => runFiles('large', filesOf('large'), { bundle: 'large' }),
  quick: () => sideBySide([parts.lint, parts.unit, parts.typecheck]),
  desktop: async () => runInEditor('desktop', 'host', { desktop: await downloadDesktop() }),
};

const stages = {
  core() {
    // ESLint's cache passes over a file that has not changed, though the types that it imports may have.
    rmSync('out/eslint-cache', { force: true });
    return sideBySide([parts.lint, parts.unit, parts.large, parts.typecheck]);
  },
  runner() {
    // Before the tests, whose time limit is not meant for a download.
    for (const program of Object.keys(NEWER_TOOLS)) {
      try {
        newerTool(program);
      } catch (error) {
        tally.add({ state: 'failed', title: `runner: installing ${program}`, error: error.message });
      }
    }
    return sideBySide(filesOf('runner').map((file) => () => runFiles('runner', [file])));
  },
  host() {
    const server = codeServer();
    return server && chromium() ? runInEditor('host', 'host', { server }) : parts.desktop();
  },
  oldest() {
    const server = codeServer('oldest');
    return server && chromium()
      ? runInEditor('oldest', 'host', { server })
      : unavailable('The oldest supported VS Code cannot be run here.');
  },
  debuggers() {
    return codeServer() && chromium() && adapters()
      ? runInEditor('debuggers', 'debuggers', { server: codeServer(), hasAdapters: true })
      : unavailable('The debuggers’ suite needs Linux, code-server, Chromium, g++ and lldb-dap.');
  },
  async ui() {
    if (!codeServer() || !chromium()) return unavailable('The ui suite needs code-server and Chromium.');
    codeServer('oldest');
    process.env.MATRIX_LENS_VSIX = await makePackage(join(tmpdir(), `matrix-lens-${process.pid}.vsix`));
    await runFiles('ui', filesOf('ui'));
    rmSync(process.env.MATRIX_LENS_VSIX);
  },
};

async function runStage(name) {
  const known = { ...stages, ...parts };
  const start = Date.now();
  console.log(`\n== ${name}`);
  try {
    if (!known[name])
      throw new Error(`There is no such stage. Choose from: ${Object.keys(known).join(', ')}.`);
    await known[name]();
  } catch (error) {
    console.error(error);
    tally.add({ state: 'failed', title: name, error: error.stack });
  }
  return `${name} ${Math.round((Date.now() - start) / 1000)} s`;
}

async function main() {
  bypassPythonLauncher();
  const times = [];
  // One at a time: a stage that starts an editor or compilers fills two cores.
  for (const name of only ? [only] : Object.keys(stages)) times.push(await runStage(name));
  if (tally.isEmpty && !['lint', 'typecheck'].includes(only))
    tally.add({ state: 'failed', title: 'No test was run.' });
  console.log(`\n${times.join(', ')}\n\n${tally}`);
  process.exit(tally.failures.length > 0 ? 1 : 0);
}

main();
