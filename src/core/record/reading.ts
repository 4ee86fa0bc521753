import type { WriteLog } from '../timeline/writes';
import type { PrintedBoards } from './boards';
import type { WhyPlain } from './events';
import { KeyedWriter, NestedWriter, type CellWriter, type NamedPlace } from './writers';
import type { VariableForm } from './forms';
import { Heap, type VariableObserver, type RunVariable } from './heap';
import { MOST_RECORDED_BYTES } from './limits';
import { Passes } from './passes';
import type { Happening } from './play';
import type { Recording } from './recording';
import type { StepLog } from './steps';

const UNSEEN: VariableObserver = { hold: () => undefined, edit: () => undefined };

/** The second reading of a log, which makes its steps. */
export class SecondReading {
  readonly heap: Heap = new Heap(({ id }) => this.writers.get(id) ?? UNSEEN);
  readonly passes = new Passes();
  cut: Recording['cut'];
  plain: WhyPlain | undefined;
  outside: NamedPlace | undefined;
  private readonly writers = new Map<number, CellWriter>();
  private statements = 0;

  /** It stops at either limit. The first reading gives that on `statements`. */
  constructor(
    forms: ReadonlyMap<RunVariable, VariableForm>,
    private readonly steps: StepLog,
    private readonly boards: PrintedBoards,
    private readonly most: { readonly writes: number; readonly statements: number },
  ) {
    const { heap } = this;
    for (const [{ id }, form] of forms)
      this.writers.set(
        id,
        form.kind === 'keyed' ? new KeyedWriter(form, heap, steps) : new NestedWriter(form, heap, steps),
      );
  }

  /** By the id of their variable. */
  get logs(): Map<number, readonly WriteLog[]> {
    return new Map(Array.from(this.writers, ([id, { logs }]) => [id, logs]));
  }

  /** False once it has had enough. */
  hear(event: Happening): boolean {
    const { steps } = this;
    switch (event[0]) {
      case 'at':
        steps.begin(event);
        if (this.statements++ === this.most.statements || steps.codes.bytes > MOST_RECORDED_BYTES)
          this.stop('size');
        else if (steps.writes >= this.most.writes) this.stop('writes');
        break;
      case 'pass':
        this.passes.begin(event[1], steps.count);
        break;
      case 'print':
        this.boards.printTo(steps.printed + event[1].length);
        break;
      case 'outside':
        this.pointOutside(event[1], event.slice(2) as number[]);
        break;
      case 'stop':
        this.stop(event[1]);
        break;
      case 'plain':
        this.plain = event[1];
    }
    return !this.cut;
  }

  private stop(limit: 'writes' | 'size'): void {
    this.cut = { limit, line: this.steps.line };
  }

  /** A row may be a variable of its own too, and then its grid is the one to show. */
  private pointOutside(id: number, indexes: readonly number[]): void {
    const places = this.heap
      .pathsTo(id)
      .flatMap(({ variable, path }) => this.writers.get(variable.id)?.placeOf?.([...path, ...indexes]) ?? []);
    this.outside = places.find(({ log }) => log.size.rows > 1) ?? places.at(0);
    // The statement wrote nothing, and is a step all the same.
    if (this.outside) this.steps.open();
  }
}
