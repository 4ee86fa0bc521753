import assert from 'node:assert/strict';
import fc from 'fast-check';
import { gridOf } from '../../src/core/grid';
import { finish } from '../../src/core/steps';
import { packGrid, unpackGrid, unpackGridLazily } from '../../src/packing';

const assertSurvives = (row) =>
  assert.deepEqual(finish(unpackGrid(finish(packGrid(gridOf([row]))))), gridOf([row]));

describe('a grid packed for the page', () => {
  it('keeps any text, line breaks and lone surrogates too', () => {
    const text = fc.string({ unit: fc.constantFrom('\n', '"', '\\', '\ud83d', '\ufeff', '💣', '0', 'a') });
    const scalar = fc.oneof(text, fc.double(), fc.boolean(), fc.constant(null));
    fc.assert(fc.property(fc.array(scalar, { minLength: 1 }), assertSurvives), { seed: 1, numRuns: 300 });
  });

  it('keeps the order of many values', () =>
    assertSurvives(Array.from({ length: 5000 }, (_, index) => index)));

  it('gives the same values where there are too many to keep an object for each', () => {
    const text = fc.string({
      unit: fc.constantFrom('\n', '"', '\\', '\ud83d', '\u2028', '💣', ',', '[', ']'),
    });
    const odd = fc.sample(text, { seed: 1, numRuns: 3000 }).map((each) => ({ kind: 'string', text: each }));
    const numbers = Array.from({ length: 130_000 }, (_, index) => ({ kind: 'number', text: String(index) }));
    const values = [...odd, { kind: 'number', text: '010', decimal: '8' }, ...numbers];
    const grid = { rows: 1, columns: values.length, cells: Uint32Array.from(values.keys()), values };
    const lazy = finish(unpackGridLazily(finish(packGrid(grid)))).values;
    assert.notEqual(lazy[0], lazy[0], 'each is made as it is read');
    assert.deepEqual([...lazy], values);
    assert.deepEqual(
      [lazy.filter(({ decimal }) => decimal), lazy.at(-1), lazy[values.length]],
      [[values[3000]], numbers.at(-1), undefined],
    );
  });
});
