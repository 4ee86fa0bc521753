import assert from 'node:assert/strict';
import { wordsOf } from '../../src/core/check/reasons';
import { recordingOf } from '../recording/harness';

describe('A run that is not recorded', () => {
  it('has all its printed boards as steps, and says so', async function () {
    const source = `def solution(grid)
  1000.times do |turn|
    grid[0][0] = turn
    puts "turn #{turn}", grid.map { |row| row.join(' ') }, ''
  end
  7
end
`;
    const { result, recording, rowsAt } = await recordingOf(this, 'a.rb', source, [
      [
        [0, 1],
        [2, 3],
      ],
    ]);
    assert.deepEqual(
      [result.actual, result.notes.map(wordsOf)],
      [7, ['Runs in this language are not recorded. The boards that it prints are its steps.']],
    );
    assert.deepEqual(
      [recording.count, recording.stepAt(500).title, rowsAt('Printed', 500)],
      [
        1001,
        'turn 500',
        [
          ['500', '1'],
          ['2', '3'],
        ],
      ],
    );
  });

  it('has the board that a program printed before it crashed', async function () {
    const { result, rowsAt } = await recordingOf(this, 'a.rb', "puts gets, '#.#'\nraise 'no'\n", '..#\n');
    assert.deepEqual(
      [result.verdict, result.line, rowsAt('Printed')],
      ['crashed', 2, [[...'..#'], [...'#.#']]],
    );
  });
});
