import assert from 'node:assert/strict';
import { readChoice, spreadOver, usualChoice } from '../../src/webview/export/choice';

describe('the steps of an image', () => {
  it('are all of a few, and else spread evenly from the first to the last', () => {
    assert.deepEqual(
      [spreadOver(1, 5), spreadOver(3, 5), spreadOver(1001, 5)],
      [[0], [0, 1, 2], [0, 250, 500, 750, 1000]],
    );
    assert.equal(new Set(spreadOver(121, 120)).size, 120);
    assert.deepEqual([2, 5, 101].map(usualChoice), ['1, 2', '1-5', '1, 21, 41, 61, 81, 101']);
  });

  it('are read in the order written, each once', () => {
    assert.deepEqual(readChoice('1, 5, 10-12', 12), [0, 4, 9, 10, 11]);
    assert.deepEqual(readChoice(' 7 2 – 3;2..4, ', 12), [6, 1, 2, 3]);
  });

  it('have a message for each mistake', () =>
    assert.deepEqual(
      [' ', '1, two', '-3', '1.5', '0', '3-5000001', '9-7', '1-5000000'].map((text) => readChoice(text, 5e6)),
      [
        'Write the steps, such as 1, 1000001, 2000001, 3000000, 4000000, 5000000.',
        '“two” is no step and no range, such as 2 or 1-3.',
        '“-3” is no step and no range, such as 2 or 1-3.',
        '“1.5” is no step and no range, such as 2 or 1-3.',
        'There is no step 0. They go from 1 to 5000000.',
        'There is no step 5000001. They go from 1 to 5000000.',
        '9-7 goes backwards. Write 7-9.',
        'A strip holds at most 24 steps.',
      ],
    ));
});
