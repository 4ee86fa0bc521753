import type { JavaMember } from './classFile';
import { isReference, typesIn } from './opcodes';

// What the recorder knows of the JDK's types and methods.

const COLLECTION =
  /^java\/util\/(?:concurrent\/)?\w*(?:List|Map|Set|Queue|Deque|Collection|Stack|Vector|Hashtable)$/;
/** These change a collection that they came from, or are rows of characters. */
const OTHER_RECEIVER =
  /^java\/(?:lang\/(?:StringB\w+|Appendable|Iterable)|util\/(?:(?:List)?Iterator|Map\$Entry))$/;
const OUTPUT =
  /^java\/(?:io\/\w*(?:PrintStream|OutputStream|Writer|Closeable|Flushable)|lang\/(?:IO|AutoCloseable))$/;
/** Whoever has them: the person's own class may extend a writer. */
const SENDING_METHOD = /^(?:print(?:ln|f)?|write|flush|close)$/;
const HARMLESS = new Set(
  `<init> get getOrDefault getFirst getLast getKey getValue peek peekFirst peekLast element elementAt firstElement lastElement
  size length isEmpty empty contains containsAll containsKey containsValue indexOf lastIndexOf search binarySearch
  first last firstKey lastKey firstEntry lastEntry floor ceiling higher lower floorKey ceilingKey higherKey lowerKey
  floorEntry ceilingEntry higherEntry lowerEntry hasNext next hasPrevious previous nextIndex previousIndex
  charAt substring chars compareTo compare mismatch equals deepEquals hashCode deepHashCode hash toString deepToString
  clone copyOf copyOfRange of ofEntries valueOf copyValueOf join format formatted stream parallelStream forEach
  min max frequency disjoint nCopies singletonList singleton requireNonNull getBytes toCharArray`.split(
    /\s+/,
  ),
);
/** What these return is another way to the container that they were given. */
const VIEW =
  /^(?:\w*[iI]terator|asList|sub(?:List|Set|Map)|(?:head|tail|descending)(?:Set|Map)|\w*[kK]eySet|values|entrySet|reversed)$/;
const INDEXED = /^(?:get|set|remove|charAt|setCharAt|deleteCharAt|elementAt)$/;

/** The names of the methods that a reference such as `queue::add` may change a container with. */
export const CHANGING_METHOD =
  /^(?:add|offer|push|put|remove|retain|poll|pop|clear|sort|reverse|shuffle|fill|set|append|delete|insert|replace)/;
export const PRINTING_METHOD = /^(?:print|write|append|format)/;

export const isHarmless = (name: string): boolean => HARMLESS.has(name);

export const isIndexed = (name: string): boolean => INDEXED.test(name);

const isCollection = (type: string): boolean => COLLECTION.test(type.slice(1, -1));

export const isContainerType = (type: string): boolean => type.startsWith('[') || isCollection(type);

/** Whether a variable of this type may hold a container, or a board as a string. */
export const mayHoldGrid = (type: string): boolean => isContainerType(type) || type === 'Ljava/lang/String;';

/** Whether a call takes an index that may be out of range, as its first argument. */
export const takesIndex = ({ owner, name, descriptor }: JavaMember): boolean =>
  isIndexed(name) &&
  descriptor.startsWith('(I') &&
  (COLLECTION.test(owner) || owner.startsWith('java/lang/String'));

export const isStandardOutput = ({ owner, name }: JavaMember): boolean =>
  owner === 'java/lang/System' && name === 'out';

export const takesStackSize = ({ owner, descriptor }: JavaMember): boolean =>
  owner === 'java/lang/Thread' && descriptor.endsWith('Ljava/lang/String;J)V');

/** What a call may do in the JDK: write to standard output, give a view of a container, or change one. */
export function effectOf(
  { owner, name, descriptor }: JavaMember,
  isStatic: boolean,
): 'prints' | 'views' | 'changes' | undefined {
  if (OUTPUT.test(owner) || SENDING_METHOD.test(name)) return name === '<init>' ? undefined : 'prints';
  if (!owner.startsWith('java/') || isHarmless(name)) return undefined;
  const { parameters } = typesIn(descriptor);
  const onReceiver = !isStatic && (COLLECTION.test(owner) || OTHER_RECEIVER.test(owner));
  const onArgument = parameters.some((type) => (isStatic ? isContainerType(type) : type.startsWith('[')));
  if (!onReceiver && !onArgument && name !== 'arraycopy') return undefined;
  return VIEW.test(name) ? 'views' : 'changes';
}

/** As the recorder tells overloads apart: `remove(I)` takes an index, `remove(L)` an object, and `read([)` an array. */
export const signatureOf = ({ name, descriptor }: JavaMember): string =>
  `${name}(${typesIn(descriptor)
    .parameters.map((type) => type[0])
    .join('')})`;

const BOXES: Partial<Record<string, string>> = {
  I: 'Integer',
  J: 'Long',
  F: 'Float',
  D: 'Double',
  Z: 'Boolean',
  C: 'Character',
  B: 'Byte',
  S: 'Short',
};

/** The method that makes an object of a primitive. */
export function boxing(type: string): JavaMember | undefined {
  const owner = `java/lang/${BOXES[type] ?? ''}`;
  return isReference(type) ? undefined : { owner, name: 'valueOf', descriptor: `(${type})L${owner};` };
}
