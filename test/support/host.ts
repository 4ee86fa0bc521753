import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { textRows } from '../../src/core/grid';
import { finish } from '../../src/core/steps';
import { unpackGrid } from '../../src/packing';
import { eventually } from './eventually';
import { marked } from './reading';

export const extension = () => vscode.extensions.getExtension('matrix-lens.matrix-lens');
export const probe = () => extension().exports.probe;
export const run = (name, ...parameters) =>
  vscode.commands.executeCommand(`matrixLens.${name}`, ...parameters);
export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

let opened = 0;

/** Writes a file and opens it as a person would. `openTextDocument` would keep it open for minutes after its tab. */
export async function openFile(name, text) {
  await extension().activate();
  const uri = workspaceFile(name);
  await vscode.workspace.fs.writeFile(uri, Buffer.from(text));
  await vscode.commands.executeCommand('vscode.open', uri, { preview: false });
  return eventually(() => {
    const active = vscode.window.activeTextEditor;
    if (active?.document.uri.path !== uri.path || active.visibleRanges.length === 0)
      throw new Error('The editor is not up.');
    return active;
  });
}

/** Shows a document with the cursor or selection that its text marks. */
export async function open(markedText, language = 'python') {
  const { text, place } = marked(markedText);
  // A file of its own each time: the names of untitled documents are reused, and their old text can linger.
  const editor = await openFile(`${++opened}.txt`, text);
  const document = await vscode.languages.setTextDocumentLanguage(editor.document, language);
  editor.selection = new vscode.Selection(
    document.positionAt(place.start),
    document.positionAt(place.end ?? place.start),
  );
  return editor;
}

export function workspaceFile(name) {
  return vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
}

export const panelIsOpen = () =>
  vscode.window.tabGroups.all.some(({ tabs }) => tabs.some(({ label }) => label === 'Matrix Lens'));

/** The grids that the panel was last given, each as its rows with a slash between them. */
export const gridsShown = () =>
  probe().shown.subject.grids.map(({ grid }) =>
    textRows(finish(unpackGrid(grid)))
      .map((row) => row.join(' '))
      .join('/'),
  );

export async function closeAll() {
  await vscode.commands.executeCommand('workbench.action.closeQuickOpen');
  if (extension().isActive) probe().shown = undefined;
  const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs).length;
  await eventually(async () => {
    while (tabs() > 0) {
      const before = tabs();
      await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
      if (tabs() >= before) throw new Error('An editor did not close.');
    }
  });
}

/** Replaces the first occurrence of a text. */
export async function replace(document, old, text) {
  const start = document.getText().indexOf(old);
  if (start < 0) throw new Error(`The document has no ${old}.`);
  const range = new vscode.Range(document.positionAt(start), document.positionAt(start + old.length));
  // Through the editor, as a paste would be: a workspace edit is cut down to the characters that differ.
  await vscode.window.visibleTextEditors
    .find((editor) => editor.document === document)
    .edit((edit) => edit.replace(range, text));
}

/** The decorations last set on a document: its chips in reading order, the text under its tints, and its notes. */
export function painted(document) {
  const { marks = [], notes = [] } = probe().painted.get(document.uri.toString()) ?? {};
  const sorted = marks.toSorted((a, b) => a.range.start.compareTo(b.range.start));
  return {
    chips: sorted.map(({ mark }) => mark.label ?? '').join(''),
    tints: sorted
      .filter(({ mark }) => !mark.label)
      .map(({ mark, range }) => `${mark.tone} ${document.getText(range)}`),
    ranges: sorted.map(({ range }) => range),
    notes: notes.map(({ renderOptions: { before, after } }) => (before ?? after).contentText),
  };
}

export async function hoverText(document, position) {
  const hovers = await vscode.commands.executeCommand('vscode.executeHoverProvider', document.uri, position);
  const texts = hovers.flatMap(({ contents }) => contents.map((content) => content.value));
  return texts.find((text) => text.includes('_matrixLens.'));
}

/** Waits for a list to open, takes the item at an index, and returns all the items. */
export async function pick(index = 0) {
  const focuses = (at) =>
    eventually(() => {
      const { items, active } = probe().list;
      const focusable = items.filter(({ kind }) => kind !== vscode.QuickPickItemKind.Separator);
      assert.equal(active, focusable[at]);
      return focusable;
    });
  const items = await focuses(0);
  for (let at = 1; at <= index; at++) {
    await vscode.commands.executeCommand('workbench.action.quickOpenSelectNext');
    await focuses(at);
  }
  await vscode.commands.executeCommand('workbench.action.acceptSelectedQuickOpenItem');
  await eventually(() => assert.notEqual(probe().list?.active, items[index]));
  return items;
}

/** Runs a command that opens a list, takes the item at an index, and returns all the items. */
export async function runAndPick(name, index = 0) {
  const [, items] = await Promise.all([run(name), pick(index)]);
  return items;
}
