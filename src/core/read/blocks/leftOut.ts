import { areEven, SAMPLE_LENGTH } from '../rows/rows';
import { ROW_LABEL } from '../rows/tables/labels';
import { delimitersIn, fieldsIn, hasWords, isValue, shareOf, withoutQuoted } from '../rows/words';
import { isUnquotedLiteral } from '../text/literals';
import { FILLED_TITLE, type TextOutline } from './outline';

// The rules by which a line is no row. Each judges a line, trimmed, by the rows beside it.

/** One sign, three times or more. */
const RULE = /^([-=_~*+.#─━═])\1{2,}$/;
/** The signs of rules that are seldom cells. */
const STROKE = /^[-=_~─━═]/;
/** A title beside rows of another shape: `#1`, `1:`, `(0, 1)`, `t 3`, `go up`, `A=`. */
const MARK = /^(?:#\d+|\d+[:)]|\(\d+, ?\d+\)|\p{L}+ #?\d+|\p{Ll}{2} \w.*|\p{L}\w*[=:][^#.]*)$/u;
/** A printed list or mark, beside rows that have no brackets: `[(0, 1), (1, 1)]`, `[1]`, `(a)`. */
const LIST = /^[[({](?:[^,:]*[,:].*|\w+)[\])}]$/;
/** One word, or a list of moves. */
const WORD = /^[\p{L}<>^][\p{L}<>^_-]*\d*!?$/u;
/** What a record does not have: a comma before a word, a word before a number, or the signs of code. */
const NO_RECORD = /, \p{L}|\p{L} \d|[=:(]/u;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
/** A line is judged by this many rows on each side, found within this many lines. */
const ROWS_EACH_SIDE = 3;
const FARTHEST_ROW = 5;

/** A line, and what stands around it. */
interface Line {
  readonly text: string;
  readonly width: number;
  /** The lines next to it that are as wide as it is, and no text. */
  readonly twins: readonly string[];
  /** The nearest few lines above and below it that are rows if anything is, and the greatest of their widths. */
  readonly rows: readonly string[];
  readonly widest: number;
  /** Those of them that stand beside another of their shape. */
  readonly firm: readonly string[];
}

/** Whether a rule would part a line from what lies beyond it, and not be one more wall. */
const isRuleBeside = (text: string, rule: string): boolean =>
  RULE.test(rule) &&
  (STROKE.test(rule) ||
    rule === text ||
    Math.max(rule.length, text.length) > 2 * Math.min(rule.length, text.length) + 6);

function lineAt(outline: TextOutline, index: number): Line {
  const text = outline.text(index);
  const width = outline.width(index);
  const mayBeRow = (at: number): boolean => !outline.isBlank(at) && !outline.isText(at);
  const isTwin = (at: number): boolean => mayBeRow(at) && outline.width(at) === width;
  const isFirm = (at: number): boolean =>
    Math.abs(outline.shape(at)) > 1 && Math.max(outline.run(at), outline.run(at - 1)) > 1;
  const rowsTowards = (step: number): number[] => {
    const lines: number[] = [];
    for (let at = index + step; Math.abs(at - index) <= FARTHEST_ROW && mayBeRow(at); at += step) {
      const other = outline.text(at);
      const isRuled = isRuleBeside(text, other);
      if (isRuled && !isTwin(at) && other[0] !== text[0] && !/^[#.]/.test(other)) break;
      const isWord = hasWords(other) && WORD.test(other) && (other === text || !isTwin(at));
      const isCount = !isFirm(at) && /^\d+(?: \d+)?$/.test(other);
      // One rule says nothing about another, and nor does a step's number.
      if (!isWord && !(RULE.test(text) && (isCount || isRuled))) lines.push(at);
    }
    return lines.slice(0, ROWS_EACH_SIDE);
  };
  const near = [-1, 1].flatMap(rowsTowards);
  const textsOf = (lines: readonly number[]): string[] => lines.map((at) => outline.text(at));
  return {
    text,
    width,
    twins: textsOf([index - 1, index + 1].filter(isTwin)).filter((twin) => !/\d[\s|,;]+-?\d/.test(twin)),
    rows: textsOf(near),
    widest: Math.max(0, ...near.map((at) => outline.width(at))),
    firm: textsOf(near.filter(isFirm)),
  };
}

/** Whether a line of one sign parts the rows on its two sides, and is not one of them. */
function isRule({ text, width, twins, rows, widest }: Line): boolean {
  const isStroke = STROKE.test(text);
  if (rows.length === 0) return text.startsWith('=') || (twins.length === 0 && (isStroke || text.length > 6));
  const signs = new Set(rows.join('').replace(/[-.](?=\d)/g, ''));
  const isUnused = !signs.has(text[0]);
  // Where spaces part the cells, dashes with none between them are no cells.
  if (isStroke && rows.every((row) => /^\S(?: +\S)+$/.test(row)) && areEven(rows)) return true;
  if (twins.length > 0 && (widest === width || twins.some((twin) => !RULE.test(twin)))) {
    // As wide as a board, it may be the board's edge, or its only row of blanks.
    const isFilled = signs.size > 1 || rows.some((row) => row.length < text.length);
    const isLong = text.length > 20 && signs.has(' ');
    return (isStroke || isLong) && isUnused && isFilled && !/[|+│]/.test(twins.join(''));
  }
  // A wall is never much longer than the rows beside it, and a row of blanks may have lost a cell.
  const isLonger = width > widest + (signs.has(' ') ? 8 : 2);
  const isNear = rows.some((row) => Math.abs(row.length - text.length) < 2 && !/\d\W+\d| /.test(row));
  return isLonger || (isUnused && (isStroke || !isNear));
}

/** Whether a word that is as wide as some rows is a title, and not one more row of letters. */
function isHeading({ text, rows, firm }: Line): boolean {
  const signs = (firm.length > 0 ? firm : rows).join('');
  const isSpeakable = /[aeiouy]|\P{ASCII}/iu.test(text) && new Set(text).size > 2;
  if (signs === '' || !isSpeakable || ALPHABET.includes(text.toLowerCase())) return false;
  const isNew = shareOf(text, (letter) => signs.includes(letter)) < 0.5;
  if (hasWords(text)) return isNew && new Set(signs.match(/\p{Ll}/gu)).size * 2 < text.length + 2;
  // Capitals are the cells of many boards, and of hexadecimal ones beside digits.
  if (/^\d+$/.test(signs)) return /[^A-FMOX]/.test(text);
  return isNew && new Set(text).size > 3 && shareOf(signs, (sign) => /\p{L}/u.test(sign)) < 0.25;
}

/** Whether a line of another shape than the rows beside it is made of something else: `U`, `->`, `'Duh!'`, `=-=-=-`. */
function isForeign({ text, rows, firm }: Line): boolean {
  const signs = (firm.length > 0 ? firm : rows).join('').replace(/-(?=\d)/g, '');
  const own = shareOf(text, (sign) => (/\d/.test(sign) ? /\d/.test(signs) : signs.includes(sign)));
  const isWalled = /^[#*]/.test(text) && text.endsWith(text[0]) && signs.includes(text[0]);
  if (signs === '' || isWalled || /^[\s#*.@]+$/.test(text)) return false;
  if (isUnquotedLiteral(text) && rows.every(isUnquotedLiteral)) return false;
  // A short row of a board of letters may have letters of its own.
  const isOfBoard = [/^\p{Lu}+$/u, /^\p{Ll}+$/u].some((letters) => letters.test(text + signs));
  if (firm.length === 0) return !isOfBoard && own === 0 && /\p{L}/u.test(text);
  if (isOfBoard) return text.length === 1 && firm.every((row) => row.length > 2);
  const isMove = /^(?:\p{L}|[<>^v]+)$/u.test(text) || (WORD.test(text) && own < 1);
  return own < 0.5 || (isMove && shareOf(signs, (sign) => /[\p{L}<>^]/u.test(sign)) < 0.7);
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
  const delimitersAt = (at: number): string =>
    outline.isBlank(at) ? '' : delimitersIn(outline.source.slice(outline.lines.at(at), SAMPLE_LENGTH));
  const isRecord =
    text.includes('\t') || (/[,;]/.test(withoutQuoted(text)) && !NO_RECORD.test(withoutQuoted(text)));
  if (isRecord && [index - 1, index + 1].some((at) => delimitersAt(at) === delimitersAt(index))) return true;
  const fields = /^-?\d/.test(text) ? fieldsIn(text) : [];
  const isMostlyValues = fields.length > 1 && fields.filter(isValue).length * 2 > fields.length;
  if (isMostlyValues && near.some((other) => fieldsIn(other).length === fields.length)) return true;
  const { twins, rows } = lineAt(outline, index);
  const isOwnSign = (sign: string): boolean => !/[\p{L}\d]/u.test(sign) && rows.join('').includes(sign);
  return twins.length > 0 && shareOf(text, isOwnSign) >= 0.5 && !/^\p{L}+ ?[:=] /u.test(text);
}

/** The rule that leaves a line out. Undefined if it may be a row. */
export function ruleAgainst(outline: TextOutline, index: number): 'title' | 'rule' | undefined {
  const text = outline.text(index);
  if (outline.steps.has(index)) return 'title';
  // Most lines are numbers, and are spared the rest. So are the files of a chessboard.
  if (/^[\d ,]*$/.test(text)) return undefined;
  if (/^a +b /i.test(text) && !hasWords(text)) return undefined;
  const beside = [index - 1, index + 1].filter((at) => !outline.isText(at));
  // Words below a title are a header if numbers follow them, and otherwise more records like it.
  const isAmongWords = (at: number): boolean =>
    hasWords(outline.text(at)) && (at < index || !/^-?\d[-\d\s.,;]*$/.test(outline.text(at + 1)));
  const withTabs = outline.source.slice(outline.lines.at(index), SAMPLE_LENGTH);
  if ((FILLED_TITLE.test(text) || FILLED_TITLE.test(withTabs)) && !beside.some(isAmongWords)) return 'title';
  if (RULE.test(text)) return isRule(lineAt(outline, index)) ? 'rule' : undefined;
  const isLike = (at: number): boolean =>
    outline.shape(at) === outline.shape(index) && /^[[({]/.test(outline.text(at)) === /^[[({]/.test(text);
  const isAmongLike = beside.some(isLike);
  const isLoneList = LIST.test(text) && !beside.some((at) => /[[({]/.test(outline.text(at)));
  if (outline.isText(index) || (!isAmongLike && (MARK.test(text) || isLoneList)))
    return isRowAmong(outline, index) ? undefined : 'title';
  if (isAmongLike && !WORD.test(text) && Math.abs(outline.shape(index)) > 1) return undefined;
  const line = lineAt(outline, index);
  const isAsWide = line.twins.some(
    (twin) =>
      twin.length === text.length || twin.includes(' ') || (line.width > text.length && /[#*.@O]/.test(text)),
  );
  const isWide = (isAsWide && Math.abs(outline.shape(index)) > 1) || (line.firm.length === 0 && isAsWide);
  return (isWide ? WORD.test(text) && isHeading(line) : isForeign(line)) ? 'title' : undefined;
}

/** Whether a last `-1` closes some rows, and is not one more of a column that has other negative numbers. */
function endsBoard(outline: TextOutline, index: number): boolean {
  const above = outline.text(index - 2) + outline.text(index - 1);
  return outline.run(index - 2) === 2 || (outline.run(index - 2) > 2 && !above.includes('-'));
}

/** Whether a line and the one above it cannot be rows of one matrix: numbers or letters beside none, or a closing -1. */
export function areApart(outline: TextOutline, index: number): boolean {
  const texts = [outline.text(index - 1), outline.text(index)];
  if (texts[1] === '-1' && outline.isBlank(index + 1) && endsBoard(outline, index)) return true;
  if (outline.shape(index - 1) === outline.shape(index) || texts.includes('')) return false;
  if (outline.width(index - 1) === outline.width(index) && !/\d \d/.test(texts.join('\n'))) return false;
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
