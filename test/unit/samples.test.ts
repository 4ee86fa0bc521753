import assert from 'node:assert/strict';
import { withFileSamples } from '../../src/core/check/problemText';
import { wordsOf } from '../../src/core/check/reasons';
import { cphHashIn, readCph } from '../../src/core/problem/samples/cph';
import { isNamedIn, isSampleFolder, sampleFilesIn } from '../../src/core/problem/samples/names';
import { readProblem } from '../../src/core/problem/text';

describe('the samples beside a solution', () => {
  /** `input>output` for each, with `?` after one that may be another problem's. */
  const pairsIn = (names, stem = 'a', otherStems = []) =>
    sampleFilesIn({ paths: names.split(' '), stem, otherStems })
      .map(({ input, output = '', isSure }) => `${input}>${output}${isSure ? '' : '?'}`)
      .join(' ');

  for (const pair of [
    '1.in 1.out',
    '001.in 001.ans',
    '1.IN 1.Out',
    'input.txt output.txt',
    'INPUT.TXT expected_output.txt',
    'in1.txt ans1.txt',
    'in2 out2',
    '1.in.txt 1.out.txt',
    'sample_input.txt sample_output.txt',
    'test/sample-1.in test/sample-1.out',
    'input/input00.txt output/output00.txt',
    'in/1.txt out/1.txt',
    'A1.in A1.out',
    'a_input0.txt a_output0.txt',
    'a/1.in a/1.ans',
    'tests/a.in tests/a.ans',
  ]) {
    it(`pairs ${pair}`, () =>
      assert.equal(pairsIn(`notes.txt a.problem.txt ${pair}`), pair.replace(' ', '>')));
  }

  it('pairs by number, and takes 1.ans before 1.out', () => {
    assert.equal(pairsIn('1.ans 1.in 1.out 2.in 11.out'), '1.in>1.ans 2.in>');
  });

  it('is not misled by the words of the solution’s name, or by its binary', () => {
    assert.equal(pairsIn('way_out.in way_out.out', 'way_out'), 'way_out.in>way_out.out');
    assert.equal(pairsIn('a a.exe a.py test.js 1.txt'), '');
  });

  it('leaves out another problem’s, and is not sure of those that could be', () => {
    assert.equal(pairsIn('1.in 1.out a1.in a1.out b1.in b1.out', 'a', ['b']), 'a1.in>a1.out 1.in>1.out?');
    assert.equal(pairsIn('a1.in a2.in a2-1.in', 'a', ['a2']), 'a1.in>');
    assert.equal(pairsIn('1.in 2.in 12.in', '1', ['2']), '1.in> 12.in>?');
    assert.equal(pairsIn('1001.in 1001.out', '1000'), '1001.in>1001.out?');
    assert.equal(pairsIn('b1.in b1.out'), 'b1.in>b1.out?');
    assert.equal(pairsIn('1.in 1.out big.in'), '1.in>1.out big.in>?');
  });

  it('looks in folders that name no other problem', () => {
    const folders = ['test', 'Samples', 'in', 'test_cases', 'A', 'b', '2', 'src'];
    assert.deepEqual(
      folders.filter((name) => isSampleFolder(name, 'a')),
      ['test', 'Samples', 'in', 'test_cases', 'A'],
    );
  });

  it('knows an output that the code may write', () => {
    assert.ok(isNamedIn('freopen("OUTPUT.txt", "w", stdout);', 'output.txt'));
    assert.ok(isNamedIn("sys.stdout = open(f'{task}.out', 'w')", 'paint.out'));
    assert.ok(!isNamedIn('System.out.println(new File("input.txt"));', '1.out'));
    assert.ok(!isNamedIn('sys.stdin = open("input.txt")', 'output.txt'));
  });

  it('reads what cph keeps, but not its default limits', () => {
    const hash = '0123456789abcdef'.repeat(2);
    assert.deepEqual(
      [`.a.py_${hash}.prob`, `a.py_${hash}.prob`, `.ba.py_${hash}.prob`].map((name) =>
        cphHashIn(name, 'a.py'),
      ),
      [hash, hash, undefined],
    );
    const tests = [{ input: '1\n', output: '2\n' }];
    const read = (fields) => readCph(JSON.stringify({ tests, timeLimit: 1500, memoryLimit: 256, ...fields }));
    assert.deepEqual(read({}), { tests, limits: { seconds: 1.5, megabytes: 256 } });
    assert.deepEqual(read({ local: true }), { tests, limits: {} });
    assert.equal(read({ interactive: true }), undefined);
    for (const [text, line, column] of [
      ['', 1, 1],
      ['{"tests":[{"inp', 1, 12],
      ['{\r\n  "tests": [{ "input": 3 }]\r\n}', 2, 24],
      ['['.repeat(100_000), 1, 18],
    ] as const)
      assert.throws(() => readCph(text), { place: { line, column } });
  });
});

describe('samples that join a Problem', () => {
  const PROGRAM =
    'input: N, then row as N numbers\n1 <= N <= 3\nassumed: 1 <= row[i] <= 5\ntime: 1 s\nexample:\n  1\n  4\nexample:\n  2\n  1 2\noutput:\n  3\n';
  const sample = (input, output) => ({ name: '1.in', input, output, outputName: '1.out' });

  function joined(text, samples, limits = {}) {
    const result = withFileSamples(text, 'the clipboard', samples, limits);
    const { problem, faults } = readProblem(result.text);
    assert.deepEqual(faults, []);
    const examples = problem.examples.map(({ input, output }) => [...input, output]);
    return { ...problem, examples, notes: result.notes.map(wordsOf) };
  }

  it('give an example its output, add new ones, and add the limits that it lacks', () => {
    const samples = [
      sample('1\r\n4 \r\n', '4\r\n'),
      sample('2\n1 2', '3.0'),
      sample('1\n9', '9'),
      sample('1\n2'),
    ];
    const { examples, seconds, megabytes, notes } = joined(PROGRAM, samples, { seconds: 2, megabytes: 64 });
    assert.deepEqual(examples, [
      ['1\n4\n', '4'],
      ['2\n1 2\n', '3'],
      ['1\n9\n', '9'],
    ]);
    assert.deepEqual([seconds, megabytes, notes], [1, 64, []]);
  });

  it('are left out, by name, where they do not fit', () => {
    const { examples, notes } = joined(PROGRAM, [sample('4\n1 1 1 1', '4'), sample('2 2\n.#\n#.', '2')]);
    assert.equal(examples.length, 2);
    assert.deepEqual(notes, [
      'Left out 1.in, which breaks “1 <= N <= 3”.',
      'Left out 1.in, which does not have the form of this problem’s examples.',
    ]);
  });

  it('stop the check where they state another output, unless several are right', () => {
    const samples = [sample('2\n1 2\n', '7\n')];
    assert.throws(
      () => joined(PROGRAM, samples),
      ({ result }) => wordsOf(result.reasons).includes('“3” in the clipboard, and “7” in 1.out'),
    );
    assert.equal(joined(`${PROGRAM}answers: several`, samples).examples[1][1], '3');
  });

  it('may be calls, with an answer for each', () => {
    const samples = [sample('[[1]]\r\n2\r\n[[3]]\r\n4\r\n', 'True\r\nFalse\r\n')];
    assert.deepEqual(joined('arguments: integer[][] grid, integer k\nexample: [[1]], 2', samples).examples, [
      [[[1]], 2, 'true'],
      [[[3]], 4, 'false'],
    ]);
  });
});
