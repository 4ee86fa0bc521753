import { unlessRefused, type Adapter, type DebugVariable } from './adapter';
import { refuseUnreadable } from './printed';
import { MishapError } from './snapshot';

/** A step waits for the request that is in flight, and lldb takes most of a millisecond over a child. */
const CHILDREN_PER_REQUEST = 128;
/** A longer list is garbage, if it is not too large anyway. */
export const LONGEST_LIST = 1_000_000;

/** `0`, `000` or `[0]`. Adapters add others, such as `[raw]`, `length` and `[capacity]`. */
const ITEM_NAME = /^\[?(\d+)\]?$/;
/** The members in which `std::array` and a Natvis file keep their items. */
const ITEM_HOLDERS = ['_M_elems', '__elems_', '_Elems', '[Visualized View]'];
/** All that a queue or a stack has, which keeps its items in `c`. A person's struct may have a `c` too. */
const ADAPTOR_MEMBER = /^(?:c|comp|\[.*\])$/;
/** The members of libstdc++'s containers and strings, which show only where pretty printers are off. */
const INNARDS = /^<?std::(?:\w+::)?_(?:Vector|Bvector|Deque|List)_base<|^_M_(?:impl|t|h|dataplus)$/;
/**
 * `size=3`, `{ size=3 }`, `of length 3, capacity 4`, `with 3 elements`, `len: 3`.
 * One that comes after a quote or a brace belongs to an item, as in `{size=3, size=3}`.
 */
const SIZE =
  /^[^{"']*?(?:\{ )?\b(?:size ?= ?|of length |with (?=\d+ element)|len: )(-?\d+)(?:, capacity (-?\d+))?/;
/** gdb names a container in its value, also where its type is an alias: `std::map with 2 elements`. */
const PRINTED_TYPE = /^(?:@\w+: )?(std::[\w:]+) with /;
/** `std::map<`, `Dictionary<`, and Java's `HashMap`, `ImmutableCollections$Map1` and `Hashtable`. */
const MAP = /^[^<]*(?:map[1N]?|dictionary|\bHashtable)(?:<|$)/i;
/** `std::set<`, and Java's `HashSet` and `ImmutableCollections$Set12`. */
const SET = /^[^<]*(?<!bit)set(?:12|N)?(?:<|$)/i;
/** By type, the member that has the true size where lldb does not know the library's version, and says 0. */
const TRUE_SIZES: readonly (readonly [RegExp, string])[] = [
  [/^[^<]*unordered_/, '_M_h._M_element_count'],
  [/^[^<]*\blist</, '_M_impl._M_node._M_size'],
  [/^[^<]*\bdeque</, '__size_'],
  [/^[^<]*\bqueue</, 'c.__size_'],
];

export const isItem = ({ name }: DebugVariable): boolean => ITEM_NAME.test(name);

/** The lengths in the type of a C array, such as `int [3][4]`. */
export function dimensionsOf({ type = '' }: DebugVariable): number[] {
  return /(?:\[\d+\]){1,32}$/.exec(type)?.[0].match(/\d+/g)?.map(Number) ?? [];
}

/** The number of items that a container's value gives. */
export function statedSize(variable: DebugVariable): number | undefined {
  const stated = dimensionsOf(variable).length === 0 && SIZE.exec(variable.value);
  if (!stated) return undefined;
  const size = Number(stated[1]);
  if (size < 0 || size > Math.min(Number(stated.at(2) ?? Infinity), 1000 * LONGEST_LIST))
    throw new MishapError({ code: 'garbage', cause: 'memory' });
  return size;
}

/** For a container that is said to be empty. */
export async function refuseUnlisted(
  adapter: Adapter,
  { evaluateName, type = '' }: DebugVariable,
): Promise<void> {
  const member = TRUE_SIZES.find(([pattern]) => pattern.test(type))?.[1];
  const size =
    member && evaluateName && (await unlessRefused(adapter.evaluate(`(${evaluateName}).${member}`)));
  if (size && Number(size.value) > 0) throw new MishapError({ code: 'no-grid', cause: 'unprinted', type });
}

/** Undefined for any other value. Either may have a key twice, as `std::multiset` does. */
export function keyedKindOf(variable: DebugVariable): 'map' | 'set' | undefined {
  if (dimensionsOf(variable).length > 0) return undefined;
  const type = PRINTED_TYPE.exec(variable.value)?.[1] ?? variable.type ?? '';
  if (MAP.test(type)) return 'map';
  return SET.test(type) ? 'set' : undefined;
}

/** The items of a part of a C++ list, named as they are in the whole. `start` is the index of the first. */
export function renumbered(items: readonly DebugVariable[], list: string, start: number): DebugVariable[] {
  return items.map((item, offset) => {
    const name = `[${start + offset}]`;
    return { ...item, name, evaluateName: `(${list})${name}` };
  });
}

/** gdb may number a tuple's members from 1. */
const isTupleFromOne = ({ type = '' }: DebugVariable, children: readonly DebugVariable[]): boolean =>
  /^[^<]*tuple</.test(type) && children.at(0)?.name === '[1]';

export const isPointer = ({ type = '' }: DebugVariable): boolean => /\*(?: ?const)?$|\(\*\)/.test(type);

/** gdb lists only the bits that are set. */
export const isSparse = (variable: DebugVariable): boolean =>
  /^[^<]*bitset<\d+>$/.test(variable.type ?? '') && statedSize(variable) === undefined;

/** An array or a container in a paused program. Its items are asked for in pages, each once. */
export class List {
  private readonly items = new Map<number, DebugVariable>();
  private readonly resolved = new Map<number, DebugVariable>();

  private constructor(
    private readonly adapter: Adapter,
    readonly variable: DebugVariable,
    readonly length: number,
  ) {}

  /** Undefined for a value that has no numbered items. It looks at the size before it asks for any. */
  static async of(adapter: Adapter, variable: DebugVariable): Promise<List | undefined> {
    refuseUnreadable(variable);
    const { type = '', indexedVariables } = variable;
    const size = statedSize(variable);
    if (isSparse(variable) || (isPointer(variable) && size === undefined)) return undefined;
    if (size === 0) await refuseUnlisted(adapter, variable);
    // Some adapters give 0 for whatever is no array.
    const length =
      size ?? dimensionsOf(variable).at(0) ?? (indexedVariables === 0 ? undefined : indexedVariables);
    // A map's children are numbered too.
    const isMap = keyedKindOf(variable) === 'map';
    if (length !== undefined) return isMap || length < 0 ? undefined : new List(adapter, variable, length);
    const children = await adapter.children(variable);
    if (children.some(({ name }) => INNARDS.test(name)))
      throw new MishapError({ code: 'no-grid', cause: 'unprinted', type });
    if (isMap) return undefined;
    const isAdaptor = children.every(({ name }) => ADAPTOR_MEMBER.test(name));
    const holder = children.find(({ name }) => ITEM_HOLDERS.includes(name) || (isAdaptor && name === 'c'));
    if (holder) return List.of(adapter, await adapter.resolve(holder));
    if (children.some(({ name }) => /^\[(?:timed out|More\.\.\.)\]$/.test(name)))
      throw new MishapError({ code: 'truncated' });
    const count = children.filter(isItem).length;
    const isEmpty = children.length === 0 && /vector|deque/.test(type);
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
    const resolved = this.resolved.get(index) ?? (await this.adapter.resolve(item));
    this.resolved.set(index, resolved);
    return resolved;
  }

  private keep(children: readonly DebugVariable[]): void {
    for (const child of children) {
      const index = ITEM_NAME.exec(child.name)?.[1];
      if (index !== undefined) this.items.set(Number(index), child);
    }
  }
}
