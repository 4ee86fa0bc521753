import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { puzzleById } from '../../src/core/check/puzzles';
import { findProgram } from '../../src/runner/programs';
import { assertRepeats, changed, fixture, languageOf, need, run } from '../solutions/harness';
import { LARGE_MISTAKES, MISTAKES } from '../solutions/mistakes';

const files = readdirSync(join(__dirname, '../solutions')).filter((file) => /^(dice|mines|lock)/.test(file));
const puzzleOf = (file) => {
  const puzzle = puzzleById(/^[a-z]+/.exec(file)[0]);
  return puzzle.spaceWithin(puzzle.problem);
};

describe('checking right solutions', () => {
  for (const file of files) {
    it(`passes ${file}`, async function () {
      if (file.includes('numpy')) {
        this.timeout(60_000);
        const python = findProgram(languageOf(file).programs);
        need(this, 'NumPy', python && spawnSync(python, ['-c', 'import numpy']).status === 0);
      }
      const { report } = await run(this, file, { draws: 200 });
      assert.equal(report.verdict, 'passed', report.message);
      assert.match(report.message, new RegExp(`^${report.cases} cases passed.*not proof`));
    });
  }

  it('runs every named case of a slow solution, whatever the budget', async function () {
    const source = changed('mines.py', '    counts =', '    __import__("time").sleep(0.05)\n    counts =');
    const { report } = await run(this, 'mines.py', { source, timeBudget: 0 });
    assert.equal(report.verdict, 'passed', report.message);
    assert.match(report.message, /from 2×2 to 100×100.* 0 at random/);
  });
});

describe('checking wrong solutions', () => {
  for (const [name, file, from, to, least, verdict = 'wrong'] of MISTAKES) {
    it(`finds the least case of ${name} (${file})`, async function () {
      const checked = await run(this, file, { source: changed(file, from, to) });
      const { report } = checked;
      assert.equal(report.verdict, verdict, report.message);
      assert.ok(puzzleOf(file).allows(report.input), 'the case is within the constraints');
      const sides = report.input.flatMap((matrix) => [matrix.length, matrix[0].length]);
      assert.ok(least.map(String).includes(String(sides)), report.message);
      await assertRepeats(checked);
    });
  }

  for (const [name, file, from, to, fewest] of LARGE_MISTAKES) {
    it(`catches ${name} with the named cases alone`, async function () {
      const { report } = await run(this, file, { source: changed(file, from, to), timeBudget: 0 });
      assert.equal(report.verdict, 'wrong', report.message);
      assert.ok(report.input.flat(2).length >= fewest);
      assert.ok(puzzleOf(file).allows(report.input));
    });
  }

  it('catches the example that ships', async function () {
    const { report } = await run(this, 'lock.py', { source: fixture('../../examples/wrong_solution.py') });
    assert.deepEqual([report.verdict, report.expected, report.actual], ['wrong', true, false]);
  });

  it('passes the textbook fix of the example that ships', async function () {
    const wrong = fixture('../../examples/wrong_solution.py');
    const source = wrong.replace(/(top|left) in range\(/g, '$&1 - len(key), ');
    const { report } = await run(this, 'lock.py', { source, timeBudget: 0 });
    assert.equal(report.verdict, 'passed', report.message);
    assert.match(report.notes[0], /no holes.*returned false/);
  });

  it('passes one that crashes only on a lock with no holes, with a note and the case', async function () {
    const first = '    min(r for r, row in enumerate(lock) if 0 in row)\n    offsets =';
    const source = changed('lock.py', '    offsets =', first);
    const { report, result } = await run(this, 'lock.py', { source, timeBudget: 0 });
    assert.deepEqual([report.verdict, report.input], ['passed', undefined]);
    assert.match(report.notes[0], /silent on a lock with no holes.*ValueError/);
    assert.ok(result.call.endsWith('[[1, 1, 1], [1, 1, 1], [1, 1, 1]])'));
  });
});
