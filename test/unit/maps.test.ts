import assert from 'node:assert/strict';
import fc from 'fast-check';
import { api } from '../../src/api';
import { gridOf, textRows } from '../../src/core/grid';
import { countPositionsFrom } from '../../src/core/positions';
import { distances } from '../../src/core/solvers/distances';
import { regions } from '../../src/core/solvers/regions';
import { accountOf, runSolver } from '../../src/core/solvers/solver';
import { finish } from '../../src/core/steps';

const SEEDED = { seed: 16, numRuns: 250 };

const gridsOf = (...symbols) =>
  fc.tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 })).chain(([rows, columns]) =>
    fc.array(fc.array(fc.constantFrom(...symbols), { minLength: columns, maxLength: columns }), {
      minLength: rows,
      maxLength: rows,
    }),
  );
const solved = (solver, grid, choices = {}) =>
  solver.solutionOf(finish(runSolver(solver, [grid], choices)).workings);
const cellsOf = (rows) => rows.flatMap((cells, row) => cells.map((_, column) => [row, column]));

function areNeighbours([row, column], [y, x], diagonal) {
  const [down, across] = [Math.abs(row - y), Math.abs(column - x)];
  return (diagonal ? Math.max(down, across) : down + across) === 1;
}

/** Lowers each number to a neighbour's plus `cost`, until nothing changes. */
function relaxed(numbers, areJoined, cost) {
  const pairs = cellsOf(numbers).flatMap((one, _, all) =>
    all.filter((other) => areJoined(one, other)).map((other) => [...one, ...other]),
  );
  for (let before; before !== String(numbers);) {
    before = String(numbers);
    for (const [row, column, y, x] of pairs)
      numbers[row][column] = Math.min(numbers[row][column], numbers[y][x] + cost);
  }
  return numbers;
}

function bruteLabels(rows, diagonal, off) {
  const areJoined = (one, other) =>
    areNeighbours(one, other, diagonal) && rows[one[0]][one[1]] === rows[other[0]][other[1]];
  const firsts = relaxed(
    rows.map((cells, row) => cells.map((_, column) => row * cells.length + column)),
    areJoined,
    0,
  );
  const order = [...new Set(firsts.flat())].filter((index) => rows.flat()[index] !== off);
  return firsts.map((cells) => cells.map((index) => order.indexOf(index) + 1));
}

/** A corridor that winds through every other row. */
const snake = (side) => ({
  ...{ rows: side, columns: side, values: gridOf([[0, 1]]).values },
  cells: new Uint8Array(side * side).map((_, index) => {
    const [row, column] = [Math.floor(index / side), index % side];
    return Number(row % 2 === 0 || column === (row % 4 === 1 ? side - 1 : 0));
  }),
});

describe('regions', () => {
  for (const diagonal of [false, true]) {
    for (const [symbols, off] of [
      [[0, 1], 0],
      [['a', 'b', 'c'], undefined],
    ]) {
      it(`are those of a brute force, for ${symbols} with ${diagonal ? 8 : 4} neighbours`, () => {
        const holds = (rows) => {
          const labels = bruteLabels(rows, diagonal, off);
          const answer = Math.max(...labels.flat());
          const sizes = Array.from(
            { length: answer },
            (_, index) => labels.flat().filter((label) => label === index + 1).length,
          );
          assert.deepEqual(solved(regions, gridOf(rows), { diagonal }).report(), { answer, labels, sizes });
        };
        fc.assert(fc.property(gridsOf(...symbols), holds), SEEDED);
      });
    }
  }

  it('stay the same when the grid is stretched, with cells of either width', () => {
    const holds = (rows, factor, diagonal, Cells) => {
      const stretch = (cells) => cells.flatMap((cell) => Array(factor).fill(cell));
      const grid = gridOf(rows.map(stretch));
      const { labels, sizes } = solved(regions, gridOf(rows), { diagonal }).report();
      const stretched = solved(regions, { ...grid, cells: Cells.from(grid.cells) }, { diagonal }).report();
      assert.deepEqual(
        [stretched.labels, stretched.sizes],
        [labels.map(stretch), sizes.map((size) => size * factor)],
      );
    };
    const grids = fc.oneof(gridsOf(0, 1), gridsOf(2, 3, 4));
    fc.assert(
      fc.property(
        grids,
        fc.integer({ min: 2, max: 30 }),
        fc.boolean(),
        fc.constantFrom(Uint8Array, Uint32Array),
        holds,
      ),
      SEEDED,
    );
  });

  it('differ in colour from those that they touch', () => {
    const holds = (rows) => {
      const solution = solved(regions, gridOf(rows));
      const toneAt = (row, column) => solution.mark(0, row, column).tone;
      for (const [row, column] of cellsOf(rows)) {
        for (const [y, x] of [
          [row + 1, column],
          [row, column + 1],
        ].filter(([y, x]) => rows[y]?.[x]))
          // prettier-ignore
          assert.equal(toneAt(row, column) === toneAt(y, x), rows[row][column] === rows[y][x]);
      }
    };
    fc.assert(fc.property(gridsOf('a', 'b', 'c', 'd'), holds), SEEDED);
  });

  it('are one for a snake that fills 1000×1000', () => {
    assert.equal(solved(regions, snake(1000)).explain(0, 998, 3).headline, 'Region 1 of 1, 500500 cells');
  });

  for (const [text, options, labels] of [
    [
      '[[2, 2.0, 0x2], [3, 1, 1]]',
      {},
      [
        [1, 1, 1],
        [2, 3, 3],
      ],
    ],
    [
      '["#.#", "#.."]',
      {},
      [
        [1, 0, 2],
        [1, 0, 0],
      ],
    ],
    [
      '["#.#", "#.."]',
      { on: '.' },
      [
        [0, 1, 0],
        [0, 1, 1],
      ],
    ],
    [
      '[[0, 0], [0, 0]]',
      {},
      [
        [0, 0],
        [0, 0],
      ],
    ],
    [
      '[["1", "0"], ["0", "1"]]',
      { diagonal: true },
      [
        [1, 0],
        [0, 1],
      ],
    ],
  ]) {
    it(`of ${text} with ${JSON.stringify(options)}`, () => {
      assert.deepEqual(api.solve('regions', text, { start: 2 }, options).labels, labels);
    });
  }
});

describe('distances', () => {
  for (const diagonal of [false, true]) {
    it(`are those of a brute force, with a shortest path, for ${diagonal ? 8 : 4} neighbours`, () => {
      let walked = 0;
      const holds = (rows, pick) => {
        fc.pre(rows.flat().includes('o'));
        const isOpen = ([row, column]) => rows[row][column] !== '#';
        const areJoined = (one, other) => areNeighbours(one, other, diagonal) && isOpen(one) && isOpen(other);
        const steps = relaxed(
          rows.map((cells) => cells.map((cell) => (cell === 'o' ? 0 : Infinity))),
          areJoined,
          1,
        );
        const to = cellsOf(rows)[pick % rows.flat().length];
        const solution = solved(distances, gridOf(rows), { from: 'o', to, diagonal });
        const { answer, path } = solution.report();
        assert.deepEqual(
          answer,
          steps.map((cells) => cells.map((count) => (count === Infinity ? -1 : count))),
        );
        assert.deepEqual(
          textRows(solution.answer),
          answer.map((cells) => cells.map(String)),
        );
        assert.equal(path?.length ?? 0, answer[to[0]][to[1]] + 1);
        if (!path) return;
        if (path.length > 2) walked++;
        assert.deepEqual(path.at(-1), to);
        assert.ok(
          path.every(
            (cell, step) =>
              answer[cell[0]][cell[1]] === step && (step === 0 || areJoined(cell, path[step - 1])),
          ),
        );
      };
      fc.assert(fc.property(gridsOf('.', '.', '.', '.', '#', '#', 'o'), fc.nat(), holds), SEEDED);
      assert.ok(walked > 30, `only ${walked} paths had several steps`);
    });
  }

  it('follow a snake that fills 1000×1000', () => {
    const solution = solved(distances, snake(1000), { from: [[0, 0]], to: [999, 0], walls: ['0'] });
    assert.deepEqual([solution.summary(), solution.path().length], ['500499 steps to the goal', 500500]);
    assert.deepEqual(solution.particulars(), ['farthest 500499, at row 999, column 0']);
  });

  const solve = (text, options, start = 2) => api.solve('distances', text, { start }, options);

  it('take #, S and E or G unsaid, and say so', () => {
    for (const goal of 'EG') {
      const rows = ['S#.', '.#' + goal, '...', '##.', '.#.'];
      assert.deepEqual(solve(JSON.stringify(rows)).path, [
        [0, 0],
        [1, 0],
        [2, 0],
        [2, 1],
        [2, 2],
        [1, 2],
      ]);
      assert.deepEqual(accountOf(distances, solved(distances, gridOf(rows.map((row) => [...row]))), {}), {
        summary: '5 steps to the goal',
        particulars: ['farthest 6, at row 0, column 2', '1 unreachable'],
        chosen: ['from S', `to ${goal}`, 'walls #', '4 neighbours'],
      });
    }
  });

  it('start at the cursor where there is no lone S, even in a wall', () => {
    assert.deepEqual(solve('["..#", "..."]', {}, 4), {
      ok: true,
      answer: [
        [2, 1, 0],
        [3, 2, 1],
      ],
      path: null,
    });
    assert.deepEqual(solve('["S.S", "..."]', {}, 3).answer[0], [1, 0, 1]);
  });

  it('say when the start is in a wall', () => {
    const said = (from) => solved(distances, gridOf([[...'#..']]), { from }).particulars();
    assert.deepEqual(
      [said([[0, 0]]), said([[0, 1]])],
      [['the start is in a wall', 'at row 0, column 2'], ['at row 0, column 2']],
    );
  });

  it('say which symbols they walk through, unless walls were chosen', () => {
    const said = (choices) => solved(distances, gridOf([[...'S.To']]), choices).particulars()[0];
    assert.deepEqual([{}, { to: 'o' }, { walls: [] }].map(said), [
      'walking through T o',
      'walking through T',
      'at row 0, column 3',
    ]);
  });

  it('go to the nearest of several goals', () => {
    assert.deepEqual(solve('["x#S.x", "....."]', { to: 'x' }).path, [
      [0, 2],
      [0, 3],
      [0, 4],
    ]);
  });

  for (const [text, options, code, words] of [
    ['[[0, 1], [0, 0]]', {}, 'need-option', /which value is a wall/],
    ['["S.X", "..E"]', {}, 'need-option', /which value is a wall/],
    ['["S.#", "..E"]', { from: 'Q' }, 'bad-option', /No cell holds “Q”/],
    ['["S.#", "..E"]', { to: [2, 0] }, 'bad-option', /no row 2, column 0/],
    ['["S.#", "..E"]', { from: [[0, -1]] }, 'bad-option', /no row 0, column -1/],
    ['["S.#", "..E"]', { from: [0, 1] }, 'bad-option', /“from”/],
    ['["S.#", "..E"]', { walls: '#' }, 'bad-option', /“walls” takes a value such as \["1"\]/],
  ]) {
    it(`fail for ${text} with ${JSON.stringify(options)}`, () => {
      const failure = solve(text, options);
      assert.equal(failure.code, code);
      assert.match(failure.message, words);
    });
  }
});

describe('regions of an on/off grid', () => {
  it('are of equal values on request', () => {
    const garden = gridOf(['EEE', 'EXX', 'EEE', 'EXX'].map((row) => [...row]));
    assert.deepEqual(
      [{}, { on: false }].map((choices) => solved(regions, garden, choices).answer),
      [2, 3],
    );
  });
});

describe('positions from 1', () => {
  before(() => countPositionsFrom(1));
  after(() => countPositionsFrom(0));

  it('are for people, and the API stays at 0', () => {
    const solution = solved(distances, gridOf([['S', '.']]));
    assert.deepEqual(solution.particulars(), ['at row 1, column 2']);
    assert.match(api.solve('mines', '[[0, 7], [0, 1]]', { start: 2 }).message, /row 0, column 1/);
    assert.deepEqual(api.solve('distances', '["S.", ".E"]', { start: 2 }).path[0], [0, 0]);
  });
});

describe('the rooms of a maze', () => {
  const maze = 'S.#E\n..#.';

  it('are the regions of all but its walls', () => {
    const { labels } = api.solve('regions', maze, { start: 0 }, { on: { except: '#' } });
    assert.deepEqual(labels, [
      [1, 1, 0, 2],
      [1, 1, 0, 2],
    ]);
  });

  it('are offered, and named in the summary', () => {
    const grid = gridOf(maze.split('\n').map((row) => [...row]));
    const { choice } = regions.parameters[0].options([grid]).find(({ label }) => label === 'All but #');
    assert.ok(accountOf(regions, solved(regions, grid, { on: choice }), {}).chosen.includes('all but #'));
  });
});
