import type { Size } from '../../grid';
import type { Datum, Input, AtomRows } from '../../problem/datum';
import { indexOf, type ArgumentRule, type Bounds, type GridRule, type LengthRule, type Rules } from './rules';

// Here and beside it, a grid is always lists of cells. Its row strings are taken apart and joined in `puzzle.ts`.

export type Axis = 'rows' | 'columns' | 'length';

/** One way in which an argument is long. */
export interface Measure {
  readonly argument: number;
  readonly axis: Axis;
}

/** Measures that are always equal, such as the sides of a square. */
export interface Dimension {
  readonly bounds: Bounds;
  readonly measures: readonly Measure[];
}

export const sizeOfGrid = (grid: Datum): Size => ({
  rows: (grid as AtomRows).length,
  columns: (grid as AtomRows)[0].length,
});

export function lengthAlong(datum: Datum, axis: Axis): number {
  return axis === 'columns' ? ((datum as AtomRows).at(0)?.length ?? 0) : (datum as AtomRows).length;
}

/** Reads `grid.rows`. */
export function measureNamed(rules: Rules, text: string): Measure {
  const dot = text.lastIndexOf('.');
  return { argument: indexOf(rules, text.slice(0, dot)), axis: text.slice(dot + 1) as Axis };
}

export const measured = (input: Input, { argument, axis }: Measure): number =>
  lengthAlong(input[argument], axis);

export function extentsOf(rule: ArgumentRule): [Axis, LengthRule][] {
  if (rule.kind === 'list' || rule.kind === 'tuples') return [['length', rule.length]];
  if (rule.kind !== 'grid') return [];
  return [
    ['rows', rule.rows],
    ['columns', rule.square ? `${rule.name}.rows` : rule.columns],
  ];
}

/** What a grid's sides differ by. */
export const sideStep = ({ multipleOf, odd }: GridRule): number => multipleOf ?? (odd ? 2 : 1);

/** The longest side up to this one that the rule's step allows, or else the shortest that it does. */
export function steppedSide(rule: GridRule, side: number): number {
  if (rule.powerOfTwo) return 2 ** Math.floor(Math.log2(side));
  const [step, shortest] = [sideStep(rule), rule.multipleOf ?? 1];
  return Math.max(shortest, side - ((side - shortest) % step));
}

export const includesMeasure = ({ measures }: Dimension, { argument, axis }: Measure): boolean =>
  measures.some((each) => each.argument === argument && each.axis === axis);

/** An extent may name only a measure before it. */
export function dimensionsOf(rules: Rules): Dimension[] {
  const dimensions: { bounds: Bounds; measures: Measure[] }[] = [];
  for (const [argument, rule] of rules.arguments.entries()) {
    for (const [axis, extent] of extentsOf(rule)) {
      if (typeof extent !== 'string') dimensions.push({ bounds: extent, measures: [{ argument, axis }] });
      else
        dimensions
          .find((each) => includesMeasure(each, measureNamed(rules, extent)))
          ?.measures.push({ argument, axis });
    }
  }
  return dimensions;
}

export const isWithin = (number: number, [least, most]: Bounds): boolean => least <= number && number <= most;
