import assert from 'node:assert/strict';
import fc from 'fast-check';
import { api } from '../../src/api';
import { boardOf, toBoard } from '../../src/core/board';
import { gridOf } from '../../src/core/grid';
import { dice } from '../../src/core/solvers/dice';
import { lock as lockSolver } from '../../src/core/solvers/lock';
import { findFit } from '../../src/core/solvers/lock/fit';
import { closestMiss } from '../../src/core/solvers/lock/miss';
import { mines } from '../../src/core/solvers/mines';
import { APPEAL, appealOf } from '../../src/core/solvers/solver';
import { finish } from '../../src/core/steps';
import {
  bit,
  FACE_ROWS,
  lockFor,
  plainDice,
  plainFits,
  plainMines,
  plainPlacements,
  rectangles,
  SEEDED,
} from '../support/plain';
import { cellsOf } from '../support/reading';

const solve = (solver, rows, options) => api.solve(solver, JSON.stringify(rows), { start: 0 }, options);
const fit = (key, lock) =>
  api.solve('lock', `key = ${JSON.stringify(key)}\nlock = ${JSON.stringify(lock)}`, { start: 7 });
const bits = (picture) => cellsOf(picture).map((row) => row.map(Number));

function allFits(key, lock) {
  const fits = [];
  for (let next; (next = finish(findFit(boardOf(key), boardOf(lock), fits.at(-1))));) fits.push(next);
  return fits;
}

const side = fc.integer({ min: 1, max: 6 });
const offset = fc.integer({ min: -3, max: 3 });
const planted = fc
  .tuple(rectangles(bit, 6), fc.record({ turns: fc.nat(3), row: offset, column: offset }), side, side)
  .map(([key, placement, rows, columns]) => [key, lockFor(key, placement, rows, columns)]);
const pairs = fc.oneof(planted, planted, fc.tuple(rectangles(bit, 5), rectangles(bit, 5)));

describe('dice', () => {
  it('scores all 512 blocks', () => {
    let faces = 0;
    for (let pattern = 0; pattern < 512; pattern++) {
      const block = [0, 3, 6].map((row) => [0, 1, 2].map((column) => (pattern >> (row + column)) & 1));
      assert.deepEqual(solve('dice', block).dice, plainDice(block));
      faces += Math.sign(solve('dice', block).answer);
    }
    assert.equal(faces, 9);
  });

  it('agrees with brute force on sheets of faces and other blocks', () => {
    const block = fc.oneof(fc.constantFrom(...FACE_ROWS), rectangles(bit, 3, 3));
    const property = fc.property(rectangles(block, 4), (blocks) => {
      const rows = blocks.flatMap((band) => [0, 1, 2].map((row) => band.flatMap((each) => each[row])));
      const dice = plainDice(rows);
      assert.deepEqual(solve('dice', rows), {
        ok: true,
        dice,
        answer: dice.flat().reduce((sum, value) => sum + value),
      });
    });
    fc.assert(property, SEEDED);
  });

  it('names a size that does not cut into blocks', () => {
    const { code, message } = solve('dice', bits('0000/0100/0000'));
    assert.equal(code, 'bad-size');
    assert.match(message, /3×4/);
  });
});

describe('mines', () => {
  it('agrees with brute force', () => {
    fc.assert(
      fc.property(rectangles(bit, 13), (rows) =>
        assert.deepEqual(solve('mines', rows).answer, plainMines(rows)),
      ),
      SEEDED,
    );
  });

  it('counts across the pauses of a large board', () => {
    const rows = Array.from({ length: 1031 }, (_, row) =>
      Array.from({ length: 1021 }, (_, column) => Number((row * 7 + column * column) % 3 > 0)),
    );
    assert.equal(JSON.stringify(solve('mines', rows).answer), JSON.stringify(plainMines(rows)));
  });
});

describe('lock and key', () => {
  it('finds the first fit, and then each next one, as brute force does', () => {
    let opened = 0;
    const property = fc.property(pairs, ([key, lock]) => {
      const fits = plainFits(key, lock);
      const { answer, placement } = fit(key, lock);
      assert.deepEqual([answer, placement], [fits.length > 0 || !lock.flat().includes(0), fits[0] ?? null]);
      assert.deepEqual(allFits(key, lock), fits);
      opened += Math.sign(fits.length);
    });
    fc.assert(property, { ...SEEDED, numRuns: 1500 });
    assert.ok(opened > 400, `only ${opened} locks opened`);
  });

  it('stays exact on periodic keys, where the counts match nearly everywhere', () => {
    const parity = (number) => [...number.toString(2)].filter((digit) => digit === '1').length % 2;
    for (const cell of [
      (row, column) => (row + column) % 2,
      (row, column) => parity(row) ^ parity(column),
      (row) => row % 2,
    ]) {
      const key = Array.from({ length: 18 }, (_, row) =>
        Array.from({ length: 16 }, (_, column) => cell(row, column)),
      );
      const lock = lockFor(key, { turns: 3, row: -3, column: -5 }, 8, 8);
      assert.deepEqual(allFits(key, lock), plainFits(key, lock));
      assert.ok(
        allFits(key, lock).some(({ turns, row, column }) => turns === 3 && row === -3 && column === -5),
      );
      const other = lock[7].findIndex((value) => value !== lock[6][7]);
      [lock[6][7], lock[7][other]] = [lock[7][other], lock[6][7]];
      assert.deepEqual(allFits(key, lock), plainFits(key, lock));
    }
  });

  it('finds the closest miss as brute force does, also across the words of a wide row', () => {
    const wide = fc.array(fc.array(bit, { minLength: 37, maxLength: 37 }), { minLength: 1, maxLength: 2 });
    const property = fc.property(
      fc.oneof({ arbitrary: pairs, weight: 9 }, fc.tuple(wide, wide)),
      ([key, lock]) => {
        const [best] = plainPlacements(key, lock)
          .filter(({ filled }) => filled > 0)
          .sort(
            (a, b) =>
              a.open + a.collisions - b.open - b.collisions || a.open - b.open || b.overlap - a.overlap,
          );
        if (best) delete best.overlap;
        assert.deepEqual(finish(closestMiss(boardOf(key), boardOf(lock))), best);
      },
    );
    fc.assert(property, SEEDED);
  });

  for (const [key, lock, answer] of [
    ['000/111/001', '111/000/011', false],
    ['100/010/110', '010/101/111', false],
    ['100/100/111', '111/111/001', true],
    ['110/100/111', '111/111/101', true],
    ['000/010/000', '1111/1011/1111/1111', true],
  ]) {
    it(`answers ${answer} for ${key} on ${lock}`, () =>
      assert.equal(fit(bits(key), bits(lock)).answer, answer));
  }

  it('opens a lock with no holes, and says why', () => {
    const solution = lockSolver.solutionFor([boardOf([[1]]), boardOf([[1, 1]])]);
    assert.deepEqual([solution.answer, solution.report().placement], [true, null]);
    assert.match(solution.summary(), /no holes/);
  });

  it('explains each hole by the bump that lands in it, and the other way around', () => {
    let holes = 0;
    const property = fc.property(planted, ([key, lock]) => {
      const solution = lockSolver.solutionFor([boardOf(key), boardOf(lock)]);
      lock.forEach((cells, row) =>
        cells.forEach((cell, column) => {
          if (cell === 1) return;
          holes++;
          const [r, c] = solution.explain(1, row, column).headline.match(/\d+/g).map(Number);
          assert.equal(key[r][c], 1);
          assert.equal(
            solution.explain(0, r, c).headline,
            `Fills the hole at row ${row}, column ${column} of the lock`,
          );
        }),
      );
    });
    fc.assert(property, SEEDED);
    assert.ok(holes > 200, `only ${holes} holes were explained`);
  });
});

describe('which cells are on', () => {
  for (const [text, counts] of [
    ['[[1.0, 0], ["1", 0.]]', '12/12'],
    ['[[TRUE, false]]', '01'],
    ['["1*1"]', '101'],
    ['["M X", "EB?"]', '020/121'],
    ['["..", "-_"]', '00/00'],
    ['[["💣", "·"]]', '01'],
  ]) {
    it(`reads ${text}`, () => assert.deepEqual(api.solve('mines', text, { start: 1 }).answer, bits(counts)));
  }

  for (const [text, cause] of [
    ['["#.", ".@"]', '@'],
    ['[["X", "O"]]', '"O"'],
    ['[["M", 34], ["F", 28]]', '34'],
    ['[[0, 1], [-1, 9]]', '-1'],
    ['[[1, true]]', 'true'],
    ['[[1.0000000000000000001, 0]]', '1.0000000000000000001'],
  ]) {
    it(`names ${cause} in ${text}`, () => {
      const { code, start, end } = api.solve('mines', text, { start: 1 });
      assert.deepEqual([code, text.slice(start, end)], ['not-binary', cause]);
    });
  }

  it('ignores values in the table that no cell has', () => {
    const { answer } = mines.solutionFor([boardOf([[1, 0]])]);
    assert.deepEqual([...toBoard(answer).bits], [0, 1]);
  });

  it('takes the chosen value by number, and only for the grid of a pair that needs it', () => {
    assert.deepEqual(api.solve('mines', '[[-1.0, 1, 0]]', { start: 0 }, { on: '-1' }).answer, [[0, 1, 0]]);
    const { key, lock } = api.solve('lock', '[[1, 0]], [[9, 0, 9]]', { start: 0 }, { on: '9' });
    assert.deepEqual([key, lock], [[[1, 0]], [[1, 0, 1]]]);
  });
});

describe('the panel opens on Dice', () => {
  const opens = (rows) => appealOf(dice, { grid: gridOf(rows), namedPair: false }) === APPEAL.opens;

  it('for a die beside a block that is none', () =>
    assert.ok(
      opens([
        [0, 0, 0, 1, 1, 1],
        [0, 1, 0, 1, 1, 1],
        [0, 0, 0, 1, 1, 1],
      ]),
    ));

  it('for no random board of 300×300, whatever its density', () => {
    const draws = fc.sample(fc.noBias(fc.nat(99)), { seed: 21, numRuns: 300 * 300 });
    for (const percent of [5, 15, 30, 50]) {
      const bits = draws.map((draw) => Number(draw < percent));
      assert.ok(!opens(Array.from({ length: 300 }, (_, row) => bits.slice(row * 300, row * 300 + 300))));
    }
  });
});
