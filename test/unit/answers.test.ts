import assert from 'node:assert/strict';
import { agree } from '../../src/core/check/answers';

describe('two answers', () => {
  for (const [one, other, agreement, areSame] of [
    [0.3, 0.1 + 0.2, {}, true],
    [1, 1.00001, {}, false],
    [1e9, 1e9 + 1, {}, false],
    [{ text: '9007199254740993' }, { text: '9007199254740992' }, {}, false],
    [{ text: 'inf' }, { text: 'Infinity' }, {}, true],
    ['1', 1, {}, false],
    [[1, 2], [2, 1], {}, false],
    [
      [
        [1, 2],
        [3, 4],
      ],
      [
        [3, 4],
        [1, 2],
      ],
      { anyOrder: true },
      true,
    ],
    [[[1, 2]], [[2, 1]], { anyOrder: true }, false],
    ['1 2\n', ' 1\r\n2', { byTokens: true }, true],
    ['0.5', '0.5000001', { byTokens: true }, true],
    ['007', '7', { byTokens: true }, false],
    ['Yes\nno', 'YES NO', { byTokens: true }, false],
    ['Yes\nno', 'YES NO', { byTokens: true, anyCase: true }, true],
    [['a'], ['A'], { anyCase: true }, true],
    [0.5, 0.50004, { tolerance: 1e-4 }, true],
    ['0.5', '0.5004', { byTokens: true, tolerance: 1e-4 }, false],
  ]) {
    it(`${areSame ? 'agree' : 'differ'}: ${JSON.stringify([one, other, agreement])}`, () => {
      assert.deepEqual([agree(one, other, agreement), agree(other, one, agreement)], [areSame, areSame]);
    });
  }
});
