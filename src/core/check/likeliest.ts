import type { Solver } from '../solvers/solver';

/** The solvers in order of how much a text, such as a file's name and source, looks like their puzzle. */
export async function likeliestFirst(solvers: readonly Solver[], text: string): Promise<Solver[]> {
  const scored = await Promise.all(
    solvers.map(async (solver) => {
      const { clues } = await solver.puzzle();
      // The surest clue outweighs any two others.
      const weights = clues.map((clue, index) => (clue.test(text) ? (index === 0 ? 3 : 1) : 0));
      return { solver, score: weights.reduce<number>((sum, weight) => sum + weight, 0) };
    }),
  );
  return scored.sort((a, b) => b.score - a.score).map(({ solver }) => solver);
}
