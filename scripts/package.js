const { mkdirSync, readFileSync, statSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { createVSIX } = require('@vscode/vsce');

const root = join(__dirname, '..');
const MOST_BYTES = 2_000_000;

const PAGE = 'dist/README.md';

/** The README for an installed extension, whose page can show no picture and follow no link of the repository. */
function pageOf(readme) {
  return readme
    .replace(/<!-- source -->[^]*?<!-- \/source -->\s*/g, '')
    .replace(/!\[[^\]]*\]\((?!https:)[^)]*\)\s*/g, '')
    .replace(/\[([^\]]*)\]\((?!https:)[^)]*\)/g, '$1');
}

/** Builds through the manifest's `vscode:prepublish` script. */
async function makePackage(packagePath = join(root, 'matrix-lens.vsix')) {
  mkdirSync(join(root, 'dist'), { recursive: true });
  writeFileSync(join(root, PAGE), pageOf(readFileSync(join(root, 'README.md'), 'utf8')));
  await createVSIX({
    readmePath: PAGE,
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
