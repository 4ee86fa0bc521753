import { unlessRefused, type Adapter, type DebugVariable } from './adapter';
import { IDENTIFIER } from './expression';

const NAME = new RegExp(`^${IDENTIFIER}$`, 'u');
const MOST_NAMES = 200;
/** Types that are no list, and have many members to ask about. A plain function's `this` is the global object. */
const NO_LIST = /^(?:module|function|type|method|builtin_function_or_method|Function|str|global|Window)$/;

const mayBeGrid = ({ name, type = '', variablesReference }: DebugVariable): boolean =>
  variablesReference !== 0 && NAME.test(name) && !name.startsWith('__') && !NO_LIST.test(type);

/** The variables in scope that have children, the nearest first, with the members of `self` and `this`. */
export async function namesInScope(adapter: Adapter): Promise<string[]> {
  const names = new Set<string>();
  for (const scope of (await unlessRefused(adapter.scopes())) ?? []) {
    for (const variable of ((await unlessRefused(adapter.children(scope))) ?? []).filter(mayBeGrid)) {
      const { name, type = '' } = variable;
      if (!/^(?:self|this)$/.test(name)) names.add(name);
      else {
        const members = (await unlessRefused(adapter.children(variable))) ?? [];
        const dot = /\*(?: ?const)?$/.test(type) ? '->' : '.';
        for (const member of members.filter(mayBeGrid)) names.add(name + dot + member.name);
      }
    }
  }
  return [...names].slice(0, MOST_NAMES);
}
