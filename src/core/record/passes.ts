import { Column } from '../timeline/column';

interface Loop {
  /** How many steps there had been as each pass began, of those that followed a step. */
  readonly starts: Column;
  /** For each other loop: in how many of its passes this one ran, and the last of those. */
  readonly within: Map<Loop, { passes: number; last: number }>;
}

/** Finds the passes of a run's outer loops. A recorder knows only which loops are outermost in their own function. */
export class Passes {
  private readonly loops = new Map<number, Loop>();

  begin(id: number, steps: number): void {
    const loop: Loop = this.loops.get(id) ?? { starts: new Column(), within: new Map() };
    const { starts, within } = loop;
    this.loops.set(id, loop);
    if (starts.length > 0 && starts.at(starts.length - 1) === steps) return;
    starts.push(steps);
    for (const other of this.loops.values()) {
      const seen = within.get(other) ?? { passes: 0, last: 0 };
      if (seen.last !== other.starts.length)
        within.set(other, { passes: seen.passes + 1, last: other.starts.length });
    }
  }

  /** A loop is inside another if it has more passes, and ran in several of the other's. */
  get ends(): Uint32Array {
    const isInner = ({ starts, within }: Loop): boolean =>
      [...within].some(([other, { passes }]) => passes > 1 && starts.length > other.starts.length);
    const outer = [...this.loops.values()].filter((loop) => !isInner(loop));
    const all = new Uint32Array(outer.reduce((sum, { starts }) => sum + starts.length, 0));
    let count = 0;
    for (const { starts } of outer)
      for (let index = 0; index < starts.length; index++) all[count++] = starts.at(index);
    all.sort();
    count = 0;
    for (const start of all)
      if (start > 0 && (count === 0 || all[count - 1] !== start - 1)) all[count++] = start - 1;
    return all.slice(0, count);
  }
}
