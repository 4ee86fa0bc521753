// A recorded run beside a plain one, and the cost of its Timeline.
import assert from 'node:assert/strict';
import { loadFunction } from '../src/core/check/functions';
import { solutionWanted } from '../src/core/check/load';
import { finish } from '../src/core/steps';
import { codeFileOf } from '../src/runner/load';
import { withScratches } from '../src/runner/scratch';
import { fileOf } from '../test/problems';
import { UNHURRIED } from '../test/solutions/harness';
import { compare, heading, limit, median, race } from './table';

const SEARCH = `from collections import deque

def solution(grid):
    rows, columns = len(grid), len(grid[0])
    dist = [[-1] * columns for _ in range(rows)]
    dist[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < columns and grid[nr][nc] == 0 and dist[nr][nc] < 0:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return dist[-1][-1]
`;

/** Each of its writes has a value of its own, and three loop variables. */
const SWEEPS = `def solution(grid, sweeps):
    for k in range(sweeps):
        for i in range(100):
            for j in range(100):
                grid[i][j] = (k * 10000 + i * 100 + j) * 7919 % 1000000007
    return 0
`;

const zeros = (side: number) => Array.from({ length: side }, () => new Array(side).fill(0));

/** In milliseconds: the processor time of the call, and the time until the Timeline is there. */
function runOnce(source, input, isRecorded) {
  return withScratches(UNHURRIED, async (newScratch) => {
    const own = await codeFileOf(fileOf('a.py', source), newScratch);
    const { file = own, recorder } = isRecorded ? own.recorded() : {};
    const shapes = input.map((value) => ({ depth: Array.isArray(value) ? 2 : 0, cell: 'integer' }));
    const start = performance.now();
    const { loaded, target } = await loadFunction(
      file,
      solutionWanted(undefined, shapes),
      60,
      UNHURRIED.choose,
    );
    const { cost } = await loaded.runnable(target).call(input, { seconds: 60 });
    const recording = await recorder?.recording();
    assert.equal(recording?.plain, undefined);
    return { call: cost.seconds * 1000, whole: performance.now() - start, recording };
  });
}

/** The medians of runs that take turns. */
async function inTurns(rounds, ...runs) {
  const samples = runs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, run] of runs.entries()) {
      const { call, whole } = await run();
      samples[index].push({ call, whole });
    }
  }
  return samples.map((each) => ({
    call: median(each.map(({ call }) => call)),
    whole: median(each.map(({ whole }) => whole)),
  }));
}

async function bytesHeld() {
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await new Promise((resume) => setTimeout(resume, 50));
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export async function benchRecording() {
  heading('Recording');
  const [recorded, plain] = await inTurns(
    7,
    ...[true, false].map((isRecorded) => () => runOnce(SEARCH, [zeros(300)], isRecorded)),
  );
  compare('A 300×300 breadth-first search in Python', recorded.call, 'Plain', plain.call, { within: 5 });
  compare('The same, from the start to the Timeline', recorded.whole, 'Plain', plain.whole);

  const [many, few] = await inTurns(
    3,
    ...[100, 10].map((sweeps) => () => runOnce(SWEEPS, [zeros(100), sweeps], true)),
  );
  compare('A million writes, from the start to the Timeline', many.whole, 'A tenth of them', few.whole, {
    within: 12,
  });

  const before = await bytesHeld();
  const { recording } = await runOnce(SWEEPS, [zeros(100), 100], true);
  const [track] = recording.tracks;
  assert.equal(track.writeCount, 1e6);
  limit('Memory for each of a million writes', ((await bytesHeld()) - before) / 1e6, 32, 'bytes');
  const [history] = race([() => finish(track.historyOf({ row: 50, column: 50 }))]);
  limit('The history of a cell among them', history, 50, 'ms');
}
