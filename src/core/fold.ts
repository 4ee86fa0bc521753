import * as v from 'valibot';
import { WHOLE } from './schemas';

// A flat list as a grid, by a width that a person gives.

export const WIDEST_FOLD = 100_000;

/** `rows` cuts the list into rows, the last perhaps short. `bits` makes a row of each item, where bit c is column c. */
export const FOLDING = v.object({
  kind: v.picklist(['rows', 'bits']),
  width: v.pipe(WHOLE, v.minValue(1), v.maxValue(WIDEST_FOLD)),
});
export type Folding = v.InferOutput<typeof FOLDING>;
