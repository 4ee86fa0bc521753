import type { Cell } from '../grid';
import type { Container } from './container';
import type { ContainerKind, Logged } from './events';
import type { ContainerEdit, Heap, VariableObserver, RunVariable } from './heap';
import { isTuple, itemsOf, listOf, numbersOf } from './values';

// The first reading of a log gathers what each variable ever held, so that the second knows what to make of it.

/** The lists at one depth of a variable's values. */
export interface Level {
  longest: number;
  /** What their items were. */
  hasLists: boolean;
  hasTuples: boolean;
  hasText: boolean;
  hasPlain: boolean;
}

/** The least and the greatest at one position of the items that may be places. Both are NaN unless all were whole numbers. */
export interface Range {
  least: number;
  most: number;
}

/** What the surveys of one run tell each other. */
export class Recent {
  /** The last cell of any grid that was stored to. */
  cell: Cell | undefined;
  /** The variable whose cell that is. */
  grid: RunVariable | undefined;
  /** The variable through which each list was filled. */
  readonly fillers = new WeakMap<Container, VariableSurvey>();
  /** The item that each collection last gained or lost. */
  readonly items = new Map<VariableSurvey, readonly number[]>();
}

const LEVELS = 3;
const LINE_END = /\r?\n$/;
/** Which numbers of an item are its cell is plain long before so many have been compared. */
const MOST_BALLOTS = 200;

export class VariableSurvey implements VariableObserver {
  readonly levels = Array.from({ length: LEVELS }, (): Level => ({
    longest: 0,
    hasLists: false,
    hasTuples: false,
    hasText: false,
    hasPlain: false,
  }));
  /** Of its outermost containers. */
  readonly kinds = new Set<ContainerKind>();
  /** By position, as far as every item or key has one. Undefined before the first. */
  ranges: Range[] | undefined;
  mostNumbers = 0;
  /** By `row column` positions, how often an item named the cell that was written just before or after it came or went. */
  readonly votes = new Map<string, number>();
  /** The same by the variable of that cell. */
  readonly gridVotes = new Map<RunVariable | undefined, number>();
  /** The variables that filled lists which it then held, as the next level of a search does. */
  readonly fillers = new Set<VariableSurvey>();
  value: Logged = null;
  bindings = 0;
  wasGiven = false;
  /** Whether an item, or anything inside one, was stored to or rearranged. */
  wasStored = false;
  /** Whether anything inside an item was. */
  wasStoredInside = false;
  wasPushed = false;
  wasPopped = false;
  /** Whether items came or went anywhere but at its end. */
  wasShifted = false;
  isFixed = false;
  private ballots = 0;

  constructor(
    readonly variable: RunVariable,
    private readonly heap: Heap,
    private readonly recent: Recent,
  ) {}

  /** The items that it ended with. */
  get lastRows(): Logged[] {
    const rows = itemsOf(this.value, 0, this.heap);
    return Array.from({ length: rows.length }, (_, row) => rows.at(row) ?? null);
  }

  /** The lengths of the strings that it ended with, but for empty ones. The last line that is read may have no line break. */
  get lineLengths(): Set<number> {
    const lines = this.lastRows.map((row) => (typeof row === 'string' ? row.replace(LINE_END, '') : row));
    return new Set(lines.map((line) => itemsOf(line, 1, this.heap).length).filter(Boolean));
  }

  /** The numbers of each item that it ended with. */
  get lastPlaces(): number[][] {
    return this.lastRows.map((row) => numbersOf(row, this.heap));
  }

  hold(value: Logged, isGiven: boolean): void {
    this.value = value;
    this.bindings++;
    this.wasGiven ||= isGiven;
    const container = this.heap.containerOf(value);
    if (container) this.kinds.add(container.kind);
    const filler = container && this.recent.fillers.get(container);
    if (filler) this.fillers.add(filler);
    this.measure(value, 0);
    for (const item of container?.keys ?? []) if (!this.addPlace(item)) break;
  }

  edit({ path, container, kind, from, removed, added }: ContainerEdit): void {
    const depth = path.length;
    const isList = !container.entries;
    if (isList && depth < LEVELS) {
      this.levels[depth].longest = Math.max(this.levels[depth].longest, container.length);
      for (const item of added) this.measureItem(item, depth);
    }
    if (depth > 0 || (isList && kind === 'store')) this.wasStored = true;
    this.wasStoredInside ||= depth > 0;
    if (depth === 1 && kind === 'store' && typeof path[0] === 'number')
      this.stored({ row: path[0], column: from });
    if (depth > 0) return;
    this.kinds.add(container.kind);
    for (const item of added) if (!this.addPlace(item)) break;
    if (kind === 'whole') return;
    if (container.length === 1) this.recent.fillers.set(container, this);
    this.wasPushed ||= added.length > removed.length;
    this.wasPopped ||= added.length < removed.length;
    this.wasShifted ||= isList && added.length !== removed.length && from + added.length < container.length;
    const item = added.at(0) ?? removed.at(0);
    if (item === undefined || !this.mayBePlaces || this.ballots >= MOST_BALLOTS) return;
    const numbers = numbersOf(item, this.heap);
    this.recent.items.set(this, numbers);
    if (this.recent.cell) this.vote(numbers, this.recent.cell);
  }

  private get mayBePlaces(): boolean {
    return (this.ranges?.length ?? 2) >= 2;
  }

  private measure(value: Logged, depth: number): void {
    const items = itemsOf(value, depth, this.heap);
    this.isFixed ||= this.heap.containerOf(value)?.kind === 'fixed';
    this.levels[depth].longest = Math.max(this.levels[depth].longest, items.length);
    if (depth > 0 && typeof value === 'string') this.levels[depth].hasPlain = true;
    else for (let index = 0; index < items.length; index++) this.measureItem(items.at(index) ?? null, depth);
  }

  private measureItem(item: Logged, depth: number): void {
    const level = this.levels[depth];
    const isText = typeof item === 'string';
    if (isText) level.hasText = true;
    else if (isTuple(item)) level.hasTuples = true;
    else if (listOf(item, this.heap)) level.hasLists = true;
    else {
      level.hasPlain = true;
      return;
    }
    if (depth + 1 < LEVELS && (depth === 0 || !isText)) this.measure(item, depth + 1);
  }

  /** False once its items cannot be places. */
  private addPlace(item: Logged): boolean {
    if (!this.mayBePlaces) return false;
    const numbers = numbersOf(item, this.heap);
    const ranges = (this.ranges ??= numbers.map((number) => ({ least: number, most: number })));
    if (numbers.length < ranges.length) ranges.length = numbers.length;
    this.mostNumbers = Math.max(this.mostNumbers, numbers.length);
    ranges.forEach((range, position) => {
      range.least = Math.min(range.least, numbers[position]);
      range.most = Math.max(range.most, numbers[position]);
    });
    return true;
  }

  private stored(cell: Cell): void {
    const { recent } = this;
    recent.cell = cell;
    recent.grid = this.variable;
    if (recent.items.size === 0) return;
    recent.items.forEach((numbers, survey) => survey.vote(numbers, cell));
    recent.items.clear();
  }

  private vote(numbers: readonly number[], { row, column }: Cell): void {
    this.ballots++;
    for (let first = 0; first + 1 < numbers.length; first++) {
      for (const [rowAt, columnAt] of [
        [first, first + 1],
        [first + 1, first],
      ]) {
        const key = `${rowAt} ${columnAt}`;
        if (numbers[rowAt] !== row || numbers[columnAt] !== column) continue;
        this.votes.set(key, (this.votes.get(key) ?? 0) + 1);
        this.gridVotes.set(this.recent.grid, (this.gridVotes.get(this.recent.grid) ?? 0) + 1);
      }
    }
  }
}
