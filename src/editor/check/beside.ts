import { basename } from 'node:path';
import * as vscode from 'vscode';
import { openDocument } from '../document/moves';

// The files in a solution's folder.

/** A larger file is not even read, to be refused as a statement or a sample. */
const MOST_BYTES = 16 << 20;

export const nameOf = ({ path }: vscode.Uri): string => basename(path);

export const besideUri = ({ uri }: vscode.TextDocument, name: string): vscode.Uri =>
  vscode.Uri.joinPath(uri, '..', name);

/** The names of a folder's files, or of its folders, in order. */
export async function namesIn(folder: vscode.Uri, kind = vscode.FileType.File): Promise<string[]> {
  const entries = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
  return entries
    .filter(([, type]) => type & kind)
    .map(([name]) => name)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

/** An untitled document has none. */
export async function filesBeside(document: vscode.TextDocument): Promise<string[]> {
  if (document.isUntitled) return [];
  return (await namesIn(besideUri(document, '.'))).filter((name) => name !== nameOf(document.uri));
}

/**
 * As the editor reads it, saved or not. Empty where the editor will not open it, as for a compiled program.
 * Undefined if there is no such file, or it is too large.
 */
export async function textAt(uri: vscode.Uri, mostBytes = MOST_BYTES): Promise<string | undefined> {
  const open = openDocument(uri.toString());
  if (uri.scheme === 'untitled') return open?.getText();
  const stat = await vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
  if (!stat || stat.size > mostBytes) return undefined;
  if (open?.isDirty) return open.getText();
  // The editor keeps a document for minutes, and may not hear that its file has changed. Each version gets its own.
  const version = uri.with({ fragment: `${stat.mtime}-${stat.size}` });
  return vscode.workspace.openTextDocument(version).then(
    (document) => document.getText(),
    () => '',
  );
}
