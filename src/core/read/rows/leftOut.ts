import { isUnquotedLiteral } from '../text/literals';
import { hasWords } from './boardLike';
import { delimitersIn, fieldsIn, isValue, shareOf, type Outline } from './outline';
import { areEven } from './rows';
import { ROW_LABEL } from './tables/labels';

// The rules by which a line is no row. Each judges a line, trimmed, by the rows beside it.

/** One sign, three times or more. */
const RULE = /^([-=_~*+.#─━═])\1{2,}$/;
/** The signs of rules that are seldom cells. */
const STROKE = /^[-=_~─━═]/;
/** `#1`, `; 1`, `1:`, `1)`, `(0, 1)`. */
const STEP_MARK = /^(?:[#;] ?\d+|\d+[:)]|\(\d+, ?\d+\))$/;
/** `t 3`, `go up`, `>>> x`, `x: 3`, `dp[i] =`, `a -> b`, `3초 후`. */
const REMARK = /^\p{L}+ #?\d+$|^(?:\p{Ll}{2}|>>>) \w|\p{L}\d*\]? ?[=:]| -> |\p{Lo}/u;
/** What a record does not have: a comma before a word, a word before a number, or the signs of code. */
const NO_RECORD = /, \p{L}|\p{L} \d|[=:(]/u;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

const isLetter = (character: string): boolean => /[\p{L}<>^]/u.test(character);

/** The nearest three lines on one side of a line that can only be rows. Words or a blank line end the search. */
function rowsBeside(outline: Outline, index: number, step: 1 | -1): number[] {
  const rows: number[] = [];
  for (let at = index + step; rows.length < 3 && Math.abs(at - index) < 9; at += step) {
    if (outline.isBlank(at) || outline.isText(at)) break;
    const text = outline.text(at);
    if (hasWords(text) && !/\P{L}/u.test(text) && outline.width(at) !== outline.width(index)) break;
    if (!RULE.test(text)) rows.push(at);
    else if (
      /^[^#.]/.test(text) &&
      outline.width(at) !== outline.width(index) &&
      text[0] !== outline.text(index)[0]
    )
      break;
  }
  return rows;
}

/** Whether a line of one sign parts the rows on its two sides, and is not one of them. */
function isRule(outline: Outline, index: number, sides: readonly number[][]): boolean {
  const text = outline.text(index);
  const isAsWide = (at: number): boolean =>
    !outline.isText(at) &&
    !/\d[\s|,;]+-?\d/.test(outline.text(at)) &&
    !outline.isBlank(at) &&
    outline.width(at) === outline.width(index);
  const rows = sides.flat().map((at) => outline.text(at));
  const signs = new Set(rows.join('').replace(/\s|[-.](?=\d)/g, ''));
  const isUnused = !signs.has(text[0]);
  const hasTwin = [index - 1, index + 1].some(isAsWide);
  if (rows.length === 0) {
    const isTall = [0, 1, 2].some(
      (up) => outline.run(index - up) > 2 && outline.shape(index - up) === outline.shape(index),
    );
    const hangs =
      outline.isText(index - 1) &&
      outline.width(index - 1) === outline.width(index) &&
      outline.text(index - 1).at(-1 - text.length) === ' ';
    return (
      !hangs &&
      (!hasTwin || !(isTall || outline.lines.length < 4 || (text.length < 7 && !text.startsWith('='))))
    );
  }
  // As wide as a board, it may be the board's edge, or its only row of blanks.
  const areFilled =
    signs.size > 1 || sides.flat().some((at) => outline.text(at).length < outline.width(index));
  if (hasTwin && sides.some(([at = -1]) => isAsWide(at)))
    return (
      (STROKE.test(text) || (text.length > 20 && signs.size > 2)) &&
      isUnused &&
      areFilled &&
      !sides.flat().some((at) => isAsWide(at) && /[|+│]/.test(outline.text(at)))
    );
  if (
    isUnused &&
    (STROKE.test(text) || rows.every((row) => Math.abs(row.length - text.length) > 1 || /\d\W+\d/.test(row)))
  )
    return true;
  // A wall may be longer than the row beside it, but not by much unless that row has spaces.
  const areBoards = sides.every(
    (side) =>
      areEven(side.slice(0, 2).map((at) => outline.text(at))) || text.length > 3 * outline.width(side[0]),
  );
  return (
    areBoards &&
    sides.every(
      ([at = -1]) =>
        at < 0 ||
        text.length > (outline.text(at).includes(' ') ? outline.width(at) : outline.text(at).length) + 2,
    )
  );
}

/** A word as wide as the rows: `Start` or `turn2:` beside rows with few of its letters, and `MAP` beside digits. */
function isHeading(text: string, rows: string): boolean {
  if (ALPHABET.includes(text.toLowerCase()) || !/[aeiouy]|\P{ASCII}/iu.test(text)) return false;
  if (/^\p{L}\p{Ll}+\d*$/u.test(text)) {
    const isForeign = shareOf(text, (letter) => /\p{Ll}/u.test(letter) && rows.includes(letter)) < 0.5;
    return (
      hasWords(text) &&
      isForeign &&
      new Set(rows.match(/\p{Ll}/gu)).size * 2 < text.length + 2 &&
      new Set(text).size > 2
    );
  }
  return /^\p{L}{3,}$/u.test(text) && new Set(text).size > 2 && /[^A-FMOX]/.test(text) && /^\d+$/.test(rows);
}

/** `0: 1 2` or `Row 1: 5 3`, but not `Step 1:` alone. */
function isNumberedRow(text: string): boolean {
  const rest = text.replace(ROW_LABEL, '');
  return rest !== text && !hasWords(rest) && !rest.includes(':') && (rest !== '' || /^\d/.test(text));
}

/** Whether a line has words in it and is a row all the same, as the lines beside it show. */
function isRowWithWords(outline: Outline, index: number, rows: string): boolean {
  const text = outline.text(index);
  const beside = [index - 1, index + 1].filter((at) => !outline.isBlank(at));
  const near = beside.map((at) => outline.text(at));
  if (isNumberedRow(text) && near.some(isNumberedRow)) return true;

  const delimiters = delimitersIn(text);
  // A spreadsheet fills a title's line with delimiters.
  const isFilledTitle = /^[^,;\t]+[,;]+$/.test(text) && hasWords(text) && !near.some(hasWords);
  const isRecord = delimiters.includes('\t') || !NO_RECORD.test(text.replace(/"[^"]*"/g, ''));
  if (delimiters && isRecord && !isFilledTitle && near.some((other) => delimitersIn(other) === delimiters))
    return true;

  const fields = fieldsIn(text);
  const isMostlyValues =
    isValue(fields[0]) &&
    !/^\p{Lu}+$/u.test(fields[0].replace('INF', '')) &&
    fields.filter(isValue).length * 2 > fields.length;
  if (isMostlyValues && beside.some((at) => outline.shape(at) === outline.shape(index))) return true;
  const isDrawn = shareOf(text, (sign) => !/[\p{L}\d]/u.test(sign) && rows.includes(sign)) >= 0.5;
  return (
    isDrawn &&
    !/^\p{L}+ ?[:=] /u.test(text) &&
    beside.some((at) => outline.width(at) === outline.width(index))
  );
}

/** The rule that leaves a line out. Undefined if it may be a row. */
export function ruleAgainst(outline: Outline, index: number): 'title' | 'rule' | undefined {
  const text = outline.text(index);
  // Most lines are numbers or a board's usual signs, and are spared the rest.
  if (/^[\s\d,.#*-]*$/.test(text) && !RULE.test(text) && !STEP_MARK.test(text)) return undefined;
  const sides = [rowsBeside(outline, index, -1), rowsBeside(outline, index, 1)];
  if (RULE.test(text)) return isRule(outline, index, sides) ? 'rule' : undefined;
  const rows = sides.flat().map((at) => outline.text(at));
  if (isRowWithWords(outline, index, rows.join(''))) return undefined;
  if (outline.isText(index) || (hasWords(text) && /^[^,;\t]+[,;]+$/.test(text))) return 'title';

  const beside = [index - 1, index + 1].filter((at) => !outline.isBlank(at) && !outline.isText(at));
  const isOneField = outline.shape(index) < 0;
  const isShapedAlike = beside.some(
    (at) =>
      outline.shape(at) === outline.shape(index) ||
      (isOneField && outline.width(at) === outline.width(index)),
  );
  const others = rows.filter((row) => row !== text && (row.length === text.length || !hasWords(row)));
  const hasRuleBeside = beside.some((at) => RULE.test(outline.text(at)));
  if (hasRuleBeside) others.push('-');
  let isTitle: boolean;
  if (STEP_MARK.test(text))
    isTitle = !(isShapedAlike && isOneField) && !beside.some((at) => outline.text(at).startsWith('('));
  else if (isShapedAlike && isOneField) isTitle = isHeading(text, others.length > 0 ? others.join('') : text);
  else if (
    fieldsIn(text).every(isValue) ||
    shareOf(text, (sign) => !/[\p{L}\d]/u.test(sign) && rows.join('').includes(sign)) > 0.7
  )
    isTitle = false;
  else isTitle = REMARK.test(text) && (!isShapedAlike || /[=:]/.test(text));
  return isTitle ? 'title' : undefined;
}

/** Whether a line is a number or a word, and the rows beside it are made of something else: `U` or `12` beside `#..#`. */
function standsApart(text: string, rows: string): boolean {
  if (/^[-\d\s.,x×]+$/.test(text) && /\d/.test(text)) return !/\d/.test(rows);
  if (fieldsIn(text).every(isUnquotedLiteral) || shareOf(text, isLetter) === 0) return false;
  const own = shareOf(text, (character) => rows.includes(character));
  const isWord = shareOf(text, isLetter) === 1 || (hasWords(text) && own < 0.5);
  // A move may be the one letter, or the arrows, that the board has too.
  const isMove = text.length === 1 || /^[<>^v]+$/.test(text);
  return own === 0 || (isWord && shareOf(rows, isLetter) < 0.7 && (isMove || own < 1));
}

/** Whether a line and the one above it cannot be rows of one matrix. */
export function areApart(outline: Outline, index: number): boolean {
  const shapes = [outline.shape(index - 1), outline.shape(index)];
  if (shapes[0] === shapes[1] || shapes.includes(0)) return false;
  const [above, below] = [index - 1, index].map((at) => outline.text(at));
  if (outline.width(index - 1) === outline.width(index) && !/\d \d/.test(`${above}\n${below}`)) return false;
  // The files of a chessboard are labels below its rows.
  if (/^a +b /i.test(below)) return false;
  if (below === '-1' && outline.isBlank(index + 1) && outline.run(index - 2) === 2) return true;
  const rowsFrom = (from: number, step: 1 | -1): string =>
    [0, 1, 2, 3]
      .map((count) => from + step * count)
      .filter((at) => outline.shape(at) === outline.shape(from) && (at === from || !outline.isText(at)))
      .map((at) => outline.text(at))
      .join('');
  return standsApart(above, rowsFrom(index, 1)) || standsApart(below, rowsFrom(index - 1, -1));
}
