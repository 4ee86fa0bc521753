// Starts a real VS Code, with tests inside its extension host. It runs until the worker is ended.
const { mkdirSync, realpathSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { installAdapters } = require('../adapters');
const { openBrowser } = require('../browser');
const { startServer } = require('../server');
const { run } = require('../tools');
const { bundleTests } = require('./bundle');

const root = join(__dirname, '../..');
/** Left to open, the Variables view would ask gdb for the garbage that some tests keep. */
const SETTINGS = { 'files.autoSave': 'off', 'debug.openDebug': 'neverOpen' };

async function inCodeServer(
  { server: command, hasAdapters, isUnpainted = true },
  folder,
  extensionTestsPath,
) {
  const server = await startServer(command, {
    settings: SETTINGS,
    isLean: true,
    prepare: hasAdapters ? installAdapters : undefined,
  });
  const { page } = await openBrowser(server, { isUnpainted });
  await page.goto(server.urlOf(folder, { extensionDevelopmentPath: root, extensionTestsPath }));
}

function inDesktop({ desktop }, folder, extensionTestsPath) {
  run(desktop, [
    folder,
    ...[
      '--no-sandbox',
      '--disable-gpu-sandbox',
      '--disable-updates',
      '--skip-welcome',
      '--skip-release-notes',
    ],
    ...['--disable-extensions', '--disable-workspace-trust', `--user-data-dir=${folder}-profile`],
    ...[`--extensionDevelopmentPath=${root}`, `--extensionTestsPath=${extensionTestsPath}`],
  ]);
}

/** The job's `editor` has the command of a code-server as `server`, or the program of a desktop VS Code as `desktop`. */
async function runInEditor({ editor, ...job }) {
  const folder = join(realpathSync(tmpdir()), 'work');
  mkdirSync(folder);
  const outfile = bundleTests(editor.name, job);
  await (editor.server ? inCodeServer : inDesktop)(editor, folder, outfile);
}

module.exports = { runInEditor };
