import { areEven } from '../rows/rows';
import { ROW_LABEL } from '../rows/tables/labels';
import { delimitersIn, fieldsIn, hasWords, isValue, shareOf, withoutQuoted } from '../rows/words';
import type { TextOutline } from './outline';

// The rules by which a line is no row. Each judges a line, trimmed, by the rows beside it.

/** One sign, three times or more. */
const RULE = /^([-=_~*+.#─━═])\1{2,}$/;
/** The signs of rules that are seldom cells. */
const STROKE = /^[-=_~─━═]/;
/** A title beside rows of another shape: `#1`, `1:`, `(0, 1)`, `t 3`, `go up`, `A=`. */
const MARK = /^(?:#\d+|\d+[:)]|\(\d+, ?\d+\)|\p{L}+ #?\d+|\p{Ll}{2} \w.*|\p{L}\w*[=:][^#.]*)$/u;
/** One word, or a list of moves. */
const WORD = /^[\p{L}<>^][\p{L}<>^_-]*\d*!?$/u;
/** What a record does not have: a comma before a word, a word before a number, or the signs of code. */
const NO_RECORD = /, \p{L}|\p{L} \d|[=:(]/u;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** A line, and what stands around it. */
interface Line {
  readonly text: string;
  /** The lines next to it that are as wide as it is, and no text. */
  readonly twins: readonly string[];
  /** Above it and below it, the nearest few lines that are rows if anything is. */
  readonly sides: readonly string[][];
}

function lineAt(outline: TextOutline, index: number): Line {
  const text = outline.text(index);
  const isTwin = (at: number): boolean =>
    !outline.isBlank(at) && !outline.isText(at) && outline.width(at) === outline.width(index);
  const sides = [-1, 1].map((step) => {
    const rows: string[] = [];
    for (let at = index + step; Math.abs(at - index) < 6 && !outline.isBlank(at); at += step) {
      if (outline.isText(at)) break;
      const other = outline.text(at);
      const isWall = /^[#.]/.test(other) || other[0] === text[0];
      if (RULE.test(other) && !isWall && !isTwin(at)) break;
      const isWord = hasWords(other) && WORD.test(other) && (other === text || !isTwin(at));
      const isCount = outline.run(at) === 1 && outline.run(at - 1) < 2 && /^\d+(?: \d+)?$/.test(other);
      // One rule says nothing about another, and nor does a step's number.
      if (!isWord && !(RULE.test(text) && (isCount || RULE.test(other)))) rows.push(other);
    }
    return rows.slice(0, 3);
  });
  const twins = [index - 1, index + 1].filter(isTwin).map((at) => outline.text(at));
  return { text, twins: twins.filter((twin) => !/\d[\s|,;]+-?\d/.test(twin)), sides };
}

/** Whether a line of one sign parts the rows on its two sides, and is not one of them. */
function isRule({ text, twins, sides }: Line): boolean {
  const rows = sides.flat();
  if (rows.length === 0)
    return text.startsWith('=') || (twins.length === 0 && (STROKE.test(text) || text.length > 6));
  const signs = new Set(rows.join('').replace(/[-.](?=\d)/g, ''));
  const isUnused = !signs.has(text[0]);
  if (
    twins.some((twin) => !RULE.test(twin)) ||
    (twins.length > 0 && rows.some((row) => row.length === text.length))
  ) {
    // As wide as a board, it may be the board's edge, or its only row of blanks.
    const isFilled = signs.size > 1 || rows.some((row) => row.length < text.length);
    const isLong = text.length > 20 && signs.has(' ');
    return (STROKE.test(text) || isLong) && isUnused && isFilled && !/[|+│]/.test(twins.join(''));
  }
  // A wall is never much longer than the row beside it, and a row of blanks may have lost a cell.
  const isLonger = sides.every(
    ([row = '']) => text.length > (row.includes(' ') ? row.length + 8 : row.length + 2),
  );
  const areBoards = sides.every((side) => areEven(side.slice(0, 2)));
  const isNear = rows.some((row) => Math.abs(row.length - text.length) < 2 && !/\d\W+\d| /.test(row));
  return (isUnused && (STROKE.test(text) || !isNear)) || (isLonger && (areBoards || text.length > 20));
}

/** Whether a word is a title or a move beside some rows, and not one more row of letters. */
function isHeading({ text, twins, sides }: Line): boolean {
  const rows = sides.flat().join('');
  const own = shareOf(text, (letter) => rows.includes(letter));
  if (rows === '' || /^(?:true|false|inf|nan)$/i.test(text)) return false;
  if (twins.length === 0) {
    const isOfBoard = [/^\p{Lu}+$/u, /^\p{Ll}+$/u].some((letters) => letters.test(text + rows));
    if (isOfBoard) return text.length === 1 && sides.flat().every((row) => row.length > 2);
    const isMove = text.length === 1 || /^[<>^v]+$/.test(text);
    return own === 0 || (shareOf(rows, (sign) => /[\p{L}<>^]/u.test(sign)) < 0.7 && (isMove || own < 1));
  }
  const isSpeakable = /[aeiouy]|\P{ASCII}/iu.test(text) && new Set(text).size > 2;
  if (!isSpeakable || ALPHABET.includes(text.toLowerCase())) return false;
  const fewLetters = new Set(rows.match(/\p{Ll}/gu)).size * 2 < text.length + 2;
  // Capitals are the cells of many boards, and of hexadecimal ones beside digits.
  return hasWords(text) ? own < 0.5 && fewLetters : /[^A-FMOX]/.test(text) && /^\d+$/.test(rows);
}

/** `0: 1 2` or `Row 1: 5 3`, but not `Step 1:` alone. */
function isNumberedRow(text: string): boolean {
  const rest = text.replace(ROW_LABEL, '');
  return rest !== text && !hasWords(rest) && !rest.includes(':') && (rest !== '' || /^\d/.test(text));
}

/** Whether a line is a row whatever words it has, as the lines next to it show. */
function isRowAmong(outline: TextOutline, index: number): boolean {
  const text = outline.text(index);
  const near = [outline.text(index - 1), outline.text(index + 1)];
  if (isNumberedRow(text) && near.some(isNumberedRow)) return true;
  const isRecord =
    text.includes('\t') || (/[,;]/.test(withoutQuoted(text)) && !NO_RECORD.test(withoutQuoted(text)));
  if (isRecord && near.some((other) => other !== '' && delimitersIn(other) === delimitersIn(text)))
    return true;
  const fields = /^-?\d/.test(text) ? fieldsIn(text) : [];
  const isMostlyValues = fields.length > 1 && fields.filter(isValue).length * 2 > fields.length;
  if (isMostlyValues && near.some((other) => fieldsIn(other).length === fields.length)) return true;
  const { twins, sides } = lineAt(outline, index);
  const isOwnSign = (sign: string): boolean =>
    !/[\p{L}\d]/u.test(sign) && sides.flat().join('').includes(sign);
  return twins.length > 0 && shareOf(text, isOwnSign) >= 0.5 && !/^\p{L}+ ?[:=] /u.test(text);
}

/** The rule that leaves a line out. Undefined if it may be a row. */
export function ruleAgainst(outline: TextOutline, index: number): 'title' | 'rule' | undefined {
  const text = outline.text(index);
  if (outline.isStep(index)) return 'title';
  // Most lines are numbers, and are spared the rest.
  if (/^[\d ,]*$/.test(text)) return undefined;
  const beside = [index - 1, index + 1].filter((at) => !outline.isText(at));
  // A spreadsheet fills a title's line with delimiters.
  const isFilled = /^[^,;\t]+[,;]+$/.test(text) && hasWords(text);
  if (isFilled && !beside.some((at) => hasWords(outline.text(at)))) return 'title';
  if (RULE.test(text)) return isRule(lineAt(outline, index)) ? 'rule' : undefined;
  const isLike = (at: number): boolean =>
    outline.shape(at) === outline.shape(index) && outline.text(at).startsWith('(') === text.startsWith('(');
  if (outline.isText(index) || (MARK.test(text) && !beside.some(isLike)))
    return isRowAmong(outline, index) ? undefined : 'title';
  return WORD.test(text) && isHeading(lineAt(outline, index)) ? 'title' : undefined;
}

/** Whether a line and the one above it cannot be rows of one matrix: numbers or letters beside none, or a closing -1. */
export function areApart(outline: TextOutline, index: number): boolean {
  const texts = [outline.text(index - 1), outline.text(index)];
  if (outline.shape(index - 1) === outline.shape(index) || texts.includes('')) return false;
  if (outline.width(index - 1) === outline.width(index) && !/\d \d/.test(texts.join('\n'))) return false;
  if (texts[1] === '-1' && outline.isBlank(index + 1) && outline.run(index - 2) === 2) return true;
  const rowsBeside = [
    [index, index + 1],
    [index - 1, index - 2],
  ].map((side) => side.flatMap((at) => (outline.isText(at) ? [] : outline.text(at))).join(''));
  // The files of a chessboard are labels below its rows.
  const isLetters = (text: string): boolean =>
    /^(?!a +b )[\p{L}\s]+$/iu.test(text) && !fieldsIn(text).every(isValue);
  return texts.some((text, side) =>
    /^-?\d[-\d\s.,x×]*$/.test(text)
      ? !/\d/.test(rowsBeside[side])
      : isLetters(text) && !/\p{L}/u.test(rowsBeside[side]),
  );
}
