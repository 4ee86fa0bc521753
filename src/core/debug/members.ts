import type { Value } from '../grid';
import type { Adapter, DebugVariable } from './adapter';
import { Assembly, keyOf } from './assembly';
import { entriesOf } from './containers';
import { List } from './list';
import { scalarOf } from './printed';
import { MishapError, type Snapshot } from './snapshot';

/** Each item costs a request. */
export const MOST_ITEMS = 2000;
/** A pair in a pair in a tuple. */
const MOST_DEPTH = 4;
const MOST_MEMBERS = 8;
/** Children that a debugger adds. */
const NO_MEMBER = /^(?:\[raw\]|\[Raw View\]|length)$/;
/** `std::pair<int, int>`, and libc++'s `std::__1::tuple<int, int>`. */
const PAIR = /^(?:const )?std::(?:\w+::)?(?:pair|tuple)</;

export async function scalarsIn(adapter: Adapter, item: DebugVariable, depth = 0): Promise<Value[]> {
  const scalar = scalarOf(item);
  if (scalar || depth === MOST_DEPTH) return scalar ? [scalar] : [];
  const members = (await adapter.children(item)).filter(({ name }) => !NO_MEMBER.test(name));
  const values: Value[] = [];
  // With no formatter, a tuple is its tail and then its head.
  const isTail = ({ name }: DebugVariable): boolean => name.startsWith('std::_Tuple_impl<');
  const inOrder = members.slice(0, MOST_MEMBERS).sort((a, b) => Number(isTail(a)) - Number(isTail(b)));
  for (const member of inOrder) {
    const own = await scalarsIn(adapter, await adapter.resolve(member), depth + Number(!isTail(member)));
    // The name and the nesting say which numbers are the cell. A library's own members say nothing.
    const isNamed = /^[a-z]\w*$/.test(member.name) && own.length > 0 && own.length <= 2;
    const text = `${member.name}=(${own.map((value) => value.text).join(', ')})`;
    values.push(...(isNamed ? [{ kind: 'string', text } as const] : own));
  }
  return values;
}

/** The items of a collection, the keys of a map, or a lone pair. */
async function itemsOf(
  adapter: Adapter,
  variable: DebugVariable,
): Promise<Pick<List, 'length' | 'at'> | undefined> {
  if (PAIR.test(variable.type ?? '')) return { length: 1, at: () => Promise.resolve(variable) };
  const entries = await entriesOf(adapter, variable);
  if (!entries) return List.of(adapter, variable);
  return { length: entries.count, at: async (index) => (await entries.at(index)).key };
}

/** A collection of pairs or structs, with a row for the members of each. Undefined for what is no collection. */
export async function membersOf(adapter: Adapter, variable: DebugVariable): Promise<Snapshot | undefined> {
  const list = await itemsOf(adapter, variable);
  if (!list) return undefined;
  const size = { rows: list.length, columns: 0 };
  if (size.rows > MOST_ITEMS) throw new MishapError({ code: 'too-large', size, most: MOST_ITEMS });
  const assembly = new Assembly();
  for (let row = 0; row < size.rows; row++) {
    const values = await scalarsIn(adapter, await list.at(row));
    assembly.setRow(
      row,
      Uint32Array.from(values, (value) => assembly.indexOf(keyOf(value), () => value)),
    );
  }
  if (size.rows === 0) throw new MishapError({ code: 'empty' });
  const grid = assembly.finish(size);
  return grid.columns > 1 ? { ok: true, grid, shape: { ...size, columns: grid.columns } } : undefined;
}
