import type { Names } from '../expression';
import type { Sentence } from './page';

// The form of a table of stock phrases, and how a clause is matched against one.

/** What a phrase may refer to. */
export interface PhraseScope extends Names {
  readonly isProgram: boolean;
  /** A sentence a line, in a Problem's notation. It may say what a symbol stands for. */
  readonly story: string;
  /** The same with the input section and the constraints. */
  readonly statement: string;
  /** The variables whose parts the story names, as in `cells[i] = [r, c]`. They are no grids. */
  readonly tuples: readonly string[];
}

/** A part of a phrase that varies, such as the values in `grid[i][j] is 0 or 1`. */
export interface PhraseSlot {
  /** The source of a regular expression with no named group. */
  readonly pattern: string;
  /** The words in a Problem's notation, or undefined to refuse them. They are empty where an optional slot is absent. */
  readonly read?: (words: string, scope: PhraseScope) => string | undefined;
}

type Writer = (slots: Readonly<Record<string, string>>, scope: PhraseScope) => readonly string[] | undefined;

/**
 * A row of the table: a pattern, then the lines that it stands for. With no lines, the phrase says nothing about the input.
 *
 *     ['there is exactly one {value} in {grid}', 'exactly one {value} in {grid}']
 *
 * The pattern is a regular expression that must match a whole clause, in any letter case and without its full stop.
 * `{value}` is a slot, and `{value2}` another of the same kind. A function may write the lines, or return undefined to refuse.
 * A row counts only if the grammar accepts all its lines. Otherwise the next row is tried.
 */
export type StockPhrase = readonly [pattern: string, ...lines: (string | Writer)[]];

/** A row for any sentence that has these words, unless it also has those of a `guarantee`. */
export const saying = (words: RegExp, line: string, guarantee: RegExp): StockPhrase => [
  '{text}',
  ({ text }) => (words.test(text) && !guarantee.test(text) ? [line] : undefined),
];

/** `exactly one 0 in grid`, but `count(grid, 0) >= 2`, since two numbers side by side are hard to read. */
export function counted({ bound, amount = '1', grid, ...slots }: Parameters<Writer>[0]): string[] {
  const sign = { exactly: '==', 'at least': '>=', 'at most': '<=' }[bound] ?? '';
  const things = Object.values(slots).flatMap((values) => values.match(/'.'|-?\d+/g) ?? []);
  return things.map((thing) =>
    amount === '1' ? `${bound} one ${thing} in ${grid}` : `count(${grid}, ${thing}) ${sign} ${amount}`,
  );
}

/** A line for each of the `places`, which stand on lines of their own and have `@` for the grid. */
export function placed(sign: 'is' | '!='): Writer {
  return ({ places, grid, thing }) =>
    places.split('\n').map((place) => `${place.replaceAll('@', grid)} ${sign} ${thing}`);
}

/** `10^-5`, which copying turns into `10-5`. */
export const TOLERANCE: PhraseSlot = {
  pattern: String.raw`10\^?\(?-\d\d?\)?|1e-\d\d?|0\.0*1`,
  read: (words) => words.replace(/^10\D+(\d+)\)?/, '1e-$1'),
};

export interface StoryClaim {
  readonly text: string;
  readonly isPromise: boolean;
}

/** How statements are worded in one language. */
export interface PhraseBook {
  readonly slots: Readonly<Record<string, PhraseSlot>>;
  readonly phrases: readonly StockPhrase[];
  /** What stands between clauses that each hold alone, such as `, and `. It has the flag `g`. */
  readonly joint: RegExp;
  /** A word such as `if`, with which the clauses of a sentence do not hold alone. */
  readonly hedge: RegExp;
  /** A sentence of the story or of the output section is a constraint if it matches this. */
  readonly promise: RegExp;
  /** The parts of such a sentence that speak of the input. Each is read if it can be, and must be if it is a promise. */
  readonly claimsIn?: (sentence: Sentence) => StoryClaim[];
  /** Matches the unread end of a sentence, from its joint on, if the clauses before it hold whatever it means. */
  readonly independent?: RegExp;
}

const SLOT = /(?<!\\p)\{([a-z]+)(\d?)\}/g;

/** A function that gives the lines of each row that a clause matches, in the table's order. */
export function matcherOf({
  slots,
  phrases,
}: PhraseBook): (clause: string, scope: PhraseScope) => string[][] {
  const rows = phrases.map(([pattern, ...lines]) => {
    const source = pattern.replace(
      SLOT,
      (_, kind: string, n: string) => `(?<${kind}${n}>${slots[kind].pattern})`,
    );
    return { pattern: new RegExp(`^(?:${source})$`, 'iu'), lines };
  });
  return (clause, scope) =>
    rows.flatMap(({ pattern, lines }) => {
      const found = pattern.exec(clause);
      if (!found) return [];
      const filled: Record<string, string> = {};
      for (const [name, words = ''] of Object.entries<string | undefined>(found.groups ?? {})) {
        const { read } = slots[name.replace(/\d$/, '')];
        const text = read ? read(words, scope) : words;
        if (text === undefined) return [];
        filled[name] = text;
      }
      const written = lines.flatMap((line) =>
        typeof line === 'string'
          ? line.replace(SLOT, (slot) => filled[slot.slice(1, -1)])
          : line(filled, scope),
      );
      return written.every((line) => line !== undefined) ? [written] : [];
    });
}
