import type { Constraint } from './constraint';
import { distinctIn, type Atom, type Input } from './datum';
import { writeEntry, writeInput } from './entries';
import { Evidence, writeChoices, type Subject } from './evidence';
import { Quantities } from './inputs/quantities';
import { isBounding, Ranges } from './inputs/ranges';
import type { InputVariable, Problem, ProblemLine } from './problem';
import { MOST_CONSTRAINTS } from './text';
import { writeAtom } from './tokens';
import { typeOfValues, writeArguments } from './types';

// Lines that every example keeps, for what the Problem leaves open. Each narrows the inputs, so it can only hide a bug.

/** A side may be this much longer than in the examples. */
const GROWTH = 2;
/** Up to so many numbers that repeat are symbols, and not a range. */
const MOST_SYMBOLS = 6;
const WIDEST_TUPLE = 4;

/** The assumed lines that examples often keep by chance, the likeliest first. */
const DOUBTFUL = [
  /^[^[\] ]+(?:\.length)? == \S+$|^\S+\.length == \S+$/, // Square, or a size that equals another.
  /^[23] <= [^<]+$/, // No side of 1.
  /^the border of /,
  /^exactly one '?-?\d/, // A lone letter is a start or a goal, but a lone number may be one of many.
  / is sorted| are distinct$/,
  /^1 <= [^<]+$/, // Positions that may count from 1.
  /^\S+ <=? [^<]+$/, // A number that stays within the grid.
];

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

const rangesUnder = (quantities: Quantities, constraints: readonly Constraint[]): Ranges | undefined =>
  new Ranges(quantities, constraints.filter(isBounding)).within();

class Assumer extends Evidence {
  readonly lines: string[] = [];
  private readonly quantities: Quantities;
  /** A confirmed line answers one doubt, and leaves the other assumptions to be made. */
  private readonly known: Constraint[];
  private ranges?: Ranges;

  constructor(private readonly given: Problem) {
    super(given);
    this.quantities = new Quantities(given);
    // That packed digits run from 0 to 9 does not say which of them a problem allows.
    const isOfWriting = (each: Problem['constraints'][number]): boolean =>
      each.kind === 'compare' && each.comparator === '<=' && /^input\s*:/i.test(each.line.text);
    this.known = given.constraints.filter((each) => each.line.mark !== 'confirmed' && !isOfWriting(each));
    this.ranges = rangesUnder(this.quantities, this.known);
  }

  assumeAll(): void {
    const { variables } = this.given;
    const isInteger = ({ name }: Subject): boolean =>
      variables.some((each) => each.name === name && each.depth === 0 && each.cells[0] === 'integer');
    const integers = this.subjects.filter(isInteger).map(({ name }) => name);
    const grids: Subject[] = [];
    for (const each of this.subjects)
      if (each.isRectangle && !this.isTuples(each, grids.at(0), integers)) grids.push(each);
    const leading = this.subjects
      .slice(
        0,
        Math.max(
          0,
          this.subjects.findIndex((each) => !isInteger(each)),
        ),
      )
      .map(({ name }) => name);
    const board = grids.at(0)?.sides ?? (leading.length > 0 ? [leading[0], leading.at(1) ?? leading[0]] : []);
    const sides = this.assumeSizes(grids, integers, board);
    const scalars = integers.filter((name) => !sides.includes(name));
    if (grids.length > 0) this.assumePositions(scalars, board);
    for (const [at, subject] of this.subjects.entries()) {
      const width = this.fixedWidth(subject);
      const isPlaced =
        !grids.includes(subject) && variables[at].depth === subject.sides.length && width !== undefined;
      const row = subject.sides.length === 2 ? subject.item : subject.name;
      const places = isPlaced ? Array.from({ length: width }, (_, place) => `${row}[${place}]`) : [];
      if (!grids.includes(subject)) this.assumePositions(places.length > 0 ? places : [subject.cell], board);
      if (places.length > 0) for (const place of places) this.assumeValues(place);
      else this.assumeCells(subject, grids, variables[at]);
    }
  }

  /** Adds a line if every example keeps it. One that the Problem has already, with any mark, is not written again. */
  private assume(text: string): boolean {
    const constraints = this.kept(text);
    if (!constraints || this.known.length + constraints.length > MOST_CONSTRAINTS) return false;
    if (!this.lines.includes(text) && !this.given.lines.some((line) => line.text === text))
      this.lines.push(text);
    this.known.push(...constraints);
    this.ranges = rangesUnder(this.quantities, this.known);
    return true;
  }

  /** Whether no line gives it a least value, and whether none gives it a greatest. */
  private openEnds(text: string): boolean[] {
    const expression = this.expressionOf(text);
    const isListed = this.known.some(
      (each) => each.kind === 'among' && this.quantities.of(each.subject) === this.quantities.of(expression),
    );
    return (this.ranges?.boundsOf(expression) ?? [0, 0]).map((end) => !isListed && !Number.isFinite(end));
  }

  private isFree(text: string): boolean {
    return this.openEnds(text).every(Boolean);
  }

  private bound(
    text: string,
    least: number,
    most: number,
    [lacksLeast, lacksMost] = this.openEnds(text),
  ): void {
    if (lacksLeast || lacksMost)
      this.assume(`${lacksLeast ? `${least} <= ` : ''}${text}${lacksMost ? ` <= ${most}` : ''}`);
  }

  /** The length of a pair or of each tuple, where it is short and the same in every example. */
  private fixedWidth({ sides }: Subject): number | undefined {
    const widths = distinctIn(sides.slice(-1).flatMap((side) => this.valuesOf(side).map(Number))).filter(
      (each) => each > 0 || sides.length < 2,
    );
    const isShort = sides.length === 2 ? widths[0] <= WIDEST_TUPLE + 2 : widths[0] === 2;
    return widths.length === 1 && isShort ? widths[0] : undefined;
  }

  /** Whether rows of one short length are rather queries or points than a grid. */
  private isTuples(subject: Subject, grid: Subject | undefined, integers: readonly string[]): boolean {
    const [rows, columns] = subject.sides;
    if (this.fixedWidth(subject) === undefined || integers.includes(columns)) return false;
    if (!this.isFree(columns))
      return (
        this.kept(`${columns} == ${this.rangeOf(columns)[1]}`) !== undefined &&
        this.ranges?.boundsOf(this.expressionOf(columns))[0] ===
          this.ranges?.boundsOf(this.expressionOf(columns))[1] &&
        !this.kept(`${rows} == ${columns}`)
      );
    const equals = (side: string, others: readonly string[]): boolean =>
      others.some((other) => this.kept(`${side} == ${other}`));
    if (grid) return !(equals(rows, grid.sides) && equals(columns, grid.sides));
    if (distinctIn(this.valuesOf(rows)).length > 2) return true;
    const before = integers.filter(
      (name) => this.subjects.findIndex((each) => each.name === name) < this.subjects.indexOf(subject),
    );
    return (
      !(equals(rows, integers) && equals(columns, integers)) &&
      before.some((name) => this.kept(`0 <= ${subject.item}[0] <= ${name}`))
    );
  }

  /** Bounds every length, and ties those that are equal. Gives the integers that are sides. */
  private assumeSizes(
    grids: readonly Subject[],
    integers: readonly string[],
    board: readonly string[],
  ): string[] {
    const lengths = distinctIn([...board, ...this.subjects.flatMap(({ sides }) => sides)]);
    const open = new Map([...lengths, ...integers].map((each) => [each, this.openEnds(each)]));
    const wasFree = (each: string): boolean => open.get(each)?.every(Boolean) ?? false;
    const spare = [...board];
    const ties = new Map<string, string>();
    for (const each of distinctIn([...(grids.length > 0 ? integers : []), ...lengths]).filter(
      (name) => !board.includes(name),
    )) {
      const isInteger = integers.includes(each);
      const level = this.subjects.find(({ sides }) => sides.includes(each))?.sides.indexOf(each);
      const others = isInteger
        ? spare
        : [
            ...(level === 1 ? board.toReversed() : board),
            ...lengths.slice(0, lengths.indexOf(each)),
            ...integers,
          ];
      const owner = this.subjects.find(({ sides }) => sides.at(-1) === each);
      if (
        !isInteger &&
        owner &&
        !grids.includes(owner) &&
        this.fixedWidth(owner) !== undefined &&
        wasFree(each)
      ) {
        this.assume(`${each} == ${this.rangeOf(each)[1]}`);
        continue;
      }
      const other = others.find(
        (side) => (wasFree(each) || wasFree(side)) && this.kept(`${each} == ${side}`),
      );
      if (other !== undefined) ties.set(each, other);
      if (other !== undefined && isInteger) spare.splice(spare.indexOf(other), 1);
    }
    const tied = integers.filter((name) => ties.has(name));
    for (const [each, other] of ties)
      if (!wasFree(each) || !wasFree(other)) this.assume(`${each} == ${other}`);
    const isSide = (each: string): boolean =>
      board.includes(each) || grids.some(({ sides }) => sides.includes(each));
    const floors = lengths.filter(
      (each) => isSide(each) && !ties.has(each) && this.openEnds(each)[0] && this.rangeOf(each)[0] >= 2,
    );
    for (const each of distinctIn([...lengths, ...tied])) {
      const [least, most] = this.rangeOf(each);
      // A tie that may be chance leaves its own bounds behind when it is dropped.
      const isCertain = ties.has(each) && (least < most || (tied.length > 1 && tied.includes(each)));
      if (!isCertain) this.bound(each, Math.min(1, least), Math.max(most, 2) + GROWTH);
    }
    for (const [each, other] of ties) if (wasFree(each) && wasFree(other)) this.assume(`${each} == ${other}`);
    if (floors.length > 0) this.assume(`2 <= ${floors.join(', ')}`);
    for (const [rows, columns] of [board, ...grids.map(({ sides }) => sides)])
      if (rows !== columns && wasFree(rows) && wasFree(columns) && !(ties.has(rows) && ties.has(columns)))
        this.assume(`${rows} == ${columns}`);
    return [...lengths, ...tied];
  }

  /** Keeps numbers inside the board. Each is taken for a row and the next for a column, where that fits. */
  private assumePositions(places: readonly string[], board: readonly string[]): void {
    const inside = (place: string, side: string, base: number): string =>
      base === 0 ? `0 <= ${place} < ${side}` : `1 <= ${place} <= ${side}`;
    const isWhole = (place: string): boolean =>
      this.valuesOf(place).length > 0 && this.valuesOf(place).every(Number.isInteger);
    const sidesOf = (place: string, base: number): string[] =>
      distinctIn(board).filter((side) => this.kept(inside(place, side, base)));
    const open = places.filter((place) => this.isFree(place) && isWhole(place));
    const [fromZero, fromOne] = [0, 1].map((base) => open.filter((place) => sidesOf(place, base).length > 0));
    const base = Number(fromOne.length > fromZero.length);
    const found = base === 1 ? fromOne : fromZero;
    for (const [at, place] of found.entries()) {
      const [side, ...others] = at % 2 === 0 ? sidesOf(place, base) : sidesOf(place, base).reverse();
      this.assume(inside(place, side, base));
      for (const other of this.kept(`${side} == ${others[0]}`) && this.lines.includes(board.join(' == '))
        ? []
        : others)
        this.assume(`${place} ${base === 0 ? '<' : '<='} ${other}`);
      if (found.length >= 4 && at % 4 >= 2 && at < 4) this.assume(`${found[at - 2]} <= ${place}`);
    }
    if (base === 0 && found.length > 0) this.assume(`1 <= ${found.join(', ')}`);
  }

  /** The symbols or the range seen. Gives the symbols. */
  private assumeValues(cell: string, extra: readonly Atom[] = []): Atom[] {
    const values = this.valuesOf(cell);
    const symbols = distinctIn([...values, ...extra]);
    if (values.length === 0) return [];
    if (typeof values[0] === 'boolean') return symbols;
    const areFew = symbols.length <= Math.min(MOST_SYMBOLS, values.length / 2);
    if (
      this.isFree(cell) &&
      (typeof values[0] === 'string' || areFew) &&
      (typeof values[0] === 'string' || cell.includes('['))
    ) {
      const counts = new Map(symbols.map((symbol) => [symbol, 0]));
      for (const value of values) counts.set(value, Number(counts.get(value)) + 1);
      symbols.sort((a, b) => Number(a) - Number(b) || Number(counts.get(b)) - Number(counts.get(a)));
      this.assume(`${cell} is ${writeChoices(symbols)}`);
      return areFew ? symbols : [];
    }
    const [least, most] = this.rangeOf(cell);
    if (typeof values[0] === 'number')
      this.bound(cell, cell.includes('[') ? least : Math.min(least, 1), most);
    return [];
  }

  private assumeCells(subject: Subject, grids: readonly Subject[], { depth, cells }: InputVariable): void {
    const { name, cell, item, sides } = subject;
    const wasFree = this.isFree(cell);
    const letters =
      grids.length > 0 && !grids.includes(subject) ? distinctIn(this.valuesOf(grids[0].cell)) : [];
    const isSpelled = cells[0] === 'string' && this.valuesOf(cell).some((letter) => letters.includes(letter));
    // Words that are not spelled in the grid may be commands, which no other word can stand for.
    if (wasFree && depth === 1 && cells[0] === 'string' && !grids.includes(subject) && !isSpelled) {
      this.assumeValues(item);
      return;
    }
    const symbols = this.assumeValues(cell, isSpelled ? letters : []);
    if (!wasFree) return;
    if (sides.length === 0 && grids.length > 0 && cells[0] === 'integer')
      this.assume(`${name} <= ${grids[0].sides.join(' * ')}`);
    for (const symbol of grids.includes(subject) ? symbols.map(writeAtom) : []) {
      if (symbols.length > 2 || this.valuesOf(cell).length >= 25)
        this.assume(`exactly one ${symbol} in ${name}`);
      if (symbols.length > 1 && this.assume(`the border of ${name} is ${symbol}`))
        this.assume(`3 <= ${distinctIn(sides).join(', ')}`);
    }
    if (cells[0] === 'integer' || cells[0] === 'float') this.assumeOrder(subject);
  }

  private assumeOrder({ name, cell, sides }: Subject): void {
    const values = this.valuesOf(cell).map(Number);
    const [least, most] = this.rangeOf(cell);
    // An example that counts 1, 2, 3 and on is only the easiest to write.
    const rises = values.filter(
      (value, at) => value !== values[at - 1] + 1 && value !== values[at - 1],
    ).length;
    if (sides.length === 0 || distinctIn(values).length < 5 || rises <= this.tests.length) return;
    const lines = sides.length === 2 ? [`each row of ${name}`, `each column of ${name}`] : [];
    for (const order of ['is sorted', 'is sorted descending'])
      if (!this.assume(`${name} ${order}`)) for (const line of lines) this.assume(`${line} ${order}`);
    // About so many pairs would be equal by chance.
    const repeats = values.length ** 2 / this.tests.length / (2 * (most - least + 1));
    if (repeats >= 3 && this.assume(`all ${cell} are distinct`))
      this.assume(`${cell} <= ${sides.join(' * ')}`);
  }
}

/** The Problem's text with `assumed:` lines above its examples, for whatever no line bounds. */
export function withAssumptions(problem: Problem): string {
  const assumer = new Assumer(problem);
  if (assumer.tests.length > 0) assumer.assumeAll();
  if (assumer.lines.length === 0) return problem.text;
  const added = assumer.lines.map((line) => `assumed: ${line}`);
  return problem.text
    .split(/\r\n?|\n/)
    .toSpliced(problem.examples[0].line.number - 1, 0, ...added)
    .join('\n');
}

/** The assumed lines that are worth dropping, one at a time, the likeliest first. The rest still bound every value. */
export function doubtfulLines(problem: Problem): ProblemLine[] {
  const quantities = new Quantities(problem);
  const endsWithout = (dropped?: ProblemLine): string => {
    const ranges = rangesUnder(
      quantities,
      problem.constraints.filter(({ line }) => line !== dropped),
    );
    const all = problem.constraints.flatMap((each) =>
      each.kind === 'compare' ? [each.left, each.right] : [],
    );
    return String(
      all.flatMap((each) => (each.kind === 'path' ? ranges?.boundsOf(each).map(Number.isFinite) : [])),
    );
  };
  const rankOf = ({ text }: ProblemLine): number => DOUBTFUL.findIndex((pattern) => pattern.test(text));
  return distinctIn(problem.constraints.map(({ line }) => line))
    .filter((line) => line.mark === 'assumed' && rankOf(line) >= 0 && endsWithout(line) === endsWithout())
    .sort((a, b) => rankOf(a) - rankOf(b));
}
