import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Progress } from '../../core/check/search';
import { countOfCases } from '../../core/check/reasons';

const PROGRESS_MILLISECONDS = 200;

/** Runs work under a notification whose Cancel button aborts its signal, as `stop` does. */
export function withProgress<Result>(
  title: string,
  stop: vscode.CancellationTokenSource,
  work: (watch: { signal: AbortSignal; onProgress: (progress: Progress) => void }) => Promise<Result>,
): Thenable<Result> {
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  return vscode.window.withProgress(options, (progress, button) => {
    const controller = new AbortController();
    button.onCancellationRequested(() => stop.cancel());
    stop.token.onCancellationRequested(() => controller.abort());
    if (stop.token.isCancellationRequested) controller.abort();
    let shown = 0;
    const onProgress = ({ passed, shrinking }: Progress): void => {
      if (!shrinking && Date.now() - shown < PROGRESS_MILLISECONDS) return;
      shown = Date.now();
      progress.report({
        message: shrinking ? t('looking for the smallest failure') : t('{0} passed', countOfCases(passed)),
      });
    };
    return work({ signal: controller.signal, onProgress });
  });
}
