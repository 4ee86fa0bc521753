import type { Constraint } from './constraint';
import { distinctIn, type Input } from './datum';
import { writeEntry, writeInput } from './entries';
import { Assumer, rangesUnder } from './assumer';
import { Quantities } from './inputs/quantities';
import type { InputVariable, Problem, ProblemLine } from './problem';
import { typeOfValues, writeArguments } from './types';

function stemOf({ depth, cells, isRagged }: Omit<InputVariable, 'name'>): string {
  const isText = cells[0] === 'string' || cells[0] === 'character';
  if (depth === 0) return cells[0] === 'boolean' ? 'flag' : ['number', 'word'][Number(isText)];
  return depth + Number(cells[0] === 'string') >= 2 && !isRagged && cells.length === 1 ? 'grid' : 'list';
}

/** The text of a Problem that has only examples. Its arguments are named by type and place: `grid`, `grid2`, `number`. */
export function problemOfExamples(examples: readonly Input[]): string {
  const types = (examples.at(0) ?? []).map((_, at) =>
    typeOfValues(examples.flatMap((input) => input.slice(at, at + 1))),
  );
  const stems = types.map(stemOf);
  const variables = types.map((type, at) => {
    const count = stems.slice(0, at + 1).filter((stem) => stem === stems[at]).length;
    return { ...type, name: count > 1 ? `${stems[at]}${count}` : stems[at] };
  });
  const entries = examples.map((input) => writeEntry('example', writeInput(input, false), false));
  return [`assumed: ${writeArguments(variables)}`, ...entries, ''].join('\n');
}

/** The Problem's text with `assumed:` lines above its examples, for whatever no line bounds. */
export function withAssumptions(problem: Problem): string {
  // An assumed line that the person has edited still bounds its subject. A confirmed one only answers one doubt.
  const fresh = new Assumer(problem).assumptionsBeside('stated');
  const open = new Assumer(problem).assumptionsBeside('stated', 'assumed');
  const added = fresh.filter((line) => open.includes(line)).map((line) => `assumed: ${line}`);
  if (added.length === 0) return problem.text;
  return problem.text
    .split(/\r\n?|\n/)
    .toSpliced(problem.examples[0].line.number - 1, 0, ...added)
    .join('\n');
}

/** From 0 for what examples most often keep by chance. Undefined for what is not worth a question. */
function doubtOf(constraint: Constraint): number | undefined {
  if (constraint.kind !== 'compare')
    return ['border', 'sorted', 'distinct'].includes(constraint.kind) ? 2 : undefined;
  const { left, comparator, right } = constraint;
  // A lone letter is a start or a goal, but a lone number may be one of many.
  if (left.kind === 'count') return /\d/.test(String(left.value)) ? 2 : undefined;
  // `grid.length == grid[0].length`, then `2 <= grid.length` and `1 <= r`, and last `k <= N * M`.
  if (comparator === '==') return 0;
  if (left.kind === 'value') return Number(left.value) <= 2 ? 1 : undefined;
  return right.kind === 'value' ? undefined : 3;
}

/** The assumed lines that are worth dropping, one at a time, the likeliest first. The rest still bound every value. */
export function doubtfulLines(problem: Problem): ProblemLine[] {
  const { constraints } = problem;
  const quantities = new Quantities(problem);
  const paths = constraints
    .flatMap((each) => (each.kind === 'compare' ? [each.left, each.right] : []))
    .filter(({ kind }) => kind === 'path');
  const endsWithout = (dropped?: ProblemLine): string => {
    const ranges = rangesUnder(
      quantities,
      constraints.filter(({ line }) => line !== dropped),
    );
    return String(paths.map((path) => ranges?.boundsOf(path).map(Number.isFinite)));
  };
  const ends = endsWithout();
  const doubts = problem.lines.flatMap((line) => {
    // A line of two kinds, such as `0 <= r < N`, is what bounds its number.
    const [rank, ...others] = distinctIn(constraints.filter((each) => each.line === line).map(doubtOf));
    const isDoubt = line.mark === 'assumed' && line !== problem.formLine && others.length === 0;
    return isDoubt && rank !== undefined && endsWithout(line) === ends ? { line, rank } : [];
  });
  return doubts.sort((a, b) => a.rank - b.rank).map(({ line }) => line);
}
