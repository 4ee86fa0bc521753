// Asks Node about a file, and runs none of it. The format is in docs/drivers.md.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const vm = require('node:vm');

/** Node prints a syntax error as `file:line`, the quoted line, and then the error. @param {string} printed */
function syntaxError(printed) {
  const [, line, quoted, error] = /^.*?:(\d+)\r?\n([^]*?)^(\w*Error\b.*)/m.exec(printed) ?? [];
  if (!error) return { error: /^\w*Error\b.*/m.exec(printed)?.[0] ?? printed };
  return { error: error.replace(/ \[ERR_\w+\]/, ''), line: Number(line), output: quoted.trimEnd() };
}

/** @param {string} source */
function precheck(source) {
  const valid = { source, program: process.execPath, builtIns: Object.getOwnPropertyNames(globalThis) };
  try {
    vm.compileFunction(source, [], { filename: 'source' });
    return valid;
  } catch (error) {
    if (!/\b(import|export|await)\b/.test(source)) return syntaxError(String(Object(error).stack));
  }
  fs.writeFileSync('source.mjs', source);
  const { status, stderr } = spawnSync(process.execPath, ['--check', 'source.mjs'], { windowsHide: true });
  return status === 0 ? { ...valid, isModule: true } : syntaxError(String(stderr));
}

/** Types become spaces, so every line stays where it was. @param {string} source */
function precheckTypeScript(source) {
  /** @type {{ stripTypeScriptTypes?: (source: string) => string }} */
  const { stripTypeScriptTypes } = Object(require('node:module'));
  if (!stripTypeScriptTypes) {
    console.error(`TypeScript needs Node 22.13 or later, and this is ${process.version}.`);
    return process.exit(1);
  }
  try {
    return precheck(stripTypeScriptTypes(source));
  } catch (error) {
    return syntaxError(String(Object(error).stack));
  }
}

const source = fs.readFileSync('source', 'utf8').replace(/^#!/, '//');
const result = process.argv.includes('typescript') ? precheckTypeScript(source) : precheck(source);
fs.writeFileSync('precheck.json', JSON.stringify(result));
