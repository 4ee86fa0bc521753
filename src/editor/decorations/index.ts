import * as vscode from 'vscode';
import type { Mark } from '../../core/solvers/solution';
import { probe } from '../probe';
import type { Tracker } from '../tracker';
import { resultOf } from '../tracker/summary';
import { layOut, type InlineLayout } from './layout';
import { labelInType, NOTE_STYLE, styleKeyOf, styleOf, type ChipSide } from './styles';

const SCROLL_DELAY_MS = 25;

type Placed = vscode.Range | vscode.DecorationOptions;

/** Paints the tracker's results in every visible editor. */
export class Decorations implements vscode.Disposable {
  private readonly types = new Map<string, vscode.TextEditorDecorationType>();
  private noteType: vscode.TextEditorDecorationType | undefined;
  /** What each editor was last given, so that a move of the cursor does not send it all again. */
  private readonly painted = new WeakMap<vscode.TextEditor, string>();
  private readonly used = new WeakMap<vscode.TextEditor, vscode.TextEditorDecorationType[]>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners: vscode.Disposable[];

  constructor(private readonly tracker: Tracker) {
    const moved = ({ textEditor }: { textEditor: vscode.TextEditor }): void => {
      if (tracker.resultsIn(textEditor.document).length === 0) return;
      this.timer ??= setTimeout(() => this.paintAll(), SCROLL_DELAY_MS);
    };
    this.listeners = [
      tracker.onDidChangeResults(() => this.paintAll(true)),
      vscode.window.onDidChangeVisibleTextEditors(() => this.paintAll()),
      vscode.window.onDidChangeTextEditorVisibleRanges(moved),
      vscode.window.onDidChangeTextEditorSelection(moved),
    ];
    if (PROBED)
      this.listeners.push(
        vscode.workspace.onDidCloseTextDocument(({ uri }) => probe.painted.delete(uri.toString())),
      );
  }

  dispose(): void {
    clearTimeout(this.timer);
    for (const each of [...this.listeners, ...this.types.values(), this.noteType]) each?.dispose();
  }

  private paintAll(resultsChanged = false): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const editor of vscode.window.visibleTextEditors) {
      const requests = this.tracker.resultsIn(editor.document);
      if (requests.length === 0 && !this.painted.has(editor)) continue;
      // A small matrix is read again within a frame or two, and clearing it meanwhile would flicker.
      if (requests.some((request) => !request.current && !request.isLarge)) continue;
      const layout: InlineLayout = { marks: [], notes: [] };
      const drawn = new Set<string>();
      for (const { current } of requests) {
        const result = resultOf(current);
        if (result) layOut(layout, result, editor, drawn);
      }
      this.paint(editor, layout, resultsChanged);
    }
  }

  private paint(editor: vscode.TextEditor, { marks, notes }: InlineLayout, always: boolean): void {
    const outline = JSON.stringify([
      editor.document.version,
      marks.length,
      marks.at(0)?.range,
      marks.at(-1)?.range,
      notes,
    ]);
    if (!always && this.painted.get(editor) === outline) return;
    this.painted.set(editor, outline);

    // The types that the editor had are set too, so that none keeps an old range.
    const lists = new Map(this.used.get(editor)?.map((type) => [type, [] as Placed[]]));
    const noted = new Set(notes.map(({ range }) => `${range.end.line} ${range.end.character}`));
    for (const { mark, width, touchesNext, range } of marks) {
      // VS Code takes what is `after` a cell for part of the next character, and would give that one's hover.
      // It also draws two things after one character in no set order. What is `before` the cell's end has neither fault.
      const isCrowded = touchesNext || noted.has(`${range.end.line} ${range.end.character}`);
      const side = mark.label !== undefined && isCrowded ? 'before' : 'after';
      const type = this.typeOf(mark, width, side);
      const at = side === 'before' ? new vscode.Range(range.end, range.end) : range;
      const isBare = mark.label === undefined || labelInType(mark) !== undefined;
      const placed = isBare ? at : { range: at, renderOptions: { [side]: { contentText: mark.label } } };
      if (!lists.get(type)?.push(placed)) lists.set(type, [placed]);
    }
    // One type has only bare ranges, or none.
    for (const [type, list] of lists) editor.setDecorations(type, list as vscode.DecorationOptions[]);
    this.used.set(
      editor,
      [...lists].flatMap(([type, { length }]) => (length > 0 ? [type] : [])),
    );
    editor.setDecorations(
      (this.noteType ??= vscode.window.createTextEditorDecorationType(NOTE_STYLE)),
      notes,
    );
    if (PROBED) probe.painted.set(editor.document.uri.toString(), { marks, notes, types: this.types.size });
  }

  private typeOf(mark: Mark, width: number, side: ChipSide): vscode.TextEditorDecorationType {
    const key = styleKeyOf(mark, width, side);
    let type = this.types.get(key);
    if (!type)
      this.types.set(key, (type = vscode.window.createTextEditorDecorationType(styleOf(mark, width, side))));
    return type;
  }
}
