import { t } from '@vscode/l10n';
import { agree, numberIn, type Agreement } from './answers';
import { cellCount, type Input } from '../problem/datum';
import { countOfCases, describeUnanswered, quoted } from './describe';
import { holdsInfinity } from './infinity';
import type { Doubt, Expected, Oracle } from './puzzle';
import {
  Halt,
  isList,
  type CallOutcome,
  type Returned,
  type Submission,
  type Unanswered,
} from './submission';

/** So many of its first refusals are tried again in a new process, in case an earlier call was their cause. */
const MOST_RETRIES = 3;
/** Fewer answers than this may all be the same by chance. */
const ENOUGH_TO_VARY = 30;

const INFINITY_DOUBT = 'infinity';

function isComparable(value: Returned): boolean {
  if (isList(value)) return value.every(isComparable);
  return value === null || typeof value === 'string' || numberIn(value) !== undefined;
}

/** A person's own slow or accepted solution, as the source of right answers. */
export class ReferenceOracle implements Oracle {
  private answered = 0;
  private skipped = 0;
  private firstRefusal: Unanswered | undefined;
  /** Inputs of this size or more are too slow for it. */
  private ceiling = Infinity;
  private largestAnswered = 0;
  /** Whether one of its calls changes the next, so that each is given a process of its own. */
  private leaks = false;
  private firstAnswer: Returned = null;
  private hasVaried = false;
  private expectsInfinity = false;
  private readonly examples = new Map<Input, Expected>();

  /** `name` says where it is, such as `brute in a.py`. `allowed` are the person's answers to doubts. */
  constructor(
    private readonly submission: Submission,
    private readonly name: string,
    private readonly agreement: Agreement,
    private readonly allowed: Readonly<Record<string, boolean | undefined>> = {},
  ) {}

  /** Throws a Halt unless it answers this example. */
  async learn(example: Input, number: number): Promise<Returned> {
    let outcome = await this.submission.call(example);
    if (outcome.kind !== 'returned' && !outcome.fresh) {
      this.leaks = true;
      outcome = await this.call(example);
    }
    if (outcome.kind !== 'returned') {
      const cause = describeUnanswered(outcome);
      throw new Halt('not-run', t('The reference, {0}, fails on example {1}. {2}', this.name, number, cause));
    }
    if (!isComparable(outcome.value)) {
      throw new Halt(
        'not-run',
        t(
          'The reference, {0}, returns {1}. Only numbers, booleans, strings and lists of them can be compared.',
          this.name,
          quoted(outcome.value, this.agreement),
        ),
      );
    }
    if (outcome.fresh) this.examples.set(example, outcome);
    this.expectsInfinity ||= holdsInfinity(outcome.value);
    return outcome.value;
  }

  async answer(input: Input): Promise<Expected | undefined> {
    const size = cellCount(input);
    const known = this.examples.get(input);
    if (known) return this.count(known, 0);
    if (size >= this.ceiling) return undefined;
    let outcome = await this.call(input);
    if (outcome.kind === 'crashed' && !outcome.fresh && this.skipped < MOST_RETRIES) {
      this.restart();
      outcome = await this.call(input);
      this.leaks ||= outcome.kind === 'returned';
    }
    if (outcome.kind === 'returned') return this.count(outcome, size);
    this.skipped++;
    this.firstRefusal ??= outcome;
    // On a small input, a timeout is rather an endless loop on something that the problem forbids.
    const isTooLarge = this.largestAnswered > 0 && size * 2 > this.largestAnswered;
    if (outcome.kind === 'timeout' && isTooLarge) this.ceiling = size;
    return undefined;
  }

  restart(): void {
    this.submission.restart();
  }

  async takesBlame(input: Input, answered: Returned): Promise<boolean> {
    this.restart();
    const outcome = await this.call(input);
    if (outcome.kind === 'returned' && agree(answered, outcome.value, this.agreement)) return false;
    if (this.leaks) {
      throw new Halt(
        'not-run',
        t('The reference, {0}, gives different answers to the same input.', this.name),
      );
    }
    this.leaks = true;
    return true;
  }

  doubtAbout(input: Input, answered: Returned): Doubt | undefined {
    const isAllowed = this.allowed[INFINITY_DOUBT];
    if (isAllowed || this.expectsInfinity || !holdsInfinity(answered) || holdsInfinity(input))
      return undefined;
    return {
      id: INFINITY_DOUBT,
      note: t('The two differ only where the reference seems to find no answer.'),
      question: t(
        'Does the problem allow input to which the reference answers {0}?',
        quoted(answered, this.agreement),
      ),
      isForbidden: isAllowed === false,
    };
  }

  vouch(): string[] {
    const { name, answered, skipped, firstRefusal } = this;
    const skips = firstRefusal && [
      t(
        'The reference, {0}, failed on {1} of {2}, which were skipped.',
        name,
        skipped,
        countOfCases(answered + skipped),
      ),
      describeUnanswered(firstRefusal),
    ];
    if (skips && skipped > answered) {
      const advice = t(
        'That leaves too few for a pass. Edit the rules, so that they say what the problem allows.',
      );
      throw new Halt('not-run', [...skips, advice].join(' '));
    }
    const notes = skips ? [skips.join(' ')] : [];
    if (this.leaks)
      notes.push(t('The reference, {0}, keeps state between calls, so each had a fresh process.', name));
    if (!this.hasVaried && answered >= ENOUGH_TO_VARY) {
      const answer = quoted(this.firstAnswer, this.agreement);
      notes.push(t('The reference answered {0} every time, so this pass says little.', answer));
    }
    return notes;
  }

  private call(input: Input): Promise<CallOutcome> {
    if (this.leaks) this.restart();
    return this.submission.call(input);
  }

  private count(expected: Expected, size: number): Expected {
    if (this.answered++ === 0) this.firstAnswer = expected.value;
    this.hasVaried ||= !agree(this.firstAnswer, expected.value, this.agreement);
    this.largestAnswered = Math.max(this.largestAnswered, size);
    return expected;
  }
}
