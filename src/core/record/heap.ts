import { Container, slotOfKey, type ItemSlot } from './container';
import type { Change, ContainerKind, ItemChange, Logged, ContainerId } from './events';
import { pathOf, Seats, type Seat } from './seats';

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
  seat?: Seat<Holder>;
  isGiven?: boolean;
  /** The grid that it was assigned while another variable had it. */
  aliasOf?: Container;
  /** The grids that it has held, and of a member, those of them that are other objects'. */
  earlier?: WeakSet<Container>;
  instances?: Set<Container>;
}

/** What the copy of a container takes here, and each item of it. */
const BYTES_PER_CONTAINER = 200;
const BYTES_PER_ITEM = 8;
const MOST_INSTANCES = 8;
const NOTHING: readonly Logged[] = [];

export const isResult = ({ name }: Pick<RunVariable, 'name'>): boolean => name.includes('(…)');

const isContainerId = (value: Logged | undefined): value is ContainerId =>
  typeof value === 'object' && value !== null && 'id' in value;

/** The program's containers and variables, changed by each event in turn. It tells each variable's observer what it can see change. */
export class Heap {
  bytes = 0;
  private readonly containers = new Map<number, Container>();
  private readonly holders = new Map<number, Holder>();
  private readonly seats = new Seats<Holder>((value) => this.containerOf(value));
  private readonly aliases = new Map<Container, Map<Holder, Logged>>();
  /** The variables that are made here have ids below 0. */
  private lastOwnId = 0;

  constructor(private readonly observe: (variable: RunVariable) => VariableObserver) {}

  /** How many items it has looked at, since one short event can rebind a whole grid. */
  get visits(): number {
    return this.seats.visits;
  }

  containerOf(value: Logged | undefined): Container | undefined {
    return isContainerId(value) ? this.containers.get(value.id) : undefined;
  }

  declare(variable: RunVariable): void {
    if (!this.holders.has(variable.id)) this.holders.set(variable.id, { variable });
  }

  /** The variables that reach a container, each with the way there. */
  pathsTo(id: number): { readonly variable: RunVariable; readonly path: readonly ItemSlot[] }[] {
    const container = this.containers.get(id);
    const seats = container ? this.seats.of(container) : [];
    return Array.from(seats, (seat) => ({ variable: seat.holder.variable, path: pathOf(seat) }));
  }

  /** `isAtStore` says that a store follows in the same step. */
  apply(change: Change, isAtStore: boolean): void {
    switch (change[0]) {
      case 'hold':
      case 'given': {
        const holder = this.holders.get(change[1]);
        if (holder && !(isAtStore && this.isOtherInstance(holder, change[2])))
          this.bind(holder, change[2], change[0] === 'given');
        break;
      }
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
    const { name, owner } = holder.variable;
    // A member or a global outlives the parameter that it is set from.
    const isMadeElsewhere = (other: Holder): boolean =>
      !['', owner].includes(other.variable.owner) && (!other.isGiven || owner === '');
    const isAssigned = !isGiven && !isResult(holder.variable);
    // A parameter that is given two grids by turns, or a member that is `x.cells` and `y.cells`, is not redrawn at each turn.
    const isBack = (other: Holder): boolean =>
      holder.earlier?.has(container) === true && (!isAssigned || other.variable.name.endsWith(`.${name}`));
    const takesOver = (other: Holder): boolean =>
      holder.observer ? !isBack(other) : isAssigned && isMadeElsewhere(other);
    for (const seat of this.seats.of(container))
      if (seat.parent ? !this.hasRows(container) && seat.holder !== holder : !takesOver(seat.holder))
        return true;
    return false;
  }

  private hasRows(container: Container): boolean {
    return this.containerOf(container.at(0)) !== undefined;
  }

  private bind(holder: Holder, value: Logged, isGiven: boolean): void {
    const container = this.containerOf(value);
    const before = holder.seat?.container;
    if (holder.aliasOf) this.aliases.get(holder.aliasOf)?.delete(holder);
    holder.aliasOf = undefined;
    if (container && container === before) return;
    if (container && this.isAlias(holder, container, isGiven)) {
      if (isGiven || isResult(holder.variable) || !this.hasRows(container)) return;
      holder.aliasOf = container;
      this.aliases.set(
        container,
        (this.aliases.get(container) ?? new Map<Holder, Logged>()).set(holder, value),
      );
      return;
    }
    if (holder.seat) this.seats.unseat(holder.seat);
    holder.seat = container && this.seats.seat({ holder, container, slot: 0, depth: 0 });
    holder.isGiven = isGiven;
    if (container && this.hasRows(container)) (holder.earlier ??= new WeakSet()).add(container);
    (holder.observer ??= this.observe(holder.variable)).hold(value, isGiven);
    // What was only another name for the old grid may be its only one now, as in `cur, nxt = nxt, cur`.
    for (const [alias, held] of [...((before && this.aliases.get(before)) ?? [])])
      this.bind(alias, held, false);
  }

  /**
   * A member that turns out, at a store, to hold an earlier grid again is that of another object. That grid is followed
   * as a variable of its own, or each store would replace every cell.
   */
  private isOtherInstance(holder: Holder, value: Logged): boolean {
    const container = this.containerOf(value);
    if (holder.variable.owner !== '') return false;
    if (!container || container === holder.seat?.container || !holder.earlier?.has(container)) return false;
    const instances = (holder.instances ??= new Set());
    if (instances.has(container)) return true;
    if (instances.size === MOST_INSTANCES) return false;
    const name = `${holder.variable.name} (${instances.add(container).size + 1})`;
    this.bind({ variable: { id: --this.lastOwnId, name, owner: '' } }, value, false);
    return true;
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
    for (const seat of [...this.seats.of(container)]) {
      seat.children?.forEach((child) => this.seats.unseat(child));
      this.seats.seatItems(seat);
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
      this.seats.reseat(container, slot, value);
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
    this.seats.reseat(container, container.firstSlot + key, value);
    this.tell(container, 'store', key, key + 1, removed, [value]);
  }

  private remove(container: Container, key: Logged): void {
    if (!container.remove(key)) return;
    this.seats.reseat(container, slotOfKey(key), undefined);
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
      this.seats.reseat(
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
    for (const seat of this.seats.of(container))
      seat.holder.observer?.edit({ path: pathOf(seat), container, kind, from, to, removed, added });
  }
}
