// Checks the Python that ships: `node scripts/python.js ruff` lints it, and `mypy` checks its types.
const { readdirSync } = require('node:fs');
const { join } = require('node:path');
const { CACHE, condaPackage, onPath, run } = require('./tools');

process.chdir(join(__dirname, '..'));
const files = ['src/runner/drivers/python', 'src/probes'].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.py'))
    .map((name) => join(folder, name)),
);

const TOOLS = {
  ruff: {
    version: '0.16.9',
    commands: [
      ['check', '--quiet', '--no-cache'],
      ['format', '--diff', '--quiet', '--no-cache'],
    ],
  },
  mypy: {
    version: '2.3.0',
    // The newest Python on Windows is the one that reaches every line.
    commands: [
      [
        '--strict',
        '--no-error-summary',
        '--platform=win32',
        '--python-version=3.14',
        `--cache-dir=${join(CACHE, 'mypy-cache')}`,
      ],
    ],
  },
};

const name = process.argv[2];
const { version, commands } = TOOLS[name];
const folder = condaPackage(name, version);
const program = folder ? join(folder, 'bin', name) : onPath(name);
if (program) {
  for (const command of commands) if (!run(program, [...command, ...files])) process.exitCode = 1;
} else {
  console.log(`Skipped ${name}. Put ${name} ${version} on PATH, or micromamba, which fetches it.`);
  if (process.env.CI === 'true') process.exitCode = 1;
}
