import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
import english from '../../package.nls.json';
import { findCircles } from '../../scripts/circles';
import { SOLVERS } from '../../src/core/solvers/registry';

describe('the lint for circles', () => {
  const circlesIn = (imports) =>
    findCircles(
      new Map(Object.entries(imports).map(([path, to]) => [path, to && `import type { A } from '${to}';`])),
    );

  it('finds one between files', () => {
    assert.deepEqual(circlesIn({ 'a.ts': './b', 'b.ts': './c', 'c.ts': './a' }), [
      ['a.ts → b.ts', 'b.ts → c.ts', 'c.ts → a.ts'],
    ]);
  });

  it('finds one between folders whose files make none', () => {
    const imports = {
      'a/x/one.ts': '../../b',
      'b/index.ts': '',
      'b/y/two.ts': '../../a/end',
      'a/end.ts': '',
    };
    assert.deepEqual(circlesIn(imports), [['a/x/one.ts → b/index.ts', 'b/y/two.ts → a/end.ts']]);
  });

  it('lets a folder use the files beside it, and be used by others', () => {
    assert.deepEqual(
      circlesIn({ 'registry.ts': './dice', 'dice/index.ts': '../solver', 'solver.ts': '' }),
      [],
    );
  });
});

describe('the source', () => {
  it('exports each type name once', () => {
    const names = readdirSync('src', { recursive: true })
      .filter((path) => path.endsWith('.ts'))
      .flatMap(
        (path) =>
          readFileSync(join('src', path), 'utf8').match(/(?<=^export (?:interface|type|class) )\w+/gm) ?? [],
      );
    assert.ok(names.includes('Grid'));
    assert.deepEqual(
      names.filter((name, index) => names.indexOf(name) !== index),
      [],
    );
  });

  for (const solver of SOLVERS) {
    it(`has ${solver.id} in the manifest, the API’s types and the manual`, () => {
      const { commands, menus } = manifest.contributes;
      const entryIn = (list) => list.find(({ command }) => command === solver.command);
      assert.equal(english[entryIn(commands).title.replaceAll('%', '')], solver.title());
      assert.ok(entryIn(menus.commandPalette) && entryIn(menus['matrixLens.menu']));
      assert.ok(readFileSync('src/api-types.ts', 'utf8').includes(`solver: '${solver.id}'`));
      assert.ok(readFileSync('docs/reference.md', 'utf8').includes(solver.title()));
    });
  }
});
