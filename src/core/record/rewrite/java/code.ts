import {
  attributeBytes,
  ByteReader,
  readAttributes,
  table,
  u2,
  u4,
  type Bytes,
  type ClassAttributes,
  type ConstantPool,
} from './classFile';
import { isBetween, OP, operandSize } from './opcodes';

// The instructions of one method, and how they are written again with more between them.

/** A jump's target is kept as a place in the code, and is written as an offset of `size` bytes. */
type Operand = Bytes | { readonly target: number; readonly size: 2 | 4 };

export interface Instruction {
  readonly pc: number;
  /** Of a wide instruction, that of the one that it widens. */
  readonly op: number;
  readonly isWide: boolean;
  readonly operands: readonly Operand[];
  /** Its first operand: a local's slot, or an index in the pool. */
  readonly index: number;
  readonly line: number;
}

export interface LocalVariable {
  readonly start: number;
  readonly end: number;
  readonly name: string;
  readonly type: string;
  readonly slot: number;
}

/** Instructions that go round one of a method's own. They do not jump, and leave the stack as they found it. */
export interface Surround {
  readonly before?: Bytes;
  readonly after?: Bytes;
}

export const targetsOf = ({ operands }: Instruction): number[] =>
  operands.flatMap((operand) => ('target' in operand ? operand.target : []));

const isSwitch = (op: number): boolean => op === OP.tableswitch || op === OP.lookupswitch;

/** A switch's table begins at a multiple of four. */
const paddingAfter = (pc: number): number => 3 - (pc % 4);

function readOperands(reader: ByteReader, op: number, pc: number): Operand[] {
  const far = (): Operand => ({ target: pc + reader.s4(), size: 4 });
  if (op === OP.gotoW) return [far()];
  if (isBetween(op, OP.ifeq, OP.goto) || isBetween(op, OP.ifnull, OP.ifnonnull))
    return [{ target: pc + reader.s2(), size: 2 }];
  if (!isSwitch(op)) return [reader.take(operandSize(op))];
  reader.take(paddingAfter(pc));
  const otherwise = far();
  const first = reader.s4();
  if (op === OP.lookupswitch)
    return [otherwise, u4(first), ...Array.from({ length: first }, () => [reader.take(4), far()]).flat()];
  const last = reader.s4();
  return [otherwise, u4(first), u4(last), ...Array.from({ length: last - first + 1 }, far)];
}

function readInstructions(code: Bytes, lines: ReadonlyMap<number, number>): Instruction[] {
  const instructions: Instruction[] = [];
  for (const reader = new ByteReader(code); reader.at < code.length;) {
    const pc = reader.at;
    const isWide = code[pc] === OP.wide;
    const op = reader.take(isWide ? 2 : 1)[Number(isWide)];
    const first = new ByteReader(code, reader.at);
    const operands = isWide ? [reader.take(2 * operandSize(op))] : readOperands(reader, op, pc);
    const index = isWide || operandSize(op) > 1 ? first.u2() : first.u1();
    const line = lines.get(pc) ?? instructions.at(-1)?.line ?? 0;
    instructions.push({ pc, op, isWide, operands, index, line });
  }
  return instructions;
}

/** `moved` gives the new offset of a jump's target. */
function instructionBytes(own: Instruction, pc: number, moved: (target: number) => number): Bytes {
  const operands = own.operands.flatMap((operand) =>
    'target' in operand ? u4(moved(operand.target) - pc).slice(-operand.size) : operand,
  );
  const padding = new Array<number>(isSwitch(own.op) ? paddingAfter(pc) : 0).fill(0);
  return [...(own.isWide ? [OP.wide] : []), own.op, ...padding, ...operands];
}

const FRAME = { oneItem: 64, reserved: 128, wideOneItem: 247, wideSame: 251, full: 255 };
const ITEM = { object: 7, uninitialized: 8 };

/** The verifier's frames at their new offsets. An object that is not yet initialised is known by the place of its `new`. */
function movedFrames(bytes: Bytes, starts: readonly number[], places: readonly number[]): Bytes {
  const reader = new ByteReader(bytes);
  const item = (): Bytes => {
    const tag = reader.u1();
    if (tag < ITEM.object) return [tag];
    return [tag, ...u2(tag === ITEM.uninitialized ? places[reader.u2()] : reader.u2())];
  };
  const itemsOf = (kind: number): Bytes => {
    if (kind === FRAME.full) return [...table(reader.table(item)), ...table(reader.table(item))];
    const count = kind === FRAME.wideOneItem ? 1 : Math.max(kind - FRAME.wideSame, 0);
    return Array.from({ length: count }, item).flat();
  };
  let pc = -1;
  const frame = (): Bytes => {
    const own = reader.u1();
    const widened = own < FRAME.oneItem ? FRAME.wideSame : FRAME.wideOneItem;
    const kind = own < FRAME.reserved ? widened : own;
    const previous = pc < 0 ? -1 : starts[pc];
    pc += 1 + (own < FRAME.reserved ? own % FRAME.oneItem : reader.u2());
    return [kind, ...u2(starts[pc] - previous - 1), ...itemsOf(kind)];
  };
  return table(reader.table(frame));
}

const MOST_CODE = 0xffff;
const FARTHEST_JUMP = 0x7fff;
/** The most that is inserted at one place puts so much on the stack. */
const EXTRA_STACK = 16;

/** A method's Code attribute. */
export class MethodCode {
  readonly instructions: readonly Instruction[];
  readonly locals: readonly LocalVariable[];
  /** The first slot that the method does not use. */
  readonly freeSlot: number;
  private readonly mostStack: number;
  private readonly length: number;
  private readonly handlers: number[][];
  private readonly lines: ReadonlyMap<number, number>;
  private readonly frames?: Bytes;

  constructor(
    bytes: Bytes,
    private readonly pool: ConstantPool,
  ) {
    const reader = new ByteReader(bytes);
    this.mostStack = reader.u2();
    this.freeSlot = reader.u2();
    this.length = reader.s4();
    const code = reader.take(this.length);
    this.handlers = reader.table(() => [reader.u2(), reader.u2(), reader.u2(), reader.u2()]);
    const attributes = readAttributes(reader, pool);
    const rowsOf = (name: string, length: number): number[][] => {
      const own = new ByteReader(attributes.get(name) ?? table([]));
      return own.table(() => Array.from({ length }, () => own.u2()));
    };
    this.lines = new Map(rowsOf('LineNumberTable', 2).map(([pc, line]) => [pc, line]));
    this.locals = rowsOf('LocalVariableTable', 5).map(([start, length, name, type, slot]) => {
      return { start, end: start + length, name: pool.textAt(name), type: pool.textAt(type), slot };
    });
    this.frames = attributes.get('StackMapTable');
    this.instructions = readInstructions(code, this.lines);
  }

  /**
   * The attribute with a prologue, a Surround for each instruction, and other numbers for its lines. The names of
   * the locals are left out, as in a plain build, since a NullPointerException's message would use them.
   * Undefined if it is too long for a method.
   */
  toBytes(
    prologue: Bytes,
    surrounds: readonly Surround[],
    slots: number,
    lineOf: (line: number) => number,
  ): Bytes | undefined {
    // By each old offset: where a jump to it now lands, and where the instruction itself is.
    const starts: number[] = [];
    const places: number[] = [];
    let end = prologue.length;
    this.instructions.forEach((own, index) => {
      const { before = [], after = [] } = surrounds[index];
      starts[own.pc] = end;
      places[own.pc] = end + before.length;
      end += before.length + instructionBytes(own, places[own.pc], () => 0).length + after.length;
    });
    starts[this.length] = end;
    const jumpsTooFar = ({ pc, operands }: Instruction): boolean =>
      operands.some(
        (each) =>
          'target' in each && each.size === 2 && Math.abs(starts[each.target] - places[pc]) > FARTHEST_JUMP,
      );
    if (end > MOST_CODE || this.instructions.some(jumpsTooFar)) return undefined;
    const code = this.instructions.flatMap((own, index) => {
      const { before = [], after = [] } = surrounds[index];
      return [...before, ...instructionBytes(own, places[own.pc], (target) => starts[target]), ...after];
    });
    const handlers = this.handlers.map(([from, to, handler, type]) =>
      [starts[from], starts[to], starts[handler], type].flatMap(u2),
    );
    const lines = [...this.lines].map(([pc, line]) => [pc && starts[pc], lineOf(line)].flatMap(u2));
    const attributes: ClassAttributes = new Map([['LineNumberTable', table(lines)]]);
    if (this.frames) attributes.set('StackMapTable', movedFrames(this.frames, starts, places));
    const head = [u2(this.mostStack + EXTRA_STACK), u2(slots), u4(end)].flat();
    return [head, prologue, code, table(handlers), attributeBytes(attributes, this.pool)].flat();
  }
}
