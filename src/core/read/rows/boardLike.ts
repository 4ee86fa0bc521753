import { BLANKS, MARKS } from '../../board';
import { isUnquotedLiteral } from '../text/literals';
import { fieldsOf, isCell, lacksBlanks, spacesAreBlanks, type Delimiter } from './delimiters';
import { SAMPLE_LENGTH, type Rows } from './rows';
import { hasWords, LITERAL_WORDS } from './words';

// Whether text looks like a board or like words. These tests see a sample, and decide only whether it is read,
// never how.

/** The word or string that the end of a sample has cut in two. */
const CUT_WORD = /[a-z"'.]{1,12}$/i;
const DIGITS_AND_MARKS = /^[\s\d,.*#-]*$/;
const QUOTED_CELL = /(["'])([^"']{1,24})\1(?=[\s,;\])]|$)/g;
const OUTER_BRACKETS = /^\s*[[({]|[\])}][,;]?\s*$/g;
/** Signs that code has and rows have not, and C++'s `cout << `. */
const CODE_SIGNS = /[=:()[\]{}"'`&|]|\w << /;

/** Whether a line could be a row: cells, separators and at most a pair of brackets around them. */
export function looksLikeRow(line: string): boolean {
  const whole = line.length < SAMPLE_LENGTH ? line : line.replace(CUT_WORD, '');
  if (DIGITS_AND_MARKS.test(whole)) return true;
  const bare = whole.replace(LITERAL_WORDS, '0').replace(QUOTED_CELL, '$2').replace(OUTER_BRACKETS, '');
  return !hasWords(bare) && !CODE_SIGNS.test(bare);
}

function isCellSymbol(character: string): boolean {
  return MARKS.has(character) || BLANKS.has(character) || /[\d?OoB]|[^\p{L}\p{ASCII}]/u.test(character);
}

/** Versions, sizes, colours and command-line flags are made of a board's characters too. */
const NOTATIONS = [/^\d+(?:\.(?:\d+|x))+$/, /^\d+x\d+$/, /^#(?:\d{3}){1,2}$/, /^-[a-z]$/i];

function areInOneNotation(rows: readonly string[]): boolean {
  return new Set(rows).size > 1 && NOTATIONS.some((notation) => rows.every((row) => notation.test(row)));
}

/** Whether undelimited rows are a board, as opposed to words, versions, dates or numbers. */
export function looksLikeBoard(rows: readonly string[]): boolean {
  const all = Array.from(rows.join(''));
  const text = all.join('');
  if (all.length === 0 || rows.some(hasWords) || areInOneNotation(rows)) return false;
  if (/^\d+$/.test(text)) return rows.length > 1 || /^[01]+$/.test(text);
  if (rows.every((row) => isUnquotedLiteral(row) || /^\d+(?:[./-]\d+)+$/.test(row))) return false;
  const kinds = new Set(all).size;
  const repeatsFewKinds = kinds <= 4 && all.length >= 3 * kinds;
  if (/^[A-Z.#]+$/.test(text) && rows.length > 1 && repeatsFewKinds) return true;
  if (/^\p{L}+$/u.test(text)) return /^(?:[XO]+|[xo]+|[MEBX]+)$/.test(text);
  const symbols = all.filter(isCellSymbol).length;
  return symbols === all.length || (rows.length > 1 && symbols * 2 > all.length);
}

/** The evidence that a hover asks for: that some rows look like a matrix to anyone. */
export function lookLikeMatrix(
  sample: readonly string[],
  delimiter: Delimiter,
  { exact, form }: Rows,
): boolean {
  if (delimiter === '') {
    const rows = exact ? sample : sample.map((row) => row.trim());
    if (!exact && rows.some((row) => row.includes(' ')) && !lacksBlanks(rows) && !spacesAreBlanks(sample))
      return false;
    return (
      looksLikeBoard(rows) &&
      (exact === true || rows.every((row) => looksLikeRow(row) && !/[,;[\](){}]/.test(row)))
    );
  }
  const isRow = (row: string): boolean =>
    form === 'items' || (looksLikeRow(row) && fieldsOf(row.replace(/[,;]\s*$/, ''), delimiter).every(isCell));
  return (
    sample.every(isRow) &&
    !sample.every((row) => /^\s*- \d+$/.test(row)) &&
    (form !== 'strings' || sample.length > 1)
  );
}

/** A bullet before a word, a tick box, or a link. */
const LIST_ITEM = /^\s*(?:[-*+] \p{L}{3}|(?:[-*+] )?\[[^\]]+\][ (]\w)/u;

/** Whether rows are words, such as names or a list's items, which only a selection or a choice makes a grid. */
export function areWords(rows: readonly string[]): boolean {
  if (rows.every((row) => LIST_ITEM.test(row))) return true;
  const isWords = (row: string): boolean => /^[\p{Ll}\p{Lo}]{2}[\p{Ll}\p{Lo}\s,;]*$/u.test(row.trim());
  // Rows of random letters soon have one with no vowel, or a letter three times over.
  const isSpeakable = (row: string): boolean => /[aeiouy]|\P{ASCII}/u.test(row) && !/(\p{L})\1\1/u.test(row);
  return rows.every((row) => isWords(row) && isSpeakable(row));
}
