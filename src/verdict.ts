import * as v from 'valibot';
import { DATUM, INPUT } from './core/problem/datum';
import { INDEX, lenient } from './core/schemas';

const PART = v.object({
  name: v.string(),
  value: DATUM,
  marks: v.optional(
    v.pipe(v.array(v.object({ row: INDEX, column: INDEX, label: v.string() })), v.readonly()),
  ),
});

/** What Check My Solution found, or Run My Code, as plain data that survives JSON. */
export const VERDICT = v.object({
  kind: v.literal('verdict'),
  /** Of this form, which is also the stored one. */
  version: v.literal(2),
  /** The document that was checked. */
  uri: v.string(),
  /** A built-in puzzle's id, or else what the reference is called. A run has neither. */
  solver: v.optional(v.string()),
  against: v.optional(v.string()),
  /** `ran` is a run that returned. */
  verdict: v.picklist(['passed', 'wrong', 'crashed', 'timeout', 'not-run', 'ran']),
  /** Where the file itself failed. */
  stage: lenient(v.picklist(['compile', 'load'])),
  notes: lenient(v.array(v.string())),
  /** What went wrong, in words. It may quote the solution's own error. */
  message: v.string(),
  /** What the solution printed on this case, or what the compiler said. */
  output: v.string(),
  /** The line of a crash or an error, counted from 1. */
  line: lenient(INDEX),

  /** The failing case, or the one that a pass has a note on. */
  input: v.optional(INPUT),
  /** The same case, argument by argument, where no solver draws it. */
  parts: v.optional(v.array(PART)),
  /** The case as a call in the solution's language, or as a program's input. */
  call: v.optional(v.string()),
  isProgram: lenient(v.boolean()),
  /** Any JSON value. What the solution returned is absent after a crash or a timeout. */
  expected: v.optional(v.unknown()),
  actual: v.optional(v.unknown()),
  /** For a run: its grid, if the call changed it. */
  left: v.optional(v.unknown()),
  /** The function that was called, and whether a debugger can run it. */
  callee: lenient(v.string()),
  canDebug: lenient(v.boolean()),

  /** What the inputs kept to: in words, and as the file that Edit Rules would write. */
  rules: lenient(v.object({ words: v.array(v.string()), fileName: v.string(), text: v.string() })),
  /** Whether order is ignored, or else is all that differs. */
  order: lenient(v.picklist(['ignored', 'differs'])),
  doubt: lenient(v.object({ id: v.string(), question: v.string() })),
  /** Whether it went by what the person has answered before. */
  hasAnswers: lenient(v.boolean()),
});
export type Verdict = v.InferOutput<typeof VERDICT>;

export const isRun = ({ solver, against }: Verdict): boolean => solver === undefined && against === undefined;

/** What the page can ask of the checker. `allow` and `forbid` answer the verdict's doubt. */
export const VERDICT_ACTION = v.picklist([
  'again',
  'changePuzzle',
  'debug',
  'editRules',
  'ignoreOrder',
  'allow',
  'forbid',
  'forgetAnswers',
]);
export type VerdictAction = v.InferOutput<typeof VERDICT_ACTION>;
