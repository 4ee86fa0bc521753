import { t } from '@vscode/l10n';
import { agree } from './answers';
import type { Findings } from './check';
import type { Input } from '../problem/datum';
import { countOfCases, describeDifference, describeMistake, describePass } from './describe';
import type { Mistake } from './judge';
import type { Puzzle } from './puzzle';
import { isList, type Halt, type Returned } from './submission';

/** What Check My Solution resolves to. */
export interface Report {
  readonly verdict: 'passed' | 'wrong' | 'crashed' | 'timeout' | 'cancelled' | 'not-run';
  /** The cases that were run, the failing one included and those of shrinking left out. */
  readonly cases: number;
  /** The smallest failing arguments. A program has one, the text of its input. */
  readonly input?: Input;
  readonly expected?: unknown;
  readonly actual?: unknown;
  readonly message: string;
  /** What a pass took for granted, in sentences. */
  readonly notes?: readonly string[];
}

export function asJson(value: Returned): unknown {
  if (isList(value)) return value.map(asJson);
  return typeof value === 'object' && value !== null ? value.text : value;
}

/** A case and both answers, as JSON. */
export function caseOf({ input, expected, outcome }: Mistake): Pick<Report, 'input' | 'expected' | 'actual'> {
  return {
    input,
    expected: asJson(expected),
    ...(outcome.kind === 'returned' && { actual: asJson(outcome.value) }),
  };
}

/** Whether the answers hold the same items, in a problem that may not care for their order. */
export function differsInOrderAlone({ agreement }: Puzzle, { expected, outcome }: Mistake): boolean {
  if (agreement.hasKnownShape || outcome.kind !== 'returned') return false;
  return agree(expected, outcome.value, { ...agreement, anyOrder: true });
}

function notesOn(puzzle: Puzzle, { leaks, difference, caveats = [] }: Findings): string[] {
  const notes = [...caveats];
  if (leaks) {
    notes.push(
      t(
        'It needs a fresh process for each case, since state is leaking between calls. A judge that reuses one would fail it.',
      ),
    );
  }
  if (difference) notes.push(`${difference.doubt.note} ${describeDifference(puzzle, difference)}`);
  return notes;
}

export function haltReport({ verdict, message }: Halt, cases = 0): Report {
  return {
    verdict,
    cases,
    message: verdict === 'cancelled' ? t('Cancelled after {0}.', countOfCases(cases)) : message,
  };
}

/** `loadNotes` say what was done to the file to load it. */
export function reportOf(puzzle: Puzzle, findings: Findings, loadNotes: readonly string[] = []): Report {
  const { passed, failure, halt } = findings;
  if (halt) return haltReport(halt, passed.length);
  if (!failure) {
    const notes = [...loadNotes, ...notesOn(puzzle, findings)];
    const message = [describePass(puzzle, passed), ...notes].join('\n');
    return { verdict: 'passed', cases: passed.length, message, ...(notes.length > 0 && { notes }) };
  }
  const { mistake, repeats } = failure;
  const sentences = [describeMistake(puzzle, mistake, passed.length)];
  if (differsInOrderAlone(puzzle, mistake)) sentences.push(t('The answers differ only in their order.'));
  if (repeats === 'never') {
    sentences.unshift(
      t('This case passed when it was tried again, so the result depends on chance or timing.'),
    );
  }
  return {
    verdict: mistake.outcome.kind === 'returned' ? 'wrong' : mistake.outcome.kind,
    cases: passed.length + 1,
    ...caseOf(mistake),
    message: sentences.join(' '),
  };
}
