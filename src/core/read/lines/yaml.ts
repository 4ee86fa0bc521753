import type { Span } from '../../failure';
import type { Steps } from '../../steps';
import type { Reading } from '../matrix';
import { readRows } from '../blocks/marked';
import { adjacentLines } from './adjacent';
import type { Source } from '../text/source';
import { stringAt } from '../text/strings';

const DASHES = /[ \t]*(?:- +){1,8}/y;

/** The YAML list of flow rows or row strings that this line is an item of. */
export function* readYamlList(source: Source, home: Span): Steps<Reading | undefined> {
  const { text } = source;
  const dashOf = (line: Span, body: number): number => text.lastIndexOf('-', body - 1) - line.start;
  const homeBody = source.match(DASHES, home.start);
  if (homeBody < 0 || !/["'[]/.test(text.charAt(homeBody))) return undefined;
  const column = dashOf(home, homeBody);
  let reachedFirst = false;
  const items = yield* adjacentLines(source, home, (line, step) => {
    if (step < 0 && reachedFirst) return undefined;
    if (/^\s*(?:#|$)/.test(source.slice(line, 200))) return source.language.prose ? undefined : 'skip';
    const start = source.match(DASHES, line.start);
    if (start < 0 || dashOf(line, start) !== column) return undefined;
    // A second dash opens a list of its own, in a list of matrices.
    const opensList = source.trim(line).start - line.start < column;
    if (step < 0) reachedFirst = opensList;
    return opensList && step > 0 ? undefined : { start, end: line.end };
  });
  if (!items || (items.length < 2 && source.language.prose)) return undefined;

  const extent = { start: text.lastIndexOf('-', items.at(0).start), end: items.at(-1).end };
  if (text[homeBody] === '[') {
    const isFlatRow = (item: Span): boolean =>
      /^\[[^[]/.test(source.slice(item, 2)) && !source.slice(item, 200).includes('](');
    return items.every(isFlatRow)
      ? yield* readRows(source, { lines: items, form: 'items', extent, exact: true })
      : undefined;
  }
  if (!items.every(({ start }) => stringAt(source, start) !== undefined)) return undefined;
  const wholes = items.map((item) => stringAt(source, item.start) ?? item);
  const lines = items.map((item) => stringAt(source, item.start)?.body ?? item);
  if (lines.every(({ start, end }) => end - start < 2)) return undefined;
  return yield* readRows(source, {
    lines,
    wholes,
    form: 'strings',
    extent,
    exact: true,
    escapes: text[homeBody] === '"',
  });
}
