import type { Grid } from '../../core/grid';
import { languageOf } from '../../core/languages';
import { stackAt } from '../../core/read/frames/at';
import type { Stack } from '../../core/read/frames/stack';
import { countUpTo } from '../../core/read/matrix';
import { Source } from '../../core/read/text/source';
import type { Job } from '../document/job';
import type { Operand } from '../document/operand';
import type { Frames } from './frames';

/** A stack in text that no document holds, such as the clipboard's. The text is what is saved of it. */
export class Trace implements Frames {
  private static readonly places = new WeakMap<Grid, { readonly trace: Trace; readonly index: number }>();
  readonly skipped: readonly number[];
  private readonly frames: readonly { readonly grid: Grid; readonly title?: string }[];

  private constructor(
    readonly text: string,
    private readonly name: string | undefined,
    { frames, skipped }: Stack,
  ) {
    const breaks = skipped.length > 0 ? Array.from(text.matchAll(/\n/g), ({ index }) => index) : [];
    this.skipped = skipped.map(({ start }) => countUpTo(breaks, start - 1) + 1);
    this.frames = frames.map(({ matrix, title }) => ({ grid: matrix.grid, title }));
    this.frames.forEach(({ grid }, index) => Trace.places.set(grid, { trace: this, index }));
  }

  /** Undefined unless the text holds several frames. */
  static async read(text: string, name: string | undefined, job: Job): Promise<Trace | undefined> {
    const source = new Source(text, languageOf(), {}, { ragged: true });
    const stack = await job.run(stackAt(source, { start: 0, end: text.length }));
    return stack && new Trace(text, name, stack);
  }

  /** Where a grid stands, if it is a frame of a trace. */
  static placeOf(grid: Grid): { readonly trace: Trace; readonly index: number } | undefined {
    return Trace.places.get(grid);
  }

  get count(): number {
    return this.frames.length;
  }

  titleAt(index: number): string | undefined {
    return this.frames[index].title;
  }

  gridAt(index: number): Grid {
    return this.frames[index].grid;
  }

  operandAt(index: number): Operand {
    return { grid: this.gridAt(index), name: this.name };
  }

  indexOf({ grid }: Operand): number | undefined {
    const place = Trace.placeOf(grid);
    return place?.trace === this ? place.index : undefined;
  }
}
