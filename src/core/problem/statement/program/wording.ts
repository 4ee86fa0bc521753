// What one clause of an input section says of the layout, and how a language's clauses are read.

export interface LayoutClause {
  /**
   * `line` is one line and `lines` several that are alike. `row` says more of each of those, and `layers` how often they repeat.
   * `tests` is the number of tests, and `closing` the line after the last one. `remark` only describes what has been said.
   */
  readonly role: 'line' | 'lines' | 'row' | 'layers' | 'tests' | 'closing' | 'remark';
  /** Of the values on a line, or of a cell such as `A_i_j`. For `closing`, the line's words. */
  readonly names: readonly string[];
  /** Expressions, such as `N - 1`. */
  readonly height?: string;
  readonly width?: string;
  readonly spacing?: 'packed' | 'spaced';
  /** What the cells are called, by which a later sentence may speak of them. */
  readonly noun?: string;
  /** What it says of the values in passing, as a sentence: `§ is odd`, where `§` stands for them. */
  readonly claim?: string;
  /** The words that are left. They must only describe, or else the clause says more than has been understood. */
  readonly others?: string;
  /** Whether a name or a number is among them. */
  readonly hasStrays?: boolean;
}

/** How the input section is worded in one language. */
export interface LayoutWording {
  /** What parts a sentence after a clause that describes lines. */
  readonly joint: RegExp;
  /** Undefined for a clause that is not about the layout. Its bounds in brackets have been taken out. */
  readonly read: (clause: string) => LayoutClause | undefined;
  /** The sentence with names for the sizes, if it speaks of them only in words. */
  readonly withSizes?: (sentence: string) => string;
  /** A word with which a clause does more than describe, such as `distinct`. */
  readonly narrowing: RegExp;
  /** The clause with `path` in place of a subject such as `each number`, or such as one of the nouns. */
  readonly withSubject: (clause: string, path: string, nouns: readonly string[]) => string;
  /** Each symbol in a sentence that says what they stand for. It has the flag `g`. */
  readonly symbol: RegExp;
  /** A word that such a sentence has. */
  readonly meaning: RegExp;
  /** A meaning that many cells may have, such as a wall. */
  readonly common: RegExp;
  /** A meaning that suggests one of a kind, such as a start. */
  readonly lone: RegExp;
}

/** Takes known phrases out of a clause, one by one. */
export class Remainder {
  constructor(public text: string) {}

  /** The first group that matched, or else the whole match. Undefined if there is none. */
  take(pattern: RegExp): string | undefined {
    const found = pattern.exec(this.text);
    if (!found) return undefined;
    this.text = `${this.text.slice(0, found.index)} ${this.text.slice(found.index + found[0].length)}`.trim();
    return found.slice(1).find(Boolean) ?? found[0];
  }
}
