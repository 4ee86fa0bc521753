import type { Span } from '../failure';
import type { Steps } from '../steps';
import { regionsIn } from './lexer';
import type { Reading } from './matrix';
import { readRows } from './rows';
import { covers, type Source } from './source';

// Boards in one string with `\n` between the rows, or in strings that are added together.

const JOINT = /^[ \t]*[+.&]?[ \t]*\\?\s*[+.&]?[ \t]*$/;
const LINE_BREAK = /(?<!\\)(?:\\r)?\\n/g;

function stringsOn(source: Source, line: Span): Span[] {
  return [...regionsIn(source, line)].filter(
    ({ kind, opener, open }) => kind === 'string' && !open && opener.length === 1,
  );
}

function areJoined(source: Source, first: Span, second: Span): boolean {
  return second.start - first.end < 200 && JOINT.test(source.text.slice(first.end, second.start));
}

/** The strings joined to `strings[index]` on one side, nearest first. */
function joinedTo(source: Source, line: Span, strings: Span[], index: number, step: 1 | -1): Span[] {
  const chain: Span[] = [];
  let [last, at] = [strings[index], index + step];
  while (chain.length <= source.patience) {
    if (at < 0 || at >= strings.length) {
      const nextLine = step < 0 ? source.lineAbove(line) : source.lineBelow(line);
      strings = nextLine ? stringsOn(source, nextLine) : [];
      if (!nextLine || strings.length === 0) break;
      [line, at] = [nextLine, step < 0 ? strings.length - 1 : 0];
    }
    if (!(step < 0 ? areJoined(source, strings[at], last) : areJoined(source, last, strings[at]))) break;
    chain.push((last = strings[at]));
    at += step;
  }
  return chain;
}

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
  // A chain that goes on with something other than a string has rows that cannot be seen.
  if (/\+\s*$/.test(source.before(extent.start, 80)) || source.match(/\s{0,80}\+/y, extent.end) >= 0)
    return undefined;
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
    if (string.end <= done || !(covers(string, within.start) || covers(within, string.start))) continue;
    const chain = [
      ...joinedTo(source, line, strings, index, -1).reverse(),
      string,
      ...joinedTo(source, line, strings, index, 1),
    ];
    done = chain[chain.length - 1].end;
    source.spend(chain[0].start, done);
    const reading = yield* readChain(source, chain);
    if (reading) readings.push(reading);
  }
  return readings;
}
