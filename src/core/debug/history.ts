import type { Grid } from '../grid';
import type { Step } from '../timeline/timeline';

/** What a value takes in memory beside its text, and what a stop takes beside its grids. */
const [BYTES_PER_VALUE, BYTES_PER_STOP] = [64, 512];

const bytesOf = ({ cells, values }: Grid): number =>
  values.reduce((sum, { text }) => sum + BYTES_PER_VALUE + 2 * text.length, cells.byteLength);

/** Whether two grids were put together from the same cells. */
export function isSameGrid(one: Grid, other: Grid): boolean {
  return (
    one.rows === other.rows &&
    one.origin?.row === other.origin?.row &&
    one.origin?.column === other.origin?.column &&
    one.whole?.rows === other.whole?.rows &&
    one.whole?.columns === other.whole?.columns &&
    one.cells.length === other.cells.length &&
    one.values.length === other.values.length &&
    one.values.every(
      ({ kind, text }, at) => kind === other.values[at].kind && text === other.values[at].text,
    ) &&
    one.cells.every((cell, at) => cell === other.cells[at])
  );
}

/** Where a program was paused, and how it came there. */
export interface PausedAt extends Pick<Step, 'text' | 'uri' | 'variables'> {
  readonly line: number;
  /** Of the function. */
  readonly name?: string;
  /** The request that resumed the program before, such as `next`. */
  readonly arrival?: string;
  /** Whether it is a frame further down the stack than the one that stopped. */
  readonly isCaller?: boolean;
}

const CALL = /\b(?!(?:if|elif|for|while|switch|in|and|or|not)\b)\w+ ?\(|[)\]]\(/;
/** After such a line a step may finish a statement of the caller. */
const LEAVING = /\b(?:return|yield|await|throw|raise)\b|^\s*\}/;

/** The line to blame for what changed between two pauses. `isNext` is whether no other pause lay between them. */
export function causeOf(from: PausedAt, to: PausedAt, isNext: boolean): Step {
  const { line, text, uri, variables } = from;
  if (uri !== to.uri) return {};
  const isStep = isNext && !from.isCaller && (to.arrival === 'next' || to.arrival === 'stepIn');
  if (!isStep || from.name !== to.name || text === undefined || LEAVING.test(text))
    return { line, text, uri, reach: { until: to.line } };
  return { line, text, uri, variables, reach: CALL.test(text) ? 'calls' : undefined };
}

/** Stops in order, capped in bytes. A grid that several stops hold counts once. */
export class History<Stop> {
  /** How many of the earliest have been let go. */
  dropped = 0;
  private readonly kept: Stop[] = [];
  private readonly holders = new Map<Grid, { count: number; readonly bytes: number }>();
  private bytes = 0;

  constructor(
    private readonly gridsOf: (stop: Stop) => readonly Grid[],
    private readonly mostBytes: number,
  ) {}

  get stops(): readonly Stop[] {
    return this.kept;
  }

  /** The last two always stay, so that what changed can be shown. */
  add(stop: Stop): void {
    this.kept.push(stop);
    this.count(stop, 1);
    while (this.bytes > this.mostBytes && this.kept.length > 2) {
      this.count(this.kept.splice(0, 1)[0], -1);
      this.dropped++;
    }
  }

  removeLast(): void {
    for (const stop of this.kept.splice(-1)) this.count(stop, -1);
  }

  private count(stop: Stop, change: 1 | -1): void {
    this.bytes += change * BYTES_PER_STOP;
    for (const grid of this.gridsOf(stop)) {
      const holder = this.holders.get(grid) ?? { count: 0, bytes: bytesOf(grid) };
      if (holder.count === 0) this.bytes += holder.bytes;
      holder.count += change;
      if (holder.count > 0) this.holders.set(grid, holder);
      else if (this.holders.delete(grid)) this.bytes -= holder.bytes;
    }
  }
}
