import * as v from 'valibot';
import { RESULT } from './core/check/result';
import type { Cell } from './core/grid';
import type { Recording } from './core/record/recording';
import { INDEX, lenient, WHOLE } from './core/schemas';

/** A result in the panel, with what it is about. */
export const VERDICT = v.object({
  kind: v.literal('verdict'),
  /** Of this form, which is also the stored one. */
  version: v.literal(3),
  ...RESULT.entries,
  /** The document that was checked. */
  uri: v.string(),
  /** Whether it is of Run My Code. */
  isRun: lenient(v.boolean()),
  /** What the reference is called, and its document where that is another. */
  against: lenient(v.string()),
  referenceUri: lenient(v.string()),
  /** Where the Problem is from, in words. */
  origin: lenient(v.string()),
  /** Whether a debugger can run the case. */
  canDebug: lenient(v.boolean()),
  /** Whether it went by answers that Forget My Answers would take back. */
  hasAnswers: lenient(v.boolean()),
  /** Of the code as it was checked, and whether it is another now. */
  fingerprint: lenient(WHOLE),
  isStale: lenient(v.boolean()),
  /** The id of a doubt that a verdict of version 2 asks about. */
  earlierDoubt: lenient(v.string()),
});
export type Verdict = v.InferOutput<typeof VERDICT>;

/** A run in the panel. Only its verdict is stored. */
export interface ShownRun {
  readonly verdict: Verdict;
  readonly recording: Recording;
  /** The right answer, as JSON or a program's text. */
  readonly expected?: unknown;
  readonly reference?: Recording;
  /** A cell of the answer, whose history is to open. */
  readonly cell?: Cell;
}

/** The fields that can have megabytes. They are stored apart, and the page is given pictures in their place. */
export const CASE_FIELDS = ['input', 'parts', 'call', 'expected', 'actual', 'left'] as const;
export type BareVerdict = Omit<Verdict, (typeof CASE_FIELDS)[number]>;

export const withoutCase = (verdict: Verdict): BareVerdict => ({
  ...verdict,
  ...Object.fromEntries(CASE_FIELDS.map((field) => [field, undefined])),
});

/**
 * What the page can ask of the checker. `allow` and `forbid` answer whether the problem allows the verdict's case,
 * and `{ ignore }` says that one of its open lines, by index, is no constraint. `replay` records the case, and
 * `{ replay }` also names the cell of the answer that is in focus.
 */
export const VERDICT_ACTION = v.union([
  v.picklist([
    'again',
    'changeProblem',
    'changeReference',
    'debug',
    'editProblem',
    'goToCause',
    'notAllowed',
    'ignoreOrder',
    'allow',
    'forbid',
    'forgetAnswers',
    'replay',
  ]),
  v.object({ ignore: WHOLE }),
  v.object({ replay: v.object({ row: INDEX, column: INDEX }) }),
]);
export type VerdictAction = v.InferOutput<typeof VERDICT_ACTION>;
