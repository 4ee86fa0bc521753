// The adapters that cannot be installed beside the tests. Replies are shaped as their sources give them:
// MIEngine for `cppdbg`, CodeLLDB, and java-debug.
import assert from 'node:assert/strict';
import { Adapter, AdapterError } from '../../src/core/debug/adapter';
import { dialectOf } from '../../src/core/debug/dialects';
import { FIRST_LAYER } from '../../src/core/debug/fetcher';
import { Walker } from '../../src/core/debug/walking';
import { textRows } from '../../src/core/grid';

const leaf = (type, value) => ({ type, value: String(value) });
const ints = (...values) => values.map((value) => leaf('int', value));
const numbered = (items, name = (index) => `[${index}]`) =>
  items.map((item, index) => ({ ...item, name: name(index) }));

/** Answers for one variable, `grid`. Only Java's adapter heeds a page. */
async function walk(type, root, { inView, onRequest } = {}) {
  const held = [undefined];
  const described = ({ children, ...variable }) => ({
    ...variable,
    variablesReference: children ? held.push(children) - 1 : 0,
  });
  const send = async (command, { expression, variablesReference, start = 0, count = Infinity }) => {
    if (command === 'variables') {
      const children = held[variablesReference];
      onRequest?.(children);
      return {
        variables: (type === 'java' ? children.slice(start, start + count) : children).map(described),
      };
    }
    if (expression !== 'grid') throw new AdapterError(`Cannot evaluate ${expression}`);
    if (root instanceof Error) throw root;
    const { value, ...rest } = described(root);
    return { result: value, ...rest };
  };
  const walker = new Walker(new Adapter(send, 0), dialectOf(type), () => false);
  const observer = { progress() {}, inView: () => inView };
  const [result] = (await walker.fetch([{ expression: 'grid', layer: FIRST_LAYER }], [], observer)).snapshots;
  if (!result.ok) return result.mishap.cause ?? result.mishap.code;
  return textRows(result.grid).map((row) => row.join(' ').trimEnd());
}

function itWalks(type, cases) {
  for (const [name, root, expected] of cases)
    it(name, async () => assert.deepEqual(await walk(type, root), expected));
}

describe('replies of cppdbg', () => {
  const vector = (items) => ({ type: 'std::vector<T>', value: '{...}', children: numbered(items) });
  const array = (type, items) => ({ type, value: `[${items.length}]`, children: numbered(items) });
  itWalks('cppdbg', [
    ['vectors', vector([vector(ints(1, 2)), vector(ints(3))]), ['1 2', '3']],
    [
      'a fixed array',
      array('int [2][1]', [array('int [1]', ints(1)), array('int [1]', ints(-2))]),
      ['1', '-2'],
    ],
    ['characters', vector([vector([leaf('char', "35 '#'"), leaf('char', "39 '\\''")])]), ["# '"]],
    ['row strings', vector([leaf('std::string', '"#.\\""')]), ['# . "']],
    ['a run in a string', vector([leaf('std::string', `"a", '.' <repeats 3 times>`)]), ['a . . .']],
    ['a string that is cut', vector([leaf('std::string', '"abc"...')]), 'truncated'],
    ['a row cut at a thousand', vector([vector(ints(...Array(1000).fill(0)))]), 'truncated'],
    ['an unknown name', leaf('', '-var-create: unable to create variable object'), 'out-of-scope'],
    ['an optimised value', vector([vector([leaf('int', '<optimized out>')])]), 'memory'],
    [
      'no pretty printers',
      { type: 'std::vector<T>', value: '{...}', children: [{ name: '_M_impl', ...leaf('impl', '{...}') }] },
      'unprinted',
    ],
  ]);
});

describe('replies of CodeLLDB', () => {
  const raw = { name: '[raw]', value: 'std::vector<T>', children: [] };
  const vector = (items, value = `size=${items.length}`) => ({
    type: 'std::vector<T>',
    value,
    children: [...numbered(items), raw],
  });
  const array = (type, items) => ({ type, value: '{1, 2, ...}', children: numbered(items) });
  itWalks('lldb', [
    ['vectors', vector([vector(ints(1, 2)), vector(ints(3, 4))]), ['1 2', '3 4']],
    ['a fixed array', array('int[1][3]', [array('int[3]', ints(1, 2, 3))]), ['1 2 3']],
    ['characters', vector([vector([leaf('char', "'a'"), leaf('char', "'\\0'")])]), ['a 0']],
    [
      'doubles',
      vector([vector([leaf('double', '0.10000000000000001'), leaf('double', '+Inf')])]),
      ['0.1 inf'],
    ],
    ['a garbage size', vector([], 'size=768614336404564650'), 'memory'],
    ['fewer children than its size', vector([vector(ints(1), 'size=2')]), 'truncated'],
    ['an unknown name', new AdapterError("Variable 'grid' not found"), 'out-of-scope'],
  ]);
});

describe('replies of java-debug', () => {
  const array = (type, items) => ({
    type,
    value: `${type.replace('[]', `[${items.length}]`)}@8`,
    indexedVariables: items.length,
    children: numbered(items, String),
  });
  const list = (items) => ({
    type: 'ArrayList',
    value: `ArrayList@9 size=${items.length}`,
    indexedVariables: items.length,
    children: numbered(items, String),
  });
  const boxed = (value, detail = '') => ({
    type: 'Integer',
    value: `Integer@12${detail}`,
    indexedVariables: 0,
    children: [{ name: 'value', ...leaf('int', value) }],
  });
  const characters = (text) =>
    array(
      'char[]',
      Array.from(text, (each) => leaf('char', each)),
    );
  const long = Array.from({ length: 300 }, (_, index) => index);
  const entry = (key, value) => ({
    type: 'HashMap$Node',
    value: 'HashMap$Node@20',
    children: [
      { name: 'key', ...key },
      { name: 'value', ...value },
    ],
  });
  const hashed = (type, items) => ({ ...list(items), type, value: `${type}@9 size=${items.length}` });
  const fields = (names) => ({ type: 'P', value: 'P@3', children: numbered(ints(0, 1), (at) => names[at]) });
  itWalks('java', [
    ['a map keyed by strings', hashed('HashMap', [entry(leaf('String', '"0,1"'), boxed(5))]), [' 5']],
    ['a set of lists', hashed('HashSet', [list([boxed(1), boxed(0, ' "0"')])]), ['', 'true']],
    ['keys whose fields may be in any order', hashed('HashSet', [fields(['col', 'row'])]), 'flat'],
    [
      'a half-filled array',
      array('int[][]', [array('int[]', ints(1, 2)), leaf('null', 'null')]),
      ['1 2', ''],
    ],
    ['a row of several pages', array('int[][]', [array('int[]', ints(...long))]), [long.join(' ')]],
    ['characters', array('char[][]', [characters('<"\'')]), ['< " \'']],
    ['row strings with no escapes', array('String[]', [leaf('String', '"\\"."')]), ['\\ " .']],
    ['lists of boxed numbers', list([list([boxed(5, ' "5"'), boxed(6)])]), ['5 6']],
    ['a long', array('long[][]', [array('long[]', [leaf('long', 2n ** 60n + 1n)])]), ['1152921504606846977']],
    ['an unknown name', new AdapterError('grid cannot be resolved to a variable'), 'out-of-scope'],
  ]);

  it('asks for the rows in view first', async () => {
    const rows = Array.from({ length: 6 }, (_, row) => array('int[]', ints(row, row)));
    const asked = [];
    const onRequest = ([{ type, value }]) => type === 'int' && asked.push(Number(value));
    await walk('java', list(rows), { inView: { start: 3, end: 5 }, onRequest });
    // The first cell tells whether there are layers.
    assert.deepEqual(asked, [0, 3, 4, 0, 1, 2, 5]);
  });
});
