// Counts the outcomes of a test run. A long log is often read from its end, so the failures are repeated there.
const FAILURE_LINES = 30;

class Tally {
  passed = 0;
  skipped = 0;
  failures = [];

  add({ state, title, error = '' }) {
    if (state === 'failed') this.failures.push({ title, error });
    else this[state]++;
  }

  get isEmpty() {
    return this.passed + this.skipped + this.failures.length === 0;
  }

  /** Each failure with the start of its error, and then the totals. */
  toString() {
    const failures = this.failures.map(
      ({ title, error }) => `✘ ${title}\n${error.trim().split('\n').slice(0, FAILURE_LINES).join('\n')}\n\n`,
    );
    const skipped = this.skipped > 0 ? `, ${this.skipped} skipped` : '';
    return `${failures.join('')}${this.passed} passed, ${failures.length} failed${skipped}`;
  }
}

module.exports = { Tally };
