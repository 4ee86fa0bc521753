import { Adapter, AdapterError, unlessRefused, type DebugVariable, type ItemPage } from './adapter';
import { statedSize } from './list';
import { MishapError } from './snapshot';

/** An array, `int[3][]@8`, or a collection, `ArrayList@9 size=3`. */
const SIZED = /^[^\s"@[]+(?:\[\w+\](?:\[\])*@\w+|@\w+ size=\w+)$/;
/** An object with its `toString()`: `Integer@12 "5"`. */
const DETAILED = /^\S+ "(.*)"$/s;
const BOXES = ['Integer', 'Long', 'Short', 'Byte', 'Double', 'Float', 'Boolean'];
/** The types of items that the program prints better than the adapter does, and with no comma. */
const NUMBERS = [...BOXES, 'double', 'float', 'null'];
/** Objects whose `toString()` is their value, and never changes. */
const CONSTANTS = [...BOXES, 'Character', 'BigInteger', 'BigDecimal'];
const BUILDERS = ['StringBuilder', 'StringBuffer'];
/** An enum's constant has this field. It is `name (Enum)` where the enum declares a `name` of its own. */
const ENUM_NAME = /^name(?: \((?:java\.lang\.)?Enum\))?$/;
/** Opening a box takes a request. Printing a page of them takes about as long as this many. */
const MOST_OPENED = 8;

/** With strings, characters and sizes as gdb prints them. Java's adapter escapes nothing, and quotes no `char`. */
function inCommonForm(variable: DebugVariable): DebugVariable {
  const type = variable.type?.replace(/^java\.(?:lang|math)\./, '');
  let { value } = variable;
  if (type === 'char') value = `${value.charCodeAt(0)} '${value}'`;
  else if (type === 'String' && value.startsWith('"')) value = JSON.stringify(value.slice(1, -1));
  else if (SIZED.test(value)) value = `size=${variable.indexedVariables ?? 0}`;
  return { ...variable, type, value };
}

const plain = (variable: DebugVariable, value: string, type = variable.type): DebugVariable =>
  inCommonForm({ name: variable.name, value, type, variablesReference: 0 });

/** It makes a format string of a list's expression, so `%` is spelt as an escape. */
const withoutPercent = (expression: string): string => expression.replaceAll('%', '\\u0025');

/** An expression for the array that has the items of an array or a collection. */
function arrayOf({ type = '', evaluateName }: DebugVariable): string {
  if (!type.endsWith('[]')) return `((java.util.Collection) (${evaluateName})).toArray()`;
  return `((${/^(?:double|float)\[\]$/.test(type) ? type : 'Object[]'}) (${evaluateName}))`;
}

/** The static fields that a setting adds, and an inner class's link to its owner, are no part of an object's value. */
const isOwnField = ({ name, presentationHint }: DebugVariable): boolean =>
  presentationHint?.attributes?.includes('static') !== true && !name.startsWith('this$');

/** The Debugger for Java extension, which is java-debug. */
export class JavaAdapter extends Adapter {
  /** Boxes and enums' constants, by how they are printed: `Tile@12`. */
  private readonly constants = new Map<string, DebugVariable>();

  override async evaluate(expression: string): Promise<DebugVariable> {
    const variable = { ...(await this.find(expression)), name: expression, evaluateName: expression };
    // Resolving any other object would call a `toString()` that a person wrote.
    return [...CONSTANTS, ...BUILDERS].includes(variable.type ?? '') ? this.resolve(variable) : variable;
  }

  /** None for a lazy object, until it is resolved. */
  override async children(variable: DebugVariable, page?: ItemPage): Promise<DebugVariable[]> {
    if (variable.presentationHint?.lazy) return [];
    const children = (await super.children(variable, page)).map(inCommonForm);
    if (variable.type === undefined) return children;
    if (variable.evaluateName === undefined || statedSize(variable) === undefined)
      return children.filter(isOwnField).map((field) => ({ ...field, evaluateName: undefined }));
    // Its own `evaluateName` for an item is not always Java.
    const array = arrayOf(variable);
    const items = children.map((item) => ({ ...item, evaluateName: `${array}[${item.name}]` }));
    return this.withNumbers(items, array, page?.start ?? 0);
  }

  override async resolve(variable: DebugVariable): Promise<DebugVariable> {
    const { type = '', value, variablesReference } = variable;
    if (variablesReference === 0 || statedSize(variable) !== undefined) return variable;
    if (type === 'String') return this.unlessCut(variable, JSON.parse(value) as string);
    const known = this.constants.get(value);
    if (known) return known;
    const object = await this.opened(variable);
    const text = DETAILED.exec(object.value)?.[1];
    if (text !== undefined && BUILDERS.includes(type))
      return plain(await this.unlessCut(object, text), `"${text}"`, 'String');
    const constant = await this.constantOf(object, text);
    if (constant) this.constants.set(value, constant);
    return constant ?? object;
  }

  private async find(expression: string): Promise<DebugVariable> {
    // It fails on a list in a list that was evaluated, and not on one that is an item. This fails for an `int`.
    const holder = await unlessRefused(super.evaluate(`(new Object[]{${withoutPercent(expression)}})`));
    const item = holder && (await super.children(holder)).at(0);
    try {
      return inCommonForm(item ?? (await super.evaluate(expression)));
    } catch (error) {
      // It evaluates nothing in a method that has a local such as `List<Integer>[] graph`.
      const isKnown = error instanceof AdapterError && !error.message.includes('cannot be resolved');
      const listed = isKnown ? await this.inScope(expression.split('.')) : undefined;
      if (!listed) throw error;
      return listed;
    }
  }

  /** A local or a field of `this`, and then its fields in turn. */
  private async inScope([name, ...fields]: readonly string[]): Promise<DebugVariable | undefined> {
    const fieldOf = async (
      owner: DebugVariable | undefined,
      field: string,
    ): Promise<DebugVariable | undefined> =>
      owner && (await this.children(await this.opened(owner))).find((child) => child.name === field);
    const scope = (await this.scopes()).at(0);
    let variable = (await fieldOf(scope, name)) ?? (await fieldOf(await fieldOf(scope, 'this'), name));
    for (const field of fields) variable = await fieldOf(variable, field);
    return variable;
  }

  /** An object that has a `toString()` is lazy: its one child is the object again, with that text and its fields. */
  private async opened(variable: DebugVariable): Promise<DebugVariable> {
    const object = variable.presentationHint?.lazy ? (await super.children(variable)).at(0) : undefined;
    return object ? { ...object, name: variable.name, type: variable.type } : variable;
  }

  /** What is in a box, or the name of an enum's constant. `text` is the object's `toString()`. */
  private async constantOf(object: DebugVariable, text?: string): Promise<DebugVariable | undefined> {
    const { type = '' } = object;
    const isBox = CONSTANTS.includes(type);
    if (isBox && text !== undefined) return plain(object, text, type === 'Character' ? 'char' : type);
    const fields = await this.children(object);
    if (isBox) return fields.find(({ name }) => name === 'value');
    const isEnum = fields.some(({ name }) => name === 'ordinal');
    const name = isEnum ? fields.find((field) => ENUM_NAME.test(field.name)) : undefined;
    return name && plain(object, name.value.slice(1, -1));
  }

  /** A setting cuts a long string short with `...`, which a row of a maze may end in too. */
  private async unlessCut(string: DebugVariable, text: string): Promise<DebugVariable> {
    if (!text.endsWith('...')) return string;
    const fields = new Map((await super.children(string)).map((field) => [field.name, field]));
    const bytesEach = 2 ** Number(fields.get('coder')?.value ?? 0);
    const length = Number(
      fields.get('count')?.value ?? Number(fields.get('value')?.indexedVariables) / bytesEach,
    );
    if (length > text.length) throw new MishapError({ code: 'truncated' });
    return string;
  }

  /** It rounds a `double` to six decimals and leaves a box closed, so the program is asked to print them. */
  private async withNumbers(items: DebugVariable[], array: string, start: number): Promise<DebugVariable[]> {
    if (!items.every(({ type = '' }) => NUMBERS.includes(type))) return items;
    // A `Double` is rounded too, where a setting leaves out its `toString()`.
    const isRounded = items.some(
      ({ type = '', presentationHint }) => /^(?:double|float)$/i.test(type) && !presentationHint?.lazy,
    );
    const closed = items.filter(({ type, value }) => type !== 'null' && !this.constants.has(value));
    if (!isRounded && closed.length <= MOST_OPENED) return items;
    const range = `java.util.Arrays.copyOfRange(${array}, ${start}, ${start + items.length})`;
    const printed = await unlessRefused(super.evaluate(`java.util.Arrays.toString(${range})`));
    const texts = /^"\[(.*)\]"$/.exec(printed?.value ?? '')?.[1].split(', ');
    if (texts?.length === items.length) return items.map((item, index) => plain(item, texts[index]));
    if (isRounded) throw new MishapError({ code: 'truncated' });
    return items;
  }
}
