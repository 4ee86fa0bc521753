import assert from 'node:assert/strict';
import fc from 'fast-check';
import { textRows } from '../../src/core/grid';
import { replay } from '../../src/core/record';
import { recordedGrids } from '../../src/core/record/report';
import { finish } from '../../src/core/steps';
import { Codes } from '../../src/core/timeline/codes';
import { Column } from '../../src/core/timeline/column';
import { WriteLog } from '../../src/core/timeline/writes';
import { placesAt } from '../recording/places';

const SEED = { seed: 11, numRuns: 200 };
const ref = (id: number) => ({ id });
/** Site n is on line n, and gives `i` and `j`. */
const SITES = Array.from({ length: 40 }, (_, line) => ['site', line, line, ['i', 'j']]);

/** Variable n is the nth name, which may have its owner before it: `solve dp`. */
function recordingOf(names: string[], events: unknown[][], more = {}) {
  const variables = names.map((name, id) => [
    'variable',
    id,
    ...[...name.split(' ').reverse(), ''].slice(0, 2),
  ]);
  const lines = [SITES, variables, events].map((each) => JSON.stringify(each));
  return finish(replay({ log: () => lines, output: '', ...more }));
}

/** Logs rows as containers `id + 1` and on, and then the grid as `id`. */
const gridEvents = (id: number, rows: unknown[][], kind = 'list') => [
  ...rows.map((row, index) => [kind, id + 1 + index, row]),
  [kind, id, rows.map((_, index) => ref(id + 1 + index))],
];
const zeros = (rows: number, columns: number) =>
  Array.from({ length: rows }, () => new Array(columns).fill(0));
const held = (variable: number, id: number, rows: unknown[][], kind?: string) => [
  ...gridEvents(id, rows, kind),
  ['hold', variable, ref(id)],
];

const rowsOf = (grid) =>
  grid ? textRows(grid).map((row, index) => row.slice(0, grid.lengths?.[index]).join(' ')) : [];
const lastRows = (recording, index = 0) => rowsOf(recording.tracks[index].gridAt(recording.count - 1));
const kindsOf = ({ tracks }) => tracks.map(({ name, kind }) => `${name}: ${kind}`);
const writesOf = (recording, index = 0) =>
  recordedGrids(recording)[index].writes.map(
    ({ line, row, column, value }) => `${line}: ${row},${column}=${value}`,
  );

describe('Storing writes', () => {
  it('a column gives back every number, whatever their range', () => {
    const kinds = [
      fc.nat(200),
      fc.integer({ min: -40_000, max: 20_000 }),
      fc.integer(),
      fc.maxSafeInteger(),
      fc.double({ noNaN: true }),
    ];
    for (const kind of kinds) {
      const numbers = fc.sample<number>(kind, { seed: 3, numRuns: 9000 }).map((number) => number + 0);
      const column = new Column();
      for (const number of numbers) column.push(number);
      assert.deepEqual(
        numbers.map((_, index) => column.at(index)),
        numbers,
      );
    }
  });

  it('a code gives back the value as it was spelled', () => {
    const codes = new Codes();
    const texts = [
      '0',
      '-1',
      '-3',
      '0.5',
      '-0.5',
      '1.0',
      '1e+21',
      '1e-7',
      'inf',
      'NaN',
      'Infinity',
      '-0',
      '9007199254740993',
      '4503599627370497',
    ];
    const values = [
      ...texts.map((text) => ({ kind: 'number', text })),
      { kind: 'string', text: '0' },
      { kind: 'absent', text: '' },
    ];
    assert.deepEqual(
      values.map((value) => codes.valueOf(codes.of(value))),
      values,
    );
  });

  it('a seek gives the same grid on either side of a copy', () => {
    const log = new WriteLog({ rows: 3, columns: 5 }, new Codes());
    for (let index = 0; index < 50_000; index++) log.add(index, (index * 7) % 15, index * 2);
    for (const count of [16_383, 16_384, 16_385, 32_768, 50_000]) {
      const expected = zeros(3, 5).flat();
      for (let index = count - 15; index < count; index++) expected[(index * 7) % 15] = String(index);
      assert.deepEqual(textRows(log.gridAfter(count, log.size, true)).flat(), expected);
    }
  });
});

describe('Replaying a log', () => {
  it('after each statement the grid is what the program’s lists hold, shared rows and all', () => {
    const operation = fc.record({
      kind: fc.nat(7),
      a: fc.nat(9),
      b: fc.nat(9),
      count: fc.nat(2),
      value: fc.nat(99),
    });
    fc.assert(
      fc.property(fc.array(operation, { maxLength: 40 }), (operations) => {
        const pool = zeros(4, 6);
        let grid = [0, 1, 2];
        let gridId = 100;
        const events: unknown[][] = [
          ['at', 0, -1],
          ...pool.map((row, id) => ['list', id, [...row]]),
          ['list', gridId, grid.map(ref)],
          ['hold', 0, ref(gridId)],
        ];
        events.push(['put', 0, 0, 0]);
        const states = operations.map(({ kind, a, b, count, value }, index) => {
          const row = pool[a % 4];
          const rows = [b % 4, value % 4].slice(0, value % 3);
          events.push(['at', 1, index]);
          if (kind <= 1 && b < row.length) events.push(['put', a % 4, b, (row[b] = value)]);
          if (kind === 2 && b < grid.length) events.push(['put', gridId, b, ref((grid[b] = a % 4))]);
          if (kind === 3) events.push(['splice', a % 4, Math.min(b, row.length), count, value]);
          if (kind === 3) row.splice(b, count, value);
          if (kind === 4 || kind === 5)
            events.push(['splice', gridId, Math.min(a % 3, grid.length), count, ...rows.map(ref)]);
          if (kind === 4 || kind === 5) grid.splice(a % 3, count, ...rows);
          if (kind === 6) events.push(['list', a % 4, [...row.reverse()]]);
          if (kind === 7) events.push(['list', ++gridId, (grid = rows).map(ref)], ['hold', 0, ref(gridId)]);
          return grid.map((id) => pool[id].join(' '));
        });
        const recording = recordingOf(['grid'], events);
        const indexAt = (step: number) => Number(recording.stepAt(step).variables[0]?.value.text ?? Infinity);
        states.forEach((state, index) => {
          const step = Array.from({ length: recording.count }, (_, at) => at).findLast(
            (at) => indexAt(at) <= index,
          );
          assert.deepEqual(rowsOf(recording.tracks[0].gridAt(step)), state);
        });
      }),
      SEED,
    );
  });

  it('a cell’s history has each store, with its line and variables, also one that changed nothing', () => {
    const recording = recordingOf(
      ['dp'],
      [
        ['at', 1],
        ...held(0, 10, zeros(2, 2)),
        ['at', 5, 1, 0],
        ['put', 12, 0, 0],
        ['at', 6, 1, null],
        ['put', 12, 0, 7],
      ],
    );
    const [dp] = recording.tracks;
    const history = finish(dp.historyOf({ row: 1, column: 0 }));
    const entries = Array.from({ length: history.count }, (_, index) => {
      const { step, value } = history.at(index);
      const { line, variables } = recording.stepAt(step);
      return [value.text, line, variables.map((each) => `${each.name}=${each.value.text}`).join(' ')];
    });
    assert.deepEqual(entries, [
      ['0', 1, ''],
      ['0', 5, 'i=1 j=0'],
      ['7', 6, 'i=1'],
    ]);
    assert.deepEqual([...finish(dp.lastWritesAt(1))], [-1, -1, 1, -1]);
    assert.deepEqual(recordedGrids(recording), [
      {
        name: 'dp',
        first: [
          ['0', '0'],
          ['0', '0'],
        ],
        writes: [{ row: 1, column: 0, value: '7', line: 6 }],
      },
    ]);
  });

  it('another name for a grid or a row is no grid of its own, but what a function hands over is', () => {
    const recording = recordingOf(
      ['main board', 'step cells', 'step row', 'step new', 'step step(…)', 'main last'],
      [
        ...[['at', 1], ...held(0, 10, zeros(2, 2)), ['at', 2], ['given', 1, ref(10)], ['hold', 2, ref(11)]],
        ...[['at', 3], ...held(3, 20, zeros(2, 2)), ['at', 4], ['put', 21, 1, 5], ['hold', 4, ref(20)]],
        ...[
          ['at', 9],
          ['hold', 0, ref(20)],
          ['hold', 5, ref(20)],
        ],
      ],
    );
    assert.deepEqual(kindsOf(recording), ['board: grid', 'new: grid']);
    assert.deepEqual([writesOf(recording), writesOf(recording, 1)], [['9: 0,1=5'], ['4: 0,1=5']]);
  });

  it('another name becomes a grid once the first lets go, as a double buffer does', () => {
    const recording = recordingOf(
      ['main grid', 'main next', 'main now'],
      [
        ...[['at', 1], ...held(0, 10, [[1, 2]]), ...held(1, 20, [[0, 0]]), ['hold', 2, ref(10)]],
        ...[
          ['at', 2],
          ['put', 21, 0, 3],
          ['at', 3],
          ['hold', 2, ref(20)],
          ['hold', 1, ref(10)],
        ],
        ...[
          ['at', 4],
          ['put', 21, 1, 4],
        ],
      ],
    );
    assert.deepEqual(kindsOf(recording), ['grid: grid', 'next: grid', 'now: grid']);
    assert.deepEqual([lastRows(recording, 1), lastRows(recording, 2)], [['1 2'], ['3 4']]);
  });

  it('a member that is set from a parameter is a grid under its own name too', () => {
    const recording = recordingOf(
      ['solve grid', 'self.grid'],
      [
        ['at', 1],
        ...gridEvents(10, [[1, 2]]),
        ['given', 0, ref(10)],
        ['hold', 1, ref(10)],
        ['at', 3],
        ['put', 11, 0, 5],
      ],
    );
    assert.deepEqual([writesOf(recording), writesOf(recording, 1)], [['3: 0,0=5'], ['3: 0,0=5']]);
  });

  it('a bare member whose objects have names is not redrawn when it returns to one', () => {
    const turns = [10, 20, 10, 20, 10].flatMap((id) => [
      ['at', 4],
      ['hold', 2, ref(id)],
    ]);
    const events = [['at', 1], ...held(0, 10, [[1, 1]]), ...held(1, 20, [[2, 2]]), ...turns];
    assert.deepEqual(writesOf(recordingOf(['main x.a', 'main y.a', 'a'], events), 2), [
      '4: 0,0=2',
      '4: 0,1=2',
    ]);
  });

  it('a parameter, a row or a member that is one of two by turns is not redrawn at each turn', () => {
    const writesIn = (turns: number) => {
      const turn = (index: number) => {
        const grid = index % 2 ? 10 : 20;
        return [
          ...[
            ['at', 5],
            ['given', 2, ref(grid)],
            ['at', 6],
            ['hold', 3, ref(grid + 1)],
          ],
          ...[
            ['at', 7],
            ['hold', 4, ref(grid + 30)],
            ['put', grid + 31, 0, index],
          ],
        ];
      };
      const recording = recordingOf(
        ['main a', 'main b', 'put cells', 'main row', 'self.cells'],
        [
          ...[['at', 1], ...held(0, 10, [[1, 1]]), ...held(1, 20, [[2, 2]])],
          ...[...gridEvents(30, [[3, 3]]), ['given', 2, ref(30)]],
          ...[
            ['list', 35, [4, 4]],
            ['hold', 3, ref(35)],
            ['put', 35, 0, 5],
          ],
          ...[['at', 2], ...held(4, 40, [[-1, 8]]), ['at', 2], ...held(4, 50, [[-1, 9]]), ['at', 3]],
          ...Array.from({ length: turns }, (_, index) => turn(index)).flat(),
        ],
      );
      assert.deepEqual(kindsOf(recording).slice(-2), ['self.cells: grid', 'self.cells (2): grid']);
      assert.deepEqual(
        [lastRows(recording, 4), lastRows(recording, 5)],
        [[`${turns - 2} 9`], [`${turns - 1} 8`]],
      );
      return recording.tracks.reduce((sum, { writeCount }) => sum + writeCount, 0);
    };
    assert.equal(writesIn(14) - writesIn(4), 10);
  });

  it('a sorted queue and the levels of a search are places, on the grid whose writes they follow', () => {
    const level = (id: number, row: number, column: number) => [
      ...[
        ['at', 3],
        ['list', id, []],
        ['hold', 3, ref(id)],
        ['at', 4],
        ['put', 11 + row, column, 1],
      ],
      ...[
        ['list', id + 1, [row, column]],
        ['splice', id, 0, 0, ref(id + 1)],
        ['at', 5],
        ['hold', 2, ref(id)],
      ],
    ];
    const recording = recordingOf(
      ['dist', 'busy', 'now', 'next', 'best'],
      [
        ...[['at', 1], ...held(0, 10, zeros(3, 3)), ...held(1, 20, zeros(3, 3)), ...held(2, 30, [[0, 0]])],
        ...[...level(40, 0, 1), ...level(50, 1, 2), ...level(60, 2, 0)],
        ...[
          ['at', 6],
          ['list', 70, [[0, 1]]],
          ['hold', 4, ref(70)],
          ['splice', 70, 1, 0, [2, 2]],
        ],
        ...[
          ['at', 7],
          ['put', 70, 0, [2, 2]],
          ['put', 70, 1, [0, 1]],
          ['at', 8],
          ['splice', 70, 0, 1],
        ],
        ...[1, 2, 3, 4].flatMap((value) => [
          ['at', 9],
          ['put', 21, 0, value],
        ]),
      ],
    );
    assert.deepEqual(kindsOf(recording).slice(2), ['now: places', 'next: places', 'best: places']);
    const [, , , next, best] = recording.tracks;
    assert.equal(next.overlay.fits[0].name, 'dist');
    assert.deepEqual(rowsOf(placesAt(best, recording.count - 1)), ['0 1']);
  });

  it('a narrow grid is a grid: of small numbers, with its rows replaced, or of one character to a row', () => {
    const recording = recordingOf(
      ['box', 'well', 'maze', 'lines'],
      [
        ...[
          ['at', 1],
          ...held(0, 10, [
            [0, -1],
            [1, 0],
          ]),
          ...held(1, 20, [
            [0, 1],
            [1, 1],
          ]),
        ],
        ...[
          ['at', 2],
          ['splice', 20, 1, 1],
          ['list', 25, [0, 0]],
          ['splice', 20, 0, 0, ref(25)],
        ],
        ...[
          ['list', 30, ['#', '.']],
          ['hold', 2, ref(30)],
          ['list', 31, ['#.\n', '..']],
          ['hold', 3, ref(31)],
        ],
      ],
    );
    assert.deepEqual(kindsOf(recording), ['box: grid', 'well: grid', 'maze: grid', 'lines: grid']);
    assert.deepEqual(
      [lastRows(recording, 1), lastRows(recording, 2)],
      [
        ['0 0', '0 1'],
        ['#', '.'],
      ],
    );
  });

  it('strings are rows of characters where they are of one length, and so are the lines of one string', () => {
    const recording = recordingOf(
      ['maze', 'text', 'words', 'input'],
      [
        ...[
          ['at', 1],
          ['list', 1, ['.#', '🙂.']],
          ['hold', 0, ref(1)],
          ['hold', 1, 'ab\ncd\n'],
        ],
        ...[
          ['list', 2, ['one', 'three']],
          ['hold', 2, ref(2)],
          ['hold', 3, '2 2\nab\ncd'],
          ['at', 2],
          ['put', 1, 0, '##'],
        ],
      ],
    );
    assert.deepEqual(kindsOf(recording), ['maze: grid', 'text: grid']);
    assert.deepEqual(
      [lastRows(recording), lastRows(recording, 1), writesOf(recording)],
      [['# #', '🙂 .'], ['a b', 'c d'], ['2: 0,0=#']],
    );
  });

  it('the lines of the input, which are taken off one by one, are no grid', () => {
    const events = [
      ['at', 1],
      ['list', 1, ['2', '0 1', '1 0']],
      ['hold', 0, ref(1)],
      ['at', 2],
      ['splice', 1, 0, 1],
    ];
    assert.deepEqual(kindsOf(recordingOf(['input'], events)), []);
  });

  for (const [name, keys] of Object.entries({
    pairs: [
      [-1, 0],
      [0, 2],
    ],
    strings: ['-1,0', '0,2'],
    'strings with a dash': ['-1-0', '0-2'],
    'complex numbers': [{ number: '-1j' }, { number: '(2+0j)' }],
    objects: [
      { object: 'Point', fields: [-1, 0] },
      { object: 'Point', fields: [0, 2] },
    ],
  })) {
    it(`a dictionary keyed by ${name} has its cells at those places`, () => {
      const events = [
        ['at', 1],
        ['map', 1, [4], [keys[0]]],
        ['hold', 0, ref(1)],
        ['at', 2],
        ['put', 1, keys[1], 5],
        ['at', 3],
        ['remove', 1, keys[0]],
      ];
      const recording = recordingOf(['cost'], events);
      assert.deepEqual(recordedGrids(recording)[0].first, [
        ['4', '', ''],
        ['', '', ''],
      ]);
      assert.deepEqual(writesOf(recording), ['2: 1,2=5', '3: 0,0=']);
      assert.deepEqual(recording.tracks[0].gridAt(0).labels.rows, ['-1', '0']);
    });
  }

  for (const [name, kind, itemOf] of [
    ['(row, column, steps)', 'queue', (row, column) => [row, column, 1]],
    ['(steps, row, column)', 'queue', (row, column) => [1, row, column]],
    ['(x, y)', 'queue', (row, column) => [column, row]],
    ['(cost, (row, column))', 'list', (row, column) => [{ number: '0.5' }, [row, column]]],
  ] as const) {
    it(`a queue of ${name} is laid on the cells that the program writes`, () => {
      const pushes = [
        [0, 2],
        [2, 1],
        [1, 0],
      ].flatMap(([row, column], index) => [
        ...[
          ['at', 3],
          ['put', 11 + row, column, 1],
          ['at', 4],
          ['splice', 1, index, 0, itemOf(row, column)],
        ],
      ]);
      const events = [
        ['at', 1],
        ...held(0, 10, zeros(3, 3)),
        [kind, 1, []],
        ['hold', 1, ref(1)],
        ...pushes,
        ['at', 5],
        ['splice', 1, 0, 1],
      ];
      const { tracks, count } = recordingOf(['dist', 'todo'], events);
      const { fits, container } = tracks[1].overlay;
      assert.deepEqual([fits, container], [[tracks[0]], 'queue']);
      assert.deepEqual(
        [rowsOf(placesAt(tracks[1], count - 3)), rowsOf(placesAt(tracks[1], count - 1))],
        [
          ['0 2', '2 1', '1 0'],
          ['2 1', '1 0'],
        ],
      );
    });
  }

  it('a place stays in a heap until its last entry has left', () => {
    const events = [
      ['at', 1],
      ...held(0, 10, zeros(3, 3)),
      [
        'heap',
        1,
        [
          [1, 2, 0],
          [2, 2, 0],
        ],
      ],
      ['hold', 1, ref(1)],
      ['at', 2],
      ['remove', 1, [1, 2, 0]],
    ];
    const placesAfter = (more) => {
      const { tracks, count } = recordingOf(['dist', 'todo'], [...events, ...more]);
      return rowsOf(placesAt(tracks[1], count - 1));
    };
    assert.deepEqual(
      [
        placesAfter([]),
        placesAfter([
          ['at', 2],
          ['remove', 1, [2, 2, 0]],
        ]),
      ],
      [['2 0'], []],
    );
  });

  it('rows that are read one by one are a grid, though they would fit as places; offsets and a queue of numbers are nothing', () => {
    const rows = [
      [0, 1, 0],
      [1, 1, 0],
      [0, 0, 1],
    ].flatMap((row, index) => [
      ['at', 2],
      ['list', 2 + index, row],
      ['splice', 1, index, 0, ref(2 + index)],
    ]);
    const recording = recordingOf(
      ['seen', 'grid', 'moves', 'nodes', 'counts'],
      [
        ...[
          ['at', 1],
          ...held(0, 10, zeros(3, 3)),
          ['list', 1, []],
          ['hold', 1, ref(1)],
          ...rows,
          ...held(2, 20, [
            [0, 1],
            [-1, 0],
          ]),
        ],
        ...[
          ['queue', 30, [1, 2, 3]],
          ['given', 3, ref(30)],
          ['splice', 30, 0, 1],
          ['list', 31, [0, 0]],
          ['hold', 4, ref(31)],
          ['put', 31, 1, 1],
        ],
      ],
    );
    assert.deepEqual(kindsOf(recording), ['seen: grid', 'grid: grid', 'counts: flat']);
    assert.deepEqual(recordedGrids(recording)[1].first, [[], [], []]);
  });

  it('a 3D array has a grid for each layer, and a list among plain cells is a cell', () => {
    const pairs = Array.from({ length: 9 }, (_, index) => ['list', 100 + index, [0, 0]]);
    const rows = [0, 3, 6].map((first) => [0, 1, 2].map((column) => ref(100 + first + column)));
    const recording = recordingOf(
      ['seen', 'parent'],
      [
        ['at', 1],
        ...pairs,
        ...held(0, 10, rows),
        ...held(1, 20, [[null, ref(105)]]),
        ['at', 2],
        ['put', 105, 1, 7],
      ],
    );
    assert.deepEqual(kindsOf(recording), ['seen[:][:][0]: grid', 'seen[:][:][1]: grid', 'parent: grid']);
    assert.deepEqual(
      [0, 1, 2].map((index) => writesOf(recording, index)),
      [[], ['2: 1,2=7'], ['2: 0,1=[0, 7]']],
    );
  });

  it('of a fixed array the part in use is shown, and the API has all of it', () => {
    const filled = zeros(60, 60).map((row, index) => ['fixed', 11 + index, row.fill(-1)]);
    const events = [
      ['at', 1],
      ...held(0, 10, zeros(60, 60), 'fixed'),
      ['at', 2],
      ...filled,
      ['at', 3],
      ['put', 12, 2, 5],
      ['at', 3],
      ['put', 13, 0, -1],
    ];
    const recording = recordingOf(['dp'], events);
    assert.deepEqual(lastRows(recording), ['-1 -1 -1', '-1 -1 5', '-1 -1 -1']);
    assert.deepEqual(
      [recording.tracks[0].wholeSize, recordedGrids(recording)[0].first.length],
      [{ rows: 60, columns: 60 }, 60],
    );
  });

  it('passes are those of the outermost loop, also where an inner one ran before it', () => {
    const sweep = [0, 1, 2].flatMap((row) => [
      ['pass', 2],
      ['at', 5],
      ['put', 11 + row, 0, 1],
    ]);
    const events = [
      ['at', 1],
      ...held(0, 10, zeros(3, 1)),
      ...sweep,
      ...[1, 2, 3].flatMap(() => [['pass', 1], ...sweep]),
    ];
    assert.deepEqual([...recordingOf(['grid'], events).passEnds], [3, 6, 9]);
  });

  it('a printed board is a step of the line that printed it, and is one without a recorder too', () => {
    const texts = ['turn 1\n0 1\n', '1 0\n\n', 'turn 2\n0 1\n1 1\n'];
    const recorded = recordingOf(
      [],
      texts.flatMap((text, index) => [
        ['at', 7 + index],
        ['print', text],
      ]),
      { output: texts.join('') },
    );
    const plain = recordingOf([], [], { output: texts.join(''), plain: { cause: 'language' } });
    const stepsOf = (recording) =>
      [0, 1].map((step) => [
        recording.stepAt(step).title,
        recording.stepAt(step).line,
        rowsOf(recording.tracks[0].gridAt(step)),
      ]);
    assert.deepEqual(stepsOf(recorded), [
      ['turn 1', 8, ['0 1', '1 0']],
      ['turn 2', 9, ['0 1', '1 1']],
    ]);
    assert.deepEqual(stepsOf(plain), [
      ['turn 1', undefined, ['0 1', '1 0']],
      ['turn 2', undefined, ['0 1', '1 1']],
    ]);
  });

  it('lines of a log that happen to line up are no printed board', () => {
    const kindsFor = (output) => kindsOf(recordingOf([], [], { output }));
    assert.deepEqual(['at 0 0\nat 1 0\n', '0 INF\n1 0\n'].map(kindsFor), [[], ['Printed: printed']]);
  });

  it('an index out of range is placed from the row that it went through', () => {
    const recording = recordingOf(
      ['grid'],
      [['at', 1], ...held(0, 10, zeros(2, 2)), ['at', 4], ['outside', 12, 2]],
    );
    assert.deepEqual(recording.outside, { track: recording.tracks[0], row: 1, column: 2 });
    assert.equal(recording.stepAt(recording.count - 2).line, 4);
  });

  it('it stops at the limit on writes, which leaves out the first cells, and says where', () => {
    const stores = [1, 2, 3, 4].flatMap((value) => [
      ['at', value + 1],
      ['put', 11, 0, value],
    ]);
    const recording = recordingOf(['grid'], [['at', 1], ...held(0, 10, zeros(3, 3)), ...stores], {
      mostWrites: 3,
    });
    assert.deepEqual([recording.cut, writesOf(recording).length], [{ limit: 'writes', line: 5 }, 3]);
  });

  it('a dictionary whose places lie far apart is left out by name, and a list that holds itself ends', () => {
    const far = [
      [
        'map',
        1,
        [1, 1],
        [
          [0, 0],
          [1e9, 1e9],
        ],
      ],
      ['hold', 0, ref(1)],
    ];
    const recording = recordingOf(
      ['far', 'knot'],
      [['at', 1], ...far, ['list', 2, [0]], ['hold', 1, ref(2)], ['put', 2, 0, ref(2)]],
    );
    assert.deepEqual([recording.tooLarge, kindsOf(recording)], [['far'], ['knot[0]: grid']]);
  });
});
