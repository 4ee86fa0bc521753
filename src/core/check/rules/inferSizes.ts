import { sizeText, type Size } from '../../grid';
import { cellCount, distinctIn, type Datum, type Input } from '../../problem/datum';
import { assumesSide, assumesWidth, halvesSize, quarters, stride, type Evidence } from './evidence';
import { boundsOf, shared } from './inferCells';
import { axisNamed, isBoardSideName, isHeightName, isWidthName } from './names';
import { LONGEST_SIDE, type Bounds, type GridRule, type LengthRule } from './rules';
import { lengthAlong, sizeOfGrid, type Axis } from './sizes';

import type { ArgumentKinds } from './inferKinds';

/** Sizes go this far past the examples', and at least to the second. */
export const BEYOND = 2;
const LEAST_LONGEST = 5;
/** So many examples of one size, which is no square, show that there is no other. */
const LEAST_OF_ONE_SIZE = 3;

type SideSteps = Pick<GridRule, 'powerOfTwo' | 'multipleOf' | 'odd'>;

/** How long the arguments may be, and which of their lengths are tied. */
export class SizeInference {
  private readonly taken = new Set<string>();

  constructor(
    private readonly evidence: Evidence,
    private readonly kinds: ArgumentKinds,
    private readonly examples: readonly Input[],
  ) {}

  samples(index: number): Datum[] {
    return this.examples.map((input) => input[index]);
  }

  /** The measures, among the arguments before `end`, that are these lengths in the examples. */
  private measuresOf(lengths: readonly Datum[], end: number): string[] {
    return this.kinds.slice(0, end).flatMap((kind, index) => {
      const isPair = kind === 'list' && this.samples(index).every((list) => cellCount(list) === 2);
      const axes: Axis[] =
        { grid: ['rows', 'columns'] as Axis[], value: [], size: [] }[kind as string] ??
        (isPair ? [] : ['length']);
      const isEqual = (axis: Axis): boolean =>
        this.samples(index).every((datum, at) => lengthAlong(datum, axis) === lengths[at]);
      return axes.filter(isEqual).map((axis) => `${this.evidence.names[index]}.${axis}`);
    });
  }

  /** In `m, n, cells`, a side equals the number of cells only by chance. In `n, m, edges` it does not. */
  isBoardSide(name: string): boolean {
    const { names } = this.evidence;
    const sides = names.filter((each, index) => this.kinds[index] === 'value' && isBoardSideName(each));
    const hasCells = names.some((each, index) => this.kinds[index] === 'tuples' && !/edge/i.test(each));
    return hasCells && !this.kinds.includes('grid') && sides.length === 2 && sides.includes(name);
  }

  sizesAmong(mayBeSize: (name: string) => boolean): [number, string][] {
    return this.evidence.names.flatMap((name, index): [number, string][] => {
      const equal = mayBeSize(name) ? this.measuresOf(this.samples(index), this.kinds.length) : [];
      const suits = (measure: string): boolean =>
        !this.taken.has(measure) && !(measure.endsWith('.rows') ? isWidthName : isHeightName)(name);
      // `r` is a size only beside a `c` that is one.
      const measure = equal.find(suits) ?? (axisNamed(name) ? undefined : equal.at(0));
      if (measure === undefined || !this.hasSizedPartner(name)) return [];
      this.taken.add(measure);
      return [[index, measure]];
    });
  }

  private hasSizedPartner(name: string): boolean {
    const others = this.evidence.names.flatMap((other, index) =>
      other !== name && axisNamed(other) ? index : [],
    );
    return (
      !axisNamed(name) ||
      others.every((index) => this.measuresOf(this.samples(index), this.kinds.length).length > 0)
    );
  }

  lengths(seen: readonly number[], least: number, beyond = BEYOND): Bounds {
    const [shortest, longest] = boundsOf(seen);
    return [Math.min(least, shortest), Math.min(LONGEST_SIDE, Math.max(LEAST_LONGEST, longest + beyond))];
  }

  extent(index: number, axis: Axis, least: number, mayTie = true, beyond = BEYOND): LengthRule {
    const { laidOut, names } = this.evidence;
    const seen = this.samples(index).map((datum) => lengthAlong(datum, axis));
    // A layout has tied what it can, but for a second grid with sizes of its own.
    const suits = (measure: string): boolean =>
      !laidOut || ![measure, axis].some((each) => each.endsWith('length'));
    const equal = mayTie ? this.measuresOf(seen, index).filter(suits) : [];
    const tie = equal.find((measure) => measure.endsWith(axis)) ?? equal.at(0);
    return laidOut?.extents.get(`${names[index]}.${axis}`) ?? tie ?? this.lengths(seen, least, beyond);
  }

  /** The sides that the examples have, where the code bears out that there are no others. */
  steps(index: number, isSquare: boolean): SideSteps {
    const { evidence } = this;
    const sizes = this.samples(index).map(sizeOfGrid);
    const sides = sizes.flatMap(({ rows, columns }) => [rows, columns]);
    const leave = (remainder: number, divisor: number): boolean =>
      sides.every((side) => side % divisor === remainder);
    if (isSquare && sides.every((side) => Number.isInteger(Math.log2(side))) && quarters(evidence))
      return { powerOfTwo: true };
    const multipleOf = stride(evidence);
    if (multipleOf !== undefined && leave(0, multipleOf)) return { multipleOf };
    // One size is odd or even by chance, and a side of 1 is there as an edge case.
    const telling = distinctIn(
      sizes.filter(({ rows, columns }) => Math.min(rows, columns) > 1).map(sizeText),
    );
    if (telling.length < 2 || !halvesSize(evidence)) return {};
    return leave(0, 2) ? { multipleOf: 2 } : { odd: leave(1, 2) || undefined };
  }

  /** For a problem that is set on one size of board, or one width. */
  fixedExtent(index: number, axis: keyof Size): Bounds | undefined {
    const { evidence } = this;
    const sizes = this.samples(index).map(sizeOfGrid);
    const [rows, columns] = (['rows', 'columns'] as const).map((each) =>
      shared(sizes.map((size) => size[each])),
    );
    const length = { rows, columns }[axis];
    if (length === undefined || evidence.laidOut) return undefined;
    const isOneSize =
      rows !== undefined &&
      columns !== undefined &&
      (rows === columns
        ? assumesSide(evidence, rows)
        : distinctIn(this.samples(index).map(String)).length >= LEAST_OF_ONE_SIZE);
    return isOneSize || (axis === 'columns' && assumesWidth(evidence, evidence.names[index], length))
      ? [length, length]
      : undefined;
  }
}
