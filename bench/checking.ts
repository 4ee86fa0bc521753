// Check My Solution against a reference, on the tests' problems that are functions.
import assert from 'node:assert/strict';
import { inputsOf } from '../src/core/check/rules/puzzle';
import { Random } from '../src/core/problem/random';
import { runAgainst } from '../src/runner/against';
import { Callable, shapesOf } from '../src/runner/callable';
import { withScratches } from '../src/runner/scratch';
import { jobOf, PROBLEMS, withMistake } from '../test/problems';
import { compare, heading, limit, median } from './table';

async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

/** Builds and starts both sides at once, as a check does. */
function withBothSides(job, work) {
  const load = (file, scratch, preference) =>
    new Callable(file, job.examples[0].length, preference).load(
      scratch,
      shapesOf(job.examples),
      60,
      job.choose,
    );
  return withScratches(job, async (newScratch) => {
    const sides = [load(job, newScratch(), { except: 'brute' }), load(job.reference, newScratch(), {})];
    const [time, loaded] = await timed(() => Promise.all(sides));
    return work(
      time,
      loaded.map(({ submission }) => submission),
    );
  });
}

async function timePerCase(sides, inputs, isIsolated) {
  const [time] = await timed(async () => {
    for (const input of inputs) {
      for (const side of sides) {
        if (isIsolated) side.restart();
        assert.equal((await side.call(input)).kind, 'returned');
      }
    }
  });
  return time / inputs.length;
}

async function smallCases(job, count) {
  const { rules } = await runAgainst({ ...job, timeBudget: 0 });
  const [space, random] = [inputsOf(rules.rules, [], []), new Random(count)];
  return Array.from({ length: count }, () => space.generate(random, 0.5)).filter(space.allows);
}

export async function benchChecking() {
  heading('Checking against a reference');
  const [starts, finds, ratios, speeds] = [[], [], [], []];
  for (const problem of PROBLEMS.filter(({ examples }) => examples)) {
    const job = jobOf(problem);
    const inputs = await smallCases(job, 500);
    const start = await withBothSides(job, async (time, sides) => {
      const [together, alone] = [
        await timePerCase(sides, inputs, false),
        await timePerCase(sides, inputs.slice(0, 8), true),
      ];
      speeds.push({ file: problem.file, together, alone });
      return time;
    });
    for (const mistake of problem.mistakes) {
      const [time, { report }] = await timed(() => runAgainst(jobOf(problem, withMistake(problem, mistake))));
      assert.ok(report.input, `${mistake[0]} was not found`);
      starts.push(start);
      finds.push(time);
      ratios.push(time / start);
    }
  }
  compare(
    `To a shrunk counterexample, median of ${finds.length}`,
    median(finds),
    'starting both',
    median(starts),
    { within: 10 },
  );
  limit('The median of each one’s own ratio', median(ratios), 10, 'times');
  const slowest = speeds.reduce((a, b) => (a.alone / a.together < b.alone / b.together ? a : b));
  compare(
    `A small case, where it gains least (${slowest.file})`,
    slowest.together,
    'a process for each',
    slowest.alone,
    { faster: 20 },
  );
}
