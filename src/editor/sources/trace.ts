import type { Grid } from '../../core/grid';
import { languageOf } from '../../core/languages';
import { stackAt } from '../../core/read/frames/at';
import type { Stack } from '../../core/read/frames/stack';
import { lineFinder } from '../../core/read/matrix';
import { Source } from '../../core/read/text/source';
import type { Job } from '../document/job';
import type { Operand } from '../document/operand';
import { Frames } from './frames';

/** A stack in text that no document holds, such as the clipboard's. The text is what is saved of it. */
export class Trace extends Frames {
  private static readonly places = new WeakMap<Grid, { readonly trace: Trace; readonly index: number }>();
  private readonly grids: readonly Grid[];

  private constructor(
    readonly text: string,
    private readonly name: string | undefined,
    { frames, skipped }: Stack,
  ) {
    const lineOf = lineFinder(skipped.length > 0 ? text : '');
    const grids = frames.map(({ matrix }) => matrix.grid);
    super(
      frames.map(({ title }) => ({ title })),
      (index) => grids[index],
      skipped.map(({ start }) => lineOf(start)),
    );
    this.grids = grids;
    grids.forEach((grid, index) => Trace.places.set(grid, { trace: this, index }));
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

  operandAt(index: number): Operand {
    return { grid: this.grids[index], name: this.name };
  }

  indexOf({ grid }: Operand): number | undefined {
    const place = Trace.placeOf(grid);
    return place?.trace === this ? place.index : undefined;
  }
}
