import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { FunctionInfo } from '../../core/check/runnable';
import { TOOLCHAINS } from '../../runner/languages';
import type { Toolchain } from '../../runner/languages/toolchain';
import { plain } from '../ui/notify';

export async function askLanguage(): Promise<Toolchain | undefined> {
  const items = TOOLCHAINS.map((language) => ({ language, label: language.name }));
  const options = { title: t('Check My Solution'), placeHolder: t('Which language is this solution in?') };
  return (await vscode.window.showQuickPick(items, options))?.language;
}

export async function askFunction(
  functions: readonly FunctionInfo[],
  source: string,
  token: vscode.CancellationToken,
  side: 'solution' | 'reference' = 'solution',
): Promise<FunctionInfo | undefined> {
  // Helpers are mentioned where they are called, so the least mentioned is the likeliest.
  const words = source.split(/[^\p{L}\p{N}_$]+/u);
  const mentions = ({ name }: FunctionInfo): number => words.filter((word) => word === name).length;
  const items = functions
    .toSorted((a, b) => mentions(a) - mentions(b))
    .map((info) => ({
      info,
      label: plain(info.name),
      description: info.callee === info.name ? '' : plain(info.callee),
    }));
  const options = {
    title: t('Check My Solution'),
    placeHolder:
      side === 'reference' ? t('Which function is the reference?') : t('Which function is the solution?'),
    ignoreFocusOut: true,
  };
  return (await vscode.window.showQuickPick(items, options, token))?.info;
}
