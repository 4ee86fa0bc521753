import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { onTable } from '../../core/board';
import { hasCell } from '../../core/ragged';
import { onValues } from '../../core/solvers/onOff';
import { describe } from '../../core/wording';
import type { CellAddress } from '../../protocol';
import type { Verdict } from '../../verdict';
import { notify, plain, reveal } from '../ui/notify';
import type { Display } from './display';

// What the page can ask to have done to a document or a file.

function sayWhyNot(message: string): void {
  vscode.window.setStatusBarMessage(plain(message), 6000);
}

export async function actOnCell(display: Display, type: 'pick' | 'toggle', cell: CellAddress): Promise<void> {
  const { content, source } = display;
  const grids = content?.operands.map(({ grid }) => grid) ?? [];
  if (!source || cell.grid >= grids.length || !hasCell(grids[cell.grid], cell.row, cell.column)) return;
  display.picked = cell.grid;
  const actions = source.actionsOn(cell.grid);
  if (type === 'pick') return actions.reveal?.(cell);
  const on = onValues(grids, content?.choices ?? {})[cell.grid];
  const table = onTable(grids[cell.grid], on);
  if (!actions.toggle)
    sayWhyNot(t('This grid has no text that can be edited, so its cells cannot be toggled.'));
  else if ('code' in table)
    sayWhyNot(t('Only the cells of an on/off grid can be toggled. {0}', describe(table)));
  else await actions.toggle(cell, on);
}

export async function saveAs(bytes: Uint8Array, options: vscode.SaveDialogOptions): Promise<void> {
  const target = await vscode.window.showSaveDialog(options);
  if (!target) return;
  await vscode.workspace.fs.writeFile(target, bytes);
  notify('information', t('Saved {0}.', target.path.slice(target.path.lastIndexOf('/') + 1)), {
    [t('Open')]: () => vscode.commands.executeCommand('vscode.open', target),
  });
}

export function inWorkspace(name: string): vscode.Uri | undefined {
  const folder = vscode.workspace.workspaceFolders?.at(0)?.uri;
  return folder && vscode.Uri.joinPath(folder, name);
}

/** A program's text, or a function's arguments as LeetCode takes them: in JSON, one a line. */
export function saveInput({ input = [], isProgram, uri }: Verdict): Promise<void> {
  const text = isProgram ? String(input[0]) : input.map((datum) => `${JSON.stringify(datum)}\n`).join('');
  const solution = vscode.Uri.parse(uri);
  const name = 'failing-input.txt';
  const defaultUri =
    solution.scheme === 'untitled' ? inWorkspace(name) : vscode.Uri.joinPath(solution, '..', name);
  return saveAs(new TextEncoder().encode(text), { defaultUri });
}

export async function copyCall({ call = '', isProgram }: Verdict): Promise<void> {
  await vscode.env.clipboard.writeText(call);
  vscode.window.setStatusBarMessage(isProgram ? t('Input copied') : t('Call copied'), 3000);
}

export async function revealLine({ uri, line }: Verdict): Promise<void> {
  const start = new vscode.Position(Math.max(0, (line ?? 1) - 1), 0);
  await reveal(vscode.Uri.parse(uri), new vscode.Range(start, start));
}
