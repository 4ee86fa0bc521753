// @ts-check
// Evaluated in a paused JavaScript program. core/debug/reply.ts describes the reply.
// It calls no method of a person's array and no getter of an item. A local may hide a global, hence `globalThis`.
const { Array, ArrayBuffer, BigInt, Map, Math, Number, Object, ReferenceError, Set, String, TypeError } =
  globalThis;
const { MAY_ACT, MISSING, chainOf, follow, propertyOf, typedLength } = require('./follow');

const HOLE = {};
const GETTER = {};
/** In place of an axis, it asks for a collection's items. */
const POINTS = 1;
/** Whether the person has allowed the value that is being read to run their code, as a proxy does. */
let isAllowed = false;
/** The last object that was found to be no proxy. A row is asked about once for each cell. @type {unknown} */
let lastChecked;

/** @param {string} text */
function hexed(text) {
  let digits = '';
  for (let at = 0; at < text.length; at++) digits += text.charCodeAt(at).toString(16).padStart(4, '0');
  return digits;
}

/** @param {unknown} value */
const typeName = (value) => hexed(value === null ? 'null' : typeof value);

/** Every object comes here before it is looked at. @param {unknown} value @returns {value is ArrayLike<unknown>} */
function isList(value) {
  if (typeof value !== 'object' || value === null) return false;
  if (value !== lastChecked && !isAllowed) chainOf(value);
  lastChecked = isAllowed ? undefined : value;
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

/** @param {unknown} value */
const isMissing = (value) => value === undefined || value === null || value === HOLE;

/** @param {unknown} row */
function lengthOf(row) {
  if (typeof row === 'string') return row.length;
  if (!isList(row)) return 0;
  // A subclass of a typed array may have a getter of its own.
  return Array.isArray(row) ? row.length : Number(typedLength?.call(row));
}

/** @param {unknown} list @param {number} index @returns {unknown} */
function itemOf(list, index) {
  if (!isList(list)) return undefined;
  if (!Array.isArray(list)) return list[index];
  const property = Object.getOwnPropertyDescriptor(list, index);
  if (!property) return HOLE;
  return 'value' in property ? property.value : GETTER;
}

/** @param {unknown} list @param {number} most */
function firstOf(list, most) {
  for (let index = 0; index < Math.min(most, lengthOf(list)); index++)
    if (!isMissing(itemOf(list, index))) return itemOf(list, index);
  return undefined;
}

/** @param {number} number @param {boolean} isSingle Whether it is a float32, which as a double gains digits. */
function numberText(number, isSingle) {
  if (Object.is(number, -0)) return '-0';
  // Past 2^53 the usual text ends in zeros that the number does not have.
  if (Number.isInteger(number))
    return Math.abs(number) > 2 ** 53 && Math.abs(number) < 1e21 ? `${BigInt(number)}` : `${number}`;
  for (let digits = 1; isSingle && digits < 10; digits++)
    if (Math.fround(+number.toPrecision(digits)) === number) return `${+number.toPrecision(digits)}`;
  return `${number}`;
}

/** @param {unknown} value @param {boolean} isSingle @returns {string} */
function token(value, isSingle) {
  if (typeof value === 'number') return numberText(value, isSingle);
  if (typeof value === 'string') return `$${hexed(value)}`;
  if (value === HOLE) return 'empty';
  if (isMissing(value) || typeof value === 'boolean' || typeof value === 'bigint') return String(value);
  // A search keeps each cell's parent as a pair, beside nulls.
  const parts = [];
  for (let index = 0; index < Math.min(lengthOf(value), 5); index++) parts.push(itemOf(value, index));
  const isPoint = isList(value) && parts.length < 5 && parts.every((part) => typeof part === 'number');
  return isPoint
    ? `$${hexed(`[${parts.join(', ')}]`)}`
    : `?${value === GETTER ? hexed('getter') : typeName(value)}`;
}

/** @param {unknown} row @param {number | undefined} depth */
function rowText(row, depth) {
  if (typeof row === 'string') return `=${hexed(row)}`;
  if (!isList(row)) return isMissing(row) ? '' : `!${typeName(row)}`;
  let text = '';
  const length = lengthOf(row);
  for (let column = 0; column < length; column++) {
    const list = depth === undefined ? row : itemOf(row, column);
    text +=
      (column > 0 ? ',' : '') +
      token(itemOf(list, depth ?? column), isList(list) && list instanceof globalThis.Float32Array);
  }
  return text;
}

/** @param {unknown} object @returns {[string, unknown][]} */
function propertiesOf(object) {
  if (typeof object !== 'object' || object === null || isList(object)) return [];
  return Object.entries(Object.getOwnPropertyDescriptors(object)).map(([name, { value }]) => [name, value]);
}

/** An object's own numbers, pairs and pairs of fields, each with its name. @param {unknown} object */
function fieldsOf(object) {
  return propertiesOf(object).flatMap(([name, value]) => {
    if (typeof value === 'number') return `${name}=${value}`;
    /** @type {[string, unknown][]} */
    const parts =
      isList(value) && lengthOf(value) === 2
        ? [
            ['', itemOf(value, 0)],
            ['', itemOf(value, 1)],
          ]
        : propertiesOf(value);
    const isPair = parts.length === 2 && parts.every(([, part]) => typeof part === 'number');
    return isPair
      ? `${name}=(${parts.map(([inner, part]) => (inner ? `${inner}=${part}` : part)).join(', ')})`
      : [];
  });
}

/** An item of a collection as a row of plain values. A node beside its priority gives its fields. @param {unknown} item */
function itemRow(item) {
  if (typeof item !== 'object' || item === null || item === HOLE) return item;
  if (!isList(item)) return fieldsOf(item);
  return Array.from({ length: lengthOf(item) }, (_, index) => itemOf(item, index)).flatMap((part) => {
    if (!token(part, false).startsWith('?')) return [part];
    return fieldsOf(part).length > 0 ? fieldsOf(part) : [null];
  });
}

/** @param {unknown} value @returns {unknown} */
function pointsOf(value) {
  if (!isList(value)) {
    if (value instanceof Set || value instanceof Map) return keysOf(value).map(itemRow);
    const keys = propertiesOf(value).map(([name]) => name);
    if (keys.length > 0 && keys.every((key) => /\d\D+\d/.test(key))) return keys;
    return keys.some((key) => /^(?:r|row|x|pos|position)$/.test(key)) ? [fieldsOf(value)] : value;
  }
  const items = Array.from({ length: lengthOf(value) }, (_, index) => itemOf(value, index));
  return items.length === 2 && items.every((item) => typeof item === 'number') ? [items] : items.map(itemRow);
}

/** The row and the column that a key may be. Whether they are whole numbers is not asked here. @param {unknown} key */
function keyText(key) {
  if (typeof key === 'string') return `${token(key, false)},`;
  if (!isList(key) || lengthOf(key) !== 2) return '?,?';
  return `${token(itemOf(key, 0), false)},${token(itemOf(key, 1), false)}`;
}

/** @param {object} value @returns {unknown[]} */
function keysOf(value) {
  if (value instanceof Set) return [...Set.prototype.values.call(value)];
  return value instanceof Map ? [...Map.prototype.keys.call(value)] : Object.keys(value);
}

/** @param {object} value @param {unknown} key @returns {unknown} */
function valueAt(value, key) {
  if (value instanceof Set) return true;
  if (value instanceof Map) return Map.prototype.get.call(value, key);
  const property = Object.getOwnPropertyDescriptor(value, String(key));
  return property && 'value' in property ? property.value : GETTER;
}

/** Some entries of a map, a set or an object. @param {unknown} value @param {number} start @param {number} budget */
function keyed(value, start, budget) {
  if (typeof value !== 'object' || value === null || isList(value)) return undefined;
  const keys = keysOf(value);
  const wanted = keys.slice(start, start + Math.ceil(budget / 3));
  const text = wanted.map((key) => `${keyText(key)},${token(valueAt(value, key), false)}`).join(',');
  return `${keys.length},0,0,0,keyed,${typeName(value)};;${text}`;
}

/** Some items of a list that holds no lists. @param {unknown} value @param {number} start @param {number} budget */
function flat(value, start, budget) {
  if (!isList(value) || isList(firstOf(value, budget))) return undefined;
  const tokens = [];
  for (let index = start; index < Math.min(lengthOf(value), start + budget); index++)
    tokens.push(token(itemOf(value, index), value instanceof globalThis.Float32Array));
  return `${lengthOf(value)},0,0,0,flat,;;${tokens.join(',')}`;
}

/**
 * @param {unknown} value @param {number} axis @param {number} layer
 * @param {number} start @param {number} budget @param {number} mostRows
 */
function table(value, axis, layer, start, budget, mostRows) {
  if (value === undefined) return '!absent,';
  if (!isList(value)) return `!value,${typeName(value)}`;
  if (lengthOf(value) > mostRows) return `${lengthOf(value)},0,0,0;`;
  // The first cell decides, so that a table of parents, which begins with null, is not taken for layers.
  const inner = itemOf(firstOf(value, mostRows), 0);
  const isDeep = axis !== POINTS && isList(inner);
  const rows = isDeep && axis === 0 ? itemOf(value, layer) : value;
  const count = isList(rows) ? lengthOf(rows) : 0;
  const seen = new Map();
  const twins = [];
  let columns = 0;
  for (let index = 0; start === 0 && index < Math.min(count, mostRows); index++) {
    const row = itemOf(rows, index);
    columns = Math.max(columns, lengthOf(row));
    if (seen.has(row)) twins.push(index, seen.get(row));
    else if (isList(row)) seen.set(row, index);
  }
  let text = `${count},${columns},${isDeep ? `${lengthOf(value)},${lengthOf(inner)}` : '0,0'};${twins.join(',')}`;
  for (let index = start; index < count && budget > 0; index++) {
    const row = itemOf(rows, index);
    if (lengthOf(row) > mostRows) break;
    text += `;${rowText(row, isDeep && axis === 2 ? layer : undefined)}`;
    budget -= lengthOf(row) + 1;
  }
  return text;
}

/** @typedef {Parameters<typeof follow>[0]} Route */

/**
 * @param {[Route, number, number, number, number][]} grids @param {Route[]} integers
 * @param {number} budget @param {number} mostRows
 */
function probe(grids, integers, budget, mostRows) {
  const numbers = integers.map((route) => {
    try {
      const value = follow(route);
      return typeof value === 'bigint' || Number.isInteger(value) ? String(value) : '';
    } catch {
      return '';
    }
  });
  const tables = grids.map(([route, axis, layer, start, mayBeFlat]) => {
    try {
      isAllowed = route[0] === 'allowed';
      const value = axis === POINTS ? pointsOf(follow(route)) : follow(route);
      const series = axis === POINTS ? undefined : keyed(value, start, budget);
      return (
        series ??
        (mayBeFlat ? flat(value, start, budget) : undefined) ??
        table(value, axis, layer, start, budget, mostRows)
      );
    } catch (error) {
      if (error === MAY_ACT) return '!acts,';
      if (error === MISSING) return '!missing,';
      const isAbsent = error instanceof ReferenceError || error instanceof TypeError;
      return isAbsent ? '!absent,' : `!error,${hexed('Error')}`;
    }
  });
  return `<<${[numbers.join(','), ...tables].join('|')}>>`;
}

/** The name of a value's class. @param {Route} route */
function typeOf(route) {
  const name = propertyOf(propertyOf(follow(route), 'constructor')?.value, 'name')?.value;
  return `<<${hexed(typeof name === 'string' ? name : 'Object')}>>`;
}

/**
 * The members of `this` and the variables that may be collections.
 * @param {() => unknown} getThis @param {['name', () => unknown, string][]} variables
 */
function namesIn(getThis, variables) {
  /** @param {() => string[]} get */
  const unlessThrown = (get) => {
    try {
      return get();
    } catch {
      return [];
    }
  };
  /** @param {unknown} value */
  const isObject = (value) => typeof value === 'object' && value !== null && value !== globalThis;
  const members = unlessThrown(() =>
    propertiesOf(isObject(getThis()) ? getThis() : null).flatMap(([name, value]) =>
      isObject(value) && /^[\p{L}_$][\p{L}\d_$]*$/u.test(name) ? `this.${name}` : [],
    ),
  );
  const names = variables.flatMap((route) =>
    unlessThrown(() => {
      const value = follow(route);
      const global = propertyOf(globalThis, route[2]);
      const isBuiltIn = global?.enumerable === false && global.value === value;
      return isObject(value) && !isBuiltIn ? [route[2]] : [];
    }),
  );
  return `<<${hexed([...members, ...names].join(' '))}>>`;
}

module.exports = { probe, type_of: typeOf, names_in: namesIn };
