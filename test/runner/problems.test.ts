import assert from 'node:assert/strict';
import { against, jobOf, PROBLEMS, withMistake } from '../problems';
import expectations from '../problems/expected.json';

describe('checking well-known problems against a reference', () => {
  for (const problem of PROBLEMS) {
    const { rules: words, counterexamples } = expectations[problem.file];

    it(`passes ${problem.file}, within its rules`, async function () {
      const draws = problem.stdin ? 5 : 300;
      const { report, rules, difference } = await against(this, { ...jobOf(problem), draws });
      assert.equal(report.verdict, 'passed', report.message);
      assert.deepEqual(rules.words, [...words, 'Inferred from the test.']);
      // A doubt is the only note: any other would say that cases were skipped, or that the pass says little.
      assert.deepEqual(
        [difference?.doubt.question, report.notes?.length],
        [problem.doubt, problem.doubt && 1],
      );
      // Some draws repeat an earlier one.
      assert.ok(Number(/(\d+) at random/.exec(report.message)[1]) > draws / 2, report.message);
    });

    for (const mistake of problem.mistakes) {
      const [name, , , least] = mistake;
      it(`shrinks ${name} (${problem.file})`, async function () {
        // About as many as a program gets in the usual time.
        const draws = problem.stdin && 120;
        const job = { ...jobOf(problem, withMistake(problem, mistake)), draws };
        const { report, failure } = await against(this, job);
        const { verdict, input, expected, actual } = report;
        assert.deepEqual(
          { verdict, input, expected, actual },
          { actual: undefined, ...counterexamples[name] },
        );
        const grid = failure.parts.find(({ marks }) => marks).value;
        assert.deepEqual([grid.length, grid[0].length], least);
        assert.ok(failure.fresh, 'the case was confirmed in fresh processes');
      });
    }
  }
});
