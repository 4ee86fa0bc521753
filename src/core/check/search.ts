import { cellCount, inputText, type Input } from '../problem/datum';
import type { Family, Space } from '../problem/space';
import { confirm, type Finding } from './confirm';
import { CaseCount } from './count';
import { growthOf, type Growth } from './growth';
import type { Attempt, Counterexample, Judge, Trial } from './judge';
import { LargeInputs } from './large';
import type { CaseLimits } from './limits';
import { Pace } from './pace';
import { Schedule, type Case, type CaseSource, type Plan } from './schedule';

/** Random cases for a solution that needs a process for each. */
const ISOLATED_DRAWS = 600;
/** A failure that needs the calls before it is tried again after at most so many cells of them. */
const MOST_REPLAYED_CELLS = 2_000_000;
const BATCH_CELLS = 20_000;
/** The share of the search that comes before the largest inputs. Most failures are found by then, and a timeout takes long. */
const FIRST_SHARE = 0.3;
/** The time for the largest inputs, beside that of the search. */
const LARGE_SHARE = 1.2;

export interface Progress {
  readonly passed: number;
  readonly stage: 'small' | 'large' | 'confirming';
}

export interface Watchers {
  readonly onProgress?: (progress: Progress) => void;
  /** Told of an example that fails, before it is shrunk. */
  readonly onExample?: (failure: Counterexample) => void;
}

/** Tries a solution on cases until one fails. */
export class Search {
  count = new CaseCount();
  private pace = new Pace();
  private schedule: Schedule;
  /** The cases that the solution's process has passed. */
  private earlier = { inputs: [] as Input[], cells: 0 };

  constructor(
    private readonly judge: Judge,
    private readonly source: CaseSource,
    private readonly plan: Plan,
    private readonly limits: CaseLimits,
    private readonly watchers: Watchers,
    /** Whether one call changes the next, so that each case is given a process of its own. */
    public leaks = false,
  ) {
    this.schedule = new Schedule(source, plan);
  }

  /** The first failure, shrunk. */
  async run(): Promise<Finding | undefined> {
    const start = Date.now();
    const finding = await this.firstFailure(this.plan.timeBudget);
    // A program that fails only in a warm runtime has done nothing wrong.
    const isWarmth = this.judge.agreement.byTokens && finding?.repeats === 'never';
    if (this.leaks || (finding?.repeats !== 'after-others' && !isWarmth)) return finding;
    // From the start, since a leak can make a case pass as well as fail.
    const { timeBudget, draws = Infinity } = this.plan;
    this.leaks = true;
    this.count = new CaseCount();
    this.pace = new Pace();
    this.schedule = new Schedule(this.source, { ...this.plan, draws: Math.min(ISOLATED_DRAWS, draws) });
    return this.firstFailure(Math.max(timeBudget / 2, timeBudget - (Date.now() - start) / 1000));
  }

  /** After a pass: how its time grows, if its slowest case passed the judge's limit. */
  async slowness(): Promise<Growth | undefined> {
    const { slowest } = this.count;
    if (!slowest || slowest.seconds < this.limits.seconds) return undefined;
    return growthOf(this.judge.solution, slowest, this.source.space, slowest.family);
  }

  private get attempt(): Attempt {
    return this.leaks ? this.judge.alone : this.judge.together;
  }

  private async firstFailure(seconds: number): Promise<Finding | undefined> {
    const { schedule, source } = this;
    const rounds = schedule.rounds(this.pace.isWanted);
    // What `generate_input` makes may be the only cases beside the examples, so it has a second even where the budget has none.
    let left = Math.max(seconds, source.generated ? 1 : 0) * 1000;
    const searchFor = async (share: number): Promise<Finding | undefined> => {
      const start = Date.now();
      const deadline = start + left * share;
      while (Date.now() < deadline) {
        const round = rounds.next();
        if (round.done) break;
        const finding = await this.tryAll(round.value, start + left);
        if (finding) return finding;
      }
      left -= Date.now() - start;
      return undefined;
    };
    const tryLargest = async (): Promise<Finding | undefined> => {
      const budget = this.plan.largeBudget ?? seconds * LARGE_SHARE;
      if (budget === 0 || !source.space?.families) return undefined;
      this.tell('large');
      // The first timed call compiles the code again, which is no part of the budget.
      const { solution } = this.judge;
      const { least } = this.count;
      if (solution.isSanitized && least) await solution.call(least.input, { isTimed: true });
      const deadline = Date.now() + budget * 1000;
      const finding = await this.tryLargest(budget);
      // A slow solution may have kept it waiting for longer.
      left -= Math.max(0, Date.now() - deadline);
      return finding;
    };
    return (
      (await this.tryAll(schedule.opening())) ??
      (await searchFor(FIRST_SHARE)) ??
      (await tryLargest()) ??
      (await searchFor(1)) ??
      (await this.tryAll(schedule.closing()))
    );
  }

  private async tryLargest(seconds: number): Promise<Finding | undefined> {
    const { judge, limits, source } = this;
    const settle = async (trial: Trial, family: Family): Promise<Finding | undefined> => {
      if (this.leaks) judge.restart();
      const origin = this.schedule.seen.isNew(trial.input) ? 'edge' : 'repeat';
      const finding = await this.settle({ input: trial.input, origin }, trial, true, family);
      if (!finding) this.tell('large');
      return finding;
    };
    const families = source.space?.families?.() ?? [];
    if (this.leaks) judge.restart();
    const large = new LargeInputs(
      {
        judge,
        limits,
        settle,
        isCertain: source.isCertain === true,
      },
      seconds,
    );
    const finding = await large.run(families);
    this.count.largest = {
      tried: large.done.size,
      left: large.left,
      isCapped: families.some(({ isCapped }) => isCapped),
    };
    return finding;
  }

  /** Sends cases in batches, until the deadline. */
  private async tryAll(cases: Iterable<Case>, deadline = Infinity): Promise<Finding | undefined> {
    let batch: Case[] = [];
    let cells = 0;
    for (const next of cases) {
      const size = cellCount(next.input);
      if (this.pace.isTooLarge(size)) continue;
      batch.push(next);
      cells += size;
      // An example goes alone, so that nothing holds up its verdict.
      if (batch.length < this.pace.batch && cells < BATCH_CELLS && !this.leaks && next.scale !== undefined)
        continue;
      const finding = await this.tryBatch(batch);
      if (finding || Date.now() >= deadline) return finding;
      batch = [];
      cells = 0;
    }
    return this.tryBatch(batch);
  }

  private async tryBatch(batch: readonly Case[]): Promise<Finding | undefined> {
    if (batch.length === 0) return undefined;
    if (this.leaks) this.judge.restart();
    const start = Date.now();
    const trials = await this.judge.tryEach(batch.map(({ input }) => input));
    this.pace.addBatch(trials.length, (Date.now() - start) / 1000);
    for (const [index, trial] of trials.entries()) {
      this.pace.addCase(batch[index], trial);
      const finding = await this.settle(batch[index], trial, !this.judge.solution.isSanitized);
      if (finding) return finding;
    }
    this.tell('small');
    return this.tryBatch(batch.slice(trials.length));
  }

  /** Counts a case, unless it fails through the solution's own fault. */
  private async settle(
    tried: Case,
    trial: Trial,
    isTimed: boolean,
    family?: Family,
  ): Promise<Finding | undefined> {
    const { judge, attempt, limits, plan, earlier } = this;
    const { input, outcome, failure } = trial;
    if (failure) {
      this.tell('confirming');
      const space = this.spaceToShrink(failure);
      const onSure = failure.isStated && space ? this.watchers.onExample : undefined;
      const finding = await confirm(failure, {
        judge,
        attempt,
        limits,
        plan,
        space,
        family,
        earlier: earlier.inputs,
        onSure,
      });
      if (finding && (await this.isTheSolutions(finding.failure))) return finding;
      judge.restart();
      this.earlier = { inputs: [], cells: 0 };
    } else if (outcome?.kind === 'returned') {
      if (!family) this.schedule.corpus.add(tried, outcome.value);
      if ((earlier.cells += cellCount(input)) <= MOST_REPLAYED_CELLS) earlier.inputs.push(input);
    }
    this.count.add(tried.origin, trial, isTimed, family);
    return undefined;
  }

  private tell(stage: Progress['stage']): void {
    this.watchers.onProgress?.({ passed: this.count.passed, stage });
  }

  /** A known input is shown as it is where a smaller one would be unsure, or would have no answer to compare. */
  private spaceToShrink({ input, outcome }: Counterexample): Space | undefined {
    const { known, space, isOpen } = this.source;
    if (!this.judge.knowsAnswers && outcome.kind === 'returned') return undefined;
    return isOpen && known.map(inputText).includes(inputText(input)) ? undefined : space;
  }

  private async isTheSolutions({ input, expected, isStated }: Counterexample): Promise<boolean> {
    return expected === undefined || isStated || !(await this.judge.oracle?.takesBlame?.(input, expected));
  }
}
