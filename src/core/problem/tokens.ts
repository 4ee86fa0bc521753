import type { Atom } from './datum';
import { LineError } from './fault';

interface Token {
  readonly text: string;
  readonly start: number;
}

/** A number, a name, a quoted text, or a sign: `1e-5`, `grid`, `'#'`, `<=`. */
const TOKEN =
  /\d+(?:\.\d+)?(?:e[+-]?\d+)?|[\p{L}_][\p{L}\p{N}_]*|'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[<>=!]=|\.\.|\S/uy;
const SIGNS: Partial<Record<string, string>> = { '≤': '<=', '≥': '>=', '≠': '!=', '=': '==', '×': '*' };
/** A longer line is no constraint. */
const LONGEST_LINE = 2000;

/** A value as a Problem's text has it: `'#'`, `0` or `true`. */
export function writeAtom(atom: Atom): string {
  return typeof atom === 'string'
    ? `'${atom.replace(/['\\]/g, '\\$&').replaceAll('\n', '\\n')}'`
    : String(atom);
}

/** The words and signs of one line, taken from left to right. */
export class Tokens {
  private readonly tokens: Token[] = [];
  private at = 0;

  constructor(private readonly line: string) {
    if (line.length > LONGEST_LINE)
      throw new LineError('unexpected', [line[LONGEST_LINE]], [LONGEST_LINE, line.length]);
    for (let start = 0; start < line.length;) {
      TOKEN.lastIndex = start;
      const text = TOKEN.exec(line)?.[0];
      if (text !== undefined) this.tokens.push({ text, start });
      start += text?.length ?? 1;
    }
  }

  /** The column of the next token. */
  get column(): number {
    return this.tokens.at(this.at)?.start ?? this.line.length;
  }

  /** Empty at the end of the line. */
  peek(ahead = 0): string {
    const text = this.tokens.at(this.at + ahead)?.text ?? '';
    return (text.length === 1 ? SIGNS[text] : undefined) ?? text;
  }

  /** Takes the first of these that comes next. Each may be several words, such as `at least`. */
  accept<Phrase extends string>(...phrases: readonly Phrase[]): Phrase | undefined {
    const found = phrases.find((phrase) =>
      phrase.split(' ').every((word, ahead) => this.peek(ahead) === word),
    );
    this.at += found?.split(' ').length ?? 0;
    return found;
  }

  expect<Phrase extends string>(...phrases: readonly Phrase[]): Phrase {
    return this.accept(...phrases) ?? this.refuse();
  }

  expectEnd(): void {
    if (this.at < this.tokens.length) this.refuse();
  }

  name(): string {
    return /^[\p{L}_]/u.test(this.peek()) ? this.tokens[this.at++].text : this.refuse();
  }

  /** Takes a number without a sign, a quoted text or a boolean, if one comes next. */
  atom(): Atom | undefined {
    const text = this.peek();
    const truth = this.accept('true', 'false');
    if (truth) return truth === 'true';
    if (!/^(?:\d|['"].)/.test(text)) return undefined;
    this.at++;
    if (/^\d/.test(text)) return Number(text);
    return text.slice(1, -1).replace(/\\(.)/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped));
  }

  /** Items between commas. */
  list<Item>(item: () => Item): Item[] {
    const items = [item()];
    while (this.accept(',')) items.push(item());
    return items;
  }

  /** An error about what has been taken since a column. */
  errorSince(column: number, code: LineError['code']): LineError {
    const text = this.line.slice(column, this.column).trimEnd();
    return new LineError(code, [text], [column, column + text.length]);
  }

  /** Where a word first stands. */
  columnsOf(word: string): [start: number, end: number] {
    const start = this.tokens.find(({ text }) => text === word)?.start ?? 0;
    return [start, start + word.length];
  }

  refuse(): never {
    const text = this.tokens.at(this.at)?.text ?? '';
    throw new LineError(
      'unexpected',
      [text],
      text === '' ? undefined : [this.column, this.column + text.length],
    );
  }
}
