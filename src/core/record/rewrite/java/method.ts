import { ancestorsOf, is } from '../../../syntax/tree';
import type { CodePlace, RecorderCalls } from './calls';
import type { Bytes, ConstantPool, DeclaredMember } from './classFile';
import { targetsOf, type Instruction, type MethodCode, type Surround } from './code';
import { holdTop, inStep, roundCall, roundFieldStore, roundRead, roundReference, roundStore } from './hooks';
import { isContainerType, isStandardOutput, mayHoldGrid } from './library';
import { isBetween, loadLocal, OP, storedType, typesIn } from './opcodes';
import type { JavaLayout, JavaStatement } from './statements';
import type { Rewrite } from '../rewrite';

/** What the methods of one file share. */
export interface JavaFile {
  readonly rewrite: Rewrite;
  readonly layout: JavaLayout;
  /** The number of the variable that a field is. */
  field(name: string): number;
  newLoop(): number;
}

const isConstant = (own: Instruction | undefined): boolean =>
  own !== undefined && (isBetween(own.op, OP.iconstM1, OP.iconst5) || isBetween(own.op, OP.bipush, OP.ldcW));

/** Where the outermost loops begin. A loop ends with the last jump back to there. */
function outerLoops(instructions: readonly Instruction[]): Set<number> {
  const loops = instructions
    .flatMap((own) => targetsOf(own).flatMap((start) => (start <= own.pc ? { start, end: own.pc } : [])))
    .sort((a, b) => a.start - b.start);
  const starts = new Set<number>();
  let reached = -1;
  for (const { start, end } of loops) {
    if (start > reached) starts.add(start);
    reached = Math.max(reached, end);
  }
  return starts;
}

/** Chooses where one method calls the recorder. */
export class MethodHooks {
  /** For each statement, the fields that it has been seen to store through. */
  private readonly roots = new Map<JavaStatement, Set<string>>();

  constructor(
    private readonly file: JavaFile,
    private readonly pool: ConstantPool,
    private readonly method: DeclaredMember,
    private readonly code: MethodCode,
    private readonly calls: RecorderCalls,
  ) {}

  prologue(): Bytes {
    const isEntry = this.method.name === 'main' || this.method.name === '<clinit>';
    return [...(isEntry ? this.calls.hook('start') : []), ...this.parameters()];
  }

  surrounds(): Surround[] {
    const { calls, code, file } = this;
    const loops = outerLoops(code.instructions);
    return code.instructions.map(({ pc, line }, index) => {
      const statement = file.layout.statementAt(line);
      const { before = [], after } = statement
        ? this.surroundOf(index, { pc, statement, start: file.layout.startOf(line) })
        : {};
      const pass = loops.has(pc) ? calls.hook('pass', calls.number(file.newLoop())) : [];
      return { before: [...pass, ...before], after };
    });
  }

  /** A lambda or a comparator is given each item of a container in turn, which is no news. */
  private parameters(): Bytes {
    const { calls, file, method } = this;
    const first = file.layout.statementAt(this.code.instructions[0].line)?.node;
    const node = first && [first, ...ancestorsOf(first)].find((each) => is(each, 'function', 'class'));
    if (!node || !is(node, 'function') || method.name.includes('$') || method.name === 'compare') return [];
    const statement = file.layout.statementOf(node);
    const given = calls.localsAt(0).flatMap(({ name, type, slot }) => {
      const variable = mayHoldGrid(type) ? statement.local(name) : undefined;
      return variable === undefined ? [] : calls.hold(loadLocal(type, slot), variable, type, 'given');
    });
    const { start } = node.children.find(({ field }) => field === 'name') ?? node;
    return given.length > 0 ? [...calls.begin({ pc: 0, start, statement }), ...given] : [];
  }

  private surroundOf(index: number, place: CodePlace): Surround {
    const { calls, file } = this;
    const own = this.code.instructions[index];
    const { op } = own;
    const { statement } = place;
    if (isBetween(op, OP.iaload, OP.saload)) return statement.hasSubscript ? roundRead(calls, place) : {};
    if (isBetween(op, OP.iastore, OP.sastore)) {
      // The other stores fill arrays that are written out in braces.
      if (statement.stores.length === 0) return {};
      return roundStore(
        calls,
        { ...place, start: file.layout.storeStart(own.line, statement) },
        storedType(op),
      );
    }
    if (op === OP.astore || isBetween(op, OP.astore0, OP.astore3))
      return { before: this.assigned(index, place) };
    if (isBetween(op, OP.getstatic, OP.putfield)) return this.roundField(own, place);
    if (op === OP.areturn) return { before: this.returned(place) };
    if (op === OP.invokedynamic) return roundReference(calls, place, this.pool.memberAt(own.index));
    if (isBetween(op, OP.invokevirtual, OP.invokeinterface))
      return roundCall(calls, place, this.pool.memberAt(own.index), op === OP.invokestatic);
    return this.makesFixedArray(index) ? { after: calls.hook('fixed', [OP.dup]) } : {};
  }

  /** A variable's scope begins after its first store, and a store may be the last instruction in that scope. */
  private assigned(index: number, place: CodePlace): Bytes {
    const { op, pc, index: operand } = this.code.instructions[index];
    const slot = op === OP.astore ? operand : op - OP.astore0;
    const next = this.code.instructions[index + 1].pc;
    const local = [pc, next].flatMap((at) => this.calls.localsAt(at)).find((each) => each.slot === slot);
    const variable = local && mayHoldGrid(local.type) ? place.statement.local(local.name) : undefined;
    return local && variable !== undefined ? holdTop(this.calls, place, variable, local.type) : [];
  }

  private roundField({ op, index }: Instruction, place: CodePlace): Surround {
    const { calls, file } = this;
    const field = this.pool.memberAt(index);
    const { name, descriptor } = field;
    const { statement } = place;
    if (op === OP.getstatic)
      return isStandardOutput(field) ? { before: inStep(calls, place, 'printing') } : {};
    if (!statement.mentions(name)) return {};
    const hold = (): Bytes =>
      mayHoldGrid(descriptor) ? holdTop(calls, place, file.field(name), descriptor) : [];
    if (op === OP.getfield) return this.isFirstRoot(name, statement) ? { after: hold() } : {};
    const { before = [], after } =
      op === OP.putfield ? roundFieldStore(calls, place, field, this.method) : {};
    return { before: [...hold(), ...before], after };
  }

  /** A field of several objects is one variable. In `a.cells[i] = b.cells[i]` it holds the first. */
  private isFirstRoot(name: string, statement: JavaStatement): boolean {
    const seen = this.roots.get(statement) ?? new Set();
    if (!statement.roots.has(name) || seen.has(name)) return false;
    this.roots.set(statement, seen.add(name));
    return true;
  }

  private returned(place: CodePlace): Bytes {
    const { name, descriptor } = this.method;
    const { result } = typesIn(descriptor);
    const { node } = place.statement;
    const isUnnamed = node.type === 'return_statement' && !is(node.children.at(0), 'name', 'member');
    if (!isUnnamed || !isContainerType(result) || name.includes('$')) return [];
    return holdTop(this.calls, place, this.file.rewrite.variable(`${name}(…)`, node), result);
  }

  /** javac has worked out sizes such as `MAX + 1`. An array in braces is followed by a store at a constant index. */
  private makesFixedArray(index: number): boolean {
    const { instructions } = this.code;
    const { op, operands } = instructions[index];
    if (op !== OP.newarray && op !== OP.anewarray && op !== OP.multianewarray) return false;
    const [bytes] = operands;
    const count = op === OP.multianewarray && !('target' in bytes) ? bytes[2] : 1;
    const isInBraces = instructions[index + 1].op === OP.dup && isConstant(instructions.at(index + 2));
    return !isInBraces && instructions.slice(index - count, index).every(isConstant);
  }
}
