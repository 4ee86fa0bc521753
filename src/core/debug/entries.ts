import { partsOfText, placeOfKey } from '../keyed';
import type { Adapter, DebugVariable } from './adapter';
import { entriesOf, type Entries } from './containers';
import { FlatList } from './flat';
import { dimensionsOf, List, LONGEST_LIST } from './list';
import { MOST_ITEMS, scalarsIn } from './members';
import { Places, PRESENT } from './places';
import { scalarOf } from './printed';
import { MishapError, type Snapshot } from './snapshot';

// Maps, sets and flat lists, from a debugger that gives a value's children.

/** Their keys may come twice. */
const MULTIPLE = /^[^<]*multi/;
/** Members whose order is known. A debugger may list those of a person's own class by the alphabet. */
const PAIR_MEMBER = /^(?:first|second|key|value)=\((.*)\)$/;

export interface Walk {
  readonly adapter: Adapter;
  readonly mostCells: number;
  /** From 0 to 1. */
  readonly progress: (share: number) => void;
}

async function partsOf(adapter: Adapter, key: DebugVariable): Promise<string[]> {
  // Its real part comes first, and is the column.
  if (key.type?.includes('complex')) return [];
  const values = await scalarsIn(adapter, key);
  const texts = values.map(({ text }) => text.replace(PAIR_MEMBER, '$1'));
  return values.length === 1 ? partsOfText(texts[0]) : texts;
}

/** Undefined for what is no map or set of places, or does not say how large it is. */
async function entriesByPlace(adapter: Adapter, variable: DebugVariable): Promise<Entries | undefined> {
  const entries = MULTIPLE.test(variable.type ?? '') ? undefined : await entriesOf(adapter, variable);
  if (!entries || entries.count > LONGEST_LIST) return undefined;
  if (entries.count === 0) return entries;
  return placeOfKey(await partsOf(adapter, (await entries.at(0)).key)) ? entries : undefined;
}

/** How many places a map or a set has, if it has any and its first key is one. */
export async function keyedCountOf(adapter: Adapter, variable: DebugVariable): Promise<number | undefined> {
  const count = (await entriesByPlace(adapter, variable))?.count;
  return count === 0 ? undefined : count;
}

/** Undefined for what is not keyed by place. */
export async function placesOf(walk: Walk, variable: DebugVariable): Promise<Places | undefined> {
  const { adapter, mostCells } = walk;
  const entries = await entriesByPlace(adapter, variable);
  if (!entries) return undefined;
  const { count, isMap } = entries;
  if (count > MOST_ITEMS) throw new MishapError({ code: 'too-large', size: count, most: MOST_ITEMS });
  const places = new Places(variable.type ?? '', count, { cells: mostCells, side: mostCells });
  for (let index = 0; index < count; index++) {
    const entry = await entries.at(index);
    const at = places.placeOf(await partsOf(adapter, entry.key));
    const cell = isMap ? entry.value && scalarOf(entry.value) : PRESENT;
    if (!cell) throw new MishapError({ code: 'no-grid', cause: 'cell', type: entry.value?.type ?? '', at });
    places.add(at, cell);
    places.refuseIfLarge();
    walk.progress(index / count);
  }
  return places;
}

/** Undefined for what is no list of plain values. */
export async function flatListOf(walk: Walk, variable: DebugVariable): Promise<Snapshot | undefined> {
  const { adapter, mostCells } = walk;
  const list = await List.of(adapter, variable);
  if (!list) return undefined;
  const flat = new FlatList(list.length, mostCells);
  for (let index = 0; index < list.length; index++) {
    const item = await list.at(index);
    // A row of `char` is printed as a string.
    const value = dimensionsOf(item).length > 0 ? undefined : scalarOf(item);
    if (!value) return undefined;
    flat.add(value);
    walk.progress(index / list.length);
  }
  return flat.finish();
}
