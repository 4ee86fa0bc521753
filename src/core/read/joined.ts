import type { Span } from '../failure';
import type { Steps } from '../steps';
import { chainRound, isOpenEnded, stringsOn } from './chains';
import type { Reading } from './matrix';
import { readRows } from './rows';
import { touches, type Source } from './source';

// Boards in one string with `\n` between the rows, or in strings that are added together.

const LINE_BREAK = /(?<!\\)(?:\\r)?\\n/g;

const withQuotes = ({ start, end }: Span): Span => ({ start: start - 1, end: end + 1 });

function splitAtBreaks(source: Source, body: Span): Span[] {
  const lines: Span[] = [];
  let { start } = body;
  for (const { 0: escape, index } of source.slice(body).matchAll(LINE_BREAK)) {
    lines.push({ start, end: body.start + index });
    start = body.start + index + escape.length;
  }
  return [...lines, { start, end: body.end }];
}

function* readChain(source: Source, chain: readonly Span[]): Steps<Reading | undefined> {
  const extent = { start: chain[0].start, end: chain[chain.length - 1].end };
  const pieces = chain.map(({ start, end }) => splitAtBreaks(source, { start: start + 1, end: end - 1 }));
  const isEmpty = ({ start, end }: Span): boolean => start === end;
  if (pieces.every((lines) => lines.length === 1)) {
    const lines = pieces.flat().filter((line) => !isEmpty(line));
    const onOwnLines = lines.length > 1 && source.text.slice(lines[0].end, lines[1].start).includes('\n');
    return onOwnLines
      ? yield* readRows(source, {
          lines,
          wholes: lines.map(withQuotes),
          form: 'strings',
          extent,
          exact: true,
          escapes: true,
        })
      : undefined;
  }
  const lines = pieces[0];
  for (const [head, ...rest] of pieces.slice(1)) {
    const tail = lines[lines.length - 1];
    if (!isEmpty(tail) && !isEmpty(head)) return undefined;
    if (isEmpty(tail)) lines[lines.length - 1] = head;
    for (const line of rest) lines.push(line);
  }
  return yield* readRows(source, { lines, form: 'text', extent, escapes: true });
}

/** The boards in the strings of a line that overlap or touch `within`. */
export function* readJoined(source: Source, line: Span, within: Span): Steps<Reading[]> {
  const strings = stringsOn(source, line);
  const readings: Reading[] = [];
  let done = -1;
  for (const [index, string] of strings.entries()) {
    // A cursor on the `+` or in the margin beside a string may be inside the chain too.
    const reach = {
      start: strings[index - 1]?.end ?? line.start,
      end: strings[index + 1]?.start ?? line.end,
    };
    if (string.end <= done || !touches(reach, within)) continue;
    const chain = chainRound(source, line, strings, index);
    done = chain[chain.length - 1].end;
    source.spend(chain[0].start, done);
    if (!touches({ start: chain[0].start, end: done }, within)) continue;
    const isOneLine = chain.length === 1 && !source.slice(string).includes('\\n');
    const reading = isOneLine || isOpenEnded(source, chain) ? undefined : yield* readChain(source, chain);
    if (reading) readings.push(reading);
  }
  return readings;
}
