import { fail } from '../../failure';
import { SAMPLE_ROWS, type RowBlock } from '../rows/rows';
import { ruleAgainst } from './leftOut';
import type { TextOutline } from './outline';

// The grids of judge input. A size line says how many of the lines below it are rows.

/** Before the first size line, and between a size line and its grid. */
const MOST_PARAMETER_LINES = 2;
/** A longer line that has the shape of the rows below it is one of them. */
const MOST_NUMBERS_AMONG_ROWS = 4;

/** One way in which the size on line `size` may describe the lines that begin at `from`. */
interface Claim {
  readonly size: number;
  readonly from: number;
  readonly rows: number;
  /** The width of the rows, if the size line gives it. */
  readonly columns?: number;
  /** Its other numbers, which may count layers or queries. */
  readonly others: readonly number[];
  readonly layers?: number;
  readonly doubt?: 'size-or-row' | 'more-rows' | 'first-row';
}

const endOf = ({ from, rows, layers = 1 }: Claim): number => from + rows * layers;

/** Rows then columns, columns then rows, the side of a square, layers before both, or a lone count of rows. */
function sizesIn(
  numbers: readonly number[],
  width: number,
  isAlike: boolean,
): Omit<Claim, 'size' | 'from'>[] {
  const [first, second, third] = numbers;
  if (numbers.length === 1)
    return [{ rows: first, columns: first === width ? width : undefined, others: [] }];
  return [
    { rows: first, columns: second, others: numbers.slice(2) },
    { rows: second, columns: first, others: numbers.slice(2) },
    { rows: first, columns: first, others: numbers.slice(1) },
    { rows: second, columns: numbers.length === 3 && !isAlike ? third : -1, others: [first] },
  ].filter(({ columns }) => columns === width);
}

function claimsOf(outline: TextOutline, size: number): Claim[] {
  const numbers = outline.numbers(size);
  const claims: Claim[] = [];
  const next = outline.isBlank(size + 1) && outline.isBlank(size - 1) ? size + 2 : size + 1;
  for (let from = next; numbers && from <= next + MOST_PARAMETER_LINES; from++) {
    const text = outline.text(from);
    // One row is too little to go by where it could be a count, an answer or a query.
    const fewest = from === size + 1 && (numbers.length > 1 || !/\d/.test(text)) ? 1 : 2;
    // Where there are no numbers, spaces may be cells.
    const width =
      numbers[1] === text.length && !/\d/.test(text) ? text.length : Math.abs(outline.shape(from));
    const fits = ({ rows, columns }: Omit<Claim, 'size' | 'from'>): boolean =>
      rows >= fewest && rows <= outline.run(from) && (columns !== undefined || (from === next && rows > 1));
    // In a column of numbers, no line is a parameter of those below it.
    const isColumn = outline.run(size) > 1 && outline.shape(size) < 0 && outline.numbers(from)?.length === 1;
    if (from === next || (outline.run(from - 1) === 1 && !isColumn))
      for (const claim of sizesIn(numbers, width, outline.shape(from) === numbers.length).filter(fits))
        claims.push({ ...claim, size, from });
    // One line of its own shape may be a parameter, whatever it holds.
    if (!outline.numbers(from) && (from > next || outline.run(from) !== 1)) break;
  }
  return claims;
}

/** Whether a line has two cells that a claim's rows lack, though they repeat their few: `2 1 3` beside ones and zeros. */
function standsOut(outline: TextOutline, index: number, { from, rows }: Claim): boolean {
  const cellsAt = (at: number): string[] => outline.text(at).split(outline.shape(at) > 0 ? / +/ : '');
  const cells = Array.from({ length: Math.min(rows, SAMPLE_ROWS) }, (_, row) => cellsAt(from + row)).flat();
  const values = new Set(cells);
  return values.size * 2 <= cells.length && cellsAt(index).filter((cell) => !values.has(cell)).length > 1;
}

/** Whether a title, a rule, the next test's size line, or a closing `0 0` or `-1` follows a claim's rows. */
function isEnded(outline: TextOutline, { size, from, rows }: Claim): boolean {
  const text = outline.text(from + rows);
  const isSize = outline.numbers(from + rows)?.length === outline.numbers(size)?.length;
  if (outline.isBlank(from + rows + 1) && (text === '-1' || (isSize && /^[0 ]+$/.test(text)))) return true;
  return isSize
    ? claimsOf(outline, from + rows).length > 0
    : !outline.isText(from) && ruleAgainst(outline, from + rows) !== undefined;
}

/** A claim, if a second layer or its other numbers account for all the further lines of its shape. */
function accountedFor(outline: TextOutline, claim: Claim): Claim | undefined {
  const layers = outline.run(claim.from) / claim.rows;
  if ([2, ...claim.others].includes(layers)) return { ...claim, layers };
  return claim.others.includes(outline.run(claim.from) - claim.rows) ? claim : undefined;
}

/** Where all the lines have one shape, so that nothing but its numbers sets a size line apart from the rows. */
function sizeAmongRows(outline: TextOutline, size: number): Claim | undefined {
  const numbers = outline.numbers(size) ?? [];
  const lines = outline.run(size) - 1;
  const isInOrder = ({ rows, columns }: Claim): boolean =>
    numbers[0] === rows && (numbers.at(1) ?? columns) === columns;
  const claims = claimsOf(outline, size).filter(({ from }) => from === size + 1);
  const layered = claims
    .filter((each) => isInOrder(each) && each.rows > 1)
    .flatMap((each) => accountedFor(outline, each) ?? []);
  const claim = claims.find(({ rows }) => rows === lines) ?? layered.at(0);
  if (!claim || outline.source.options.as === 'size') return claim;
  // `1 2` above `3 4`, and `3 2 1` above two more rows, are square with their first line. A board has no 2.
  const isFirstRow = lines === 1 ? /[^01 ]/.test(outline.text(size + 1)) : !isInOrder(claim);
  const isLong = numbers.length > Math.min(2 * lines, MOST_NUMBERS_AMONG_ROWS);
  if (isLong || (lines + 1 === claim.columns && isFirstRow))
    return { ...claim, rows: lines, doubt: 'first-row' };
  const isExact = claim.rows === lines && (numbers.length <= 2 || lines + 1 !== claim.columns);
  if (isInOrder(claim) && (isExact || (lines + 1 !== claim.columns && standsOut(outline, size, claim))))
    return claim;
  return { ...claim, rows: lines, layers: 1, doubt: 'size-or-row' };
}

/** The grids whose size a line gives. Lines of their shape that are left over must be accounted for. */
function sizeOn(outline: TextOutline, size: number): Claim | undefined {
  const isAlike = ({ from }: Claim): boolean =>
    outline.numbers(from)?.length === outline.numbers(size)?.length;
  const claims = claimsOf(outline, size).filter((claim) => claim.rows > 1 || !isAlike(claim));
  const full = claims.filter(({ rows, columns }) => columns !== undefined && rows > 1);
  const doubted = outline.run(size) === 1 ? full.at(0) : undefined;
  return (
    claims.find(({ from, rows }) => outline.run(from) === rows) ??
    claims.find((claim) => isEnded(outline, claim)) ??
    full.flatMap((claim) => accountedFor(outline, claim) ?? []).at(0) ??
    full.find((claim) => standsOut(outline, endOf(claim), claim)) ??
    (doubted && { ...doubted, rows: outline.run(doubted.from), doubt: 'more-rows' })
  );
}

/** A size above as many lines, though they differ in shape: a triangle, a board with spaces, or one with a broken row. */
function sizeOfUneven(outline: TextOutline, size: number): Claim | undefined {
  const [rows, columns] = outline.numbers(size) ?? [0];
  if (
    rows < Math.max(2, outline.run(size)) ||
    outline.isBlank(size + rows) ||
    !outline.isBlank(size + rows + 1)
  )
    return undefined;
  const widths = Array.from({ length: rows }, (_, row) => [
    Math.abs(outline.shape(size + 1 + row)),
    outline.width(size + 1 + row),
  ]);
  const isTriangle = widths.every(([cells], row) => row === 0 || cells === row + 1);
  const fits =
    widths.filter((each) => each.includes(columns)).length * 2 > rows &&
    widths.every(([, width]) => width > 0);
  return isTriangle || fits ? { size, from: size + 1, rows, others: [] } : undefined;
}

/** Rows that are plainly unlike the lines of numbers above them, which count them in some other way. */
function countOfUnlike(outline: TextOutline, size: number): Claim | undefined {
  const first = outline.numbers(size) ?? [];
  const lengths: number[] = [];
  for (let from = size; outline.numbers(from) && lengths.length <= MOST_PARAMETER_LINES;) {
    lengths.push(outline.numbers(from)?.length ?? 0);
    from += outline.run(from);
    const numbers = [...first, ...(outline.numbers(from - 1) ?? [])];
    const rows = outline.isText(from) ? 0 : outline.run(from);
    const shape = outline.shape(from);
    // A row that has lost or gained a cell is still a row.
    const isUnlike = shape < -2 || (shape > 2 && lengths.every((length) => Math.abs(length - shape) > 1));
    const isStated = numbers.includes(rows) && numbers.includes(Math.abs(shape));
    if (rows > 1 && isUnlike && (isStated || (first[0] === rows && from <= size + 2)))
      return { size, from, rows, others: [] };
  }
  return undefined;
}

/** Whether a line is one more of a list of edges or queries, and so no size line. */
const continuesRun = (outline: TextOutline, index: number): boolean =>
  outline.shape(index) > 0 && outline.run(index - 1) > 1;

/** A first grid, those that follow it among lines of numbers, and the line after them all. */
function testsFrom(outline: TextOutline, first: Claim): { claims: Claim[]; end: number } {
  const claims = [first];
  let last = first;
  let end = endOf(first);
  while (outline.numbers(end)) {
    const claim = end === endOf(last) || !continuesRun(outline, end) ? sizeOn(outline, end) : undefined;
    // A number counts queries if their width is another, or if the first size gave both sides.
    const isCount = outline.numbers(end)?.length === 1 && outline.numbers(first.size)?.length !== 1;
    const isQueries = first.columns !== undefined && (claim?.columns === undefined || isCount);
    if (claim && !isQueries) claims.push(claim);
    last = claim ?? last;
    end = claim ? endOf(claim) : end + 1;
  }
  return { claims, end };
}

/** A size is given at once, or after a count of tests and a few parameters. */
function firstSize(outline: TextOutline, start: number): Claim | undefined {
  const count = outline.numbers(start) ?? [];
  const second = count.length === 1 ? sizeOn(outline, start + 1) : undefined;
  if (second && !second.doubt && testsFrom(outline, second).claims.length === count[0]) return second;
  for (let size = start; size <= start + MOST_PARAMETER_LINES + 1 && outline.numbers(size); size++) {
    if (size > start && continuesRun(outline, size)) break;
    const isAmongRows = size === start && outline.run(size) > 1 && !outline.numbers(size + outline.run(size));
    const claim = isAmongRows ? sizeAmongRows(outline, size) : sizeOn(outline, size);
    if (claim) return claim;
  }
  return sizeOfUneven(outline, start) ?? countOfUnlike(outline, start);
}

function blocksOf({ source, lines }: TextOutline, claim: Claim, hasOthers: boolean): RowBlock[] {
  const { from, rows, columns, layers = 1, doubt } = claim;
  const size = lines.at(claim.size);
  if (doubt === 'first-row') return [{ lines: lines.slice(claim.size, from + rows), notes: [doubt] }];
  const mayBeRow = doubt === 'size-or-row';
  const fault =
    doubt && !(mayBeRow && source.options.as === 'row')
      ? fail({ code: 'ambiguous', cause: doubt }, size)
      : undefined;
  return Array.from({ length: layers }, (_, layer) => ({
    lines: lines.slice(from + layer * rows, from + (layer + 1) * rows),
    notes: hasOthers ? ['size-line', 'queries'] : ['size-line'],
    size,
    columns,
    above: layer === 0 ? lines.at(from - 1) : undefined,
    doubt: fault && mayBeRow ? { ...fault, alternatives: ['row', 'size'] } : fault,
  }));
}

/** The grids of the judge input that begins at a line, and the first line below that is neither theirs nor a query. */
export function judgeInputAt(
  outline: TextOutline,
  start: number,
): { blocks: RowBlock[]; end: number } | undefined {
  const first = outline.numbers(start) && firstSize(outline, start);
  if (!first) return undefined;
  const { claims, end } = testsFrom(outline, first);
  const others = claims.reduce((count, claim) => count - 1 - (endOf(claim) - claim.from), end - start);
  return {
    blocks: claims.flatMap((claim) => blocksOf(outline, claim, others > Number(outline.isBlank(start + 1)))),
    end,
  };
}
