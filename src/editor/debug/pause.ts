import * as vscode from 'vscode';
import { AdapterError, type Adapter } from '../../core/debug/adapter';
import { dialectOf, type Dialect } from '../../core/debug/dialects';
import { MishapError } from '../../core/debug/snapshot';
import { probe } from '../probe';
import type { ProgramTexts } from './texts';

const PATIENCE_MS = 8000;
/** After this, a request is taken for lost, and no longer holds the others back. */
const LOST_MS = 60_000;

/** For each session, ends when its adapter has answered everything. */
const answered = new WeakMap<vscode.DebugSession, Promise<unknown>>();

function within<Result>(milliseconds: number, work: Promise<Result>): Promise<Result> {
  let timer: ReturnType<typeof setTimeout>;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new MishapError({ code: 'timeout' })), milliseconds);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

export const stopIdOf = (session: string, stop: number): string => `${session} ${stop}`;

/** One stack frame at one stop. It sends one request at a time, and drops a reply that comes after it is over. */
export class Pause {
  isOver = false;
  readonly adapter: Adapter;
  readonly dialect: Dialect;

  constructor(
    readonly item: vscode.DebugStackFrame,
    /** The same for every frame of one stop, and greater by one at the next. */
    readonly stop: number,
    /** The frame as the adapter described it to the editor, if that was overheard. */
    readonly overheard: unknown,
    readonly texts: ProgramTexts,
    /** The request that resumed the program before this stop, and whether this is not the frame that stopped. */
    readonly origin: { readonly arrival?: string; readonly isCaller?: boolean } = {},
  ) {
    this.dialect = dialectOf(item.session.type);
    this.adapter = new this.dialect.Adapter(
      (command, parameters) => this.send(command, parameters),
      item.frameId,
    );
  }

  /** The same for every frame of this stop, and for no other. */
  get stopId(): string {
    return stopIdOf(this.item.session.id, this.stop);
  }

  send(command: string, parameters: object): Promise<unknown> {
    const { session } = this.item;
    let isWanted = true;
    const reply = Promise.resolve(answered.get(session)).then(() => {
      if (this.isOver || !isWanted) throw new vscode.CancellationError();
      if (PROBED) probe.debugRequests++;
      return session.customRequest(command, parameters);
    });
    answered.set(
      session,
      within(LOST_MS, reply).catch(() => undefined),
    );
    return within(PATIENCE_MS, reply)
      .catch((error: unknown) => {
        if (error instanceof MishapError) throw error;
        throw new AdapterError(error instanceof Error ? error.message : String(error));
      })
      .finally(() => {
        isWanted = false;
        // Frame ids and variable references are reused, so this may be the next stop's answer.
        if (this.isOver) throw new vscode.CancellationError();
      });
  }
}
