import { t } from '@vscode/l10n';
import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import * as vscode from 'vscode';
import { cancellation } from '../../core/check/halt';
import { parsed } from '../../core/schemas';
import { Scratch } from '../../runner/scratch';
import { guarded } from '../ui/guard';
import type { CaseDebugger } from './debuggers';
import type { CheckerHost } from './host';
import { prepareLaunch, type Launch, type LaunchRequest } from './launch';

/** A restart may end the session and soon begin another, which needs the same files. */
const RESTART_MILLISECONDS = 3000;

/** A request that starts the program, or the response to one. */
const STARTS = v.object({ command: v.picklist(['launch', 'restart']) });

interface CaseEvents {
  /** The program has ended or been stopped. */
  readonly onEnd: () => unknown;
  /** The person has restarted it after an edit, which the build lacks. */
  readonly onOutdated: () => unknown;
}

/** One case under a debugger: from the breakpoint that is set for it to the removal of its files. */
export class DebuggedCase implements vscode.Disposable {
  private readonly id = randomUUID();
  private readonly scratch = new Scratch();
  private readonly sessions = new Set<vscode.DebugSession>();
  private breakpoints: vscode.Breakpoint[] = [];
  private listeners: vscode.Disposable | undefined;
  private isPending = false;

  constructor(
    private readonly host: CheckerHost,
    private readonly document: vscode.TextDocument,
    private readonly chosen: CaseDebugger,
    private readonly events: CaseEvents,
  ) {}

  async start(job: LaunchRequest): Promise<void> {
    const { document, chosen } = this;
    const { path, source, program } = job.file;
    const isCopied = chosen.pausesIn === 'document' && (document.isDirty || path === undefined);
    // The editor names a document to a debugger by its path, or else by its URI.
    const alias = isCopied ? (path ?? document.uri.toString()) : undefined;
    const launch = await prepareLaunch(this.scratch, { ...job, alias });
    // A build takes seconds, in which the person may have typed.
    if (document.getText() !== source) {
      this.tell(this.events.onOutdated);
      return;
    }
    this.listen(launch, source);
    const configuration = {
      type: chosen.type,
      request: 'launch',
      name: t('Matrix Lens: this case'),
      cwd: launch.cwd,
      internalConsoleOptions: 'neverOpen',
      ...chosen.attributes(launch, program),
      matrixLensCase: this.id,
      matrixLensDocument: document.uri.toString(),
    };
    const folder = vscode.workspace.getWorkspaceFolder(document.uri);
    const options = { suppressSaveBeforeStart: true, suppressDebugView: true };
    if (!(await vscode.debug.startDebugging(folder, configuration, options))) throw cancellation();
  }

  dispose(): void {
    this.listeners?.dispose();
    this.removeBreakpoint();
    for (const session of this.sessions) void vscode.debug.stopDebugging(session);
    this.sessions.clear();
    void this.scratch.close();
  }

  private tell(listener: () => unknown): void {
    void guarded(this.host.log, listener)();
  }

  private owns(session: vscode.DebugSession | undefined): boolean {
    return (
      session !== undefined &&
      (session.configuration.matrixLensCase === this.id || this.owns(session.parentSession))
    );
  }

  private listen({ start, grids }: Launch, source: string): void {
    this.setBreakpoint(start);
    let starts = 0;
    const isOutdated = (): boolean => starts > 1 && this.document.getText() !== source;
    // Some debuggers restart within their session, and the editor has no event for that.
    const tracker: vscode.DebugAdapterTracker = {
      onWillReceiveMessage: (message: unknown) => {
        if (parsed(STARTS, message) && ++starts > 1 && !isOutdated()) this.setBreakpoint(start);
      },
      onDidSendMessage: (message: unknown) => {
        if (parsed(STARTS, message) && isOutdated()) this.tell(this.events.onOutdated);
      },
    };
    this.listeners = vscode.Disposable.from(
      vscode.debug.registerDebugAdapterTrackerFactory('*', {
        createDebugAdapterTracker: (session) => {
          if (!this.owns(session) || session.parentSession) return undefined;
          this.sessions.add(session);
          return tracker;
        },
      }),
      vscode.debug.onDidChangeActiveStackItem((item) => {
        if (this.isPending && item instanceof vscode.DebugStackFrame && this.owns(item.session))
          this.tell(() => this.watch(grids));
      }),
      vscode.debug.onDidTerminateDebugSession((session) => {
        if (!this.sessions.delete(session)) return;
        this.removeBreakpoint();
        this.tell(this.events.onEnd);
        setTimeout(() => this.sessions.size === 0 && this.dispose(), RESTART_MILLISECONDS);
      }),
    );
  }

  private setBreakpoint(start: Launch['start']): void {
    const { uri } = this.document;
    this.isPending = true;
    const isThere = (each: vscode.Breakpoint): boolean =>
      each instanceof vscode.SourceBreakpoint &&
      each.enabled &&
      !each.condition &&
      each.location.uri.toString() === uri.toString() &&
      each.location.range.start.line === start?.line;
    if (!start || vscode.debug.breakpoints.some(isThere)) return;
    const position = new vscode.Position(start.line, (this.chosen.hasColumns && start.column) || 0);
    this.breakpoints = [new vscode.SourceBreakpoint(new vscode.Location(uri, position))];
    vscode.debug.addBreakpoints(this.breakpoints);
  }

  /** One of the person's own breakpoints may come before the function, where there is no grid yet. */
  private async watch(grids: readonly string[]): Promise<void> {
    let isInside = grids.length === 0;
    for (const name of grids) isInside = (await this.host.watch(name)) || isInside;
    if (isInside) this.removeBreakpoint();
  }

  private removeBreakpoint(): void {
    this.isPending = false;
    vscode.debug.removeBreakpoints(this.breakpoints.splice(0));
  }
}
