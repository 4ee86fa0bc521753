// For recorder.js: puts an `at` before the first event of each step.
const { readFileSync } = require('node:fs');
const { log } = require('./record-log');

/**
 * @typedef {object} Plan What the rewriter says of the code.
 * @property {string} source
 * @property {{ start: number, end: number }[]} wrapped
 * @property {Record<number, number>} statements
 * @property {number} declarationCount
 */

/** @type {Plan} */
const plan = JSON.parse(readFileSync('plan.json', 'utf8'));
const LONGEST_VARIABLE = 40;
const NOT_ASCII = /[\x7f-\uffff]/g;
const { stringify } = JSON;

/** @param {string} text */
const quoted = (text) =>
  stringify(text).replace(NOT_ASCII, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The JSON for what is no object. @param {unknown} value */
function atom(value) {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? `${value}` : `{"number":"${value}"}`;
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'bigint')
    return Number.isSafeInteger(Number(value)) ? `${value}` : `{"number":"${value}"}`;
  if (typeof value === 'boolean' || value === null) return `${value}`;
  return `{"object":"${typeof value}"}`;
}

/** @param {unknown} value */
function variableText(value) {
  if (typeof value === 'string') return value.length > LONGEST_VARIABLE ? 'null' : quoted(value);
  return typeof value === 'number' || typeof value === 'bigint' || typeof value === 'boolean'
    ? atom(value)
    : 'null';
}

class Steps {
  /** Of the code that ran last. */
  site = -1;
  /** @type {unknown[]} */
  values = [];
  /** Whether that code is about to print. */
  isPrinting = false;
  #isBegun = false;
  /** The sites that have had a part in the last step, while its statement may still be running. @type {number[]} */
  #parts = [];
  /** @type {Set<number>} */
  #lines = new Set();

  /** @param {number} site @param {unknown[]} values */
  at(site, values) {
    this.site = site;
    this.values = values;
    this.#isBegun = this.isPrinting = false;
  }

  /** For code that has no site of the rewriter's. @param {number} line */
  atLine(line) {
    const site = plan.declarationCount + line;
    if (!this.#lines.has(line)) log.add(`["site",${site},${line},[]]`);
    this.#lines.add(line);
    this.at(site, []);
  }

  /** What comes next is another execution, even of the same statement. */
  end() {
    if (this.#parts.length > 0) this.#parts = [];
  }

  /** @param {string} event */
  add(event) {
    if (!this.#isBegun) this.#begin();
    log.add(event);
  }

  #begin() {
    const { site } = this;
    const statement = plan.statements[site];
    const goesOn = statement !== undefined && plan.statements[this.#parts[0]] === statement;
    if (goesOn && !this.#parts.includes(site)) this.#parts.push(site);
    else {
      let event = `["at",${site}`;
      for (const value of this.values) event += `,${variableText(value)}`;
      log.addStep(`${event}]`);
      this.#parts = [site];
    }
    this.#isBegun = true;
  }
}

module.exports = { atom, plan, quoted, steps: new Steps() };
