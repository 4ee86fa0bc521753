import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { copyFolder } from '../../scripts/copy';
import { executableAt } from '../../scripts/desktop';
import { runOrThrow } from '../../scripts/tools';
import { IS_WINDOWS } from '../../src/runner/programs';
import { eventually } from '../support/eventually';

// These are among the runner's tests so that they run on Windows too.
describe('the project’s scripts', () => {
  let folder: string;
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), '내 폴더 '))));
  afterEach(() => rmSync(folder, { recursive: true }));

  it('copy a folder whose path is not ASCII', () => {
    copyFolder('examples', join(folder, '하나'));
    copyFolder(join(folder, '하나'), join(folder, '둘'));
    assert.deepEqual(readFileSync(join(folder, '둘/tour.py')), readFileSync('examples/tour.py'));
  });

  it('find the program of a macOS app by its Info.plist', () => {
    const programs = join(folder, 'Visual Studio Code.app/Contents/MacOS');
    mkdirSync(programs, { recursive: true });
    const expected = join(programs, 'Electron');
    assert.equal(executableAt(expected), expected);
    writeFileSync(
      join(programs, '../Info.plist'),
      '<dict>\n<key>CFBundleExecutable</key>\n\t<string>Code</string>\n</dict>',
    );
    assert.equal(executableAt(expected), join(programs, 'Code'));
  });

  it('give the cause where a program cannot start', () => {
    assert.throws(() => runOrThrow('No editor', join(folder, 'node'), []), /^Error: No editor: .*ENOENT$/);
  });

  describe('install a tool', () => {
    const installed = () => join(folder, 'matrix-lens/tool-1');
    const runs = () => readFileSync(join(folder, 'runs'), 'utf8');

    /** Installs in a process of its own, with a micromamba that does half of its work, then `middle`, then the rest. */
    function install(middle = '') {
      const script = `#!/bin/sh\necho run >>'${folder}/runs'\nmkdir "$5" && touch "$5/first" || exit\neval "$MIDDLE"\ntouch "$5/second"\n`;
      if (!existsSync(join(folder, 'micromamba')))
        writeFileSync(join(folder, 'micromamba'), script, { mode: 0o755 });
      const env = {
        ...process.env,
        XDG_CACHE_HOME: folder,
        PATH: folder + delimiter + process.env.PATH,
        MIDDLE: middle,
      };
      const code = `console.log(fs.readdirSync(require('./scripts/tools').condaPackage('tool', '1')).join())`;
      let child;
      const output = new Promise((done) => {
        child = execFile(process.execPath, ['-e', code], { env }, (_, stdout, stderr) =>
          done(stdout + stderr),
        );
      });
      return Object.assign(output, { child });
    }

    before(function () {
      if (IS_WINDOWS) this.skip();
    });

    it('once, and whole for both, where two ask at the same time', async () => {
      const first = install(`until [ -e '${folder}/go' ]; do sleep 0.05; done`);
      await eventually(() => assert.ok(existsSync(join(installed(), 'first'))));
      const second = install();
      await once(second.child.stdout, 'data');
      writeFileSync(join(folder, 'go'), '');
      assert.match(await first, /^Installing .*\nfirst,installed,second\n$/);
      assert.match(await second, /^Waiting .*\nfirst,installed,second\n$/);
      assert.equal(runs(), 'run\n');
    });

    it('not at all where that fails, and say why', async () => {
      assert.match(
        await install('echo The disk is full.; exit 3'),
        /Could not install tool=1: .* ended with the code 3\.\nThe disk is full\./,
      );
      assert.equal(existsSync(installed()), false);
    });

    it('afresh after an install that was killed', async () => {
      await install('kill -9 $PPID; exit');
      assert.match(await install(), /\nfirst,installed,second\n$/);
      assert.equal(runs(), 'run\nrun\n');
    });
  });
});
