import type { Cell, Value } from '../grid';
import type { Adapter, DebugVariable } from './adapter';
import { dimensionsOf, isPointer, List } from './list';
import { charactersOf, scalarOf, stringOf } from './printed';
import { MishapError, notARowAt, type Layer, type Mishap, type ValueShape } from './snapshot';

/** A row whose cells are at hand, or one that must be asked for. */
type Row = readonly Value[] | List;

const NULL: Value = { kind: 'null', text: 'null' };

function whyNoList(variable: DebugVariable, otherwise: Mishap): MishapError {
  const { type = variable.value } = variable;
  if (isPointer(variable)) return new MishapError({ code: 'no-grid', cause: 'pointer', type });
  const isUnprinted = /^(?:const )?std::(?:\w+::)?(?:vector|deque)</.test(type);
  return new MishapError(isUnprinted ? { code: 'no-grid', cause: 'unprinted', type } : otherwise);
}

/** A list of rows in a paused program, or one layer of a 3D array, read a child at a time. */
export class RemoteTable {
  private readonly opened = new Map<number, Row>();

  private constructor(
    private readonly adapter: Adapter,
    readonly rows: List,
    readonly layers?: ValueShape['layers'],
    /** The last index of every cell, where the layer is counted along that. */
    private readonly depth?: number,
  ) {}

  static async of(adapter: Adapter, variable: DebugVariable, layer: Layer): Promise<RemoteTable> {
    const { type = variable.value } = variable;
    const outer = await List.of(adapter, variable);
    if (!outer || stringOf(variable) !== undefined)
      throw whyNoList(variable, { code: 'no-grid', cause: 'value', type });
    if (outer.length === 0) throw new MishapError({ code: 'empty' });
    const flat = new RemoteTable(adapter, outer);
    const inner = await flat.firstCellAsRow();
    if (!inner) return flat;
    const layers = [outer.length, inner.length] as const;
    if (layer.axis === 2) return new RemoteTable(adapter, outer, layers, layer.index);
    const rows = layer.index < outer.length ? await flat.row(layer.index, layer.index + 1) : [];
    if (!(rows instanceof List) || rows.length === 0) throw new MishapError({ code: 'empty' });
    return new RemoteTable(adapter, rows, layers);
  }

  /** Whether it is a C array, whose size was fixed before the program knew how much of it would be needed. */
  get isFixed(): boolean {
    return dimensionsOf(this.rows.variable).length > 0;
  }

  /** As the first row has it. */
  async shape(): Promise<ValueShape> {
    const { length: columns } = await this.row(0, 1);
    return { rows: this.rows.length, columns, ...(this.layers && { layers: this.layers }) };
  }

  /** `end` is the row before which the caller means to stop. */
  async row(index: number, end?: number): Promise<Row> {
    let row = this.opened.get(index);
    if (!row) {
      const variable = await this.rows.at(index, end);
      row = await this.asRow(variable);
      if (!row) throw whyNoList(variable, notARowAt(index, variable.type ?? variable.value));
      this.opened.set(index, row);
    }
    return row;
  }

  /** The cells of a row from one column to before another, or to the row's end. */
  async cells(index: number, start: number, end: number): Promise<Value[]> {
    const row = await this.row(index);
    if (!(row instanceof List)) return row.slice(start, end);
    const values: Value[] = [];
    for (let column = start; column < Math.min(end, row.length); column++)
      values.push(await this.cell(await row.at(column, end), { row: index, column }));
    return values;
  }

  private async cell(variable: DebugVariable, at: Cell): Promise<Value> {
    const { depth } = this;
    if (depth === undefined) return this.scalar(variable, at);
    const inner = (await this.asRow(variable)) ?? [];
    if (depth >= inner.length) return NULL;
    return inner instanceof List ? this.scalar(await inner.at(depth, depth + 1), at) : inner[depth];
  }

  private scalar(variable: DebugVariable, at: Cell): Value {
    const value = scalarOf(variable);
    if (value) return value;
    throw new MishapError({ code: 'no-grid', cause: 'cell', type: variable.type ?? variable.value, at });
  }

  /** Undefined for what is no row. */
  private async asRow(variable: DebugVariable): Promise<Row | undefined> {
    const declared = dimensionsOf(variable).at(0);
    // lldb's text for an array of `char` ends at the first zero, and its children do not.
    const hasItems = declared !== undefined && variable.variablesReference !== 0;
    const text = hasItems ? undefined : stringOf(variable);
    if (text !== undefined) {
      const length = declared ?? 0;
      // gdb leaves out the last zero. A row of multi-byte characters is short by more.
      return charactersOf(text.padEnd(length, '\0'), variable);
    }
    if (hasItems) return List.of(this.adapter, variable);
    const scalar = scalarOf(variable);
    if (scalar) return scalar.kind === 'null' ? [] : undefined;
    return List.of(this.adapter, variable);
  }

  /** Present for a 3D array. A string in a cell is a value, and an array of `char` is not. */
  private async firstCellAsRow(): Promise<Row | undefined> {
    const row = await this.row(0, 1);
    if (!(row instanceof List) || row.length === 0) return undefined;
    const cell = await row.at(0, 1);
    const isArray = dimensionsOf(cell).length > 0;
    return isArray || !scalarOf(cell) ? this.asRow(cell) : undefined;
  }
}
