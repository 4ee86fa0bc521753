import { nodesOf, type Constraint, type Expression } from './constraint';
import { distinctIn, type Atom } from './datum';
import { Evidence, writeChoices, type VariableWords } from './evidence';
import { MOST_CONSTRAINTS } from './grammar';
import { Quantities } from './inputs/quantities';
import { isBounding, Ranges, rangesOf } from './inputs/ranges';

import type { LineMark, Problem } from './problem';
import { writeAtom } from './tokens';

// Proposes lines for what a Problem leaves open, and takes those that every example keeps. Each narrows the inputs.
// A line that may be chance comes after the bounds of what it speaks of, so that they remain when it is dropped.

/** A length may be this much more than in the examples. */
const GROWTH = 2;
/** Up to so many values that repeat are symbols, such as a wall and a floor. */
const MOST_SYMBOLS = 6;
const WIDEST_TUPLE = 6;

/** What some constraints alone allow, with no least length taken for granted. */
export function rangesUnder(quantities: Quantities, constraints: readonly Constraint[]): Ranges | undefined {
  quantities.effort = 0;
  return new Ranges(quantities, constraints.filter(isBounding)).within();
}

export class Assumer extends Evidence {
  private readonly lines: string[] = [];
  private readonly quantities = new Quantities(this.problem);

  private ranges?: Ranges;
  private withFloors?: Ranges;
  private readonly known: Constraint[] = [];
  private readonly integers = this.subjects
    .filter(({ depth, cells }) => depth === 0 && cells[0] === 'integer')
    .map(({ name }) => name);
  private readonly grids: VariableWords[] = [];

  /** The lines to add to those of some marks and of the form, without their own mark. Call it once. */
  assumptionsBeside(...marks: LineMark[]): string[] {
    if (this.tests.length === 0) return [];
    // That packed digits run from 0 to 9 does not say which of them a problem allows.
    const counts = (each: Problem['constraints'][number]): boolean =>
      each.line === this.problem.formLine
        ? each.kind !== 'compare' || each.comparator !== '<='
        : marks.includes(each.line.mark);
    this.take(this.problem.constraints.filter(counts));
    const { subjects, grids } = this;
    for (const each of subjects) if (each.isRectangle && !this.isTuples(each)) grids.push(each);
    const places = subjects.map((each) => (grids.includes(each) ? [] : this.placesOf(each)));
    // With no grid, the integers before a list of points are the sides of a board.
    const [rows, columns = rows] = this.integersBefore(subjects.find((_, at) => places[at].length > 0)) as (
      string | undefined
    )[];
    const board = grids.at(0)?.sides ?? (rows && columns ? [rows, columns] : []);
    this.assumeSizes(board, places);
    if (grids.length > 0) this.assumePositions(this.integers, board);
    for (const [at, subject] of subjects.entries()) {
      if (!grids.includes(subject) && subject.depth > 0)
        this.assumePositions(places[at].length > 0 ? places[at] : [subject.cell], board);
      for (const place of places[at]) this.assumeValues(place);
      if (places[at].length === 0) this.assumeCells(subject);
    }
    return this.lines;
  }

  /** Takes a line if every example keeps it. One that the Problem has already, with any mark, is not written again. */
  private assume(text: string): boolean {
    const constraints = this.kept(text);
    if (
      !constraints ||
      this.problem.constraints.length + this.known.length + constraints.length > MOST_CONSTRAINTS
    )
      return false;
    if (!this.lines.includes(text) && !this.problem.lines.some((line) => line.text === text))
      this.lines.push(text);
    this.take(constraints);
    return true;
  }

  private take(constraints: readonly Constraint[]): void {
    this.known.push(...constraints);
    this.ranges = rangesUnder(this.quantities, this.known);
    this.withFloors = rangesOf(this.quantities, this.known);
  }

  /** Whether no line gives it a least value, and whether none gives it a greatest. */
  private openEnds(text: string): boolean[] {
    const quantity = this.quantities.of(this.expressionOf(text));
    const isNamed = (expression: Expression): boolean => this.quantities.of(expression) === quantity;
    if (this.known.some((each) => each.kind === 'among' && isNamed(each.subject))) return [false, false];
    // `1 <= m * n <= 100` bounds both sides, since neither is negative.
    const hasFloor = this.known.some(
      (each) => each.kind === 'compare' && each.left.kind === 'value' && nodesOf(each.right).some(isNamed),
    );
    return [
      !hasFloor && this.ranges?.get(quantity)[0] === -Infinity,
      this.withFloors?.get(quantity)[1] === Infinity,
    ];
  }

  private isFree(text: string): boolean {
    return this.openEnds(text).every(Boolean);
  }

  /** Gives it the ends that it lacks. */
  private bound(text: string, least: number, most: number): void {
    const [lacksLeast, lacksMost] = this.openEnds(text);
    if (lacksLeast || lacksMost)
      this.assume([lacksLeast ? least : [], text, lacksMost ? most : []].flat().join(' <= '));
  }

  private integersBefore(subject: VariableWords | undefined): string[] {
    const before = this.subjects.slice(0, subject ? this.subjects.indexOf(subject) : 0);
    return this.integers.filter(
      (name) => before.some((each) => each.name === name) && !subject?.sides.includes(name),
    );
  }

  /** `start[0]` and `start[1]` for a pair, and the like for rows of one short length. */
  private placesOf({ name, item, sides, depth, cells }: VariableWords): string[] {
    if (depth === 0 || depth < sides.length || this.integers.includes(sides[depth - 1])) return [];
    const widths = distinctIn(this.valuesOf(depth === 2 ? `${item}.length` : sides[0]).map(Number));
    const isShort = cells.length > 1 || (depth === 2 ? widths[0] <= WIDEST_TUPLE : widths[0] === 2);
    return Array.from(
      { length: widths.length === 1 && isShort ? widths[0] : 0 },
      (_, place) => `${depth === 2 ? item : name}[${place}]`,
    );
  }

  /** Whether a rectangle is a list of queries, points or commands, and no grid. */
  private isTuples(subject: VariableWords): boolean {
    const [rows, columns] = subject.sides;
    const grid = this.grids.at(0);
    const areAmong = (others: readonly string[]): boolean =>
      subject.sides.every((side) => others.some((other) => this.kept(`${side} == ${other}`)));
    if (subject.depth === 1) return grid !== undefined && this.valuesOf(subject.cell).includes(' ');
    if (this.placesOf(subject).length === 0) return false;
    const isFixed = (side: string): boolean =>
      distinctIn(this.ranges?.boundsOf(this.expressionOf(side)) ?? []).length === 1;
    if (!this.isFree(columns)) return isFixed(columns) && !isFixed(rows);
    if (grid) return !areAmong(grid.sides);
    const isOnBoard = this.integersBefore(subject).some((name) =>
      this.kept(`0 <= ${subject.item}[0] <= ${name}`),
    );
    return distinctIn(this.valuesOf(rows)).length > 2 || (isOnBoard && !areAmong(this.integers));
  }

  private assumeSizes(board: readonly string[], places: readonly (readonly string[])[]): void {
    const { subjects, grids, integers } = this;
    const lengths = distinctIn([...board, ...subjects.flatMap(({ sides }) => sides)]);
    const free = [...lengths, ...integers].filter((each) => this.isFree(each));
    const isTie = (one: string, other: string): boolean =>
      one !== other && (free.includes(one) || free.includes(other)) && !!this.kept(`${one} == ${other}`);
    const bound = (each: string): void =>
      this.bound(each, Math.min(1, this.rangeOf(each)[0]), this.rangeOf(each)[1] + GROWTH);
    const spare = grids.length > 0 ? board.filter((side) => !integers.includes(side)) : [];
    const chances: string[] = [];
    for (const name of integers.filter((each) => !lengths.includes(each))) {
      const side = spare.find((each) => isTie(name, each));
      if (side === undefined) continue;
      // Sizes come before their grid. One after it that is the same in every example may be any number.
      const isChance =
        !this.integersBefore(grids[0]).includes(name) && distinctIn(this.valuesOf(name)).length === 1;
      if (isChance) chances.push(name, side);
      else this.assume(`${name} == ${side}`);
      spare.splice(spare.indexOf(side), 1);
    }
    // One number for both sides says that the grid is square.
    if (spare.length === 1 && chances.length === 0 && isTie(board[0], board[1]))
      this.assume(board.join(' == '));
    const tied = new Set<string>();
    for (const [at, { sides, item, cells }] of subjects.entries()) {
      for (const [level, side] of sides.entries()) {
        if (board.includes(side) || integers.includes(side)) continue;
        const isWidth = places[at].length > 0 && level === sides.length - 1;
        if (isWidth && cells.length === 1 && free.includes(side))
          this.assume(`${level > 0 ? `${item}.length` : side} == ${places[at].length}`);
        const others = [
          ...(level > 0 ? board.toReversed() : board),
          ...lengths.slice(0, lengths.indexOf(side)),
          ...integers,
        ];
        const other =
          (level > 0 && !grids.includes(subjects[at])) || isWidth
            ? undefined
            : others.find((each) => !(level > 0 && each === sides[0]) && isTie(side, each));
        if (isWidth || (other !== undefined && this.assume(`${side} == ${other}`))) tied.add(side);
      }
    }
    const sides = distinctIn([...board, ...grids.flatMap((grid) => grid.sides)]).filter(
      (side) => !tied.has(side),
    );
    const wide = sides.filter((side) => this.openEnds(side)[0] && this.rangeOf(side)[0] >= 2);
    for (const each of [...lengths, ...chances])
      if (!tied.has(each) && this.valuesOf(each).length > 0) bound(each);
    for (let at = 0; at < chances.length; at += 2) this.assume(`${chances[at]} == ${chances[at + 1]}`);
    if (wide.length > 0) this.assume(`2 <= ${wide.join(', ')}`);
    for (const pair of [board, ...grids.map((grid) => grid.sides)])
      if (pair.every((side) => free.includes(side) && sides.includes(side)) && pair[0] !== pair[1])
        this.assume(pair.join(' == '));
  }

  /** Keeps numbers within each side that they fit. They are taken for a row, a column, a row and so on. */
  private assumePositions(places: readonly string[], board: readonly string[]): void {
    const sidesOf = (place: string, base: number): string[] =>
      distinctIn(board).filter((side) => this.kept(`${base} <= ${place} < ${side} + ${base}`));
    const open = places.filter(
      (place) =>
        this.isFree(place) && this.valuesOf(place).length > 0 && this.valuesOf(place).every(Number.isInteger),
    );
    const fitting = [0, 1].map((base) => open.filter((place) => sidesOf(place, base).length > 0));
    const base = Number(fitting[1].length > fitting[0].length);
    const found = fitting[base];
    const below = base === 0 ? '<' : '<=';
    for (const [at, place] of found.entries()) {
      const [side, ...others] = at % 2 === 0 ? sidesOf(place, base) : sidesOf(place, base).reverse();
      this.assume(`${base} <= ${place} ${below} ${side}`);
      for (const other of this.lines.includes(board.join(' == ')) ? [] : others)
        this.assume(`${place} ${below} ${other}`);
      // The second corner of a rectangle.
      if (found.length >= 4 && (at === 2 || at === 3)) this.assume(`${found[at - 2]} <= ${place}`);
    }
    if (base === 0 && found.length > 0) this.assume(`1 <= ${found.join(', ')}`);
  }

  /** The symbols or the range seen. One number may also be as small as 1. */
  private assumeValues(cell: string, extra: readonly Atom[] = []): void {
    const values = this.valuesOf(cell);
    const symbols = distinctIn([...this.symbolsOf(cell), ...extra]);
    const isSingle = values.length === this.tests.length;
    const [least, most] = this.rangeOf(cell);
    if (typeof values[0] === 'number' && (isSingle || !this.isFree(cell) || !this.areFew(cell)))
      this.bound(cell, isSingle ? Math.min(least, 1) : least, most);
    else if (
      values.length > 0 &&
      typeof values[0] !== 'boolean' &&
      this.isFree(cell) &&
      !this.isSpelledOut(cell)
    )
      this.assume(`${cell} is ${writeChoices(symbols)}`);
  }

  private areFew(cell: string): boolean {
    return this.symbolsOf(cell).length <= Math.min(MOST_SYMBOLS, this.valuesOf(cell).length / 2);
  }

  /** Whether a line gives the letters of these words. */
  private isSpelledOut(word: string): boolean {
    const letter = `${word}[${this.indexes[2]}]`;
    return this.kept(`${letter} == ${letter}`) !== undefined && !this.isFree(letter);
  }

  private assumeCells(subject: VariableWords): void {
    const { name, cell, item, sides, cells, depth } = subject;
    const isGrid = this.grids.includes(subject);
    const grid = this.grids.at(0);
    const wasFree = this.isFree(cell);
    const letters = grid && !isGrid && cells[0] === 'string' ? this.symbolsOf(grid.cell) : [];
    const isOfGrid =
      this.valuesOf(cell).filter((letter) => letters.includes(letter)).length >
      this.valuesOf(cell).length / 2;
    // Words that are not made of the grid's letters may be commands, which no other word can stand for.
    if (wasFree && depth === 1 && cells[0] === 'string' && !isGrid && !isOfGrid) {
      this.assumeValues(item);
      return;
    }
    this.assumeValues(cell, isOfGrid ? letters : []);
    if (!wasFree) return;
    if (grid && this.integers.includes(name)) this.assume(`${name} <= ${grid.sides.join(' * ')}`);
    const symbols = isGrid && this.areFew(cell) ? this.symbolsOf(cell).map(writeAtom) : [];
    for (const symbol of symbols.length > 1 ? symbols : []) {
      if (symbols.length > 2 || this.valuesOf(cell).length >= 25)
        this.assume(`exactly one ${symbol} in ${name}`);
      if (this.assume(`the border of ${name} is ${symbol}`))
        this.assume(`3 <= ${distinctIn(sides).join(', ')}`);
    }
    if (depth > 0 && (cells[0] === 'integer' || cells[0] === 'float')) this.assumeOrder(subject);
  }

  private assumeOrder({ name, cell, sides }: VariableWords): void {
    const values = this.valuesOf(cell).map(Number);
    const [least, most] = this.rangeOf(cell);
    // An example that counts 1, 2, 3 and on is only the easiest to write.
    const jumps = values.filter((value, at) => value !== values[at - 1] + 1);
    if (this.symbolsOf(cell).length < 5 || jumps.length <= this.tests.length) return;
    const parts = sides.length === 2 ? [`each row of ${name}`, `each column of ${name}`] : [];
    for (const order of ['is sorted', 'is sorted descending'])
      if (!this.assume(`${name} ${order}`)) for (const part of parts) this.assume(`${part} ${order}`);
    // About so many pairs would be equal by chance.
    const repeats = values.length ** 2 / this.tests.length / (2 * (most - least + 1));
    if (repeats >= 3 && this.assume(`all ${cell} are distinct`))
      this.assume(`${cell} ${least === 0 ? '<' : '<='} ${sides.join(' * ')}`);
  }
}
