import type { Input } from './datum';
import type { Random } from './random';

/** The inputs that a problem allows: how to draw one, and how to make one less. */
export interface Space<Form = Input> {
  /** `scale` runs from 0, the least size, to 1, the largest. The result need not be allowed. */
  generate(random: Random, scale: number): Form;
  allows(input: Form): boolean;
  /** Inputs with fewer cells cut from this one, the boldest first. They need not be allowed. */
  smaller(input: Form): Iterable<Form>;
  /** Inputs of the same size with less that stands out. They need not be allowed. */
  plainer(input: Form): Iterable<Form>;
}

/** Turns inputs into a form that is easier to work on, and back. */
export interface Codec<Form> {
  /** Undefined for an input that has no such form. */
  read(input: Input): Form | undefined;
  write(form: Form): Input;
}

/** A space of forms, as a space of inputs. */
export function encoded<Form>(space: Space<Form>, codec: Codec<Form>): Space {
  function* lessened(input: Input, way: 'smaller' | 'plainer'): Iterable<Input> {
    const form = codec.read(input);
    if (form !== undefined) for (const less of space[way](form)) yield codec.write(less);
  }
  return {
    generate: (random, scale) => codec.write(space.generate(random, scale)),
    allows(input) {
      const form = codec.read(input);
      return form !== undefined && space.allows(form);
    },
    smaller: (input) => lessened(input, 'smaller'),
    plainer: (input) => lessened(input, 'plainer'),
  };
}

/** Half of `count`, a quarter, and so on down to 1. */
export function* halvings(count: number): Iterable<number> {
  for (let part = count >> 1; part >= 1; part >>= 1) yield part;
}
