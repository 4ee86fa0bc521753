import { t } from '@vscode/l10n';
import type * as vscode from 'vscode';
import { Halt, unlessHalted } from '../../core/check/halt';
import { argumentsLine } from '../../core/check/problemText';
import type { Taken } from '../../core/check/ran';
import type { CheckResult } from '../../core/check/result';
import type { Cell } from '../../core/grid';
import type { Recording } from '../../core/record/recording';
import { checkFiles, type FileCheck } from '../../runner/check';
import type { Verdict } from '../../verdict';
import type { Operand } from '../document/operand';
import { askInput } from './askInput';
import { callOf, fixedCall, type Call, type PlannedCall } from './call';
import { CheckedText } from './checkedText';
import { DebuggedCase } from './debugCase';
import { chooseDebugger, pausableDocument } from './debugSetup';
import type { CheckerHost } from './host';
import type { Memory } from './memory';
import type { Presenter } from './presenter';
import { withProgress } from './progress';
import { askFunction } from './questions';
import { openReference } from './references';
import { canBeDebugged, limitsFor, sourceFileOf } from './settings';

type Stop = vscode.CancellationTokenSource;
type DebugAgain = (document: vscode.TextDocument, verdict: Verdict) => Promise<unknown>;

interface Made {
  readonly result: CheckResult;
  readonly taken?: Taken;
}

/** Makes single calls of a person's code: recorded, or under a debugger. */
export class Caller implements vscode.Disposable {
  /** Of the latest run. */
  private last: { readonly document: vscode.TextDocument; readonly planned: PlannedCall } | undefined;
  private debugged: DebuggedCase | undefined;

  constructor(
    private readonly host: CheckerHost,
    private readonly memory: Memory,
    private readonly presenter: Presenter,
  ) {}

  async run(document: vscode.TextDocument, matrix: Operand | undefined, stop: Stop): Promise<void> {
    const known = this.memory.recall(document.uri);
    const planned = await askInput(this.host, document, matrix, known, this.lastIn(document)?.call);
    await this.make(document, this.keep(document, planned), stop);
  }

  /** It asks nothing. */
  runGiven(document: vscode.TextDocument, call: Call, stop: Stop): Promise<Made> {
    return this.make(document, this.keep(document, fixedCall(call)), stop, { asksNothing: true });
  }

  /** After a reload, only the verdict knows the input. */
  async runAgain(document: vscode.TextDocument, verdict: Verdict, stop: Stop): Promise<void> {
    const call = (await this.lastIn(document)?.again()) ?? callOf(verdict);
    await this.make(document, { ...call, functionName: call.functionName ?? verdict.callee }, stop);
  }

  /** Records a counterexample. `cell` is the one of its answer that is asked about. */
  async replay(
    document: vscode.TextDocument,
    verdict: Verdict,
    cell: Cell | undefined,
    stop: Stop,
  ): Promise<void> {
    const { problem, referenceCallee } = this.memory.recall(document.uri) ?? {};
    const located =
      verdict.against !== undefined && verdict.verdict === 'wrong' ? problem?.reference : undefined;
    const reference = located && { ...located, function: located.function ?? referenceCallee };
    await this.make(document, this.keep(document, fixedCall({ ...callOf(verdict), reference })), stop, {
      cell,
    });
  }

  /** `again` is called in place of a restart that would run text which has since been edited. */
  async debug(given: vscode.TextDocument, shown: Verdict, stop: Stop, again: DebugAgain): Promise<void> {
    const chosen = chooseDebugger(given);
    const document = await pausableDocument(given, chosen);
    const verdict = { ...shown, uri: document.uri.toString() };
    this.debugged?.dispose();
    const debugged = (this.debugged = new DebuggedCase(this.host, document, chosen, {
      // The watched grids stay one click away.
      onEnd: () => this.host.showVerdict(verdict),
      onOutdated: () => again(document, verdict),
    }));
    try {
      const file = await sourceFileOf(document, this.host.context);
      await withProgress(t('Starting the debugger'), stop, ({ signal }) => {
        signal.addEventListener('abort', () => debugged.dispose());
        return debugged.start({
          ...callOf(verdict),
          file,
          choose: (functions) => askFunction(functions, file.source, stop.token),
        });
      });
    } catch (error) {
      debugged.dispose();
      throw error;
    }
  }

  dispose(): void {
    this.debugged?.dispose();
    this.last?.planned.dispose?.();
  }

  private lastIn(document: vscode.TextDocument): PlannedCall | undefined {
    return this.last?.document === document ? this.last.planned : undefined;
  }

  private keep(document: vscode.TextDocument, planned: PlannedCall): Call {
    this.last?.planned.dispose?.();
    this.last = { document, planned };
    return planned.call;
  }

  private async record(
    document: vscode.TextDocument,
    { input, grid, functionName, isProgram }: Call,
    job: Pick<FileCheck, 'signal' | 'choose'>,
  ): Promise<Made> {
    let taken: Taken | undefined;
    const result = await checkFiles({
      ...limitsFor(document),
      ...job,
      solution: await sourceFileOf(document, this.host.context),
      functionName,
      problem: isProgram ? 'input: text' : argumentsLine([input]),
      run: { input, grid, onRecorded: (recording, output) => (taken = { recording, output }) },
    });
    return { result, taken };
  }

  /** Undefined where the reference can no longer be run: the verdict has its answer all the same. */
  private async recordReference(
    document: vscode.TextDocument,
    call: Call,
    signal: AbortSignal,
  ): Promise<Recording | undefined> {
    const { reference } = call;
    if (!reference) return undefined;
    return unlessHalted(async () => {
      const own = { ...call, functionName: reference.function };
      const job = { signal, choose: () => Promise.resolve(undefined) };
      const { result, taken } = await this.record(await openReference(document, reference), own, job);
      return result.verdict === 'ran' ? taken?.recording : undefined;
    });
  }

  private async make(
    document: vscode.TextDocument,
    call: Call,
    stop: Stop,
    { cell, asksNothing }: { readonly cell?: Cell; readonly asksNothing?: boolean } = {},
  ): Promise<Made> {
    const checked = new CheckedText(document);
    const choose: FileCheck['choose'] = (functions) => {
      if (asksNothing) throw new Halt(['several-functions', functions.map(({ name }) => name).join(', ')]);
      return askFunction(functions, checked.source, stop.token);
    };
    try {
      const [made, reference] = await withProgress(t('Running your code'), stop, ({ signal }) =>
        Promise.all([
          this.record(document, call, { signal, choose }),
          this.recordReference(document, call, signal),
        ]),
      );
      const canDebug = canBeDebugged(document, call.isProgram);
      const run = made.taken && { recording: made.taken.recording, expected: call.expected, reference, cell };
      await this.presenter.present(checked, made.result, { isRun: true, canDebug }, run);
      return made;
    } finally {
      checked.dispose();
    }
  }
}
