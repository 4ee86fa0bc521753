import { ruleAgainst } from './leftOut';
import type { Outline } from './outline';
import { SAMPLE_ROWS } from './rows';

// The grids of judge input, by the numbers of its lines. A size line says how many of the lines below are rows.

export interface Sized {
  readonly size: number;
  readonly from: number;
  readonly rows: number;
  /** The width of the rows, if the size line gives it. */
  readonly columns?: number;
  /** How many grids of that size follow one another. */
  readonly layers: number;
  /** Set where the size line may be a row itself, or does not account for all the lines. */
  readonly doubt?: 'size-or-row' | 'more-rows';
  /** Set where the size line is more likely a row. */
  readonly isRow?: boolean;
}

/** Before the first size line, and between a size line and its grid. */
const MOST_PARAMETER_LINES = 2;
/** How many lengths the lines of numbers may have, above rows that are plainly unlike them. */
const MOST_HEAD_SHAPES = 3;

/** One way in which a size line may describe the lines that begin at `from`. */
interface Claim extends Sized {
  /** Its other numbers, which may count layers or queries. */
  readonly others: readonly number[];
}

/** Rows then columns, columns then rows, the side of a square, layers before both, or a lone count of rows. */
function sizesIn(numbers: readonly number[], width: number): Pick<Claim, 'rows' | 'columns' | 'others'>[] {
  const [first, second, third] = numbers;
  if (numbers.length === 1)
    return [{ rows: first, columns: first === width ? width : undefined, others: [] }];
  return [
    { rows: first, columns: second, others: numbers.slice(2) },
    { rows: second, columns: first, others: numbers.slice(2) },
    { rows: first, columns: first, others: numbers.slice(1) },
    { rows: second, columns: numbers.length === 3 && width !== 3 ? third : -1, others: [first] },
  ].filter(({ columns }) => columns === width);
}

function claimsOf(outline: Outline, size: number): Claim[] {
  const numbers = outline.numbers(size);
  const claims: Claim[] = [];
  const next = outline.isBlank(size + 1) && outline.isBlank(size - 1) ? size + 2 : size + 1;
  for (let from = next; numbers && from <= next + MOST_PARAMETER_LINES; from++) {
    const shape = outline.shape(from);
    // One row is too little to go by where it could be a count, an answer or a query.
    const fewest = from === size + 1 && (numbers.length > 1 || !/\d/.test(outline.text(from))) ? 1 : 2;
    // Where there are no numbers, spaces may be cells.
    const isDrawn = shape > 0 && numbers[1] === outline.text(from).length && !/\d/.test(outline.text(from));
    const width = isDrawn ? numbers[1] : Math.abs(shape);
    if (from === next || outline.run(from - 1) === 1)
      for (const claim of sizesIn(numbers, width)) {
        const fits = claim.columns !== undefined || (from === next && claim.rows > 1);
        if (fits && claim.rows >= fewest && claim.rows <= outline.run(from))
          claims.push({ ...claim, size, from, layers: 1 });
      }
    // One line of its own shape may be a parameter, whatever it holds.
    if (!outline.numbers(from) && (from > next || outline.run(from) !== 1)) break;
  }
  return claims;
}

/** Whether a line has two values that some rows lack, though they repeat their few values: `2 1 3` beside ones and zeros. */
function standsOut(outline: Outline, index: number, from: number, rows: number): boolean {
  const cellsAt = (at: number): string[] => outline.text(at).split(outline.shape(at) > 0 ? / +/ : '');
  const cells = Array.from({ length: Math.min(rows, SAMPLE_ROWS) }, (_, row) => cellsAt(from + row)).flat();
  const values = new Set(cells);
  return values.size * 2 <= cells.length && cellsAt(index).filter((cell) => !values.has(cell)).length > 1;
}

/** A rule, the next test's size line, or the `0 0` or `-1` that ends the input. */
function endsTest(outline: Outline, index: number, size: number): boolean {
  const isEnd = outline.isBlank(index + 1) && /^(?:-1|0)(?: +(?:-1|0))*$/.test(outline.text(index));
  const isSize = outline.numbers(index)?.length === outline.numbers(size)?.length;
  if (ruleAgainst(outline, index) === 'rule') return true;
  return isEnd ? isSize || outline.text(index) === '-1' : isSize && claimsOf(outline, index).length > 0;
}

/** Whether the lines of a claim's shape are its rows, or as many more as a second layer or its other numbers account for. */
function layersOf(outline: Outline, { from, rows, others }: Claim): number | undefined {
  const run = outline.run(from);
  if ([1, 2, ...others].includes(run / rows)) return run / rows;
  return others.includes(run - rows) ? 1 : undefined;
}

/** Where all the lines have one shape, so that nothing but its numbers sets a size line apart from the rows. */
function sizedAmongRows(outline: Outline, size: number, claims: readonly Claim[]): Sized | undefined {
  const numbers = outline.numbers(size) ?? [];
  const lines = outline.run(size) - 1;
  const isInOrder = ({ rows, columns }: Claim): boolean => numbers[0] === rows && numbers.at(1) === columns;
  const own = claims.filter(({ from }) => from === size + 1);
  const claim =
    own.find(({ rows }) => rows === lines) ??
    own.find((each) => isInOrder(each) && each.rows > 1 && layersOf(outline, each));
  if (!claim) return undefined;
  const sized = { ...claim, layers: layersOf(outline, claim) ?? 1 };
  if (outline.source.options.as === 'size') return sized;
  // `1 2` above `3 4`, and `3 2 1` above two more rows, are square with their first line.
  const isSquare = lines + 1 === claim.columns && (lines === 1 || !isInOrder(claim));
  const isExact = claim.rows === lines && numbers.length <= 2 && (numbers.length === 1 || isInOrder(claim));
  if (standsOut(outline, size, size + 1, lines) && lines > 1) return sized;
  if (isSquare) return { ...claim, rows: lines, isRow: true };
  return isExact ? sized : { ...claim, rows: lines, doubt: 'size-or-row' };
}

/** The grids whose size a line gives. Lines of their shape that are left over must be accounted for. */
function sizedBy(outline: Outline, size: number, isFirst: boolean): Sized | undefined {
  const claims = claimsOf(outline, size);
  const runOf = ({ from }: Claim): number => outline.run(from);
  if (isFirst && outline.run(size) > 1 && !outline.numbers(size + outline.run(size)))
    return sizedAmongRows(outline, size, claims);
  const fitting = claims.filter(
    ({ from, rows }) => rows > 1 || outline.numbers(from)?.length !== outline.numbers(size)?.length,
  );
  const ended =
    fitting.find((claim) => runOf(claim) === claim.rows) ??
    fitting.find(({ from, rows }) => endsTest(outline, from + rows, size));
  if (ended) return ended;
  const full = claims.filter(({ rows, columns }) => columns !== undefined && rows > 1);
  const counted = full.find((claim) => layersOf(outline, claim));
  if (counted) return { ...counted, layers: layersOf(outline, counted) ?? 1 };
  const queried = full.find(({ from, rows }) => standsOut(outline, from + rows, from, rows));
  if (queried) return queried;
  const led = full.find(
    (claim) => runOf(claim) === claim.rows + 1 && standsOut(outline, claim.from, claim.from + 1, claim.rows),
  );
  if (led) return { ...led, from: led.from + 1 };
  const [first] = full as (Claim | undefined)[];
  return first && outline.run(size) === 1 ? { ...first, rows: runOf(first), doubt: 'more-rows' } : undefined;
}

/** A size above as many lines, though they differ in shape: a triangle, a board with spaces, or one with a broken row. */
function unevenBelow(outline: Outline, size: number): Sized | undefined {
  const [rows, columns] = outline.numbers(size) ?? [0];
  if (rows < 2 || outline.isBlank(size + rows) || !outline.isBlank(size + rows + 1)) return undefined;
  const lines = Array.from({ length: rows }, (_, row) => size + 1 + row);
  const isTriangle = lines.every((line, row) => row === 0 || Math.abs(outline.shape(line)) === row + 1);
  const fitting = lines.filter((line) =>
    [Math.abs(outline.shape(line)), outline.width(line)].includes(columns),
  );
  const isSized = (isTriangle || fitting.length * 2 > rows) && !lines.some((line) => outline.isBlank(line));
  return isSized && outline.run(size) <= rows ? { size, from: size + 1, rows, layers: 1 } : undefined;
}

/** Rows that are plainly unlike the lines of numbers above them, which count them in some other way. */
function countedBelow(outline: Outline, start: number, steps: ReadonlySet<number>): Sized | undefined {
  const first = outline.numbers(start) ?? [];
  const lengths = new Set<number>();
  for (let from = start; outline.numbers(from) && !steps.has(from) && lengths.size < MOST_HEAD_SHAPES;) {
    lengths.add(outline.numbers(from)?.length ?? 0);
    from += outline.run(from);
    const numbers = [...first, ...(outline.numbers(from - 1) ?? [])];
    const rows = outline.run(from);
    const shape = outline.shape(from);
    // A row that has lost or gained a cell is still a row.
    const isUnlike =
      shape < -2 || (shape > 2 && [...lengths].every((length) => Math.abs(length - shape) > 1));
    const isCounted =
      (first[0] === rows && from <= start + 2) ||
      (numbers.includes(rows) && numbers.includes(Math.abs(shape)));
    if (rows > 1 && isUnlike && isCounted && !outline.isText(from))
      return { size: start, from, rows, layers: 1 };
  }
  return undefined;
}

const endOf = ({ from, rows, layers }: Sized): number => from + rows * layers;

/** Whether a line is one more of a list of edges or queries, and so no size line. */
const continuesRun = (outline: Outline, index: number): boolean =>
  outline.shape(index) > 0 && outline.shape(index - 1) === outline.shape(index);

/** Grids, and the number of the first line below that is neither theirs nor a query. */
export interface JudgeInput {
  readonly grids: readonly Sized[];
  readonly end: number;
}

function testsFrom(outline: Outline, first: Sized, steps: ReadonlySet<number>): JudgeInput {
  const grids = [first];
  let end = endOf(first);
  while (outline.numbers(end) && !steps.has(end)) {
    const isFree = end === endOf(grids[grids.length - 1]) || !continuesRun(outline, end);
    const sized = isFree ? sizedBy(outline, end, false) : undefined;
    if (sized) grids.push(sized);
    end = sized ? endOf(sized) : end + 1;
  }
  return { grids, end };
}

/** Undefined unless a size is given at once, after at most a count of tests and a few parameters. */
export function judgeInputAt(
  outline: Outline,
  start: number,
  steps: ReadonlySet<number>,
): JudgeInput | undefined {
  const count = outline.numbers(start);
  if (!count || steps.has(start)) return undefined;
  const second = count.length === 1 ? sizedBy(outline, start + 1, false) : undefined;
  const tests = second && testsFrom(outline, second, steps);
  if (tests?.grids.length === count[0] && !tests.grids.some(({ doubt }) => doubt)) return tests;
  for (let size = start; size <= start + MOST_PARAMETER_LINES + 1 && outline.numbers(size); size++) {
    if (steps.has(size) || (size > start && continuesRun(outline, size))) break;
    const sized = sizedBy(outline, size, size === start);
    if (sized) return testsFrom(outline, sized, steps);
  }
  const counted = unevenBelow(outline, start) ?? countedBelow(outline, start, steps);
  return counted && testsFrom(outline, counted, steps);
}

/** The lines of numbers that head the frames of a trace: they differ, where what stands below each has one size. */
export function stepNumbersIn(outline: Outline): Set<number> {
  const steps = new Set<number>();
  const givesWidth = (at: number): boolean => outline.numbers(at)?.at(1) === Math.abs(outline.shape(at + 1));
  let last: number | undefined;
  let due: { index: number; gap: number } | undefined;
  for (let index = 0; index < outline.lines.length; index++) {
    const isDue =
      last !== undefined &&
      index === due?.index &&
      outline.text(index) === String(Number(outline.text(last)) + 1);
    const isAlone = outline.run(index) === 1 && outline.run(index - 1) < 2;
    if (
      !isDue &&
      !(isAlone && outline.run(index + 1) > 1 && !outline.isText(index + 1) && outline.numbers(index))
    )
      continue;
    const headOf = (at: number): string =>
      `${outline.numbers(at)?.length} ${outline.shape(at + 1)} ${outline.run(at + 1)}`;
    const differs = (at: number): boolean =>
      outline.numbers(at)?.slice(0, 2).join() !== outline.numbers(index)?.slice(0, 2).join();
    if (
      last !== undefined &&
      (isDue || (headOf(last) === headOf(index) && differs(last) && ![last, index].every(givesWidth)))
    ) {
      steps.add(last).add(index);
      due = { index: 2 * index - last, gap: index - last };
    }
    last = index;
  }
  return steps;
}
