import { ABSENT, allocateCells, type Cell, type Value } from '../grid';
import { boxOf, placeOfKey, type PlaceBounds } from '../keyed';
import { keyOf } from './assembly';
import { MishapError, type Snapshot } from './snapshot';

/** What a set has at each of its places. */
export const PRESENT: Value = { kind: 'boolean', text: 'true' };

const joined = (one: PlaceBounds, other: PlaceBounds = one): PlaceBounds => ({
  top: Math.min(one.top, other.top),
  left: Math.min(one.left, other.left),
  bottom: Math.max(one.bottom, other.bottom),
  right: Math.max(one.right, other.right),
});

/** The most cells, and the most rows or columns. */
interface Limits {
  readonly cells: number;
  readonly side: number;
}

/** Collects the entries of a dictionary or a set, and refuses it at the first that spreads it too far. */
export class Places {
  private readonly entries: number[] = [];
  private readonly values: Value[] = [];
  private readonly indexes = new Map<string, number>();
  private bounds: PlaceBounds | undefined;

  /** `count` is how many entries are to come. */
  constructor(
    private readonly type: string,
    private readonly count: number,
    private readonly limits: Limits,
  ) {
    if (count === 0) throw new MishapError({ code: 'empty' });
  }

  get length(): number {
    return this.entries.length / 3;
  }

  /** One whose first key is no place is some other kind of dictionary. */
  placeOf(key: readonly string[]): Cell {
    const place = placeOfKey(key);
    if (!place)
      throw new MishapError({ code: 'no-grid', cause: this.length > 0 ? 'key' : 'value', type: this.type });
    return place;
  }

  add({ row, column }: Cell, value: Value): void {
    const key = keyOf(value);
    const index = this.indexes.get(key) ?? this.values.push(value) - 1;
    this.indexes.set(key, index);
    this.entries.push(row, column, index);
    this.bounds = joined({ top: row, left: column, bottom: row, right: column }, this.bounds);
  }

  refuseIfLarge(): void {
    if (!this.bounds) return;
    const most = this.limitPassedBy(this.bounds);
    if (most === undefined) return;
    const { rows, columns } = boxOf(this.bounds);
    const isAtLeast = this.length < this.count;
    throw new MishapError({ code: 'too-large', size: { rows, columns }, most, isAtLeast });
  }

  /** The grid also takes in `former` where it can, so that the places that have gone since then can be marked. */
  finish(former?: PlaceBounds): Snapshot {
    const { bounds, entries } = this;
    if (!bounds) throw new MishapError({ code: 'empty' });
    this.refuseIfLarge();
    const both = joined(bounds, former);
    const box = boxOf(this.limitPassedBy(both) === undefined ? both : bounds);
    const { rows, columns, labels } = box;
    const absent = this.values.length;
    const cells = allocateCells(rows * columns, absent + 1).fill(absent);
    for (let at = 0; at < entries.length; at += 3)
      cells[(entries[at] - box.row) * columns + entries[at + 1] - box.column] = entries[at + 2];
    const values = cells.includes(absent) ? [...this.values, ABSENT] : this.values;
    return {
      ok: true,
      grid: { rows, columns, cells, values, labels, origin: { row: box.row, column: box.column } },
      shape: { rows, columns, places: this.length },
      bounds,
    };
  }

  private limitPassedBy(bounds: PlaceBounds): number | undefined {
    const { rows, columns } = boxOf(bounds);
    const { cells, side } = this.limits;
    if (rows * columns > cells) return cells;
    return Math.max(rows, columns) > side ? side : undefined;
  }
}
