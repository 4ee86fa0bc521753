import type { Bytes, DeclaredMember, JavaMember } from './classFile';
import type { CodePlace, RecorderCalls } from './calls';
import type { Surround } from './code';
import {
  CHANGING_METHOD,
  effectOf,
  mayHoldGrid,
  PRINTING_METHOD,
  signatureOf,
  takesIndex,
  takesStackSize,
} from './library';
import { isReference, loadLocal, OBJECT, OP, storeLocal, typesIn } from './opcodes';

// What goes round each kind of instruction that can change a container.

export function roundRead(calls: RecorderCalls, place: CodePlace): Surround {
  return { before: calls.hook('reading', [OP.dup2], calls.site(place)) };
}

/** The array and the index are copied on the stack, where the store leaves the copies. */
export function roundStore(calls: RecorderCalls, place: CodePlace, type: string): Surround {
  const { save, restore } = calls.setAside([type]);
  const storing = calls.hook('storing', [OP.dup2], calls.step);
  return {
    before: [save, calls.begin(place), calls.holdRoots(place), storing, [OP.dup2], restore].flat(),
    after: calls.hook('stored', calls.step),
  };
}

/** For an instruction that finds a variable's value on the stack, or leaves it there. */
export const holdTop = (calls: RecorderCalls, place: CodePlace, variable: number, type: string): Bytes => [
  ...calls.begin(place),
  ...calls.hold([OP.dup], variable, type),
];

export const inStep = (calls: RecorderCalls, place: CodePlace, hook: 'printing' | 'compareLent'): Bytes => [
  ...calls.begin(place),
  ...calls.hook(hook, calls.step),
];

/** An object that is a cell of a grid changes with its fields. */
export function roundFieldStore(
  calls: RecorderCalls,
  place: CodePlace,
  { descriptor }: JavaMember,
  method: DeclaredMember,
): Surround {
  // An object that is being made is in no grid, and may not be passed on before its `super`.
  if (method.name === '<init>' || (mayHoldGrid(descriptor) && descriptor !== 'Ljava/lang/String;')) return {};
  const { save, restore } = calls.setAside([descriptor]);
  return {
    before: [...save, OP.dup, ...restore],
    after: [...calls.begin(place), ...calls.hook('changed', calls.step)],
  };
}

const changesByReference = ({ statement }: CodePlace): boolean =>
  statement.references.some((name) => CHANGING_METHOD.test(name));

/** `queue::add` lends the queue to the JDK, and `Arrays::sort` may be given any container. */
export function roundReference(
  calls: RecorderCalls,
  place: CodePlace,
  { name, descriptor }: JavaMember,
): Surround {
  const { parameters } = typesIn(descriptor);
  if (!changesByReference(place) || name === 'makeConcatWithConstants') return {};
  const isBound = parameters.length === 1 && isReference(parameters[0]);
  return { before: calls.hook('lend', [isBound ? OP.dup : OP.aconstNull]) };
}

function roundChange(
  calls: RecorderCalls,
  place: CodePlace,
  callee: JavaMember,
  isStatic: boolean,
): Surround {
  const { parameters, result } = typesIn(callee.descriptor);
  const effect = effectOf(callee, isStatic);
  const isChange = effect === 'changes' && place.statement.mentions(callee.name);
  const isView = effect === 'views' && place.statement.mentions(callee.name);
  const hasIndex = !isStatic && takesIndex(callee);
  if (!isChange && !isView && !hasIndex) return {};
  const receiver = calls.setAside([...parameters, OBJECT]).locals[parameters.length];
  const { locals, save, restore } = calls.setAside(parameters);
  const [first] = locals;
  const before = [
    save,
    hasIndex ? calls.hook('reading', [OP.dup], loadLocal(first.type, first.slot), calls.site(place)) : [],
    isChange || isView ? [isStatic ? OP.aconstNull : OP.dup, ...storeLocal(OBJECT, receiver.slot)] : [],
    isChange ? [...calls.begin(place), ...calls.holdRoots(place)] : [],
    restore,
  ].flat();
  const returned = [isReference(result) ? OP.dup : OP.aconstNull];
  const target = loadLocal(OBJECT, isView && isStatic ? first.slot : receiver.slot);
  if (!isChange) return { before, after: isView ? calls.hook('viewed', returned, target) : [] };
  const signature = calls.text(signatureOf(callee));
  return {
    before,
    after: calls.hook('called', returned, target, signature, calls.boxed(locals), calls.step),
  };
}

export function roundCall(
  calls: RecorderCalls,
  place: CodePlace,
  callee: JavaMember,
  isStatic: boolean,
): Surround {
  if (takesStackSize(callee)) return { before: calls.hook('stackSize') };
  const { before = [], after = [] } = roundChange(calls, place, callee, isStatic);
  const prints =
    effectOf(callee, isStatic) === 'prints' ||
    place.statement.references.some((name) => PRINTING_METHOD.test(name));
  const runsReference = changesByReference(place) && callee.descriptor.includes('java/util/function/');
  return {
    before: [...(prints ? inStep(calls, place, 'printing') : []), ...before],
    after: [...after, ...(runsReference ? inStep(calls, place, 'compareLent') : [])],
  };
}
