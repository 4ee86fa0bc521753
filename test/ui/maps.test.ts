import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { eventually } from '../support/eventually';
import { PanelPage } from '../support/panel';
import { Workbench } from '../support/workbench';

const tour = readFileSync('examples/tour.py', 'utf8');
const FILES = {
  'islands.py': tour.slice(tour.indexOf('islands = ')).replace('[\n    [', '[['),
  'maze.py': tour.slice(tour.indexOf('maze = ')).replace('[\n    "', '["'),
  'rows.py': 'maze = ["S.#", "..."]\n',
  'rows.txt': 'S.#\n...\n',
  'digits.py': 'field = """\n010\n001\n"""\n',
  'spaced.py': 'field = [[0,1,0],[0,0,1]]\n',
  'steps.py': 'board = ["..#", ".#.", "..."]\nmoves = [[0, 1, -1], [1, -1, -1], [2, -1, -1]]\n',
  'astray.py': 'board = ["..#", ".#.", "..."]\npath = [(0, 0), (2, 0), (2, 1), (1, 1), (9, 9)]\n',
  'search.js': `const maze = ['..#..', '.#...', '...#.'];
const queue = [[0, 0]], seen = maze.map((row) => [...row].map(() => false));
while (queue.length > 0) {
  debugger;
  const [r, c] = queue.shift();
  seen[r][c] = true;
  for (const [y, x] of [[r + 1, c], [r, c + 1]]) if (maze[y]?.[x] === '.') queue.push([y, x]);
}
`,
};

describe('regions, distances and overlays', () => {
  let code, panel;
  before(async () => (panel = new PanelPage((code = await Workbench.shared(FILES)))));
  afterEach(() => code.reset());

  async function goToCell(caption, place) {
    await panel.picture(caption).focus();
    await panel.press('g');
    await code.panel.getByRole('textbox', { name: 'row, column' }).pressSequentially(place);
    await panel.press('Enter');
  }

  it('draws regions, counts the legend, and goes to a cell', async () => {
    await panel.open('islands.py', '4×6 matrix');
    await panel.says('legend', 'On: 1 ×11Off: 0 ×13');
    await panel.showAs('Regions');
    await panel.says('remarks', 'sizes 3, 2, 5, 1\n“1” is on · 4 neighbours');
    await goToCell('islands', '9, 0');
    await panel.says('go-to', 'The grid has no row 9, column 0.');
    await panel.press('Escape');
    await goToCell('islands', '2,3');
    await panel.says('cell', 'Row 2, column 3: 1 · Region 3 of 4, 5 cells');
    await code.command('View: Focus First Editor Group');
    await code.goTo(1, 14);
    await code.command('Matrix Lens: Find Regions');
    await (await code.hoverAt(2, 15)).getByText('Region 3 of 4, 5 cells').waitFor();
    await code.screenshot('hover-regions');
    await panel.lookInEachTheme('regions', 'islands');
  });

  it('changes the start and the neighbours of distances, inline too, in tabs that fit 350 pixels', async () => {
    await panel.open('maze.py', '5×8 matrix');
    await code.command('Matrix Lens: Find Distances');
    await panel.says('summary', '14 steps to the goal');
    await panel.says('remarks', /1 unreachable\nfrom S · to E · walls # · 4 neighbours$/);
    await eventually(async () => assert.match((await code.shownLines())[2], /E⟨14⟩\.⟨13⟩/));
    await (await code.hoverAt(3, 10)).getByText('6 steps from the start').waitFor();
    await code.screenshot('hover-distances');
    await goToCell('maze', '4 5');
    await panel.says('legend', /A shortest pathThe way to the pointed cell$/);
    await panel.lookInEachTheme('distances', 'maze');
    await panel.button('Start…').click();
    await code.pick('This cell');
    await panel.says('remarks', /from row 4, column 5/);
    await panel.button('Neighbours…').click();
    await code.pick('8 neighbours');
    await panel.says('summary', '2 steps to the goal');
    await eventually(async () => assert.match((await code.shownLines())[2], /E⟨2⟩/));

    await code.page.setViewportSize({ width: 748, height: 900 });
    try {
      await eventually(async () => assert.ok((await code.panel.locator('body').boundingBox()).width <= 350));
      await panel.showAs('Lock and key');
      await panel.pressed('Lock and key');
      await panel.showAs('Minesweeper');
      await panel.pressed('Minesweeper');
      await panel.picture('maze').waitFor();
      await panel.button('More solvers').click();
      await code.screenshot('panel-narrow-menu');
      assert.ok(await code.panel.locator('html').evaluate((page) => page.scrollWidth <= page.clientWidth));
      assert.ok((await code.panel.locator('.modes').boundingBox()).height <= 33);
    } finally {
      await code.page.setViewportSize({ width: 1400, height: 900 });
    }
  });

  it('gives the hover of a chip’s own cell, also where cells touch', async () => {
    for (const [file, line, column, command] of [
      ['rows.py', 1, 10, 'Find Distances'],
      ['rows.txt', 1, 1, 'Find Distances'],
      ['digits.py', 2, 2, 'Count Mines'],
      ['spaced.py', 1, 11, 'Count Mines'],
    ]) {
      await code.openFile(file);
      await code.goTo(line, column);
      await code.command(`Matrix Lens: ${command}`);
      const chips = await eventually(async () => {
        const boxes = await code.editor
          .locator('.view-line span > span')
          .evaluateAll((spans) =>
            spans
              .filter((span) =>
                ['::before', '::after'].some((side) => getComputedStyle(span, side).textAlign === 'center'),
              )
              .map((span) => span.getBoundingClientRect().toJSON()),
          );
        assert.equal(boxes.length, 6);
        return boxes.sort((one, other) => one.y - other.y || one.x - other.x);
      });
      for (const [index, { x, y, width, height }] of chips.entries()) {
        const hover = code.page.locator('.monaco-hover:visible');
        await code.page.mouse.move(0, 0);
        await hover.waitFor({ state: 'hidden' });
        await code.page.mouse.move(x + width * (index % 2 ? 0.3 : 0.7), y + height / 2, { steps: 2 });
        const place = new RegExp(`Row ${Math.floor(index / 3)}, column ${index % 3} `);
        assert.match(await hover.filter({ hasText: 'Show in panel' }).textContent(), place, file);
      }
    }
  });

  it('lays a path on the grid that the cursor has just left, and keeps it over a reload', async () => {
    await panel.open('maze.py', '5×8 matrix');
    await code.goTo(9, 10);
    await panel.says('summary', '9×2 matrix');
    await code.command('Matrix Lens: Overlay on Grid');
    await panel.says('overlays', 'path: Step 7 enters a wall (#) at row 2, column 5.');
    await goToCell('maze', '1,2');
    await panel.says('cell', 'Row 1, column 2: . · Step 3 of path');
    await panel.lookInEachTheme('overlay', 'maze');
    await panel.button('Swap x and y of path').click();
    await panel.says('overlays', /^path: Point 7 is off the board, at row 5, column 2\. \(1 more\)/);
    await code.reload();
    await panel.pressed('Swap x and y of path');
    await code.panel.getByTitle('How should path be drawn?').click();
    await code.pick('Walls…');
    await code.pick('No walls');
    await panel.button('Swap x and y of path').click();
    await panel.says('overlays', '');
    await panel.button('Remove path').click();
    await code.panel.locator('#overlays').waitFor({ state: 'hidden' });
  });

  it('writes a long report whole in the PNG', async () => {
    await code.openFile('astray.py');
    await code.goTo(2, 11);
    await code.command('Matrix Lens: Overlay on Grid');
    await panel.says('overlays', /off the board.*jumps.*wall/);
    const report = await code.panel.locator('#overlays').textContent();
    await panel.watchText();
    await panel.savePng();
    const written = await panel.writtenInPng();
    assert.ok(!written.includes(report) && written.join(' ').includes(report), written.join('\n'));
  });

  it('shades only what is filled in, where a table is made a mask by hand', async () => {
    await code.openFile('steps.py');
    await code.goTo(2, 11);
    await code.command('Matrix Lens: Overlay on Grid');
    await code.panel.getByTitle('How should moves be drawn?').click();
    await code.pick('Draw as a mask');
    await panel.says('legend', /moves.* ×4/);
    await code.screenshot('overlay-mask');
  });

  it('shows a search’s frontier and visited cells at each stop, and solves the watched grid', async () => {
    await code.openFile('search.js');
    await code.debugInNode();
    for (const [line, column, title, shown] of [
      [1, 8, 'Watch as Grid', /×3/],
      [2, 8, 'Overlay on Grid', /queue ×1/],
      [2, 26, 'Overlay on Grid', /seen ×0/],
    ]) {
      await code.command('View: Focus First Editor Group');
      await code.goTo(line, column);
      await code.command(`Matrix Lens: ${title}`);
      await panel.says('legend', shown);
    }
    for (const shown of [/queue ×2seen ×1/, /queue ×2seen ×2/, /queue ×1seen ×3/]) {
      await panel.press('F5');
      await panel.says('legend', shown);
    }
    await code.screenshot('overlay-search');
    await panel.showAs('Regions');
    await panel.says('summary', '3 regions');
    await code.command('Debug: Stop');
    await panel.says('broken', 'The debug session has ended.');
    await panel.says('overlays', /^queue: It is as the program last had it\./);
  });

  it('has no picture or link on the installed extension’s page that could be dead', async () => {
    await code.command('Extensions: Show Installed Extensions');
    await code.page.locator('.extension-list-item', { hasText: 'Matrix Lens' }).first().click();
    await code.panel.getByRole('heading', { name: 'From a statement to the line at fault' }).waitFor();
    await code.screenshot('extension-page');
    assert.equal(await code.panel.locator('img, a[href]:not([href^="#"])').count(), 0);
    await code.command('View: Close Primary Side Bar');
  });
});
