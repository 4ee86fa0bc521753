import * as vscode from 'vscode';
import type { Memory } from '../check/memory';
import { hasProblemAmong, PROBLEM_ENDINGS } from '../check/problemNames';

// The context keys by which the manifest's `when` clauses offer Check My Solution and Run My Code.

declare const process: { readonly versions?: { readonly node?: string } } | undefined;

/** One bundle serves Node and the web, which cannot start a process. */
export const canRunCode = typeof process === 'object' && process.versions?.node !== undefined;

/** The languages that need no setting. The manifest's `when` clauses list them too. */
const LANGUAGES = ['python', 'javascript', 'typescript', 'ruby', 'java', 'cpp'];

const setKey = (key: string, value: unknown): void =>
  void vscode.commands.executeCommand('setContext', `matrixLens.${key}`, value);

const configuredLanguages = (): string[] =>
  Object.keys(vscode.workspace.getConfiguration('matrixLens.check').get<object | null>('commands') ?? {});

/** Whether it has been checked, or has a Problem's file beside it. No text is read. */
async function isSolution({ uri, languageId }: vscode.TextDocument, memory: Memory): Promise<boolean> {
  if (![...LANGUAGES, ...configuredLanguages()].includes(languageId)) return false;
  if (memory.recall(uri)) return true;
  // The left side of a diff has the file's name under another scheme.
  if (uri.scheme !== 'file') return false;
  const folder = vscode.Uri.joinPath(uri, '..');
  const entries = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
  return hasProblemAmong(
    entries.map(([name]) => name),
    uri.path.slice(uri.path.lastIndexOf('/') + 1),
  );
}

/** Says where code can be run, and which of the documents on screen get the buttons on their title bar. */
export function offerChecks(memory: Memory): vscode.Disposable {
  setKey('canRunCode', canRunCode);
  if (!canRunCode) return vscode.Disposable.from();
  let latest = 0;
  const listSolutions = async (): Promise<void> => {
    const turn = ++latest;
    const documents = vscode.window.visibleTextEditors.map(({ document }) => document);
    const answers = await Promise.all(documents.map((document) => isSolution(document, memory)));
    if (turn !== latest) return;
    // VS Code turns each URI into the text of its own key `resource`, which differs from ours in a remote window.
    setKey(
      'solutions',
      documents.filter((_, index) => answers[index]).map(({ uri }) => uri),
    );
  };
  const update = (): void => void listSolutions();
  const updateAll = (): void => {
    setKey('programLanguages', configuredLanguages());
    update();
  };
  updateAll();
  const problemFiles = vscode.workspace.createFileSystemWatcher(`**/*{${PROBLEM_ENDINGS.join(',')}}`);
  return vscode.Disposable.from(
    problemFiles,
    problemFiles.onDidCreate(update),
    problemFiles.onDidDelete(update),
    memory.onDidChange(update),
    vscode.window.onDidChangeVisibleTextEditors(update),
    // A change of language opens the document again.
    vscode.workspace.onDidOpenTextDocument((document) => {
      if (vscode.window.visibleTextEditors.some((editor) => editor.document === document)) update();
    }),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('matrixLens.check.commands')) updateAll();
    }),
  );
}
