import type { Constraint } from './constraint';
import type { ArgumentShape, Input } from './datum';
import type { InputLayout } from './layout';

/**
 * How far a line can be trusted. A `stated` one comes from the statement or was typed, and has no prefix.
 * `confirmed` and `ignored` are the person's answers to questions about the others.
 */
export const MARKS = ['stated', 'assumed', 'unread', 'confirmed', 'ignored'] as const;
export type LineMark = (typeof MARKS)[number];

export interface ProblemLine {
  readonly mark: LineMark;
  /** Without its mark. */
  readonly text: string;
  /** In the Problem's text, from 1. */
  readonly number: number;
}

export type CellType = ArgumentShape['cell'];

/** An argument of a function, or a named part of a program's input. */
export interface InputVariable {
  readonly name: string;
  /** How many lists deep its cells are: 2 for `integer[][]`, and 1 for row strings, `string[]`. */
  readonly depth: number;
  /** The type of its cells. For tuples, as in `(character, integer)[]`, the type of each place. */
  readonly cells: readonly CellType[];
  /** Whether its rows or strings may differ in length. */
  readonly isRagged?: boolean;
}

export interface Example {
  /** What the solution is given: the arguments, or the text that a program reads. */
  readonly input: Input;
  /** The values of the variables. A program's input may hold several tests. */
  readonly tests: readonly Input[];
  /** As stated: JSON for a function, and text for a program. */
  readonly output?: string;
  readonly line: ProblemLine;
}

/** What the statement says of comparing answers. */
export interface AnswerRules {
  readonly anyOrder?: boolean;
  readonly anyCase?: boolean;
  readonly tolerance?: number;
  /** Whether an input may have more than one right answer. */
  readonly several?: boolean;
}

/** What inputs are allowed, how they are passed and how answers are judged. Only `readProblem` makes one. */
export interface Problem {
  readonly text: string;
  /** All but comments, examples and their outputs. */
  readonly lines: readonly ProblemLine[];
  /** The `arguments:` or `input:` line. What a layout implies belongs to it. */
  readonly formLine?: ProblemLine;
  readonly isProgram: boolean;
  /** Absent for a function, and for a program whose input is not understood. */
  readonly layout?: InputLayout;
  readonly variables: readonly InputVariable[];
  readonly constraints: readonly (Constraint & { readonly line: ProblemLine })[];
  readonly examples: readonly Example[];
  /** Inputs that the person has said are allowed, whatever the unread lines mean. */
  readonly allowed: readonly Input[];
  /** The id of the solver that is its reference, where it is one of the built-in puzzles. */
  readonly solver?: string;
  /** The stated limit for one case. */
  readonly seconds?: number;
  readonly answers: AnswerRules;
}
