// Describes the statements of a JavaScript file's top level, and runs none. The format is in docs/drivers.md.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const vm = require('node:vm');
const { describe } = require('./names');
const { statementsOf } = require('./statements');

/** Node prints a syntax error as `file:line`, the quoted line, and then the error. @param {string} printed */
function syntaxError(printed) {
  const [, line, quoted, error] = /^.*?:(\d+)\r?\n([^]*?)^(\w*Error\b.*)/m.exec(printed) ?? [];
  if (!error) return { error: /^\w*Error\b.*/m.exec(printed)?.[0] ?? printed };
  return { error: error.replace(/ \[ERR_\w+\]/, ''), line: Number(line), output: quoted.trimEnd() };
}

/** Undefined for a valid script or module. @param {string} source */
function findSyntaxError(source) {
  try {
    vm.compileFunction(source, [], { filename: 'source' });
    return undefined;
  } catch (error) {
    if (!/\b(import|export|await)\b/.test(source)) return syntaxError(String(Object(error).stack));
  }
  fs.writeFileSync('source.mjs', source);
  const { status, stderr } = spawnSync(process.execPath, ['--check', 'source.mjs'], { windowsHide: true });
  return status === 0 ? undefined : syntaxError(String(stderr));
}

/** @param {string} source */
function outline(source) {
  const error = findSyntaxError(source);
  if (error) return error;
  const found = statementsOf(source);
  const starts = [0, ...found.slice(1).map(([{ start }]) => start)];
  const described = found.map(describe);
  const declared = described.flatMap(({ binds }, index) =>
    binds.filter((name) => name !== found[index][0].text),
  );
  const statements = described.map((statement, index) => ({
    ...statement,
    // The solution means the built-in one, whatever is assigned to its name later.
    uses: statement.uses.filter((name) => !(name in globalThis) || declared.includes(name)),
    // The semicolon keeps two statements apart when the one between them is left out.
    text: (index > 0 ? ';' : '') + source.slice(starts[index], starts[index + 1]),
  }));
  return { statements, program: process.execPath };
}

/** Types become spaces, so every line stays where it was. @param {string} source */
function outlineTypeScript(source) {
  /** @type {{ stripTypeScriptTypes?: (source: string) => string }} */
  const { stripTypeScriptTypes } = Object(require('node:module'));
  if (!stripTypeScriptTypes) {
    console.error(`TypeScript needs Node 22.13 or later, and this is ${process.version}.`);
    return process.exit(1);
  }
  try {
    return outline(stripTypeScriptTypes(source));
  } catch (error) {
    return syntaxError(String(Object(error).stack));
  }
}

const source = fs.readFileSync('source', 'utf8').replace(/^#!/, '//');
const result = process.argv.includes('typescript') ? outlineTypeScript(source) : outline(source);
fs.writeFileSync('outline.json', JSON.stringify(result));
