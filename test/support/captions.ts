import assert from 'node:assert/strict';
import { eventually } from './eventually';
import { PanelPage } from './panel';

const NAMES = [
  'expected_fewest_steps_from_the_entrance',
  'actualNumberOfPathsThatEndInEachCell',
  'visited_cells_of_the_search',
  'grid',
];
const DECLARED = NAMES.map((name, at) => `const ${name} = [[0, 1, ${at}], [1, 0, 1]];\n`).join('');

const FILES = {
  'long/pair.js': DECLARED.split('\n').slice(0, 2).join('\n'),
  'long/lock.py':
    'the_key_that_was_found_in_the_cellar = [[0, 0, 0], [1, 0, 0], [0, 1, 1]]\nthe_lock_of_the_door_to_the_garden = [[1, 1, 1], [1, 1, 0], [1, 0, 1]]\n',
  'long/paused.js': `${DECLARED}debugger;\n`,
  'long/a_solution_whose_file_has_a_long_name.js': `function paintEveryCellOfTheImage(image_that_is_to_be_painted) {
  const ${NAMES[1]} = image_that_is_to_be_painted.map((row) => row.map(() => 0));
  const ${NAMES[2]} = image_that_is_to_be_painted.map((row) => row.map(() => 0));
  for (let rowOfTheImage = 0; rowOfTheImage < 2; rowOfTheImage++) ${NAMES[2]}[rowOfTheImage][0] = ${NAMES[1]}[rowOfTheImage][0] = 7;
  return ${NAMES[2]};
}
const brute = (image) => image;
console.log(paintEveryCellOfTheImage([[1, 2, 3], [4, 5, 6]]));
`,
};

/** Opens each scene that has several grids, with long names, and finds no caption cut. `titles` are a `package.nls` file's. */
export async function readsEveryCaption(code, titles, language) {
  const panel = new PanelPage(code);
  for (const [name, text] of Object.entries(FILES)) code.write(name, text);

  async function runAt(line, column, command) {
    await code.command('View: Focus First Editor Group');
    await code.goTo(line, column);
    await code.command(`Matrix Lens: ${titles[`command.${command}`]}`);
  }
  async function reads(scene, panes) {
    await code.panel
      .locator('.pane')
      .nth(panes - 1)
      .waitFor();
    await panel.watchText();
    for (const width of [350, 560]) {
      await panel.inSize(width, 700, async () => {
        assert.deepEqual(await panel.cutCaptions(), [], `${scene} at ${width}`);
        if (width === 350) await code.screenshot(`captions-${language}-${scene}`);
      });
    }
  }

  await code.openFile('long/pair.js');
  await runAt(1, 52, 'compare');
  await reads('comparison', 2);
  await code.reset();

  await code.openFile('long/lock.py');
  await runAt(1, 43, 'fitKey');
  await runAt(1, 43, 'preview');
  await reads('lock', 3);
  await code.reset();

  await code.openFile('long/a_solution_whose_file_has_a_long_name.js');
  await code.page.evaluate(() => navigator.clipboard.writeText(''));
  await runAt(1, 1, 'checkSolution');
  await code.pick('brute');
  await reads('verdict', 3);
  await code.panel.locator('.primary').click();
  await code.panel.getByRole('slider').press('ArrowLeft');
  await reads('run', 2);
  await code.reset();

  await code.openFile('long/paused.js');
  await code.debugInNode();
  for (const count of [1, 2, 3, 4]) {
    await runAt(count, 8, 'watch');
    await eventually(async () => assert.equal(await code.panel.locator('.pane').count(), count));
    if (count > 2) await reads(`${count}-watches`, count);
  }
  for (let count = 4; count > 0; count--) {
    await code.panel.locator('.chip .tool').last().click();
    await eventually(async () => assert.equal(await code.panel.locator('.chip:visible').count(), count - 1));
  }
  await code.command('Debug: Stop');
  await code.reset();
}
