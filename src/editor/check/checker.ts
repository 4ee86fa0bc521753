import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { hasLost } from '../../core/check/functions';
import { cancellation, Halt } from '../../core/check/halt';
import { puzzleById } from '../../core/check/puzzles';
import { runReportOf, type RunReport } from '../../core/check/ran';
import { reportOf, type Report } from '../../core/check/report';
import type { CheckResult } from '../../core/check/result';
import { cellCount } from '../../core/problem/datum';
import { readCode } from '../../core/syntax';
import { checkFiles, type FileCheck } from '../../runner/check';
import type { Verdict, VerdictAction } from '../../verdict';
import type { Operand } from '../document/operand';
import { followPositionSetting } from '../positions';
import { guarded } from '../ui/guard';
import { announce } from './announce';
import { askProblem, type Task } from './askProblem';
import { callGiven } from './call';
import { Caller } from './caller';
import { CheckedText } from './checkedText';
import type { Checker, CheckerHost } from './host';
import type { Memory, OwnProblem, Remembered } from './memory';
import { problemGiven, refreshed } from './ownProblem';
import { Presenter } from './presenter';
import { ProblemActions } from './problemActions';
import { problemInForce, withSamplesBeside, type ProblemInForce } from './problemInForce';
import { withProgress } from './progress';
import { askFunction, askLanguage } from './questions';
import { askReference, openReference, referenceLabel } from './references';
import { readRequest } from './request';
import { canBeDebugged, canBeRun, languageNames, limitsFor, sourceFileOf } from './settings';
import { underlineMistakes } from './underline';

/** A larger failing case is not remembered, to be tried first next time. */
const MOST_REMEMBERED_CELLS = 50_000;

const noSolution = (): Halt => new Halt(['no-solution', languageNames()]);

/** A new file has no language until it is given one, or the editor has guessed. */
async function settleLanguage(document: vscode.TextDocument): Promise<void> {
  if (canBeRun(document)) return;
  if (!document.isUntitled || document.languageId !== 'plaintext') throw noSolution();
  const chosen = await askLanguage();
  if (!chosen) throw cancellation();
  await vscode.languages.setTextDocumentLanguage(document, chosen.id);
}

/** What was learned of one problem says nothing of another. */
function knownOf(last: Remembered | undefined, { puzzle, problem, functionName, isSame }: Task): Remembered {
  const identityOf = (each?: OwnProblem): string => {
    const isReadAgain = each?.key !== undefined && !['clipboard', 'matrix'].includes(each.key);
    return JSON.stringify(isReadAgain ? each.key : [each?.function, each?.text, each?.examples, each?.stdin]);
  };
  const isKnown =
    last?.solver === puzzle?.id &&
    (puzzle !== undefined || isSame || identityOf(last?.problem) === identityOf(problem));
  return {
    ...(isKnown && last),
    solver: puzzle?.id,
    function: puzzle && functionName,
    problem: problem ?? last?.problem,
    problemFile: last?.problemFile,
  };
}

/** The case to try first next time, if the Problem then allows it. Of a pass, only a doubt's is kept. */
function failureAfter(
  { failure: earlier }: Remembered,
  { verdict, input, doubt }: CheckResult,
): Remembered['failure'] {
  const failure = verdict === 'passed' ? doubt && input : (input ?? earlier);
  return failure && cellCount(failure) <= MOST_REMEMBERED_CELLS ? failure : undefined;
}

/** Runs one piece of a person's code at a time: a new one cancels the one before. */
export class SolutionChecker implements Checker {
  private readonly memory: Memory;
  private readonly presenter: Presenter;
  private readonly caller: Caller;
  private readonly listeners = vscode.Disposable.from(followPositionSetting(), underlineMistakes());
  private current: vscode.CancellationTokenSource | undefined;

  constructor(private readonly host: CheckerHost) {
    this.memory = host.memory;
    this.presenter = new Presenter(host);
    this.caller = new Caller(host, this.memory, this.presenter);
  }

  async check(given: vscode.TextDocument | undefined, argument: unknown): Promise<Report> {
    const result = await this.guard(async () => {
      const { puzzle, against, functionName } = readRequest(argument);
      const document = given && (await this.solutionOf(given));
      if (!document) throw noSolution();
      await settleLanguage(document);
      const stop = this.begin();
      const last = this.memory.recall(document.uri)?.problem;
      if (against)
        return this.perform(document, { problem: await problemGiven(document, against, last) }, stop);
      if (puzzle) return this.perform(document, { puzzle, functionName }, stop);
      const task = await askProblem(this.host, this.memory, document, stop.token, functionName);
      return this.perform(document, task, stop, !task.isSame);
    });
    const report = reportOf(result);
    this.host.log.info(`Check My Solution: ${report.verdict}. ${report.message}`);
    return report;
  }

  run(documents: readonly vscode.TextDocument[], matrix?: Operand): Promise<unknown> {
    return this.guard(async () => this.caller.run(await this.codeAmong(documents), matrix, this.begin()));
  }

  async runGiven(documents: readonly vscode.TextDocument[], request: object): Promise<RunReport> {
    const made = await this.guard(async () =>
      this.caller.runGiven(await this.codeAmong(documents), callGiven(request), this.begin()),
    );
    return 'result' in made ? runReportOf(made.result, made.taken) : runReportOf(made);
  }

  act(document: vscode.TextDocument, verdict: Verdict, action: VerdictAction): Promise<unknown> {
    if (action === 'changeProblem') return this.check(document, undefined);
    return this.guard(async () => {
      if (action === 'debug')
        return this.caller.debug(document, verdict, this.begin(), (...again) => this.act(...again, action));
      if (action === 'replay') return this.caller.replay(document, verdict, undefined, this.begin());
      if (typeof action === 'object' && 'replay' in action)
        return this.caller.replay(document, verdict, action.replay, this.begin());
      if (verdict.isRun) return this.caller.runAgain(document, verdict, this.begin());
      const actions = new ProblemActions(this.host, this.memory, document, verdict);
      if (action === 'editProblem') return actions.edit();
      if (action === 'goToCause') return actions.goToCause();
      if (action === 'notAllowed') return actions.explainWhyNot();
      await actions.decide(action);
      const known: Remembered = this.memory.recall(document.uri) ?? { solver: verdict.solver };
      const { problem } = known;
      const code = await readCode(document.getText(), document.languageId);
      const puzzle = puzzleById(known.solver);
      const functionName = hasLost(code, known.function) ? undefined : known.function;
      if (puzzle) return this.perform(document, { puzzle, functionName }, this.begin());
      if (!problem) return this.check(document, undefined).then(() => undefined);
      const isAsked = action === 'changeReference';
      const reference = isAsked ? await askReference(this.host, document, code) : problem.reference;
      return this.perform(
        document,
        { problem: await refreshed(document, { ...problem, reference }), isSame: true },
        this.begin(),
        isAsked,
      );
    });
  }

  dispose(): void {
    vscode.Disposable.from(this.listeners, this.presenter, this.caller).dispose();
    this.current?.cancel();
  }

  private begin(): vscode.CancellationTokenSource {
    this.current?.cancel();
    return (this.current = new vscode.CancellationTokenSource());
  }

  /** In a Problem's file, the command is for its solution. */
  private async solutionOf(document: vscode.TextDocument): Promise<vscode.TextDocument> {
    const uri = this.memory.solutionWith(document.uri);
    return uri ? vscode.workspace.openTextDocument(uri).then(undefined, () => document) : document;
  }

  private async codeAmong(documents: readonly vscode.TextDocument[]): Promise<vscode.TextDocument> {
    const document = (await Promise.all(documents.map((each) => this.solutionOf(each)))).find(canBeRun);
    if (!document) throw noSolution();
    return document;
  }

  /** Nothing runs in an untrusted workspace, and whatever stops the work is told as a result. */
  private async guard<Done>(work: () => Promise<Done>): Promise<Done | CheckResult> {
    const { log } = this.host;
    try {
      if (!vscode.workspace.isTrusted) throw new Halt(['untrusted']);
      return await work();
    } catch (error) {
      const known = error instanceof vscode.CancellationError ? cancellation() : error;
      if (!(known instanceof Halt)) log.error(error instanceof Error ? error : String(error));
      const { result } = known instanceof Halt ? known : new Halt(['fault', String(error)]);
      announce(result, log);
      return result;
    }
  }

  /** Runs the check with what is remembered of the file, and remembers how it went. `asksAgain` forgets which functions were picked. */
  private async perform(
    document: vscode.TextDocument,
    task: Task,
    stop: vscode.CancellationTokenSource,
    asksAgain = false,
  ): Promise<CheckResult> {
    const known = knownOf(this.memory.recall(document.uri), task);
    const located = task.problem?.reference;
    const checked = new CheckedText(document);
    let inForce: ProblemInForce | undefined;
    const present = (result: CheckResult): Promise<void> =>
      this.presenter.present(checked, result, {
        solver: result.solver ?? task.puzzle?.id,
        against: located && result.solver === undefined ? referenceLabel(located) : undefined,
        referenceUri: located?.uri,
        origin: inForce?.origin,
        canDebug: canBeDebugged(document, result.isProgram),
        hasAnswers: Boolean(inForce?.decisions.length) || task.problem?.anyOrder,
      });
    let exampleShown: Promise<unknown> | undefined;
    const run = async (): Promise<CheckResult> => {
      // Kept before the long work, so that what the person decides meanwhile is not written over.
      await this.memory.keep(checked.uri, known);
      const solution = await sourceFileOf(document, this.host.context);
      inForce = await problemInForce(document, known);
      await this.memory.amend(checked.uri, {
        problemFile: inForce.file?.uri.toString() ?? known.problemFile,
        decisions: [...inForce.decisions],
        answers: undefined,
      });
      const { notes, ...joined } = await withSamplesBeside(document, known, inForce);
      inForce = joined;
      const noted = (result: CheckResult): CheckResult =>
        notes.length > 0 ? { ...result, notes: [...notes, ...(result.notes ?? [])] } : result;
      const other = located && (await openReference(document, located));
      const reference = other && {
        file: other === document ? undefined : await sourceFileOf(other, this.host.context),
        functionName: located.function,
      };
      const choose: FileCheck['choose'] = async (functions, side) => {
        const key = side === 'reference' ? 'referenceCallee' : 'callee';
        const same = asksAgain ? undefined : functions.find((info) => info.callee === known[key]);
        const chosen = same ?? (await askFunction(functions, checked.source, stop.token, side));
        await this.memory.amend(checked.uri, { [key]: chosen?.callee });
        return chosen;
      };
      const functionName = task.functionName ?? task.problem?.function ?? inForce.file?.function;
      const job = {
        ...limitsFor(document),
        solution,
        reference,
        functionName,
        problem: inForce.text,
        choose,
        first: known.failure,
        onFailingExample: (result: CheckResult) => {
          exampleShown = guarded(this.host.log, present)(noted(result));
        },
      };
      return noted(
        await withProgress(t('Checking your solution'), stop, (watch) => checkFiles({ ...job, ...watch })),
      );
    };
    try {
      const result = await run().catch((error: unknown) => {
        if (error instanceof Halt) return error.result;
        throw error;
      });
      if (result.verdict !== 'cancelled')
        await this.memory.amend(checked.uri, { failure: failureAfter(known, result) });
      await exampleShown;
      await present(result);
      return result;
    } finally {
      checked.dispose();
    }
  }
}
