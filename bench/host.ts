// Runs inside VS Code's extension host, and leaves its figures beside its own bundle.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as vscode from 'vscode';
import { eventually } from '../test/support/eventually';
import {
  closeAll,
  extension,
  hoverText,
  painted,
  pause,
  probe,
  run,
  workspaceFile,
} from '../test/support/host';
import { randomBits } from './inputs';
import { median, race } from './table';

const figures = {};

async function show(name, text) {
  await extension().activate();
  await vscode.workspace.fs.writeFile(workspaceFile(name), Buffer.from(text));
  return vscode.window.showTextDocument(workspaceFile(name));
}

const largeGrid = () =>
  `[\n${randomBits(1000)
    .map((row) => `[${row}]`)
    .join(',\n')}\n]`;

async function memoryInUse() {
  setFlagsFromString('--expose-gc');
  for (let pass = 0; pass < 3; pass++) {
    runInNewContext('gc')();
    await pause(200);
  }
  return process.memoryUsage();
}

describe('figures', function () {
  this.timeout(300_000);
  afterEach(closeAll);
  after(() => writeFileSync(join(__dirname, 'host-figures.json'), JSON.stringify(figures)));

  it('activation', async () => {
    await extension().activate();
    figures.activationReads = probe().reads;
  });

  it('memory', async () => {
    const { document } = await show('memory.txt', largeGrid());
    const before = await memoryInUse();
    await run('countMines');
    await hoverText(document, new vscode.Position(1, 1));
    assert.notEqual(painted(document).chips, '');
    probe().painted.clear();
    const solved = await memoryInUse();
    figures.bytesKept = (solved.arrayBuffers + solved.heapUsed - before.arrayBuffers - before.heapUsed) / 1e6;
    await closeAll();
    await eventually(() => assert.ok(document.isClosed), 200_000);
    figures.bytesLeft = Math.max(0, (await memoryInUse()).arrayBuffers - before.arrayBuffers) / 1e6;
  });

  it('repeated hovers and typing', async () => {
    const editor = await show('typing.txt', largeGrid());
    const work = () => probe().reads + probe().solves;
    await hoverText(editor.document, new vscode.Position(500, 1));
    let before = work();
    for (let line = 1; line < 1000; line += 50)
      assert.ok(await hoverText(editor.document, new vscode.Position(line, 3)));
    figures.repeatedHoverWork = work() - before;

    await run('countMines');
    before = probe().reads;
    for (let key = 0; key < 10; key++) {
      await editor.edit((edit) => edit.replace(new vscode.Range(1, 1 + 2 * key, 1, 2 + 2 * key), '1'));
      await pause(100);
    }
    const fresh = extension()
      .exports.solve('mines', editor.document.getText(), { start: 0 })
      .answer[0].slice(0, 50)
      .join('');
    await eventually(() => assert.equal(painted(editor.document).chips.slice(0, 50), fresh));
    figures.burstReads = probe().reads - before;
  });

  it('first hovers', async () => {
    const records = Array.from({ length: 136_000 }, (_, id) => ({
      id,
      name: `record ${id}`,
      grid: [
        [1, 0],
        [0, id % 2],
      ],
    }));
    const text = JSON.stringify(records, null, 2);
    assert.ok(text.length > 20e6, `only ${text.length} characters`);
    [figures.parse] = race([() => JSON.parse(text)], { rounds: 5 });
    const editor = await show('large.json', text);
    probe().largestWindow = 0;
    for (const [name, line, character, shows] of [
      ['hoverOutside', 2, 11, false],
      ['hoverInside', 6, 8, true],
    ]) {
      const samples = [];
      for (let record = 5000; record < 110_000; record += 10_000) {
        // An edit leaves nothing cached, in the extension or in the document.
        await editor.edit((edit) => edit.insert(new vscode.Position(0, 1), ' '));
        assert.equal(
          Boolean(await hoverText(editor.document, new vscode.Position(record * 14 + line, character))),
          shows,
        );
        samples.push(probe().hoverTime);
      }
      figures[name] = median(samples);
    }
    figures.windowShare = (100 * probe().largestWindow) / text.length;
  });
});
