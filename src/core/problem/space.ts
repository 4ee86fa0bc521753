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

/** Half of `count`, a quarter, and so on down to 1. */
export function* halvings(count: number): Iterable<number> {
  for (let part = count >> 1; part >= 1; part >>= 1) yield part;
}
