import assert from 'node:assert/strict';
import { api } from '../../src/api';
import { readText } from '../support/reading';

const nested = (depth) => `${'['.repeat(depth - 2)}[[1,0],[0,1]]${']'.repeat(depth - 2)}`;
const outcome = (text, start, end, languageId = 'javascript') => {
  const reading = readText(text, { start, end, languageId });
  return reading.ok ? `${reading.grid.rows}×${reading.grid.columns}` : reading.problem.code;
};

describe('limits', () => {
  it('reads ten million cells and refuses one more', () => {
    const row = `[${'0,'.repeat(9999)}1]`;
    assert.equal(outcome(`[${Array(1000).fill(row)}]`, 5), '1000×10000');
    assert.equal(outcome(`[[${'0,'.repeat(10_000_000)}1]]`, 5), 'too-large');
    assert.equal(outcome(`${'01'.repeat(2500)}\n`.repeat(2001), 5, undefined, 'plaintext'), 'too-large');
  });

  it('refuses five million rows of two cells, however they are written', () => {
    for (const row of ['0,1\n', '| 0 | 1 |\n'])
      assert.equal(outcome(row.repeat(5_000_001), 2, undefined, 'plaintext'), 'too-large');
  });

  it('reads 256 levels deep and refuses one more', () => {
    assert.equal(outcome(nested(256), 257), '2×2');
    assert.equal(outcome(nested(257), 258), 'too-large');
    for (const start of [0, 50_000, 100_000]) assert.equal(outcome('['.repeat(100_000), start), 'too-large');
    assert.equal(outcome('['.repeat(100_000), 0, 100_000), 'too-large');
  });

  it('keeps a million distinct values apart', () => {
    const rows = Array.from({ length: 1000 }, (_, row) =>
      Array.from({ length: 1000 }, (_, column) => row * 1000 + column),
    );
    assert.equal(api.read(JSON.stringify(rows), { start: 9 }).cells.join('/'), rows.join('/'));
  });

  it('refuses more than two million different values, and says so', () => {
    const text = `[[${Array.from({ length: 2_000_001 }, (_, index) => index)}]]`;
    assert.equal(
      api.read(text, { start: 2 }).message,
      'The matrix has more than 2,000,000 different values.',
    );
  });

  it('finds a matrix in a 5 MB minified line', () => {
    const filler = 'function(a){return a[0][1]+"[["+b(c,[1,2])};'.repeat(60_000);
    const text = `${filler}key=[[1,0],[0,0]],lock=[[0,1],[1,1]];${filler}`;
    assert.equal(
      api.solve('lock', text, { start: filler.length + 6, languageId: 'javascript' }).answer,
      true,
    );
    assert.equal(outcome(text, filler.length - 3), 'no-grid');
  });

  // Each would take minutes if the work were quadratic, and Mocha would give up on it.
  for (const unit of [
    '[[/*',
    '[["',
    '[[1,',
    '["*",',
    '[1;',
    '"*\\n" + ',
    '"*\\n" +\n',
    '// 1 0\n',
    '# x\n',
    '- [1]\n',
    '\\pmatrix{1&',
    '`\n',
    ' ',
    '1',
    '[[1]],',
    '{[1],\n',
    '* 1\n',
    '(a',
  ]) {
    it(`ends on a megabyte of ${JSON.stringify(unit)}`, () => {
      const text = unit.repeat(Math.ceil(1_000_000 / unit.length));
      for (const place of [{ start: 3 }, { start: text.length - 3 }, { start: 0, end: text.length }]) {
        assert.equal(typeof readText(text, { ...place, languageId: 'javascript' }).ok, 'boolean');
      }
    });
  }
});

describe('messages', () => {
  for (const [text, message, cause] of [
    [
      '[[1,0,0,1],\n[1,0,0,1],\n[1,0,0],\n[1,0,0,1]]',
      'Row 2 has 3 cells; the other rows have 4 (line 3).',
      '[1,0,0]',
    ],
    ['[[1],\n[1,0],\n[1,0]]', 'Row 0 has 1 cell; the other rows have 2 (line 1).', '[1]'],
    ['[[1,0],\n[1,0\n', 'The [ on line 2 is never closed.', '['],
    ['[[1,0],\n[1,n + 1]]', '“n + 1” on line 2 is not a plain value, and code is never evaluated.', 'n + 1'],
    [
      '101\n010\n110\n011 the end',
      'Line 4 (“011 the end”) is not a row of the matrix. Select the rows alone.',
      '011 the end',
    ],
  ]) {
    it(message, () => {
      const failure = api.read(text, { start: 2 });
      assert.deepEqual([failure.message, text.slice(failure.start, failure.end)], [message, cause]);
    });
  }
});
