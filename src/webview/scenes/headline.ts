import { t } from '@vscode/l10n';
import { answerText, inputSizeText, wordsOf, type Reason } from '../../core/check/reasons';
import { sizeText } from '../../core/grid';
import { excerpt, nameText } from '../../core/wording';
import type { VerdictSubject } from '../../protocol';

// A verdict's first line, such as “Wrong answer” and then “: 3, and the right one is 2”.

/** Longer answers and errors would push the picture down, so they are left to the details. */
const LONGEST_ANSWER = 24;
const LONGEST_ERROR = 90;

const CRASHES: readonly Reason[0][] = ['error', 'exit', 'input', 'memory', 'flood', 'files', 'over-memory'];
/** These say where a cause is, and end with a colon. */
const PLACES: readonly Reason[0][] = ['line', 'other-line', 'problem-line', 'in-file'];

interface Gist {
  /** What follows the summary, from its space or colon on. */
  readonly gist: string;
  /** The reasons that it says in full, which need not be said again. */
  readonly quoted?: readonly Reason[];
}

const gistOf = (where: string, what: string): string => (where && ` ${where}`) + (what && `: ${what}`);

function reasonOf<Code extends Reason[0]>(
  { reasons }: VerdictSubject,
  ...codes: Code[]
): Extract<Reason, readonly [Code, ...unknown[]]> | undefined {
  return reasons.find((reason): reason is Extract<Reason, readonly [Code, ...unknown[]]> =>
    codes.some((code) => code === reason[0]),
  );
}

function onInput(verdict: VerdictSubject): string {
  const example = reasonOf(verdict, 'wrong-example');
  if (example) return t('on example {0}', example[1]);
  const drawn = verdict.shown.grids.flatMap(({ role, grid }) => (role === 'input' ? sizeText(grid) : []));
  const size =
    reasonOf(verdict, 'wrong', 'differs')?.[1] ?? reasonOf(verdict, 'slow')?.[2] ?? drawn.join(' + ');
  return size === '' ? '' : t('on {0}', inputSizeText(size));
}

/** Earlier releases stored sentences in place of reasons, but their answers apart. */
function answersOf(verdict: VerdictSubject): (string | undefined)[] {
  const { actual, expected } = verdict.shown;
  if (reasonOf(verdict, 'text'))
    return [actual, expected].map((text) => (text?.includes('\n') ? undefined : text));
  return reasonOf(verdict, 'returned', 'printed', 'answered')?.slice(1) ?? [];
}

function wrongGist(verdict: VerdictSubject): string {
  const cells = reasonOf(verdict, 'wrong-cells', 'different-cells')?.[1];
  if (cells !== undefined) return gistOf(cells === 1 ? t('in 1 cell') : t('in {0} cells', cells), '');
  const [actual, expected] = answersOf(verdict);
  if (
    actual === undefined ||
    expected === undefined ||
    Math.max(actual.length, expected.length) > LONGEST_ANSWER
  )
    return gistOf(onInput(verdict), '');
  const [yours, other] = [actual, expected].map(answerText);
  return gistOf(
    '',
    verdict.onlyDiffers
      ? t('{0} instead of {1}', yours, other)
      : t('{0}, and the right one is {1}', yours, other),
  );
}

/** `causes` are told after the line of the solution, with an error in its own words alone. */
function causeGist({ line, reasons }: VerdictSubject, causes: readonly Reason[], longest = Infinity): Gist {
  const words = causes.map((cause) => (cause[0] === 'error' ? cause[1] : wordsOf([cause]))).join(' ');
  const isWhole = words !== '' && words.length <= longest;
  return {
    gist: gistOf(line === undefined ? '' : t('on line {0}', line), isWhole ? words : excerpt(words, longest)),
    quoted: isWhole ? [...causes, ...reasons.filter(([code]) => code === 'line')] : [],
  };
}

function crashGist(verdict: VerdictSubject): Gist {
  const { reasons } = verdict;
  const last = reasons.at(-1);
  if (last?.[0] !== 'text')
    return causeGist(
      verdict,
      reasons.filter(([code]) => CRASHES.includes(code)),
      LONGEST_ERROR,
    );
  // An earlier release stored the error at the end of its sentences, which stay in the details.
  const [, error = ''] = last[1].split(wordsOf([['error', '']]));
  return { gist: causeGist(verdict, [['error', error]], LONGEST_ERROR).gist };
}

/** The first sentence of a check that ended before its cases. */
function haltGist({ reasons }: VerdictSubject): Gist {
  const quoted = reasons.slice(0, reasons.findIndex(([code]) => !PLACES.includes(code)) + 1);
  return { gist: gistOf('', wordsOf(quoted)), quoted };
}

function slowGist(verdict: VerdictSubject): Gist {
  if (verdict.shown.length === undefined) return haltGist(verdict);
  const seconds = reasonOf(verdict, 'slow', 'timeout')?.[1];
  return { gist: gistOf(onInput(verdict), seconds === undefined ? '' : t('over {0} s', seconds)) };
}

function unsureWords(verdict: VerdictSubject): string {
  if (!reasonOf(verdict, 'may-break')) return t('its answer differs, but may be right too');
  if (reasonOf(verdict, 'slow')) return t('it is too slow on an input that may not be allowed');
  return reasonOf(verdict, 'failed')
    ? t('it crashes on an input that may not be allowed')
    : t('its answer differs on an input that may not be allowed');
}

function passGist(verdict: VerdictSubject): string {
  const { cases, notes, doubt, growth } = verdict;
  // Earlier releases stored no count.
  if (cases === 0) return '';
  let words = cases === 1 ? t('1 case') : t('{0} cases', cases.toLocaleString('en'));
  if (doubt) words = t('{0}, but not this one', words);
  else if (reasonOf(verdict, 'no-reference'))
    words = t('{0}, but only the examples’ answers were compared', words);
  else if (growth) words = t('{0}, but it may be too slow for the judge', words);
  return notes ? gistOf('', words) : gistOf(words, '');
}

export function headlineOf(verdict: VerdictSubject): Gist & { readonly summary: string } {
  const { stage, notes, reasons, onlyDiffers, callee = '' } = verdict;
  if (stage) {
    const summary = stage === 'compile' ? t('It does not compile') : t('The file did not load');
    const causes = reasons.filter(([code]) => code !== 'line');
    return { summary, ...causeGist(verdict, causes) };
  }
  switch (verdict.verdict) {
    case 'passed':
      return { summary: notes ? t('Passed, with a note') : t('Passed'), gist: passGist(verdict) };
    case 'wrong':
      return {
        summary: onlyDiffers ? t('Differs from the reference') : t('Wrong answer'),
        gist: wrongGist(verdict),
      };
    case 'crashed':
      return { summary: t('Your solution crashed'), ...crashGist(verdict) };
    case 'timeout':
      return { summary: t('Too slow'), ...slowGist(verdict) };
    case 'unsure':
      return { summary: t('Unsure'), gist: gistOf('', unsureWords(verdict)) };
    case 'not-run':
    case 'cancelled':
      return { summary: t('Not run'), ...haltGist(verdict) };
    case 'ran':
      return { summary: callee === '' ? t('Ran the program') : t('Ran {0}', nameText(callee)), gist: '' };
  }
}
