import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { reportOf } from '../../core/check/report';
import type { CheckResult } from '../../core/check/result';
import { excerpt } from '../../core/wording';
import { plain } from '../ui/notify';

const LONGEST = 400;

/** A program's path belongs to the machine, so a remote window does not list it among the user's settings. */
function openSetting(query: string): unknown {
  const command = vscode.env.remoteName ? 'openRemoteSettings' : 'openSettings';
  return vscode.commands.executeCommand(`workbench.action.${command}`, { query });
}

/** Tells of a check in a notification. The whole message is in the log, and `show` puts it in the panel. */
export function announce(result: CheckResult, log: vscode.LogOutputChannel, show?: () => unknown): void {
  const { verdict, setting } = result;
  if (verdict === 'cancelled') return;
  const { message } = reportOf(result);
  const actions = [];
  if (setting) actions.push({ title: t('Open Setting'), run: () => openSetting(setting) });
  // A notification without a button shows one line only, which would hide what a pass covered.
  if (show) actions.push({ title: t('Show in Panel'), run: show });
  else if (message.length > LONGEST || message.includes('\n')) {
    actions.push({ title: t('Show Log'), run: () => log.show(true) });
  }
  const text = plain(excerpt(message.replace(/\s+/g, ' '), LONGEST));
  const kind = verdict === 'passed' ? 'showInformationMessage' : 'showWarningMessage';
  void vscode.window[kind](text, ...actions).then((action) => action?.run());
}
