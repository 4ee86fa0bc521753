import { inputText } from '../../problem/datum';
import type { Problem } from '../../problem/problem';
import { agree } from '../answers';
import { statedOutputs } from '../stated';
import { dicePuzzle } from './dice';
import { lockPuzzle } from './lock';
import { minesPuzzle } from './mines';
import type { Puzzle } from './puzzle';

export const PUZZLES: readonly Puzzle[] = [dicePuzzle, minesPuzzle, lockPuzzle];

export function puzzleById(id: unknown): Puzzle | undefined {
  return PUZZLES.find((puzzle) => puzzle.id === id);
}

/** The surest clue outweighs any two others. */
const SUREST = 3;

function scoreOf({ clues }: Puzzle, text: string): number {
  const weightOf = (index: number): number => (index === 0 ? SUREST : 1);
  return clues.reduce((score, clue, index) => score + (clue.test(text) ? weightOf(index) : 0), 0);
}

/** The puzzles in order of how much a text, such as a file's name and source, looks like them. */
export const likeliestFirst = (text: string): Puzzle[] =>
  PUZZLES.toSorted((a, b) => scoreOf(b, text) - scoreOf(a, text));

export const looksLike = (puzzle: Puzzle, text: string): boolean => scoreOf(puzzle, text) >= SUREST;

/** The puzzle that a statement is of: it has the puzzle's words and a published example, and the solver gives each of its outputs. */
export function puzzleOfStatement(statement: string, problem: Problem): Puzzle | undefined {
  const outputs = statedOutputs(problem);
  const isSolvedBy = (puzzle: Puzzle): boolean =>
    problem.examples.every(
      ({ input }) =>
        puzzle.takes(input) && agree(puzzle.rightAnswer(input), outputs.get(inputText(input)) ?? null, {}),
    );
  return PUZZLES.find(
    (puzzle) =>
      looksLike(puzzle, statement) &&
      puzzle.problem.examples.some(({ input }) => outputs.has(inputText(input))) &&
      isSolvedBy(puzzle),
  );
}
