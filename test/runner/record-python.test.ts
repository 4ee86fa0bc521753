import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { assertPlaysBack, faithfully, recordingOf } from '../recording/harness';
import { need, SMALL_LIMITS } from '../solutions/harness';
import { placesAt } from '../recording/places';

const FILE = 'main.py';
const GRID = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
];
const lines = (...each: string[]) => `${each.join('\n')}\n`;
const indented = (each: string[], by: number) => each.map((line) => ' '.repeat(by) + line);

const HELPERS = [
  'import heapq, json, random, sys',
  'from bisect import *',
  'from array import array',
  'from collections import deque',
  'from contextlib import nullcontext',
  'total = [[0] * 3 for _ in range(3)]',
  'def flood(cells, r, value):',
  '    if r < 3:',
  '        cells[r][r] = value',
  '        flood(cells, r + 1, value + 1)',
  'def turned(cells):',
  '    return [list(row) for row in zip(*cells)]',
  'def painter(cells, value):',
  '    for c in range(3):',
  '        cells[0][c] = value',
  '        yield c',
  'def show(*grids):',
  '    for each in grids: print(json.dumps([[int(cell) for cell in row] for row in each]))',
];

const statementsOn = (g: string) => [
  ({ r, c, value }) => `${g}[${r}][${c}] = ${value}`,
  ({ r, c, value }) => `${g}[${r - 3}][${c - 3}] += ${value}`,
  ({ r, c, r2, c2 }) => `${g}[${r}][${c}], total[${r2}][${c2}] = total[${r2}][${c2}], ${g}[${r}][${c}]`,
  ({ r, c, value }) => `row = ${g}[${r}]; row[${c}] = ${value}`,
  ({ r, r2 }) => `${g}[${r}], ${g}[${r2}] = ${g}[${r2}], ${g}[${r}]`,
  ({ r, r2 }) => `total[${r}] = total[${r2}]`,
  ({ r, value }) => `${g}[${r}] = [${value}] * 3`,
  ({ r, value }) => `${g}[${r}][1:] = ${value}, ${value + 1}`,
  ({ r, value }) => `total[${r}][::2] = map(int, "${value} 5".split())`,
  ({ r, c, value }) => `del ${g}[${r}][${c}]; ${g}[${r}] += [${value}]`,
  ({ r, c, c2 }) => `${g}[${r}].insert(${c}, ${g}[${r}].pop(${c2}))`,
  ({ r }) => `${g}[${r}].sort(key=lambda cell: -cell)`,
  () => `${g}.reverse()`,
  ({ r, value }) => `random.seed(${value}); random.shuffle(${g}[${r}])`,
  ({ r, value }) => `${g}[${r}].sort(); insort(${g}[${r}], ${value}); ${g}[${r}].remove(${g}[${r}][1])`,
  ({ r, value }) => `push = ${g}[${r}].append; push(${value}); del ${g}[${r}][:1]`,
  ({ r, value }) => `heapq.heapify(${g}[${r}]); heapq.heapreplace(${g}[${r}], ${value})`,
  () => `list(map(list.reverse, total))`,
  () => `[row.reverse() for row in ${g}]`,
  ({ r, value }) => `[${g}[${r}].append(cell) for cell in [${g}[${r}].pop() + ${value}]]`,
  ({ r, c, value }) => `(lambda row: row.__setitem__(${c}, ${value}))(${g}[${r}])`,
  ({ r, c, value }) => `if (found := total[${r}]): found[${c}] = ${value}`,
  ({ r, c, value }) => `for ${g}[${r}][${c}] in range(${value}, ${value + 2}): pass`,
  ({ r, c, value }) => `with nullcontext(${value}) as ${g}[${r}][${c}]: pass`,
  ({ value }) => `flood(${g}, 0, ${value})`,
  ({ value }) => `sum(painter(total, ${value}))`,
  () => `${g} = turned(${g})`,
  () => `${g}[:] = [row[:] for row in ${g}[::-1]]`,
  ({ r, c }) => `rings[${r}].rotate(${c - 1}); rings.rotate(${r})`,
  ({ r, value }) => `rings[${r}].append(${value}); rings[${r}].appendleft(${value + 1})`,
  ({ r, c, value }) => `packed[${r}][${c}] = ${value}; packed[${c}].reverse()`,
];
const OTHERS = [
  'rings = deque(deque([r, 1, 2], maxlen=3) for r in range(3))',
  'packed = [bytearray(3), array("i", [1, 2, 3]), bytearray(b"abc")]',
];

const SEARCH = lines(
  'from collections import deque',
  'def solve(grid):',
  '    dist = [[-1] * 3 for _ in grid]',
  '    dist[0][0] = 0',
  '    queue, seen = deque([(0, 0)]), {(0, 0)}',
  '    while queue:',
  '        r, c = queue.popleft()',
  '        for nr, nc in (r + 1, c), (r, c + 1):',
  '            if nr < 3 and nc < 3 and (nr, nc) not in seen:',
  '                seen.add((nr, nc))',
  '                dist[nr][nc] = dist[r][c] + 1',
  '                queue.append((nr, nc))',
  '    return dist',
);

const placesOf = (track, step: number) => {
  const { cells = [], values = [] } = placesAt(track, step) ?? {};
  return Array.from(cells, (cell: number) => values[cell].text).join('');
};

describe('recording Python', () => {
  it('plays back a method, with members and globals', function () {
    return assertPlaysBack(this, {
      fileName: FILE,
      statements: statementsOn('self.__cells'),
      names: ['self.__cells', 'total', 'rings', 'packed'],
      dump: 'show(self.__cells, total, rings, packed)',
      fileOf: (body) =>
        lines(
          ...HELPERS,
          'class Solution:',
          '    def solve(self, grid):',
          ...indented(['self.__cells = [row[:] for row in grid]', ...OTHERS, ...body], 8),
        ),
      input: [GRID],
      functionName: 'solve',
      runs: 2,
    });
  });

  it('plays back a program', function () {
    return assertPlaysBack(this, {
      fileName: FILE,
      statements: [...statementsOn('board'), ({ r, c }) => `board[${r}][${c}] = int(input())`],
      names: ['board', 'total', 'rings', 'packed'],
      dump: 'show(board, total, rings, packed)',
      fileOf: (body) =>
        lines(...HELPERS, 'board = [[*map(int, input().split())] for _ in range(3)]', ...OTHERS, ...body),
      input: lines('1 2 3', '4 5 6', '7 8 9', '10', '11', '12'),
      runs: 2,
    });
  });

  it("plays back NumPy's arrays, through their views", function () {
    need(this, 'NumPy', spawnSync('python3', ['-c', 'import numpy']).status === 0);
    return assertPlaysBack(this, {
      fileName: FILE,
      statements: [
        ({ r, c, value }) => `a[${r}, ${c}] = ${value}`,
        ({ r, c, value }) => `a[${r}][${c - 3}] += ${value}`,
        ({ c, value }) => `a[:, ${c}] = ${value}`,
        ({ r, c }) => `a[${r}:, ${c}:] += 1`,
        ({ r, c, value }) => `view = a.T[::-1]; view[${r}, ${c}] = ${value}`,
        ({ r, value }) => `row = a[${r}]; row.fill(${value})`,
        ({ value }) => `a[a > ${value}] = 1`,
        ({ r, r2 }) => `a[[${r}, ${r2}]] = a[[${r2}, ${r}]]`,
        ({ r, value }) => `a.flat[${r * 3}] = ${value}; a.ravel()[${r}] = ${value}`,
        ({ value }) => `np.fill_diagonal(a, ${value})`,
        ({ value }) => `np.minimum(a, ${value}, out=a)`,
        () => 'a += 2',
        () => 'a.sort(axis=0)',
        () => 'for row in a: row[0] += 1',
        () => 'a = np.rot90(a)',
      ],
      names: ['a'],
      dump: 'print(a.tolist())',
      fileOf: (body) => lines('import numpy as np', 'a = np.arange(9).reshape(3, 3)', ...body),
      input: '',
      runs: 2,
    });
  });

  it("gives a search's queue, its visited set, its variables and its passes", async function () {
    const { recording, track, writesTo } = await faithfully(this, FILE, SEARCH, [GRID]);
    assert.deepEqual(writesTo('dist').slice(0, 3), ['4: 0,0=0', '11: 1,0=1', '11: 0,1=1']);
    const history = Array.from({ length: recording.count }, (_, step) => recording.stepAt(step));
    const second = history.findLastIndex(({ line }, step) => line === 11 && step < recording.passEnds[1]);
    const variables = history[second].variables.map(({ name, value }) => `${name}=${value.text}`);
    assert.deepEqual(variables, ['nr=0', 'nc=1']);
    assert.equal(placesOf(track('queue'), second + 1), '1001');
    assert.equal(placesOf(track('seen'), second + 1), '001001');
  });

  it('follows heaps, queues and dictionaries by their places', async function () {
    const source = lines(
      'from heapq import heappush as push, heappop',
      'from collections import *',
      'import queue',
      'board = [[0] * 3 for _ in range(3)]',
      'heap, waiting = [], queue.Queue()',
      'for cell in (5, 2, 2), (1, 0, 1), (3, 1, 0): push(heap, cell); waiting.put(cell[1:])',
      'heappop(heap); waiting.get()',
      'cost, tally, plane = defaultdict(int), Counter(), {}',
      'def look(table): return table[1, 1] + 1',
      'cost[0, 0] += look(cost)',
      'tally.update(["0,1", "1,0", "0,1"])',
      'plane[1j] = 7; plane.setdefault(1 + 0j, 8)',
      'del cost[0, 0]',
    );
    const { recording, track, writesTo, rowsAt } = await faithfully(this, FILE, source, '');
    assert.equal(placesOf(track('heap'), recording.count - 1), '2210');
    assert.equal(placesOf(track('waiting'), recording.count - 1), '0110');
    assert.deepEqual(writesTo('cost'), ['10: 0,0=0', '9: 1,1=0', '10: 0,0=1', '13: 0,0=']);
    assert.deepEqual(rowsAt('tally').flat().filter(Boolean), ['2', '1']);
    assert.deepEqual(rowsAt('plane').flat().filter(Boolean), ['8', '7']);
  });

  it('records rows of text, tuples of rows, a closure and what is returned unnamed', async function () {
    const source = lines(
      'from functools import lru_cache',
      'def solve(maze):',
      '    state = ((1, 2), (3, 4))',
      '    @lru_cache(None)',
      '    def mark(r):',
      '        "Its words."',
      '        nonlocal state',
      '        maze[r] = "*" + maze[r][1:]',
      '        state = state[::-1]',
      '    mark(1); mark(1)',
      '    return [[mark.__doc__, 1.0], [None, 2 ** 60]]',
    );
    const { writesTo, rowsAt } = await faithfully(this, FILE, source, [['.#', '..']]);
    assert.deepEqual(writesTo('maze'), ['8: 1,0=*']);
    assert.deepEqual(writesTo('state'), ['9: 0,0=3', '9: 0,1=4', '9: 1,0=1', '9: 1,1=2']);
    assert.deepEqual(rowsAt('solve(…)')[0], ['Its words.', '1.0']);
    assert.equal(rowsAt('solve(…)')[1][1], '1152921504606846976');
  });

  it("evaluates nothing twice, and runs none of the person's methods", async function () {
    const source = lines(
      'import sys',
      'def said(value): print("said", value); return value',
      'class Loud:',
      '    def __hash__(self): return said(1)',
      '    def __eq__(self, other): return said(True)',
      '    def __index__(self): return said(0)',
      '    def __getattr__(self, name): return said(name)',
      '    @property',
      '    def rows(self): return said(grid)',
      'grid, loud = [[0, 0], [0, 0]], Loud()',
      'said(grid)[said(1)][said(0)] += said(5)',
      'loud.rows[loud][said(1)] = 6',
      'seen, table = {loud}, {}',
      'seen.add(Loud()); table[loud] = loud; table[Loud()] = 1',
      'print(__name__, len(sys.argv), sys.argv[0][-3:], __file__[-3:], sys.getrecursionlimit())',
    );
    const { result, writesTo } = await faithfully(this, FILE, source, '');
    assert.equal(result.verdict, 'ran');
    assert.deepEqual(writesTo('grid'), ['11: 1,0=5', '12: 0,1=6']);
  });

  it('puts each print on its line, however it is made and however the program ends', async function () {
    const source = lines(
      'import os, sys',
      'write = sys.stdout.write',
      'print("#", ".\\n. .", end="\\n\\n")',
      'write("# #\\n. .\\n\\n"); print("no", file=sys.stderr)',
      'sys.stdout.flush(); sys.stdout.buffer.write(b"# #\\n# .\\n\\n"); sys.stdout.flush()',
      'os.write(1, b". .\\n# .\\n\\n")',
      'out = open(1, "w"); print(". #\\n# #\\n", file=out, flush=True)',
      'os._exit(0)',
    );
    const { result, recording } = await faithfully(this, FILE, source, '');
    const steps = Array.from({ length: recording.count - 1 }, (_, step) => recording.stepAt(step));
    assert.equal(recording.output.trim(), result.actual.trim());
    assert.deepEqual(
      steps.map(({ line }) => line),
      [3, 4, 5, 6, 7],
    );
  });

  for (const [statement, row, column] of [
    ['grid[r + 1][c] = 1', 2, 1],
    ['print(grid[-1][c * 3])', 1, 3],
    ['print([grid[r][log] for log in range(5)])', 1, 2],
  ] as const) {
    it(`says where ${statement} pointed, with the plain traceback`, async function () {
      const source = lines(
        'grid = [[0, 0], [0, 0]]',
        'def go(r, c):',
        '    grid[r][c] = 7',
        `    ${statement}`,
        'go(1, 1)',
      );
      const { result, recording, writesTo } = await faithfully(this, FILE, source, '');
      assert.equal(result.line, 4);
      assert.deepEqual(writesTo('grid'), ['3: 1,1=7']);
      assert.deepEqual([recording.outside.row, recording.outside.column], [row, column]);
    });
  }

  it('recurses exactly as deep as a plain run, and fails in the same place', async function () {
    const source = lines(
      'import sys, threading',
      'grid, path = [[0, 0], [0, 0]], []',
      'def dive(depth):',
      '    grid[0][0] = depth',
      '    path.append([depth])',
      '    if depth % 100 == 0: print(depth)',
      '    dive(depth + 1)',
      'def main():',
      '    try: dive(1)',
      '    except RecursionError: print(len(path), file=sys.stderr)',
      'threading.stack_size(1 << 26)',
      'thread = threading.Thread(target=main); thread.start(); thread.join()',
      'dive(1)',
    );
    const { result, writesTo } = await faithfully(this, FILE, source, '');
    assert.match(result.output, /^\d{3}\n[^]*RecursionError/);
    assert.equal(writesTo('grid')[899], '4: 0,0=900');
  });

  it('records a run that never ends up to its last write', async function () {
    const source = lines(
      'def solve(grid):',
      '    for n in range(900): grid[0][0] = n',
      '    while True: pass',
    );
    // The passes of a loop that does nothing must not pile up in memory.
    const job = { timeLimit: 1.5, limits: SMALL_LIMITS };
    const { result, rowsAt } = await recordingOf(this, FILE, source, [GRID], job);
    assert.equal(result.verdict, 'timeout');
    assert.equal(rowsAt('grid')[0][0], '899');
  });

  it('lets a run finish after the limit', async function () {
    const source = lines(
      'def count():',
      '    calls = 0',
      '    def bump():',
      '        nonlocal calls',
      '        calls += 1',
      '    bump()',
      '    return calls',
      'def solve(grid):',
      '    stack = []',
      '    for n in range(5000): grid[0][0] = n; stack.append(n)',
      '    print(stack.pop(), count())',
      '    return grid',
    );
    const { result, recording } = await faithfully(this, FILE, source, [GRID], { mostWrites: 100 });
    assert.equal(result.output.trim(), '4999 1');
    assert.deepEqual(recording.cut, { limit: 'writes', line: 10 });
  });

  it('keeps the grids of two objects apart, and tells that from a member that gets its old grid back', async function () {
    const source = lines(
      'class Board:',
      '    def __init__(self): self.cells = [[0, 0]]',
      '    def put(self, c, value): self.cells[0][c] = value',
      '    def undo(self):',
      '        self.past = [[1, 1]]',
      '        stack = [self.past]',
      '        self.past = [[2, 2]]',
      '        self.past = stack.pop()',
      '        self.past[0][0] = 3',
      'a, b = Board(), Board()',
      'for c in range(2): a.put(c, 1); b.put(c, 2)',
      'a.undo()',
    );
    const { writesTo, rowsAt } = await faithfully(this, FILE, source, '');
    assert.deepEqual(writesTo('self.cells'), ['3: 0,0=2', '3: 0,1=2']);
    assert.deepEqual(writesTo('self.cells (2)'), ['3: 0,0=1', '3: 0,1=1']);
    assert.deepEqual(rowsAt('self.past'), [['3', '1']]);
  });

  it('runs code that would see the recorder plain, and says why', async function () {
    const { result, recording } = await recordingOf(
      this,
      FILE,
      'a = [1]\na[0] = 2\nprint(len(locals()) < 12)\n',
      '',
    );
    assert.equal(result.verdict, 'ran');
    assert.equal(recording.output, 'True\n');
    assert.deepEqual(recording.plain, { cause: 'construct', line: 3, text: 'locals()' });
  });
});
