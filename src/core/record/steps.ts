import { Codes } from '../timeline/codes';
import { Column } from '../timeline/column';
import type { Step } from '../timeline/timeline';
import type { WriteLog } from '../timeline/writes';
import type { Logged } from './events';
import type { Heap } from './heap';
import { spelled } from './values';

interface Site {
  readonly line: number;
  readonly variables: readonly string[];
}

const NO_SITE = -1;
/** Where an `at` event has its variables. */
const FIRST_VARIABLE = 2;

/** The steps of a run as they are read. A statement becomes one with its first write. */
export class StepLog {
  readonly codes = new Codes();
  readonly sites = new Map<number, Site>();
  readonly titles = new Map<number, string>();
  /** Of every grid, but for the cells that each was first seen with. */
  writes = 0;
  printed = 0;
  private readonly siteIds = new Column();
  private readonly printedBy = new Column();
  private readonly variableStarts = new Column();
  private readonly variableCodes = new Column();
  /** The `at` event of the statement that is running. */
  private event: readonly Logged[] = ['at', NO_SITE];
  private isStep = false;

  get count(): number {
    return this.siteIds.length;
  }

  /** Of the statement that is running. */
  get line(): number | undefined {
    return this.sites.get(this.event[1] as number)?.line;
  }

  /** What follows is another step: of this `at` event, or else of the same statement. */
  begin(event = this.event): void {
    this.event = event;
    this.isStep = false;
  }

  /** The steps that follow have no line. */
  leaveCode(): void {
    this.begin(['at', NO_SITE]);
  }

  codeOf(value: Logged, heap: Heap): number {
    return typeof value === 'number' ? this.codes.ofNumber(value) : this.codes.of(spelled(value, heap));
  }

  /** Only a store is a write where the cell had that value already. */
  write(log: WriteLog, cell: number, code: number, isStore: boolean): void {
    if (!isStore && log.latestCode(cell) === code) return;
    log.add(this.open(), cell, code);
    this.writes++;
  }

  /** Takes all that has been written to a grid for the cells that it is first seen with. */
  markFirst(log: WriteLog): void {
    log.firstCount = log.count;
    this.writes -= log.count;
  }

  /** Makes the statement a step if it is none yet, and gives its index. */
  open(): number {
    if (!this.isStep) {
      const { event, codes } = this;
      this.isStep = true;
      this.siteIds.push(event[1] as number);
      this.printedBy.push(this.printed);
      this.variableStarts.push(this.variableCodes.length);
      for (let index = FIRST_VARIABLE; index < event.length; index++) {
        const value = event[index];
        this.variableCodes.push(typeof value === 'number' ? codes.ofNumber(value) : codes.of(spelled(value)));
      }
    }
    return this.count - 1;
  }

  at(index: number): Step {
    const { line, variables: names = [] } = this.sites.get(this.siteIds.at(index)) ?? {};
    const start = this.variableStarts.at(index);
    const end = index + 1 < this.count ? this.variableStarts.at(index + 1) : this.variableCodes.length;
    const variables = names
      .slice(0, end - start)
      .map((name, at) => ({ name, value: this.codes.valueOf(this.variableCodes.at(start + at)) }))
      .filter(({ value }) => value.kind !== 'null');
    return { title: this.titles.get(index), line, variables, printed: this.printedBy.at(index) };
  }
}
