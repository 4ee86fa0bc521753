import { Adapter, AdapterError, unlessRefused, type DebugVariable, type ItemPage } from './adapter';
import { IDENTIFIER } from './expression';
import { dimensionsOf, isItem, renumbered } from './list';

/** It lists every child whatever the page, and gives up after five seconds. A longer array is asked for in parts. */
const LONGEST_LISTED = 1000;
/** A person may name one of its languages: `/nat`, `/py` or `/se`. */
const NAMES_LANGUAGE = /^\/(?:nat|py|se) /;
/** An address, a size, or what ends in one of its formats, such as `p,[3]`. */
const HAS_NO_ADDRESS = /^(?:&|sizeof\b)|,\w?(?:\[\d+\])?$/;
/** `grid` or `this->dp[k]`, which mean the same in its simple language as in C++. */
const PATH = new RegExp(String.raw`^${IDENTIFIER}(?:(?:\.|->)${IDENTIFIER})*(?:\[\w+\])*$`, 'u');

declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

/** CodeLLDB, whose expressions are in a simple language of its own unless they start with `/nat`. */
export class CodeLldbAdapter extends Adapter {
  override async evaluate(expression: string): Promise<DebugVariable> {
    if (NAMES_LANGUAGE.test(expression))
      return { ...(await super.evaluate(expression)), evaluateName: undefined };
    return { ...(await this.evaluateNatively(expression)), name: expression, evaluateName: expression };
  }

  override async children(variable: DebugVariable, page?: ItemPage): Promise<DebugVariable[]> {
    const { evaluateName: array } = variable;
    const length = dimensionsOf(variable).at(0);
    if (array === undefined || length === undefined) {
      // Its own `evaluateName` is no C++, and it names a global `::board`.
      return (await super.children(variable)).map((child) => ({
        ...child,
        name: child.name.replace(/^::/, ''),
        evaluateName: undefined,
      }));
    }
    if (page && length > LONGEST_LISTED)
      return renumbered(await this.itemsFrom(`(${array})[${page.start}]`, page.count), array, page.start);
    return renumbered((await super.children(variable)).filter(isItem), array, 0);
  }

  /** One reply ends where a region of memory does, and a global array may lie across two. */
  override async memory(memoryReference: string, offset: number, count: number): Promise<string> {
    let bytes = '';
    while (bytes.length < count) {
      const more = atob(await super.memory(memoryReference, offset + bytes.length, count - bytes.length));
      if (more === '') break;
      bytes += more;
    }
    return btoa(bytes);
  }

  private async evaluateNatively(expression: string): Promise<DebugVariable> {
    // lldb keeps a copy of every result until the session ends, so a value is looked at where it lies.
    const inPlace = HAS_NO_ADDRESS.test(expression) ? [] : await unlessRefused(this.itemsFrom(expression, 1));
    try {
      return inPlace?.at(0) ?? (await super.evaluate(`/nat ${expression}`));
    } catch (error) {
      // The simple language needs no `operator[]` in the program, and no complete type. It takes an unknown name for a register's.
      const isKnown = error instanceof AdapterError && !error.message.includes('undeclared identifier');
      const simple =
        isKnown && PATH.test(expression) && (await unlessRefused(super.evaluate(`/se ${expression}`)));
      if (!simple) throw error;
      return simple;
    }
  }

  /** The format `pointer,[3]` gives the three items from that address on. */
  private async itemsFrom(first: string, count: number): Promise<DebugVariable[]> {
    return (await super.children(await super.evaluate(`/nat &(${first}),[${count}]`))).filter(isItem);
  }
}
