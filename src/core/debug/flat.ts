import { canFold, fold, foldedSize, MOST_FOLDED_CELLS, widthOfMasks, type Folding } from '../fold';
import type { Value } from '../grid';
import { Assembly, keyOf } from './assembly';
import { miss, MishapError, type Snapshot, type Unread } from './snapshot';

// A flat list of a paused program.

/** Collects the items, to give them as one row. */
export class FlatList {
  private readonly assembly = new Assembly();
  private readonly cells: Uint32Array;
  length = 0;

  constructor(count: number, most: number) {
    if (count === 0) throw new MishapError({ code: 'empty' });
    if (count > most) throw new MishapError({ code: 'too-large', size: count, most });
    this.cells = new Uint32Array(count);
  }

  add(value: Value): void {
    this.cells[this.length++] = this.assembly.indexOf(keyOf(value), () => value);
  }

  finish(): Snapshot {
    const shape = { rows: 1, columns: this.cells.length };
    this.assembly.setRow(0, this.cells);
    return { ok: true, grid: this.assembly.finish(shape), shape, items: shape.columns };
  }
}

/** Any other value, and a list with no folding, stays as it is. */
export function folded(snapshot: Snapshot | Unread, folding: Folding | undefined): Snapshot | Unread {
  if (!snapshot.ok || snapshot.items === undefined || !folding) return snapshot;
  const shape = foldedSize(snapshot.items, folding);
  if (shape.rows * shape.columns > MOST_FOLDED_CELLS)
    return miss({ code: 'too-large', size: shape, most: MOST_FOLDED_CELLS });
  if (!canFold(snapshot.grid, folding)) return miss({ code: 'no-grid', cause: 'masks', type: '' });
  const hasMoreBits = folding.kind === 'bits' && (widthOfMasks(snapshot.grid) ?? 0) > folding.width;
  return { ...snapshot, grid: fold(snapshot.grid, folding), shape, folding, hasMoreBits };
}
