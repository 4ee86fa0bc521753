import { boardOf, type Board } from '../../board';
import { toRows } from '../../grid';
import type { OnOffSolver } from '../../solvers/onOff';
import type { Solution } from '../../solvers/solution';
import { atomsOf, rowsOf, type Input } from '../../problem/datum';
import { plainer } from '../../problem/plainer';
import type { Doubt, Formal, Puzzle } from '../puzzle';
import type { Random } from '../../problem/random';
import { encoded, type Codec, type Space } from '../../problem/space';

export type Boards = readonly Board[];

export interface NamedBoards {
  readonly name: string;
  readonly inputs: readonly Boards[];
}

interface Known {
  /** Seconds for one case, unless the person sets a limit. */
  readonly timeLimit: number;
  /** Signs that a source file or its name is about this puzzle, the surest first. */
  readonly clues: readonly RegExp[];
  /** What people call the solution, other than `solution`, in lower case and without underscores. */
  readonly functionNames: readonly string[];
}

/** A puzzle on on/off boards, as its judge publishes it. */
interface Statement extends Known, Omit<Space<Boards>, 'plainer'> {
  /** `plain` is the state that shrinking moves cells to. */
  readonly parameters: readonly { readonly name: string; readonly plain: 0 | 1 }[];
  /** How a cell is passed. */
  readonly cells: 'integer' | 'boolean';
  readonly examples: readonly Boards[];
  /** They include the largest size with each kind of answer. */
  edges(random: Random): readonly NamedBoards[];
  /** Inputs on which the statement is silent. */
  doubt?(): Omit<Doubt, 'inputs'> & { readonly inputs: readonly Boards[] };
}

/** A puzzle that one of the solvers answers. */
export interface BuiltIn extends Puzzle, Known {
  readonly id: string;
  label(): string;
  readonly parameters: readonly Formal[];
  rightAnswer(input: Input): number | boolean | number[][];
}

function codecOf({ cells, parameters }: Statement): Codec<Boards> {
  const cell = cells === 'boolean' ? Boolean : Number;
  const isBit = (atom: unknown): boolean => atom === cell(0) || atom === cell(1);
  return {
    read(input) {
      const grids = input.flatMap((datum) => (rowsOf(datum) && atomsOf(datum).every(isBit) ? [datum] : []));
      const isWhole = grids.length === input.length && input.length === parameters.length;
      return isWhole ? (grids as number[][][]).map(boardOf) : undefined;
    },
    write: (boards) => boards.map((board) => toRows(board, (index) => cell(board.bits[index]))),
  };
}

export function builtIn<Workings>(solver: OnOffSolver<Workings, Solution>, statement: Statement): BuiltIn {
  const { parameters, cells, timeLimit, clues, functionNames } = statement;
  const codec = codecOf(statement);
  const written = (inputs: readonly Boards[]): Input[] => inputs.map((boards) => codec.write(boards));
  const rightAnswer: BuiltIn['rightAnswer'] = (input) => {
    const { answer } = solver.solutionFor((input as number[][][]).map(boardOf));
    if (typeof answer !== 'object') return answer;
    const numbers = answer.values.map(({ text }) => Number(text));
    return toRows(answer, (index) => numbers[answer.cells[index]]);
  };
  const plain = parameters.map((parameter) =>
    cells === 'boolean' ? parameter.plain === 1 : parameter.plain,
  );
  return {
    ...{ id: solver.id, timeLimit, clues, functionNames, rightAnswer },
    ...encoded({ ...statement, plainer: () => [] }, codec),
    plainer: (input) =>
      plainer(input, (atom, argument) => (atom === plain[argument] ? [] : [plain[argument]])),
    label: () => solver.label(),
    parameters: parameters.map(({ name }) => ({ name, shape: { depth: 2, cell: cells } })),
    oracle: { answer: (input) => Promise.resolve({ value: rightAnswer(input), fresh: true }) },
    agreement: { hasKnownShape: true },
    examples: written(statement.examples),
    edges: (random) => statement.edges(random).map(({ name, inputs }) => ({ name, inputs: written(inputs) })),
    // Worded when it is asked for, since the language is not known while this module loads.
    get doubts() {
      const doubt = statement.doubt?.();
      return doubt ? [{ ...doubt, inputs: written(doubt.inputs) }] : [];
    },
    partsOf: (input) => input.map((value, index) => ({ name: parameters[index].name, value, marks: [] })),
  };
}

/** The puzzle once a person has said which of its doubts their problem allows. */
export function withAnswers(puzzle: BuiltIn, answers: Readonly<Record<string, boolean>>): BuiltIn {
  const allowed = puzzle.doubts.filter(({ id }) => answers[id]).flatMap(({ inputs = [] }) => inputs);
  return {
    ...puzzle,
    examples: [...puzzle.examples, ...allowed],
    doubts: puzzle.doubts.filter(({ id }) => !(id in answers)),
  };
}
