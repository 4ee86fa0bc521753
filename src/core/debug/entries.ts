import { partsOfText, placeOfKey } from '../keyed';
import { unlessRefused, type Adapter, type DebugVariable } from './adapter';
import type { Dialect } from './dialects';
import { FlatList } from './flat';
import { dimensionsOf, List, LONGEST_LIST } from './list';
import { MOST_ITEMS, scalarsIn } from './members';
import { Places, PRESENT } from './places';
import { MishapError, type Snapshot } from './snapshot';
import { plainValueOf } from './table';

// Maps, sets and flat lists, from a debugger that gives a value's children.

const KEYED = /^[^<]*(?:(map|dictionary)|(?<!bit)set|Set12|SetN)(?:<|$)/i;
/** Their keys may come twice. */
const MULTIPLE = /^[^<]*multi/;
/** `with 3 elements` from gdb, `size=3` from the others. */
const COUNT = /(\bwith |\bsize ?= ?)(\d+)/;
const KEY_NAMES = ['first', 'key'];
const VALUE_NAMES = ['second', 'value'];
/** Members whose order is known. A debugger may list those of a person's own class by the alphabet. */
const PAIR_MEMBER = /^(?:first|second|key|value)=\((.*)\)$/;

interface Entry {
  readonly key: readonly string[];
  readonly value?: DebugVariable;
}

interface Entries {
  readonly count: number;
  readonly isMap: boolean;
  at(index: number): Promise<Entry>;
}

export interface Walk {
  readonly adapter: Adapter;
  readonly dialect: Dialect;
  readonly mostCells: number;
  /** From 0 to 1. */
  readonly progress: (share: number) => void;
}

async function partsOf({ adapter, dialect }: Walk, key: DebugVariable): Promise<string[]> {
  // Its real part comes first, and is the column.
  if (key.type?.includes('complex')) return [];
  const values = await scalarsIn(adapter, dialect, key);
  const texts = values.map(({ text }) => text.replace(PAIR_MEMBER, '$1'));
  return values.length === 1 ? partsOfText(texts[0]) : texts;
}

/** Undefined for what is no map or set of places, or does not say how large it is. */
async function entriesOf(walk: Walk, variable: DebugVariable): Promise<Entries | undefined> {
  const { adapter } = walk;
  const { type = '', value } = variable;
  const keyed = KEYED.exec(type);
  const stated = COUNT.exec(value);
  if (!keyed || !stated || MULTIPLE.test(type)) return undefined;
  const count = Number(stated[2]);
  if (count > LONGEST_LIST) return undefined;
  const isMap = keyed.at(1) !== undefined;
  // gdb gives keys and values in turn.
  const stride = isMap && stated[1] === 'with ' ? 2 : 1;
  const items = List.withLength(adapter, variable, count * stride);
  const at = async (index: number): Promise<Entry> => {
    const item = await items.at(index * stride, index === 0 ? stride : undefined);
    if (!isMap) return { key: await partsOf(walk, item) };
    if (stride === 2) return { key: await partsOf(walk, item), value: await items.at(index * stride + 1) };
    const members = await adapter.children(item);
    const named = (names: string[]): DebugVariable | undefined =>
      members.find(({ name }) => names.includes(name));
    const key = named(KEY_NAMES);
    return { key: key ? await partsOf(walk, key) : [], value: named(VALUE_NAMES) };
  };
  return count === 0 || placeOfKey((await at(0)).key) ? { count, isMap, at } : undefined;
}

/** How many places a map or a set has, if it has any and its first key is one. */
export async function keyedCountOf(walk: Walk, variable: DebugVariable): Promise<number | undefined> {
  const count = (await entriesOf(walk, variable))?.count;
  return count === 0 ? undefined : count;
}

/** lldb 19 gives libstdc++'s hash tables a size of 0, whatever they hold. */
async function hasUnlistedItems(adapter: Adapter, { name, type = '' }: DebugVariable): Promise<boolean> {
  if (!type.includes('unordered_')) return false;
  return Number((await unlessRefused(adapter.evaluate(`(${name})._M_h._M_element_count`)))?.value) > 0;
}

/** Undefined for what is not keyed by place. */
export async function placesOf(walk: Walk, variable: DebugVariable): Promise<Places | undefined> {
  const { adapter, dialect, mostCells } = walk;
  const entries = await entriesOf(walk, variable);
  if (!entries) return undefined;
  const { count, isMap } = entries;
  if (count > MOST_ITEMS) throw new MishapError({ code: 'too-large', size: count, most: MOST_ITEMS });
  if (count === 0 && (await hasUnlistedItems(adapter, variable)))
    throw new MishapError({ code: 'no-grid', cause: 'unprinted', type: variable.type ?? '' });
  const places = new Places(variable.type ?? '', count, { cells: mostCells, side: mostCells });
  for (let index = 0; index < count; index++) {
    const entry = await entries.at(index);
    const at = places.placeOf(entry.key);
    const cell = isMap ? entry.value && (await plainValueOf(adapter, dialect, entry.value)) : PRESENT;
    if (!cell) throw new MishapError({ code: 'no-grid', cause: 'cell', type: entry.value?.type ?? '', at });
    places.add(at, cell);
    places.refuseIfLarge();
    walk.progress(index / count);
  }
  return places;
}

/** Undefined for what is no list of plain values. */
export async function flatListOf(walk: Walk, variable: DebugVariable): Promise<Snapshot | undefined> {
  const { adapter, dialect, mostCells } = walk;
  const list = await List.of(adapter, variable);
  if (!list) return undefined;
  const flat = new FlatList(list.length, mostCells);
  for (let index = 0; index < list.length; index++) {
    const item = await list.at(index);
    // A row of `char` is printed as a string.
    const value = dimensionsOf(item).length > 0 ? undefined : await plainValueOf(adapter, dialect, item);
    if (!value) return undefined;
    flat.add(value);
    walk.progress(index / list.length);
  }
  return flat.finish();
}
