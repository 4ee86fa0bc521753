import type * as vscode from 'vscode';
import { wordsOf } from '../../core/check/reasons';
import { withLine, type CheckResult } from '../../core/check/result';
import { fingerprintOfText } from '../../core/pairing/follow';
import type { ShownRun, Verdict } from '../../verdict';
import { openDocument } from '../document/moves';
import { guarded } from '../ui/guard';
import { announce } from './announce';
import type { CheckedText } from './checkedText';
import { ErrorMarks } from './errorMarks';
import type { CheckerHost } from './host';

/** Tells of a check: in the panel or a notification, and with a mark on a line that does not compile. */
export class Presenter implements vscode.Disposable {
  private readonly errors = new ErrorMarks();

  constructor(private readonly host: CheckerHost) {}

  /** The panel opens for what needs it, and never keeps an earlier verdict. A cancelled check has nothing to show. */
  async present(
    checked: CheckedText,
    result: CheckResult,
    about: Partial<Verdict>,
    run?: Omit<ShownRun, 'verdict'>,
  ): Promise<void> {
    if (result.verdict === 'cancelled') return;
    const { host } = this;
    const verdict: Verdict = {
      kind: 'verdict',
      version: 3,
      uri: checked.uri.toString(),
      fingerprint: fingerprintOfText(checked.source),
      ...(result.line === undefined ? result : withLine(result, checked.presentLine(result.line))),
      ...about,
    };
    const document = openDocument(verdict.uri);
    const cause = result.reasons.filter(([code]) => code !== 'line' && code !== 'in-file');
    if (document && result.stage) this.errors.set(document, verdict.line ?? 1, wordsOf(cause));
    else this.errors.clear(checked.uri);

    if (run) return host.showRun({ ...run, verdict });

    // Of a puzzle, whose Problem the person knows, a notification can say a plain pass or refusal.
    const isOwnProblem = !verdict.isRun && verdict.solver === undefined;
    const needsPanel =
      Boolean(verdict.input ?? verdict.stage ?? verdict.notes ?? verdict.place) ||
      (isOwnProblem && !verdict.setting);
    const isShown = needsPanel || host.mayShowVerdict();
    if (isShown) await host.showVerdict(verdict);
    // Only the notification has a button to a setting.
    if (verdict.setting || (verdict.verdict === 'not-run' && !needsPanel)) announce(result, host.log);
    else if (!isShown)
      announce(
        result,
        host.log,
        guarded(host.log, () => host.showVerdict(verdict)),
      );
  }

  dispose(): void {
    this.errors.dispose();
  }
}
