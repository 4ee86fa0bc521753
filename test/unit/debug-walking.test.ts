import assert from 'node:assert/strict';
import { dialectOf } from '../../src/core/debug/dialects';
import { FIRST_LAYER } from '../../src/core/debug/fetcher';
import { PausedLine } from '../../src/core/debug/line';
import { Walker } from '../../src/core/debug/walking';
import { textRows } from '../../src/core/grid';
import { array, container, ints, leaf, map, pair, STAND_INS, struct, vector } from '../support/adapters';

const POINTS = { watch: { mayBePoints: true } };
const AT_ONE = { watch: { expression: 'grid[1]' } };
const range = (length) => Array.from({ length }, (_, index) => index);
const string = (text) => leaf('std::string', JSON.stringify(text));

function fetch(type, root, watches, names, { inView, line, onRequest, ...settings } = {}) {
  const dialect = dialectOf(type);
  const answer = STAND_INS[type](root, settings);
  const send = (command, parameters) => {
    onRequest?.();
    return answer(command, parameters);
  };
  const observer = { progress() {}, inView: () => inView };
  return new Walker(new dialect.Adapter(send, 0), dialect, line).fetch(watches, names, observer);
}

async function walk(type, root, options) {
  const watch = { expression: 'grid', layer: FIRST_LAYER, ...options?.watch };
  const [result] = (await fetch(type, root, [watch], [], options)).snapshots;
  if (!result.ok) return result.mishap.cause ?? result.mishap.code;
  return textRows(result.grid).map((row) => row.join(' ').trimEnd());
}

function itWalks(type, cases) {
  for (const [name, root, expected, options] of cases)
    it(name, async () => assert.deepEqual(await walk(type, root, options), expected));
}

/** `text` has a `‸` at the start of the paused line. */
const pausedIn = (text, languageId) =>
  PausedLine.at(text.replace('‸', ''), text.split('‸')[0].split('\n').length - 1, 0, languageId);

const long = range(1200);
const rows = [vector(ints(1, 2, 3)), vector(ints(4, 5, 6))];
const pairs = [pair(...ints(0, 1)), pair(...ints(1, 0))];
const pairRows = ['first=(0) second=(1)', 'first=(1) second=(0)'];
/** What both debuggers of C++ must read. */
const CPP = [
  ['vectors', vector([vector([]), vector(ints(1, 2)), vector(ints(3))]), ['', '1 2', '3']],
  ['a fixed array', array([array(ints(1)), array(ints(-2))]), ['1', '-2']],
  ['a fixed array of vectors', array(rows), ['1 2 3', '4 5 6']],
  [
    'rows whose type is an alias',
    array([
      { type: 'vi', items: [] },
      { type: 'vi', items: ints(1) },
    ]),
    ['', '1'],
  ],
  [
    'a std::array of vectors',
    struct('std::array<T, 2>', { _M_elems: { ...array(rows), type: 'traits::_Type', fields: {} } }),
    ['1 2 3', '4 5 6'],
  ],
  ['row strings', vector([string('#."'), string('size=1')]), ['# . "', 's i z e = 1']],
  [
    'long rows',
    vector([vector(ints(...long)), container('deque', ints(...long))]),
    Array(2).fill(long.join(' ')),
  ],
  ['a row of a thousand', vector([vector(ints(...range(1000)))]), [range(1000).join(' ')]],
  ['many rows', vector(long.map((index) => vector(ints(index)))), long.map(String)],
  [
    'the start of a long array',
    array(range(100_005).map((index) => rows[index] ?? vector([]))),
    ['1 2 3', '4 5 6'],
  ],
  ['a set of pairs', container('set', pairs), [' true', 'true']],
  ['a map keyed by strings', map([string('0,1'), leaf('int', 5)]), [' 5']],
  ['a map keyed by arrays', map([array(ints(1, 0)), leaf('int', 5)]), ['', '5']],
  ['a map that is keyed by no place', map(ints(0, 5), ints(1, 6)), 'value'],
  ['an item of an array', array([vector([]), vector(rows)]), ['1 2 3', '4 5 6'], AT_ONE],
  ['an item of a vector', vector([vector([]), vector(rows)]), ['1 2 3', '4 5 6'], AT_ONE],
  ['an entry of a map', map([leaf('int', 1), vector(rows)]), ['1 2 3', '4 5 6'], AT_ONE],
  ['no entry that a map lacks', map([leaf('char', "49 '1'"), vector(rows)]), 'out-of-scope', AT_ONE],
  ['no subscript of a struct', struct('Matrix', { rows: vector(rows) }), 'side-effect', AT_ONE],
  ['no member for the whole of a struct', struct('Tables', { b: vector([]), c: vector(rows) }), 'value'],
  ['an empty vector', vector([]), 'empty'],
  ['an unknown name', undefined, 'out-of-scope'],
];

describe('replies of cppdbg', () => {
  const unprinted = (type) => struct(type, { 'std::_Vector_base<T> (base)': struct('base', {}) });
  const natvis = (items, start = 0) =>
    struct('Matrix', {
      ...Object.fromEntries(items.slice(start, start + 50).map((item, at) => [`[${start + at}]`, item])),
      ...(start + 50 < items.length && { '[More...]': natvis(items, start + 50) }),
    });
  const wide = '#.'.repeat(150);
  itWalks('cppdbg', [
    ...CPP,
    ['characters', vector([vector([leaf('char', "35 '#'"), leaf('char', "39 '\\''")])]), ["# '"]],
    ['a run in a string', vector([leaf('std::string', `"a", '.' <repeats 3 times>`)]), ['a . . .']],
    ['a string that gdb cuts', vector([string(wide)]), [[...wide].join(' ')]],
    ['a string that stays cut', vector([leaf('char *', '"abc"...')]), 'truncated'],
    ['a queue', container('queue', pairs), pairRows, POINTS],
    ['the pages of a Natvis file', vector([natvis(ints(...range(120)))]), [range(120).join(' ')]],
    ['a map that hides its keys', map([pairs[0], leaf('int', 5)]), 'keyless'],
    [
      'a long map whose type is an alias',
      { ...map(...range(600).map((key) => [leaf('int', key), rows[0]])), type: 'G' },
      'truncated',
    ],
    ['an optimised value', vector([vector([leaf('int', '<optimized out>')])]), 'memory'],
    ['no pretty printers', unprinted('std::vector<T>'), 'unprinted'],
    ['no pretty printers, behind an alias', array([unprinted('vi')]), 'unprinted'],
  ]);
});

describe('replies of CodeLLDB', () => {
  const cast = { watch: { expression: '*(int (*)[1][2]) grid' } };
  itWalks('lldb', [
    ...CPP,
    ['characters', vector([vector([leaf('char', "'a'"), leaf('char', "'\\0'")])]), ['a 0']],
    [
      'doubles',
      vector([vector([leaf('double', '0.10000000000000001'), leaf('double', '+Inf')])]),
      ['0.1 inf'],
    ],
    ['a cast', array([array(ints(1, 2))]), ['1 2'], cast],
    ["libstdc++'s queue", struct('std::queue<T>', { c: container('deque', pairs) }), pairRows, POINTS],
    ["libc++'s queue", container('queue', pairs), pairRows, POINTS],
    ["libc++'s pair", { ...pairs[0], type: 'std::__1::pair<int, int>' }, [pairRows[0]], POINTS],
    ['a map keyed by pairs', map([pairs[0], leaf('int', 5)]), [' 5']],
    ['the keys of a map', map([pairs[0], leaf('int', 5)]), [pairRows[0]], POINTS],
    ['a garbage size', { ...vector([]), summary: 'size=768614336404564650' }, 'memory'],
    ['a listing that timed out', vector([vector(ints(...range(6000)))]), 'truncated'],
  ]);

  it('reads memory across the end of a region', async () => {
    const send = async (_, { offset, count }) => ({
      data: btoa('abcdefg'.slice(offset, offset + Math.min(count, 4))),
    });
    const adapter = new (dialectOf('lldb').Adapter)(send, 0);
    assert.equal(atob(await adapter.memory('0x10', 1, 5)), 'bcdef');
  });

  it('refuses an array whose lengths lldb makes up', async () => {
    const declarations = {
      'int grid[n][2];': 'unsized',
      'int grid[1][k + 1];': 'unsized',
      'const int c = n; int grid[c][2];': 'unsized',
      'vector<int> grid[v.size()];': 'unsized',
      'int grid[N][MACRO + sizeof n];': ['1 2'],
      'constexpr int c = f(); { int grid[n][n]; } int grid[c][M];': ['1 2'],
    };
    for (const [declaration, expected] of Object.entries(declarations)) {
      const code = `const int N = 1, M = N + 1; int k; void g(int N) {}\nvoid f(int n) {\n${declaration}\n‸return;\n}`;
      const line = await pausedIn(code, 'cpp');
      const grid = array([array(ints(1, 2))]);
      assert.deepEqual(await walk('lldb', grid, { line }), expected, declaration);
      assert.deepEqual(await walk('lldb', grid, { line, ...cast }), ['1 2'], declaration);
    }
  });
});

describe('replies of java-debug', () => {
  const arrayOf = (...items) => ({ type: `${items[0].type}[]`, items });
  const list = (...items) => ({ type: 'ArrayList', items });
  const boxed = (value) => struct('Integer', { value: leaf('int', value) }, { details: String(value) });
  const constant = (name) =>
    struct('Tile', { name: leaf('String', name), ordinal: leaf('int', 0) }, { details: '?' });
  const builder = (details) => struct('StringBuilder', { count: leaf('int', details.length) }, { details });
  const node = struct(
    'Main$Node',
    { y: leaf('int', 1), x: leaf('int', 2), this$0: rows[0] },
    { details: 'size=7' },
  );
  const [cell, other] = [arrayOf(...ints(0, 1)), arrayOf(...ints(1, 0))];
  const nested = list(list(boxed(5), boxed(6)), list());
  const maze = arrayOf(leaf('String', '\\"...'), leaf('String', '######'));
  const reals = arrayOf(arrayOf(leaf('double', '1.0E-9'), leaf('double', '0.1')));
  itWalks('java', [
    ['lists of boxed numbers', nested, ['5 6', '']],
    ['a list of arrays', list(cell, other), ['0 1', '1 0']],
    ['a half-filled array', arrayOf(cell, leaf('null', 'null')), ['0 1', '']],
    [
      'all of a large array',
      arrayOf(...Array(60).fill(arrayOf(...ints(...Array(60).fill(0))))),
      Array(60).fill('0 '.repeat(60).trim()),
    ],
    ['a row of several pages', arrayOf(arrayOf(...ints(...long))), [long.join(' ')]],
    ['characters', arrayOf(arrayOf(...[...'<"\'\0'].map((each) => leaf('char', each)))), ['< " \' 0']],
    ['row strings with no escapes', maze, ['\\ " . . .', '# # # # # #']],
    ['a string that a setting cuts', maze, 'truncated', { longestString: 5 }],
    ['builders', arrayOf(builder('#.'), builder('...')), ['# .', '. . .']],
    ['a builder that a setting cuts', arrayOf(builder('######')), 'truncated', { longestString: 5 }],
    ['enums', arrayOf(arrayOf(constant('WALL'), constant('INF'))), ['WALL INF']],
    ['other objects', arrayOf(arrayOf(node)), 'cell'],
    ['a long', arrayOf(arrayOf(leaf('long', 2n ** 60n + 1n))), ['1152921504606846977']],
    ['doubles in full', reals, ['1e-9 0.1']],
    ['a queue of arrays', { type: 'ArrayDeque', items: [cell, other] }, ['0 1', '1 0'], POINTS],
    ['a queue of objects', { type: 'ArrayDeque', items: [node] }, ['x=(2) y=(1)'], POINTS],
    ['a map keyed by strings', { type: 'HashMap', entries: [[leaf('String', '0,1'), boxed(5)]] }, [' 5']],
    [
      'the keys of a map',
      { type: 'ImmutableCollections$Map1', entries: [[cell, boxed(5)]] },
      ['0 1'],
      POINTS,
    ],
    ['a set of lists', { type: 'HashSet', items: [list(boxed(1), boxed(0))] }, ['', 'true']],
    ['keys whose fields may be in any order', { type: 'HashSet', items: [node] }, 'flat'],
    ['a local where nothing can be evaluated', nested, ['5 6', ''], { cannotEvaluate: true }],
    ['no rounded doubles there', reals, 'truncated', { cannotEvaluate: true }],
    ['an unknown name', undefined, 'out-of-scope'],
  ]);

  it('takes a box or a character for a subscript', async () => {
    const integerIn = async (value) => (await fetch('java', value, [], ['grid'])).integers.get('grid');
    assert.deepEqual([await integerIn(boxed(5)), await integerIn(leaf('char', '1'))], [5, 49]);
  });

  it('opens a page of boxes with one request', async () => {
    let requests = 0;
    const cells = await walk('java', list(list(...range(100).map(boxed))), { onRequest: () => requests++ });
    assert.deepEqual(cells, [range(100).join(' ')]);
    assert.ok(requests < 10, `${requests} requests`);
  });

  it('has the names of static fields from the source', async () => {
    const code =
      'class A {\nstatic int n, old[][];\nstatic char[][] map;\nstatic List<int[]> path;\n‸void f() {}\n}';
    assert.deepEqual((await pausedIn(code, 'java')).listNames(), ['path', 'map', 'old']);
  });

  it('asks for the rows in view first', async () => {
    const asked = [];
    const onItems = ([{ type, text }]) => type === 'int' && asked.push(Number(text));
    const table = list(...range(6).map((row) => arrayOf(...ints(row, row))));
    await walk('java', table, { inView: { start: 3, end: 5 }, onItems });
    // The first cell tells whether there are layers.
    assert.deepEqual(asked, [0, 3, 4, 0, 1, 2, 5]);
  });
});
