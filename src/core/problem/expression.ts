import { indexesIn, leadingPath, type Expression, type Operator, type Path } from './constraint';
import type { Atom } from './datum';
import { OPERATIONS } from './evaluate';
import type { InputVariable } from './problem';
import type { Tokens } from './tokens';
import { converted, typeOf } from './types';

/** The names that a line may use. */
export interface Names {
  readonly variables: readonly InputVariable[];
  /** Those that a line such as `m == grid.length` has given a meaning. */
  readonly defined: Map<string, Expression>;
}

const DEEPEST = 30;

export const constant = (value: Atom): Expression => ({ kind: 'value', value });

/** Arithmetic on numbers alone, such as `10^9`, is done here and not at every cell. */
export function operation(operator: Operator, ...operands: Expression[]): Expression {
  const numbers = operands.flatMap((each) => (each.kind === 'value' ? Number(each.value) : []));
  return numbers.length === operands.length
    ? constant(OPERATIONS[operator](...numbers))
    : { kind: 'operation', operator, operands };
}

const isNumeric = (type: ReturnType<typeof typeOf>): boolean => type === 'integer' || type === 'float';

/** Reads arithmetic over sizes, cells and arguments, such as `min(m * n, 10^5) - 1`. A name that it does not know is an index. */
export class ExpressionReader {
  private depth = 0;

  constructor(
    readonly tokens: Tokens,
    readonly names: Names,
  ) {}

  read(): Expression {
    return this.chain(['+', '-'], () => this.chain(['*', '/', '%'], () => this.signed()));
  }

  /** The index of the variable that is named next, which must be a list or a string. */
  variable(): number {
    const { column } = this.tokens;
    const name = this.tokens.name();
    const index = this.names.variables.findIndex((each) => each.name === name);
    if (index < 0) throw this.tokens.errorSince(column, 'unknown-name');
    const { depth, cells } = this.names.variables[index];
    if (depth === 0 && cells[0] !== 'string') throw this.tokens.errorSince(column, 'wrong-type');
    return index;
  }

  /** A literal, which may be negative. */
  value(): Atom {
    const isNegative = this.tokens.accept('-') !== undefined;
    const atom = this.tokens.atom() ?? this.tokens.refuse();
    return isNegative ? -Number(atom) : atom;
  }

  /** A value as the cells of a variable hold it. `column` is where the line first speaks of either. */
  asCellOf(variable: number, value: Atom, column: number): Atom {
    const { depth, cells } = this.names.variables[variable];
    const atom = converted(value, cells[0] === 'string' && depth < 2 ? 'character' : cells[0]);
    if (atom === undefined) throw this.tokens.errorSince(column, 'wrong-type');
    return atom;
  }

  private chain(operators: readonly Operator[], operand: () => Expression): Expression {
    const { column } = this.tokens;
    let left = operand();
    for (let operator; (operator = this.tokens.accept(...operators));)
      left = this.numeric(column, operator, left, operand());
    return left;
  }

  private numeric(column: number, operator: Operator, ...operands: Expression[]): Expression {
    if (operands.every((each) => isNumeric(typeOf(each, this.names.variables))))
      return operation(operator, ...operands);
    throw this.tokens.errorSince(column, 'wrong-type');
  }

  /** Every bracket, subscript and sign passes through here, so this is where their depth is limited. */
  private signed(): Expression {
    if (++this.depth > DEEPEST) this.tokens.refuse();
    const expression = this.power();
    this.depth--;
    return expression;
  }

  /** `-2^31` is the negative of the power. */
  private power(): Expression {
    const { column } = this.tokens;
    if (this.tokens.accept('-')) return this.numeric(column, '-', constant(0), this.signed());
    const base = this.primary();
    return this.tokens.accept('^') ? this.numeric(column, '^', base, this.signed()) : base;
  }

  private primary(): Expression {
    const { tokens } = this;
    const { column } = tokens;
    const atom = tokens.atom();
    if (atom !== undefined) return constant(atom);
    if (tokens.accept('(')) return this.closed(this.read(), ')');
    if (tokens.accept('[')) return this.closed({ kind: 'list', items: tokens.list(() => this.read()) }, ']');
    if (tokens.peek(1) === '(') return this.closed(this.call(), ')');
    const name = tokens.name();
    const variable = this.names.variables.findIndex((each) => each.name === name);
    if (variable >= 0) return this.path(variable, column);
    const defined = this.names.defined.get(name);
    if (!defined && ['[', '.'].includes(tokens.peek())) throw tokens.errorSince(column, 'unknown-name');
    return defined ?? { kind: 'index', name };
  }

  private closed(inside: Expression, closer: string): Expression {
    this.tokens.expect(closer);
    return inside;
  }

  private call(): Expression {
    const { tokens } = this;
    const { column } = tokens;
    const name = tokens.expect('min', 'max', 'abs', 'sum', 'count', 'regions');
    tokens.expect('(');
    if (name === 'count' || name === 'regions') {
      const variable = this.variable();
      tokens.expect(',');
      return { kind: name, variable, value: this.asCellOf(variable, this.value(), column) };
    }
    if (name !== 'sum') return this.numeric(column, name, ...tokens.list(() => this.read()));
    const of = this.numeric(column, '+', constant(0), this.read());
    if (indexesIn([of]).length > 0 && !leadingPath([of])) throw tokens.errorSince(column, 'separate-indexes');
    return { kind: 'sum', of };
  }

  private path(variable: number, column: number): Path {
    const { tokens, names } = this;
    const subscripts: Expression[] = [];
    while (tokens.accept('[')) subscripts.push(this.closed(this.read(), ']'));
    const path: Path = {
      kind: 'path',
      variable,
      subscripts,
      isLength: tokens.accept('. length') !== undefined,
    };
    const isSound =
      typeOf(path, names.variables) &&
      subscripts.every((each) => typeOf(each, names.variables) === 'integer');
    if (!isSound) throw tokens.errorSince(column, 'wrong-type');
    return path;
  }
}

/** Three names for indexes that no variable has: usually `i`, `j` and `k`. */
export function indexNames(variables: readonly InputVariable[]): string[] {
  return ['i', 'j', 'k'].map((name) => {
    let free = name;
    while (variables.some((each) => each.name === free)) free += name;
    return free;
  });
}
