import assert from 'node:assert/strict';
import { linedUp } from '../../src/core/debug/earlier';
import { Places } from '../../src/core/debug/places';
import { areaOfItem, canFold, fold, itemOfCell, likelyFoldings } from '../../src/core/fold';
import { gridOf, textRows, valueOfScalar } from '../../src/core/grid';
import { boxOf, partsOfText, placeOfKey } from '../../src/core/keyed';
import { finish } from '../../src/core/steps';
import { FoldedTrack } from '../../src/core/timeline/folded';

const rows = (width) => ({ kind: 'rows', width });
const bits = (width) => ({ kind: 'bits', width });
const numbers = (...texts) => ({
  ...gridOf([texts]),
  values: texts.map((text) => ({ kind: 'number', text })),
});
const lines = (grid) => textRows(grid).map((row) => row.join(''));

describe('a flat list with a width', () => {
  it('is cut into rows, of which the last may be short', () => {
    const list = gridOf([[1, 2, 3, 4, 5, 6]]);
    assert.deepEqual(lines(fold(list, rows(3))), ['123', '456']);
    assert.equal(fold(list, rows(3)).lengths, undefined);
    assert.deepEqual(lines(fold(list, rows(4))), ['1234', '56']);
    assert.deepEqual([...fold(list, rows(4)).lengths], [4, 2]);
  });

  it('has room for the absent cells beside 256 values', () => {
    const grid = fold(gridOf([Array.from({ length: 256 }, (_, index) => index)]), rows(255));
    assert.deepEqual(textRows(grid)[1].slice(0, 2), ['255', '']);
  });

  it('has bit c in column c, exactly, also for a negative mask and a float', () => {
    assert.deepEqual(lines(fold(gridOf([[1, 6, -2, 16]]), bits(4))), ['1000', '0110', '0111', '0000']);
    const wide = fold(
      numbers(String(2n ** 70n + 1n), String(2 ** 70), String(-(2n ** 63n)), '0x5'),
      bits(72),
    );
    const set = lines(wide).map((line) => Array.from(line.matchAll(/1/g), ({ index }) => index));
    assert.deepEqual(set, [[0, 70], [70], [63, 64, 65, 66, 67, 68, 69, 70, 71], [0, 2]]);
  });

  it('shows an item that is no mask as itself', () =>
    assert.deepEqual(textRows(fold(gridOf([[null, 2]]), bits(2))), [
      ['null', 'null'],
      ['0', '1'],
    ]));

  it('maps between cells and items', () => {
    assert.deepEqual(areaOfItem(7, rows(3)), { row: 2, column: 1, rows: 1, columns: 1 });
    assert.deepEqual(areaOfItem(7, bits(3)), { row: 7, column: 0, rows: 1, columns: 3 });
    assert.deepEqual(
      [rows(3), bits(3)].map((each) => itemOfCell({ row: 2, column: 1 }, each)),
      [7, 2],
    );
  });

  it('is offered the squarest widths first, and bits only for whole numbers', () => {
    assert.deepEqual(likelyFoldings(gridOf([Array(12).fill('a')])), [4, 3, 6, 2, 12].map(rows));
    assert.deepEqual(likelyFoldings(gridOf([[1, 4, 2, 0, 0]])), [rows(5), bits(3), bits(5), bits(8)]);
    assert.deepEqual(likelyFoldings(gridOf([[0.5, 1]])), [rows(2)]);
    const long = gridOf([Array(50).fill(1)]);
    assert.deepEqual(
      [rows(0), rows(7), bits(100_000)].map((each) => canFold(long, each)),
      [false, true, false],
    );
  });
});

describe('a folded track', () => {
  // The list is first seen at step 1, and grows at step 4.
  const states = [[], [1, 0], [3, 0], [2, 0], [2, 0, 1], [6, 0, 1]];
  const writesTo = (item) =>
    states.flatMap((state, step) =>
      state[item] === states[step - 1]?.[item] ? [] : { step, value: valueOfScalar(state[item]) },
    );
  const list = {
    name: 'masks',
    gridAt: (step) => (step > 0 ? gridOf([states[step]]) : undefined),
    *historyOf({ column }) {
      yield;
      return { count: writesTo(column).length, at: (index) => writesTo(column)[index] };
    },
    *lastWritesAt(end) {
      yield;
      const last = (item) => writesTo(item).findLast(({ step }) => step > 1 && step <= end)?.step ?? -1;
      return Int32Array.from(states[end].keys(), last);
    },
  };
  const historyOf = (track, row, column) => {
    const { count, at } = finish(track.historyOf({ row, column }));
    return Array.from({ length: count }, (_, index) => `${at(index).value.text}@${at(index).step}`);
  };

  it('gives a cell the history of its item', () => {
    const track = new FoldedTrack(list, rows(2));
    assert.equal(track.gridAt(0), undefined);
    assert.deepEqual(lines(track.gridAt(5)), ['60', '1']);
    assert.deepEqual(historyOf(track, 1, 0), ['1@4']);
    assert.deepEqual([...finish(track.lastWritesAt(4))], [3, -1, 4, -1]);
  });

  it('gives a bit only the writes that changed it', () => {
    const track = new FoldedTrack(list, bits(3));
    assert.deepEqual(
      [0, 1, 2].map((column) => historyOf(track, 0, column)),
      [
        ['1@1', '0@3'],
        ['0@1', '1@2'],
        ['0@1', '1@5'],
      ],
    );
    assert.deepEqual([...finish(track.lastWritesAt(4))], [3, 2, -1, -1, -1, -1, 4, 4, 4]);
    assert.deepEqual([...finish(track.lastWritesAt(0))], []);
  });
});

describe('a key', () => {
  it('is a place if it is exactly two whole numbers', () => {
    assert.deepEqual(placeOfKey(['-2', ' 3']), { row: -2, column: 3 });
    assert.deepEqual(placeOfKey(['-0.0', '4.0']), { row: 0, column: 4 });
    for (const parts of [
      ['1'],
      ['1', '2', '3'],
      ['1', '2.5'],
      ['', '1'],
      ['a', '1'],
      ['1', '9007199254740993'],
    ])
      assert.equal(placeOfKey(parts), undefined);
  });

  it('may be a string of numbers, in which a dash between digits is no sign', () =>
    assert.deepEqual(['3-4', '(-3, -4)', '3--4', '3.5,4', 'r3c4'].map(partsOfText), [
      ['3', '4'],
      ['-3', '-4'],
      ['3', '-4'],
      [],
      [],
    ]));

  it('keeps its cell from stop to stop, while the box grows upwards and leftwards and lets places go', () => {
    const read = (entries, former) => {
      const places = new Places('dict', entries.length, { cells: 100, side: 100 });
      for (const [row, column, value] of entries) places.add({ row, column }, valueOfScalar(value));
      return places.finish(former);
    };
    const picture = (grid) => textRows(grid).map((row) => row.map((text) => text || '_').join(''));
    const before = read([
      [0, 0, 'a'],
      [1, 1, 'b'],
    ]);
    const now = read(
      [
        [0, 0, 'a'],
        [-1, -2, 'c'],
      ],
      before.bounds,
    );
    assert.deepEqual(picture(now.grid), ['c___', '__a_', '____']);
    assert.deepEqual(picture(linedUp(before.grid, now)), ['____', '__a_', '___b']);
    assert.deepEqual(picture(read([[-900, 0, 'd']], now.bounds).grid), ['d']);
  });

  it('has a box from 0, unless that is far off or a place is negative', () => {
    assert.deepEqual(
      { ...boxOf({ top: 2, left: -1, bottom: 2, right: 0 }) },
      { row: 0, column: -1, rows: 3, columns: 2, labels: { rows: ['0', '1', '2'], columns: ['-1', '0'] } },
    );
    const { row, column, rows: height, columns } = boxOf({ top: 16, left: 17, bottom: 16, right: 1e15 });
    assert.deepEqual([row, column, height, columns], [0, 17, 17, 1e15 - 16]);
  });
});
