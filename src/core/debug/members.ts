import type { Value } from '../grid';
import type { Adapter, DebugVariable } from './adapter';
import { Assembly, keyOf } from './assembly';
import type { Dialect } from './dialects';
import { List } from './list';
import { scalarOf } from './printed';
import { MishapError, type Snapshot } from './snapshot';

/** Each item costs a request. */
export const MOST_ITEMS = 2000;
/** A pair in a pair in a tuple. */
const MOST_DEPTH = 4;
const MOST_MEMBERS = 8;

export async function scalarsIn(
  adapter: Adapter,
  dialect: Dialect,
  item: DebugVariable,
  depth = 0,
): Promise<Value[]> {
  const scalar = scalarOf(item, dialect);
  if (scalar || depth === MOST_DEPTH) return scalar ? [scalar] : [];
  const members = (await adapter.children(item)).filter(({ name }) => !/^(?:\[raw\]|length)$/.test(name));
  const values: Value[] = [];
  // With no formatter, a tuple is its tail and then its head.
  const isTail = ({ name }: DebugVariable): boolean => name.startsWith('std::_Tuple_impl<');
  const inOrder = members.slice(0, MOST_MEMBERS).sort((a, b) => Number(isTail(a)) - Number(isTail(b)));
  for (const member of inOrder) {
    const own = await scalarsIn(adapter, dialect, member, depth + Number(!isTail(member)));
    // The name and the nesting say which numbers are the cell. A library's own members say nothing.
    const isNamed = /^[a-z]\w*$/.test(member.name) && own.length > 0 && own.length <= 2;
    const text = `${member.name}=(${own.map((value) => value.text).join(', ')})`;
    values.push(...(isNamed ? [{ kind: 'string', text } as const] : own));
  }
  return values;
}

/** The items of a collection, the keys of a `std::map`, or a lone pair. */
async function itemsOf(
  adapter: Adapter,
  variable: DebugVariable,
): Promise<Pick<List, 'length' | 'at'> | undefined> {
  const { type = '', value } = variable;
  if (/^(?:const )?std::(?:pair|tuple)</.test(type))
    return { length: 1, at: () => Promise.resolve(variable) };
  const size = /^(?:const )?std::(?:unordered_)?map</.test(type) && /(with |size=)(\d+)/.exec(value);
  if (!size) return List.of(adapter, variable);
  // gdb gives keys and values in turn.
  const stride = size[1] === 'with ' ? 2 : 1;
  let children: Promise<readonly DebugVariable[]> | undefined;
  return {
    length: Number(size[2]),
    async at(index) {
      const item = (await (children ??= adapter.children(variable))).at(index * stride);
      if (!item) throw new MishapError({ code: 'truncated' });
      return item;
    },
  };
}

/** A collection of pairs or structs, with a row for the members of each. Undefined for what is no collection. */
export async function membersOf(
  adapter: Adapter,
  dialect: Dialect,
  variable: DebugVariable,
): Promise<Snapshot | undefined> {
  const list = await itemsOf(adapter, variable);
  if (!list) return undefined;
  const size = { rows: list.length, columns: 0 };
  if (size.rows > MOST_ITEMS) throw new MishapError({ code: 'too-large', size, most: MOST_ITEMS });
  const assembly = new Assembly();
  for (let row = 0; row < size.rows; row++) {
    const values = await scalarsIn(adapter, dialect, await list.at(row));
    assembly.setRow(
      row,
      Uint32Array.from(values, (value) => assembly.indexOf(keyOf(value), () => value)),
    );
  }
  if (size.rows === 0) throw new MishapError({ code: 'empty' });
  const grid = assembly.finish(size);
  return grid.columns > 1 ? { ok: true, grid, shape: { ...size, columns: grid.columns } } : undefined;
}
