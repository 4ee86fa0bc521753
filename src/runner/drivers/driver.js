// Calls a JavaScript solution for Check My Solution. The protocol is in docs/checker.md.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { Readable } = require('node:stream');
const { inspect } = require('node:util');
const { findFunctions, linesOf, run } = require('./loader');

const { CHECK_CELLS, CHECK_MARK } = process.env;
const LONGEST = 1000;
const { readFileSync, readSync, writeSync } = fs;
const replies = fs.openSync(process.env.CHECK_REPLIES, 'a');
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

function failure(error) {
  const [line] = linesOf(error);
  if (error instanceof Stop) return { cause: error.cause, detail: error.message, line };
  return { cause: 'error', detail: error instanceof Error ? String(error) : inspect(error), line };
}

/** Undefined, after a reply, if the file cannot be loaded. `fallback` is what an earlier try had reached. */
async function load(source, fallback) {
  const found = { exports: {} };
  try {
    await run(source, found);
    return findFunctions(source, found);
  } catch (error) {
    if (!found.lookUp && fallback) return fallback();
    if (!found.lookUp)
      return reply({ ...failure(error), cause: error instanceof SyntaxError ? 'syntax' : 'error' });
    const functions = findFunctions(source, found);
    const lines = source.split('\n');
    const index = linesOf(error).at(-1) - 1;
    const first = lines.findLastIndex((line, at) => at <= index && /^\S/.test(line));
    const statement = first < 0 ? '' : lines.slice(first, index + 1).join('\n');
    // A sample call may fail, and so may code that wanted input.
    const isSample = /assert/i.test(statement) || functions.some(({ name }) => statement.includes(name));
    const excused = fallback || isSample || readInput || error instanceof Stop || linesOf(error).length > 1;
    const giveUp = () =>
      excused && functions.length > 0
        ? functions
        : reply({ ...failure(error), ...(readInput && { cause: 'input' }) });
    // The definitions below that line have not run, so try again without it.
    if (!excused || first !== index) return giveUp();
    lines[index] = '';
    return load(lines.join('\n'), giveUp);
  }
}

async function serve() {
  shield();
  Error.stackTraceLimit = 50;
  const functions = await load(readFileSync('source', 'utf8').replace(/^#!/, '//'));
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
