import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import koreanTitles from '../../package.nls.ko.json';
import { codeServer } from '../../scripts/tools';
import { readsEveryCaption } from '../support/captions';
import { eventually } from '../support/eventually';
import { Workbench } from '../support/workbench';

const files = {
  'field.py': 'field = [[True, False],\n         [False, False]]\n',
  'mark.py': 'open(__file__ + ".ran", "w")\ndef solution(matrix):\n    return 0\n',
};
/** The palette hides the command in Restricted Mode, but a key still calls it. */
const keys = [{ key: 'f7', command: 'matrixLens.checkSolution', args: { solver: 'dice' } }];

const PLACES = {
  'the web worker host': { settings: { 'remote.extensionKind': { 'matrix-lens.matrix-lens': ['web'] } } },
  'Restricted Mode': { restricted: true, settings: { 'security.workspace.trust.enabled': true } },
  'VS Code 1.99': { version: 'oldest', canCheck: true },
};

for (const [place, { canCheck = false, ...options }] of Object.entries(PLACES)) {
  describe(`the installed package in ${place}`, () => {
    let code;
    before(async function () {
      if (!codeServer(options.version) && process.env.CI !== 'true') this.skip();
      code = await Workbench.open({ files, keys, ...options });
    });
    after(() => code?.close());

    it(`hovers, solves, previews and opens the examples, and ${canCheck ? 'offers' : 'does not offer'} the checker`, async () => {
      const settings = readFileSync(code.server.settingsFile, 'utf8');
      await code.openFile('field.py');
      await code.goTo(1, 12);
      await code.command('Matrix Lens: Count Mines');
      await eventually(async () =>
        assert.equal((await code.shownLines())[1], '         [False⟨1⟩, False⟨1⟩]]'),
      );
      await (await code.hoverAt(2, 12)).filter({ hasText: 'Minesweeper count: 1' }).waitFor();
      await code.command('Matrix Lens: Preview Matrix');
      await code.panel.locator('#summary', { hasText: '1 mine' }).waitFor();

      const checkPalette = async () => {
        await code.page.keyboard.press('F1');
        await code.page.locator('.quick-input-box input:visible').fill('>Matrix Lens: C');
        await code.listRows.filter({ hasText: 'Compare Two Matrices' }).waitFor();
        const offers = await code.listRows.filter({ hasText: 'Check My Solution' }).count();
        await code.page.keyboard.press('Escape');
        await code.settle();
        assert.equal(offers, Number(canCheck));
      };
      // In VS Code 1.99 a palette that opens just after the panel may lack a command. One too many is always a fault.
      await (canCheck ? eventually(checkPalette) : checkPalette());

      await code.command('Matrix Lens: Open Examples');
      await code.page.locator('.view-line', { hasText: 'tour' }).waitFor();
      assert.equal(readFileSync(code.server.settingsFile, 'utf8'), settings);
    });

    if (options.restricted) {
      it('refuses to run anything', async () => {
        await code.openFile('mark.py');
        await eventually(async () => {
          await code.page.keyboard.press('F7');
          await code.notifications
            .filter({ hasText: 'needs a trusted workspace' })
            .waitFor({ timeout: 3000 });
        }, 60_000);
        assert.equal(existsSync(join(code.folder, 'mark.py.ran')), false);
      });
    }
  });
}

/** A language pack that translates nothing of VS Code's own is enough to change the display language. */
function addKoreanPack({ data, extensions }) {
  const [id, version] = ['matrix-lens.korean', '1.0.0'];
  const folder = join(extensions, `${id}-${version}`);
  const write = (path, value) => writeFileSync(path, JSON.stringify(value));
  const translations = [{ id: 'vscode', path: 'ko.json' }];
  const contributes = { localizations: [{ languageId: 'ko', languageName: 'Korean', translations }] };
  mkdirSync(folder);
  write(join(folder, 'ko.json'), { contents: {} });
  write(join(folder, 'package.json'), {
    name: 'korean',
    publisher: 'matrix-lens',
    version,
    engines: { vscode: '*' },
    contributes,
  });
  const list = join(extensions, 'extensions.json');
  const entry = {
    identifier: { id },
    version,
    location: { $mid: 1, scheme: 'file', path: folder },
    relativeLocation: basename(folder),
  };
  write(list, [...JSON.parse(readFileSync(list, 'utf8')), entry]);
  // The server makes this index itself, but only after the first page has loaded.
  write(join(data, 'languagepacks.json'), {
    ko: {
      hash: 'test',
      extensions: [{ extensionIdentifier: { id }, version }],
      translations: { vscode: join(folder, 'ko.json') },
    },
  });
}

describe('the installed package in Korean', () => {
  let code;
  before(async () => {
    const settings = { 'debug.openDebug': 'neverOpen', 'debug.internalConsoleOptions': 'neverOpen' };
    code = await Workbench.open({ files, settings, flags: ['--locale', 'ko'], prepare: addKoreanPack });
  });
  after(() => code?.close());

  it('translates its commands, its summaries and the panel', async () => {
    await code.openFile('field.py');
    await code.goTo(1, 12);
    await code.command('Matrix Lens: 지뢰 세기');
    await eventually(async () => assert.match((await code.shownLines())[0], /⟨지뢰 1개 · 2×2⟩/));
    await code.command('Matrix Lens: 행렬 미리 보기');
    await code.panel.locator('#summary', { hasText: '지뢰 1개' }).waitFor();
    await code.screenshot('korean');
  });

  it('cuts no caption in a narrow panel', async () => {
    await code.reset();
    await readsEveryCaption(code, koreanTitles, 'ko');
  });
});
