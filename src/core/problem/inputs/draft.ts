import { nodesOf, pathTo, type Expression, type Path } from '../constraint';
import { isAtom, lettersOf, type Atom, type Datum, type Input } from '../datum';
import { Evaluator, type Indexes } from '../evaluate';
import { constant } from '../expression';
import type { Random } from '../random';
import { domainOf, type Domain } from './domain';
import type { Quantities } from './quantities';
import type { Ranges } from './ranges';

/** No line is expected to speak of a later place in a tuple. */
export const WIDEST_TUPLE = 10;

/** Where one cell of a draft is kept. */
export interface Slot {
  readonly list: Datum[];
  readonly at: number;
  readonly domain: Domain;
}

export const valueIn = ({ list, at }: Slot): Atom => list[at] as Atom;

/** The cells and rows that some expressions read. */
export const pathsIn = (expressions: readonly Expression[]): Path[] =>
  expressions.flatMap(nodesOf).filter((node): node is Path => node.kind === 'path' && !node.isLength);

/** A copy of some values, with row strings and words as lists of letters. */
export function spelledOut({ lengths }: Quantities, values: Input): Datum[] {
  const copy = (datum: Datum, levels: number): Datum => {
    if (!isAtom(datum)) return datum.map((item) => copy(item, levels - 1));
    return levels > 0 ? lettersOf(String(datum)) : datum;
  };
  return values.map((datum, variable) => copy(datum, lengths[variable].length));
}

/** The values of an input while they are worked on, in place. They are spelled out. */
export class Draft {
  private readonly domains = new Map<number, Domain>();
  private readonly pinned = new Map<Datum[], Set<number>>();

  constructor(
    readonly ranges: Ranges,
    readonly random: Random,
    readonly values: Datum[],
  ) {}

  /** The values with their strings joined again. */
  finished(): Input {
    const { isSpelled, problem } = this.ranges.quantities;
    return this.values.map((datum, variable) => {
      if (!isSpelled[variable]) return datum;
      const rows = this.rowsOf(variable).map((row) => row.join(''));
      return problem.variables[variable].depth === 0 ? rows[0] : rows;
    });
  }

  /** A list is one row. */
  rowsOf(variable: number): Atom[][] {
    return (
      this.ranges.quantities.lengths[variable].length === 2 ? this.values[variable] : [this.values[variable]]
    ) as Atom[][];
  }

  /** For the cells at one place of each row, or by default for all. */
  domainAt(variable: number, place = WIDEST_TUPLE): Domain {
    const { lengths, hasPlaces } = this.ranges.quantities;
    const own = hasPlaces[variable] ? Math.min(place, WIDEST_TUPLE) : WIDEST_TUPLE;
    const key = variable * (WIDEST_TUPLE + 1) + own;
    let domain = this.domains.get(key);
    if (!domain) {
      const path = pathTo(variable, lengths[variable].length);
      const subscripts = own < WIDEST_TUPLE ? path.subscripts.with(-1, constant(own)) : path.subscripts;
      domain = domainOf(this.ranges, { ...path, subscripts }, this.random);
      this.domains.set(key, domain);
    }
    return domain;
  }

  /** Row by row. */
  slotsOf(variable: number): Slot[][] {
    if (isAtom(this.values[variable]))
      return [[{ list: this.values, at: variable, domain: this.domainAt(variable) }]];
    return this.rowsOf(variable).map((list) =>
      list.map((_, at) => ({ list, at, domain: this.domainAt(variable, at) })),
    );
  }

  /** The cell that a path leads to, or the cells of the row. None for a length. */
  slotsAt({ variable, subscripts, isLength }: Path, evaluator: Evaluator, indexes: Indexes): Slot[] {
    let list = this.values;
    let at = variable;
    for (const subscript of subscripts) {
      if (!Array.isArray(list[at])) return [];
      list = list[at] as Datum[];
      at = Number(evaluator.valueOf(subscript, indexes));
    }
    if (isLength || !(at in list)) return [];
    const row = list[at];
    if (isAtom(row)) return [{ list, at, domain: this.domainAt(variable, at) }];
    return row.every(isAtom)
      ? row.map((_, place) => ({ list: row as Datum[], at: place, domain: this.domainAt(variable, place) }))
      : [];
  }

  /** For each setting of an expression's indexes, the cells that it reads. */
  groupsOf(expression: Expression): Slot[][] {
    const evaluator = new Evaluator(this.values);
    const paths = pathsIn([expression]);
    const groups: Slot[][] = [];
    evaluator.everyIndex(
      [expression],
      (indexes) => groups.push(paths.flatMap((path) => this.slotsAt(path, evaluator, indexes))) > 0,
    );
    return groups;
  }

  /** Marks a cell whose value a line has settled, so that other lines change other cells first. */
  pin({ list, at }: Slot): void {
    this.pinned.set(list, (this.pinned.get(list) ?? new Set<number>()).add(at));
  }

  isPinned({ list, at }: Slot): boolean {
    return this.pinned.get(list)?.has(at) ?? false;
  }
}
