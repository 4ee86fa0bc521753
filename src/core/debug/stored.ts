import * as v from 'valibot';
import { FOLDING } from '../fold';
import { lenient } from '../schemas';
import { LAYER } from './snapshot';

/** A call, an assignment, `++`, or a keyword that acts. `(*)` belongs to a cast. */
const ACTS =
  /[\p{L}\d_$)\]>.]\s*\((?!\*\))|`|(?<![=!<>])=(?!=)|<<=|>>=|\+\+|--|\b(?:new|delete|await|yield|for)\b/u;
const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g;

/** A watch in the panel's saved state. Releases that stored no `mayAct` took what `ACTS` matches only after Watch Anyway. */
export const STORED_WATCH = v.pipe(
  v.object({ expression: v.string(), layer: LAYER, folding: lenient(FOLDING), mayAct: lenient(v.boolean()) }),
  v.transform((watch) => ({
    ...watch,
    mayAct: watch.mayAct ?? ACTS.test(watch.expression.replace(STRING, '""')),
  })),
);
