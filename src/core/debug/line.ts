import { languageOf } from '../languages';
import { codeIn, isComment } from '../read/text/lexer';
import { escapePattern, Source } from '../read/text/source';
import { IDENTIFIER } from './arithmetic';

// What the source says about the line that a program is paused on.

/** A use of a grid with its subscripts, such as `dp[i - 1][j]`. */
export interface Access {
  readonly text: string;
  readonly subscripts: readonly string[];
  readonly isWrite: boolean;
}

const MOST_ACCESSES = 12;
const MOST_NAMES = 60;
const ASSIGNS = String.raw`(?:(?:[-+*/%&|^:]|//|<<|>>|\*\*|&&|\|\||\?\?)?=(?![=>])|\+\+|--)`;
const WRITTEN_AFTER = new RegExp(String.raw`^\s*${ASSIGNS}`);
/** A subscript's bracket, also after JavaScript's `?.` and TypeScript's `!`. */
const OPENER = String.raw`\s*(?:\?\.|!)?\[`;
const NEXT_OPENER = new RegExp(`^${OPENER}`);

/** Where the bracket that opens at an offset closes, or -1. */
function closerOf(code: string, opener: number): number {
  for (let [at, depth] = [opener, 0]; at < code.length; at++) {
    if ('[({'.includes(code[at])) depth++;
    else if ('])}'.includes(code[at]) && --depth === 0) return at;
  }
  return -1;
}

/** NumPy puts its indexes in one pair of brackets. */
const splitAtCommas = (subscript: string): string[] =>
  /^[^[(]*[[(][^,]*,/.test(subscript) ? [subscript] : subscript.split(',');

/** A file's code around the line that is about to run, with its strings and comments blanked. */
export class PausedLine {
  private readonly code: string;
  private readonly start: number;
  /** The line, with those that continue it. */
  private readonly statement: string;

  /** Both count from 0. The column tells which statement of several on the line is next. */
  constructor(
    text: string,
    line: number,
    private readonly column: number,
    languageId: string,
  ) {
    this.code = codeIn(new Source(text, languageOf(languageId)), { start: 0, end: text.length }, (region) =>
      text.slice(region.start, region.end).replace(/[^\n]/g, isComment(region) ? ' ' : '"'),
    );
    const lines = this.code.split('\n');
    this.start = lines.slice(0, line).reduce((sum, { length }) => sum + length + 1, 0);
    const isOpen = (code: string): boolean =>
      code.split(/[[(]/).length > code.split(/[\])]/).length
        ? !/\{\s*$/.test(code)
        : /(?:[^+]\+|[^-]-|[*=?|&\\])\s*$/.test(code);
    let statement = lines.at(line) ?? '';
    for (const next of lines.slice(line + 1, line + 8)) if (isOpen(statement)) statement += `\n${next}`;
    this.statement = statement.slice(0, 2000);
  }

  accessesTo(expression: string): Access[] {
    const { statement } = this;
    const uses = new RegExp(String.raw`(?<![\p{L}\d_$.]|->)${escapePattern(expression)}(?=${OPENER})`, 'gu');
    const accesses = new Map<string, Access>();
    for (const { index, 0: name } of statement.matchAll(uses)) {
      const subscripts: string[] = [];
      let end = index + name.length;
      for (let opener; (opener = NEXT_OPENER.exec(statement.slice(end)));) {
        const start = end + opener[0].length;
        const closer = closerOf(statement, start - 1);
        if (closer < 0) break;
        subscripts.push(...splitAtCommas(statement.slice(start, closer)).map((each) => each.trim()));
        end = closer + 1;
      }
      const [before, text] = [statement.slice(0, index), statement.slice(index, end).replace(/\s+/g, ' ')];
      if (/\b(?:int|long|char|bool|double|float|short|ll)\s+$/.test(before)) continue;
      const isWrite =
        WRITTEN_AFTER.test(statement.slice(end)) ||
        (/(?:\+\+|--|>>)\s*$/.test(before) && !/[\w)\]](?<!cin)\s*>>\s*$/.test(before));
      accesses.set(text, { text, subscripts, isWrite: isWrite || accesses.get(text)?.isWrite === true });
    }
    return [...accesses.values()].slice(0, MOST_ACCESSES);
  }

  /** The names that the file subscripts or declares with a template, the nearest to the line first. */
  listNames(): string[] {
    const names = new RegExp(
      String.raw`(?<![\p{L}\d_$.]|->)(?:${IDENTIFIER}(?=\s*\[)|(?<=>[\s&]{0,8})${IDENTIFIER}(?=\s*[=({;,)]))`,
      'gu',
    );
    const distance = ({ index }: RegExpExecArray): number => Math.abs(index - this.start);
    const found = [...this.code.matchAll(names)].sort((a, b) => distance(a) - distance(b));
    return [...new Set(found.map(([name]) => name))].slice(0, MOST_NAMES);
  }

  /** Whether the line gives a variable a new value or meaning, so that its present one may not be the index. */
  rebinds(variable: string): boolean {
    const name = String.raw`(?<![\p{L}\d_$.])${escapePattern(variable)}(?![\p{L}\d_$])`;
    const bindings = [
      String.raw`${name}\s*${ASSIGNS}|(?:\+\+|--)\s*${name}`,
      String.raw`\b(?:for|lambda)\b[\w\s,()[\]&]*?${name}[\w\s,()[\]]*?(?:\bin\b|\bof\b|:)`, // for i, j in …
      String.raw`${name}[\w\s,]*\)?\s*=>`,
      String.raw`(?:^|;)[\w\s,[(]*${name}[\w\s,\])]*=(?!=).*;\s*\S`, // i, j = j, i; …
    ];
    return new RegExp(bindings.join('|'), 'u').test(this.statement.slice(this.column));
  }

  /** In C and C++: whether this function declares the variable at or below the line, in a block that is open. */
  declaresLater(variable: string): boolean {
    // A type, then perhaps other names: `vector<int> a(n), dp(`.
    const declaration = new RegExp(
      String.raw`(?:^|[;{}]|\bfor\s*\()\s*(?!(?:return|else|delete|static|extern|case|goto|do|throw)\b)(?:[\w:]+(?:\s*<[^;(){}]*>)?[\s&*]+|[\w:]+\s*<[^;(){}]*>)+(?:\w+[^;]*,[\s&*]*)?${escapePattern(variable)}\s*[=({[;,:]`,
    );
    const flat = (code: string): string => {
      const flatter = code.replace(/\{[^{}]*\}|\((?<!\bfor\s{0,8}\()[^()]*\)|\[[^[\]]*\]/g, (group) =>
        group.startsWith('{') ? '⦃' : '⦅',
      );
      return flatter === code ? code : flat(flatter);
    };
    const restored = (code: string): string => code.replaceAll('⦅', '()').replaceAll('⦃', '{}');
    // Each piece is what an open block holds before the line, or after it, from the innermost out.
    const above = flat(this.code.slice(0, this.start)).split('{').reverse();
    const below = flat(this.code.slice(this.start)).split('}');
    const isHeader = (lead: string): boolean => /⦅[\s\w]*(?:->[^;]*)?$/.test(lead);
    const body = above.findLastIndex((_, depth) => depth + 1 < above.length && isHeader(above[depth + 1]));
    for (let depth = 0; depth <= body; depth++) {
      const withoutLoops = (code: string): string => restored(flat(code.replace(/\bfor\b/g, 'if')));
      if (declaration.test(withoutLoops(above[depth]))) return false;
      // A loop's header is also where the debugger stops between turns.
      if (declaration.test(withoutLoops(below.at(depth) ?? ''))) return true;
    }
    return false;
  }
}

/** The variable that an expression such as `state.board[0]` starts from. */
export const rootOf = (expression: string): string =>
  new RegExp(IDENTIFIER, 'u').exec(expression.replace(/^\*?\(.*\(\*\).*?\)/, ''))?.[0] ?? '';
