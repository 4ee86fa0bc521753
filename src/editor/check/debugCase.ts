import { t } from '@vscode/l10n';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { cancellation, Halt } from '../../core/check/halt';
import { prepareLaunch, type Launch, type LaunchRequest } from './launch';
import { Scratch } from '../../runner/scratch';
import { guarded } from '../ui/guard';
import { notify } from '../ui/notify';
import type { CheckerHost } from './host';
import { toolchainOf } from './settings';

const PYTHON_DEBUGGER = 'ms-python.debugpy';
/** A restart ends the session and soon begins another, which needs the same files. */
const RESTART_MILLISECONDS = 3000;
const EXTENSIONS: Partial<Record<string, string>> = { python: 'py', javascript: 'js', typescript: 'ts' };

interface Manifest {
  readonly contributes?: { readonly debuggers?: readonly { readonly type?: string }[] };
}

function hasDebugger(type: string): boolean {
  return vscode.extensions.all.some(({ packageJSON }) =>
    (packageJSON as Manifest).contributes?.debuggers?.some((each) => each.type === type),
  );
}

function configurationOf(
  type: string,
  { command, env }: Launch,
  { file: { drivers } }: LaunchRequest,
  cwd: string,
): vscode.DebugConfiguration {
  const [runtime, ...rest] = command;
  const common = {
    type,
    request: 'launch',
    name: t('Matrix Lens: this case'),
    program: rest.at(-1),
    cwd,
    env,
  };
  const quiet = { console: 'internalConsole', internalConsoleOptions: 'neverOpen' };
  if (type === 'debugpy') return { ...common, ...quiet, python: runtime, pythonArgs: rest.slice(0, -1) };
  return {
    ...{ ...common, ...quiet, runtimeExecutable: runtime, runtimeArgs: rest.slice(0, -1) },
    // What runs is the file less its sample calls, line for line.
    enableContentValidation: false,
    sourceMaps: false,
    skipFiles: ['<node_internals>/**', `${drivers.replaceAll('\\', '/')}/**`],
  };
}

/** One case under a debugger: from the breakpoint that is set for it to the removal of its files. */
export class DebuggedCase implements vscode.Disposable {
  private readonly id = randomUUID();
  private readonly scratch = new Scratch();
  private readonly sessions = new Set<vscode.DebugSession>();
  private breakpoints: vscode.Breakpoint[] = [];
  private listeners: vscode.Disposable | undefined;
  private isPending = false;

  /** `onEnd` is called when the program has ended or been stopped. */
  constructor(
    private readonly host: CheckerHost,
    private readonly onEnd: () => unknown,
  ) {}

  async start(document: vscode.TextDocument, job: LaunchRequest): Promise<void> {
    const { scratch } = this;
    const { file } = job;
    const type = toolchainOf(document)?.debugType;
    if (!type) throw new Halt(['no-debugger']);
    if (type === 'debugpy' && !hasDebugger(type)) {
      const show = (): unknown => vscode.commands.executeCommand('extension.open', PYTHON_DEBUGGER);
      notify('warning', t('Debugging Python needs the Python Debugger extension.'), {
        [t('Show Extension')]: show,
      });
      throw cancellation();
    }
    // A debugger shows files, so a document that is none gets a copy.
    const copy = `untitled.${EXTENSIONS[file.language.id] ?? ''}`;
    if (file.path === undefined) scratch.write(copy, file.source);
    const launch = await prepareLaunch(scratch, {
      ...job,
      file: { ...file, path: file.path ?? join(scratch.folder, copy) },
    });
    this.listen(file.path === undefined ? vscode.Uri.file(launch.origin) : document.uri, launch);
    const configuration = { ...configurationOf(type, launch, job, scratch.folder), matrixLensCase: this.id };
    const folder = vscode.workspace.getWorkspaceFolder(document.uri);
    const options = { suppressSaveBeforeStart: true, suppressDebugView: true };
    if (!(await vscode.debug.startDebugging(folder, configuration, options))) throw cancellation();
  }

  dispose(): void {
    this.listeners?.dispose();
    this.removeBreakpoint();
    for (const session of this.sessions) void vscode.debug.stopDebugging(session);
    void this.scratch.close();
  }

  private owns(session: vscode.DebugSession | undefined): boolean {
    return (
      session !== undefined &&
      (session.configuration.matrixLensCase === this.id || this.owns(session.parentSession))
    );
  }

  private listen(uri: vscode.Uri, { start, grids }: Launch): void {
    const arm = (): void => {
      this.isPending = true;
      const isThere = (each: vscode.Breakpoint): boolean =>
        each instanceof vscode.SourceBreakpoint &&
        each.enabled &&
        !each.condition &&
        each.location.uri.toString() === uri.toString() &&
        each.location.range.start.line === start?.line;
      if (!start || vscode.debug.breakpoints.some(isThere)) return;
      this.breakpoints = [
        new vscode.SourceBreakpoint(
          new vscode.Location(uri, new vscode.Position(start.line, start.column ?? 0)),
        ),
      ];
      vscode.debug.addBreakpoints(this.breakpoints);
    };
    arm();
    this.listeners = vscode.Disposable.from(
      vscode.debug.onDidStartDebugSession((session) => {
        if (!this.owns(session) || session.parentSession) return;
        this.sessions.add(session);
        if (!this.isPending) arm();
      }),
      vscode.debug.onDidChangeActiveStackItem((item) => {
        if (this.isPending && item instanceof vscode.DebugStackFrame && this.owns(item.session)) {
          void guarded(this.host.log, () => this.watch(grids))();
        }
      }),
      vscode.debug.onDidTerminateDebugSession((session) => {
        if (!this.sessions.delete(session)) return;
        this.removeBreakpoint();
        void guarded(this.host.log, this.onEnd)();
        setTimeout(() => this.sessions.size === 0 && this.dispose(), RESTART_MILLISECONDS);
      }),
    );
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
