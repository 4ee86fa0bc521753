import { GRAMMARS } from './grammars';
import type { SyntaxTree } from './tree';

/** Code with mistakes gives a tree with `ERROR` nodes. */
export type Parse = (text: string, languageId: string) => Promise<SyntaxTree>;

let given: Parse = () => Promise.reject(new Error('useParser has not been called.'));

/** The extension makes the one parser and lends it to the checker's bundle, so that the package has tree-sitter once. */
export function useParser(parser: Parse): void {
  given = parser;
}

export const parse: Parse = (text, languageId) => given(text, languageId);

export const hasGrammar = (languageId: string): boolean => GRAMMARS.has(languageId);
