import { cpus } from 'node:os';

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Median milliseconds for each piece of work. They take turns, so that a busy moment costs them all alike. */
export function race(works, { rounds = 15, calls = works.map(() => 1) } = {}) {
  const samples = works.map(() => []);
  for (let round = -3; round < rounds; round++) {
    works.forEach((work, index) => {
      globalThis.gc?.();
      const start = performance.now();
      for (let call = 0; call < calls[index]; call++) work();
      if (round >= 0) samples[index].push((performance.now() - start) / calls[index]);
    });
  }
  return samples.map(median);
}

const time = (ms) => (ms < 0.1 ? `${(ms * 1000).toPrecision(3)} µs` : `${Number(ms.toPrecision(3))} ms`);
let missed = 0;

function print(work, ours, beside, result, target, holds) {
  if (holds === false) missed++;
  console.log(
    `| ${work} | ${ours} | ${beside} | ${result} | ${target}${holds === false ? ' **missed**' : ''} |`,
  );
}

export function heading(title) {
  console.log(
    `\n### ${title}\n\n| Work | Matrix Lens | Beside | Result | Target |\n| --- | --- | --- | --- | --- |`,
  );
}

/** `faster` is the least speed-up, `within` the most time as a multiple of the peer's. With neither, it only reports. */
export function compare(work, ours, peer, theirs, { faster, within } = {}) {
  const ratio = (value) => Number(value.toPrecision(value >= 100 ? 3 : 2));
  const result =
    faster && ours <= theirs ? `${ratio(theirs / ours)}× faster` : `${ratio(ours / theirs)}× the time`;
  const target = faster
    ? faster === 1
      ? 'as fast'
      : `${faster}× faster`
    : within
      ? `at most ${within}×`
      : 'none';
  print(
    work,
    time(ours),
    `${peer}: ${time(theirs)}`,
    result,
    target,
    faster ? theirs / ours >= faster : within && ours / theirs <= within,
  );
}

export function limit(work, value, most, unit) {
  print(work, '', '', `${Number(value.toPrecision(3))} ${unit}`, `at most ${most}`, value <= most);
}

export function skipped(work, reason) {
  print(work, '', '', `skipped: ${reason}`, '');
}

export function describeMachine() {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, ${process.platform}`);
}

export const targetsMissed = () => missed;
