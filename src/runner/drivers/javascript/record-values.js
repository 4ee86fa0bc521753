// For recorder.js: spells values for the log, and keeps a copy of each container that is in it. No getter, proxy or
// method of the person's is ever called.
const { types } = require('node:util');
const { log } = require('./record-log');
const { atom, quoted, steps } = require('./record-steps');

/**
 * @typedef {'list' | 'set' | 'map' | 'object' | 'queue' | 'heap'} Kind `object` is a plain one that serves as a map.
 *
 * @typedef {object} Shadow What the log says of a container.
 * @property {number} id
 * @property {Kind} kind
 * @property {unknown[]} items Of a list.
 * @property {Map<unknown, unknown>} [entries] Of a set, a map or an object.
 * @property {number} size Of a queue or a heap.
 *
 * @typedef {{ toArray(): unknown[], size(): number, _heap: { _nodes: unknown[] } }} LibraryQueue
 */

/** Deeper containers, and those that hold themselves, are given by their type. */
const MOST_DEPTH = 8;
const MOST_FIELDS = 4;
/** A plain object with more keys is a map, whatever they are. */
const LARGEST_RECORD = 16;
const ITEM_BYTES = 8;
const ENTRY_BYTES = 40;
const SHADOW_BYTES = 120;
const FIELD_NAME = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;
const { getOwnPropertyDescriptor, getPrototypeOf, keys } = Object;

/** @type {WeakMap<object, Shadow>} */
let shadows = new WeakMap();
/** By their prototypes. @type {Map<unknown, Kind>} */
const libraryKinds = new Map();
/** Those that are being logged. @type {object[]} */
const path = [];
let nextId = 0;

/** @param {unknown} value @returns {value is object} */
const isObject = (value) => typeof value === 'object' && value !== null;

/** @param {unknown} value */
const shadowOf = (value) => (isObject(value) ? shadows.get(value) : undefined);

/** @param {object} object @param {PropertyKey} key @returns {unknown} */
const ownValue = (object, key) =>
  types.isProxy(object) ? undefined : getOwnPropertyDescriptor(object, key)?.value;

/** @param {object} value */
function isPlain(value) {
  return !types.isProxy(value) && [Object.prototype, null].includes(getPrototypeOf(value));
}

/** `{ r, c }` is one value, and `{}` or `{ '0,1': 5 }` a map. @param {object} value @returns {Kind | undefined} */
function kindOf(value) {
  if (types.isProxy(value)) return undefined;
  if (Array.isArray(value)) return 'list';
  if (types.isTypedArray(value)) return Buffer.isBuffer(value) ? undefined : 'list';
  if (types.isSet(value)) return 'set';
  if (types.isMap(value)) return 'map';
  if (!isPlain(value)) return libraryKinds.get(getPrototypeOf(value));
  const names = keys(value);
  return names.length > 0 && names.length <= LARGEST_RECORD && FIELD_NAME.test(names[0])
    ? undefined
    : 'object';
}

/** @param {object} container @param {Kind} kind @returns {Map<unknown, unknown>} */
function entriesOf(container, kind) {
  if (kind === 'map') return new Map(Map.prototype.entries.call(container));
  if (kind === 'set') return new Map(Set.prototype.entries.call(container));
  return new Map(keys(container).map((key) => [key, ownValue(container, key)]));
}

/** @param {object} value */
function objectText(value) {
  if (types.isProxy(value)) return '{"object":"Proxy"}';
  const maker = ownValue(getPrototypeOf(value) ?? {}, 'constructor');
  const name = typeof maker === 'function' ? ownValue(maker, 'name') : undefined;
  const type = `{"object":${quoted(typeof name === 'string' && name ? name : 'Object')}`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `${type}}`;
  const fields = keys(value)
    .map((key) => ownValue(value, key))
    .filter((field) => ['number', 'bigint', 'boolean', 'string'].includes(typeof field));
  return fields.length > 0 ? `${type},"fields":[${fields.slice(0, MOST_FIELDS).map(atom)}]}` : `${type}}`;
}

/** The JSON for a value. A container is logged first if it is new. @param {unknown} value @returns {string} */
function spell(value) {
  if (!isObject(value)) return atom(value);
  const shadow = shadows.get(value) ?? follow(value, kindOf(value));
  return shadow ? `{"id":${shadow.id}}` : objectText(value);
}

/** How each key or item was spelled as it was added, which is how it must be removed. @type {WeakMap<object, string>} */
const spellings = new WeakMap();

/** @param {unknown} item @param {Kind} kind */
function spellAdded(item, kind) {
  if (!isObject(item)) return atom(item);
  const isQueued = kind === 'queue' || kind === 'heap';
  const isTuple = isQueued && !types.isProxy(item) && Array.isArray(item) && item.length <= MOST_FIELDS;
  const text = isTuple
    ? `[${Array.from({ length: item.length }, (_, index) => spell(item[index]))}]`
    : spell(item);
  spellings.set(item, text);
  return text;
}

/** @param {unknown} item */
const spellKnown = (item) => (isObject(item) && spellings.get(item)) || spell(item);

/** Logs all that a container holds. @param {object} container @param {Kind} kind @param {number} id @returns {Shadow} */
function logWhole(container, kind, id) {
  if (kind === 'list') {
    const list = /** @type {unknown[]} */ (container);
    log.reserve(list.length * ITEM_BYTES);
    const items = new Array(list.length);
    for (let index = 0; index < items.length; index++) items[index] = list[index];
    steps.add(`["list",${id},[${items.map(spell)}]]`);
    return { id, kind, items, size: 0 };
  }
  if (kind === 'queue' || kind === 'heap') {
    const queue = /** @type {LibraryQueue} */ (container);
    // A heap's own `toArray` would call the person's comparator.
    const items = kind === 'heap' ? queue._heap._nodes : queue.toArray();
    steps.add(`["${kind}",${id},[${items.map((item) => spellAdded(item, kind))}]]`);
    return { id, kind, items: [], size: items.length };
  }
  const entries = entriesOf(container, kind);
  log.reserve(entries.size * ENTRY_BYTES);
  const added = Array.from(entries.keys(), (key) => spellAdded(key, kind));
  const values = kind === 'set' ? [] : Array.from(entries.values(), spell);
  steps.add(kind === 'set' ? `["set",${id},[${added}]]` : `["map",${id},[${values}],[${added}]]`);
  return { id, kind, items: [], entries, size: 0 };
}

/** Logs a container for the first time. @param {object} container @param {Kind | undefined} kind */
function follow(container, kind) {
  if (!kind || path.length >= MOST_DEPTH || path.includes(container)) return undefined;
  log.reserve(SHADOW_BYTES);
  path.push(container);
  try {
    const shadow = logWhole(container, kind, nextId++);
    shadows.set(container, shadow);
    return shadow;
  } finally {
    path.pop();
  }
}

/** @param {Record<string, unknown>} libraries What the driver gives a solution. */
function knowQueues(libraries) {
  for (const [name, value] of Object.entries(libraries)) {
    if (name.endsWith('PriorityQueue')) libraryKinds.set(Object(value).prototype, 'heap');
    else if (name === 'Queue' || name === 'Deque') libraryKinds.set(Object(value).prototype, 'queue');
  }
}

function forgetAll() {
  shadows = new WeakMap();
}

module.exports = {
  ...{
    ENTRY_BYTES,
    ITEM_BYTES,
    entriesOf,
    follow,
    forgetAll,
    isObject,
    kindOf,
    knowQueues,
    logWhole,
    ownValue,
  },
  ...{ shadowOf, spell, spellAdded, spellKnown },
};
