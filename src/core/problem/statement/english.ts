import type { PhraseBook } from './phrase';

const VALUE = String.raw`-?\d+|'[^']'|"[^"]"`;

/** The stock phrases of LeetCode, Codeforces and AtCoder. */
export const ENGLISH: PhraseBook = {
  slots: {
    subject: { pattern: String.raw`\w+(?:\[[^\]]+\])*` },
    values: { pattern: `(?:${VALUE})(?:(?:,? or|,) (?:${VALUE}))*` },
  },
  phrases: [['{subject} is (?:either )?{values}', '{subject} is {values}']],
  joint: /,? and |[,;] /g,
  hedge: /\b(?:if|unless|when|except)\b/i,
  promise: /\b(?:guaranteed|assume|exactly one)\b/i,
};
