import { t } from '@vscode/l10n';
import { IDENTIFIER } from './expression';
import { MishapError } from './snapshot';

// The expressions that may be read without asking. Whatever this grammar lacks, such as a call, is refused.
//
//   term    = operand (operator operand)…
//   operand = ("-" | "+" | "~" | "!" | "*" | "&" | cast) operand  or  primary (member | "[" key,… "]")…
//   primary = name  or  literal  or  "(" term,… ")"  or  "[" term,… "]"
//   key     = term  or  term? ":" term? (":" term?)?
//
// The text alone proves nothing: `d[0]` only reads a list, but adds a key to a `defaultdict`. So a term is followed
// step by step, with a look at each value: by `src/probes`, or by `reaching.ts` where values are walked.

export type Term =
  | { readonly kind: 'name' | 'literal'; readonly text: string }
  | { readonly kind: 'member'; readonly owner: Term; readonly operator: string; readonly name: string }
  | { readonly kind: 'item'; readonly owner: Term; readonly key: Term }
  /** `*p`, `&a` or a cast, in C and C++. */
  | { readonly kind: 'pointer'; readonly operator: string; readonly operand: Term }
  /** Each operator stands before its operand, so `-i + 1` has `-` and `+`, and `i + 1` has `''` and `+`. */
  | { readonly kind: 'arithmetic'; readonly operators: readonly string[]; readonly operands: readonly Term[] }
  | { readonly kind: 'list' | 'tuple' | 'slice'; readonly parts: readonly Term[] };

/** It bounds the depth of the parser too. */
const LONGEST = 1000;
/** A bound that a slice leaves out. */
const NO_BOUND: Term = { kind: 'literal', text: 'None' };

const NAME = new RegExp(IDENTIFIER, 'uy');
/** `Board::cells` and `::cells`. In Python, `a[i::k]` is a slice. */
const QUALIFIED_NAME = new RegExp(`(?:::)?${IDENTIFIER}(?:::${IDENTIFIER})*`, 'uy');
/** `board`, and JavaScript's `#board`. */
const MEMBER_NAME = new RegExp(`#?${IDENTIFIER}`, 'uy');
/** A number, a string with no prefix, or Python's `...`. */
const LITERAL = /\d\w*(?:\.\d+)?|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\.\.\./y;
const MEMBER = /\.|->|\?\.(?!\[)/y;
const SUBSCRIPT = /(?:\?\.)?\[/y;
/** Not `++` or `--`. */
const SIGN = /\+(?!\+)|-(?!-)|[~!]/y;
const OPERATOR = /\+(?!\+)|-(?!-)|\/\/|<<|>>|[=!]==?|[<>]=?|[*/%&|^@]/y;
/** `*`, `&`, and casts to a pointer: `(int *)`, `(int (*)[3][4])`. */
const POINTER = /[*&]|\([\w :<>,*]+(?:\(\*\)(?:\[\w+\])+|(?<=\*))\)/y;

class Parser {
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly name: RegExp,
  ) {}

  whole(): Term {
    const term = this.term();
    if (!this.isAtEnd()) this.refuse();
    return term;
  }

  private term(): Term {
    const operands = [this.operand()];
    const operators = [''];
    for (let operator; (operator = this.take(OPERATOR));) {
      operators.push(operator);
      operands.push(this.operand());
    }
    return operands.length === 1 ? operands[0] : { kind: 'arithmetic', operators, operands };
  }

  private operand(): Term {
    const sign = this.take(SIGN);
    if (sign) return { kind: 'arithmetic', operators: [sign], operands: [this.operand()] };
    const pointer = this.take(POINTER);
    if (pointer) return { kind: 'pointer', operator: pointer, operand: this.operand() };
    for (let owner = this.primary(); ;) {
      const operator = this.take(MEMBER);
      if (operator)
        owner = { kind: 'member', owner, operator, name: this.take(MEMBER_NAME) ?? this.refuse() };
      else if (this.take(SUBSCRIPT)) owner = { kind: 'item', owner, key: this.tuple(']', () => this.key()) };
      else return owner;
    }
  }

  private primary(): Term {
    if (this.take('(')) return this.tuple(')', () => this.term());
    if (this.take('[')) return { kind: 'list', parts: this.parts(']', () => this.term()) };
    const literal = this.take(LITERAL);
    return literal
      ? { kind: 'literal', text: literal }
      : { kind: 'name', text: this.take(this.name) ?? this.refuse() };
  }

  private key(): Term {
    const bound = (): Term => ([':', ',', ']'].some((end) => this.isNext(end)) ? NO_BOUND : this.term());
    const parts = [this.isNext(':') ? NO_BOUND : this.term()];
    while (parts.length < 3 && this.take(':')) parts.push(bound());
    return parts.length === 1 ? parts[0] : { kind: 'slice', parts };
  }

  /** One part with no comma is no tuple. */
  private tuple(closer: string, part: () => Term): Term {
    const first = part();
    if (this.take(closer)) return first;
    if (!this.take(',')) this.refuse();
    return { kind: 'tuple', parts: [first, ...this.parts(closer, part)] };
  }

  private parts(closer: string, part: () => Term): Term[] {
    const parts = [];
    while (!this.take(closer)) {
      parts.push(part());
      if (!this.take(',') && !this.isNext(closer)) this.refuse();
    }
    return parts;
  }

  private isAtEnd(): boolean {
    while (this.text[this.at] === ' ') this.at++;
    return this.at === this.text.length;
  }

  private isNext(symbol: string): boolean {
    return !this.isAtEnd() && this.text[this.at] === symbol;
  }

  private take(token: RegExp | string): string | undefined {
    if (this.isAtEnd()) return undefined;
    if (typeof token === 'string') return this.isNext(token) ? this.text[this.at++] : undefined;
    token.lastIndex = this.at;
    const taken = token.exec(this.text)?.[0];
    this.at += taken?.length ?? 0;
    return taken;
  }

  private refuse(): never {
    throw new MishapError(
      this.isAtEnd()
        ? { code: 'refused', reason: t('The expression is not complete.') }
        : { code: 'side-effect' },
    );
  }
}

/** Throws a MishapError for what is not in the grammar. */
export function termOf(expression: string, languageId?: string): Term {
  if (expression.length > LONGEST) throw new MishapError({ code: 'side-effect' });
  return new Parser(expression, languageId === 'python' ? NAME : QUALIFIED_NAME).whole();
}

/** The text of some arithmetic, with these in place of its operands. */
export const joined = (operators: readonly string[], operands: readonly string[]): string =>
  operators
    .map((operator, index) => `${operator} ${operands[index]}`)
    .join(' ')
    .trim();
