import type { Size } from '../grid';
import { AdapterError, unlessRefused, type Adapter, type DebugVariable } from './adapter';
import { Assembly, keyOf } from './assembly';
import type { Dialect } from './dialects';
import { flatListOf, keyedCountOf, placesOf, type Walk } from './entries';
import { rootOf } from './expression';
import { extentOf, larger } from './extent';
import { FIRST_LAYER, orMiss, type Fetched, type Fetcher, type Observer, type RowRange } from './fetcher';
import type { PausedLine } from './line';
import { LONGEST_LIST } from './list';
import { membersOf } from './members';
import { integerOf } from './printed';
import { reach } from './reaching';
import { MishapError, type Unread, type ValueShape, type Snapshot, type Watch } from './snapshot';
import { RemoteTable } from './table';

const MOST_CELLS = 250_000;

/** How gdb, lldb, `cppdbg` and Java say that they do not know a name. */
const UNKNOWN_NAME =
  /no symbol|undeclared identifier|unable to create variable|cannot be resolved|not found|undefined|could not find|no member|no variable named/i;

/** `dp` or `dp[i]`, with no cast. */
const ARRAY_OR_ROW = /^(\w+)(?:\[.*\])?$/;
/** A name and its type, as in `row int[]`. lldb reads one length rightly from Clang, which gives this type. */
const ONE_OPEN_LENGTH = /^[^[]*\[\]$/;

function refuseLarge(size: Size): void {
  if (size.rows * Math.max(1, size.columns) > MOST_CELLS)
    throw new MishapError({ code: 'too-large', size, most: MOST_CELLS });
}

/** Asks for a value's children, a row at a time, as the Variables view would. */
export class Walker implements Fetcher {
  constructor(
    private readonly adapter: Adapter,
    private readonly dialect: Dialect,
    /** What the source says about the variables, where there is one. */
    private readonly line?: Pick<PausedLine, 'declaresLater' | 'hasVariableLength'>,
  ) {}

  async fetch(watches: readonly Watch[], names: readonly string[], observer: Observer): Promise<Fetched> {
    const integers = new Map<string, number>();
    for (const name of names.filter((each) => !this.isUndeclared(each))) {
      const variable = await unlessRefused(this.adapter.evaluate(name));
      const integer = variable && integerOf(variable);
      if (integer !== undefined) integers.set(name, integer);
    }
    const snapshots = [];
    for (const watch of watches) snapshots.push(await this.read(watch, observer));
    return { snapshots, integers };
  }

  async measure(expressions: readonly string[]): Promise<(ValueShape | undefined)[]> {
    const shapes = [];
    for (const expression of expressions) {
      const shape = await orMiss(async () => {
        const variable = await this.reach({ expression });
        const places = await keyedCountOf(this.adapter, variable);
        if (places !== undefined) return { rows: 0, columns: 0, places };
        const table = await RemoteTable.of(this.adapter, variable, FIRST_LAYER);
        await table.cells(0, 0, 1);
        return table.shape();
      });
      shapes.push('mishap' in shape ? undefined : shape);
    }
    return shapes;
  }

  async typeOf(expression: string): Promise<string> {
    return (await this.reach({ expression })).type ?? '';
  }

  /** Whether the declaration of an expression's variable has yet to run. */
  private isUndeclared(expression: string): boolean {
    return this.dialect.hasGarbage === true && this.line?.declaresLater(rootOf(expression)) === true;
  }

  private async reach(watch: Pick<Watch, 'expression' | 'mayAct'>): Promise<DebugVariable> {
    const variable = await reach(watch, this.adapter, this.dialect, (text) => this.open(text));
    const { type = '' } = variable;
    const name = ARRAY_OR_ROW.exec(watch.expression)?.[1];
    const isDoubtful =
      this.dialect.guessesLengths && name && !ONE_OPEN_LENGTH.test(`${watch.expression} ${type}`);
    if (isDoubtful && type.endsWith(']') && this.line?.hasVariableLength(name))
      throw new MishapError({ code: 'no-grid', cause: 'unsized', type });
    return variable;
  }

  private async read(watch: Watch, observer: Observer): Promise<Snapshot | Unread> {
    const table = await orMiss(() => this.walk(watch, observer));
    if (table.ok || !watch.mayBePoints || table.mishap.code !== 'no-grid') return table;
    const members = async (): Promise<Snapshot | undefined> =>
      membersOf(this.adapter, await this.reach(watch));
    return (await orMiss(members)) ?? table;
  }

  private async evaluate(expression: string): Promise<DebugVariable> {
    try {
      return await this.adapter.evaluate(expression);
    } catch (error) {
      if (!(error instanceof AdapterError)) throw error;
      if (UNKNOWN_NAME.test(error.message)) throw new MishapError({ code: 'out-of-scope' });
      throw /memory/i.test(error.message) ? new MishapError({ code: 'garbage', cause: 'memory' }) : error;
    }
  }

  private async open(expression: string): Promise<DebugVariable> {
    if (this.isUndeclared(expression)) throw new MishapError({ code: 'garbage', cause: 'undeclared' });
    if (this.dialect.isEager) {
      const span = `(${expression})._M_impl._M_finish - (${expression})._M_impl._M_start`;
      const rows = Number((await unlessRefused(this.adapter.evaluate(span)))?.value);
      if (rows < 0 || rows > 1000 * LONGEST_LIST) throw new MishapError({ code: 'garbage', cause: 'memory' });
      refuseLarge({ rows, columns: 0 });
    }
    return this.evaluate(expression);
  }

  private walkWith(progress: Walk['progress']): Walk {
    return { adapter: this.adapter, mostCells: MOST_CELLS, progress };
  }

  private async walk(watch: Watch, observer: Observer): Promise<Snapshot> {
    const variable = await this.reach(watch);
    const walk = this.walkWith((share) => observer.progress(watch, share));
    const places = watch.mayBePoints ? undefined : await placesOf(walk, variable);
    if (places) return places.finish(watch.former);
    const flat = watch.mayBeFlat ? await flatListOf(walk, variable) : undefined;
    if (flat) return flat;
    return this.walkRows(await RemoteTable.of(this.adapter, variable, watch.layer), watch, observer);
  }

  private async walkRows(table: RemoteTable, watch: Watch, observer: Observer): Promise<Snapshot> {
    const shape = await table.shape();
    const walk = this.walkWith((share) => observer.progress(watch, share));
    const { size, crop, cellsOf } = await extentOf({ ...walk, table, shape, watch });
    refuseLarge(size);

    const assembly = new Assembly();
    const snapshot = (): Snapshot => {
      const grid = assembly.finish({ ...size, columns: size.columns || 1 });
      return crop
        ? { ok: true, grid: { ...grid, whole: larger(shape, grid) }, shape, crop }
        : { ok: true, grid, shape: { ...shape, columns: grid.columns } };
    };
    const waiting = new Set(Array.from({ length: size.rows }, (_, row) => row));
    let longest = 0;
    for (const lowest of waiting.values()) {
      // A row is taken out of turn for as long as one in view is waiting.
      while (waiting.has(lowest)) {
        const row = firstWaiting(waiting, observer.inView(watch)) ?? lowest;
        const { length } = await table.row(row, size.rows);
        longest = Math.max(longest, crop?.unused ? size.columns : length);
        refuseLarge({ rows: size.rows, columns: longest });
        const values = await (cellsOf?.(row) ?? table.cells(row, 0, longest));
        assembly.setRow(
          row,
          Uint32Array.from(values, (value) => assembly.indexOf(keyOf(value), () => value)),
        );
        waiting.delete(row);
        if (waiting.size > 0) observer.progress(watch, 1 - waiting.size / size.rows, snapshot);
      }
    }
    if (longest === 0 && !crop) throw new MishapError({ code: 'empty' });
    return snapshot();
  }
}

function firstWaiting(
  waiting: ReadonlySet<number>,
  { start, end }: RowRange = { start: 0, end: 0 },
): number | undefined {
  for (let row = start; row < Math.min(end, MOST_CELLS); row++) if (waiting.has(row)) return row;
  return undefined;
}
