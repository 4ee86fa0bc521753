import * as v from 'valibot';
import * as vscode from 'vscode';
import { lenient, parsed } from '../../core/schemas';
import { Pause } from './pause';
import { ProgramTexts } from './texts';

const RESUMES = [
  'continue',
  'next',
  'stepIn',
  'stepOut',
  'stepBack',
  'reverseContinue',
  'goto',
  'restartFrame',
  'restart',
];
const ASSIGNS = ['setVariable', 'setExpression', 'writeMemory'];

/** What is needed of a request, a response or an event. */
const MESSAGE = v.object({
  seq: lenient(v.number()),
  request_seq: lenient(v.number()),
  command: lenient(v.string()),
  event: lenient(v.string()),
  success: lenient(v.boolean()),
  arguments: lenient(v.object({ threadId: lenient(v.number()), context: lenient(v.string()) })),
  body: lenient(
    v.object({
      threadId: lenient(v.number()),
      stackFrames: lenient(v.array(v.looseObject({ id: v.number() }))),
    }),
  ),
});

/** What has been overheard of one session. */
interface Run {
  stops: number;
  /** The thread that was resumed, until the next stop. */
  resumed?: { readonly threadId: number | undefined };
  /** The request that resumed it last, and the frame that the editor chose first at the stop after that. */
  arrival?: string;
  stoppedFrame?: number;
  readonly frames: Map<number, unknown>;
}

/**
 * Knows where a program is paused, and sends nothing to learn it. The editor reports a resume late, so it listens
 * to the editor's own messages to the adapter too.
 */
export class Pauses implements vscode.Disposable {
  current: Pause | undefined;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly runs = new WeakMap<vscode.DebugSession, Run>();
  private readonly texts = new WeakMap<vscode.DebugSession, ProgramTexts>();
  /** Counts the stops of a session that began before this did, and so cannot be overheard. */
  private unheard = 0;
  /** The editor may go on calling a session active after its end. */
  private readonly sessions = new Set<string>();
  private readonly listeners = vscode.Disposable.from(
    this.changed,
    vscode.debug.onDidChangeActiveStackItem(() => this.renew()),
    vscode.debug.onDidStartDebugSession(({ id }) => {
      this.sessions.add(id);
      this.changed.fire();
    }),
    vscode.debug.onDidTerminateDebugSession((session) => {
      this.sessions.delete(session.id);
      this.end(session);
    }),
    vscode.debug.registerDebugAdapterTrackerFactory('*', {
      createDebugAdapterTracker: (session) => this.trackerOf(session),
    }),
  );

  constructor() {
    if (vscode.debug.activeDebugSession) this.sessions.add(vscode.debug.activeDebugSession.id);
    this.renew();
  }

  get isDebugging(): boolean {
    return this.sessions.size > 0;
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private renew(): void {
    const item = vscode.debug.activeStackItem;
    if (this.current) this.current.isOver = true;
    this.current = undefined;
    if (item instanceof vscode.DebugStackFrame) {
      const run = this.runs.get(item.session);
      const isRunning = run?.resumed && (run.resumed.threadId ?? item.threadId) === item.threadId;
      if (!isRunning) {
        const isCaller = run && (run.stoppedFrame ??= item.frameId) !== item.frameId;
        const origin = { arrival: run?.arrival, isCaller };
        const texts = this.texts.get(item.session) ?? this.noteTexts(item.session);
        const stop = run?.stops ?? ++this.unheard;
        this.current = new Pause(item, stop, run?.frames.get(item.frameId), texts, origin);
      }
    }
    this.changed.fire();
  }

  private noteTexts(session: vscode.DebugSession): ProgramTexts {
    const texts = new ProgramTexts(session);
    this.texts.set(session, texts);
    return texts;
  }

  private end(session: vscode.DebugSession): void {
    if (this.current?.item.session === session) [this.current.isOver, this.current] = [true, undefined];
    this.changed.fire();
  }

  private trackerOf(session: vscode.DebugSession): vscode.DebugAdapterTracker {
    const run: Run = { stops: 0, frames: new Map() };
    this.runs.set(session, run);
    this.noteTexts(session);
    let consoleRequest: number | undefined;
    const resume = (threadId: number | undefined, command?: string): void => {
      run.resumed = { threadId };
      run.arrival = command;
      run.stoppedFrame = undefined;
      run.frames.clear();
      this.end(session);
    };
    return {
      onWillReceiveMessage: (sent: unknown) => {
        const message = parsed(MESSAGE, sent);
        if (RESUMES.includes(message?.command ?? '')) resume(message?.arguments?.threadId, message?.command);
        if (message?.command === 'restart') this.noteTexts(session);
        if (message?.command === 'evaluate' && message.arguments?.context === 'repl')
          consoleRequest = message.seq;
      },
      onDidSendMessage: (sent: unknown) => {
        const { event, command = '', success, body, request_seq } = parsed(MESSAGE, sent) ?? {};
        for (const frame of body?.stackFrames ?? []) run.frames.set(frame.id, frame);
        if (event === 'continued' && !run.resumed && this.isAbout(session, body?.threadId))
          resume(body?.threadId);
        if (event === 'stopped' && run.resumed) [run.stops, run.resumed] = [run.stops + 1, undefined];
        if (RESUMES.includes(command) && success === false) {
          run.resumed = undefined;
          this.renew();
        }
        const mayHaveAssigned =
          ASSIGNS.includes(command) || (command === 'evaluate' && request_seq === consoleRequest);
        if (mayHaveAssigned && this.current?.item.session === session) this.renew();
      },
    };
  }

  private isAbout(session: vscode.DebugSession, threadId: number | undefined): boolean {
    const item = this.current?.item;
    return item?.session === session && (threadId ?? item.threadId) === item.threadId;
  }
}
