import type { PhraseBook } from './phrase';

/** The stock phrases of Baekjoon and Programmers. */
export const KOREAN: PhraseBook = {
  slots: {},
  phrases: [],
  joint: /, /g,
  hedge: /면 |경우/,
  promise: /항상|보장/,
};
