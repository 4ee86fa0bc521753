// Calls a JavaScript solution for Check My Solution. The protocol is in docs/drivers.md.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { inspect } = require('node:util');
const { findFunctions, linesOf, run } = require('./loader');

const { CHECK_REQUEST, CHECK_MARK = '', CHECK_REPLIES = '' } = process.env;
const LONGEST_TEXT = 1000;
const { readFileSync, readSync, writeSync } = fs;
const replies = CHECK_REQUEST ? -1 : fs.openSync(CHECK_REPLIES, 'a');

/** `_.sortedIndex(` or `new MinPriorityQueue`. */
const USES_LIBRARY = /\b_[.(]|(?:Queue|Deque)\b/;

/** Present in a recorded run. @type {import('./recorder').Recorder | undefined} */
const recorder = Object(globalThis).$rec;

class Stop extends Error {}

/** The solution's text. What it may lack becomes a global, which its own names hide. */
function readSource() {
  const source = readFileSync('source', 'utf8');
  const libraries = USES_LIBRARY.test(source) ? require('./libraries') : {};
  Object.assign(globalThis, libraries);
  recorder?.knowQueues(libraries);
  return source;
}

/** @param {() => number} action A read or a write of a pipe that may not be ready. */
function patiently(action) {
  for (;;) {
    try {
      return action();
    } catch (error) {
      if (Object(error).code !== 'EAGAIN') throw error;
    }
  }
}

/** @param {string | Uint8Array} text */
function print(text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) done += patiently(() => writeSync(1, bytes, done));
  return true;
}

/** @param {object} message */
function reply(message) {
  recorder?.finish();
  writeSync(replies, `${JSON.stringify(message)}\n`);
  if (recorder) recorder.unheard(() => print(CHECK_MARK));
  else print(CHECK_MARK);
}

function* requests() {
  const buffer = Buffer.allocUnsafe(1 << 16);
  let unfinished = '';
  for (let length; (length = patiently(() => readSync(0, buffer)));) {
    const lines = buffer.toString('latin1', 0, length).split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line);
  }
}

/** @returns {never} */
function refuseInput() {
  throw new Stop('', { cause: 'input' });
}

/** @param {Function} read A function of `fs` whose first argument is a file. */
function withoutInput(read) {
  return (/** @type {unknown[]} */ ...given) =>
    given[0] === 0 || given[0] === '/dev/stdin' ? refuseInput() : read(...given);
}

function shield() {
  process.stdout.write = process.stderr.write = print;
  process.exit = (code = 0) => {
    throw new Stop(`process.exit(${code})`, { cause: 'exit' });
  };
  Object.defineProperty(process, 'stdin', { get: refuseInput });
  Object.assign(fs, { readSync: withoutInput(readSync), readFileSync: withoutInput(readFileSync) });
  syncBuiltinESMExports();
  // What the top level left for later is not the case in hand.
  process.on('unhandledRejection', () => {});
}

/**
 * @param {unknown} value
 * @returns {unknown}
 */
function plain(value, depth = 0) {
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
  if (isList && depth < 3) {
    return Array.from(/** @type {ArrayLike<unknown>} */ (value), (item) => plain(item, depth + 1));
  }
  if (typeof value === 'bigint')
    return Number.isSafeInteger(Number(value)) ? Number(value) : { text: String(value) };
  if (typeof value === 'string') return value;
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return value;
  return value === undefined && depth === 0 ? null : { text: inspect(value).slice(0, LONGEST_TEXT) };
}

/** @param {unknown} error */
function failure(error) {
  recorder?.failed(error);
  const lines = linesOf(error);
  const place = { line: lines[0], topLine: lines.at(-1) };
  if (error instanceof Stop) return { cause: error.cause, detail: error.message, ...place };
  const detail = error instanceof Error ? String(error).split('\nRequire stack:')[0] : inspect(error);
  return { cause: 'error', detail, ...place };
}

/** Undefined, after a reply, if the file cannot be loaded. */
async function load() {
  const source = readSource();
  // The whole stack, since its last line says which statement failed.
  Error.stackTraceLimit = Infinity;
  try {
    return findFunctions(source, await run(source));
  } catch (error) {
    return reply(failure(error));
  } finally {
    Error.stackTraceLimit = 50;
  }
}

async function serve() {
  shield();
  const functions = await load();
  if (!functions) return;
  reply({ functions });
  for (const [index, kept, ...input] of requests()) {
    try {
      const start = process.cpuUsage();
      const value = await functions[index].call(input);
      const { user, system } = process.cpuUsage(start);
      reply({
        value: plain(value),
        left: kept < 0 ? undefined : plain(input[kept]),
        seconds: (user + system) / 1e6,
      });
    } catch (error) {
      reply(failure(error));
    }
  }
}

/** Under a debugger, which is to have the streams and any error. @param {string} path */
async function callOnce(path) {
  const [index, , ...input] = JSON.parse(readFileSync(path, 'utf8'));
  const source = readSource();
  console.log(await findFunctions(source, await run(source))[index].call(input));
}

if (CHECK_REQUEST) callOnce(CHECK_REQUEST);
else serve();
