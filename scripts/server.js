// A code-server on loopback with a profile of its own and a generated password.
const { spawn } = require('node:child_process');
const { createHash, randomBytes } = require('node:crypto');
const { once } = require('node:events');
const {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { CACHE, runOrThrow } = require('./tools');

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'workbench.editorLargeFileConfirmation': 1024,
  'extensions.ignoreRecommendations': true,
  'security.workspace.trust.startupPrompt': 'never',
};

/** Built-in extensions that would start servers, watch files or register hundreds of commands at each reload. */
const UNNEEDED =
  /^(?:git(?!-base).*|.*-authentication|(?:typescript|css|html|php|markdown)-language-features|emmet|npm|grunt|gulp|jake|merge-conflict|terminal-suggest|debug-(?:auto-launch|server-ready)|(?:configuration|extension)-editing|tunnel-forwarding|references-view|simple-browser|mermaid-.*|.*js-profile-table)$/;

/** `entry` is code-server's script, where that is known. Links to the other built-in extensions go in `folder`. */
function leanOptions(entry, folder) {
  if (!entry) return [];
  const builtIn = join(entry, '../../../lib/vscode/extensions');
  mkdirSync(folder);
  for (const name of readdirSync(builtIn))
    if (!UNNEEDED.test(name)) symlinkSync(join(builtIn, name), join(folder, name));
  return ['--builtin-extensions-dir', folder];
}

/** Resolves once it listens. `vsix` is a package to install first; `prepare` may add to the profile's folders.
 * With `isLean` it starts without the built-in extensions that no test needs. */
async function startServer(
  [program, ...leading],
  { vsix, settings, restricted = false, flags = [], prepare, isLean = false } = {},
) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'matrix-lens-')));
  const [data, extensions] = [join(home, 'data'), join(home, 'extensions')];
  mkdirSync(join(data, 'User'), { recursive: true });
  const settingsFile = join(data, 'User', 'settings.json');
  writeFileSync(settingsFile, JSON.stringify({ ...QUIET_SETTINGS, ...settings }, null, 2));
  const password = randomBytes(12).toString('hex');
  const env = {
    ...process.env,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
    EXTENSIONS_GALLERY: '{}',
    NODE_COMPILE_CACHE: join(CACHE, 'compiled-javascript'),
    // Given the password itself, code-server runs Argon2 for every request. One that is random needs no slow hash.
    HASHED_PASSWORD: createHash('sha256').update(password).digest('hex'),
  };
  // Inside another VS Code's terminal, this would hand the request over to it.
  delete env.VSCODE_IPC_HOOK_CLI;
  const profile = [...leading, '--user-data-dir', data, '--extensions-dir', extensions];
  if (vsix)
    runOrThrow(`Could not install ${vsix}`, program, [...profile, '--install-extension', vsix], { env });
  prepare?.({ data, extensions });

  const options = [
    '--auth',
    'password',
    '--bind-addr',
    '127.0.0.1:0',
    '--disable-telemetry',
    '--disable-update-check',
    ...flags,
  ];
  if (isLean) options.push(...leanOptions(leading.at(0), join(home, 'built-in')));
  if (!restricted) options.push('--disable-workspace-trust');
  // In a group of its own, so that its extension hosts end with it.
  const child = spawn(program, [...profile, ...options], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const kill = () => {
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      child.kill();
    }
  };
  process.once('exit', kill);
  const exited = once(child, 'exit');
  let output = '';
  const address = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output = (output + chunk).slice(-10_000);
        const found = /listening on (http:\/\/127\.0\.0\.1:\d+)\//.exec(output);
        if (found) resolve(found[1]);
      });
    }
    exited.then(
      ([code, signal]) =>
        reject(new Error(`code-server ended with ${signal ?? `the code ${code}`}:\n${output}`)),
      reject,
    );
  });

  async function stop() {
    process.off('exit', kill);
    kill();
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** The address that opens a folder. `payload` maps the workbench's start-up options to paths. */
  function urlOf(folder, payload = {}) {
    const remote = (path) => `vscode-remote://${new URL(address).host}${path}`;
    const pairs = Object.entries(payload).map(([option, path]) => [option, remote(path)]);
    const query = pairs.length > 0 ? `&payload=${encodeURIComponent(JSON.stringify(pairs))}` : '';
    return `${address}/?folder=${encodeURIComponent(folder)}${query}`;
  }

  return { address, password, home, settingsFile, urlOf, stop };
}

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));

module.exports = { startServer };
