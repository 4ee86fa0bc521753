// Runs the runner's tests on Windows builds of Node, Python and the JDK under Wine, from a Korean path with a space.
// `node scripts/windows.js [FILE…]` runs some of them.
const { spawn, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { join, relative } = require('node:path');
const esbuild = require('esbuild');
const { copyFolder } = require('./copy');
const { CACHE, installConda, installDebian, onPath, run } = require('./tools');

const root = join(__dirname, '..');
const PROGRAMS = join(CACHE, 'windows');
const PACKAGES = ['nodejs=22', 'python=3.14', 'openjdk=24'];
const PREFIX = join(CACHE, 'wine');
const COMPILER = 'x86_64-w64-mingw32-g++-posix';
const CROSS_TOOLS = { 'g++': COMPILER, addr2line: 'x86_64-w64-mingw32-addr2line' };
const LIBRARIES = ['libstdc++-6.dll', 'libgcc_s_seh-1.dll', 'libwinpthread-1.dll'];

const env = {
  ...process.env,
  LC_ALL: 'C.UTF-8',
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
};
const inWindows = (path) => `Z:${path.replaceAll('/', '\\')}`;

function install() {
  if (!onPath('wine') || !onPath(COMPILER)) installDebian('wine', 'wine64', 'g++-mingw-w64-x86-64-posix');
  if (!onPath('wine') || !onPath(COMPILER)) throw new Error(`This needs wine and ${COMPILER} on PATH.`);
  const forWindows = { flags: ['--platform', 'win-64'], env: { ...env, CONDA_OVERRIDE_WIN: '10' } };
  if (!installConda(PROGRAMS, PACKAGES, forWindows)) throw new Error('This needs micromamba on PATH.');
  if (!fs.existsSync(PREFIX)) run('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' });
}

/** The project as Windows can run it: esbuild's own program is Linux's, so TypeScript is compiled here. */
function copyProject(folder) {
  for (const name of ['src', 'test', 'examples', 'scripts']) copyFolder(join(root, name), join(folder, name));
  fs.copyFileSync(join(root, 'tsconfig.base.json'), join(folder, 'tsconfig.base.json'));
  const sources = fs.readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'));
  const entryPoints = sources
    .filter((name) => !/\.d\.ts$|typed/.test(name))
    .map((name) => join(folder, name));
  esbuild.buildSync({ entryPoints, outdir: folder, outbase: folder, format: 'cjs', platform: 'node' });
}

/**
 * No g++ that runs on Windows can be installed, so `g++.cmd` asks Debian's cross-compiler, through files.
 * Its libraries lie beside it, as MinGW's do. Returns the way to stop.
 */
function lendCrossTools(folder) {
  const requests = join(folder, 'requests');
  fs.mkdirSync(requests, { recursive: true });
  fs.copyFileSync(join(__dirname, 'windows-tool.js'), join(folder, 'ask.js'));
  for (const name of Object.keys(CROSS_TOOLS)) {
    fs.writeFileSync(join(folder, `${name}.cmd`), `@"%MATRIX_LENS_NODE%" "%~dp0ask.js" ${name} %*\r\n`);
  }
  for (const name of LIBRARIES) {
    fs.copyFileSync(
      String(spawnSync(COMPILER, [`-print-file-name=${name}`]).stdout).trim(),
      join(folder, name),
    );
  }
  const inLinux = (word) =>
    /^[A-Z]:\\/.test(word)
      ? join(PREFIX, 'dosdevices', word[0].toLowerCase() + word.slice(1).replaceAll('\\', '/'))
      : word;
  const timer = setInterval(() => {
    for (const name of fs.readdirSync(requests).filter((each) => each.endsWith('.asked'))) {
      const path = join(requests, name);
      const { tool, parameters, cwd } = JSON.parse(fs.readFileSync(path, 'utf8'));
      fs.rmSync(path);
      const { status, output } = spawnSync(CROSS_TOOLS[tool], parameters.map(inLinux), {
        cwd: inLinux(cwd),
        env,
      });
      fs.writeFileSync(`${path}.part`, JSON.stringify({ status, output: output?.join('') ?? '' }));
      fs.renameSync(`${path}.part`, `${path}.done`);
    }
  }, 50);
  return () => clearInterval(timer);
}

/** Node under Wine cannot use a terminal or a pipe of Linux's, so its output goes through a file. */
async function runMocha(folder, files, tools) {
  const log = join(folder, 'log');
  const output = fs.openSync(log, 'w');
  const node = join(PROGRAMS, 'node.exe');
  const folders = [PROGRAMS, join(PROGRAMS, 'Library/bin'), join(PROGRAMS, 'Library/lib/jvm/bin'), tools];
  const mocha = inWindows(require.resolve('mocha/bin/_mocha'));
  const grep = process.env.GREP ? ['--fgrep', process.env.GREP] : [];
  const setUp = ['--require', './test/support/grammars.js'];
  const child = spawn('wine', [node, mocha, '--timeout', '180000', '--exit', ...grep, ...setUp, ...files], {
    cwd: folder,
    stdio: [fs.openSync(log, 'r'), output, output],
    env: {
      ...env,
      // Ruby and NumPy have no Windows build here, and are skipped.
      CI: '',
      MATRIX_LENS_WINE: 'true',
      MATRIX_LENS_NODE: inWindows(node),
      NODE_PATH: inWindows(join(root, 'node_modules')),
      WINEPATH: folders.map(inWindows).join(';'),
    },
  });
  let shown = 0;
  const show = () => {
    const printed = fs.readFileSync(log);
    process.stdout.write(printed.subarray(shown));
    shown = printed.length;
  };
  const timer = setInterval(show, 500);
  const status = await new Promise((done) => child.on('close', done));
  clearInterval(timer);
  show();
  return status;
}

async function main() {
  install();
  const home = fs.mkdtempSync(join(PREFIX, 'drive_c', '내 폴더 '));
  const [folder, tools] = [join(home, 'matrix lens'), join(home, 'mingw')];
  copyProject(folder);
  const all = fs.readdirSync(join(root, 'test/runner')).map((name) => join('test/runner', name));
  const files = process.argv.length > 2 ? process.argv.slice(2).map((path) => relative(root, path)) : all;
  const stop = lendCrossTools(tools);
  try {
    process.exitCode = await runMocha(
      folder,
      files.map((path) => path.replace(/\.ts$/, '.js')),
      tools,
    );
  } finally {
    stop();
    run('wineserver', ['-k'], { env });
    fs.rmSync(home, { recursive: true, force: true });
  }
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
