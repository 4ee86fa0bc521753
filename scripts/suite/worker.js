// A process that runs some test files, and then waits for the supervisor to end it.
const { readFileSync } = require('node:fs');
const { resolve } = require('node:path');

const job = JSON.parse(process.argv[2]);
process.on('disconnect', () => process.exit(1));

if (job.editor) {
  require('./host').runInEditor(job);
} else {
  require('tsx/cjs');
  // As the bundler loads the page's icons.
  require.extensions['.svg'] = (module, path) => (module.exports = readFileSync(path, 'utf8'));
  require('./mocha').runMocha(() => job.files.forEach((file) => require(resolve(file))), job);
}
