import type { Adapter, DebugVariable } from './adapter';
import { keyedKindOf, List, refuseUnlisted, statedSize } from './list';
import { MishapError } from './snapshot';

// The entries of a map or a set in a paused program.

const KEY_NAMES = ['first', 'key'];
const VALUE_NAMES = ['second', 'value'];
/** gdb, which prints `std::map with 3 elements`, gives keys and values in turn. The others give a pair for each. */
const IN_TURN = / with \d+ element/;

export interface Entries {
  readonly count: number;
  readonly isMap: boolean;
  at(index: number): Promise<{ key: DebugVariable; value?: DebugVariable }>;
}

/** Undefined for what is no map or set, or does not say how large it is. An alias may hide its `kind`. */
export async function entriesOf(
  adapter: Adapter,
  variable: DebugVariable,
  kind = keyedKindOf(variable),
): Promise<Entries | undefined> {
  const { type = '' } = variable;
  const count = kind && statedSize(variable);
  if (count === undefined) return undefined;
  if (count === 0) await refuseUnlisted(adapter, variable);
  const isMap = kind === 'map';
  const stride = isMap && IN_TURN.test(variable.value) ? 2 : 1;
  const items = List.withLength(adapter, variable, count * stride);
  const at: Entries['at'] = async (index) => {
    const item = await items.at(index * stride, index === 0 ? stride : undefined);
    if (!isMap) return { key: item };
    if (stride === 2) return { key: item, value: await items.at(index * stride + 1) };
    const members = await adapter.children(item);
    const key = members.find(({ name }) => KEY_NAMES.includes(name));
    const value = members.find(({ name }) => VALUE_NAMES.includes(name));
    if (!key || !value) throw new MishapError({ code: 'no-grid', cause: 'keyless', type });
    return { key: await adapter.resolve(key), value: await adapter.resolve(value) };
  };
  return { count, isMap, at };
}
