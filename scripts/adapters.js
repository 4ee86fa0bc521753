// The real debug adapters that the tests and the benchmark run, and the extension that starts them.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { addExtension } = require('./extensions');
const { condaPackage, installDebian, onPath } = require('./tools');

const extension = join(__dirname, '../test/debuggers/adapters');
const PRINTERS =
  "python import sys; sys.path.insert(0, '/usr/share/gcc/python'); " +
  'from libstdcxx.v6 import register_libstdcxx_printers as register; register(None)';
/** Asked for a garbage vector, gdb takes all the memory that there is, and then leaves it in a core file. */
const CAPPED = ['prlimit', `--as=${2 * 2 ** 30}`, '--core=0'];

/** By session type, the command that starts its adapter. Undefined where one cannot be had. */
function adapters() {
  if (!onPath('prlimit')) return undefined;
  // Debian 12's gdb has no adapter.
  const prefix = condaPackage('gdb', '18.1', ['debugpy=1.8', 'numpy']);
  const lldb = () => onPath('lldb-dap-19', 'lldb-dap');
  if (!lldb()) installDebian('lldb-19');
  if (!prefix || !lldb() || !onPath('g++')) return undefined;
  return {
    debugpy: [join(prefix, 'bin/python'), '-m', 'debugpy.adapter'],
    'lldb-dap': [...CAPPED, lldb()],
    gdb: [...CAPPED, join(prefix, 'bin/gdb'), '-q', '-iex', PRINTERS, '-i', 'dap'],
  };
}

/** A server's `prepare`, which adds that extension to its profile. */
function installAdapters({ extensions }) {
  const own = ['package.json', 'main.js'].map((file) => [file, readFileSync(join(extension, file), 'utf8')]);
  addExtension(extensions, { ...Object.fromEntries(own), 'commands.json': JSON.stringify(adapters()) });
}

module.exports = { adapters, installAdapters };
