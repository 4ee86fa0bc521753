import * as v from 'valibot';
import { wordsOf, type Reason } from '../../core/check/reasons';
import { INDEX, lenient } from '../../core/schemas';
import { VERDICT } from '../../verdict';

/** A counterexample, and verdicts of versions 1 and 2, hold words where a verdict now has codes. Their other fields are still there. */
const WORDED = v.looseObject({
  kind: v.picklist(['counterexample', 'verdict']),
  version: v.optional(v.picklist([1, 2])),
  solver: v.optional(v.string()),
  against: v.optional(v.string()),
  message: v.string(),
  notes: lenient(v.array(v.string())),
  line: lenient(INDEX),
  rules: lenient(v.object({ words: v.array(v.string()) })),
  doubt: lenient(v.object({ id: v.string(), question: v.string() })),
});

/** The message, with its line apart so that it still follows edits. */
function reasonsOf(message: string, line: number | undefined): Reason[] {
  const label = line === undefined ? undefined : `${wordsOf([['line', line]])} `;
  const at = label === undefined ? -1 : message.indexOf(label);
  if (line === undefined || at < 0) return message === '' ? [] : [['text', message]];
  const before: Reason[] = at > 0 ? [['text', message.slice(0, at).trimEnd()]] : [];
  return [...before, ['line', line], ['text', message.slice(at + (label?.length ?? 0))]];
}

export const EARLIER_VERDICT = v.pipe(
  WORDED,
  v.transform(({ message, notes, rules, doubt, ...kept }): unknown => ({
    ...kept,
    kind: 'verdict',
    version: 3,
    cases: 0,
    isRun: kept.solver === undefined && kept.against === undefined,
    reasons: reasonsOf(message, kept.line),
    notes: notes?.map((note) => [['text', note]]),
    problem: rules && { lines: rules.words.map((text) => ({ mark: 'assumed', text })), examples: [] },
    doubt: doubt && { line: '', question: [['text', doubt.question]] },
    earlierDoubt: doubt?.id,
    onlyDiffers: doubt !== undefined,
  })),
  VERDICT,
);
