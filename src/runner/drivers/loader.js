// For driver.js: runs a JavaScript file and finds its functions, exported or not.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { createRequire, isBuiltin } = require('node:module');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const vm = require('node:vm');

const { CHECK_ARITY, CHECK_ORIGIN, CHECK_FUNCTION } = process.env;
const FILE = 'checked-solution.mjs';
const requireBeside = createRequire(CHECK_ORIGIN);
/** Node keeps a module by its URL, so each load has its own. */
let loads = 0;

/** The solution's lines in an error's stack, the innermost first. */
function linesOf(error) {
  return Array.from(
    String(error?.stack).matchAll(/checked-solution\.mjs(?:\?\d+)?:(\d+)/g),
    ([, line]) => +line,
  );
}

/** The module is loaded from a copy, so what it imports is looked up from where the file stands. */
function withResolvedImports(text) {
  return text.replace(/(\bfrom\s*|\bimport\s*)(['"])(.+?)\2/g, (whole, head, _, name) => {
    try {
      return isBuiltin(name) ? whole : `${head}"${pathToFileURL(requireBeside.resolve(name))}"`;
    } catch {
      return whole;
    }
  });
}

/** Runs the file as a script or else as a module. `found.lookUp` is set as soon as it has compiled. */
async function run(source, found) {
  globalThis.exposeScope = (lookUp) => (found.lookUp = lookUp);
  const strict = /^(?:\s|\/\/[^\n]*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*['"]use strict['"]/.test(source)
    ? '"use strict";'
    : '';
  const text = `${strict}exposeScope(function () { return eval(arguments[0]); });${source}`;
  const scope = { module: found, exports: found.exports, require: requireBeside };
  Object.assign(scope, { __filename: CHECK_ORIGIN, __dirname: path.dirname(CHECK_ORIGIN) });
  try {
    // The inner function lets the file declare `module` or `require` for itself.
    const outer = vm.compileFunction(`return () => {${text}\n}`, Object.keys(scope), { filename: FILE });
    return outer(...Object.values(scope))();
  } catch (error) {
    if (found.lookUp || !/\b(import|export|await)\b/.test(source)) throw error;
  }
  fs.writeFileSync(FILE, withResolvedImports(text));
  try {
    found.exports = await import(`${pathToFileURL(FILE)}?${loads++}`);
  } catch (error) {
    // A module's syntax error does not say where it is.
    if (!found.lookUp) error.stack = spawnSync(process.execPath, ['--check', FILE]).stderr;
    throw error;
  }
}

function* namedValues(source, { lookUp, exports }) {
  const declared = source.matchAll(
    /\b(?:function[\s*]+|class\s+)([\p{ID_Continue}$]+)|([\p{ID_Continue}$]+)\s*=(?![=>])/gu,
  );
  for (const name of new Set([...Array.from(declared, (match) => match[1] ?? match[2]), CHECK_FUNCTION])) {
    try {
      yield [name, lookUp(name)];
    } catch {
      // It is not a name of the top level.
    }
  }
  const exported = typeof exports === 'function' ? [['default', exports]] : Object.entries(exports ?? {});
  for (const [name, value] of exported) {
    if (name === 'default' && typeof value === 'object') yield* Object.entries(value ?? {});
    else yield [name === 'default' ? value?.name || name : name, value];
  }
}

function findFunctions(source, found) {
  const functions = new Map();
  const add = (name, callee, target, call) => {
    if (typeof target !== 'function') return;
    if (name !== CHECK_FUNCTION && (functions.has(target) || !source.includes(String(target)))) return;
    const fits =
      target.length === Number(CHECK_ARITY) ? (name.startsWith('_') ? 'private' : 'public') : 'named';
    functions.set(target, { name, callee, fit: target.length > Number(CHECK_ARITY) ? 'never' : fits, call });
  };
  for (const [name, value] of namedValues(source, found)) {
    if (typeof value === 'function' && /^class\b/.test(String(value))) {
      for (const owner of [value, value.prototype]) {
        for (const [key, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
          if (key === 'constructor') continue;
          const call = (...input) => (owner === value ? value : new value())[key](...input);
          add(key, owner === value ? `${name}.${key}` : `new ${name}().${key}`, method, call);
        }
      }
    } else add(name, name, value, value);
  }
  return [...functions.values()];
}

module.exports = { findFunctions, linesOf, run };
