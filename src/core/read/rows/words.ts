import { isName, isUnquotedLiteral } from '../text/literals';

// Telling words from cells, in one line of text.

export const LITERAL_WORDS = /\b(?:true|false|nan|inf|infinity|null|none|nil|0x[\da-f]+)\b/gi;
/** A code fence, a spreadsheet's `sep=;`, `t=0`, `STEP 1`, `Case #2`, `turn2:`, `; 1`, `<pre>` or `--- 1 ---`. */
const TITLE =
  /^(?:(?:`{3,}|~{3,})[\w+-]*|sep=.|\p{L}\w*=-?\d+|(?!INF|MAX|MIN)\p{L}{3,} #?\d+|\p{L}{2,}\d*:|; ?\d+|<\/?\w+>|([-=*#~_]{3,}) ?\d+ \1)$/u;
/** `x: 3`, `dp[i] = `, `i=1 j=2`, `>>> x`, `a -> b`, `3초 후`. */
const REMARK = /[\p{L}\]](?:: | =|=-?\d+[ ,])|^>>> \w|^> \p{L}(?:\w|$)| -> |\p{Lo}{2}|\d\p{Lo} /u;

export const withoutQuoted = (text: string): string => text.replace(/"[^"]*"/g, '0');
export const isValue = (field: string): boolean => isUnquotedLiteral(field) || isName(field);
export const fieldsIn = (text: string): string[] => withoutQuoted(text).match(/[^\s,;]+/g) ?? [''];
export const delimitersIn = (text: string): string => withoutQuoted(text).replace(/[^,;\t]/g, '');

/** Three letters in lower or title case, or two of a script without case. `xox` and `www` are cells. */
export function hasWords(text: string): boolean {
  const words = text.match(/\p{L}\p{Ll}{2,}|\p{Lo}{2,}/gu) ?? [];
  return words.some((word) => new Set(word.replace(/[xo]/gi, 'x')).size > 1);
}

/** Whether a trimmed line is a title, or has spaces and words that are no values. */
export function isText(text: string): boolean {
  if (!/[\p{L}`~;>]|^[-=*#_]{3,} ?\d/u.test(text)) return false;
  if (TITLE.test(text.replace(LITERAL_WORDS, '0'))) return true;
  const hasWord = (field: string): boolean => hasWords(field) && !isValue(field);
  return /\s/.test(text) && (REMARK.test(withoutQuoted(text)) || fieldsIn(text).some(hasWord));
}

/** The share of a text's characters, spaces aside, that pass a test. */
export function shareOf(text: string, test: (character: string) => boolean): number {
  const characters = Array.from(text.replace(/\s/g, ''));
  return characters.filter(test).length / characters.length;
}

/** A title less its numbers and plurals, so that `after 1 round` and `after 12 rounds` are alike. */
export const patternOf = (title: string): string => title.replace(/-?\d+|s\b/g, '');
