import { cellCount, inputText, rowsOf, type Input } from '../problem/datum';
import { agree, numberIn, type Agreement } from './answers';
import { explainUnanswered, quoted } from './explain';
import { Halt } from './halt';
import type { Expected, Oracle } from './judge';
import type { Reason } from './reasons';
import { isCostly, isList, type CallOutcome, type Returned, type Unanswered } from './runnable';
import { isUnchanged, type InPlaceRule, type Side } from './side';

/** So many of its first refusals are tried again in a new process, in case an earlier call was their cause. */
const MOST_RETRIES = 3;
/** Fewer answers than this may all be the same by chance. */
const ENOUGH_TO_VARY = 30;

function isComparable(value: Returned): boolean {
  if (isList(value)) return value.every(isComparable);
  return value === null || typeof value === 'string' || numberIn(value) !== undefined;
}

/**
 * Watches a reference to learn where the answers are. Undefined if it returns nothing and changes nothing.
 * It goes by several inputs, since `None` may be the answer to one, as where there is no path.
 */
export async function inPlaceRuleOf(
  reference: Side,
  inputs: Iterable<Input>,
): Promise<InPlaceRule | undefined> {
  let hasChanged = false;
  let isSilent = false;
  for (const input of inputs) {
    const outcome = await reference.call(input);
    if (isCostly(outcome)) break;
    if (outcome.kind !== 'returned') continue;
    if (outcome.value !== null) return !isSilent && rowsOf(outcome.value) ? 'if-changed' : 'never';
    isSilent = true;
    hasChanged ||= !isUnchanged(outcome.left, input[reference.grid ?? 0]);
  }
  if (!isSilent) return 'never';
  return hasChanged ? 'unless-returned' : undefined;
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
  private readonly examples = new Map<string, Expected>();

  constructor(
    private readonly side: Side,
    private readonly name: string,
    private readonly agreement: Agreement,
  ) {}

  /** Throws a Halt unless it answers this example. */
  async learn(example: Input, number: number): Promise<Returned> {
    let outcome = await this.side.call(example);
    if (outcome.kind !== 'returned' && !outcome.fresh) {
      this.leaks = true;
      outcome = await this.call(example);
    }
    if (outcome.kind !== 'returned') {
      const line = outcome.kind === 'crashed' ? outcome.line : undefined;
      const halt = new Halt(
        ['reference-fails', this.name, number],
        ...explainUnanswered(outcome, 'other-line'),
      );
      throw halt.with({ place: line === undefined ? undefined : { in: 'reference', line } });
    }
    if (!isComparable(outcome.value))
      throw new Halt(['reference-odd', this.name, quoted(outcome.value, this.agreement)]);
    if (outcome.fresh) this.examples.set(inputText(example), outcome);
    return outcome.value;
  }

  async answer(input: Input): Promise<Expected | undefined> {
    const size = cellCount(input);
    const known = this.examples.get(inputText(input));
    if (known) return this.count(known, 0);
    if (this.isTooLarge(input)) return undefined;
    let outcome = await this.call(input);
    if (outcome.kind === 'crashed' && !outcome.fresh && this.skipped < MOST_RETRIES) {
      this.restart();
      outcome = await this.call(input);
      this.leaks ||= outcome.kind === 'returned';
    }
    // An answer that is too long for a driver comes as an excerpt.
    if (outcome.kind === 'returned')
      return isComparable(outcome.value) ? this.count(outcome, size) : undefined;
    this.skipped++;
    this.firstRefusal ??= outcome;
    // On a small input, a timeout is rather an endless loop on something that the problem forbids.
    const isLarge = this.largestAnswered > 0 && size * 2 > this.largestAnswered;
    if (outcome.kind === 'timeout' && isLarge) this.ceiling = size;
    return undefined;
  }

  isTooLarge(input: Input): boolean {
    return cellCount(input) >= this.ceiling;
  }

  restart(): void {
    this.side.restart();
  }

  async takesBlame(input: Input, answered: Returned): Promise<boolean> {
    this.restart();
    const outcome = await this.call(input);
    if (outcome.kind === 'returned' && agree(answered, outcome.value, this.agreement)) return false;
    if (this.leaks) throw new Halt(['reference-varies', this.name]);
    this.leaks = true;
    return true;
  }

  notes(): Reason[][] {
    const { name, answered, skipped, firstRefusal } = this;
    const notes: Reason[][] = [];
    if (firstRefusal)
      notes.push([
        ['reference-skipped', name, skipped, answered + skipped],
        ...explainUnanswered(firstRefusal, 'other-line'),
      ]);
    if (this.leaks) notes.push([['reference-leaks', name]]);
    if (!this.hasVaried && answered >= ENOUGH_TO_VARY)
      notes.push([['reference-constant', quoted(this.firstAnswer, this.agreement)]]);
    return notes;
  }

  private call(input: Input): Promise<CallOutcome> {
    if (this.leaks) this.restart();
    return this.side.call(input);
  }

  private count(expected: Expected, size: number): Expected {
    if (this.answered++ === 0) this.firstAnswer = expected.value;
    this.hasVaried ||= !agree(this.firstAnswer, expected.value, this.agreement);
    this.largestAnswered = Math.max(this.largestAnswered, size);
    return expected;
  }
}
