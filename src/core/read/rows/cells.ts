import { dsvFormat } from 'd3-dsv';
import type { Span } from '../../failure';
import type { Value } from '../../grid';
import type { Builder } from '../builder';
import { valueOf } from '../text/literals';
import { isInvisible, isSpace, type Source } from '../text/source';
import { ESCAPE, unescape } from '../text/strings';
import type { Delimiter } from './delimiters';

// Cutting one row into cells.

const SYMBOL = /\P{M}(?:\p{M}|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic}){0,12}/uy;
const ESCAPE_HERE = new RegExp(ESCAPE.source, 'y');
/** A field that stands for those left out. */
export const ELISION = /^(?:\.{3}|[…⋮⋯⋱])$/;

export function characterValue(spelling: string): Value {
  const text = spelling.length > 1 ? unescape(spelling).replace('\uFE0F', '') : spelling;
  return /^\d$/.test(text)
    ? { kind: 'number', text }
    : { kind: 'string', text: text === '\u00a0' ? ' ' : text };
}

export function splitCharacters(source: Source, row: Span, cells: Builder, escapes: boolean): void {
  const { text } = source;
  for (let at = row.start, end; at < row.end && !cells.full; at = end) {
    const code = text.charCodeAt(at);
    end = at + 1;
    if (isInvisible(code)) continue;
    if (escapes && text[at] === '\\') end = Math.max(end, source.match(ESCAPE_HERE, at));
    else if (code >= 0x300 || text.charCodeAt(end) >= 0x300) end = Math.max(end, source.match(SYMBOL, at));
    cells.add(text.slice(at, end), at);
  }
}

/** Outside code and brackets, `5m` is five metres and no typed number. A spreadsheet's apostrophe guards text. */
export function fieldValues({ language }: Source, isBare: boolean): (spelling: string) => Value {
  const isData = isBare && language.prose === true;
  return (spelling) => {
    const isQuoted = spelling.length > 2 && spelling.startsWith('"') && spelling.endsWith('"');
    if (isData && isQuoted && /^"'|.""./.test(spelling) && !spelling.includes('\\"'))
      spelling = `'${spelling.slice(1, -1).replaceAll('""', '"').replace(/^'/, '')}`;
    if (isData && spelling.startsWith("'") && !/^'[^']+'$/.test(spelling) && spelling.length > 1)
      return { kind: 'string', text: spelling.slice(1) };
    const value = valueOf(spelling, language);
    const hasUnit =
      value.kind === 'number' && /\d[a-z]+\d*$/i.test(spelling) && spelling.length > value.text.length;
    return isData && hasUnit ? { kind: 'string', text: spelling } : value;
  };
}

/** A string that a space or the line's end follows. */
const QUOTED_WORD = /(?:"(?:[^"\\\n]|\\.){0,400}"|'[^'\n]{0,400}')(?!\S)/y;

export function wordsIn(source: Source, { start, end }: Span): Span[] {
  const words: Span[] = [];
  for (let at = start; at < end; at++) {
    const from = at;
    const quoted = source.text[at] === '"' || source.text[at] === "'" ? source.match(QUOTED_WORD, at) : -1;
    if (quoted > 0 && quoted <= end) at = quoted;
    else while (at < end && !isSpace(source.text.charCodeAt(at))) at++;
    if (at > from) words.push({ start: from, end: at });
  }
  return words;
}

const FORMATS = { '\t': dsvFormat('\t'), ';': dsvFormat(';'), ',': dsvFormat(',') };
/** A string as code writes it and CSV does not: in single quotes, after a space, or with an escaped quote. */
const STRING_IN_CODE =
  /(?<=^ ?|[,;] ?)'(?:[^'\\\t]|\\.){1,400}'(?= ?[,;]|$)|(?<=^ |[,;] )"(?:[^"\\]|\\.){0,400}"|"[^"\\]{0,400}\\"(?:[^"\\]|\\.){0,400}"/g;

/** The fields of a row, which may be empty unless spaces separate them. Undefined where its quotes do not pair up. */
export function fieldSpans(source: Source, row: Span, delimiter: Exclude<Delimiter, ''>): Span[] | undefined {
  if (delimiter === ' ') return wordsIn(source, row);
  const line = source.slice(row);
  const text = /["']/.test(line) ? line.replace(STRING_IN_CODE, (string) => '_'.repeat(string.length)) : line;
  const [values = ['']] = FORMATS[delimiter].parseRows(text);
  const fields: Span[] = [];
  // The library gives no offsets, so each field is measured as it must have been written.
  let at = 0;
  for (const value of values) {
    const written = text[at] === '"' ? `"${value.replaceAll('"', '""')}"` : value;
    if (written !== value && !text.startsWith(written, at)) return undefined;
    fields.push(source.trim({ start: row.start + at, end: row.start + at + written.length }));
    at += written.length + 1;
    if (at <= text.length && text[at - 1] !== delimiter) return undefined;
  }
  return fields;
}
