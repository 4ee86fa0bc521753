// For driver.js: runs a JavaScript file and finds its functions, exported or not.
const fs = require('node:fs');
const { createRequire, isBuiltin } = require('node:module');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const vm = require('node:vm');

/**
 * @typedef {object} Loaded
 * @property {(name: string) => unknown} [lookUp] Reads a name of the top level.
 * @property {unknown} exports
 * @property {boolean} [isModule]
 *
 * @typedef {object} Found
 * @property {string} name
 * @property {string} callee
 * @property {string} [form]
 * @property {unknown} value
 * @property {unknown} [receiver]
 */

const { CHECK_ARITY, CHECK_REQUEST, CHECK_ORIGIN = '', CHECK_FUNCTION = '' } = process.env;
const FILE = 'checked-solution.mjs';
const requireBeside = createRequire(CHECK_ORIGIN);
const IMPORTED = /(\bfrom\s*|\bimport\s*)(['"])(.+?)\2/g;
const USES_STRICT = /^(?:\s|\/\/[^\n]*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*['"]use strict['"]/;
const DECLARED = /\b(?:function[\s*]+|class\s+)([\p{ID_Continue}$]+)|([\p{ID_Continue}$]+)\s*=(?![=>])/gu;

/** The solution's lines in an error's stack, the innermost first. @param {unknown} error */
function linesOf(error) {
  const stack = String(Object(error).stack);
  return Array.from(stack.matchAll(/checked-solution\.mjs:(\d+)/g), ([, line]) => Number(line));
}

/** The module is loaded from a copy, so what it imports is looked up from where the file stands. @param {string} text */
function withResolvedImports(text) {
  return text.replace(IMPORTED, (whole, head, _, name) => {
    try {
      return isBuiltin(name) ? whole : `${head}"${pathToFileURL(requireBeside.resolve(name))}"`;
    } catch {
      return whole;
    }
  });
}

/** An import that is not found has no line in its stack, so it is given one. @param {unknown} error @param {string} source */
function placeImportError(error, source) {
  if (!(error instanceof Error) || linesOf(error).length > 0) return;
  const { message } = error;
  const found = [...source.matchAll(IMPORTED)].find(([, , , name]) => message.includes(path.basename(name)));
  error.message = message.replace(/ imported from .*/, '').replace(process.cwd() + path.sep, './');
  if (found) error.stack = `${FILE}:${source.slice(0, found.index).split('\n').length}`;
}

/** Runs the file as a script or else as a module. @param {string} source */
async function run(source) {
  /** @type {Loaded} */
  const loaded = { exports: {} };
  Object.assign(globalThis, {
    exposeScope: (/** @type {Loaded['lookUp']} */ lookUp) => (loaded.lookUp = lookUp),
  });
  const strict = USES_STRICT.test(source) ? '"use strict";' : '';
  const expose = 'exposeScope(function () { return eval(arguments[0]); });';
  // A debugger is to find the code in the person's own file, with every column where it stands there.
  const filename = CHECK_REQUEST ? CHECK_ORIGIN : FILE;
  const named = CHECK_REQUEST ? `\n//# sourceURL=${pathToFileURL(CHECK_ORIGIN).href}` : '';
  const scope = { module: loaded, exports: loaded.exports, require: requireBeside };
  Object.assign(scope, { __filename: CHECK_ORIGIN, __dirname: path.dirname(CHECK_ORIGIN) });
  try {
    // The inner function lets the file declare `module` or `require` for itself.
    const text = `return () => {${strict}${expose}\n${source}\n}`;
    const outer = vm.compileFunction(text, Object.keys(scope), { filename, lineOffset: -1 });
    outer(...Object.values(scope))();
    return loaded;
  } catch (error) {
    if (loaded.lookUp) throw error;
  }
  fs.writeFileSync(FILE, `${withResolvedImports(source)}\n;${expose}${named}`);
  try {
    const exports = await import(pathToFileURL(FILE).href);
    return { ...loaded, exports, isModule: true };
  } catch (error) {
    placeImportError(error, source);
    throw error;
  }
}

/**
 * The exports, each with the way to reach it from the file's own code.
 * @param {Loaded} loaded
 * @returns {Generator<Found>}
 */
function* exportedValues({ exports, isModule }) {
  const root = isModule ? 'self' : 'module.exports';
  /** @type {(name: string, path: string, value: unknown, receiver?: unknown) => Found} */
  const found = (name, path, value, receiver) => {
    const callee = root + path;
    // An export of a module may have no name inside it.
    const form = isModule ? `import(import.meta.url).then((self) => ${callee}(…))` : undefined;
    return { name, callee, form, value, receiver };
  };
  if (typeof exports === 'function') yield found(exports.name || 'default', '', exports);
  for (const [name, value] of Object.entries(Object(exports))) {
    if (name !== 'default' || typeof value !== 'object') yield found(name, `.${name}`, value, exports);
    else
      for (const [key, member] of Object.entries(value ?? {}))
        yield found(key, `.default.${key}`, member, value);
  }
}

/**
 * @param {string} source
 * @param {Loaded} loaded
 * @returns {Generator<Found>}
 */
function* namedValues(source, loaded) {
  const declared = Array.from(source.matchAll(DECLARED), (match) => match[1] ?? match[2]);
  for (const name of new Set([...declared, CHECK_FUNCTION])) {
    try {
      yield { name, callee: name, value: loaded.lookUp?.(name) };
    } catch {
      // It is not a name of the top level.
    }
  }
  yield* exportedValues(loaded);
}

/** @param {string} source @param {Loaded} loaded */
function findFunctions(source, loaded) {
  /** @type {Map<unknown, Omit<Found, 'value'> & { fit: string, call: (input: unknown[]) => unknown }>} */
  const functions = new Map();
  /** @type {(found: Found, receiverOf: () => unknown) => void} */
  const add = ({ name, callee, form, value }, receiverOf) => {
    if (typeof value !== 'function' || functions.get(value)?.name === CHECK_FUNCTION) return;
    if (name !== CHECK_FUNCTION && (functions.has(value) || !source.includes(String(value)))) return;
    const visibility = name.startsWith('_') ? 'private' : 'public';
    const misfit = value.length > Number(CHECK_ARITY) ? 'never' : 'named';
    const fit = value.length === Number(CHECK_ARITY) ? visibility : misfit;
    const call = (/** @type {unknown[]} */ input) => Reflect.apply(value, receiverOf(), input);
    functions.set(value, { name, callee, form, fit, call });
  };
  for (const found of namedValues(source, loaded)) {
    const { callee, value } = found;
    if (typeof value !== 'function' || !/^class\b/.test(String(value))) {
      add(found, () => found.receiver);
      continue;
    }
    for (const owner of [value, value.prototype]) {
      const prefix = owner === value ? callee : `new ${callee}()`;
      for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
        if (name === 'constructor') continue;
        const form = found.form?.replace(`${callee}(…)`, `${prefix}.${name}(…)`);
        const method = { name, callee: `${prefix}.${name}`, form, value: member.value };
        add(method, () => (owner === value ? value : Reflect.construct(value, [])));
      }
    }
  }
  return [...functions.values()];
}

module.exports = { findFunctions, linesOf, run };
