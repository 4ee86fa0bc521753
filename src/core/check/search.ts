import { cellCount, inputText, type Input } from '../problem/datum';
import type { Space } from '../problem/space';
import { confirm, type Finding } from './confirm';
import type { Attempt, Counterexample, Judge } from './judge';
import { schedule, type Case, type CaseSource, type Plan } from './schedule';

/** Random cases for a solution that needs a process for each. */
const ISOLATED_DRAWS = 600;
/** A failure that needs the calls before it is tried again after at most so many cells of them. */
const MOST_REPLAYED_CELLS = 2_000_000;

export interface Progress {
  readonly passed: number;
  readonly shrinking: boolean;
}

/** The cases of a search, counted. */
export class CaseCount {
  passed = 0;
  random = 0;
  /** Those that passed and were made up, not given. */
  madeUp = 0;
  /** Those that `valid_input` or the reference refused. */
  skipped = 0;
  least: { input: Input; size: number } | undefined;
  most: { input: Input; size: number } | undefined;

  add({ input, origin }: Case, size: number): void {
    this.passed++;
    this.random += Number(origin === 'random');
    this.madeUp += Number(origin !== 'known');
    if (size < (this.least?.size ?? Infinity)) this.least = { input, size };
    if (size >= (this.most?.size ?? 0)) this.most = { input, size };
  }
}

/** Tries a solution on cases until one fails. */
export class Search {
  count = new CaseCount();
  /** Whether one call changes the next, so that each case was given a process of its own. */
  leaks = false;

  constructor(
    private readonly judge: Judge,
    private readonly onProgress?: (progress: Progress) => void,
  ) {}

  private get attempt(): Attempt {
    return this.leaks ? this.judge.alone : this.judge.together;
  }

  /** The first failure, shrunk. */
  async run(source: CaseSource, plan: Plan): Promise<Finding | undefined> {
    const finding = await this.firstFailure(source, plan);
    if (finding?.repeats !== 'after-others') return finding;
    this.leaks = true;
    // From the start, since a leak can make a case pass as well as fail.
    return this.firstFailure(source, { ...plan, draws: Math.min(ISOLATED_DRAWS, plan.draws ?? Infinity) });
  }

  /** A failure among inputs that the problem may forbid. They are not counted. */
  async runDoubtful(source: CaseSource, plan: Plan): Promise<Counterexample | undefined> {
    for (const { input } of schedule(source, plan)) {
      const found = await this.attempt(input);
      const finding = found && (await confirm(source.space, this.judge, this.attempt, found, [], plan));
      if (finding?.repeats === 'alone') return finding.failure;
    }
    return undefined;
  }

  private async firstFailure(source: CaseSource, plan: Plan): Promise<Finding | undefined> {
    const { judge, attempt } = this;
    const count = (this.count = new CaseCount());
    let earlier: Input[] = [];
    let cells = 0;
    for (const next of schedule(source, plan)) {
      const found = await attempt(next.input);
      const size = cellCount(next.input);
      if (found) {
        this.onProgress?.({ passed: count.passed, shrinking: true });
        const finding = await confirm(
          this.spaceToShrink(source, found),
          judge,
          attempt,
          found,
          earlier,
          plan,
        );
        if (await this.isTheSolutions(finding)) return finding;
        judge.restart();
        earlier = [];
      } else if (judge.hasSkipped) {
        if (!judge.oracle?.isTooLarge?.(next.input)) count.skipped++;
        continue;
      } else if ((cells += size) <= MOST_REPLAYED_CELLS) earlier.push(next.input);
      count.add(next, size);
      this.onProgress?.({ passed: count.passed, shrinking: false });
    }
    return undefined;
  }

  /** A known input is shown as it is where a smaller one would be unsure, or would have no answer to compare. */
  private spaceToShrink(
    { known, space, isOpen }: CaseSource,
    { input, outcome }: Counterexample,
  ): Space | undefined {
    if (!this.judge.oracle && outcome.kind === 'returned') return undefined;
    return isOpen && known.map(inputText).includes(inputText(input)) ? undefined : space;
  }

  private async isTheSolutions({ failure, repeats }: Finding): Promise<boolean> {
    // A timeout that does not come back was the machine's doing.
    if (repeats === 'never' && failure.kind === 'timeout') return false;
    if (failure.expected === undefined || failure.isStated) return true;
    return !(await this.judge.oracle?.takesBlame?.(failure.input, failure.expected));
  }
}
