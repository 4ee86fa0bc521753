const { statSync } = require('node:fs');
const { join } = require('node:path');
const { createVSIX } = require('@vscode/vsce');

const root = join(__dirname, '..');
const MOST_BYTES = 500_000;

/** Builds through the manifest's `vscode:prepublish` script. */
async function makePackage(packagePath = join(root, 'matrix-lens.vsix')) {
  await createVSIX({
    cwd: root,
    packagePath,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  const { size } = statSync(packagePath);
  if (size >= MOST_BYTES) throw new Error(`The package is ${size} bytes; it must stay under ${MOST_BYTES}.`);
  return packagePath;
}

module.exports = { makePackage };

if (require.main === module) {
  makePackage().catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
}
