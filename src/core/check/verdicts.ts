import { inputText, type Input } from '../problem/datum';
import { entriesIn, writeInput } from '../problem/entries';
import { shownArguments } from '../problem/inputs';
import type { Problem, ProblemLine } from '../problem/problem';
import { excerpt } from '../wording';
import { agree, type Agreement } from './answers';
import { statesLimits, unreadLines } from './cases';
import type { Finding } from './confirm';
import { asJson, explainShape, explainUnanswered, explainValue, quoted, sizeOf } from './explain';
import type { Hooks } from './hooks';
import type { Counterexample } from './judge';
import type { LoadedSides } from './load';
import type { Puzzle } from './puzzles/puzzle';
import type { Reason } from './reasons';
import type { CheckResult } from './result';
import type { CallOutcome } from './runnable';
import type { CaseCount } from './search';

// What a search has found, as a result.

export interface CheckContext {
  readonly problem: Problem;
  readonly puzzle?: Puzzle;
  readonly sides: LoadedSides;
  readonly agreement: Agreement;
  readonly hooks: Hooks;
}

const MOST_SHOWN_EXAMPLES = 20;
const LONGEST_SHOWN = 400;

/** The Problem as it stands beside a verdict. */
export function shownProblem({ text: whole, lines, examples, isProgram }: Problem): CheckResult['problem'] {
  const shown = (text: string): string => excerpt(text.trim().replaceAll('\n', ' ⏎ '), LONGEST_SHOWN);
  // A program's allowed input stands below its line.
  const allowed = new Map(
    entriesIn(whole).flatMap(({ key, line, value }) =>
      key === 'allowed' ? [[line.number, shown(`allowed: ${value}`)]] : [],
    ),
  );
  return {
    lines: lines.map(({ mark, text, number }) => ({
      mark,
      text: allowed.get(number) ?? (text.length > LONGEST_SHOWN * 5 ? shown(text) : text),
    })),
    examples: examples.slice(0, MOST_SHOWN_EXAMPLES).map(({ input, output }) => ({
      input: shown(writeInput(input, isProgram)),
      output: output && shown(output),
    })),
  };
}

/** Where the Problem's names are only assumed, the picture has the solution's own. */
function partsOf({ problem, sides }: CheckContext, input: Input): NonNullable<CheckResult['parts']> {
  if (problem.isProgram && !problem.layout) return [];
  const parts = shownArguments(problem, input);
  if (problem.isProgram || problem.formLine?.mark !== 'assumed') return parts;
  const own = new Map(problem.variables.map(({ name }, index) => [name, sides.parameterNames[index]]));
  const renamed = (text: string): string => text.replace(/\w+/g, (name) => own.get(name) ?? name);
  return parts.map(({ name, value, marks }) => ({
    name: renamed(name),
    value,
    marks: marks?.map((mark) => ({ ...mark, label: renamed(mark.label) })),
  }));
}

/** A case, and what the solution did with it. */
export function shownCase(sides: LoadedSides, input: Input, outcome: CallOutcome): Partial<CheckResult> {
  return {
    input,
    call: sides.writeCase(input),
    output: outcome.output,
    actual: outcome.kind === 'returned' ? asJson(outcome.value) : undefined,
    line: outcome.kind === 'crashed' ? outcome.line : undefined,
  };
}

function shownFailure(
  context: CheckContext,
  { input, outcome, expected }: Counterexample,
): Partial<CheckResult> {
  return {
    ...shownCase(context.sides, input, outcome),
    expected: expected === undefined ? undefined : asJson(expected),
    parts: context.puzzle ? undefined : partsOf(context, input),
  };
}

function explainFailure(
  context: CheckContext,
  failure: Counterexample,
  passed: number,
  onlyDiffers: boolean,
): Reason[] {
  const { input, outcome, kind, expected = null, isStated } = failure;
  const size = sizeOf(partsOf(context, input)) || String(input[0]).length;
  if (outcome.kind === 'timeout') return [['slow', outcome.seconds, size, passed]];
  if (outcome.kind === 'crashed') return [['failed', size], ...explainUnanswered(outcome)];
  const example = context.problem.examples.findIndex((each) => inputText(each.input) === inputText(input));
  if (isStated && onlyDiffers) return [['other-output', example + 1]];
  const where: Reason =
    isStated && !context.puzzle ? ['wrong-example', example + 1] : [onlyDiffers ? 'differs' : 'wrong', size];
  if (kind === 'shape') return [where, explainShape(expected, outcome.value)];
  if (context.hooks.accept) return [where, ['not-accepted', quoted(outcome.value, context.agreement)]];
  return [where, explainValue(expected, outcome.value, context.agreement, onlyDiffers)];
}

/** Whether the answer only differs, where the statement allows several and no `accept` judges them. */
export const mayBeAnotherAnswer = ({ problem, hooks }: CheckContext, { kind }: Counterexample): boolean =>
  kind === 'value' && problem.answers.several === true && !hooks.accept;

/** `passed` counts the cases before it. */
export function failureResult(
  context: CheckContext,
  { failure, repeats }: Finding,
  passed: number,
): CheckResult {
  const { problem, agreement, hooks } = context;
  const { input, outcome, expected = null } = failure;
  const isKnown = [...problem.examples.map((each) => each.input), ...problem.allowed].some(
    (each) => inputText(each) === inputText(input),
  );
  const unread = isKnown ? [] : unreadLines(problem, hooks);
  const mayBeRight = mayBeAnotherAnswer(context, failure);
  const several = problem.lines.filter(
    ({ mark, text }) => mayBeRight && mark !== 'ignored' && /^answers:.*several/i.test(text),
  );
  const openLines = [...unread, ...several.map(({ text }) => text)];
  const onlyDiffers = openLines.length > 0 || !(statesLimits(problem) || failure.isStated);
  const isOrderAlone =
    outcome.kind === 'returned' &&
    !agreement.hasKnownShape &&
    agree(expected, outcome.value, { ...agreement, anyOrder: true });
  const reasons: (Reason | false | undefined)[] = [
    repeats === 'never' && ['by-chance'],
    ...explainFailure(context, failure, passed, onlyDiffers),
    isOrderAlone && ['order-alone'],
    unread.length > 0 && ['may-break', unread[0]],
    mayBeRight && ['may-be-right'],
  ];
  const verdict = outcome.kind === 'returned' ? 'wrong' : outcome.kind;
  return {
    verdict: openLines.length > 0 ? 'unsure' : verdict,
    cases: passed + 1,
    reasons: reasons.filter((reason) => typeof reason === 'object'),
    ...shownFailure(context, failure),
    onlyDiffers,
    ...(isOrderAlone && { order: 'differs' }),
    ...(openLines.length > 0 && { openLines }),
  };
}

/** A failure on an input that breaks one assumed line. */
export interface Doubt {
  readonly line: ProblemLine;
  readonly failure: Counterexample;
}

function noteOn({ puzzle, agreement }: CheckContext, { line, failure }: Doubt): Reason[] {
  const { outcome, expected = null } = failure;
  const why = puzzle?.doubt?.note ?? ['doubt', line.text];
  if (outcome.kind !== 'returned') return [why, ...explainUnanswered(outcome)];
  return [
    why,
    [puzzle ? 'solver-answers' : 'answered', quoted(outcome.value, agreement), quoted(expected, agreement)],
  ];
}

export function passResult(
  context: CheckContext,
  count: CaseCount,
  notes: readonly Reason[][],
  doubt?: Doubt,
): CheckResult {
  const { puzzle, sides } = context;
  const [least, most] = [count.least, count.most].map((each) =>
    each ? sizeOf(partsOf(context, each.input)) || each.size : 0,
  );
  const all = [...notes, ...(doubt ? [noteOn(context, doubt)] : [])];
  return {
    verdict: 'passed',
    cases: count.passed,
    reasons: [
      ['passed', count.passed, least, most, count.random, puzzle?.id ?? ''],
      ...((puzzle ?? sides.reference) ? [] : [['no-reference'] as const]),
    ],
    notes: all.length > 0 ? all : undefined,
    ...(doubt && {
      ...shownFailure(context, doubt.failure),
      onlyDiffers: true,
      doubt: { line: doubt.line.text, question: [puzzle?.doubt?.question ?? ['ask-allowed']] },
    }),
  };
}
