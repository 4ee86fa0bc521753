import { withAssumptions } from '../assume';
import type { Constraint } from '../constraint';
import { distinctIn } from '../datum';
import { Evidence, writeChoices, type VariableWords } from '../evidence';
import { coordinatesIn } from '../inputs/positions';
import { Quantities } from '../inputs/quantities';
import type { Problem } from '../problem';
import { readProblem } from '../text';
import { writeAtom } from '../tokens';

// A stored answer says whether the problem allows what a doubt asked about: `square grid` is true if `grid` need not be square.

/** What the lines of a doubt are made from. */
interface Doubted extends VariableWords {
  readonly evidence: Evidence;
  /** The first few values of its cells, as a line writes them. */
  readonly symbols: readonly string[];
  /** The sides of the first grid. */
  readonly board: readonly string[];
  /** The row and the column of each position, and what they count from. */
  readonly points: readonly { readonly row: string; readonly column: string; readonly base: number }[];
}

const seen = ({ evidence }: Doubted, text: string): string =>
  `${text} is ${writeChoices(evidence.symbolsOf(text))}`;
const leastOf = ({ evidence }: Doubted, text: string): number => evidence.rangeOf(text)[0];
const lone = ({ evidence, symbols, name }: Doubted): string[] =>
  symbols.filter((each) => evidence.kept(`exactly one ${each} in ${name}`));
/** The release asked only about numbers, unless the grid had just two symbols. */
const loneNumbers = (it: Doubted): string[] =>
  lone(it).filter((each) => it.symbols.length === 2 || /\d/.test(each));
const firstKept = ({ evidence }: Doubted, lines: readonly string[]): string[] =>
  lines.filter((line) => evidence.kept(line)).slice(0, 1);

/** For each kind of doubt, what it let in, and lines that keep that out. Those that an example breaks are dropped later. */
const DOUBTS: Partial<Record<string, [what: string, lines: (it: Doubted) => string[]]>> = {
  square: ['sides that differ', ({ sides }) => [sides.join(' == ')]],
  width: ['another width', (it) => it.sides.slice(1).map((side) => seen(it, side))],
  size: ['another size', (it) => it.sides.map((side) => seen(it, side))],
  power: ['another size', ({ sides }) => [`${sides.join(', ')} are a power of 2`]],
  step: [
    'another size',
    (it) =>
      firstKept(
        it,
        [5, 4, 3, 2]
          .map((step) => `a multiple of ${step}`)
          .concat('odd')
          .map((step) => `${it.sides.join(', ')} are ${step}`),
      ),
  ],
  small: [
    'a smaller size',
    (it) =>
      it.sides.flatMap((side) => distinctIn([2, leastOf(it, side)]).map((least) => `${least} <= ${side}`)),
  ],
  thin: ['a side of 1', ({ sides }) => sides.map((side) => `2 <= ${side}`)],
  single: ['a single cell', ({ sides }) => [`2 <= ${sides.join(' * ')}`]],
  corners: [
    'other values in the first and last cell',
    (it) =>
      [`${it.name}[0][0]`, `${it.name}[${it.sides.join(' - 1][')} - 1]`]
        .filter((cell) => it.evidence.symbolsOf(cell).length === 1)
        .map((cell) => seen(it, cell)),
  ],
  border: [
    'a missing border',
    ({ name, symbols, sides }) => [
      ...symbols.map((each) => `the border of ${name} is ${each}`),
      `3 <= ${sides.join(', ')}`,
    ],
  ],
  absent: [
    'a missing value',
    ({ name, symbols }) => symbols.map((each) => `at least one ${each} in ${name}`),
  ],
  few: [
    'too few empty cells',
    ({ name, symbols }) => symbols.slice(0, 1).map((each) => `3 <= count(${name}, ${each})`),
  ],
  way: [
    'a goal that cannot be reached',
    (it) => {
      const ends = lone(it).length > 1 ? ` joining ${lone(it).join(', ')}` : '';
      return firstKept(
        it,
        it.symbols.map((wall) => `${it.name} has a way around ${wall}${ends}`),
      );
    },
  ],
  regions: [
    'another number of regions',
    (it) =>
      it.symbols
        .map((each) => `regions(${it.name}, ${each})`)
        .map((count) => `${count} == ${leastOf(it, count)}`),
  ],
  once: [
    'more than one of a lone value',
    (it) => loneNumbers(it).map((each) => `exactly one ${each} in ${it.name}`),
  ],
  none: ['a missing lone value', (it) => loneNumbers(it).map((each) => `at least one ${each} in ${it.name}`)],
  symmetric: [
    'asymmetry',
    (it) => {
      const [i, j] = it.evidence.indexes;
      return [
        it.sides.join(' == '),
        `${it.cell} == ${it.name}[${j}][${i}]`,
        seen(it, `${it.name}[${i}][${i}]`),
      ];
    },
  ],
  sorted: [
    'unsorted values',
    ({ name, sides }) =>
      [name, ...(sides.length > 1 ? [`each row of ${name}`, `each column of ${name}`] : [])].flatMap(
        (part) => [`${part} is sorted`, `${part} is sorted descending`],
      ),
  ],
  distinct: [
    'repeats',
    (it) => firstKept(it, [`all ${it.cell} are distinct`, `all ${it.item} are distinct`]),
  ],
  large: [
    'a value too large for the grid',
    ({ cell, board }) => [
      ...board.flatMap((side) => [`${cell} < ${side}`, `${cell} <= ${side}`]),
      `${cell} <= ${board.join(' * ')}`,
    ],
  ],
  tie: [
    'a value that is no size',
    (it) =>
      firstKept(
        it,
        it.evidence.subjects.flatMap(({ sides }) => sides).map((side) => `${it.name} == ${side}`),
      ),
  ],
  on: [
    'a position on another kind of cell',
    (it) =>
      it.points.map(({ row, column, base }) =>
        seen(it, `${it.name}[${row} - ${base}][${column} - ${base}]`.replaceAll(' - 0', '')),
      ),
  ],
  zero: [
    'positions counted from 0',
    ({ points }) => points.map(({ row, column }) => `1 <= ${row}, ${column}`),
  ],
  first: [
    'a position on the first cell',
    ({ points }) =>
      points.flatMap(({ row, column }) => [0, 1].map((base) => `[${row}, ${column}] != [${base}, ${base}]`)),
  ],
  flat: [
    'two corners in one row or column',
    ({ points }) =>
      points
        .slice(1, 2)
        .flatMap(({ row, column }) => [`${points[0].row} < ${row}`, `${points[0].column} < ${column}`]),
  ],
  apart: [
    'two positions on one cell',
    ({ points }) => [`all ${points.map(({ row, column }) => `[${row}, ${column}]`).join(', ')} are distinct`],
  ],
  infinity: ['an input that has no answer', () => []],
};

/** A program's parts were named by kind and number: `grid`, `grid2`, `list`, `tuples`. */
function partNamed({ subjects, problem }: Evidence, name: string): VariableWords | undefined {
  const kindOf = ({ sides, cells }: VariableWords, at: number): string => {
    const isFixed = problem.layout?.implied.some(
      (line) => line.startsWith(`${subjects[at].name}[`) && /\.length == \d+$/.test(line),
    );
    const isTuples =
      cells.length > 1 || (isFixed && subjects.slice(0, at).some(({ isRectangle }) => isRectangle));
    return ['value', 'list', isTuples ? 'tuples' : 'grid'][sides.length];
  };
  const kind = name.replace(/\d$/, '');
  return subjects
    .filter((each, at) => kindOf(each, at) === kind)
    .at(Number(name.slice(kind.length) || 1) - 1);
}

function pointsIn({ problem, indexes }: Evidence): Doubted['points'] {
  const all = coordinatesIn(new Quantities(problem)).map(({ path, base }) => {
    const subscripts = path.subscripts.map(
      (each) => `[${each.kind === 'value' ? Number(each.value) : indexes[0]}]`,
    );
    return { text: problem.variables[path.variable].name + subscripts.join(''), base };
  });
  return all.flatMap(({ text, base }, at) =>
    at % 2 === 1 ? { row: all[at - 1].text, column: text, base } : [],
  );
}

/** Equal for constraints that say the same in the same words, whatever their lines. */
const keyOf = (constraint: Constraint): string => JSON.stringify({ ...constraint, line: undefined });

/** Lines for a Problem: `ignored:` for an assumption that the person allowed to be broken, and `confirmed:` or `unread:` for what they forbade. */
export function decisionsOfAnswers(
  answers: Record<string, boolean>,
  parameterNames: readonly string[],
  problem: Problem,
): string[] {
  const assumed = readProblem(withAssumptions(problem)).problem;
  const evidence = new Evidence(assumed);
  const grid = evidence.subjects.find(({ isRectangle }) => isRectangle);
  const points = pointsIn(evidence);
  const decisions = Object.entries(answers).flatMap(([id, isAllowed]) => {
    const [kind, ...words] = id.split(' ');
    const name = words.join(' ');
    const [what, linesOf] = (Object.hasOwn(DOUBTS, kind) && DOUBTS[kind]) || [];
    const named = problem.isProgram
      ? partNamed(evidence, name)
      : evidence.subjects.find((_, at) => parameterNames[at] === name);
    const subject = name === '' ? (grid ?? evidence.subjects.at(0)) : named;
    if (!linesOf || !subject) return [];
    const symbols = evidence.symbolsOf(subject.cell).slice(0, 6).map(writeAtom);
    const lines = linesOf({ ...subject, evidence, symbols, points, board: grid?.sides ?? [] }).filter(
      (line) => evidence.kept(line),
    );
    if (!isAllowed && lines.length === 0)
      return `unread: the problem does not allow ${what}${name && ` in ${subject.name}`}`;
    const keys = lines.flatMap((line) => evidence.kept(line) ?? []).map(keyOf);
    const own = assumed.constraints
      .filter((each) => each.line.mark === 'assumed' && keys.includes(keyOf(each)))
      .map(({ line }) => line.text);
    return isAllowed ? own.map((line) => `ignored: ${line}`) : lines.map((line) => `confirmed: ${line}`);
  });
  return distinctIn(decisions);
}
