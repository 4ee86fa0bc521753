import { t } from '@vscode/l10n';
import type * as vscode from 'vscode';
import { Halt } from '../../core/check/halt';
import { argumentsLine } from '../../core/check/problemText';
import { checkFiles } from '../../runner/check';
import { TOOLCHAINS } from '../../runner/languages';
import type { Verdict } from '../../verdict';
import type { Operand } from '../document/operand';
import { CheckedText } from './checkedText';
import { DebuggedCase } from './debugCase';
import type { CheckerHost } from './host';
import type { Presenter } from './presenter';
import { withProgress } from './progress';
import { askFunction } from './questions';
import { planCall, type PlannedCall } from './runCode';
import { limitsFor, sourceFileOf, toolchainOf } from './settings';

type Stop = vscode.CancellationTokenSource;

/** The call that a verdict tells of. */
function callOf({ input, callee, parts }: Verdict): Partial<PlannedCall> & Omit<PlannedCall, 'functionName'> {
  if (!input) throw new Halt(['case-lost']);
  return { input, functionName: callee, grid: Math.max(0, parts?.findIndex(({ marks }) => marks) ?? 0) };
}

/** Makes single calls of a person's function: to show what it returns, or under a debugger. */
export class Caller implements vscode.Disposable {
  private readonly lastCalls = new WeakMap<vscode.TextDocument, PlannedCall>();
  private debugged: DebuggedCase | undefined;

  constructor(
    private readonly host: CheckerHost,
    private readonly presenter: Presenter,
  ) {}

  async run(documents: readonly vscode.TextDocument[], matrix: Operand, stop: Stop): Promise<void> {
    const document = documents.find(toolchainOf);
    if (!document) throw new Halt(['no-solution', TOOLCHAINS.map(({ name }) => name).join(', ')]);
    const call = await planCall(this.host, document, matrix, this.lastCalls.get(document));
    this.lastCalls.set(document, call);
    await this.make(document, call, stop);
  }

  runAgain(document: vscode.TextDocument, verdict: Verdict, stop: Stop): Promise<void> {
    // A call that did not compile has no case in its verdict.
    return this.make(document, (!verdict.input && this.lastCalls.get(document)) || callOf(verdict), stop);
  }

  async debug(document: vscode.TextDocument, verdict: Verdict, stop: Stop): Promise<void> {
    this.debugged?.dispose();
    // The watched grids stay one click away.
    const debugged = (this.debugged = new DebuggedCase(this.host, () => this.host.showVerdict(verdict)));
    try {
      const file = await sourceFileOf(document, this.host.context);
      await withProgress(t('Starting the debugger'), stop, ({ signal }) => {
        signal.addEventListener('abort', () => debugged.dispose());
        return debugged.start(document, {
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
  }

  private async make(
    document: vscode.TextDocument,
    { input, grid, functionName }: ReturnType<typeof callOf>,
    stop: Stop,
  ): Promise<void> {
    const checked = new CheckedText(document);
    try {
      const solution = await sourceFileOf(document, this.host.context);
      const result = await withProgress(t('Running your code'), stop, ({ signal }) =>
        checkFiles({
          ...limitsFor(document),
          signal,
          solution,
          functionName,
          problem: argumentsLine([input]),
          run: { input, grid },
          choose: (functions) => askFunction(functions, solution.source, stop.token),
        }),
      );
      await this.presenter.present(checked, result, {
        isRun: true,
        canDebug: toolchainOf(document)?.debugType !== undefined,
      });
    } finally {
      checked.dispose();
    }
  }
}
