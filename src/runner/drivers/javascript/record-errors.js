// For recorder.js: gives errors the words and the stack that they have in a plain run.
const { join } = require('node:path');
const { types } = require('node:util');
const { runInNewContext } = require('node:vm');
const { plan } = require('./record-steps');

/** What V8 prints of a rewritten expression. Without its brackets it is "…is not a function or its return value…". */
const MARKER = /\$rec\[(\d+)\](\(\.\.\.\))?/g;
const OR_ITS_RESULT = /\$rec\[(\d+)\] is not a function or its return value (is not (?:async )?iterable)/;
const PRINTED = /^\(no && (.*)\) is not a function$/s;
/** V8 quotes it as it does `yield`, which needs no promise. */
const AWAIT = /\bawait\b/g;
const OWN_FILE = /checked-(?:program|solution)\.m?js$/;
const RECORDER_FILES = join(__dirname, 'record');
const OVERFLOW = 'Maximum call stack size exceeded';
/** Enough to get from the write to a stream, through `console.table`, to the code that called that. */
const PRINT_FRAMES = 20;

/** Has V8 quote an expression as it does in an error. The expression is never evaluated. @param {string} number */
function quote(number) {
  const { start, end } = plan.wrapped[Number(number)];
  const code = plan.source.slice(start, end);
  const fields = [...new Set(code.match(/#[\p{ID_Continue}$]+/gu))].join(';');
  const wrapper = `new (class { ${fields}; *quote(no) { (no && (${code.replaceAll(AWAIT, 'yield')}\n))(); } })`;
  try {
    runInNewContext(wrapper).quote(false).next();
  } catch (error) {
    return PRINTED.exec(Object(error).message)?.[1] ?? code;
  }
  return code;
}

/** @param {unknown} error */
function mend(error) {
  if (!types.isNativeError(error)) return;
  const message = Object.getOwnPropertyDescriptor(error, 'message')?.value;
  if (typeof message !== 'string' || !message.includes('$rec[')) return;
  const own = message
    .replace(OR_ITS_RESULT, (whole, number, words) =>
      quote(number).endsWith('(...)') ? whole : `${quote(number)} ${words}`,
    )
    .replace(MARKER, (_, number, brackets) =>
      brackets ? quote(number) : quote(number).replace(/\(\.\.\.\)$/, ''),
    );
  Reflect.set(error, 'message', own);
}

/** @param {unknown} error */
const isOverflow = (error) => error instanceof RangeError && error.message === OVERFLOW;

/** @param {NodeJS.CallSite} frame */
const isRecorders = (frame) => frame.getFileName()?.startsWith(RECORDER_FILES) ?? false;

/** Where a plain run's stack would have run out: at the start of the function. @param {NodeJS.CallSite} frame */
function atEntry(frame) {
  const place = `:${frame.getEnclosingLineNumber()}:${frame.getEnclosingColumnNumber()}`;
  return { toString: () => String(frame).replace(/:\d+:\d+(?=\)?$)/, place) };
}

/** @type {(error: Error, frames: unknown[]) => unknown} */
const usualStack =
  Object(Error).prepareStackTrace ??
  ((error, frames) => [Error.prototype.toString.call(error), ...frames].join('\n    at '));

/** @param {Error} error @param {NodeJS.CallSite[]} frames */
function ownStack(error, frames) {
  mend(error);
  const first = frames.findIndex((frame) => OWN_FILE.test(frame.getFileName() ?? ''));
  const shown = frames.filter((frame) => !isRecorders(frame));
  if (!isOverflow(error) || first < 0 || !frames.slice(0, first).some(isRecorders))
    return usualStack(error, shown);
  return usualStack(error, [atEntry(frames[first]), ...frames.slice(first + 1)]);
}

/** The person's line that is running, if any is. */
function runningLine() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.stackTraceLimit = PRINT_FRAMES;
  Error.prepareStackTrace = (_, frames) =>
    frames.find((frame) => OWN_FILE.test(frame.getFileName() ?? ''))?.getLineNumber();
  try {
    const { stack } = new Error();
    return typeof stack === 'number' ? stack : undefined;
  } finally {
    Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  }
}

Error.prepareStackTrace = ownStack;

module.exports = { isOverflow, mend, runningLine };
