import { mayShareBoard } from '../board';
import type { Span } from '../failure';
import { ABSENT, allocateCells, raggedness, withDistinctValues, type Cells, type Value } from '../grid';
import {
  MOST_CELLS,
  MOST_VALUES,
  refuse,
  tooManyCells,
  type Form,
  type Matrix,
  type Reading,
} from './matrix';
import type { Source } from './text/source';
import { Spans } from './text/spans';

/** Collects cells and rows as a reader meets them, with no object for a cell. */
export class Builder {
  count = 0;
  starts = new Uint32Array(16);
  spelled: Cells = new Uint8Array(16);
  readonly spellings: string[] = [];
  readonly values: Value[] = [];
  private readonly ids = new Map<string, number>();
  private readonly rowSpans = new Spans();
  /** For each row, its first cell's index and that of the cell after its last. */
  private readonly rowCells = new Spans();
  private rowsEnd = 0;

  /** Set once a cell shows that the matrix is not worth reading on. */
  private isUnwanted = false;
  /** False once a spelling may stand for the same value as another. */
  private areValuesDistinct = true;

  constructor(
    private readonly source: Source,
    private readonly decode: (spelling: string) => Value,
  ) {}

  /** Whether a reader should stop. */
  get full(): boolean {
    return this.count > MOST_CELLS || this.values.length > MOST_VALUES || this.isUnwanted;
  }

  get rows(): number {
    return this.rowSpans.length;
  }

  get cellsInRow(): number {
    return this.count - this.rowsEnd;
  }

  /** Returns the spelling's index. */
  add(spelling: string, start: number): number {
    let id = this.ids.get(spelling);
    if (id === undefined) {
      id = this.spellings.push(spelling) - 1;
      this.ids.set(spelling, id);
      const value = this.decode(spelling);
      this.values.push(value);
      if (value.text !== spelling) this.areValuesDistinct = false;
      if (this.source.window.sought === 'board' && !mayShareBoard(this.values)) this.isUnwanted = true;
      if (id === 256) this.spelled = Uint32Array.from(this.spelled);
    }
    if (this.count === this.starts.length) this.grow();
    this.starts[this.count] = start;
    this.spelled[this.count++] = id;
    return id;
  }

  endRow(start: number, end: number): void {
    this.rowCells.push({ start: this.rowsEnd, end: this.count });
    this.rowSpans.push({ start, end });
    this.rowsEnd = this.count;
  }

  finish(form: Form, extent: Span): Reading {
    if (this.count > MOST_CELLS) return tooManyCells(extent);
    if (this.values.length > MOST_VALUES)
      return refuse({ code: 'too-large', limit: 'values', most: MOST_VALUES }, extent);
    if (this.isUnwanted) {
      const text = this.spellings[this.spellings.length - 1];
      return refuse(
        { code: 'not-binary', row: this.rows, column: Math.max(0, this.cellsInRow - 1), text },
        extent,
      );
    }
    const columns = this.count / this.rows;
    if (this.rowCells.every(({ start, end }) => end - start === columns)) return this.matrix(form, extent);
    const lengths = Uint32Array.from(this.rowCells, ({ start, end }) => end - start);
    const problem = raggedness(lengths);
    const cause = this.rowSpans.at(problem.row);
    return { ...refuse(problem, cause, extent), padded: () => this.padded(form, extent, lengths) };
  }

  private matrix(form: Form, extent: Span): Matrix {
    // Copying costs time and spare room costs memory, so only a little of it is kept.
    const fit = this.starts.length - this.count > this.count / 8 ? 'slice' : 'subarray';
    const spelled = this.spelled[fit](0, this.count);
    const size = { rows: this.rows, columns: this.count / this.rows };
    const { values } = this;
    return {
      ok: true,
      form,
      start: extent.start,
      end: extent.end,
      grid: this.areValuesDistinct
        ? { ...size, cells: spelled, values }
        : withDistinctValues(size, spelled, values),
      cellStarts: this.starts[fit](0, this.count),
      spelled,
      spellings: this.spellings,
      rowBounds: this.rowSpans.toBounds().slice(),
    };
  }

  /** With absent cells, which stand at the end of their row and take no text. */
  private padded(form: Form, extent: Span, lengths: Uint32Array): Reading {
    const { rows } = this;
    const rowBounds = this.rowSpans.toBounds().slice();
    const columns = lengths.reduce((most, length) => Math.max(most, length));
    if (rows * columns > MOST_CELLS) return tooManyCells(extent);
    const spelled = allocateCells(rows * columns, this.values.length + 1).fill(this.values.length);
    const cellStarts = new Uint32Array(rows * columns);
    for (let row = 0, from = 0; row < rows; from += lengths[row++]) {
      const to = from + lengths[row];
      spelled.set(this.spelled.subarray(from, to), row * columns);
      // One past the row's end, so that a cursor just after its last cell is still in that cell.
      cellStarts
        .fill(rowBounds[2 * row + 1] + 1, row * columns, (row + 1) * columns)
        .set(this.starts.subarray(from, to), row * columns);
    }
    const grid = withDistinctValues({ rows, columns }, spelled, [...this.values, ABSENT]);
    return {
      ok: true,
      form,
      start: extent.start,
      end: extent.end,
      cellStarts,
      spelled,
      grid: { ...grid, lengths },
      spellings: [...this.spellings, ''],
      rowBounds,
    };
  }

  private grow(): void {
    const capacity = Math.min(this.count * 4, Math.max(MOST_CELLS, this.count) + 1024);
    const starts = new Uint32Array(capacity);
    const spelled = this.spelled instanceof Uint8Array ? new Uint8Array(capacity) : new Uint32Array(capacity);
    starts.set(this.starts);
    spelled.set(this.spelled);
    [this.starts, this.spelled] = [starts, spelled];
  }
}
