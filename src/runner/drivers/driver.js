// Calls a JavaScript solution for Check My Solution. The protocol is in docs/checker.md.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { createRequire, isBuiltin, syncBuiltinESMExports } = require('node:module');
const path = require('node:path');
const { Readable } = require('node:stream');
const { pathToFileURL } = require('node:url');
const { inspect } = require('node:util');
const vm = require('node:vm');

const { CHECK_ARITY, CHECK_CELLS, CHECK_MARK, CHECK_ORIGIN, CHECK_FUNCTION } = process.env;
const LONGEST = 1000;
const FILE = 'checked-solution.mjs';
const { readFileSync, readSync, writeSync } = fs;
const source = readFileSync('source', 'utf8').replace(/^#!/, '//');
const replies = fs.openSync(process.env.CHECK_REPLIES, 'a');
const requireBeside = createRequire(CHECK_ORIGIN);
let loaded = false;
let readInput = false;

class Stop extends Error {}

function patiently(action) {
  for (;;) {
    try {
      return action();
    } catch (error) {
      if (error.code !== 'EAGAIN') throw error;
    }
  }
}

function print(text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) done += patiently(() => writeSync(1, bytes, done));
  return true;
}

function reply(message) {
  writeSync(replies, `${JSON.stringify(message)}\n`);
  print(CHECK_MARK);
}

function nextRequest() {
  const buffer = Buffer.allocUnsafe(1 << 16);
  let request = '';
  while (!request.endsWith('\n')) {
    const length = patiently(() => readSync(0, buffer));
    if (length === 0) return undefined;
    request += buffer.toString('latin1', 0, length);
  }
  return request.trim().split(' ');
}

/** Input is empty while the file loads, so that the definitions after a read are reached. */
function noInput(empty) {
  if (loaded) throw new Stop('', { cause: 'input' });
  readInput = true;
  return empty;
}

function shield() {
  process.stdout.write = process.stderr.write = print;
  process.exit = (code = 0) => {
    throw new Stop(`process.exit(${code})`, { cause: 'exit' });
  };
  const silence = Object.assign(new Readable({ read() {} }), { fd: 0 });
  Object.defineProperty(process, 'stdin', { get: () => noInput(silence) });
  fs.readSync = (file, ...rest) => (file === 0 ? noInput(0) : readSync(file, ...rest));
  fs.readFileSync = (file, options) =>
    file === 0 || file === '/dev/stdin' ? noInput(options ? '' : Buffer.of()) : readFileSync(file, options);
  syncBuiltinESMExports();
  // Sample calls that were left for later are not the case in hand.
  process.on('unhandledRejection', () => {});
}

function plain(value, depth = 0) {
  if ((Array.isArray(value) || ArrayBuffer.isView(value)) && depth < 3 && value.length <= LONGEST) {
    return Array.from(value, (item) => plain(item, depth + 1));
  }
  if (typeof value === 'bigint') return Number(value);
  if (typeof value === 'string') return value.slice(0, LONGEST);
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return value;
  return value === undefined && depth === 0 ? null : { text: inspect(value).slice(0, LONGEST) };
}

const linesOf = (stack) =>
  [...String(stack).matchAll(/checked-solution\.mjs:(\d+)/g)].map(([, line]) => +line);

function failure(error) {
  const [line] = linesOf(error?.stack);
  if (error instanceof Stop) return { cause: error.cause, detail: error.message, line };
  return { cause: 'error', detail: error instanceof Error ? String(error) : inspect(error), line };
}

/** The module is loaded from a copy, so what it imports is looked up from where the file stands. */
function withResolvedImports(text) {
  return text.replace(/(\bfrom\s*|\bimport\s*)(['"])(.+?)\2/g, (whole, head, _, name) => {
    try {
      return isBuiltin(name) ? whole : `${head}"${pathToFileURL(requireBeside.resolve(name))}"`;
    } catch {
      return whole;
    }
  });
}

/** Runs the file as a script or else as a module. `found.lookUp` is set as soon as it has compiled. */
async function run(found) {
  globalThis.exposeScope = (lookUp) => (found.lookUp = lookUp);
  const strict = /^(?:\s|\/\/[^\n]*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*['"]use strict['"]/.test(source)
    ? '"use strict";'
    : '';
  const text = `${strict}exposeScope(function () { return eval(arguments[0]); });${source}`;
  const scope = { module: found, exports: found.exports, require: requireBeside };
  Object.assign(scope, { __filename: CHECK_ORIGIN, __dirname: path.dirname(CHECK_ORIGIN) });
  try {
    // The inner function lets the file declare `module` or `require` for itself.
    return vm.compileFunction(`(() => {${text}\n})()`, Object.keys(scope), { filename: FILE })(
      ...Object.values(scope),
    );
  } catch (error) {
    if (found.lookUp || !/\b(import|export|await)\b/.test(source)) throw error;
  }
  fs.writeFileSync(FILE, withResolvedImports(text));
  try {
    found.exports = await import(pathToFileURL(FILE));
  } catch (error) {
    // A module's syntax error does not say where it is.
    if (!found.lookUp) error.stack = spawnSync(process.execPath, ['--check', FILE]).stderr;
    throw error;
  }
}

function* namedValues({ lookUp, exports }) {
  const declared = source.matchAll(
    /\b(?:function[\s*]+|class\s+)([\p{ID_Continue}$]+)|([\p{ID_Continue}$]+)\s*=(?![=>])/gu,
  );
  for (const name of new Set([...Array.from(declared, (match) => match[1] ?? match[2]), CHECK_FUNCTION])) {
    try {
      yield [name, lookUp(name)];
    } catch {
      // It is not a name of the top level.
    }
  }
  const exported = typeof exports === 'function' ? [['default', exports]] : Object.entries(exports ?? {});
  for (const [name, value] of exported) {
    if (name === 'default' && typeof value === 'object') yield* Object.entries(value ?? {});
    else yield [name === 'default' ? value?.name || name : name, value];
  }
}

function findFunctions(found) {
  const functions = new Map();
  const add = (name, callee, target, call) => {
    if (typeof target !== 'function') return;
    if (name !== CHECK_FUNCTION && (functions.has(target) || !source.includes(String(target)))) return;
    const fits =
      target.length === Number(CHECK_ARITY) ? (name.startsWith('_') ? 'private' : 'public') : 'named';
    functions.set(target, { name, callee, fit: target.length > Number(CHECK_ARITY) ? 'never' : fits, call });
  };
  for (const [name, value] of namedValues(found)) {
    if (typeof value === 'function' && /^class\b/.test(String(value))) {
      for (const owner of [value, value.prototype]) {
        for (const [key, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
          if (key === 'constructor') continue;
          const call = (...input) => (owner === value ? value : new value())[key](...input);
          add(key, owner === value ? `${name}.${key}` : `new ${name}().${key}`, method, call);
        }
      }
    } else add(name, name, value, value);
  }
  return [...functions.values()];
}

async function load() {
  const found = { exports: {} };
  try {
    await run(found);
    return findFunctions(found);
  } catch (error) {
    if (!found.lookUp)
      return reply({ ...failure(error), cause: error instanceof SyntaxError ? 'syntax' : 'error' });
    // A sample call may fail, and so may code that wanted input, as long as the function is there.
    const functions = findFunctions(found);
    const statement = source.split('\n')[linesOf(error?.stack).at(-1) - 1] ?? '';
    const isSample = /assert/i.test(statement) || functions.some(({ name }) => statement.includes(name));
    const excused = isSample || readInput || error instanceof Stop || linesOf(error?.stack).length > 1;
    if (excused && functions.length > 0) return functions;
    return reply({ ...failure(error), ...(readInput && { cause: 'input' }) });
  }
}

async function serve() {
  shield();
  Error.stackTraceLimit = 50;
  const functions = await load();
  if (!functions) return;
  loaded = true;
  reply({ functions });
  const cell = CHECK_CELLS === 'boolean' ? (digit) => digit === '1' : Number;
  for (let request; (request = nextRequest());) {
    const input = [];
    for (let word = 2; word < request.length; word += 3) {
      const rows = request[word + 1].match(new RegExp(`.{${request[word]}}`, 'g'));
      input.push(rows.map((row) => Array.from(row, cell)));
    }
    try {
      const { call } = functions[request[0]];
      reply({ value: plain(await call(...input)) });
    } catch (error) {
      reply(failure(error));
    }
  }
}

serve();
