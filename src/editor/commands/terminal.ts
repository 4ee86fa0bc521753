import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { readFailedTests } from '../../core/reports';
import { guarded } from '../ui/guard';
import { notify } from '../ui/notify';
import { withJob } from '../ui/progress';
import { useCopied } from './clipboard';
import { showFailedTest } from './failedTests';
import { preview, previewTrace } from './preview';
import type { Services } from './services';

/**
 * VS Code's terminals have had this property since before 1.99, but it is only a proposed API, and may go.
 * The one other way to the selection is through the clipboard, where a picture could not be put back.
 */
function selectedText(): string {
  const terminal: (vscode.Terminal & { readonly selection?: string }) | undefined =
    vscode.window.activeTerminal;
  return terminal?.selection ?? '';
}

async function previewText(services: Services, text: string): Promise<void> {
  const failures = await withJob((job) => job.run(readFailedTests(text)));
  if (failures.length > 0) return showFailedTest(services, failures);
  if (await previewTrace(services, text, t('Terminal'))) return;
  const selected = {
    text,
    name: t('Terminal'),
    holdsNothing: t('The terminal’s selection holds no matrix.'),
    prefaced: (message: string) => t('In the terminal’s selection: {0}', message),
  };
  await useCopied(services, selected, (target) => preview(services, target));
}

export async function previewTerminalSelection(services: Services): Promise<void> {
  const text = selectedText();
  if (text.trim() !== '') return previewText(services, text);
  const useClipboard = guarded(services.log, async () =>
    previewText(services, await vscode.env.clipboard.readText()),
  );
  notify('warning', t('Select a matrix in the terminal first, or copy it.'), {
    [t('Read Clipboard')]: useClipboard,
  });
}
