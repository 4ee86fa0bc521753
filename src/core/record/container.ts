import type { ContainerKind, Logged } from './events';

/** Where an item is in its container. A list's items keep theirs as others come and go at its ends. */
export type ItemSlot = number | string;

/** A set's item is its own key. A heap can hold one several times. */
interface Entry {
  readonly key: Logged;
  value: Logged;
  count: number;
}

/** A list is moved up once so many items have left its front. */
const MOST_VACANT = 1024;

export const slotOfKey = (key: Logged): string => JSON.stringify(key);

/** One list, map or set of the program, as the log has it so far. */
export class Container {
  kind: ContainerKind = 'list';
  /** Of a map, a set or a heap. */
  entries: Map<string, Entry> | undefined;
  private items: Logged[] = [];
  /** How many of `items` have left the front. */
  private vacant = 0;
  /** The slot of the first item. */
  firstSlot = 0;

  get length(): number {
    return this.entries?.size ?? this.items.length - this.vacant;
  }

  /** A list's items, or else the keys. */
  get keys(): Logged[] {
    if (!this.entries) return this.items.slice(this.vacant);
    return [...this.entries.values()].flatMap(({ key, count }) => new Array<Logged>(count).fill(key));
  }

  at(index: number): Logged | undefined {
    return this.items[this.vacant + index];
  }

  /** It takes the list for its own. */
  replace(kind: ContainerKind, values: readonly Logged[], keys = values): void {
    const isKeyed = kind === 'map' || kind === 'set' || kind === 'heap';
    this.kind = kind;
    this.vacant = this.firstSlot = 0;
    this.items = isKeyed ? [] : (values as Logged[]);
    this.entries = isKeyed ? new Map() : undefined;
    if (isKeyed) keys.forEach((key, index) => this.add(key, values[index]));
  }

  set(index: number, item: Logged): void {
    this.items[this.vacant + index] = item;
  }

  /** Gives the items that it took out. Those before `start` keep their slots, and so do all if that is 0. */
  splice(start: number, count: number, added: readonly Logged[]): Logged[] {
    const { items, vacant } = this;
    const removed = items.slice(vacant + start, vacant + start + count);
    const freed = removed.length - added.length;
    if (start === 0) this.firstSlot += freed;
    if (start === 0 && vacant + freed >= 0) this.vacant += freed;
    else {
      const tail = items.splice(vacant + start + removed.length);
      items.length -= removed.length;
      for (const item of added) items.push(item);
      for (const item of tail) items.push(item);
    }
    added.forEach((item, index) => this.set(start + index, item));
    if (this.vacant > Math.max(MOST_VACANT, this.length)) {
      this.items = this.keys;
      this.vacant = 0;
    }
    return removed;
  }

  add(key: Logged, value: Logged): void {
    const slot = slotOfKey(key);
    const count = this.kind === 'heap' ? (this.entries?.get(slot)?.count ?? 0) : 0;
    this.entries?.set(slot, { key, value, count: count + 1 });
  }

  /** False if it had none. */
  remove(key: Logged): boolean {
    const slot = slotOfKey(key);
    const entry = this.entries?.get(slot);
    if (entry && --entry.count === 0) this.entries?.delete(slot);
    return entry !== undefined;
  }
}
