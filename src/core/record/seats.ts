import type { Container, ItemSlot } from './container';
import type { Logged } from './events';

/** A place at which a variable reaches a container. Rows that are one list give that list several. */
export interface Seat<Holder> {
  readonly holder: Holder;
  readonly container: Container;
  readonly parent?: Seat<Holder>;
  readonly slot: ItemSlot;
  readonly depth: number;
  children?: Map<ItemSlot, Seat<Holder>>;
}

/** Layers, their rows, and what a cell of those holds. It also ends a list that holds itself. */
const MOST_DEPTH = 3;

export function pathOf({ parent, slot }: Seat<unknown>): ItemSlot[] {
  if (!parent) return [];
  return [...pathOf(parent), typeof slot === 'number' ? slot - parent.container.firstSlot : slot];
}

/** For each container, the places at which variables reach it. */
export class Seats<Holder> {
  visits = 0;
  private readonly seats = new Map<Container, Set<Seat<Holder>>>();

  constructor(private readonly containerOf: (value: Logged | undefined) => Container | undefined) {}

  of(container: Container): Iterable<Seat<Holder>> {
    return this.seats.get(container) ?? [];
  }

  seat(seat: Seat<Holder>): Seat<Holder> {
    this.seats.set(seat.container, (this.seats.get(seat.container) ?? new Set()).add(seat));
    this.seatItems(seat);
    return seat;
  }

  seatItems(seat: Seat<Holder>): void {
    const { container } = seat;
    this.visits += container.length;
    if (container.entries) container.entries.forEach(({ value }, slot) => this.seatItem(seat, slot, value));
    else
      for (let index = 0; index < container.length; index++)
        this.seatItem(seat, container.firstSlot + index, container.at(index));
  }

  private seatItem(parent: Seat<Holder>, slot: ItemSlot, item: Logged | undefined): void {
    const container = parent.depth < MOST_DEPTH ? this.containerOf(item) : undefined;
    if (!container) return;
    const child = this.seat({ holder: parent.holder, container, parent, slot, depth: parent.depth + 1 });
    (parent.children ??= new Map()).set(slot, child);
  }

  unseat(seat: Seat<Holder>): void {
    const seats = this.seats.get(seat.container);
    if (seats?.delete(seat) && seats.size === 0) this.seats.delete(seat.container);
    seat.parent?.children?.delete(seat.slot);
    seat.children?.forEach((child) => this.unseat(child));
  }

  reseat(container: Container, slot: ItemSlot, item: Logged | undefined): void {
    for (const seat of this.of(container)) {
      const before = seat.children?.get(slot);
      if (before) this.unseat(before);
      this.seatItem(seat, slot, item);
    }
  }
}
