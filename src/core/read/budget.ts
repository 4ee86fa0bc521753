import { toBoard } from '../board';
import type { Span } from '../failure';
import { gridOf } from '../grid';
import type { Language } from '../languages';
import { CONVERSION_END, METHODS } from './text/conversions';
import { codeIn, isComment } from './text/lexer';
import { valueOf } from './text/literals';
import { Source, type Sought } from './text/source';

// How far a read that nobody asked for may go. It judges a sample of the text that a larger matrix would have to cross.

/** Past this many characters to one side, only an on/off board is read on. */
const MOST_REACH = 4_000_000;
/** The sample keeps this far from the text's end, where the matrix's own head or tail may stand. */
const EDGE = 4096;
const SAMPLE_LENGTH = 4096;
/** Where a sample is cut so that it holds whole rows, or at least whole cells. The best comes first. */
const BOUNDARIES = ['\n', '),', '],', '},', ','];

/** An object's key, or an assignment. */
const KEY_OR_ASSIGNMENT = /["']\s?:|=/;
/** What a row may have besides cells and punctuation. */
const ROW_SYNTAX = new RegExp(
  [
    String.raw`(?=,\s*\w+=)${CONVERSION_END.source}`,
    String.raw`(?=\.[a-z]| as )${METHODS.source}`,
    String.raw`\b(?:new )?[a-z][\w.:]*(?:<[^\n;]{1,80}?>|!| ?)(?=[[({])`, // a type or a call
    String.raw`\b[bru](?=["'])`, // a string's prefix
    String.raw`\\[a-z]*`, // an escape, or a LaTeX command
    String.raw`\+(?!\d)`, // strings that are joined
    String.raw`^\s*- `, // a YAML item
  ].join('|'),
  'gim',
);
const CELL = /[^\s,;[\](){}"'`|&]+/g;
const COMMENT_MARKER = /^[ \t]*(?:[#*%]|\/\/+|--) /gm;

function wholeRowsIn(source: Source, span: Span): Span {
  const text = source.slice(span);
  const boundary = BOUNDARIES.find((each) => text.indexOf(each) < text.lastIndexOf(each));
  if (boundary === undefined) return span;
  return {
    start: span.start + text.indexOf(boundary) + boundary.length,
    end: span.start + text.lastIndexOf(boundary) + boundary.length,
  };
}

/** The cells and punctuation of a stretch. Its comments are remarks, unless they are all there is. */
function rowsIn(source: Source, span: Span): string {
  const code = codeIn(source, span, (region) => (isComment(region) ? '' : source.slice(region)));
  return (code.trim() === '' ? source.slice(span).replace(COMMENT_MARKER, '') : code).replace(
    ROW_SYNTAX,
    ' ',
  );
}

function couldBeBoard(rows: string, language: Language): boolean {
  const areOnOff = (cells: Iterable<string>): boolean => !('code' in toBoard(gridOf([[...cells]])));
  const words = [...new Set(rows.match(CELL))];
  const isOneColumn = !/\S[^\S\n]*\S/.test(rows);
  if (isOneColumn || words.length === 0) return false;
  if (areOnOff(words.map((word) => valueOf(word, language).text))) return true;
  const areNumbers = /\d[, \t]+\d/.test(rows);
  return !areNumbers && areOnOff(new Set(words.join('')));
}

/** Whether what is sought could stretch from a cursor to one end of a text, and so on beyond it. */
export function mayReachPast(
  text: string,
  language: Language,
  cursor: number,
  side: 'above' | 'below',
  sought: Sought,
): boolean {
  const reach = (side === 'above' ? cursor : text.length - cursor) - EDGE;
  if (reach < SAMPLE_LENGTH) return true;
  const start = side === 'above' ? EDGE : text.length - EDGE - SAMPLE_LENGTH;
  const source = new Source(text, language);
  const rows = rowsIn(source, wholeRowsIn(source, { start, end: start + SAMPLE_LENGTH }));
  if (sought === 'matrix' && reach < MOST_REACH) return !KEY_OR_ASSIGNMENT.test(rows);
  return couldBeBoard(rows, language);
}
