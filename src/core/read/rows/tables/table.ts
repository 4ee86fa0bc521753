import type { Span } from '../../../failure';
import type { Value } from '../../../grid';
import { isUnquotedLiteral } from '../../text/literals';

/** Where the cells and the labels of a table stand. A label that is left out has an empty span. */
export interface Table {
  readonly body: readonly (readonly Span[])[];
  readonly columnLabels?: readonly Span[];
  readonly rowLabels?: readonly Span[];
  readonly decode: (spelling: string) => Value;
}

export const BAR = /(?<!\\)[|│┃║┆]/g;
/** What heads a column of row labels. */
export const CORNER = /^(?:|\(index\)|\(iteration index\)|[\\/]|\w ?[\\/] ?\w)$/;

const RULE_SIGNS = /^[\s|+:=\-\u2500-\u257f]+$/;
const STROKE = /[=\-─━═][=\-─━═+|:]|[+|:][=\-─━═]|^[\s+]*- -[\s+-]*$/;

/** `|---|:-:|`, `+---+---+`, `├───┼───┤`. */
export const isRule = (text: string): boolean => RULE_SIGNS.test(text) && STROKE.test(text);

/** Has a letter or a quote, and is no value such as `NaN`. */
export const isLabel = (text: string): boolean => /[\p{L}"'[]/u.test(text) && !isUnquotedLiteral(text);

/** Whether what seems a table is a board that begins with a blank: all is single signs, and its rows have no numbers. */
export const isBoard = (rowLabels: readonly string[], cells: readonly string[]): boolean =>
  [...rowLabels, ...cells].every((text) => /^\D?$/u.test(text));

const stepsBy = (texts: readonly string[], step: number): boolean =>
  texts.every((text, index) => text === String(Number(texts[0]) + step * index));

export const countsUp = (texts: readonly string[]): boolean =>
  ['0', '1'].includes(texts[0]) && stepsBy(texts, 1);

/** Up from 0 or 1, or down as the ranks of a chessboard do. */
export const areRowNumbers = (texts: readonly string[]): boolean =>
  countsUp(texts) || (/^\d+$/.test(texts[0]) && stepsBy(texts, -1));
