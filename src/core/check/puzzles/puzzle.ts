import { boardOf, type Board } from '../../board';
import { toRows } from '../../grid';
import type { Input } from '../../problem/datum';
import { writeEntry, writeInput } from '../../problem/entries';
import { brokenBy } from '../../problem/evaluate';
import { plainer } from '../../problem/plainer';
import type { Problem } from '../../problem/problem';
import type { Random } from '../../problem/random';
import type { Space } from '../../problem/space';
import { readProblem } from '../../problem/text';
import { isOfType, writeArguments } from '../../problem/types';
import type { OnOffSolver } from '../../solvers/onOff';
import type { Solution } from '../../solvers/solution';
import type { Reason } from '../reasons';

export type Boards = readonly Board[];

interface Traits {
  /** Seconds for one case, unless the person sets a limit. */
  readonly timeLimit: number;
  /** Signs that a statement, a source file or its name is about this puzzle, the surest first. */
  readonly clues: readonly RegExp[];
  /** What people call the solution, other than `solution`, in lower case and without underscores. */
  readonly functionNames: readonly string[];
  /** The words for a difference that breaks its assumed line. */
  readonly doubt?: { readonly note: Reason; readonly question: Reason };
}

/** A puzzle on on/off boards, as its judge publishes it. */
interface Published extends Traits, Pick<Space<Boards>, 'generate' | 'smaller'> {
  /** `plain` is the state that shrinking moves cells to. */
  readonly parameters: readonly { readonly name: string; readonly plain: 0 | 1 }[];
  /** How a cell is passed. */
  readonly cells: 'integer' | 'boolean';
  /** Lines of its Problem. */
  readonly constraints: readonly string[];
  readonly examples: readonly Boards[];
  /** They include the largest size with each kind of answer. */
  edges(random: Random): readonly Boards[];
}

/** A Problem that has a solver for its reference, and a generator of its own. */
export interface Puzzle extends Traits {
  readonly id: string;
  label(): string;
  readonly problem: Problem;
  readonly returnsGrid: boolean;
  rightAnswer(input: Input): number | boolean | number[][];
  /** Whether the solver can answer an input. */
  takes(input: Input): boolean;
  /** Its inputs that keep a Problem, which is its own or an edited one. */
  spaceWithin(problem: Problem): Space;
  readonly edges: (random: Random) => readonly Input[];
}

export function puzzleOf<Workings>(solver: OnOffSolver<Workings, Solution>, published: Published): Puzzle {
  const { parameters, cells, timeLimit, clues, functionNames, doubt } = published;
  const cell = cells === 'boolean' ? Boolean : Number;
  const inputOf = (boards: Boards): Input =>
    boards.map((board) => toRows(board, (index) => cell(board.bits[index])));
  const boardsOf = (input: Input): Boards => (input as number[][][]).map(boardOf);
  const rightAnswer: Puzzle['rightAnswer'] = (input) => {
    const { answer } = solver.solutionFor(boardsOf(input));
    if (typeof answer !== 'object') return answer;
    const numbers = answer.values.map(({ text }) => Number(text));
    return toRows(answer, (index) => numbers[answer.cells[index]]);
  };
  const variables = parameters.map(({ name }) => ({ name, depth: 2, cells: [cells] }));
  const examples = published.examples.map(inputOf);
  const lines = [
    `solver: ${solver.id}`,
    writeArguments(variables),
    ...published.constraints,
    ...examples.flatMap((input) => [
      writeEntry('example', writeInput(input, false), false),
      writeEntry('output', JSON.stringify(rightAnswer(input)), false),
    ]),
  ];
  const { problem } = readProblem(`${lines.join('\n')}\n`);
  const stated = { constraints: problem.constraints.filter(({ line }) => line.mark === 'stated') };
  const takes = (input: Input): boolean =>
    input.length === variables.length &&
    variables.every((variable, index) => isOfType(input[index], variable)) &&
    !brokenBy(stated, input);
  const plain = parameters.map((parameter) => cell(parameter.plain));
  return {
    id: solver.id,
    label: () => solver.label(),
    problem,
    timeLimit,
    clues,
    functionNames,
    doubt,
    returnsGrid: typeof rightAnswer(examples[0]) === 'object',
    rightAnswer,
    takes,
    spaceWithin: (edited) => ({
      generate: (random, scale) => inputOf(published.generate(random, scale)),
      allows: (input) => takes(input) && !brokenBy(edited, input),
      *smaller(input) {
        for (const boards of published.smaller(boardsOf(input))) yield inputOf(boards);
      },
      plainer: (input) =>
        plainer(input, (atom, argument) => (atom === plain[argument] ? [] : [plain[argument]])),
    }),
    edges: (random) => published.edges(random).map(inputOf),
  };
}
