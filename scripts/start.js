// Opens VS Code on a copy of the examples, with the extension loaded.
const { join } = require('node:path');
const { build } = require('../esbuild');
const { copyFolder } = require('./copy');
const { downloadDesktop } = require('./desktop');
const { lock } = require('./lock');
const { makePackage } = require('./package');
const { startServer } = require('./server');
const { codeServer, onPath, run } = require('./tools');

const root = join(__dirname, '..');
const examples = join(root, 'out', 'examples');
const tour = join(examples, 'tour.py');

function openDesktop(program) {
  const args = [`--extensionDevelopmentPath=${root}`, examples, tour];
  // On Windows `code` is a batch file, which only a shell can run.
  const viaShell = program.endsWith('.cmd');
  const quote = (text) => (viaShell ? `"${text}"` : text);
  if (!run(quote(program), args.map(quote), { shell: viaShell })) process.exitCode = 1;
}

async function serve(command) {
  const server = await startServer(command, { vsix: await makePackage() });
  console.log(`\nMatrix Lens is running in code-server. Ctrl+C stops it.\n`);
  console.log(`  Address:  ${server.urlOf(examples, { openFile: tour })}`);
  console.log(`  Password: ${server.password}\n`);
}

/** Resolves to the desktop program to open, unless code-server has been started. */
async function prepare() {
  // Another `npm start` writes the same files.
  const release = lock(join(root, 'out', 'start.lock'));
  try {
    copyFolder(join(root, 'examples'), examples, { force: false });
    const code = onPath('code');
    const command = code ? undefined : codeServer();
    if (command) return await serve(command);
    if (!code)
      console.log('Neither code nor code-server was found. Downloading desktop VS Code into .vscode-test.');
    await build();
    return code ?? (await downloadDesktop());
  } finally {
    release();
  }
}

prepare()
  .then((program) => program && openDesktop(program))
  .catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
