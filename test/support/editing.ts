import { languageOf } from '../../src/core/languages';
import { Source } from '../../src/core/read/text/source';
import { finish } from '../../src/core/steps';
import { align } from '../../src/core/write/align';
import { commentBelow } from '../../src/core/write/comment';
import { readText } from './reading';

/** The text after an edit, or the word with which the edit was declined. */
const applied = (text, edit) =>
  typeof edit === 'string' ? edit : text.slice(0, edit.start) + edit.text + text.slice(edit.end);

const sourceOf = (text, { languageId }) => new Source(text, languageOf(languageId));

export function aligned(text, place) {
  return applied(
    text,
    finish(align(sourceOf(text, place), readText(text, place), text.includes('\r') ? '\r\n' : '\n')),
  );
}

export function inserted(text, place, result, others = []) {
  const comment = { matrices: [readText(text, place)], result, title: 'Sum', others };
  return applied(text, finish(commentBelow(sourceOf(text, place), comment)));
}
