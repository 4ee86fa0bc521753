import { cellsIn, flipped, halvings } from './boards';
import { cellCount, inputText } from './inputs';
import type { Mistake } from './judge';
import type { Input, Puzzle } from './puzzle';
import { Random } from './random';

export type Attempt = (input: Input) => Promise<Mistake | undefined>;

const SECONDS = 12;
const SAMPLES = 3000;
/** Flipping cells two at a time is quadratic, so it is for inputs with few left to flip. */
const MOST_PAIRS = 400;

/** A failure that takes seconds, or a gigabyte, each time that it is seen. */
export function isCostly({ kind }: Mistake): boolean {
  return kind === 'timeout' || kind === 'memory' || kind === 'flood';
}

/** Fresh small cases, the smallest first. A mistake that no cut preserves often shows in one of these. */
function resampled(puzzle: Puzzle, input: Input): Input[] {
  const random = new Random(cellCount(input));
  return Array.from({ length: SAMPLES }, (_, draw) => puzzle.generate(random, draw / SAMPLES / 2))
    .filter((sample) => cellCount(sample) < cellCount(input))
    .sort((a, b) => cellCount(a) - cellCount(b));
}

/** The same sizes with fewer cells that stand out. */
function* plainer(puzzle: Puzzle, input: Input): Iterable<Input> {
  const marked = input.map((board, index) => cellsIn(board, 1 - puzzle.parameters[index].plain));
  const flip = (from: Input, board: number, cells: number[]): Input =>
    from.with(board, flipped(from[board], cells));
  for (const [board, cells] of marked.entries()) {
    for (const count of halvings(cells.length * 2)) {
      for (let first = 0; first < cells.length; first += count) {
        yield flip(input, board, cells.slice(first, first + count));
      }
    }
  }
  // Cells of two boards may matter only together, as a bump and the hole that it fills do.
  if (marked.length < 2 || marked[0].length * marked[1].length > MOST_PAIRS) return;
  for (const one of marked[0]) for (const other of marked[1]) yield flip(flip(input, 0, [one]), 1, [other]);
}

/** The smallest allowed input found that fails in the same way. */
export async function shrink(puzzle: Puzzle, found: Mistake, attempt: Attempt): Promise<Mistake> {
  const seconds = found.outcome.kind === 'timeout' ? found.outcome.seconds * 1.5 : SECONDS;
  const deadline = Date.now() + Math.min(seconds, SECONDS) * 1000;
  const tried = new Set<string>();
  let best = found;

  const improve = async (inputs: Iterable<Input>, until = deadline): Promise<boolean> => {
    for (const input of inputs) {
      if (Date.now() > until) return false;
      const text = inputText(input);
      if (tried.has(text) || !puzzle.allows(input)) continue;
      tried.add(text);
      const mistake = await attempt(input);
      if (mistake?.kind !== found.kind) continue;
      best = mistake;
      return true;
    }
    return false;
  };
  const cut = (): Promise<boolean> => improve(puzzle.smaller(best.input));

  while (await cut());
  if (isCostly(found)) return best;
  // Often there is no smaller failure, and a slow solution must not spend all the time learning that.
  await improve(resampled(puzzle, best.input), (Date.now() + deadline) / 2);
  while ((await cut()) || (await improve(plainer(puzzle, best.input))));
  return best;
}
