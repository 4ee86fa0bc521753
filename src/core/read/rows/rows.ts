import { fail, type Fault, type Span } from '../../failure';
import type { Form, LeftOut, Refusal } from '../matrix';
import { isSpace, type Source } from '../text/source';
import type { Spans } from '../text/spans';

/** Lines that may hold rows, with whatever encloses or prefixes them already taken off. */
export interface Rows {
  readonly lines: Spans;
  readonly form: Form;
  /** The matrix's extent, where that is more than its lines. */
  readonly extent?: Span;
  /** Each line is a whole string or list item: none is a title, and every character of one counts. */
  readonly exact?: boolean;
  /** Each row with its quotes, where the lines are strings. */
  readonly wholes?: Spans;
  readonly escapes?: boolean;
}

/** The lines of one matrix, and what stood around them. */
export interface RowBlock {
  readonly lines: Spans;
  readonly notes: readonly (LeftOut | 'first-row')[];
  /** The last line of words or numbers above it. */
  readonly title?: Span;
  /** The line that gives its size, and the width that this gives. */
  readonly size?: Span;
  readonly columns?: number;
  /** For a frame whose blank is the space: the indentation that the whole trace shares. */
  readonly margin?: number;
  /** The line just above its rows, which a person may say is one more. */
  readonly above?: Span;
  /** Why it cannot be read for certain. */
  readonly doubt?: Omit<Refusal, 'extent'>;
}

// How to split rows is decided from the start of the first few.
export const SAMPLE_ROWS = 32;
export const SAMPLE_LENGTH = 400;

/** The field that the end of a sample has cut in two. */
const CUT_FIELD = /(?<=[\s,;])[^\s,;]{1,40}$/;

export function sampleOf(source: Source, lines: Spans): string[] {
  return Array.from(lines.slice(0, SAMPLE_ROWS), (line) => {
    const text = source.slice(line, SAMPLE_LENGTH);
    return text.length < SAMPLE_LENGTH ? text : text.replace(CUT_FIELD, '');
  });
}

/** The start of a line, trimmed. */
export const textOf = (source: Source, line: Span): string => source.slice(source.trim(line), SAMPLE_LENGTH);

export const areEven = (rows: readonly { readonly length: number }[]): boolean =>
  rows.every(({ length }) => length === rows[0].length);

export function notARow(source: Source, line: Span): Fault {
  const cause = source.trim(line);
  return fail({ code: 'no-grid', cause: 'not-a-row', text: source.slice(cause, 80) }, cause);
}

/** A line's number of fields, empty ones too, or minus its number of characters where it is one. 0 where it has none. */
export function shapeOf({ text, language }: Source, { start, end }: Span): number {
  let words = 0;
  let delimiters = 0;
  let characters = 0;
  for (let at = start, isInWord = false; at < end; at++) {
    const code = text.charCodeAt(at);
    const isDelimiter =
      code === 0x2c || code === 0x3b || (code === 0x09 && (words > 0 || language.records === true));
    const isGap = isDelimiter || code <= 0x20 || isSpace(code);
    if (isDelimiter) delimiters++;
    if (!isGap && !isInWord) words++;
    if (!isGap && (code & 0xfc00) !== 0xdc00) characters++;
    isInWord = !isGap;
  }
  const fields = words === 0 ? 0 : Math.max(words, delimiters + 1);
  return fields > 1 ? fields : 0 - characters;
}
