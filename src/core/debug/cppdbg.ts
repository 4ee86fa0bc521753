import { Adapter, AdapterError, unlessRefused, type DebugVariable, type ItemPage } from './adapter';
import { dimensionsOf, isItem, isSparse, keyedKindOf, renumbered, statedSize } from './list';
import { MishapError } from './snapshot';

/** It asks gdb for no more children than this, whatever the page. A map's keys and values each count. */
const MOST_LISTED = 1000;
/** A string that says it is longer is garbage. */
const LONGEST_STRING = 250_000;
/** A Natvis file lists 50 items, and the rest under this child. */
const MORE = '[More...]';
/** What is printed for a struct, an array or a container whose size is not said: nothing, `{...}` or `[3]`. */
const UNSIZED = /^$|\{\.\.\.\}$|^\[\d+\]$/;
/** The end of a string that gdb has cut short: `"abc"...` or `'a' <repeats 30 times>...`. */
const CUT = /[">]\.\.\.$/;
/** A vector's items lie side by side, unless they are bits. */
const CONTIGUOUS = /^(?:const )?std::(?:\w+::)?vector<(?!bool\b)/;
/** A map's value is named by its key: `["0,1"]`. A key with children of its own has none: `[{...}] #2`. */
const KEY = /^\[([^{].*)\]$/s;

/** The C/C++ extension's `cppdbg`, which is MIEngine over gdb or lldb-mi. */
export class CppdbgAdapter extends Adapter {
  /** The children that were counted to find a size. */
  private readonly counted = new WeakMap<DebugVariable, DebugVariable[]>();

  override async evaluate(expression: string): Promise<DebugVariable> {
    return this.resolve(await this.evaluateOnly(expression));
  }

  override async children(variable: DebugVariable, page?: ItemPage): Promise<DebugVariable[]> {
    if (keyedKindOf(variable) === 'map' && statedSize(variable) !== undefined)
      return this.keysAndValues(variable);
    const { evaluateName: list, type = '' } = variable;
    const length = dimensionsOf(variable).at(0) ?? statedSize(variable) ?? 0;
    if (!page || list === undefined || length <= MOST_LISTED) return this.listed(variable);
    const { start, count } = page;
    if (dimensionsOf(variable).length > 0 || CONTIGUOUS.test(type)) {
      // The format `pointer,3` gives the three items from that address on.
      const part = await unlessRefused(this.evaluateOnly(`&(${list})[${start}],${count}`));
      if (part) return renumbered(await super.children(part), list, start);
    }
    if (start < MOST_LISTED) return this.listed(variable);
    const item = await unlessRefused(this.evaluateOnly(`(${list})[${start}]`));
    return renumbered(item ? [item] : [], list, start);
  }

  override async resolve(variable: DebugVariable): Promise<DebugVariable> {
    if (CUT.test(variable.value)) return this.wholeString(variable);
    if (!UNSIZED.test(variable.value) || dimensionsOf(variable).length > 0 || isSparse(variable))
      return variable;
    const children = await this.listed(variable);
    const isMap = keyedKindOf(variable) === 'map';
    const isContainer = isMap
      ? children.every(({ name }) => name.startsWith('['))
      : children.every(({ name }, index) => name === `[${index}]`);
    const size = isContainer ? await this.sizeOf(variable, children.length) : undefined;
    const value = isMap ? `std::map with ${size} elements` : `size=${size}`;
    const resolved = size === undefined ? variable : { ...variable, value };
    this.counted.set(resolved, children);
    return resolved;
  }

  /** It gives an error as a value that has no type. */
  private async evaluateOnly(expression: string, context?: string): Promise<DebugVariable> {
    const variable = await super.evaluate(expression, context);
    if (!variable.type) throw new AdapterError(variable.value);
    return variable;
  }

  private async numberOf(expression: string): Promise<number> {
    return Number((await unlessRefused(this.evaluateOnly(expression)))?.value);
  }

  private async listed(variable: DebugVariable): Promise<DebugVariable[]> {
    let children = this.counted.get(variable) ?? (await super.children(variable));
    for (;;) {
      const more = children.find(({ name }) => name === MORE);
      if (!more || children.length >= MOST_LISTED) return children;
      children = [...children.filter(isItem), ...(await super.children(more))];
    }
  }

  /** A listing that ends at the limit may not be whole. A map's limit is half, also where its type is an alias. */
  private async sizeOf(variable: DebugVariable, listed: number): Promise<number> {
    const { evaluateName: list, value, type = '' } = variable;
    const mayBeCut = listed === MOST_LISTED || (listed === MOST_LISTED / 2 && !CONTIGUOUS.test(type));
    if (!mayBeCut) return listed;
    const isArray = !value.endsWith('}');
    const size = await this.numberOf(isArray ? `sizeof(${list}) / sizeof((${list})[0])` : `(${list}).size()`);
    if (!(size >= listed) || (size > listed && listed < MOST_LISTED))
      throw new MishapError({ code: 'truncated' });
    return size;
  }

  /** In turn, as gdb's own adapter gives them. */
  private async keysAndValues(map: DebugVariable): Promise<DebugVariable[]> {
    const items: DebugVariable[] = [];
    for (const entry of await this.listed(map)) {
      const key = KEY.exec(entry.name)?.[1];
      if (key === undefined)
        throw new MishapError({ code: 'no-grid', cause: 'keyless', type: map.type ?? '' });
      // Where the key is a struct, the entry is a numbered pair.
      const isPair = isItem(entry) && entry.value === '' && entry.type?.startsWith('std::pair<') === true;
      if (isPair) items.push(...(await super.children(entry)));
      else items.push({ name: '', value: key, variablesReference: 0 }, entry);
    }
    return items.map((item, index) => ({ ...item, name: `[${index}]`, evaluateName: undefined }));
  }

  /** gdb prints 200 characters, except for the clipboard. */
  private async wholeString(string: DebugVariable): Promise<DebugVariable> {
    const { evaluateName } = string;
    if (evaluateName === undefined) return string;
    if (!((await this.numberOf(`(${evaluateName})._M_string_length`)) <= LONGEST_STRING)) return string;
    return { ...string, value: (await this.evaluateOnly(evaluateName, 'clipboard')).value };
  }
}
