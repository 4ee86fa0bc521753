import assert from 'node:assert/strict';
import { textRows } from '../../src/core/grid';
import { assertPlaysBack, faithfully, recordingOf } from '../recording/harness';
import { tool } from '../solutions/tools';
import { placesAt } from '../recording/places';

const code = (...lines: string[]) => `${lines.join('\n')}\n`;
const SQUARE = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
];

/** Each keeps `grid`, `table` and `box.dp` at 3×3. None has a semicolon but where it must. */
const STATEMENTS = [
  ({ r, c, value }) => `grid[${r}][${c}] = ${value}`,
  ({ r, c, r2, c2 }) => `;[grid[${r}][${c}], table[${r2}][${c2}]] = [table[${r2}][${c2}], grid[${r}][${c}]]`,
  ({ r, r2 }) => `;[grid[${r}], grid[${r2}]] = [grid[${r2}], grid[${r}]]`,
  ({ r, c, value }) => `;({ a: grid[${r}][${c}], b: table[${c}][${r}] = 5 } = { a: ${value} })`,
  ({ r, c, value }) => `grid[${r}][${c}] += ${value}, table[${c}][${r}]++, --box.dp[${r}][${c}]`,
  ({ r, c, value }) => `grid[${r}][${c}] = table[${r}][${c}] = box.dp[${c}][${r}] = ${value}`,
  ({ r, c, value }) => `grid[${r}][${c}] &&= 0, grid[${r}][${c}] ||= ${value}, table[${r}][${c}] ??= 1`,
  ({ r, c, value }) => `if ((grid[${r}][${c}] = ${value}) > 50) table[0][0] = 1; else table[0][1] = 2`,
  ({ r, c, value }) => `{ const row = grid[${r}]; row['${c}'] = ${value} }`,
  ({ value }) => `for (const row of table) row[1] = ${value}`,
  ({ r, value }) => `for (grid[${r}][0] of [1, ${value}]);`,
  ({ r, value }) => `grid[${r}].forEach((v, j) => (grid[${r}][j] = (v + ${value}) % 100))`,
  ({ r }) =>
    `found: for (let i = 0; ; i++) for (let j = 0; j < 3; j++) if (++table[i][j], i === ${r}) break found`,
  ({ r, r2 }) => `grid[${r}] = grid[${r2}]`,
  ({ value }) => `table = Array(3).fill(Array(3).fill(${value}))`,
  () => `table = table.map((row) => Int32Array.from(row))`,
  () => `grid = grid[0].map((_, j) => grid.map((row) => row[j]))`,
  ({ r, r2 }) => `grid[${r}] = grid[${r2}].slice()`,
  ({ r, c, value }) => `table[${r}].fill(${value}, ${c - 1})`,
  ({ r }) => `grid[${r}].sort((a, b) => a - b).reverse(), grid.reverse()`,
  ({ r, c }) => `table[${r}].copyWithin(0, ${c})`,
  ({ r, c, value }) => `grid[${r}].splice(${c}, 1), grid[${r}].splice(1, 0, ${value})`,
  ({ r }) => `grid[${r}].push(grid[${r}].shift()), grid.unshift(grid.pop())`,
  ({ r, value }) => `grid[${r}].length = 0, grid[${r}][2] = ${value}, grid[${r}].fill(1, 0, 2)`,
  ({ r }) => `grid?.[${r}].reverse().length, grid[7]?.reverse(), grid.at(${r})?.['reverse']()`,
  ({ r, value }) => `Object.assign(grid[${r}], [${value}]), [].reverse.call(table[${r}])`,
  ({ r, c, value }) => `box.set(${r}, ${c}, ${value})`,
  () => `box.load(grid)`,
  ({ r, c }) => `paint(grid, ${r}, ${c})`,
  ({ r }) => `;[...cells(table[${r}])]`,
];
const HELPERS = [
  'let table = [[0, 0, 0], [0, 0, 0], [0, 0, 0]]',
  'class Box { dp = [[1, 1, 1], [2, 2, 2], [3, 3, 3]]; set(r, c, value) { this.dp[r][c] = value }',
  '  load(rows) { this.dp = rows.map((row) => [...row]) } }',
  'const box = new Box()',
  'const paint = (board, r, c) => r < 0 ? 0 : (board[r][c] = paint(board, r - 1, (c + 1) % 3) + 1)',
  'function* cells(row) { for (let j = 0; j < 3; j++) row[j] = (yield j) ?? j }',
  'const show = (...all) => all.forEach((rows) => console.log(JSON.stringify(rows.map((row) => [...row]))))',
];
const SUBJECT = {
  fileName: 'a.js',
  names: ['grid', 'table', 'this.dp'],
  dump: 'show(grid, table, box.dp)',
  runs: 2,
};

describe('recording JavaScript', () => {
  it('plays back a function', function () {
    const withLodash = [
      ({ r, value }) => `_.fill(grid[${r}], ${value}), _.set(table, [${r}, 1], ${value})`,
      () => `grid.forEach(_.reverse)`,
    ];
    return assertPlaysBack(this, {
      ...SUBJECT,
      statements: [...STATEMENTS, ...withLodash],
      fileOf: (lines) => code(...HELPERS, 'function solution(grid) {', ...lines, '}'),
      input: [SQUARE],
    });
  });

  it('plays back a program', function () {
    const read = "const input = require('fs').readFileSync(0, 'utf8').split(' ').map(Number)";
    return assertPlaysBack(this, {
      ...SUBJECT,
      statements: [...STATEMENTS, ({ r, c }) => `grid[${r}][${c}] = input[next++]`],
      fileOf: (lines) => code(...HELPERS, read, `let next = 0, grid = ${JSON.stringify(SQUARE)}`, ...lines),
      input: '11 12 13',
    });
  });

  it('gives a step to each execution of a statement, with its variables', async function () {
    const source = code(
      'function solution(grid) {',
      "  'use strict'",
      '  let k = 0',
      '  for (let i = 0; i < 2; i++) grid[i][0] = grid[i][1] = 0',
      '  grid[2][k++] = 1',
      '  ;[grid[0][2], grid[1][2]] = [grid[1][2], grid[0][2]]',
      '  grid[2][2] ||= 5',
      '  grid[0]',
      '    .reverse()',
      '  console.log("끝", this)',
      '  return grid.map((row) => row.map(BigInt))',
      '}',
    );
    const { recording, track, rowsAt } = await faithfully(this, 'a.js', source, [SQUARE]);
    const steps = Array.from({ length: recording.count }, (_, index) => {
      const { line, variables = [] } = recording.stepAt(index);
      const named = variables.map(({ name, value }) => ` ${name}=${value.text}`);
      return `${line}:${named.join('')} ${track('grid').writtenAt(index).length}`;
    });
    assert.deepEqual(steps.slice(1, 6), ['4: i=0 2', '4: i=1 2', '5: k=0 1', '6: 2', '9: 2']);
    assert.equal(recording.output, '끝 undefined\n');
    assert.deepEqual(rowsAt('solution(…)'), rowsAt('grid'));
    assert.deepEqual(Array.from(recording.passEnds), [0, 1]);
  });

  it('changes no meaning', async function () {
    const source = code(
      'const log = [], grid = [[0, 0], [0, 0]]',
      'const note = (value) => (log.push(value), value)',
      'grid[note(0)][note(1)] += note(2)',
      'grid[note(1)].push(note(3)), grid[note(1)].pop()',
      "grid[{ toString: () => note('1') }][{ toString: () => note('0') }] = 7",
      'const spy = new Proxy([[1]], { get: (target, key) => (note(String(key)), target[key]) })',
      "const lazy = { get rows() { return note('rows'), grid }, valueOf: () => note('valueOf') }",
      'lazy.rows[1][1] = 4, spy[0][0] = lazy',
      'let named = () => {}, other; other = function () {}; lazy.late ??= class {}',
      'note(named.name + other.name + lazy.late.name)',
      'for (const x of [1]) { log.push(2); const x = 3; note(x) }',
      'early(); const late = 0; function early() { grid[0][0] = false ? grid[late][0] : 5 }',
      'const nothing = null; note(nothing?.[0][0].push(1)), note(new [[Array]][0][0](2).length)',
      'const step = (a = (grid[0][1] = 9)) => ({ a })',
      'do note(step().a); while (false)',
      'const loop = []; loop.push(loop); const again = loop',
      'if (log) while (false); else note(0)',
      'try { grid[0].add(1) } catch ({ message }) { note(message) }',
      'Promise.all([0, 1].map(async (r) => { grid[r][await r] = await r })).then(() => console.log(log.join()))',
    );
    const { writesTo } = await faithfully(this, 'a.js', source, 'x');
    assert.deepEqual(writesTo('grid'), [
      ...['3: 0,1=2', '4: 1,2=3', '4: 1,2=', '5: 1,0=7', '8: 1,1=4', '12: 0,0=5', '14: 0,1=9'],
      ...['19: 0,0=0', '19: 1,1=1'],
    ]);
  });

  it('records a search with its queues, sets and maps', async function () {
    const source = code(
      'class Solution {',
      '  #dist = {}',
      '  solution(maze) {',
      "    const seen = new Set(['0,0']), cost = new Map(), queue = [[0, 0]]",
      '    const line = new Queue(), both = new Deque(), heap = new MinPriorityQueue(([d]) => d)',
      '    while (queue.length) {',
      '      const [r, c] = queue.shift()',
      "      maze[r] = maze[r].slice(0, c) + 'o' + maze[r].slice(c + 1)",
      '      this.#dist[[r, c]] = r + c, cost.set(`${r},${c}`, r)',
      '      line.enqueue({ r, c }), both.pushFront([r, c]), heap.enqueue([-r - c, r, c])',
      '      for (const [y, x] of [[r + 1, c], [r, c + 1]])',
      "        if (maze[y]?.[x] === '.' && !seen.has(y + ',' + x)) seen.add(y + ',' + x), queue.push([y, x])",
      '    }',
      "    line.dequeue(), both.popBack(), heap.dequeue(), delete this.#dist['0,1'], cost.delete('0,0')",
      '  }',
      '}',
    );
    const { recording, track, rowsAt, writesTo } = await faithfully(this, 'a.js', source, [['..#', '#..']]);
    const placesIn = (name: string) => textRows(placesAt(track(name), recording.count - 1)).join(' ');
    assert.deepEqual(writesTo('maze'), ['8: 0,0=o', '8: 0,1=o', '8: 1,1=o', '8: 1,2=o']);
    assert.equal(placesIn('seen'), '0,0 0,1 1,1 1,2');
    assert.equal(placesIn('line'), '0,1 1,1 1,2');
    assert.equal(placesIn('both'), '0,1 1,1 1,2');
    assert.equal(placesIn('heap'), '0,0 0,1 1,1');
    assert.ok(track('queue').overlay.fits.includes(track('maze')));
    assert.deepEqual(rowsAt('this.#dist'), [
      ['0', '', ''],
      ['', '2', '3'],
    ]);
    assert.deepEqual(rowsAt('cost'), [
      ['', '0', ''],
      ['', '1', '1'],
    ]);
  });

  it('records a module that reads lines, prints in every way and exits', async function () {
    const source = code(
      "import readline from 'node:readline'",
      "import { writeSync } from 'fs'",
      'export const board = []',
      "process.on('exit', () => console.log('bye'))",
      'for await (const line of readline.createInterface({ input: process.stdin })) board.push([...line])',
      "board[1][0] = '#', process.stdout.write('a')",
      "writeSync(1, Buffer.from('_b_'), 1, 1), console.error('not this')",
      "eval('board[0][0] = 1')",
      'board.forEach((row) => console.log(row.join("")))',
      'process.exit(0)',
    );
    const { recording, writesTo } = await faithfully(this, 'a.js', source, '..\n..\n');
    assert.equal(recording.output, 'ab1.\n#.\nbye\n');
    // No line is seen to make the last, and the last comparison finds it.
    assert.deepEqual(writesTo('board').slice(-2), ['6: 1,0=#', '9: 0,0=1']);
    const first = Array.from({ length: recording.count }, (_, index) => recording.stepAt(index)).find(
      ({ printed }) => printed >= 5,
    );
    assert.equal(first.line, 9);
  });

  it('fails in the words of the plain run, and says where an index pointed', async function () {
    const cases = [
      ['grid[i][1] = 2', { row: 3, column: 1 }],
      ['grid[0][1] = grid[i - 4][0] + 1', { row: -1, column: 0 }],
      ['grid[i - 2].add(1)'],
      ['for (const cell of grid[0].pop());'],
      ['const { r } = grid[0][i]'],
    ] as const;
    for (const [index, [statement, place]] of cases.entries()) {
      const body = code('  let i = 3; grid[0][0] = 0', `  grid[0][0] = 0; ${statement}`);
      const forms = [
        [`const grid = ${JSON.stringify(SQUARE)}\n${body}`, 'x'],
        [`function solution(grid) {\n${body}}`, [SQUARE]],
      ] as const;
      // A program's report has columns too, and V8 puts that of a result that cannot be iterated elsewhere.
      for (const [source, input] of forms.slice(index === 3 ? 1 : 0)) {
        const { result, recording, writesTo } = await faithfully(this, 'a.js', source, input);
        const { row, column } = recording.outside ?? {};
        assert.equal(result.line, 3);
        assert.deepEqual(recording.outside && { row, column }, place);
        assert.equal(writesTo('grid')[0], '2: 0,0=0');
      }
    }
  });

  it('keeps what a run did before it hung', async function () {
    const source = code(
      'function solution(grid) {',
      '  for (let i = 0; i < 3000; i++) grid[0][0] = i',
      '  while (true);',
      '}',
    );
    const { result, rowsAt } = await recordingOf(this, 'a.js', source, [SQUARE], { timeLimit: 0.5 });
    assert.equal(result.verdict, 'timeout');
    assert.equal(rowsAt('grid')[0][0], '2999');
  });

  it('recurses as deep as the plain run, and finishes after the limit', async function () {
    const depth = process.platform === 'win32' ? 2000 : 200_000;
    const source = code(
      'function solution(grid) {',
      '  const walk = (n) => n && (grid[n % 3][0] = walk(n - 1) + grid[1][1] - grid[1][0] * 0)',
      `  return walk(${depth})`,
      '}',
    );
    const { result, recording } = await faithfully(this, 'a.js', source, [SQUARE], { mostWrites: 100 });
    assert.equal(result.actual, 5 * depth);
    assert.deepEqual(recording.cut, { limit: 'writes', line: 2 });
  });

  it('records an exported function, and what its module sets up', async function () {
    const source = code(
      "import { readFileSync } from 'fs'",
      'const memo = Array.from({ length: 2 }, () => new Array(2))',
      "const sample = readFileSync('missing.txt')",
      'export default async function solution(grid) {',
      '  memo[1][0] ??= 2n ** 64n, memo[0][3] = 0.5',
      '  return grid.length',
      '}',
    );
    const { writesTo } = await faithfully(this, 'a.js', source, [SQUARE]);
    assert.deepEqual(writesTo('memo'), ['5: 1,0=18446744073709551616', '5: 0,2=undefined', '5: 0,3=0.5']);
  });

  it('runs plain what it cannot follow, and says why', async function () {
    const source = code(
      'const flat = new Int8Array(4)',
      'flat.subarray(2)[0] = 1',
      'console.log(flat.join())',
    );
    const { recording } = await recordingOf(this, 'a.js', source, 'x');
    assert.deepEqual(recording.plain, { cause: 'construct', line: 2, text: 'subarray' });
    assert.equal(recording.output, '0,0,1,0\n');
  });

  it('records TypeScript', async function () {
    const job = { program: tool(this, 'node') };
    const source = code(
      'function solution(grid: number[][]): void {',
      '  const rows = new Array<number[]>(); grid[0]![1]! += 1 as number',
      '}',
    );
    assert.deepEqual((await faithfully(this, 'a.ts', source, [SQUARE], job)).writesTo('grid'), ['2: 0,1=3']);
  });
});
