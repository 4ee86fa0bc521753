import type { Adapter, DebugVariable } from './adapter';
import type { Dialect } from './dialects';
import { List } from './list';
import { MOST_ITEMS } from './members';
import { scalarOf } from './printed';
import { MishapError, type Watch } from './snapshot';
import { joined, termOf, type Term } from './terms';

// Follows a term in a debugger that has no probe. In C++, `m[k]` inserts into a map, and any operator may be a
// person's own. So an operator is evaluated only on a type that has it built in, and an item of a container is
// taken from its listed children.

/** `int *`, `int (*)[3]`, `int [3][4]`, or a reference to one. */
const POINTER_OR_ARRAY = /(?:\*(?: ?const)?|\[\d*\]) ?&?$/;
/** How a pointer is printed, also where a typedef hides its type. lldb prints a smart pointer so too. */
const ADDRESS = /^0x[\da-f]+$/i;
/** By its type, or by gdb's summary. */
const VECTOR = /^(?:const )?std::(?:\w+::)?(?:vector|array)\b/;
const SMART_POINTER = /^(?:const )?std::(?:\w+::)?(?:unique|shared)_ptr</;
/** By its type, or by gdb's summary. */
const MAP = /^[^<]*(?:map|dictionary)(?:<| with )/i;
/** The type of a map's entry. */
const ENTRY = /^[^<]*pair<(?:const |[^,]* const,)/;
/** `with 3 elements` from gdb, which then gives keys and values in turn, and `size=3` from the others. */
const COUNT = /(\bwith |\bsize ?= ?)(\d+)/;

/** What the debugger may evaluate with no effect, or a value that came as a child, or both. */
type Reached =
  | { readonly text: string; readonly variable?: DebugVariable }
  | { readonly text?: undefined; readonly variable: DebugVariable };

function refuse(): never {
  throw new MishapError({ code: 'side-effect' });
}

function absent(): never {
  throw new MishapError({ code: 'out-of-scope', isItem: true });
}

const isPointerOrArray = ({ type = '', value }: DebugVariable): boolean =>
  POINTER_OR_ARRAY.test(type) || (ADDRESS.test(value) && !type.includes('<'));

class Reach {
  constructor(
    private readonly adapter: Adapter,
    private readonly dialect: Dialect,
    private readonly evaluate: (text: string) => Promise<DebugVariable>,
  ) {}

  async valueOf(reached: Reached): Promise<DebugVariable> {
    return reached.text === undefined ? reached.variable : (reached.variable ?? this.evaluate(reached.text));
  }

  async follow(term: Term): Promise<Reached> {
    switch (term.kind) {
      case 'name':
      case 'literal':
        return term;
      case 'member':
        return this.member(await this.follow(term.owner), term.operator, term.name);
      case 'item':
        return this.item(await this.follow(term.owner), await this.follow(term.key));
      case 'pointer':
        return {
          text: `(${term.operator}${await this.pointer(await this.follow(term.operand), term.operator)})`,
        };
      case 'arithmetic': {
        const operands = [];
        for (const each of term.operands) operands.push(await this.operand(await this.follow(each)));
        return { text: `(${joined(term.operators, operands)})` };
      }
      default:
        return refuse();
    }
  }

  /** The text of a number, a character or a string. gdb and lldb give a reference to one as its only child. */
  private async scalar(reached: Reached): Promise<string | undefined> {
    if (reached.text !== undefined && /^\d+$/.test(reached.text)) return reached.text;
    const quoted = /^["']([^\\]*)["']$/.exec(reached.text ?? '');
    if (quoted) return quoted[1];
    const variable = await this.valueOf(reached);
    const own = scalarOf(variable);
    if (own || !variable.type?.endsWith('&')) return own?.text;
    const children = await this.adapter.children(variable, { start: 0, count: 2 });
    const isReferent = children.length === 1 && variable.type.includes(children[0].type ?? '?');
    return isReferent ? scalarOf(children[0])?.text : undefined;
  }

  private async operand(reached: Reached): Promise<string> {
    const number = await this.scalar(reached);
    if (number !== undefined && /^-?\d+$/.test(number)) return reached.text ?? `(${number})`;
    return this.pointer(reached, '');
  }

  /** The text of a value to which `operator` may be applied. */
  private async pointer(reached: Reached, operator: string): Promise<string> {
    const text = reached.text ?? refuse();
    if (text === 'this') return text;
    const variable = await this.valueOf(reached);
    const isSmart = ['*', '->'].includes(operator) && SMART_POINTER.test(variable.type ?? '');
    const isAddressable = operator === '&' && variable.variablesReference === 0;
    return isPointerOrArray(variable) || isSmart || isAddressable ? text : refuse();
  }

  private async member(owner: Reached, operator: string, name: string): Promise<Reached> {
    // Outside C and C++, `a.b` may call a method or a getter.
    if (owner.text !== undefined && this.dialect.hasGarbage)
      return {
        text: (operator === '->' ? await this.pointer(owner, operator) : owner.text) + operator + name,
      };
    const children = await this.adapter.children(await this.valueOf(owner));
    // Ruby lists a field as `@name`, and .NET's debuggers as `name [int]`.
    return { variable: children.find((child) => child.name.replace(/^@| .*/g, '') === name) ?? refuse() };
  }

  private async item(owner: Reached, key: Reached): Promise<Reached> {
    const variable = await this.valueOf(owner);
    const wanted = (await this.scalar(key)) ?? refuse();
    const index = /^-?\d+$/.test(wanted) ? Number(wanted) : undefined;
    if (isPointerOrArray(variable) && owner.text !== undefined && index !== undefined)
      return { text: `${owner.text}[${index}]` };
    if (/\*(?: ?const)?$/.test(variable.type ?? '')) refuse();
    if (MAP.test(variable.type ?? '') || MAP.test(variable.value)) return this.entry(variable, wanted);
    const list = (await List.of(this.adapter, variable)) ?? refuse();
    if (list.length === 0) absent();
    // A typedef hides the name of a map.
    if (ENTRY.test((await list.at(0, 1)).type ?? '')) return this.entry(variable, wanted);
    if (index === undefined) refuse();
    if (index < 0 || index >= list.length) absent();
    // A vector's own subscript is harmless once the index is known to be inside.
    const isVector =
      owner.text !== undefined && (VECTOR.test(variable.type ?? '') || VECTOR.test(variable.value));
    const item = await list.at(index, index + 1);
    return isVector ? { text: `${owner.text}[${index}]`, variable: item } : { variable: item };
  }

  private async entry(map: DebugVariable, wanted: string): Promise<Reached> {
    const [, wording, stated] = COUNT.exec(map.value) ?? refuse();
    const count = Number(stated);
    // lldb 19 gives libstdc++'s hash tables a size of 0, whatever they hold.
    const mayBeUnlisted = count === 0 && wording !== 'with ' && map.type?.includes('unordered_') === true;
    if (count > MOST_ITEMS || mayBeUnlisted) refuse();
    const children = count === 0 ? [] : await this.adapter.children(map);
    const stride = children.length === 2 * count && wording === 'with ' ? 2 : 1;
    for (let index = 0; index < count; index++) {
      const child = children.at(index * stride) ?? refuse();
      const pair = stride === 2 ? [child, children[2 * index + 1]] : await this.adapter.children(child);
      if (stride === 1 && (pair.at(0)?.name !== 'first' || pair.at(1)?.name !== 'second')) refuse();
      if ((scalarOf(pair[0]) ?? refuse()).text === wanted)
        return { variable: await this.adapter.resolve(pair[1]) };
    }
    return absent();
  }
}

/** The value of a watch. `evaluate` is given only text that is harmless, or that a person has allowed. */
export async function reach(
  { expression, mayAct }: Pick<Watch, 'expression' | 'mayAct'>,
  adapter: Adapter,
  dialect: Dialect,
  evaluate: (text: string) => Promise<DebugVariable>,
): Promise<DebugVariable> {
  if (mayAct) return evaluate(expression);
  const term = termOf(expression);
  // Java has no operator and no field that runs code.
  if (dialect.languageId === 'java') return evaluate(expression);
  const walk = new Reach(adapter, dialect, evaluate);
  return walk.valueOf(await walk.follow(term));
}
