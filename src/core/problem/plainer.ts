import { isAtom, type Atom, type Datum, type Input } from './datum';
import { halvings } from './space';

/** Changing cells two at a time is quadratic, so it is for inputs with few left to change. */
const MOST_PAIRS = 400;

/** What may stand for an atom, the plainest first. Following these must come to an end. */
export type Simplify = (atom: Atom, argument: number, path: readonly number[]) => readonly Atom[];

interface Slot {
  readonly argument: number;
  readonly path: readonly number[];
  readonly choices: readonly Atom[];
}

function slotsIn(datum: Datum, argument: number, simplify: Simplify, path: number[] = []): Slot[] {
  if (!isAtom(datum)) return datum.flatMap((item, at) => slotsIn(item, argument, simplify, [...path, at]));
  const choices = simplify(datum, argument, path);
  return choices.length > 0 ? [{ argument, path, choices }] : [];
}

/** Each list on the way to a slot is copied once, however many slots it holds. */
function changed(input: Input, slots: readonly Slot[], choice = 0): Input {
  const result = [...input];
  const copies = new Set<Datum>();
  for (const { argument, path, choices } of slots) {
    let list = result;
    let at = argument;
    for (const next of path) {
      if (!copies.has(list[at])) copies.add((list[at] = [...(list[at] as Datum[])]));
      list = list[at] as Datum[];
      at = next;
    }
    list[at] = choices[choice];
  }
  return result;
}

/** The same sizes with fewer cells that stand out, so that what is left is what matters. */
export function* plainer(input: Input, simplify: Simplify): Iterable<Input> {
  const marked = input.map((datum, argument) => slotsIn(datum, argument, simplify));
  for (const slots of marked) {
    for (const count of halvings(slots.length * 2)) {
      for (let first = 0; first < slots.length; first += count) {
        yield changed(input, slots.slice(first, first + count));
      }
    }
  }
  for (const slot of marked.flat()) {
    for (let choice = 1; choice < slot.choices.length; choice++) yield changed(input, [slot], choice);
  }
  // Cells of two arguments may matter only together, as a bump and the hole that it fills do.
  if (marked.length < 2 || marked[0].length * marked[1].length > MOST_PAIRS) return;
  for (const one of marked[0]) for (const other of marked[1]) yield changed(input, [one, other]);
}
