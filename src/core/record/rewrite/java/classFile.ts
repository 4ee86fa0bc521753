// A class file, as chapter 4 of The Java Virtual Machine Specification has it. Only its methods are taken apart.

export type Bytes = readonly number[];

export const u2 = (value: number): Bytes => [(value >> 8) & 0xff, value & 0xff];

export const u4 = (value: number): Bytes => [...u2(value >> 16), ...u2(value)];

/** A count, and then the items. */
export const table = (items: readonly Bytes[]): Bytes => [...u2(items.length), ...items.flat()];

export class ByteReader {
  constructor(
    private readonly bytes: Bytes,
    public at = 0,
  ) {}

  u1(): number {
    return this.bytes[this.at++];
  }

  u2(): number {
    return (this.u1() << 8) | this.u1();
  }

  s2(): number {
    return (this.u2() << 16) >> 16;
  }

  s4(): number {
    return (this.u2() << 16) | this.u2();
  }

  take(count: number): Bytes {
    this.at += count;
    return this.bytes.slice(this.at - count, this.at);
  }

  table<Item>(read: () => Item): Item[] {
    return Array.from({ length: this.u2() }, read);
  }
}

export const TAG = {
  text: 1,
  integer: 3,
  long: 5,
  double: 6,
  class: 7,
  string: 8,
  field: 9,
  method: 10,
  pair: 12,
};
/** The size of each kind of constant but a text, by its tag. */
const CONSTANT_SIZES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];
const ENCODED_CHARACTER = /[\xc0-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}/g;

/** UTF-8, in which each half of a surrogate pair is spelled on its own. */
function decoded(bytes: Bytes): string {
  const raw = bytes.map((byte) => String.fromCharCode(byte)).join('');
  return raw.replace(ENCODED_CHARACTER, (own) => {
    const [first, ...rest] = Array.from(own, (letter) => letter.charCodeAt(0));
    return String.fromCharCode(rest.reduce((code, byte) => (code << 6) | (byte & 0x3f), first & 0x1f));
  });
}

/** A field or a method, as an instruction names it. */
export interface JavaMember {
  readonly owner: string;
  readonly name: string;
  readonly descriptor: string;
}

export class ConstantPool {
  private readonly entries: Bytes[] = [[]];
  private readonly texts = new Map<number, string>();
  private readonly indexes = new Map<string, number>();

  constructor(reader: ByteReader) {
    for (const count = reader.u2(); this.entries.length < count;) {
      const tag = reader.u1();
      const bytes = reader.take(tag === TAG.text ? reader.u2() : CONSTANT_SIZES[tag]);
      if (tag === TAG.text) this.noteText(decoded(bytes), bytes);
      else this.entries.push([tag, ...bytes]);
      // These take two places.
      if (tag === TAG.long || tag === TAG.double) this.entries.push([]);
    }
  }

  get size(): number {
    return this.entries.length;
  }

  textAt(index: number): string {
    return this.texts.get(index) ?? '';
  }

  classAt(index: number): string {
    return this.textAt(this.partsAt(index)[0]);
  }

  /** What `invokedynamic` names has no owner. */
  memberAt(index: number): JavaMember {
    const [owner, pair] = this.partsAt(index);
    const [name, descriptor] = this.partsAt(pair).map((part) => this.textAt(part));
    return { owner: this.entries[owner]?.[0] === TAG.class ? this.classAt(owner) : '', name, descriptor };
  }

  /** The index of a text, which is in ASCII unless the pool has it already. */
  text(text: string): number {
    const codes = Array.from(text, (letter) => letter.charCodeAt(0));
    return this.indexes.get(`"${text}`) ?? this.noteText(text, codes);
  }

  add(tag: number, bytes: Bytes): number {
    const entry = [tag, ...bytes];
    const index = this.indexes.get(entry.join()) ?? this.entries.push(entry) - 1;
    this.indexes.set(entry.join(), index);
    return index;
  }

  member(tag: number, { owner, name, descriptor }: JavaMember): number {
    const pair = this.add(TAG.pair, [...u2(this.text(name)), ...u2(this.text(descriptor))]);
    return this.add(tag, [...u2(this.add(TAG.class, u2(this.text(owner)))), ...u2(pair)]);
  }

  toBytes(): Bytes {
    return table(this.entries);
  }

  private noteText(text: string, bytes: Bytes): number {
    const index = this.entries.push([TAG.text, ...u2(bytes.length), ...bytes]) - 1;
    this.texts.set(index, text);
    this.indexes.set(`"${text}`, index);
    return index;
  }

  private partsAt(index: number): number[] {
    const reader = new ByteReader(this.entries[index], 1);
    return [reader.u2(), reader.u2()];
  }
}

export type ClassAttributes = Map<string, Bytes>;

export const readAttributes = (reader: ByteReader, pool: ConstantPool): ClassAttributes =>
  new Map(reader.table(() => [pool.textAt(reader.u2()), reader.take(reader.s4())] as const));

export const attributeBytes = (attributes: ClassAttributes, pool: ConstantPool): Bytes =>
  table([...attributes].map(([name, bytes]) => [...u2(pool.text(name)), ...u4(bytes.length), ...bytes]));

export interface DeclaredMember extends JavaMember {
  readonly isStatic: boolean;
  readonly flags: number;
  readonly attributes: ClassAttributes;
}

export interface ClassFile {
  readonly pool: ConstantPool;
  readonly fields: readonly DeclaredMember[];
  readonly methods: readonly DeclaredMember[];
  /** With what has been added to the pool, and the members' attributes as they are now. */
  toBytes(): Bytes;
}

const STATIC_FLAG = 0x8;

export function readClassFile(bytes: Bytes): ClassFile {
  const reader = new ByteReader(bytes);
  const markAndVersion = reader.take(8);
  const pool = new ConstantPool(reader);
  const flagsAndNames = reader.take(6);
  const interfaces = reader.table(() => reader.take(2));
  const owner = pool.classAt(new ByteReader(flagsAndNames, 2).u2());
  const readMember = (): DeclaredMember => {
    const flags = reader.u2();
    const name = pool.textAt(reader.u2());
    const descriptor = pool.textAt(reader.u2());
    const isStatic = (flags & STATIC_FLAG) !== 0;
    return { owner, name, descriptor, flags, isStatic, attributes: readAttributes(reader, pool) };
  };
  const memberBytes = ({ flags, name, descriptor, attributes }: DeclaredMember): Bytes =>
    [...[flags, pool.text(name), pool.text(descriptor)].map(u2), attributeBytes(attributes, pool)].flat();
  const fields = reader.table(readMember);
  const methods = reader.table(readMember);
  const toBytes = (): Bytes => {
    const members = [fields, methods].flatMap((each) => table(each.map(memberBytes)));
    const rest = bytes.slice(reader.at);
    return [markAndVersion, pool.toBytes(), flagsAndNames, table(interfaces), members, rest].flat();
  };
  return { pool, fields, methods, toBytes };
}
