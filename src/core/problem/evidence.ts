import { distinctIn, isAtom, type Atom, type Input } from './datum';
import { brokenBy, Evaluator } from './evaluate';
import { ExpressionReader, indexNames } from './expression';
import { LineError } from './fault';
import { readConstraints } from './grammar';
import type { Constraint, Expression } from './constraint';
import type { Problem } from './problem';
import { Tokens, writeAtom } from './tokens';

/** The ways in which a line speaks of one variable. */
export interface Subject {
  readonly name: string;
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

/** What a Problem's examples show, asked in the words of its lines. */
export class Evidence {
  readonly tests: readonly Input[];
  readonly subjects: readonly Subject[];

  constructor(private readonly problem: Problem) {
    const { variables, layout } = problem;
    const [i, j] = indexNames(variables);
    const named = (length: string): string =>
      variables.find(({ name }) => layout?.implied.includes(`${length} == ${name}`))?.name ??
      length.replace(`[${i}]`, '[0]');
    this.tests = problem.examples.flatMap(({ tests }) => tests);
    this.subjects = variables.map(({ name, depth, cells, isRagged }) => {
      const levels = Math.min(2, depth + Number(String(cells) === 'string'));
      const width = `${name}[${i}].length`;
      return {
        name,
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

  /** Every value of `grid[i][j]` or of `k`, in every example. */
  valuesOf(text: string): Atom[] {
    const expression = this.expressionOf(text);
    return this.tests.flatMap((test) => new Evaluator(test).everyValue(expression).filter(isAtom));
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
    try {
      const constraints = readConstraints(text, { variables: this.problem.variables, defined: new Map() });
      const line = { mark: 'assumed', text, number: 0 } as const;
      const lines = { constraints: constraints.map((each) => ({ ...each, line })) };
      return this.tests.some((test) => brokenBy(lines, test)) ? undefined : constraints;
    } catch (error) {
      if (error instanceof LineError) return undefined;
      throw error;
    }
  }
}
