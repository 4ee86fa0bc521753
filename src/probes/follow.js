// @ts-check
// Follows a route, which core/debug/route.ts describes, without running any code that a person wrote.
// A local may hide a global, hence `globalThis`.
const { Function, Object, RegExp, TypeError, Uint8Array, process } = globalThis;

/** Thrown where the next step would run code that is not known to be harmless. */
const MAY_ACT = {};
/** Thrown for an item that is not there. */
const MISSING = {};

/** Only Node can tell a proxy from what it stands for. @type {typeof import('node:util') | undefined} */
const util = process?.getBuiltinModule?.('util') ?? process?.mainModule?.require('util');

const typedLength = Object.getOwnPropertyDescriptor(
  Object.getPrototypeOf(Uint8Array.prototype),
  'length',
)?.get;

/** An object and its prototypes. Any look at a proxy runs its traps, so one is refused. @param {unknown} value */
function chainOf(value) {
  const chain = [];
  for (let link = Object(value); link !== null; link = Object.getPrototypeOf(link)) {
    if (util?.types.isProxy(link)) throw MAY_ACT;
    chain.push(link);
  }
  return chain;
}

/** @param {unknown} owner @param {PropertyKey} key */
const propertyOf = (owner, key) =>
  chainOf(owner)
    .map((link) => Object.getOwnPropertyDescriptor(link, key))
    .find(Boolean);

/** @param {unknown} code */
const sourceOf = (code) => (typeof code === 'function' ? Function.prototype.toString.call(code) : '');

/** @param {unknown} owner @param {PropertyKey} key @returns {unknown} */
function member(owner, key) {
  if (owner === undefined || owner === null) throw new TypeError();
  const property = propertyOf(owner, key);
  if (property?.get && property.get !== typedLength) throw MAY_ACT;
  return property?.get ? property.get.call(owner) : property?.value;
}

/** Only its class's source says whether `#name` is a getter. @param {unknown} owner @param {string} name */
function hasPrivateGetter(owner, name) {
  const getter = new RegExp(`\\bget\\s*${name.replaceAll('$', '\\$')}\\s*\\(`);
  return chainOf(owner).some((link) =>
    [link, Object.getOwnPropertyDescriptor(link, 'constructor')?.value].some((each) =>
      getter.test(sourceOf(each)),
    ),
  );
}

/** An object would be converted by its own `valueOf` or `toString`. @param {unknown} value */
function primitive(value) {
  if (Object(value) === value) throw MAY_ACT;
  return /** @type {PropertyKey} */ (value);
}

/**
 * @typedef {unknown[]} Route
 * @typedef {['name', () => unknown, string] | ['literal' | 'allowed', () => unknown]
 *   | ['member', Route, string, ((owner: unknown) => unknown)?] | ['item', Route, Route] | ['list', Route[]]
 *   | ['arithmetic', (...operands: unknown[]) => unknown, number, Route[]]} RouteStep
 */

/** @param {Route} given @returns {unknown} */
function follow(given) {
  const route = /** @type {RouteStep} */ (given);
  switch (route[0]) {
    case 'name': {
      // A global may be a getter. Those of a browser, such as `top`, are likely hidden by a local.
      const getter = propertyOf(globalThis, route[2])?.get;
      if (getter && !sourceOf(getter).includes('[native code]')) throw MAY_ACT;
      return route[1]();
    }
    case 'member': {
      const [, from, name, readPrivate] = route;
      const owner = follow(from);
      if (readPrivate && hasPrivateGetter(owner, name)) throw MAY_ACT;
      return readPrivate ? readPrivate(owner) : member(owner, name);
    }
    case 'item': {
      const found = member(follow(route[1]), primitive(follow(route[2])));
      if (found === undefined) throw MISSING;
      return found;
    }
    case 'list':
      return route[1].map(follow);
    case 'arithmetic': {
      const [, work, , operands] = route;
      return work(...operands.map((each) => primitive(follow(each))));
    }
    default:
      return route[1]();
  }
}

module.exports = { MAY_ACT, MISSING, chainOf, follow, propertyOf, typedLength };
