import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs').map((name) => `docs/${name}`),
];
const read = (path) => readFileSync(path, 'utf8');
const anchorsOf = (path) =>
  Array.from(read(path).matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe('the manual', () => {
  it('links only to files and headings that are there', () => {
    const links = PAGES.flatMap((page) =>
      Array.from(read(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g), ([link, path, anchor]) => ({
        link: `${page}: ${link}`,
        target: path === '' ? page : join(dirname(page), path),
        anchor,
      })),
    );
    const isBroken = ({ target, anchor }) =>
      !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    assert.ok(links.some(({ anchor }) => anchor));
    assert.deepEqual(
      links.filter(isBroken).map(({ link }) => link),
      [],
    );
  });

  it('has every command and setting on its reference page', () => {
    const { commands, configuration } = manifest.contributes;
    const names = [...commands.map(({ command }) => command), ...Object.keys(configuration.properties)];
    const page = read('docs/reference.md');
    assert.deepEqual(
      names.filter((name) => !page.includes(`${name.split('.').at(-1)}\``)),
      [],
    );
  });
});
