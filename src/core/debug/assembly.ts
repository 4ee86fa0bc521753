import { ABSENT, allocateCells, type Grid, type Size, type Value } from '../grid';
import { withLengths } from '../ragged';

/** Collects a grid's rows in any order, with no object for a cell. */
export class Assembly {
  private readonly rows: (Uint32Array | undefined)[] = [];
  private readonly values: Value[] = [];
  private readonly indexes = new Map<string, number>();

  /** The index of a value. Equal keys stand for equal values, and `decode` is called once for each. */
  indexOf(key: string, decode: (key: string) => Value): number {
    let index = this.indexes.get(key);
    if (index === undefined) this.indexes.set(key, (index = this.values.push(decode(key)) - 1));
    return index;
  }

  setRow(row: number, cells: Uint32Array): void {
    this.rows[row] = cells;
  }

  /** Rows that are short or have not come are filled with absent cells. */
  finish({ rows, columns: least }: Size): Grid {
    const columns = this.rows.reduce((most, row) => Math.max(most, row?.length ?? 0), least);
    const isWhole = this.rows.filter((row) => row?.length === columns).length === rows;
    const values = isWhole ? [...this.values] : [...this.values, ABSENT];
    const cells = allocateCells(rows * columns, values.length).fill(values.length - 1);
    this.rows.forEach((row, index) => cells.set(row ?? [], index * columns));
    return withLengths({ rows, columns, cells, values });
  }
}

export const keyOf = ({ kind, text }: Value): string => `${kind} ${text}`;
