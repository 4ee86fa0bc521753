import assert from 'node:assert/strict';
import fc from 'fast-check';
import { gridOf } from '../../src/core/grid';
import { finish } from '../../src/core/steps';
import { abbreviate } from '../../src/webview/scenes/abbreviate';
import { textLengthsOf } from '../../src/webview/scenes/writer';

describe('the text in a cell', () => {
  for (const [text, most, shown] of [
    ['-137', 4, '-137'],
    ['-137', 3, '…'],
    ['-1234', 3, '…'],
    ['1000000000', 5, '1e9'],
    ['1000000007', 5, '≈1e9'],
    ['0.6666666666', 6, '≈0.667'],
    ['9007199254740993', 8, '≈9.01e15'],
    ['1e-999', 4, '…'],
    ['1234 apples', 4, '…'],
    ['apples', 4, 'app…'],
    ['가나다라', 5, '가나…'],
  ]) {
    it(`is ${shown} for ${text} in ${most} characters`, () => assert.equal(abbreviate(text, most), shown));
  }

  it('is the same number, or is marked as rounded, or has no room for a digit', () => {
    const number = fc.oneof(fc.integer(), fc.double({ noNaN: true, noDefaultInfinity: true }));
    const property = fc.property(number, fc.integer({ min: 1, max: 24 }), (value, most) => {
      const shown = abbreviate(String(value), most);
      assert.ok(shown.length <= most);
      const oneDigit = value.toExponential(0).replace('+', '');
      if (String(value).length <= most) assert.equal(shown, String(value));
      else if (shown === '…') assert.ok(`≈${oneDigit}`.length > most || !Number.isFinite(Number(oneDigit)));
      else if (shown.startsWith('≈')) assert.ok(Math.abs(Number(shown.slice(1)) / value - 1) <= 0.34);
      else assert.equal(Number(shown), value);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it('is sized without the values that are far longer than the rest', () => {
    const lengths = (row) => finish(textLengthsOf([gridOf([row])]));
    assert.deepEqual(lengths([1, 20, 35, 1e9]), { usual: 2, longest: 10 });
    assert.deepEqual(lengths([1, 20, -137, -1234]), { usual: 5, longest: 5 });
    assert.deepEqual(lengths([0, 1 / 3, 2 / 3]), { usual: 18, longest: 18 });
  });
});
