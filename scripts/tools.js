// Finds the programs that the scripts need, and installs those that it can, saying so.
const { spawnSync } = require('node:child_process');
const { existsSync, realpathSync, rmSync, writeFileSync } = require('node:fs');
const { homedir } = require('node:os');
const { delimiter, dirname, join } = require('node:path');
const { lock } = require('./lock');

/** By VS Code version, the code-server release that carries it. */
const CODE_SERVERS = { newest: '4.114.0', oldest: '4.99.4' };

/** By program, the conda-forge packages that have a newer one than Debian's. */
const NEWER_TOOLS = {
  python: ['python', '3.14'],
  node: ['nodejs', '24'],
  'clang++': ['clangxx', '23', ['libcxx-devel=22']],
};

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'matrix-lens');

function onPath(...names) {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find(existsSync);
}

function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (error) console.error(error.message);
  return status === 0;
}

/** Runs a program in silence. If it fails, throws an error that starts with `failure` and gives the cause. */
function runOrThrow(failure, command, args, options = {}) {
  const { status, signal, error, stdout, stderr } = spawnSync(command, args, {
    encoding: 'utf8',
    ...options,
  });
  if (status === 0) return;
  const cause = error?.message ?? `${command} ended with ${signal ?? `the code ${status}`}.`;
  throw new Error([`${failure}: ${cause}`, stdout, stderr].filter(Boolean).join('\n').trim());
}

/** As root on Debian only: nobody else's system is changed. */
function installDebian(...packages) {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return false;
  console.log(`Installing ${packages.join(', ')} with apt-get.`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  return (
    run('apt-get', ['update', '-qq'], options) &&
    run('apt-get', ['install', '-y', '-qq', ...packages], options)
  );
}

/**
 * Installs conda-forge's packages into a folder, unless that has been done. They cannot be moved afterwards, so a file
 * that is written last tells a whole install from one that was cut short. Undefined where there is no micromamba.
 */
function installConda(folder, packages, { flags = [], env } = {}) {
  const mark = join(folder, 'installed');
  if (existsSync(mark)) return folder;
  const micromamba = onPath('micromamba');
  if (!micromamba || process.platform === 'win32') return undefined;
  const remove = () => rmSync(folder, { recursive: true, force: true });
  const release = lock(`${folder}.lock`);
  try {
    if (existsSync(mark)) return folder;
    console.log(`Installing ${packages.join(', ')} from conda-forge into ${folder}.`);
    remove();
    const create = ['create', '-y', '-q', ...flags, '-p', folder, '-c', 'conda-forge', ...packages];
    runOrThrow(`Could not install ${packages[0]}`, micromamba, create, { env });
    writeFileSync(mark, '');
    return folder;
  } catch (error) {
    remove();
    throw error;
  } finally {
    release();
  }
}

/** The folder of a conda-forge package, installed on first use. */
const condaPackage = (name, version, companions = []) =>
  installConda(join(CACHE, `${name}-${version}`), [`${name}=${version}`, ...companions]);

/** The path of a key of NEWER_TOOLS, on Linux. */
function newerTool(program) {
  const folder = process.platform === 'linux' ? condaPackage(...NEWER_TOOLS[program]) : undefined;
  return folder && join(folder, 'bin', program);
}

/** The command that starts code-server. conda-forge's wrapper script re-splits its arguments, so it is bypassed. */
function codeServer(which = 'newest') {
  const inPrefix = (prefix) => [
    join(prefix, 'bin/node'),
    join(prefix, 'share/code-server/out/node/entry.js'),
  ];
  const present = which === 'newest' ? onPath('code-server') : undefined;
  try {
    const prefix = condaPackage('code-server', CODE_SERVERS[which]);
    if (prefix) return inPrefix(prefix);
  } catch (error) {
    if (!present) throw error;
    console.log(`${error.message}\nUsing ${present} instead.`);
  }
  if (!present) return undefined;
  const beside = inPrefix(dirname(dirname(realpathSync(present))));
  return beside.every(existsSync) ? beside : [present];
}

/** The headless shell comes first, since it takes a quarter less time than the whole browser. */
function chromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const shell = 'chromium-headless-shell';
  if (!onPath(shell)) installDebian(shell, 'fonts-dejavu-core');
  return onPath(shell, 'chromium', 'google-chrome', 'chromium-browser', 'chrome');
}

module.exports = {
  CACHE,
  chromium,
  codeServer,
  condaPackage,
  installConda,
  installDebian,
  NEWER_TOOLS,
  newerTool,
  onPath,
  run,
  runOrThrow,
};
