import { distinctIn, isAtom, type Atom, type Input } from './datum';
import { Evaluator } from './evaluate';
import { ExpressionReader, indexNames } from './expression';
import { LineError } from './fault';
import { readConstraints } from './grammar';
import type { Constraint, Expression } from './constraint';
import type { InputVariable, Problem } from './problem';
import { Tokens, writeAtom } from './tokens';

/** The ways in which a line speaks of one variable. */
export interface VariableWords extends InputVariable {
  /** `grid.length` and `grid[i].length`, as far as it has them. A program's have the names that its input gives them. */
  readonly sides: readonly string[];
  /** `grid[i][j]`, `word[i]` or `k`. */
  readonly cell: string;
  /** `grid[i]`. */
  readonly item: string;
  /** Whether it has rows, all of one length and of one type. */
  readonly isRectangle: boolean;
}

/** `'.', '#' or 'S'`. */
export function writeChoices(atoms: readonly Atom[]): string {
  const all = distinctIn(atoms).map(writeAtom);
  return [all.slice(0, -1).join(', '), all.at(-1)].filter(Boolean).join(' or ');
}

function unlessFaulty<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof LineError) return undefined;
    throw error;
  }
}

/** What a Problem's examples show, asked in the words of its lines. */
export class Evidence {
  readonly tests: readonly Input[];
  readonly subjects: readonly VariableWords[];
  readonly indexes: readonly string[];
  private readonly values = new Map<string, Atom[]>();

  constructor(readonly problem: Problem) {
    const { variables, layout } = problem;
    this.indexes = indexNames(variables);
    const [i, j] = this.indexes;
    const named = (length: string): string =>
      variables.find(({ name }) => layout?.implied.includes(`${length} == ${name}`))?.name ??
      length.replace(`[${i}]`, '[0]');
    this.tests = problem.examples.flatMap(({ tests }) => tests);
    this.subjects = variables.map((variable) => {
      const { name, depth, cells, isRagged } = variable;
      const levels = Math.min(2, depth + Number(String(cells) === 'string'));
      const width = `${name}[${i}].length`;
      return {
        ...variable,
        sides: [named(`${name}.length`), isRagged ? width : named(width)].slice(0, levels),
        cell: [name, `${name}[${i}]`, `${name}[${i}][${j}]`][levels],
        item: `${name}[${i}]`,
        isRectangle: levels === 2 && !isRagged && cells.length === 1,
      };
    });
  }

  expressionOf(text: string): Expression {
    return new ExpressionReader(new Tokens(text), {
      variables: this.problem.variables,
      defined: new Map(),
    }).read();
  }

  /** Every value of `grid[i][j]` or of `k`, in every example. None for text that cannot be read. */
  valuesOf(text: string): Atom[] {
    const expression = unlessFaulty(() => this.expressionOf(text));
    if (!expression) return [];
    const values =
      this.values.get(text) ??
      this.tests.flatMap((test) => new Evaluator(test).everyValue(expression).filter(isAtom));
    this.values.set(text, values);
    return values;
  }

  /** Each of those values once: numbers from the least, and other symbols from the commonest. */
  symbolsOf(text: string): Atom[] {
    const counts = new Map<Atom, number>();
    for (const value of this.valuesOf(text)) counts.set(value, (counts.get(value) ?? 0) + 1);
    return [...counts].sort((a, b) => Number(a[0]) - Number(b[0]) || b[1] - a[1]).map(([symbol]) => symbol);
  }

  /** The least and the greatest of those values. */
  rangeOf(text: string): [least: number, most: number] {
    const numbers = this.valuesOf(text).map(Number);
    return [
      numbers.reduce((a, b) => Math.min(a, b), Infinity),
      numbers.reduce((a, b) => Math.max(a, b), -Infinity),
    ];
  }

  /** What a line means, if it can be read and every example keeps it. */
  kept(text: string): Constraint[] | undefined {
    const constraints = unlessFaulty(() =>
      readConstraints(text, { variables: this.problem.variables, defined: new Map() }),
    );
    const isKept = (test: Input): boolean | undefined =>
      constraints?.every((each) => new Evaluator(test).holds(each));
    return this.tests.every(isKept) ? constraints : undefined;
  }
}
