import assert from 'node:assert/strict';
import { against, jobOf, PROBLEMS, withMistake } from '../problems';
import expectations from '../problems/expected.json';
import { assertRepeats } from '../solutions/harness';

describe('checking well-known problems against a reference', () => {
  for (const problem of PROBLEMS) {
    const { assumed, counterexamples } = expectations[problem.file];

    it(`passes ${problem.file}, within what is assumed`, async function () {
      const draws = problem.stdin ? 5 : 300;
      const { report, result } = await against(this, { ...jobOf(problem), draws });
      assert.equal(report.verdict, 'passed', report.message);
      assert.deepEqual(
        result.problem.lines,
        assumed.map((text) => ({ mark: 'assumed', text })),
      );
      // A doubt is the only note: any other would say that cases were skipped, or that the pass says little.
      assert.deepEqual([result.doubt?.line, report.notes?.length], [problem.doubt, problem.doubt && 1]);
      // Some draws repeat an earlier one.
      assert.ok(Number(/(\d+) at random/.exec(report.message)[1]) > draws / 2, report.message);
    });

    for (const mistake of problem.mistakes) {
      const [name, , , least] = mistake;
      it(`shrinks ${name} (${problem.file})`, async function () {
        // About as many as a program gets in the usual time.
        const draws = problem.stdin && 120;
        const checked = await against(this, { ...jobOf(problem, withMistake(problem, mistake)), draws });
        const { verdict, input, expected, actual } = checked.report;
        assert.deepEqual(
          { verdict, input, expected, actual },
          { actual: undefined, ...counterexamples[name] },
        );
        const grid = checked.result.parts.find(({ marks }) => marks).value;
        assert.deepEqual([grid.length, grid[0].length], least);
        await assertRepeats(checked);
      });
    }
  }
});
