import * as vscode from 'vscode';
import type { Step } from '../../core/timeline/timeline';
import { reveal } from '../ui/notify';

// The line of a step, in the editor.

/** Where the line stands now: in its old place, or else in the only one that has its text. */
function lineIn(document: vscode.TextDocument, { line, text }: Step): vscode.TextLine | undefined {
  if (line === undefined || text === undefined) return undefined;
  const hasText = (index: number): boolean => document.lineAt(index).text.trim() === text.trim();
  if (line >= 1 && line <= document.lineCount && hasText(line - 1)) return document.lineAt(line - 1);
  const places = [...Array(document.lineCount).keys()].filter(hasText);
  return places.length === 1 ? document.lineAt(places[0]) : undefined;
}

/** Puts the editor's cursor on it. The keyboard focus stays. */
export async function revealStep(step: Step): Promise<void> {
  if (step.uri === undefined || step.line === undefined) return;
  const opening = vscode.workspace.openTextDocument(vscode.Uri.parse(step.uri));
  const document = await opening.then(undefined, () => undefined);
  const line = document && lineIn(document, step);
  const start = line?.range.start.translate(0, line.firstNonWhitespaceCharacterIndex);
  if (document && start) await reveal(document, new vscode.Range(start, start), true);
}

/** Marks the line of one step in every editor that shows it, for as long as it can be found. */
export class StepMark implements vscode.Disposable {
  private step: Step = {};
  private readonly style = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor('matrixLens.secondaryBackground'),
    borderColor: new vscode.ThemeColor('matrixLens.secondaryBorder'),
    borderStyle: 'solid',
    borderWidth: '0 0 0 3px',
    overviewRulerColor: new vscode.ThemeColor('matrixLens.secondaryBorder'),
  });
  private readonly listeners = vscode.Disposable.from(
    this.style,
    vscode.window.onDidChangeVisibleTextEditors(() => this.paint()),
    vscode.workspace.onDidChangeTextDocument(
      ({ document }) => document.uri.toString() === this.step.uri && this.paint(),
    ),
  );

  /** An editor scrolls to the line only when that is another. */
  show(step: Step = {}): void {
    if (step.line === this.step.line && step.uri === this.step.uri && step.text === this.step.text) return;
    this.step = step;
    this.paint(true);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private paint(scrolls = false): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const { document } = editor;
      const range =
        document.uri.toString() === this.step.uri ? lineIn(document, this.step)?.range : undefined;
      editor.setDecorations(this.style, range ? [range] : []);
      const start = range?.with({ end: range.start });
      if (start && scrolls) editor.revealRange(start, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
  }
}
