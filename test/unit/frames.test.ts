import assert from 'node:assert/strict';
import { compareInSteps } from '../../src/core/compare';
import { textRows } from '../../src/core/grid';
import { languageOf } from '../../src/core/languages';
import { withLengths } from '../../src/core/ragged';
import { read } from '../../src/core/read';
import { mayBeStacked, stackAround } from '../../src/core/read/frames/around';
import { stackAt } from '../../src/core/read/frames/at';
import { Source } from '../../src/core/read/text/source';
import { finish } from '../../src/core/steps';
import { packGrid, unpackGrid } from '../../src/packing';
import { marked } from '../support/reading';

function sourceAt(markedText, languageId) {
  const { text, place } = marked(markedText, languageId);
  const source = new Source(text, languageOf(place.languageId), {}, { ragged: true });
  return [source, { start: place.start, end: place.end ?? place.start }] as const;
}

const compare = (expected, actual) => finish(compareInSteps(expected, actual));

const pictureOf = ({ matrix }) =>
  textRows(matrix.grid)
    .map((row) => row.join(''))
    .join('/');

function around(text, languageId?) {
  const [source, place] = sourceAt(text, languageId);
  return finish(stackAround(source, finish(read(source, place))));
}

const at = (text, languageId?) => finish(stackAt(...sourceAt(text, languageId)));
const gridIn = (text, languageId = 'python') => finish(read(...sourceAt(text, languageId))).grid;

describe('a stack that is pointed at as a whole', () => {
  for (const [name, text, languageId] of [
    ['its name', 'li‸fe = [[[1, 2], [3, 4]], [[5, 6], [7, 8]]]', 'python'],
    ['its outer bracket', 'life = ‸[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]', 'python'],
    ['its opening line', 'life = [‸\n  [[1, 2], [3, 4]],\n  [[5, 6], [7, 8]],\n]', 'python'],
    ['its closing bracket', 'life = [\n  [[1, 2], [3, 4]],\n  [[5, 6], [7, 8]],\n‸]', 'python'],
    ['a typed name', 'int ‸a[2][2][2] = {\n  {{1, 2}, {3, 4}},\n  {{5, 6}, {7, 8}}};', 'c'],
    ['a selected array', '«life = [[[1, 2], [3, 4]], [[5, 6], [7, 8]]]»', 'python'],
    ['selected NumPy output', '«[[[1 2]\n  [3 4]]\n\n [[5 6]\n  [7 8]]]»', 'plaintext'],
    ['selected printed rows', '«[1, 2]\n[3, 4]\n\n[5, 6]\n[7, 8]»', 'plaintext'],
  ])
    it(`is found from ${name}`, () =>
      assert.deepEqual(at(text, languageId)?.frames.map(pictureOf), ['12/34', '56/78']));

  it('is found from the name of a list of boards', () =>
    assert.deepEqual(at('‸b = [["#.", ".#"], ["##", ".."]]', 'python')?.frames.map(pictureOf), [
      '#./.#',
      '##/..',
    ]));

  it('is found from a selected trace', () =>
    assert.deepEqual(at('«turn 1\n9 8\n7 6\nturn 2\n5 4\n3 2\n»', 'log')?.frames.map(pictureOf), [
      '98/76',
      '54/32',
    ]));

  for (const [name, text] of [
    ['a lone matrix', '‸a = [[1, 2], [3, 4]]'],
    ['two arguments', '«f([[1, 2], [3, 4]], [[5, 6], [7, 8]])»'],
    ['the line above', '‸x = 1\nlife = [[[1, 2], [3, 4]], [[5, 6], [7, 8]]]'],
    ['one selected frame', 'life = [«[[1, 2], [3, 4]]», [[5, 6], [7, 8]]]'],
  ])
    it(`is not found from ${name}`, () => assert.equal(at(text, 'python'), undefined));
});

describe('the stack around a matrix', () => {
  it('keeps each printed title', () => {
    const { frames, index } = around('step 1:\n[[1, 2], [3, 4]]\nstep 2:\n[[‸5, 6], [7, 8]]\n');
    assert.deepEqual([frames.map(({ title }) => title), index], [['step 1', 'step 2'], 1]);
  });

  it('is the same from each of many frames', () => {
    const frames = Array.from({ length: 40 }, (_, frame) => `[[${frame}, 1], [2, 3]]`);
    for (const index of frames.keys()) {
      const stack = around(
        `a = [${frames.with(index, frames[index].replace('2, 3', '‸2, 3')).join(', ')}]`,
        'python',
      );
      assert.deepEqual(
        [stack.frames.map(pictureOf), stack.index],
        [frames.map((_, frame) => `${frame}1/23`), index],
      );
    }
  });

  it('is not looked for around an assigned matrix, or one that fills its file', () => {
    assert.ok(!mayBeStacked('nested', 'a = [[1]]\nb = ', '\nc = [[2]]', languageOf('python')));
    assert.ok(!mayBeStacked('nested', '', '\n', languageOf('json')));
    assert.ok(mayBeStacked('nested', 'a = [', ', [[2]]]', languageOf('python')));
  });
});

describe('ragged rows, labels and named numbers', () => {
  const triangle = () => gridIn('a = [[‸1], [2, 3], [4, 5, 6]]');

  it('cross to the page whole', () => {
    const labelled = { ...gridIn('a = [[‸1, 2], [3, 4]]'), labels: { rows: ['x', '<y>'] } };
    for (const grid of [triangle(), labelled, gridIn('int a[2][2] = {{‸010, INT_MAX}, {1, 2}};', 'c')])
      assert.deepEqual(finish(unpackGrid(finish(packGrid(grid)))), grid);
  });

  it('get their lengths back from their cells', () =>
    assert.deepEqual(withLengths({ ...triangle(), lengths: undefined }), triangle()));

  it('are compared by the cells that either side has', () => {
    const { differences, compared } = compare(triangle(), gridIn('a = [[‸1, 0], [2, 3], [4, 5, 6]]'));
    assert.deepEqual([[...differences], compared], [[1], 7]);
    assert.equal(compare(triangle(), triangle()).orientation, 'same');
  });

  it('are compared by value', () => {
    const inC = gridIn('double a[2][2] = {{‸010, INFINITY}, {INT_MAX, 010}};', 'c');
    const inPython = gridIn("a = [[‸8, float('inf')], [INT_MIN, 10]]");
    assert.deepEqual([...compare(inC, inPython).differences], [2, 3]);
  });
});
