import assert from 'node:assert/strict';
import bundle from '../../l10n/bundle.l10n.ko.json';
import manifest from '../../package.json';
import english from '../../package.nls.json';
import korean from '../../package.nls.ko.json';
import { messagesInSource } from '../support/messages';

/** What a translation must carry over unchanged: placeholders, command links and code. */
const fixedParts = (text) => (text.match(/\{\d+\}|\(command:[^)]*\)|`[^`]*`/g) ?? []).sort();
const missingFrom = (keys, table) => keys.filter((key) => !(key in table));

describe('the Korean translation', () => {
  it('has every message of the source, and no other', () => {
    const messages = messagesInSource();
    assert.ok(messages.length > 100);
    assert.deepEqual(missingFrom(messages, bundle), []);
    assert.deepEqual(
      Object.keys(bundle).filter((key) => !messages.includes(key)),
      [],
    );
  });

  it('has every text of the manifest, and no other', () => {
    const used = [
      ...new Set(Array.from(JSON.stringify(manifest).matchAll(/"%([\w.]+)%"/g), ([, key]) => key)),
    ].sort();
    assert.deepEqual([Object.keys(english).sort(), Object.keys(korean).sort()], [used, used]);
  });

  it('keeps every placeholder', () => {
    const pairs = [
      ...Object.entries(bundle),
      ...Object.keys(english).map((key) => [english[key], korean[key]]),
    ];
    for (const [source, translation] of pairs)
      assert.deepEqual(fixedParts(translation), fixedParts(source), source);
  });
});
