// A process that runs some test files, and then waits for the supervisor to end it.
const { resolve } = require('node:path');

const job = JSON.parse(process.argv[2]);
process.on('disconnect', () => process.exit(1));
// Mocha would swallow it, where it fails the test for an exception.
process.on('unhandledRejection', (error) => {
  throw error;
});

if (job.editor) {
  require('./host').runInEditor(job);
} else if (job.bundle) {
  process.setSourceMapsEnabled(true);
  require(require('./bundle').bundleTests(job.bundle, job)).run();
} else {
  require('tsx/cjs');
  require('../../test/support/grammars');
  require('./mocha').runMocha(() => job.files.forEach((file) => require(resolve(file))), job);
}
