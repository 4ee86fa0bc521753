import assert from 'node:assert/strict';
import { pointsIn } from '../../src/core/overlay/points';
import { finish } from '../../src/core/steps';
import { unpackGrid } from '../../src/packing';
import { cleanUp, launch, resume, watch } from '../support/debugging';
import { eventually } from '../support/eventually';
import { probe, run } from '../support/host';

const PYTHON = `from collections import deque, namedtuple
from queue import PriorityQueue
Node = namedtuple('Node', 'cost col row')
class Spot:
    def __init__(self, r, c): self.r, self.c = r, c
class Held:
    __slots__ = ('parent', 'g', 'pos')
    def __init__(self): self.parent, self.g, self.pos = (0, 0), 1, Spot(1, 2)
def main():
    grid = [[0, 0, 0, 0], [0, 1, 0, 0]]
    queue, things = deque(), {(1, 2)}
    steps, spots, nested, one = {(0, 3): 1}, [Spot(1, 0)], [((0, 1), 5, [(0, 0)])], (1, 3)
    mask = [[True, False, False, False], [False] * 4]
    nodes, oheap, ranked, held = [Node(0, 3, 1)], [(1, (0, 3))], [(0, 0, spots[0])], PriorityQueue()
    wrapped = [Held()]
    held.put((1, 0, 3))
    queue.append((0, 1))  # stop
    return queue  # stop
main()
`;
const JAVASCRIPT = `const grid = [[0, 0, 0, 0], [0, 1, 0, 0]];
const queue = [], things = new Set(['1,2']);
const steps = new Map([['0:3', 1]]), spots = [{ r: 1, c: 0, from: {} }], nested = [[[0, 1], 5]], one = [1, 3];
const mask = [[true, false, false, false], Array(4).fill(false)];
const nodes = [{ cost: 0, col: 3, row: 1 }], oheap = [[1, [0, 3]]], ranked = [[0, 0, spots[0]]], held = { row: 0, col: 3 };
const wrapped = [{ parent: [0, 0], g: 1, pos: { c: 2, r: 1 } }], score = { '0,3': 1, '1,2': 0 };
queue.push([0, 1]); // stop
console.log(wrapped, score, nodes, oheap, ranked, held, grid, queue, things, steps, spots, nested, one, mask); // stop
`;
const CPP = `#include <queue>
#include <map>
#include <set>
#include <tuple>
#include <vector>
struct Spot { int r, c; };
struct Node { int cost, col, row; };
int main() {
  std::vector<std::vector<int>> grid{{0, 0, 0, 0}, {0, 1, 0, 0}};
  std::queue<std::pair<int, int>> queue;
  std::set<std::pair<int, int>> things{{1, 2}};
  std::vector<Spot> spots{{1, 0}};
  std::vector<Node> nodes{{0, 3, 1}};
  std::vector<std::pair<int, std::pair<int, int>>> oheap{{1, {0, 3}}};
  std::queue<std::tuple<int, int, int>> triples;
  triples.push({1, 3, 0});
  std::map<std::pair<int, int>, int> score{{{0, 3}, 1}, {{1, 2}, 0}};
  std::pair<int, int> one{1, 3};
  bool mask[2][4] = {{true}};
  queue.push({0, 1}); // stop
  return mask[0][1]; // stop
}
`;

const COMMON = {
  things: 'dots 1,2',
  spots: 'path 1,0',
  mask: 'shading',
  nodes: 'path 1,3',
  oheap: 'dots 0,3',
};
const SCRIPTS = {
  ...COMMON,
  steps: 'dots 0,3',
  wrapped: 'path 1,2',
  ranked: 'path 1,0',
  held: /^(?:dots|path) 0,3$/,
  nested: 'path 0,1',
  one: 'path 1,3',
};

const SCORE = { score: 'dots 0,3 1,2' };
const NATIVE = { ...COMMON, ...SCORE, triples: 'dots 1,3', one: 'path 1,3' };

function drawn(expression) {
  const { style, grid, reason } = probe().shown.overlays.find(({ name }) => name === expression);
  const { cells = [] } =
    grid && style.drawnAs !== 'shading' ? finish(pointsIn(finish(unpackGrid(grid)), style)) : {};
  return reason ?? [style.drawnAs, ...cells.map(({ row, column }) => `${row},${column}`)].join(' ');
}

describe('Overlay on Grid, from a paused program', function () {
  this.timeout(120_000);
  afterEach(cleanUp);

  for (const [type, file, text, cases] of [
    ['debugpy', 'overlay.py', PYTHON, SCRIPTS],
    ['node', 'overlay.js', JAVASCRIPT, { ...SCRIPTS, ...SCORE }],
    ['gdb', 'overlay.cpp', CPP, NATIVE],
    ['lldb-dap', 'overlay.cpp', CPP, NATIVE],
  ]) {
    it(`reads collections under ${type}, follows a step, and goes back`, async () => {
      await launch(type, file, text);
      assert.ok((await watch('grid')).ok);
      for (const [expression, expected] of Object.entries({ ...cases, queue: 'dots' })) {
        await run('overlay', { expression });
        await eventually(() =>
          (expected instanceof RegExp ? assert.match : assert.equal)(drawn(expression), expected),
        );
      }
      await resume();
      await eventually(() => assert.equal(drawn('queue'), 'dots 0,1'));
      await eventually(() => assert.equal(probe().watcher.stops.stops.length, 2));
      await probe().tellPanel({ type: 'step', index: 0 });
      await eventually(() => assert.equal(drawn('queue'), 'dots'));
    });
  }
});
