// Node loads this before a recorded run. It defines the global that the rewritten code calls.
const { called, compareAll, stored } = require('./record-changes');
const { isOverflow, mend, runningLine } = require('./record-errors');
const { log, STOPPED } = require('./record-log');
const { hearOutput, unheard } = require('./record-output');
const { plan, quoted, steps } = require('./record-steps');
const {
  follow,
  forgetAll,
  isObject,
  kindOf,
  knowQueues,
  ownValue,
  shadowOf,
  spell,
} = require('./record-values');

/** A longer string is not looked through for lines, since that could cost more than the code that made it. */
const LONGEST_BOARD = 1 << 17;
const OUT_OF_RANGE = /^Cannot (?:read|set) properties of undefined \((?:reading|setting) '(.*)'\)$/;
const INTEGER = /^-?\d+$/;

/** By variable, what the log says that it holds. @type {unknown[]} */
let held = [];
/** By loop, how many events there had been when it was last logged. @type {Map<number, number>} */
const passes = new Map();
/** The row that was last found missing. @type {{ site: number, values: unknown[], id: number, row: number } | undefined} */
let missing;

/**
 * Does nothing once a limit has been reached.
 * @template {unknown[]} Given @param {(...given: Given) => void} action @returns {(...given: Given) => void}
 */
function guarded(action) {
  return (...given) => {
    if (log.isStopped) return;
    try {
      action(...given);
      log.flushIfFull();
    } catch (error) {
      // The person's code is to be what runs out of stack. The last comparison finds what was missed.
      if (isOverflow(error)) return;
      if (error !== STOPPED) throw error;
      held = [];
      forgetAll();
    }
  };
}

const logHeld = guarded(
  (/** @type {string} */ event, /** @type {number} */ variable, /** @type {unknown} */ value) => {
    if (isObject(value) && !shadowOf(value) && !follow(value, kindOf(value))) return;
    steps.add(`["${event}",${variable},${spell(value)}]`);
    held[variable] = value;
  },
);

/** @param {string} event @param {number} variable @param {unknown} value */
function hold(event, variable, value) {
  const isBoard = typeof value === 'string' && value.length <= LONGEST_BOARD;
  if ((!isBoard && !isObject(value)) || held[variable] === value) return;
  if (!isBoard || value.includes('\n')) logHeld(event, variable, value);
}

function tick() {
  steps.end();
  log.flushIfOld();
}

const logPass = guarded((/** @type {number} */ loop) => {
  log.add(`["pass",${loop}]`);
  passes.set(loop, log.count);
});

const put = guarded(stored);

/** Compares everything, for changes that no line was seen to make. */
const finish = guarded(() => {
  steps.end();
  steps.at(steps.site, steps.values);
  compareAll(held);
  log.flush();
});

const logOutside = guarded((/** @type {unknown} */ error) => {
  const message = isObject(error) ? ownValue(error, 'message') : undefined;
  const [, column] = (typeof message === 'string' && OUT_OF_RANGE.exec(message)) || [];
  if (!missing || column === undefined) return;
  const { site, values, id, row } = missing;
  steps.end();
  steps.at(site, values);
  steps.add(`["outside",${INTEGER.test(column) ? [id, row, Number(column)] : [id, row]}]`);
});

/** @param {unknown} error What ends the run. */
function failed(error) {
  mend(error);
  finish();
  logOutside(error);
}

const recorder = {
  /** The temporary variables of code that is in no function's body. @type {unknown[]} */
  slots: [],
  tick,
  /** @param {number} loop */
  pass(loop) {
    if (passes.get(loop) !== log.count) logPass(loop);
    tick();
  },
  at: (/** @type {number} */ site, /** @type {unknown[]} */ ...values) => steps.at(site, values),
  hold: (/** @type {number} */ variable, /** @type {unknown} */ value) => hold('hold', variable, value),
  given: (/** @type {number} */ variable, /** @type {unknown} */ value) => hold('given', variable, value),
  /** @param {number} variable @param {unknown} holder @param {string} name */
  holdMember(variable, holder, name) {
    if (Object(holder) === holder) hold('hold', variable, ownValue(Object(holder), name));
  },
  /** @param {number} variable @param {unknown} value */
  returned(variable, value) {
    if (!shadowOf(value)) hold('hold', variable, value);
  },
  put: (/** @type {unknown} */ holder, /** @type {unknown} */ key) => put(holder, key, true),
  putIfChanged: (/** @type {unknown} */ holder, /** @type {unknown} */ key) => put(holder, key, false),
  printing: () => (steps.isPrinting = true),
  called: guarded(called),
  compare: guarded((/** @type {unknown} */ value) => compareAll([value])),
  /** @param {unknown} list @param {unknown} row */
  miss(list, row) {
    const shadow = shadowOf(list);
    const isOutside = shadow?.kind === 'list' && typeof row === 'number' && Number.isInteger(row);
    missing =
      isOutside && (row < 0 || row >= shadow.items.length)
        ? { site: steps.site, values: steps.values, id: shadow.id, row }
        : undefined;
  },
  /** @param {unknown} error */
  caught(error) {
    missing = undefined;
    mend(error);
  },
  // For the driver.
  ...{ failed, finish, knowQueues, unheard },
};

// Each rewritten expression is passed through a function of its own number, by which an error that quotes it is mended.
const same = (/** @type {unknown} */ value) => value;
Object.defineProperty(globalThis, '$rec', {
  value: Object.assign(
    recorder,
    plan.wrapped.map(() => same),
  ),
});

hearOutput(
  guarded((text) => {
    const line = steps.isPrinting ? undefined : runningLine();
    if (line === undefined && steps.site >= 0) steps.at(steps.site, steps.values);
    else steps.atLine(line ?? 1);
    steps.add(`["print",${quoted(text)}]`);
  }),
);
process.on('uncaughtExceptionMonitor', failed);
process.on('exit', () => {
  // The program's own listeners come after this one.
  log.isEnding = true;
  finish();
});

/** @typedef {typeof recorder} Recorder */
module.exports = recorder;
