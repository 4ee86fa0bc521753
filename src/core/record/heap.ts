import { Container, slotOfKey, type ItemSlot } from './container';
import type { Change, ContainerKind, ItemChange, Logged, ContainerId } from './events';

/** What happened to one container. */
export interface ContainerEdit {
  /** The indexes that lead to it from the variable's value, or within a map, the slot of a key. */
  readonly path: readonly ItemSlot[];
  readonly container: Container;
  readonly kind: 'store' | 'splice' | 'whole';
  /** In a list, the indexes whose items may be others now. */
  readonly from: number;
  readonly to: number;
  /** Items, or a map's keys. */
  readonly removed: readonly Logged[];
  readonly added: readonly Logged[];
}

/** Follows one variable. */
export interface VariableObserver {
  hold(value: Logged, isGiven: boolean): void;
  edit(edit: ContainerEdit): void;
}

export interface RunVariable {
  readonly id: number;
  readonly name: string;
  readonly owner: string;
}

interface Holder {
  readonly variable: RunVariable;
  /** Absent for as long as it has only been another name for what was followed already. */
  observer?: VariableObserver;
  seat?: Seat;
  isGiven?: boolean;
}

/** A place at which a variable reaches a container. Rows that are one list give that list several. */
interface Seat {
  readonly holder: Holder;
  readonly container: Container;
  readonly parent?: Seat;
  readonly slot: ItemSlot;
  readonly depth: number;
  children?: Map<ItemSlot, Seat>;
}

/** Layers, their rows, and what a cell of those holds. It also ends a list that holds itself. */
const MOST_DEPTH = 3;
/** What the copy of a container takes here, and each item of it. */
const BYTES_PER_CONTAINER = 200;
const BYTES_PER_ITEM = 8;
const NOTHING: readonly Logged[] = [];

export const isResult = ({ name }: Pick<RunVariable, 'name'>): boolean => name.endsWith('(…)');

const isContainerId = (value: Logged | undefined): value is ContainerId =>
  typeof value === 'object' && value !== null && 'id' in value;

function pathOf({ parent, slot }: Seat): ItemSlot[] {
  if (!parent) return [];
  return [...pathOf(parent), typeof slot === 'number' ? slot - parent.container.firstSlot : slot];
}

/** The program's containers and variables, changed by each event in turn. It tells each variable's observer what it can see change. */
export class Heap {
  bytes = 0;
  /** How many items it has looked at, since one short event can rebind a whole grid. */
  visits = 0;
  private readonly containers = new Map<number, Container>();
  private readonly holders = new Map<number, Holder>();
  private readonly seats = new Map<Container, Set<Seat>>();

  constructor(private readonly observe: (variable: RunVariable) => VariableObserver) {}

  containerOf(value: Logged | undefined): Container | undefined {
    return isContainerId(value) ? this.containers.get(value.id) : undefined;
  }

  declare(variable: RunVariable): void {
    if (!this.holders.has(variable.id)) this.holders.set(variable.id, { variable });
  }

  /** The variables that reach a container, each with the way there. */
  pathsTo(id: number): { readonly variable: RunVariable; readonly path: readonly ItemSlot[] }[] {
    const container = this.containers.get(id);
    const seats = (container && this.seats.get(container)) ?? [];
    return Array.from(seats, (seat) => ({ variable: seat.holder.variable, path: pathOf(seat) }));
  }

  apply(change: Change): void {
    switch (change[0]) {
      case 'hold':
      case 'given':
        this.bind(change[1], change[2], change[0] === 'given');
        break;
      case 'put':
      case 'add':
      case 'remove':
      case 'splice':
        this.edit(change);
        break;
      default:
        this.replace(change[1], change[0], change[2], change[0] === 'map' ? change[3] : undefined);
    }
  }

  private edit(change: ItemChange): void {
    const container = this.containers.get(change[1]);
    if (!container) return;
    if (change[0] === 'put') this.put(container, change[2], change[3]);
    else if (change[0] === 'splice') this.splice(container, change[2], change[3], change.slice(4));
    else if (change[0] === 'add') this.put(container, change[2], true);
    else this.remove(container, change[2]);
  }

  /** Whether a variable is only being made another name for a grid, or for a row of one. */
  private isAlias(holder: Holder, container: Container, isGiven: boolean): boolean {
    const isMadeElsewhere = (other: Holder): boolean =>
      !other.isGiven && !['', holder.variable.owner].includes(other.variable.owner);
    const mayBeHandedOver = !isGiven && !isResult(holder.variable);
    const hasRows = this.containerOf(container.at(0)) !== undefined;
    for (const seat of this.seats.get(container) ?? [])
      if (seat.parent ? !hasRows : !(mayBeHandedOver && isMadeElsewhere(seat.holder))) return true;
    return false;
  }

  private bind(id: number, value: Logged, isGiven: boolean): void {
    const holder = this.holders.get(id);
    const container = this.containerOf(value);
    if (!holder || (container && container === holder.seat?.container)) return;
    if (!holder.observer && container && this.isAlias(holder, container, isGiven)) return;
    if (holder.seat) this.unseat(holder.seat);
    holder.seat = container && this.seat({ holder, container, slot: 0, depth: 0 });
    holder.isGiven = isGiven;
    (holder.observer ??= this.observe(holder.variable)).hold(value, isGiven);
  }

  private replace(
    id: number,
    kind: ContainerKind,
    values: readonly Logged[],
    keys?: readonly Logged[],
  ): void {
    const known = this.containers.get(id);
    const container = known ?? new Container();
    const removed = container.keys;
    this.containers.set(id, container);
    this.bytes += (known ? 0 : BYTES_PER_CONTAINER) + BYTES_PER_ITEM * (values.length - removed.length);
    container.replace(kind, values, keys);
    for (const seat of [...(this.seats.get(container) ?? [])]) {
      seat.children?.forEach((child) => this.unseat(child));
      this.seatItems(seat);
    }
    const added = keys ?? values;
    this.tell(container, 'whole', 0, Math.max(removed.length, added.length), removed, added);
  }

  private put(container: Container, key: Logged, value: Logged): void {
    const { entries, length } = container;
    if (entries) {
      const slot = slotOfKey(key);
      const removed = container.kind !== 'heap' && entries.has(slot) ? [key] : NOTHING;
      container.add(key, value);
      this.reseat(container, slot, value);
      this.tell(container, 'store', 0, 0, removed, [key]);
      return;
    }
    if (typeof key !== 'number' || key < 0) return;
    // JavaScript lets a store make a list longer.
    if (key >= length) {
      this.splice(container, length, 0, [...new Array<Logged>(key - length).fill(null), value]);
      return;
    }
    const removed = [container.at(key) ?? null];
    container.set(key, value);
    this.reseat(container, container.firstSlot + key, value);
    this.tell(container, 'store', key, key + 1, removed, [value]);
  }

  private remove(container: Container, key: Logged): void {
    if (!container.remove(key)) return;
    this.reseat(container, slotOfKey(key), undefined);
    this.tell(container, 'splice', 0, 0, [key], NOTHING);
  }

  private splice(container: Container, start: number, count: number, added: readonly Logged[]): void {
    const { length, firstSlot, entries } = container;
    if (entries || start > length) return;
    const removed = container.splice(start, count, added);
    const to = removed.length === added.length ? start + added.length : Math.max(length, container.length);
    // From the front, only the slots of what came and went are others now.
    const first = start > 0 ? firstSlot + start : Math.min(firstSlot, container.firstSlot);
    const end = firstSlot + (start > 0 ? to : removed.length);
    for (let slot = first; slot < end; slot++)
      this.reseat(
        container,
        slot,
        slot < container.firstSlot ? undefined : container.at(slot - container.firstSlot),
      );
    this.bytes += BYTES_PER_ITEM * (added.length - removed.length);
    this.tell(container, 'splice', start, to, removed, added);
  }

  private tell(
    container: Container,
    kind: ContainerEdit['kind'],
    from: number,
    to: number,
    removed: readonly Logged[],
    added: readonly Logged[],
  ): void {
    for (const seat of this.seats.get(container) ?? [])
      seat.holder.observer?.edit({ path: pathOf(seat), container, kind, from, to, removed, added });
  }

  private seat(seat: Seat): Seat {
    this.seats.set(seat.container, (this.seats.get(seat.container) ?? new Set()).add(seat));
    this.seatItems(seat);
    return seat;
  }

  private seatItems(seat: Seat): void {
    const { container } = seat;
    this.visits += container.length;
    if (container.entries) container.entries.forEach(({ value }, slot) => this.seatItem(seat, slot, value));
    else
      for (let index = 0; index < container.length; index++)
        this.seatItem(seat, container.firstSlot + index, container.at(index));
  }

  private seatItem(parent: Seat, slot: ItemSlot, item: Logged | undefined): void {
    const container = parent.depth < MOST_DEPTH ? this.containerOf(item) : undefined;
    if (!container) return;
    const child = this.seat({ holder: parent.holder, container, parent, slot, depth: parent.depth + 1 });
    (parent.children ??= new Map()).set(slot, child);
  }

  private unseat(seat: Seat): void {
    const seats = this.seats.get(seat.container);
    if (seats?.delete(seat) && seats.size === 0) this.seats.delete(seat.container);
    seat.parent?.children?.delete(seat.slot);
    seat.children?.forEach((child) => this.unseat(child));
  }

  private reseat(container: Container, slot: ItemSlot, item: Logged | undefined): void {
    for (const seat of this.seats.get(container) ?? []) {
      const before = seat.children?.get(slot);
      if (before) this.unseat(before);
      this.seatItem(seat, slot, item);
    }
  }
}
