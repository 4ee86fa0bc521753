import { holds, type Cell } from '../grid';
import { ABSENT_CODE } from '../timeline/codes';
import { WriteLog } from '../timeline/writes';
import { slotOfKey, type Container, type ItemSlot } from './container';
import type { Logged } from './events';
import { lengthOn, sizeOfForm, type KeyedForm, type NestedForm } from './forms';
import type { ContainerEdit, Heap, VariableObserver } from './heap';
import type { StepLog } from './steps';
import { itemsOf, numbersOf } from './values';

// The second reading of a log turns what happens to each variable into writes to its cells.

/** What some indexes name, as far as they go. */
export interface NamedPlace {
  readonly log: WriteLog;
  readonly row?: number;
  readonly column?: number;
}

export interface CellWriter extends VariableObserver {
  /** One for each layer. */
  readonly logs: readonly WriteLog[];
  /** `path` starts at the variable's value. */
  placeOf?(path: readonly ItemSlot[]): NamedPlace;
}

export class NestedWriter implements CellWriter {
  readonly logs: readonly WriteLog[];
  private value: Logged | undefined;
  /** The indexes of the cell that is being looked at. */
  private readonly path: number[];
  private readonly depths: { readonly layer: number; readonly row: number; readonly column: number };

  constructor(
    private readonly form: NestedForm,
    private readonly heap: Heap,
    private readonly steps: StepLog,
  ) {
    const { axes } = form;
    this.logs = Array.from(
      { length: lengthOn(form, 'layer') },
      () => new WriteLog(sizeOfForm(form), steps.codes),
    );
    // An axis that it lacks reads the zero after the others.
    const depthOf = (axis: (typeof axes)[number]): number =>
      axes.includes(axis) ? axes.indexOf(axis) : axes.length;
    this.depths = { layer: depthOf('layer'), row: depthOf('row'), column: depthOf('column') };
    this.path = new Array<number>(axes.length + 1).fill(0);
  }

  hold(value: Logged): void {
    const isFirst = this.value === undefined;
    const lengths = [this.value, value].map((each) => itemsOf(each, 0, this.heap).length);
    this.value = value;
    this.visitItems(value, 0, 0, Math.max(...lengths), false);
    if (isFirst) for (const log of this.logs) this.steps.markFirst(log);
  }

  edit({ path, from, to, kind }: ContainerEdit): void {
    const depth = Math.min(path.length, this.form.axes.length);
    let value = this.value;
    for (let at = 0; at < depth; at++) {
      const index = path[at];
      if (typeof index !== 'number') return;
      this.path[at] = index;
      value = itemsOf(value, at, this.heap).at(index);
    }
    if (depth === this.form.axes.length) this.write(value, false);
    else this.visitItems(value, depth, from, to, kind === 'store');
  }

  placeOf(path: readonly ItemSlot[]): NamedPlace {
    const [layer, row, column] = [this.depths.layer, this.depths.row, this.depths.column].map((depth) =>
      depth === this.form.axes.length ? 0 : (path[depth] as number | undefined),
    );
    return { log: this.logs[layer ?? 0] ?? this.logs[0], row, column };
  }

  private visitItems(
    value: Logged | undefined,
    depth: number,
    from: number,
    to: number,
    isStore: boolean,
  ): void {
    const { lengths } = this.form;
    const items = itemsOf(value, depth, this.heap);
    for (let index = from; index < Math.min(to, lengths[depth]); index++) {
      this.path[depth] = index;
      if (depth + 1 === lengths.length) this.write(items.at(index), isStore);
      else this.visitItems(items.at(index), depth + 1, 0, Infinity, false);
    }
  }

  private write(value: Logged | undefined, isStore: boolean): void {
    const { path, depths, steps } = this;
    const log = this.logs[path[depths.layer]];
    const code = value === undefined ? ABSENT_CODE : steps.codeOf(value, this.heap);
    steps.write(log, path[depths.row] * log.size.columns + path[depths.column], code, isStore);
  }
}

export class KeyedWriter implements CellWriter {
  readonly logs: readonly [WriteLog];
  private container: Container | undefined;
  private isSeen = false;
  /** By cell, how many of its items are there. */
  private readonly counts = new Map<number, number>();

  constructor(
    private readonly form: KeyedForm,
    private readonly heap: Heap,
    private readonly steps: StepLog,
  ) {
    this.logs = [new WriteLog(form.box, steps.codes)];
  }

  hold(value: Logged): void {
    this.container = this.heap.containerOf(value);
    const before = [...this.counts.keys()];
    this.counts.clear();
    this.update(before, this.container?.keys ?? [], false);
    if (!this.isSeen) this.steps.markFirst(this.logs[0]);
    this.isSeen = true;
  }

  edit({ path, container, kind, removed, added }: ContainerEdit): void {
    if (path.length > 0) {
      const entry = this.container?.entries?.get(String(path[0]));
      if (entry) this.writeItem(entry.key, false);
      return;
    }
    const left = removed.map((item) => this.cellOf(item));
    for (const cell of left) this.count(cell, -1);
    // A list's items are only moved by a store or a sort.
    const isMoved = !container.entries && added.length <= removed.length;
    this.update(left, added, kind !== 'whole' && !isMoved);
  }

  private update(left: readonly number[], added: readonly Logged[], isStore: boolean): void {
    for (const item of added) this.count(this.writeItem(item, isStore), 1);
    for (const cell of left)
      if (cell >= 0 && !this.counts.has(cell)) this.steps.write(this.logs[0], cell, ABSENT_CODE, false);
  }

  private count(cell: number, change: 1 | -1): void {
    const count = (this.counts.get(cell) ?? 0) + change;
    if (count > 0) this.counts.set(cell, count);
    else this.counts.delete(cell);
  }

  /** Gives its cell. */
  private writeItem(item: Logged, isStore: boolean): number {
    const { container, steps } = this;
    const cell = this.cellOf(item);
    const value = container?.kind === 'map' ? (container.entries?.get(slotOfKey(item))?.value ?? null) : true;
    if (cell >= 0) steps.write(this.logs[0], cell, steps.codeOf(value, this.heap), isStore);
    return cell;
  }

  /** -1 for an item that has changed since it came. */
  private cellOf(item: Logged): number {
    const { box, positions } = this.form;
    const numbers = numbersOf(item, this.heap);
    const { row, column }: Cell = {
      row: numbers[positions[0]] - box.row,
      column: numbers[positions[1]] - box.column,
    };
    return holds(box, row, column) ? row * box.columns + column : -1;
  }
}
