import assert from 'node:assert/strict';
import fc from 'fast-check';
import { gridOf, textRows } from '../../src/core/grid';
import { replay } from '../../src/core/record';
import { finish } from '../../src/core/steps';
import { changesAt } from '../../src/core/timeline/changes';
import { findAnswer, firstParting, firstWrongWrite, wrongCellsOf } from '../../src/core/timeline/difference';
import { BorrowedWrites, writesToLend } from '../../src/core/timeline/lent';
import { drawable, numberGridAt } from '../../src/core/timeline/numbers';
import { entryAt, strideFrom } from '../../src/core/timeline/seeking';
import { SnapshotTrack } from '../../src/core/timeline/snapshots';
import { wrongTrackOf } from '../../src/editor/panel/run/mismatch';
import { firstShown } from '../../src/editor/panel/run/tracks';

/** Rows are parted by spaces, and each digit is a cell. */
const rowsOf = (text) => text.split(' ').map((row) => [...row].map(Number));
const grid = (text) => gridOf(rowsOf(text));

function timelineOf(...texts) {
  const grids = texts.map((text) => text && grid(text));
  const track = new SnapshotTrack('', grids.length, (step) => grids[step]);
  return { count: grids.length, tracks: [track], stepAt: () => ({}) };
}

/** Each grid is made in a step of its own. Each store, `[name, row, column, value]`, is another. */
function recordingOf(grids, stores = [], output = '') {
  const names = Object.keys(grids);
  const events = [['site', 0, 1, []]];
  for (const [index, name] of names.entries()) {
    const rows = rowsOf(grids[name]);
    const id = 100 * (index + 1);
    events.push(
      ['variable', index, name, ''],
      ['at', 0],
      ...rows.map((row, at) => ['list', id + 1 + at, row]),
      ['list', id, rows.map((_, at) => ({ id: id + 1 + at }))],
      ['hold', index, { id }],
    );
  }
  for (const [name, row, column, value] of stores)
    events.push(['at', 0], ['put', 100 * (names.indexOf(name) + 1) + 1 + row, column, value]);
  return finish(replay({ log: () => [JSON.stringify(events)], output }));
}

const listed = ({ indexes, columns, values }) =>
  Array.from(
    indexes,
    (index, at) => `${Math.floor(index / columns)},${index % columns}=${textRows(values)[0][at]}`,
  );

describe('a track of snapshots', () => {
  it('agrees with itself on histories, last writes and next writes, in any order of seeks', () => {
    const frame = fc.stringMatching(/^[01]{2} [01]{2}$/);
    const seeks = fc.array(fc.nat(), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(fc.array(frame, { minLength: 1, maxLength: 8 }), seeks, (texts, wanted) => {
        const [track] = timelineOf(...texts).tracks;
        for (const step of wanted.map((each) => each % texts.length)) {
          const lastWrites = finish(track.lastWritesAt(step));
          for (const [index, value] of rowsOf(texts[step]).flat().entries()) {
            const history = finish(track.historyOf({ row: index >> 1, column: index & 1 }));
            const entry = history.at(entryAt(history, step));
            assert.deepEqual([entry.value.text, entry.step || -1], [String(value), lastWrites[index]]);
          }
          const next = texts.findIndex((text, at) => at > step && text !== texts[at - 1]);
          assert.equal(track.nextWrite(step, 1) ?? -1, next);
        }
      }),
      { seed: 5, numRuns: 150 },
    );
  });

  it('follows a cell that comes and goes, and a grid that is not yet there', () => {
    const [track] = timelineOf(undefined, '1', '12', '1', '13').tracks;
    const history = finish(track.historyOf({ row: 0, column: 1 }));
    const entries = Array.from({ length: history.count }, (_, index) => history.at(index));
    assert.deepEqual(
      entries.map(({ step, value }) => `${step}:${value.text}`),
      ['2:2', '3:', '4:3'],
    );
    assert.deepEqual([...finish(track.lastWritesAt(4))], [-1, 4]);
  });
});

describe('what a step changed', () => {
  const changes = (track, step) => finish(changesAt(track, step, track.gridAt(step)));

  it('is found by comparing snapshots, as far as they overlap', () => {
    const [track] = timelineOf('12 34', '12 54', '120 640', '7').tracks;
    assert.equal(changes(track, 0), undefined);
    assert.deepEqual(listed(changes(track, 1)), ['1,0=3']);
    assert.deepEqual(
      [listed(changes(track, 2)), changes(track, 2).was],
      [['1,0=5'], { rows: 2, columns: 2 }],
    );
    assert.deepEqual([listed(changes(track, 3)), changes(track, 3).isReplaced], [[], true]);
  });

  it('is what a run wrote, even with the value that was there', () => {
    const [track] = recordingOf({ a: '12 34' }, [['a', 1, 1, 4]]).tracks;
    assert.deepEqual(listed(changes(track, 1)), ['1,1=4']);
  });
});

describe('a table that is sent as numbers', () => {
  it('has every cell as the grid spells it, and is given up while a cell is absent', () => {
    const odd = [-3, 40_000, 0.5, -1.5, 2 ** 40 + 1, { number: 'inf' }, { number: '1.0' }, true, 'x', null];
    const stores = odd.map((value, at) => ['a', at % 2, at % 5, value]);
    const { tracks, count } = recordingOf({ first: '00 00', a: '01234 56789' }, stores);
    const track = tracks.find(({ name }) => name === 'a');
    const numbersAt = (step) => numberGridAt(track.log, step, track.log.size);
    assert.equal(numbersAt(0), undefined);
    const borrowed = new BorrowedWrites(finish(writesToLend(track.log)));
    for (let step = 1; step < count; step++) {
      const { others } = numbersAt(step);
      const numbers = finish(borrowed.numbersAfter(track.log.countUpTo(step), others));
      for (const each of [numbersAt(step), { numbers, others }])
        assert.deepEqual(textRows(drawable(each)), textRows(track.gridAt(step)));
    }
  });
});

describe('a stride', () => {
  const timeline = { ...timelineOf('0', '0', '1', '1', '2', '2', '2'), passEnds: [1, 4] };
  const from = (step, by, count) => strideFrom(timeline, timeline.tracks, step, by, count);

  it('goes to a write, the end of a pass, or else an end of the timeline', () => {
    assert.deepEqual(
      [1, 2, 3, 9].map((count) => from(0, 'write', count)),
      [2, 4, 6, 6],
    );
    assert.deepEqual(
      [-1, -2, -3].map((count) => from(6, 'write', count)),
      [4, 2, 0],
    );
    assert.deepEqual([from(0, 'pass', 1), from(1, 'pass', 1), from(4, 'pass', 1)], [1, 4, 6]);
    assert.deepEqual([from(5, 'pass', -1), from(4, 'pass', -1), from(1, 'pass', -1)], [4, 1, 0]);
    assert.deepEqual([from(5, 'step', 9), from(5, 'step', -9)], [6, 0]);
  });
});

describe('the first difference', () => {
  it('of two timelines is where they part, also in size, and is none while one is only shorter', () => {
    const parting = (...texts) => finish(firstParting(timelineOf('00', '10', '11'), timelineOf(...texts)));
    assert.deepEqual(
      [parting('00', '01', '11'), parting('00', '10', '110'), parting('00', '10')],
      [1, 2, undefined],
    );
  });

  function firstWrong(stores, expected) {
    const { tracks, count } = recordingOf(
      { a: '00 00' },
      stores.map((store) => ['a', ...store]),
    );
    const wrong = finish(wrongCellsOf(tracks[0].gridAt(count - 1), grid(expected)));
    const { cell, step, unwritten } = finish(firstWrongWrite(tracks[0], count - 1, wrong));
    return [cell.row, cell.column, step, unwritten.count];
  }

  it('from a final grid passes over a wrong value that is mended, in whatever order cells are filled', () =>
    assert.deepEqual(
      firstWrong(
        [
          [0, 0, 9],
          [1, 1, 5],
          [0, 1, 6],
          [0, 0, 1],
        ],
        '12 04',
      ),
      [1, 1, 2, 0],
    ));

  it('is the write that gave the value, and not one that repeated it', () =>
    assert.deepEqual(
      firstWrong(
        [
          [0, 1, 7],
          [0, 0, 7],
          [0, 1, 7],
        ],
        '11 00',
      ),
      [0, 1, 1, 0],
    ));

  it('counts the wrong cells that were never written', () => {
    assert.deepEqual(firstWrong([[1, 1, 7]], '10 11'), [1, 1, 1, 2]);
    assert.deepEqual(firstWrong([[1, 1, 1]], '01 01'), [0, 1, undefined, 1]);
  });

  it('finds an answer in a larger array, also one that counts from 1', () => {
    const origins = ['12 34', '120 340', '000 012 034', '21 34', '12'].map((text) =>
      finish(findAnswer(grid('12 34'), grid(text))),
    );
    const corner = { row: 0, column: 0 };
    assert.deepEqual(origins, [corner, corner, { row: 1, column: 1 }, undefined, undefined]);
  });
});

describe('the wrong cells of a run', () => {
  const wrongOf = (run) => {
    const wrong = finish(wrongTrackOf({ verdict: {}, ...run }));
    return wrong && [wrong.track.name, ...listed(wrong.cells)];
  };

  it('are in the written grid that holds the answer, and floats that agree are none', () => {
    const recording = recordingOf({ copy: '123 456', dp: '123 450' }, [['dp', 1, 2, 6]]);
    const expected = [
      [1.0000000001, 2, 3],
      [4, 5, 7],
    ];
    assert.deepEqual(wrongOf({ recording, expected, verdict: { actual: rowsOf('123 456') } }), [
      'dp',
      '1,2=7',
    ]);
  });

  it('are for a program in the array that it printed, or else in its print', () => {
    const run = { expected: '1 2 3\n4 5 7\n', verdict: { isProgram: true, actual: '1 2 3\n4 5 6\n' } };
    const printing = (grids) => recordingOf(grids, [], run.verdict.actual);
    assert.deepEqual(wrongOf({ ...run, recording: printing({ a: '0000 0123 0456' }) }), ['a', '2,3=7']);
    assert.deepEqual(wrongOf({ ...run, recording: printing({ a: '000 000' }) }), ['Printed', '1,2=7']);
  });

  it('are otherwise those that differ from the reference’s grid of that name, or its only one of that size', () => {
    const recording = recordingOf({ dp: '000 000' }, [['dp', 0, 1, 5]]);
    const beside = (...names) => {
      const grids = Object.fromEntries(names.map((name) => [name, '000 000']));
      const reference = recordingOf(
        grids,
        names.map((name, index) => [name, 0, 1, index + 1]),
      );
      return wrongOf({ recording, reference, expected: 3, verdict: { actual: 5 } });
    };
    assert.deepEqual(
      [beside('a', 'dp'), beside('a'), beside('a', 'b')],
      [['dp', '0,1=2'], ['dp', '0,1=1'], undefined],
    );
  });
});

describe('a run as it opens', () => {
  it('shows the input and the three grids with the most writes', () => {
    const names = ['moves', 'input', 'a', 'b', 'c', 'd'];
    const stores = [...'abbcccdddd'].map((name) => [name, 0, 0, 1]);
    const recording = recordingOf(Object.fromEntries(names.map((name) => [name, '000 000'])), stores);
    const shown = firstShown({ recording, verdict: { parts: [{ name: 'input', marks: [] }] } }, []);
    assert.deepEqual(
      [...shown].map(({ name }) => name),
      ['input', 'd', 'c', 'b'],
    );
  });
});
