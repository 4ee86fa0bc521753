import type { Span } from '../../failure';
import type { Steps } from '../../steps';
import type { Reading } from '../matrix';
import { readRows } from '../blocks/marked';
import { codeIn, regionsIn } from '../text/lexer';
import { touches, type Source } from '../text/source';
import { Spans } from '../text/spans';

// Boards in one string with `\n` between the rows, or in a chain of strings that are added or stand side by side.

const LONGEST_JOINT = 400;
const MOST_EMPTY_LINES = 8;
const OPERATOR = String.raw`(?:\+\+?|\.\.?|&|<>)`;
const JOINT = new RegExp(String.raw`^[\s\\]*(?:${OPERATOR}[\s\\]*)?$`);
const ADDED_BEFORE = new RegExp(String.raw`(?:\+|\s${OPERATOR}\s)[\s\\]*$`);
/** A dot with a name straight after it is a method. A letter and a quote begin an interpolated string. */
const ADDED_AFTER = /^[\s\\]*(?:\+|\.\.|\.[\s$]|& |<>|[fF$]["'])/;

function stringsOn(source: Source, line: Span): Span[] {
  return [...regionsIn(source, line)].filter(
    ({ kind, opener, open, end }) => kind === 'string' && !open && opener === source.text[end - 1],
  );
}

function areJoined(source: Source, first: Span, second: Span): boolean {
  const joint = { start: first.end, end: second.start };
  if (joint.end - joint.start >= LONGEST_JOINT) return false;
  return JOINT.test(source.slice(joint)) || JOINT.test(codeIn(source, joint));
}

function hasCode(source: Source, line: Span): boolean {
  if (/[\w"]/.test(source.slice(source.trim(line), 1))) return true;
  return line.end - line.start > LONGEST_JOINT || codeIn(source, line).trim() !== '';
}

/** The nearest line on one side that has code, past blank lines and comments. */
function nextLineOfCode(source: Source, from: Span, step: 1 | -1): Span | undefined {
  let line: Span | undefined = from;
  for (let count = 0; line && count <= MOST_EMPTY_LINES; count++) {
    line = step < 0 ? source.lineAbove(line) : source.lineBelow(line);
    if (line && hasCode(source, line)) return line;
  }
  return undefined;
}

/** The strings joined to `strings[index]` on one side, nearest first. */
function joinedTo(source: Source, line: Span, strings: Span[], index: number, step: 1 | -1): Span[] {
  const chain: Span[] = [];
  let [last, at] = [strings[index], index + step];
  for (;;) {
    if (at < 0 || at >= strings.length) {
      const nextLine = nextLineOfCode(source, line, step);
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

/** One of the strings of a line, with all that are joined to it, in order. */
function chainAround(source: Source, line: Span, strings: Span[], index: number): Span[] {
  const before = joinedTo(source, line, strings, index, -1).reverse();
  return [...before, strings[index], ...joinedTo(source, line, strings, index, 1)];
}

/** Whether a chain goes on with something other than a plain string, and so may have rows that cannot be seen. */
function isOpenEnded(source: Source, chain: readonly Span[]): boolean {
  const [{ start }, { end }] = [chain[0], chain[chain.length - 1]];
  const lead = source.before(start, LONGEST_JOINT);
  // Comments can be told only from the start of a line.
  const from = start - lead.length + (lead.length < LONGEST_JOINT ? 0 : lead.indexOf('\n') + 1);
  const before = codeIn(source, { start: from, end: start });
  const after = codeIn(source, { start: end, end: Math.min(source.text.length, end + LONGEST_JOINT) });
  return ADDED_BEFORE.test(before) || ADDED_AFTER.test(after);
}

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
    // The last field of one record and the first of the next stand side by side too.
    const areFields =
      /["'][,;\t] ?$/.test(source.before(extent.start, 3)) || source.match(/[,;\t] ?["']/y, extent.end) >= 0;
    return onOwnLines && !areFields
      ? yield* readRows(source, {
          lines: Spans.of(lines),
          wholes: Spans.of(lines.map(withQuotes)),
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
  return yield* readRows(source, { lines: Spans.of(lines), form: 'text', extent, escapes: true });
}

/** The boards in the strings of a line that overlap or touch `within`. */
export function* readJoinedStrings(source: Source, line: Span, within: Span): Steps<Reading[]> {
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
    const chain = chainAround(source, line, strings, index);
    done = chain[chain.length - 1].end;
    source.spend(chain[0].start, done);
    if (!touches({ start: chain[0].start, end: done }, within)) continue;
    const isOneLine = chain.length === 1 && !source.slice(string).includes('\\n');
    const isCut = !isOneLine && [chain[0].start, done].some((end) => source.isAtCut(source.lineAt(end)));
    const reading =
      isOneLine || isCut || isOpenEnded(source, chain) ? undefined : yield* readChain(source, chain);
    if (reading) readings.push(reading);
  }
  return readings;
}
