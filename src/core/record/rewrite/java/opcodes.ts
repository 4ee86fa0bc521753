import { TAG, u2, u4, type Bytes, type ConstantPool } from './classFile';

// The JVM's instructions, as far as the recorder reads or writes them.

export const OP = {
  aconstNull: 1,
  iconstM1: 2,
  iconst0: 3,
  iconst5: 8,
  bipush: 16,
  sipush: 17,
  ldcW: 19,
  iload: 21,
  iaload: 46,
  saload: 53,
  istore: 54,
  astore: 58,
  astore0: 75,
  astore3: 78,
  iastore: 79,
  aastore: 83,
  sastore: 86,
  dup: 89,
  dup2: 92,
  ifeq: 153,
  goto: 167,
  tableswitch: 170,
  lookupswitch: 171,
  areturn: 176,
  getstatic: 178,
  getfield: 180,
  putfield: 181,
  invokevirtual: 182,
  invokestatic: 184,
  invokeinterface: 185,
  invokedynamic: 186,
  newarray: 188,
  anewarray: 189,
  wide: 196,
  multianewarray: 197,
  ifnull: 198,
  ifnonnull: 199,
  gotoW: 200,
};

export const isBetween = (op: number, first: number, last: number): boolean => first <= op && op <= last;

/** By the number of bytes after the opcode, the ranges of opcodes that have so many. */
const OPERAND_SIZES = [
  { size: 1, ranges: [16, 16, 18, 18, 21, 25, 54, 58, 188, 188] },
  { size: 2, ranges: [17, 17, 19, 20, 132, 132, 153, 167, 178, 184, 187, 187, 189, 189, 192, 193, 198, 199] },
  { size: 3, ranges: [197, 197] },
  { size: 4, ranges: [185, 186, 200, 200] },
];

/** For any instruction but a switch or a wide one. */
export const operandSize = (op: number): number =>
  OPERAND_SIZES.find(({ ranges }) =>
    ranges.some((first, index) => index % 2 === 0 && isBetween(op, first, ranges[index + 1])),
  )?.size ?? 0;

export const OBJECT = 'Ljava/lang/Object;';
/** The order in which each family of opcodes has its types. An array's goes on to byte, char and short. */
const TYPE_ORDER = ['I', 'J', 'F', 'D', OBJECT];
const DESCRIBED_TYPE = /\[{0,255}(?:L[^;]{1,1000};|[A-Z])/g;

export const isReference = (type: string): boolean => type.length > 1;

export const slotsOf = (type: string): number => (type === 'J' || type === 'D' ? 2 : 1);

/** The type of what an instruction such as `iastore` stores. */
export const storedType = (op: number): string => TYPE_ORDER.at(op - OP.iastore) ?? 'I';

/** The types of a method's parameters and of its result. */
export function typesIn(descriptor: string): { parameters: string[]; result: string } {
  const types = [...(descriptor.match(DESCRIBED_TYPE) ?? [])];
  return { parameters: types.slice(0, -1), result: types[types.length - 1] };
}

function onLocal(first: number, type: string, slot: number): Bytes {
  const op = first + Math.max(TYPE_ORDER.indexOf(isReference(type) ? OBJECT : type), 0);
  return slot > 0xff ? [OP.wide, op, ...u2(slot)] : [op, slot];
}

export const loadLocal = (type: string, slot: number): Bytes => onLocal(OP.iload, type, slot);

export const storeLocal = (type: string, slot: number): Bytes => onLocal(OP.istore, type, slot);

export function pushNumber(value: number, pool: ConstantPool): Bytes {
  if (value <= OP.iconst5 - OP.iconst0) return [OP.iconst0 + value];
  return value <= 0x7fff ? [OP.sipush, ...u2(value)] : [OP.ldcW, ...u2(pool.add(TAG.integer, u4(value)))];
}

export const pushText = (text: string, pool: ConstantPool): Bytes => [
  OP.ldcW,
  ...u2(pool.add(TAG.string, u2(pool.text(text)))),
];
