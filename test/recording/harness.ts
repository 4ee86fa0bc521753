import assert from 'node:assert/strict';
import fc from 'fast-check';
import { argumentsLine } from '../../src/core/check/problemText';
import { textRows } from '../../src/core/grid';
import { recordedGrids } from '../../src/core/record/report';
import { checkFiles } from '../../src/runner/check';
import { fileOf } from '../problems';
import { needLanguage, UNHURRIED } from '../solutions/harness';

/** `input` is a function's arguments, or a program's text. The rest of the job may have `program`, `functionName`, `timeLimit`, `limits` and `mostWrites`. */
function runOf(test: Mocha.Context, fileName: string, source: string, input, job = {}) {
  const solution = { ...fileOf(fileName, source), cache: UNHURRIED.cache, program: job.program };
  needLanguage(test, solution.language);
  const isProgram = typeof input === 'string';
  return checkFiles({
    ...UNHURRIED,
    ...job,
    solution,
    problem: isProgram ? 'input: text' : argumentsLine([input]),
    run: { input: isProgram ? [input] : input, grid: 0, ...job },
  });
}

export async function recordingOf(test: Mocha.Context, fileName: string, source: string, input, job = {}) {
  let recording;
  const result = await runOf(test, fileName, source, input, {
    ...job,
    onRecorded: (own) => (recording = own),
  });
  const track = (name: string) =>
    recording.tracks.find((each) => each.name === name) ??
    assert.fail(`${name} is not among ${recording.tracks.map((each) => each.name)}`);
  const rowsAt = (name: string, step = recording.count - 1) => {
    const grid = track(name).gridAt(step);
    return grid ? textRows(grid).map((row, index) => row.slice(0, grid.lengths?.[index])) : [];
  };
  /** Each change as `line: row,column=value`. */
  const writesTo = (name: string) =>
    recordedGrids(recording)
      .find((grid) => grid.name === name)
      .writes.map(({ line, row, column, value }) => `${line}: ${row},${column}=${value}`);
  return { result, recording, track, rowsAt, writesTo };
}

const seenOf = ({ verdict, reasons, actual, left, output, line }) => ({
  verdict,
  reasons,
  actual,
  left,
  output,
  line,
});

/** Records a run, and asserts that it was recorded and ended as the plain one does. */
export async function faithfully(test: Mocha.Context, fileName: string, source: string, input, job = {}) {
  const recorded = await recordingOf(test, fileName, source, input, job);
  assert.deepEqual(seenOf(recorded.result), seenOf(await runOf(test, fileName, source, input, job)), source);
  assert.ok(recorded.recording, `${JSON.stringify(recorded.result)}\n${source}`);
  assert.equal(recorded.recording.plain, undefined, source);
  return recorded;
}

/** The API's writes up to a line, played over the first cells. */
function playedBack({ first, writes }, lastLine = Infinity) {
  const rows = first.map((row) => [...row]);
  for (const { row, column, value, line } of writes) if (line <= lastLine) rows[row][column] = value;
  return rows
    .map((row) => row.slice(0, row.findLastIndex((cell) => cell !== '') + 1))
    .filter((row) => row.length > 0);
}

/** Makes one line of code from indexes below 3 and a value below 100. */
type Statement = (picked: { r: number; c: number; r2: number; c2: number; value: number }) => string;

const INDEX = fc.nat(2);
const PICKED = fc.record({ r: INDEX, c: INDEX, r2: INDEX, c2: INDEX, value: fc.nat(99) });

interface Subject {
  fileName: string;
  statements: Statement[];
  /** The grids, of whole numbers, by the names that they are recorded under. */
  names: string[];
  /** A line that prints each of them in that order, as a line of JSON. */
  dump: string;
  /** The whole file, given its lines. The statements' helper functions come above them, and nothing below them writes. */
  fileOf(lines: string[]): string;
  input: unknown;
  functionName?: string;
  /** How many files are tried. Each has every statement, several times. */
  runs: number;
}

/**
 * The property of every recorder: for seeded sequences of statements, the run ends as the plain one does, and after each
 * line the grids are as the program itself then printed them.
 */
export async function assertPlaysBack(test: Mocha.Context, subject: Subject) {
  const { fileName, statements, names, dump, input, functionName, runs } = subject;
  const thrice = [...statements, ...statements, ...statements];
  const orders = fc.shuffledSubarray(thrice, { minLength: thrice.length });
  const picks = fc.array(PICKED, { minLength: thrice.length, maxLength: thrice.length });
  for (const [order, picked] of fc.sample(fc.tuple(orders, picks), { seed: 7, numRuns: runs })) {
    const lines = order.map((statement, index) => statement(picked[index]));
    const source = subject.fileOf(lines.flatMap((line) => [line, dump]));
    const { recording, rowsAt } = await faithfully(test, fileName, source, input, { functionName });
    const printed = recording.output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    assert.equal(printed.length, lines.length * names.length);
    const dumpLines = source
      .split('\n')
      .flatMap((line, index) => (line.trim() === dump.trim() ? index + 1 : []));
    const ends = [...recording.output.matchAll(/\n/g)].map(({ index }) => index + 1);
    const steps = Array.from({ length: recording.count }, (_, index) => recording.stepAt(index));
    const writing = steps.map((_, step) =>
      names.some((name) => recording.tracks.find((each) => each.name === name)?.writtenAt(step).length),
    );
    lines.forEach((line, index) => {
      // What was printed by a step says which statement it is part of.
      const printedBefore = index === 0 ? 0 : ends[index * names.length - 1];
      const last = steps.findLastIndex((step, at) => writing[at] && step.printed <= printedBefore);
      const expected = printed
        .slice(index * names.length, (index + 1) * names.length)
        .map((rows) => rows.map((row) => row.map(String)));
      assert.deepEqual(
        names.map((name) => rowsAt(name, last)),
        expected,
        `after ${line}`,
      );
      const own = steps.filter((step, at) => index > 0 && writing[at] && step.printed === printedBefore);
      const strays = own.filter(
        (step) => step.line >= dumpLines[0] - 1 && step.line !== dumpLines[index] - 1,
      );
      assert.deepEqual(strays, [], `the line of ${line}`);
    });
    const final = printed.slice(-names.length).map((rows) => rows.map((row) => row.map(String)));
    const grids = recordedGrids(recording);
    assert.deepEqual(
      names.map((name) => playedBack(grids.find((grid) => grid.name === name))),
      final,
    );
  }
}
