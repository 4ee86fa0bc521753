import { t } from '@vscode/l10n';
import { sizeText } from '../grid';
import { positionOf } from '../positions';
import { excerpt } from '../wording';
import { tokenLines, wrongCells, type Agreement } from './answers';
import { cellCount, rowsOf, type Input } from '../problem/datum';
import type { Mistake } from './judge';
import { atLine } from './lines';
import type { Puzzle } from './puzzle';
import { edgeNames, type Case } from './schedule';
import { isList, type Crash, type Returned, type Unanswered } from './submission';

const LONGEST_ANSWER = 80;

const sizeOfRows = (rows: readonly (readonly unknown[])[]): string =>
  sizeText({ rows: rows.length, columns: rows[0].length });

function sizesOf(puzzle: Puzzle, input: Input): string {
  const grids = puzzle.partsOf(input).flatMap(({ value, marks }) => (marks && [rowsOf(value) ?? [[]]]) ?? []);
  return grids.length > 0 ? grids.map(sizeOfRows).join(' + ') : t('size {0}', cellCount(input));
}

export const countOfCases = (count: number): string => (count === 1 ? t('1 case') : t('{0} cases', count));

export function written(value: Returned): string {
  if (isList(value)) return `[${value.map(written).join(', ')}]`;
  return typeof value === 'object' && value !== null ? value.text : JSON.stringify(value);
}

/** An answer, short enough for a sentence. */
export function quoted(answer: Returned, { byTokens }: Agreement): string {
  const isOutput = byTokens && typeof answer === 'string';
  if (answer === null || (isOutput && answer.trim() === '')) return t('nothing');
  const lines = isOutput && tokenLines(answer).map((tokens) => tokens.join(' '));
  return excerpt(lines ? lines.join(' ⏎ ') : written(answer), LONGEST_ANSWER);
}

function wanted(expected: Returned): string {
  if (typeof expected === 'boolean') return t('true or false');
  const rows = rowsOf(expected);
  return rows ? t('a {0} matrix of numbers', sizeOfRows(rows)) : t('a number');
}

function describeShape(expected: Returned, value: Returned, agreement: Agreement): string {
  return t('It returned {0}, where the answer is {1}.', quoted(value, agreement), wanted(expected));
}

function describeValue(expected: Returned, value: Returned, agreement: Agreement): string {
  const wrong = wrongCells(expected, value, agreement) ?? [];
  if (wrong.length === 0) {
    const answers = [quoted(value, agreement), quoted(expected, agreement)];
    return agreement.byTokens
      ? t('It printed {0}; the right answer is {1}.', ...answers)
      : t('It returned {0}; the right answer is {1}.', ...answers);
  }
  const [first] = wrong;
  return t(
    'Wrong cells: {0}. Row {1}, column {2} is {3} and should be {4}.',
    wrong.length,
    positionOf(first.row),
    positionOf(first.column),
    quoted(first.actual, agreement),
    quoted(first.expected, agreement),
  );
}

export function describeCrash({ cause, detail, line }: Crash): string {
  const words = excerpt(detail.trim(), 300);
  const what = {
    error: () => t('It crashed: {0}', words),
    exit: () => t('It ended the program instead of returning: {0}', words),
    input: () => t('It read standard input, but the case comes in its arguments.'),
    memory: () => t('It ran out of memory.'),
    flood: () => t('It printed more than {0} of output and was stopped.', words),
    files: () => t('It wrote more than {0} to files and was stopped.', words),
  }[cause]();
  return atLine(line, what);
}

export function describeUnanswered(outcome: Unanswered): string {
  return outcome.kind === 'crashed'
    ? describeCrash(outcome)
    : t('It gave no answer within {0} s.', outcome.seconds);
}

/** `passed` counts the cases before it. */
export function describeMistake(
  puzzle: Puzzle,
  { input, expected, outcome, kind }: Mistake,
  passed: number,
): string {
  const sizes = sizesOf(puzzle, input);
  if (outcome.kind === 'timeout') {
    return t(
      'No answer within {0} s on a {1} input, after {2} had passed.',
      outcome.seconds,
      sizes,
      countOfCases(passed),
    );
  }
  if (outcome.kind === 'crashed') return `${t('Failed on a {0} input.', sizes)} ${describeCrash(outcome)}`;
  const describe = kind === 'shape' ? describeShape : describeValue;
  return `${t('Wrong on a {0} input.', sizes)} ${describe(expected, outcome.value, puzzle.agreement)}`;
}

/** What the solution did on a case that the problem may forbid. */
export function describeDifference({ agreement }: Puzzle, { expected, outcome }: Mistake): string {
  if (outcome.kind !== 'returned') return describeUnanswered(outcome);
  const answers = [quoted(outcome.value, agreement), quoted(expected, agreement)];
  return agreement.hasKnownShape
    ? t('It returned {0}, where Matrix Lens answers {1}.', ...answers)
    : t('It answered {0}, where the reference answers {1}.', ...answers);
}

export function describePass(puzzle: Puzzle, passed: readonly Case[]): string {
  const sized = passed
    .map(({ input }) => ({ input, size: cellCount(input) }))
    .sort((a, b) => a.size - b.size);
  return t(
    '{0} passed, from {1} to {2}: the examples, edge cases ({3}) and {4} at random. That is evidence, not proof.',
    countOfCases(passed.length),
    sizesOf(puzzle, sized[0].input),
    sizesOf(puzzle, sized[sized.length - 1].input),
    edgeNames(puzzle).join('; '),
    passed.filter(({ origin }) => origin === 'random').length,
  );
}
