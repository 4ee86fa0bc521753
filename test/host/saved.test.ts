import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { wordsOf } from '../../src/core/check/reasons';
import { gridOf, textRows } from '../../src/core/grid';
import { findOne } from '../../src/editor/document/find';
import { Job } from '../../src/editor/document/job';
import { restore } from '../../src/editor/panel/saved';
import { saveGrids } from '../../src/editor/sources/saved';
import { Shelf } from '../../src/editor/sources/shelf';
import { isPageMessage } from '../../src/protocol';
import shelved from '../released/2811843/shelved-1.json';
import verdicts from '../released/2811843/verdict-2.json';
import { closeAll, extension, open } from '../support/host';
import { cellsOf } from '../support/reading';

const job = new Job(() => false);
const restored = (state, shelf?) => restore(state, job, shelf);
const stateOf = (grids) => ({ version: 1, identity: 'a', source: { kind: 'matrix', ...grids } });

/** State as version 1 stores it. People have this on disk, so it must open in every release: never edit it. */
const version1 = (uri) => ({
  version: 1,
  identity: 'a',
  pinned: true,
  view: {},
  source: {
    kind: 'comparison',
    uri,
    operands: [
      { name: 'a', range: [0, 4, 0, 20], fingerprint: -975126286 },
      {
        name: 'Clipboard',
        columns: 2,
        cells: '0110',
        values: [
          { kind: 'boolean', text: 'true' },
          { kind: 'string', text: '*' },
        ],
      },
    ],
  },
});

describe('the panel’s saved state', () => {
  afterEach(closeAll);

  it('opens whole from version 1', async () => {
    const { document } = await open('a = [[1, 0], [0, 2]]');
    const { pinned, content } = await restored(version1(document.uri.toString()));
    assert.deepEqual(
      [pinned, content.kind, content.operands.map(({ grid }) => textRows(grid))],
      [true, 'comparison', ['10/02', 'true */* true'].map(cellsOf)],
    );
  });

  it('is refused when it is stale, damaged or from a later version', async () => {
    const { document } = await open('a = [[1, 0], [0, 3]]');
    const state = version1(document.uri.toString());
    const [, copied] = state.source.operands;
    const withCopied = (change) => ({
      ...state,
      source: { kind: 'matrix', operands: [{ ...copied, ...change }] },
    });
    assert.ok(await restored(withCopied({})));
    const bad = [
      state,
      version1(`${document.uri}.gone`),
      { ...withCopied({}), version: 2 },
      withCopied({ cells: '011' }),
      withCopied({ cells: '0190' }),
      withCopied({ columns: 0 }),
      null,
    ];
    for (const each of bad) assert.equal(await restored(each), undefined, JSON.stringify(each));
  });

  for (const [change, text, cells] of [
    [
      'a longer cell',
      'a = [[1, 0], [0, 222]]',
      [
        ['1', '0'],
        ['0', '222'],
      ],
    ],
    ['another row', 'a = [[1, 0], [0, 2], [3, 4]]', cellsOf('10/02/34')],
    ['a move', 'b = [[5, 5], [5, 5]]\n\na = [[1, 0], [0, 2]]', cellsOf('10/02')],
    ['a move and a new cell', 'b = [[5, 5], [5, 5]]\n\na = [[1, 0], [0, 3]]', cellsOf('10/03')],
    ['another matrix in its place', 'b = [[5, 5], [5, 5]]', undefined],
  ]) {
    it(`${cells ? 'finds its matrix again' : 'is refused'} after ${change}`, async () => {
      const before = await open('a = [[1, 0], [0, 2]]');
      const { operands } = await findOne(
        { document: before.document, ranges: [new vscode.Range(0, 6, 0, 6)] },
        job,
      );
      const { document } = await open(text);
      const found = await restored(
        stateOf({ ...(await saveGrids(operands, { job })), uri: document.uri.toString() }),
      );
      assert.deepEqual(found && textRows(found.content.operands[0].grid), cells);
    });
  }

  it('keeps a large grid in files, written once, and only the latest four grids', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'shelf-'));
    const shelf = new Shelf(vscode.Uri.file(folder));
    const large = (first) => gridOf([Array.from({ length: 3000 }, (_, index) => first + index)]);
    const save = async (grid) => stateOf(await saveGrids([{ grid }], { job, shelf }));
    try {
      const grid = large(0);
      const state = await save(grid);
      assert.ok(JSON.stringify(state).length < 200);
      assert.deepEqual(await save(grid), state);
      assert.deepEqual((await restored(state, shelf)).content.operands[0].grid, grid);
      writeFileSync(join(folder, `${state.source.operands[0].file}.values`), '["00"]\n');
      assert.equal(await restored(state, shelf), undefined);
      const files = [];
      for (const first of [1, 2, 3, 4, 5]) files.push((await save(large(first))).source.operands[0].file);
      assert.deepEqual(
        readdirSync(folder).sort(),
        files
          .slice(1)
          .flatMap((file) => [`${file}.cells`, `${file}.values`])
          .sort(),
      );
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
});

describe('the state that 2811843 stored', () => {
  const shelf = () => new Shelf(vscode.Uri.joinPath(extension().extensionUri, 'test/released/2811843/grids'));
  const table = (rows, columns, cell) =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => String(cell(row, column))),
    );
  const gridIn = async (name) => (await restored(shelved[name].state, shelf())).content.operands[0].grid;

  it('gives every field of each verdict', async () => {
    for (const { state } of Object.values(verdicts)) {
      const { message, notes, rules, doubt, visits, version, ...unchanged } = state.source;
      const verdict = JSON.parse(JSON.stringify((await restored(state)).content.verdict));
      assert.deepEqual([version, verdict.version, visits], [2, 3, []]);
      assert.deepEqual({ ...verdict, ...unchanged }, verdict);
      // A rules file's name and text were only for Edit Rules to write, and Edit Problem makes its own.
      assert.deepEqual(
        [
          wordsOf(verdict.reasons),
          verdict.notes?.map(wordsOf),
          verdict.problem?.lines.map(({ text }) => text),
        ],
        [message, notes, rules?.words],
      );
      assert.deepEqual(
        verdict.doubt && { id: verdict.earlierDoubt, question: wordsOf(verdict.doubt.question) },
        doubt,
      );
    }
  });

  it('gives every cell, kind and label of each grid in storage', async () => {
    assert.deepEqual(
      textRows(await gridIn('a large grid of many values')),
      table(20, 22, (row, column) => row * 22 + column),
    );

    const mixed = await gridIn('a large ragged grid of every kind of value');
    const texts = ['1.50', 'true', '열쇠', 'null', 'INF'];
    assert.deepEqual(
      textRows(mixed),
      table(21, 20, (row, column) => (row === 3 && column >= 7 ? '' : texts[(row + column) % 5])),
    );
    assert.deepEqual(
      [mixed.values.map(({ kind }) => kind), mixed.lengths[3]],
      [['number', 'boolean', 'string', 'null', 'number', 'absent'], 7],
    );

    const labelled = await gridIn('a large table with labels');
    assert.deepEqual(
      textRows(labelled),
      table(22, 20, (row, column) => (row * column) % 7),
    );
    assert.deepEqual(labelled.labels, {
      rows: table(1, 22, (_, at) => `r${at}`)[0],
      columns: table(1, 20, (_, at) => `c${at}`)[0],
    });

    assert.deepEqual(textRows(await gridIn('a frame of a copied trace')), cellsOf('330/301'));
  });
});

describe('messages from the panel’s page', () => {
  it('are taken only in their exact shape', () => {
    const toggle = { type: 'toggle', revision: 1, cell: { grid: 0, row: 1, column: 2 } };
    assert.ok(isPageMessage(toggle));
    const bad = [
      null,
      'ready',
      { type: 'constructor' },
      { type: 'pin' },
      { ...toggle, cell: { grid: 0, row: -1, column: 0.5 } },
      { type: 'save', format: 'png', bytes: 'x' },
    ];
    assert.deepEqual(bad.filter(isPageMessage), []);
  });
});
