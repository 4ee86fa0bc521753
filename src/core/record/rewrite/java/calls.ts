import { TAG, u2, type Bytes, type ClassFile, type DeclaredMember, type JavaMember } from './classFile';
import type { LocalVariable, MethodCode } from './code';
import { boxing, mayHoldGrid } from './library';
import { loadLocal, OBJECT, OP, pushNumber, pushText, slotsOf, storeLocal } from './opcodes';
import type { JavaStatement } from './statements';
import type { Rewrite } from '../rewrite';

const STEP = 'Lcheck/Step;';
const TEXT = 'Ljava/lang/String;';
/** A site always passes so many values, so that none is boxed. */
const VALUE_COUNT = 6;
/** A site's number, the types of its variables, and their values. */
const SITE = `I${TEXT}${'I'.repeat(VALUE_COUNT)}`;
const SITE_VARIABLE_TYPE = /^[ICSBZ]$/;

/** The descriptors of the methods of `check.Recorder`. */
const HOOKS = {
  start: '()V',
  at: `(${SITE}I)${STEP}`,
  pass: '(I)V',
  hold: `(${OBJECT}IZ${STEP})V`,
  given: `(${OBJECT}IZ${STEP})V`,
  fixed: `(${OBJECT})V`,
  reading: `(${OBJECT}I${SITE})V`,
  storing: `(${OBJECT}I${STEP})V`,
  stored: `(${OBJECT}I${STEP})V`,
  changed: `(${OBJECT}${STEP})V`,
  called: `(${OBJECT}${OBJECT}${TEXT}[${OBJECT}${STEP})V`,
  viewed: `(${OBJECT}${OBJECT})V`,
  lend: `(${OBJECT})V`,
  compareLent: `(${STEP})V`,
  printing: `(${STEP})V`,
  stackSize: '(J)J',
};

/** Where in a method something is inserted. `start` is the place in the person's text whose line the step gets. */
export interface CodePlace {
  readonly pc: number;
  readonly start: number;
  readonly statement: JavaStatement;
}

/** A value that has been moved from the stack to a slot that the method does not use. */
type SpareLocal = Pick<LocalVariable, 'type' | 'slot'>;

/** Writes the instructions with which one method calls the recorder. */
export class RecorderCalls {
  /** How many slots the method needs with them. */
  slots: number;
  /** The step that `begin` has made. */
  readonly step: Bytes;

  constructor(
    private readonly rewrite: Rewrite,
    private readonly sites: Map<string, number>,
    private readonly file: ClassFile,
    private readonly method: DeclaredMember,
    private readonly code: MethodCode,
  ) {
    this.slots = code.freeSlot + 1;
    this.step = loadLocal(STEP, code.freeSlot);
  }

  /** Calls the recorder with what is on the stack, and then these. */
  hook(name: keyof typeof HOOKS, ...values: Bytes[]): Bytes {
    return [...values.flat(), ...this.invoke({ owner: 'check/Recorder', name, descriptor: HOOKS[name] })];
  }

  number(value: number): Bytes {
    return pushNumber(value, this.file.pool);
  }

  text(text: string): Bytes {
    return pushText(text, this.file.pool);
  }

  localsAt(pc: number): LocalVariable[] {
    return this.code.locals.filter(({ start, end }) => start <= pc && pc < end);
  }

  /** Only those variables that are in scope and have a value are part of a site. */
  site({ pc, start, statement }: CodePlace): Bytes {
    const variables = statement.placeNames
      .flatMap((name) => this.variableAt(name, pc) ?? [])
      .filter(({ type }) => SITE_VARIABLE_TYPE.test(type))
      .slice(-VALUE_COUNT);
    const names = variables.map(({ name }) => name);
    const key = [statement.node.start, this.rewrite.lineOf(start), ...names].join();
    const site = this.sites.get(key) ?? this.rewrite.site({ start, end: start }, names);
    this.sites.set(key, site);
    const values = Array.from(
      { length: VALUE_COUNT },
      (_, index) => variables.at(index)?.load ?? this.number(0),
    );
    return [this.number(site), this.text(variables.map(({ type }) => type).join('')), ...values].flat();
  }

  begin(place: CodePlace): Bytes {
    return [
      ...this.hook('at', this.site(place), this.number(place.pc)),
      ...storeLocal(STEP, this.code.freeSlot),
    ];
  }

  /** Says that a variable of this type holds a value, in the step that has begun. */
  hold(value: Bytes, variable: number, type: string, hook: 'hold' | 'given' = 'hold'): Bytes {
    const isList = Number(type === 'Ljava/util/List;');
    return this.hook(hook, value, this.number(variable), this.number(isList), this.step);
  }

  /** After a recursive call, the locals that a statement stores through hold other containers than were last logged. */
  holdRoots({ pc, statement }: CodePlace): Bytes {
    return this.localsAt(pc).flatMap(({ name, type, slot }) => {
      const variable = statement.roots.has(name) && mayHoldGrid(type) ? statement.local(name) : undefined;
      return variable === undefined ? [] : this.hold(loadLocal(type, slot), variable, type);
    });
  }

  /**
   * Moves values of these types off the stack, and back. What lies under them is copied but never moved, since a
   * NullPointerException's message says which instruction put it there.
   */
  setAside(types: readonly string[]): { locals: SpareLocal[]; save: Bytes; restore: Bytes } {
    let next = this.code.freeSlot + 1;
    const locals = types.map((type) => {
      next += slotsOf(type);
      return { type, slot: next - slotsOf(type) };
    });
    this.slots = Math.max(this.slots, next);
    const save = locals.toReversed().flatMap(({ type, slot }) => storeLocal(type, slot));
    return { locals, save, restore: locals.flatMap(({ type, slot }) => loadLocal(type, slot)) };
  }

  /** An array of objects that holds these. */
  boxed(locals: readonly SpareLocal[]): Bytes {
    const { pool } = this.file;
    const items = locals.flatMap(({ type, slot }, index) => {
      const box = boxing(type);
      return [
        OP.dup,
        ...this.number(index),
        ...loadLocal(type, slot),
        ...(box ? this.invoke(box) : []),
        OP.aastore,
      ];
    });
    const itemClass = pool.add(TAG.class, u2(pool.text('java/lang/Object')));
    return [...this.number(locals.length), OP.anewarray, ...u2(itemClass), ...items];
  }

  private invoke(method: JavaMember): Bytes {
    return [OP.invokestatic, ...u2(this.file.pool.member(TAG.method, method))];
  }

  private variableAt(name: string, pc: number): { name: string; type: string; load: Bytes } | undefined {
    const local = this.localsAt(pc).find((each) => each.name === name);
    if (local) return { ...local, load: loadLocal(local.type, local.slot) };
    const field = this.file.fields.find((each) => each.name === name);
    // A constructor may not read its object before it has called `super`.
    const hasThis = !this.method.isStatic && this.method.name !== '<init>';
    if (!field || !(field.isStatic || hasThis)) return undefined;
    const read = field.isStatic ? [OP.getstatic] : [...loadLocal(OBJECT, 0), OP.getfield];
    return { name, type: field.descriptor, load: [...read, ...u2(this.file.pool.member(TAG.field, field))] };
  }
}
