// Runs a JavaScript program again and again, each time in a new realm. The protocol is in docs/drivers.md.
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');
const { Run } = require('./stand-ins');

const { CHECK_MARK = '', CHECK_REPLIES = '' } = process.env;
const PROGRAM = path.resolve(process.argv[2]);
const replies = fs.openSync(CHECK_REPLIES, 'a');
const source = fs.readFileSync(PROGRAM, 'utf8');
const script = new vm.Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
  filename: PROGRAM,
});
/** The ways from a buffer or a stream to Node's own prototypes, which every run shares. */
const REACHES_NODE = /__proto__|getPrototypeOf|\.constructor\b/;
/** Any other realm reaches its globals, such as `Math`, many times more slowly. Node has it from 20.18. */
const ORDINARY = vm.constants?.DONT_CONTEXTIFY;

/** @type {Run | undefined} */
let run;
let start = process.cpuUsage();

/** @param {object} message */
function reply(message) {
  fs.writeSync(replies, `${JSON.stringify(message)}\n`);
  fs.writeSync(1, CHECK_MARK);
}

/** Node calls this when it has nothing left to do, which is when a process of the program's own would end. */
function next() {
  const end = run?.finish();
  const { user, system } = process.cpuUsage(start);
  reply(run ? { end, seconds: (user + system) / 1e6 } : { functions: [] });
  const realm = vm.createContext(ORDINARY);
  if (fs.readSync(0, Buffer.alloc(1)) === 0) process.exit();
  start = process.cpuUsage();
  run = new Run(PROGRAM, realm);
  const { module, require } = run;
  setImmediate(() =>
    script
      .runInContext(realm)
      .call(module.exports, module.exports, require, module, PROGRAM, path.dirname(PROGRAM)),
  );
}

// A rejection that nothing handles comes here too.
process.on('uncaughtException', (error) => (run ? run.end(String(error)) : process.exit(1)));
if (ORDINARY && !REACHES_NODE.test(source)) process.on('beforeExit', next);
