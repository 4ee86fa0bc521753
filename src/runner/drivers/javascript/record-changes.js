// For recorder.js: logs how a container differs from its copy. Every value is read from the container itself, so a
// wrong guess at what a method did can miss a change, but cannot make one up.
const { types } = require('node:util');
const { log } = require('./record-log');
const { steps } = require('./record-steps');
const values = require('./record-values');

/** @typedef {import('./record-values').Shadow} Shadow */

const { ENTRY_BYTES, ITEM_BYTES, isObject, ownValue, shadowOf, spell, spellAdded, spellKnown } = values;
const { is, hasOwn } = Object;

/** Replaces a part of the copy. @param {unknown[]} list @param {Shadow} shadow @param {number} start @param {number} removed */
function splice(list, { id, items }, start, removed) {
  const count = list.length - items.length + removed;
  log.reserve((count - removed) * ITEM_BYTES);
  let event = `["splice",${id},${start},${removed}`;
  for (let index = start; index < start + count; index++) event += `,${spell(list[index])}`;
  steps.add(`${event}]`);
  if (start === 0 && removed === 1 && count === 0) items.shift();
  else if (start === 0 && removed === 0 && count === 1) items.unshift(list[0]);
  else {
    items.length = start;
    for (let index = start; index < list.length; index++) items.push(list[index]);
  }
}

/** For a list that has changed only at its end. @param {unknown[]} list @param {Shadow} shadow */
function resize(list, shadow) {
  const { length } = shadow.items;
  if (list.length !== length)
    splice(list, shadow, Math.min(length, list.length), Math.max(0, length - list.length));
}

/** @param {unknown[]} list @param {Shadow} shadow @param {number} index */
function putItem(list, { id, items }, index) {
  const value = list[index];
  steps.add(`["put",${id},${index},${spell(value)}]`);
  items[index] = value;
}

/** @param {unknown[]} list @param {Shadow} shadow */
function compareItems(list, shadow, start = 0, end = list.length) {
  const { items } = shadow;
  if (list.length === items.length) {
    for (let index = start; index < end; index++)
      if (!is(list[index], items[index])) putItem(list, shadow, index);
    return;
  }
  const shorter = Math.min(list.length, items.length);
  let head = 0;
  while (head < shorter && is(list[head], items[head])) head++;
  let tail = 0;
  while (head + tail < shorter && is(list[list.length - 1 - tail], items[items.length - 1 - tail])) tail++;
  splice(list, shadow, head, items.length - head - tail);
}

/** @param {object} container @param {Shadow} shadow @param {unknown} key @returns {[boolean, unknown]} */
function lookUp(container, { kind }, key) {
  if (kind === 'set') return [Set.prototype.has.call(container, key), key];
  if (kind === 'map') return [Map.prototype.has.call(container, key), Map.prototype.get.call(container, key)];
  return [hasOwn(container, String(key)), ownValue(container, String(key))];
}

/** @param {object} container @param {Shadow} shadow @param {unknown} key @param {boolean} isWritten */
function compareEntry(container, shadow, key, isWritten) {
  const { id, kind, entries = new Map() } = shadow;
  const [isThere, value] = lookUp(container, shadow, key);
  const wasThere = entries.has(key);
  if (!isThere) {
    if (wasThere) steps.add(`["remove",${id},${spellKnown(key)}]`);
    entries.delete(key);
    return;
  }
  if (wasThere && (kind === 'set' || (!isWritten && is(entries.get(key), value)))) return;
  if (!wasThere) log.reserve(ENTRY_BYTES);
  const text = wasThere ? spellKnown(key) : spellAdded(key, kind);
  steps.add(kind === 'set' ? `["add",${id},${text}]` : `["put",${id},${text},${spell(value)}]`);
  entries.set(key, value);
}

/** @param {object} container @param {Shadow} shadow */
function compareOne(container, shadow) {
  const { id, kind, entries } = shadow;
  if (kind === 'list') compareItems(/** @type {unknown[]} */ (container), shadow);
  else if (entries) {
    const keys = new Set([...entries.keys(), ...values.entriesOf(container, kind).keys()]);
    for (const key of keys) compareEntry(container, shadow, key, false);
  } else if (Object(container).size() !== shadow.size)
    shadow.size = values.logWhole(container, kind, id).size;
}

/** Compares these, and all the logged containers that they hold. @param {Iterable<unknown>} roots */
function compareAll(roots) {
  const reached = new Set(roots);
  for (const value of reached) {
    if (!isObject(value)) continue;
    const shadow = shadowOf(value);
    if (shadow) compareOne(value, shadow);
    // One that is not logged, as in `_.fill(...[row])`, may hold some that are.
    const isList = !types.isProxy(value) && Array.isArray(value);
    const parts = shadow?.entries?.values() ?? shadow?.items ?? (isList ? Object.values(value) : []);
    for (const part of parts) if (isObject(part)) reached.add(part);
  }
}

/** The property that a subscript means, or undefined if only the person's `toString` can say. @param {unknown} key */
function nameOf(key) {
  if (!isObject(key)) return typeof key === 'function' || typeof key === 'symbol' ? undefined : String(key);
  const isFlat =
    !types.isProxy(key) && Array.isArray(key) && Array.prototype.every.call(key, (part) => !isObject(part));
  return isFlat ? Array.prototype.join.call(key) : undefined;
}

/** @param {unknown[]} list @param {Shadow} shadow @param {unknown} key @param {boolean} isWritten */
function storedInList(list, shadow, key, isWritten) {
  const name = typeof key === 'number' ? key : nameOf(key);
  if (name === undefined) return compareItems(list, shadow);
  if (list.length !== shadow.items.length) return resize(list, shadow);
  const index = Number(name);
  const isIndex = index >>> 0 === index && index < list.length && (index === name || `${index}` === name);
  if (isIndex && (isWritten || !is(list[index], shadow.items[index]))) putItem(list, shadow, index);
}

/** After `holder[key] = …`, or its deletion. @param {unknown} holder @param {unknown} key @param {boolean} isWritten */
function stored(holder, key, isWritten) {
  if (!isObject(holder)) return;
  const shadow = shadowOf(holder);
  if (shadow?.kind === 'list') storedInList(/** @type {unknown[]} */ (holder), shadow, key, isWritten);
  else if (shadow?.kind === 'object') {
    const name = nameOf(key);
    if (name !== undefined) compareEntry(holder, shadow, name, isWritten);
    else if (typeof key !== 'symbol') compareOne(holder, shadow);
  }
}

/** Where `fill` takes an argument to point. @param {unknown} given @param {number} length @param {number} usual */
function boundOf(given, length, usual) {
  if (typeof given !== 'number' || !Number.isInteger(given)) return usual;
  return given < 0 ? Math.max(0, length + given) : Math.min(length, given);
}

/** @param {unknown[]} list @param {Shadow} shadow @param {unknown} method @param {unknown[] | null} given */
function calledOnList(list, shadow, method, given) {
  const { length } = list;
  const grown = length - shadow.items.length;
  if (method === 'push' || method === 'pop') resize(list, shadow);
  else if (method === 'shift' || method === 'unshift') {
    if (grown !== 0) splice(list, shadow, 0, Math.max(0, -grown));
  } else if (method === 'fill')
    compareItems(list, shadow, boundOf(given?.[1], length, 0), boundOf(given?.[2], length, length));
  else if (typeof method === 'string') compareItems(list, shadow);
}

/** @param {object} queue @param {Shadow} shadow @param {unknown} method @param {unknown} result @param {unknown[] | null} given */
function calledOnQueue(queue, shadow, method, result, given) {
  const { id, kind, size } = shadow;
  const grown = Object(queue).size() - size;
  if (Math.abs(grown) !== 1 || !given || method === 'clear' || method === 'remove')
    return compareOne(queue, shadow);
  if (grown > 0) {
    const item = spellAdded(given[0], kind);
    steps.add(
      kind === 'heap'
        ? `["add",${id},${item}]`
        : `["splice",${id},${method === 'pushFront' ? 0 : size},0,${item}]`,
    );
  } else if (kind === 'heap') steps.add(`["remove",${id},${spellKnown(result)}]`);
  else steps.add(`["splice",${id},${method === 'popBack' ? size - 1 : 0},1]`);
  shadow.size += grown;
}

/**
 * After a method that may change what it is called on.
 * @param {unknown} receiver @param {unknown} method @param {unknown} result
 * @param {unknown[] | null} given Its first arguments, unless they were spread.
 */
function called(receiver, method, result, given) {
  const shadow = shadowOf(receiver);
  if (!shadow || !isObject(receiver) || shadow.kind === 'object') return;
  if (shadow.kind === 'list') calledOnList(/** @type {unknown[]} */ (receiver), shadow, method, given);
  else if (!shadow.entries) calledOnQueue(receiver, shadow, method, result, given);
  else if (given && method !== 'clear') compareEntry(receiver, shadow, given[0], method === 'set');
  else compareOne(receiver, shadow);
}

module.exports = { called, compareAll, stored };
