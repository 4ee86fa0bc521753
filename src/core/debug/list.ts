import type { Adapter, DebugVariable } from './adapter';
import { refuseUnreadable } from './printed';
import { MishapError } from './snapshot';

/** A step waits for the request that is in flight, and lldb takes most of a millisecond over a child. */
const CHILDREN_PER_REQUEST = 128;
/** A longer list is garbage, if it is not too large anyway. */
export const LONGEST_LIST = 1_000_000;
/** `cppdbg` stops at this many children of a container, and may not say how many there are. */
const SILENT_LIMIT = 1000;

/** `0`, `000` or `[0]`. Adapters add others, such as `[raw]`, `length` and `[capacity]`. */
const ITEM_NAME = /^\[?(\d+)\]?$/;
/** The members in which `std::array` and the container adaptors keep their items. */
const ITEM_HOLDERS = ['_M_elems', '__elems_', '_Elems', 'c'];
/** `size=3`, `of length 3, capacity 4`, `len: 3`. */
const SIZE = /(?:\bsize ?= ?|\bof length |\blen: )(-?\d+)(?:, capacity (-?\d+))?/;

/** The lengths in an array's type, `int [3][4]`, or in Java's `int[3][]@8`. */
export function dimensionsOf({ type = '', value }: DebugVariable): number[] {
  const lengths =
    /(?:\[\d+\]){1,32}$/.exec(type)?.[0] ?? /^[\w.$]+(\[\d+\])(?:\[\])*(?:@| )/.exec(value)?.[1];
  return lengths?.match(/\d+/g)?.map(Number) ?? [];
}

function statedLength(variable: DebugVariable): number | undefined {
  const size = SIZE.exec(variable.value);
  const length = size ? Number(size[1]) : (dimensionsOf(variable).at(0) ?? variable.indexedVariables);
  const capacity = Number(size?.at(2) ?? Infinity);
  if (size && (Number(size[1]) < 0 || Number(size[1]) > Math.min(capacity, 1000 * LONGEST_LIST)))
    throw new MishapError({ code: 'garbage', cause: 'memory' });
  // Java says 0 for whatever is no array.
  return length === 0 && !size && dimensionsOf(variable).length === 0 ? undefined : length;
}

/** gdb may number a tuple's members from 1. */
const isTupleFromOne = ({ type = '' }: DebugVariable, children: readonly DebugVariable[]): boolean =>
  /^[^<]*tuple</.test(type) && children.at(0)?.name === '[1]';

export const isPointer = ({ type = '' }: DebugVariable): boolean => /\*(?: ?const)?$|\(\*\)/.test(type);

/** A map's children are numbered too, and gdb gives its keys and values in turn. */
const isMap = ({ type = '' }: DebugVariable): boolean => /^[^<]*(?:map|dictionary)(?:<|$)/i.test(type);

/** gdb lists only the bits that are set. */
const isSparse = ({ type = '', value }: DebugVariable): boolean =>
  /^[^<]*bitset<\d+>$/.test(type) && !SIZE.test(value);

/** An array or a container in a paused program. Its items are asked for in pages, each once. */
export class List {
  private readonly items = new Map<number, DebugVariable>();

  private constructor(
    private readonly adapter: Adapter,
    readonly variable: DebugVariable,
    readonly length: number,
  ) {}

  /** Undefined for a value that has no numbered items. It looks at the size before it asks for any. */
  static async of(adapter: Adapter, variable: DebugVariable): Promise<List | undefined> {
    refuseUnreadable(variable);
    if (isMap(variable) || isSparse(variable)) return undefined;
    const length = isPointer(variable) && !SIZE.test(variable.value) ? -1 : statedLength(variable);
    if (length !== undefined) return length < 0 ? undefined : new List(adapter, variable, length);
    const children = await adapter.children(variable);
    const holder = children.find(({ name }) => ITEM_HOLDERS.includes(name));
    if (holder) return List.of(adapter, holder);
    const count = children.filter(({ name }) => ITEM_NAME.test(name)).length;
    if (count === SILENT_LIMIT || children.some(({ name }) => /^\[(?:timed out|More\.\.\.)\]$/.test(name)))
      throw new MishapError({ code: 'truncated' });
    const isEmpty = children.length === 0 && /vector|deque|List/.test(variable.type ?? '');
    if ((count === 0 && !isEmpty) || isTupleFromOne(variable, children)) return undefined;
    const list = new List(adapter, variable, count);
    list.keep(children);
    return list;
  }

  /** For a container whose children are numbered, though it is no list. */
  static withLength(adapter: Adapter, variable: DebugVariable, length: number): List {
    return new List(adapter, variable, length);
  }

  /** `end` is where the caller means to stop, so that no more is asked for than it needs. */
  async at(index: number, end = this.length): Promise<DebugVariable> {
    if (!this.items.has(index)) {
      const count = Math.max(1, Math.min(CHILDREN_PER_REQUEST, end - index, this.length - index));
      this.keep(await this.adapter.children(this.variable, { start: index, count }));
    }
    const item = this.items.get(index);
    if (!item) throw new MishapError({ code: 'truncated' });
    return item;
  }

  private keep(children: readonly DebugVariable[]): void {
    for (const child of children) {
      const index = ITEM_NAME.exec(child.name)?.[1];
      if (index !== undefined) this.items.set(Number(index), child);
    }
  }
}
