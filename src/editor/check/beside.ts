import { basename } from 'node:path';
import * as vscode from 'vscode';
import { openDocument } from '../document/moves';

// The files in a solution's folder.

/** A larger file is not even read, to be refused as a statement or a sample. */
const MOST_BYTES = 16 << 20;

export const SOURCE_FILE = /\.(?:py|[cm]?js|ts|rb|java|cpp|cc|cxx|c|go|rs|kt|cs)$/i;

export const nameOf = ({ path }: vscode.Uri): string => basename(path);

/** A file's name less its extension. */
export const stemOf = (name: string): string => name.replace(/\.[^.]*$/, '');

export const besideUri = ({ uri }: vscode.TextDocument, name: string): vscode.Uri =>
  vscode.Uri.joinPath(uri, '..', name);

/** Their names, in order. An untitled document has none. */
export async function filesBeside(document: vscode.TextDocument): Promise<string[]> {
  if (document.isUntitled) return [];
  const entries = await vscode.workspace.fs.readDirectory(besideUri(document, '.')).then(undefined, () => []);
  return entries
    .filter(
      ([name, type]) => type & vscode.FileType.File && besideUri(document, name).path !== document.uri.path,
    )
    .map(([name]) => name)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

/** As it stands in the editor, saved or not. Undefined if there is no such file, or it is too large. */
export async function textAt(uri: vscode.Uri): Promise<string | undefined> {
  const open = openDocument(uri.toString());
  if (uri.scheme === 'untitled') return open?.getText();
  const stat = await vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
  if (!stat || stat.size > MOST_BYTES) return undefined;
  return open?.isDirty ? open.getText() : new TextDecoder().decode(await vscode.workspace.fs.readFile(uri));
}
