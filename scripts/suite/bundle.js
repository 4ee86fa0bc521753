const { join, resolve } = require('node:path');
const esbuild = require('esbuild');

const root = join(__dirname, '../..');

/**
 * Compiles tests into one file, whose `run` runs them, and gives its path. It is inside the project, so that the
 * tests find Mocha, and in VS Code share the extension's `vscode` module.
 */
function bundleTests(name, { files, ...job }) {
  const outfile = join(root, 'out', `${name}-tests.js`);
  const loads = [join(root, 'test/support/grammars.ts'), ...files]
    .map((file) => `require(${JSON.stringify(resolve(file))});`)
    .join('');
  const contents = `exports.run = () => require('./mocha').runMocha(() => {${loads}}, ${JSON.stringify(job)});`;
  esbuild.buildSync({
    stdin: { contents, resolveDir: __dirname },
    outfile,
    bundle: true,
    platform: 'node',
    target: 'es2022',
    mainFields: ['module', 'main'],
    loader: { '.svg': 'text' },
    define: { PROBED: 'true' },
    external: ['vscode', 'mocha', 'typescript'],
    sourcemap: true,
  });
  return outfile;
}

module.exports = { bundleTests };
