import assert from 'node:assert/strict';
import fc from 'fast-check';
import { compareInSteps } from '../../src/core/compare';
import { gridOf, type Grid, type Kind } from '../../src/core/grid';
import { finish } from '../../src/core/steps';
import { outcomeOf } from '../../src/webview/scenes/comparison';

const compare = (expected, actual) => finish(compareInSteps(expected, actual));

const cell = (kind: Kind, text: string): Grid => ({
  rows: 1,
  columns: 1,
  cells: Uint8Array.of(0),
  values: [{ kind, text }],
});
const number = (text: string) => cell('number', text);
const string = (text: string) => cell('string', text);
const areEqual = (one: Grid, other: Grid) => compare(one, other).differences.length === 0;
const digits = (text: string) => gridOf(text.split('/').map((row) => Array.from(row, Number)));

describe('comparing two matrices', () => {
  it('holds no size against the part in use of a fixed array', () => {
    const said = (grid) => {
      const expected = digits('12/00');
      const grids = [expected, grid].map((each) => ({ name: 'a', grid: each, linked: false }));
      const { verdict, summary, remarks } = outcomeOf(
        { kind: 'comparison', grids, hasRoles: true },
        compare(expected, grid),
      );
      return [verdict, summary, ...remarks()];
    };
    const part = (text) => ({ ...digits(text), whole: { rows: 99, columns: 99 } });
    const note = 'a is 99×99; this is the 1×2 part in use.';
    assert.deepEqual(said(part('12')), ['warning', 'Where they overlap, 0 of 2 cells differ.', note]);
    assert.deepEqual(said(part('13')), ['fail', 'Where they overlap, 1 of 2 cells differs.', note]);
    assert.deepEqual(said(digits('12')), [
      'fail',
      'Sizes differ: expected 2×2, actual 1×2',
      'Where they overlap, 0 of 2 cells differ.',
    ]);
  });

  it('takes True, true and 1 as equal, and False, false and 0', () => {
    assert.equal(
      compare(gridOf([['True', true, 1, 'False', false]]), gridOf([[1, 1, true, 0, 0]])).orientation,
      'same',
    );
    assert.ok(!areEqual(cell('boolean', 'true'), number('2')));
  });

  it('compares numbers by exact value', () => {
    for (const text of ['100.0', '1e2', '0x64', '1_00'])
      assert.ok(areEqual(number('100'), number(text)), text);
    assert.ok(areEqual(number('-0'), number('0')));
    assert.ok(!areEqual(number('9007199254740993'), number('9007199254740992')));
    assert.ok(!areEqual(number('0.1'), number('0.10000000000000001')));
  });

  it('takes a digit of a character board as its number, and other strings as text', () => {
    assert.ok(areEqual(string('7'), number('7')));
    assert.ok(!areEqual(string('007'), string('7')));
    assert.ok(!areEqual(string('x'), string('X')));
    assert.ok(!areEqual(string(''), number('0')));
  });

  it('takes every spelling of null as one value', () => {
    assert.ok(areEqual(cell('null', 'None'), cell('null', 'nil')));
    assert.ok(!areEqual(cell('null', 'null'), string('null')));
  });

  for (const [orientation, actual] of Object.entries({
    same: '123/456',
    clockwise: '41/52/63',
    halfTurn: '654/321',
    anticlockwise: '36/25/14',
    transposed: '14/25/36',
    mirrored: '321/654',
    upsideDown: '456/123',
    antitransposed: '63/52/41',
  })) {
    it(`recognises ${actual} as 123/456 ${orientation}`, () => {
      assert.equal(compare(digits('123/456'), digits(actual)).orientation, orientation);
    });
  }

  it('names the transpose too where a rotation also holds', () => {
    assert.deepEqual(compare(digits('123'), digits('1/2/3')).orientations, ['clockwise', 'transposed']);
    assert.deepEqual(compare(digits('11/11'), digits('11/11')).orientations, ['same']);
  });

  it('does not take a reshaped matrix for a turned one', () => {
    const { orientation, sameSize } = compare(digits('123/456'), digits('12/34/56'));
    assert.deepEqual({ orientation, sameSize }, { orientation: undefined, sameSize: false });
  });

  it('lists the differing cells where two matrices of any sizes overlap', () => {
    const matrix = fc.integer({ min: 1, max: 5 }).chain((length) =>
      fc.array(fc.array(fc.nat(2), { minLength: length, maxLength: length }), {
        minLength: 1,
        maxLength: 5,
      }),
    );
    const property = fc.property(matrix, matrix, (expected, actual) => {
      const { differences, shared } = compare(gridOf(expected), gridOf(actual));
      const wanted = expected.flatMap((cells, row) =>
        cells.flatMap((value, column) => ((actual[row]?.[column] ?? value) === value ? [] : [[row, column]])),
      );
      const found = Array.from(differences, (index) => [
        Math.floor(index / shared.columns),
        index % shared.columns,
      ]);
      assert.deepEqual(
        [shared.rows, shared.columns],
        [Math.min(expected.length, actual.length), Math.min(expected[0].length, actual[0].length)],
      );
      assert.deepEqual(found, wanted);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
