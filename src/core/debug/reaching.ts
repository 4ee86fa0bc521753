import type { Adapter, DebugVariable } from './adapter';
import { entriesOf } from './containers';
import type { Dialect } from './dialects';
import { keyedKindOf, List } from './list';
import { MOST_ITEMS } from './members';
import { integerOf, scalarOf } from './printed';
import { MishapError, type Watch } from './snapshot';
import { joined, termOf, type Term } from './terms';

// Follows a term in a debugger that has no probe. In C++, `m[k]` inserts into a map, and any operator may be a
// person's own. So an operator is evaluated only on a type that has it built in, and an item of a container is
// taken from its listed children.

/** `int *`, `int (*)[3]`, `int [3][4]`, or a reference to one. */
const POINTER_OR_ARRAY = /(?:\*(?: ?const)?|\[\d*\]) ?&?$/;
/** How lldb prints a pointer, a smart pointer and a reference. */
const ADDRESS = /^0x[\da-f]+$/i;
/** By its type, or by gdb's summary. */
const VECTOR = /^(?:const )?std::(?:\w+::)?(?:vector|array)\b/;
const SMART_POINTER = /^(?:const )?std::(?:\w+::)?(?:unique|shared)_ptr</;
/** The type of a map's entry. */
const ENTRY = /^[^<]*pair<(?:const |[^,]* const,)/;
/** A type and a value. lldb gives libstdc++'s hash tables a size of 0, whatever they hold. */
const UNLISTED = /^[^<]*unordered_.* size=0$/;
/** An enum's constant, as `keyTextOf` gives it. */
const ENUM = /^[\p{L}_]/u;
/** `12` and `"ab"`, which need no debugger. `012` is octal. */
const PLAIN_LITERAL = /^(?:0|[1-9]\d*|"[^\\]*")$/;
const INTEGER = /^-?\d+$/;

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

const isPointerOrArray = ({ type = '' }: DebugVariable): boolean => POINTER_OR_ARRAY.test(type);

/** A pointer's children are not its items. Behind a typedef, it cannot be told from a reference. */
const mayBePointer = ({ type = '', value }: DebugVariable): boolean =>
  /\*(?: ?const)?$/.test(type) || (ADDRESS.test(value) && !/[<&]/.test(type));

/** `int` for `const int &`. */
const bareTypeOf = ({ type = '' }: DebugVariable): string => type.replace(/\bconst\b|[ &]/g, '');

/** A value as a subscript: digits for a number, a character or a truth value, a string in quotes, or an enum's name. */
function keyTextOf(variable: DebugVariable): string | undefined {
  const integer = integerOf(variable);
  if (Number.isSafeInteger(integer)) return String(integer);
  const scalar = scalarOf(variable);
  return scalar?.kind === 'string' ? `"${scalar.text}"` : scalar?.text;
}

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

  /** gdb and lldb give what a reference stands for as its only child. */
  private async keyText(reached: Reached): Promise<string | undefined> {
    if (PLAIN_LITERAL.test(reached.text ?? '')) return reached.text;
    const variable = await this.valueOf(reached);
    if (!variable.type?.endsWith('&') || variable.variablesReference === 0) return keyTextOf(variable);
    const children = await this.adapter.children(variable, { start: 0, count: 2 });
    const isReferent = children.length === 1 && bareTypeOf(children[0]) === bareTypeOf(variable);
    return keyTextOf(isReferent ? children[0] : variable);
  }

  /** Undefined for a key that is no index. An enum has no conversion that a person wrote, so it may be cast. */
  private async index(key: Reached, keyText: string): Promise<number | undefined> {
    if (INTEGER.test(keyText)) return Number(keyText);
    const isEnum = this.dialect.hasGarbage && key.text !== undefined && ENUM.test(keyText);
    return isEnum ? integerOf(await this.evaluate(`((int) ${key.text})`)) : undefined;
  }

  private async operand(reached: Reached): Promise<string> {
    const number = (await this.keyText(reached)) ?? '';
    return INTEGER.test(number) ? (reached.text ?? `(${number})`) : this.pointer(reached, '');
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
    const wanted = (await this.keyText(key)) ?? refuse();
    const index = await this.index(key, wanted);
    if (isPointerOrArray(variable) && owner.text !== undefined && index !== undefined)
      return { text: `${owner.text}[${index}]` };
    if (mayBePointer(variable)) refuse();
    if (keyedKindOf(variable) === 'map') return this.entry(variable, wanted);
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
    if (UNLISTED.test(`${map.type} ${map.value}`)) refuse();
    const entries = (await entriesOf(this.adapter, map, 'map')) ?? refuse();
    if (entries.count > MOST_ITEMS) refuse();
    for (let index = 0; index < entries.count; index++) {
      const { key, value } = await entries.at(index);
      if ((keyTextOf(key) ?? refuse()) === wanted) return { variable: value ?? refuse() };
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
