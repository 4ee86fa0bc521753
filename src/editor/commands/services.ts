import * as vscode from 'vscode';
import type { Memory } from '../check/memory';
import type { Watcher } from '../debug/watcher';
import type { Target } from '../document/find';
import type { Panel } from '../panel';
import type { Tracker } from '../tracker';

/** What every command works with. */
export interface Services {
  readonly context: vscode.ExtensionContext;
  readonly log: vscode.LogOutputChannel;
  readonly tracker: Tracker;
  readonly watcher: Watcher;
  readonly memory: Memory;
  /** The panel, if one is open. */
  readonly panel: () => Panel | undefined;
  /** Opens the panel beside the editor, or brings it forward, without taking focus. */
  readonly openPanel: () => Promise<Panel>;
}

export function focusedPanel({ panel }: Services): Panel | undefined {
  return panel()?.isFocused ? panel() : undefined;
}

/** A menu or a title bar's button passes the URI of its editor, which need not have the focus. */
export function editorNamedBy(argument: unknown): vscode.TextEditor | undefined {
  if (!(argument instanceof vscode.Uri)) return undefined;
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, ...visibleTextEditors].find(
    (editor) => editor?.document.uri.toString() === argument.toString(),
  );
}

export const targetIn = ({ document, selections }: vscode.TextEditor): Target => ({
  document,
  ranges: selections,
});

/** The focused panel's matrix, or else the cursors and selections of the active editor. */
export async function currentTarget(services: Services): Promise<Target> {
  const panel = focusedPanel(services);
  if (panel) return panel.target();
  const editor = vscode.window.activeTextEditor;
  return editor ? targetIn(editor) : { operands: [] };
}
