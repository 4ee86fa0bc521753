import {
  indexesIn,
  leadingPath,
  nodesOf,
  type Comparator,
  type Constraint,
  type Expression,
  type Interval,
} from './constraint';
import { constant, ExpressionReader, operation, type Names } from './expression';
import { LineError } from './fault';
import { Tokens } from './tokens';
import { converted, typeOf } from './types';

// The lines that say what input is allowed. docs/wrong-answer.md has an example of each.

/** Each is held against every cell of every input, so more would make a check slow. */
export const MOST_CONSTRAINTS = 500;

const COMPARATORS = ['<', '<=', '==', '!=', '>=', '>'] as const;
const COUNTS = { exactly: '==', 'at least': '>=', 'at most': '<=' } as const;
/** Every power of 2 that can be a size divides this. */
const LARGEST_POWER = 2 ** 52;
/** Names that stand for names could otherwise double a line's size with each line. */
const LARGEST_DEFINITION = 50;

/** The same with 0 for each index: `n == grid[i].length` makes `n` the length of the first row. */
function atFirstPosition(expression: Expression): Expression {
  if (expression.kind === 'index') return constant(0);
  if (expression.kind === 'path')
    return { ...expression, subscripts: expression.subscripts.map(atFirstPosition) };
  if (expression.kind !== 'operation') return expression;
  return { ...expression, operands: expression.operands.map(atFirstPosition) };
}

class ConstraintReader extends ExpressionReader {
  constraints(): Constraint[] {
    const { tokens } = this;
    const quantity = tokens.accept('exactly', 'at least', 'at most');
    if (quantity) return [this.count(COUNTS[quantity])];
    if (tokens.accept('the border of')) {
      const variable = this.variable();
      tokens.expect('is');
      return [{ kind: 'border', variable, value: this.asCellOf(variable, this.value(), 0) }];
    }
    const line = tokens.accept('each row of', 'each column of');
    if (line || (tokens.peek(1) === 'is' && tokens.peek(2) === 'sorted')) {
      return [
        this.sorted(line ? ({ 'each row of': 'rows', 'each column of': 'columns' } as const)[line] : 'all'),
      ];
    }
    if (tokens.peek(1) === 'has' && tokens.peek(3) === 'way') return [this.way()];
    const isAll = tokens.accept('all') !== undefined;
    const subjects = tokens.list(() => this.read());
    if (isAll) {
      tokens.expect('are distinct');
      return [{ kind: 'distinct', subjects: subjects.map((subject) => this.bound(subject)[0]) }];
    }
    if (tokens.accept('has')) return this.decimals(subjects);
    return tokens.accept('is', 'are') ? this.description(subjects) : this.relations(subjects);
  }

  /** After `exactly`: `one 'S' in grid`. */
  private count(comparator: (typeof COMPARATORS)[number]): Constraint {
    const number = this.tokens.accept('one') ? constant(1) : this.read();
    const value = this.value();
    this.tokens.expect('in');
    const variable = this.variable();
    return this.comparison(
      { kind: 'count', variable, value: this.asCellOf(variable, value, 0) },
      comparator,
      number,
    );
  }

  private sorted(along: 'rows' | 'columns' | 'all'): Constraint {
    const variable = this.variable();
    this.tokens.expect('is sorted');
    const isStrict = this.tokens.accept('strictly') !== undefined;
    return {
      kind: 'sorted',
      variable,
      along,
      isStrict,
      isDescending: this.tokens.accept('descending') !== undefined,
    };
  }

  /** `maze has a way around '#' joining 'S', 'E'`. */
  private way(): Constraint {
    const variable = this.variable();
    this.tokens.expect('has a way around');
    const cell = (): ReturnType<typeof this.value> => this.asCellOf(variable, this.value(), 0);
    return {
      kind: 'way',
      variable,
      wall: cell(),
      ends: this.tokens.accept('joining') ? this.tokens.list(cell) : [],
    };
  }

  /** After `rate has`: `2 decimals`. */
  private decimals(subjects: readonly Expression[]): Constraint[] {
    const digits = Number(this.value());
    this.tokens.expect('decimals');
    return subjects.map((subject) => {
      if (subject.kind !== 'path' || !(digits >= 0 && digits <= 9))
        throw this.tokens.errorSince(0, 'wrong-type');
      this.bound(subject);
      return { kind: 'decimals', subject, digits };
    });
  }

  /** After `is`: `odd`, `a multiple of 3`, or `'.', '#' or 'a'..'z'`. */
  private description(subjects: readonly Expression[]): Constraint[] {
    const { tokens } = this;
    const remainder = (of: Expression, by: Expression, left: number): Constraint => {
      this.alike(constant(0), this.alike(of, by)[0], true);
      return this.comparison(operation('%', of, by), '==', constant(left));
    };
    const parity = tokens.accept('even', 'odd');
    if (parity) return subjects.map((each) => remainder(each, constant(2), Number(parity === 'odd')));
    if (tokens.accept('a power of 2'))
      return subjects.flatMap((each) => [
        remainder(constant(LARGEST_POWER), each, 0),
        this.comparison(constant(1), '<=', each),
      ]);
    if (tokens.accept('a multiple of')) {
      const factor = this.read();
      return subjects.map((each) => remainder(each, factor, 0));
    }
    const choices: Interval[] = [];
    do {
      const least = this.read();
      choices.push({ least, most: tokens.accept('..') ? this.read() : least });
    } while (tokens.accept(', or', ',', 'or'));
    return subjects.map((subject) => {
      this.bound(subject, ...choices.flatMap(({ least, most }) => [least, most]));
      const fitted = (end: Expression): Expression => this.alike(subject, end)[1];
      return {
        kind: 'among',
        subject,
        choices: choices.map(({ least, most }) => {
          const first = fitted(least);
          return { least: first, most: most === least ? first : fitted(most) };
        }),
      };
    });
  }

  /** `1 <= m, n <= 50` is four comparisons. */
  private relations(first: Expression[]): Constraint[] {
    const sides = [first];
    const comparators: (typeof COMPARATORS)[number][] = [];
    do {
      comparators.push(this.tokens.expect(...COMPARATORS));
      sides.push(this.tokens.list(() => this.read()));
    } while (COMPARATORS.some((each) => each === this.tokens.peek()));
    this.tokens.expectEnd();
    if (comparators.some((_, at) => sides[at].length * sides[at + 1].length > MOST_CONSTRAINTS))
      throw new LineError('too-many-lines', [MOST_CONSTRAINTS]);
    const known = comparators.every((each) => each === '==') ? this.withDefinitions(sides) : sides;
    return comparators.flatMap((comparator, at) =>
      known[at].flatMap((left) => known[at + 1].map((right) => this.comparison(left, comparator, right))),
    );
  }

  /** In `n == grid.length == grid[i].length`, gives the new name its meaning. */
  private withDefinitions(sides: Expression[][]): Expression[][] {
    const all = sides.flat();
    const subscripts = indexesIn(all.filter(({ kind }) => kind !== 'index'));
    const isNew = (each: Expression): each is Expression & { kind: 'index' } =>
      each.kind === 'index' && !subscripts.includes(each.name);
    const meaning = all.find((each) => each.kind !== 'index');
    if (!meaning || nodesOf(meaning).length > LARGEST_DEFINITION || meaning.kind === 'sum') return sides;
    const first = atFirstPosition(this.bound(meaning)[0]);
    for (const { name } of all.filter(isNew)) this.names.defined.set(name, first);
    return sides.map((side) => side.map((each) => (isNew(each) ? first : each)));
  }

  private comparison(one: Expression, sign: (typeof COMPARATORS)[number], other: Expression): Constraint {
    if (sign === '>' || sign === '>=') return this.comparison(other, sign === '>' ? '<' : '<=', one);
    const comparator: Comparator = sign;
    this.bound(one, other);
    const [left, right] = this.alike(one, other, sign.startsWith('<'));
    return { kind: 'compare', left, comparator, right };
  }

  /** The two with one type, which a literal takes from the other. */
  private alike(one: Expression, other: Expression, isOrdered = false): [Expression, Expression] {
    const family = (expression: Expression): string | undefined => {
      const type = typeOf(expression, this.names.variables);
      return (
        type &&
        { integer: 'number', float: 'number', character: 'text', string: 'text', boolean: type, list: type }[
          type
        ]
      );
    };
    const fitted = (literal: Expression, to: Expression): Expression => {
      const type = typeOf(to, this.names.variables);
      if (literal.kind !== 'value' || to.kind === 'value' || !type || type === 'list') return literal;
      return constant(converted(literal.value, type) ?? literal.value);
    };
    const left = fitted(one, other);
    const right = fitted(other, one);
    if (family(left) !== family(right) || (isOrdered && family(left) === 'list'))
      throw this.tokens.errorSince(0, 'wrong-type');
    return [left, right];
  }

  /** Throws unless one path among the expressions says what their indexes run over. */
  private bound(...expressions: Expression[]): Expression[] {
    const indexes = indexesIn(expressions);
    if (indexes.length === 0 || leadingPath(expressions)) return expressions;
    const unknown = indexes.find((name) => !isSubscript(name, expressions));
    if (unknown === undefined) throw new LineError('separate-indexes');
    throw new LineError('unknown-name', [unknown], this.tokens.columnsOf(unknown));
  }
}

const isSubscript = (name: string, expressions: readonly Expression[]): boolean =>
  expressions
    .flatMap(nodesOf)
    .some(
      (node) =>
        node.kind === 'path' && node.subscripts.some((each) => each.kind === 'index' && each.name === name),
    );

/** What one line says. It adds the names that the line defines to `names`, and throws a LineError. */
export function readConstraints(line: string, names: Names): Constraint[] {
  const tokens = new Tokens(line);
  const constraints = new ConstraintReader(tokens, names).constraints();
  tokens.expectEnd();
  return constraints;
}
