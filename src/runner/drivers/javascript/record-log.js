// For recorder.js: writes the log, and keeps to its limits. The format is in docs/recorders.md.
const { openSync, writeSync } = require('node:fs');

const { CHECK_RECORD = '', CHECK_RECORD_STEPS, CHECK_RECORD_BYTES } = process.env;
const MOST_STEPS = Number(CHECK_RECORD_STEPS ?? Infinity);
/** With room for the last `stop`. */
const MOST_BYTES = Number(CHECK_RECORD_BYTES ?? Infinity) - 64;
const LINE_LENGTH = 1 << 16;
const FLUSH_MILLISECONDS = 20;
/** The first events are written at once, in case the run then hangs where there is no tick, as in a regular expression. */
const EAGER_BYTES = 1 << 14;
const { now } = Date;

/** Thrown to leave whatever the recorder was doing when it reached a limit. */
const STOPPED = Symbol('stopped');

class Log {
  isStopped = false;
  /** Whether anything waits to be written. */
  isDirty = false;
  /** Whether the run may be over at any moment, so that nothing is to wait. */
  isEnding = false;
  /** How many events there have been. */
  count = 0;
  #file = openSync(CHECK_RECORD, 'w');
  #line = '';
  #bytes = 0;
  #heldBytes = 0;
  #steps = 0;
  #flushedAt = now();

  /** @param {string} event In ASCII. */
  add(event) {
    if (this.#bytes + event.length > MOST_BYTES) this.#stop('size');
    this.#append(event);
  }

  /** @param {string} event */
  addStep(event) {
    if (this.#steps++ >= MOST_STEPS) this.#stop('writes');
    this.add(event);
  }

  /** Before the recorder takes this much memory. @param {number} bytes */
  reserve(bytes) {
    this.#heldBytes += bytes;
    if (this.#heldBytes > MOST_BYTES) this.#stop('size');
  }

  flush() {
    if (!this.isDirty) return;
    const bytes = Buffer.from(`[${this.#line}]\n`, 'latin1');
    for (let done = 0; done < bytes.length;) done += writeSync(this.#file, bytes, done);
    this.#line = '';
    this.isDirty = false;
    this.#flushedAt = now();
  }

  flushIfFull() {
    if (this.isEnding || this.#bytes < EAGER_BYTES || this.#line.length > LINE_LENGTH) this.flush();
  }

  flushIfOld() {
    if (this.isDirty && now() - this.#flushedAt >= FLUSH_MILLISECONDS) this.flush();
  }

  /** @param {string} event */
  #append(event) {
    this.#line += this.isDirty ? `,${event}` : event;
    this.#bytes += event.length + (this.isDirty ? 1 : 3);
    this.isDirty = true;
    this.count++;
  }

  /** @param {'writes' | 'size'} limit */
  #stop(limit) {
    this.#append(`["stop","${limit}"]`);
    this.isStopped = true;
    this.flush();
    throw STOPPED;
  }
}

const log = new Log();
// For a run that waits, and so has no ticks.
setInterval(() => log.flush(), FLUSH_MILLISECONDS).unref();

module.exports = { log, STOPPED };
