import * as vscode from 'vscode';
import { HOOK_NAMES, plainName } from '../../core/check/functions';
import { validInputStub } from '../../core/check/stub';
import type { Problem } from '../../core/problem/problem';
import { readCode } from '../../core/syntax';
import { reveal } from '../ui/notify';

/** Where a `valid_input` is, or can be added. `open` goes there, and first adds one to fill in if there is none. */
interface ValidInputPlace {
  readonly uri: vscode.Uri;
  open(): Promise<void>;
}

async function append(document: vscode.TextDocument, lines: readonly string[], body: number): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  const { range, isEmptyOrWhitespace } = document.lineAt(document.lineCount - 1);
  edit.insert(document.uri, range.end, [isEmptyOrWhitespace ? '' : '\n', ...lines, ''].join('\n'));
  if (!(await vscode.workspace.applyEdit(edit))) return;
  const line = document.lineAt(document.lineCount - 1 - lines.length + body);
  await reveal(
    document,
    line.range.with(line.range.start.translate(0, line.firstNonWhitespaceCharacterIndex)),
  );
}

/** In the first of the documents that has one, or else the first whose language can. */
export async function placeOfValidInput(
  documents: readonly vscode.TextDocument[],
  problem: Problem,
): Promise<ValidInputPlace | undefined> {
  for (const document of documents) {
    const { functions } = await readCode(document.getText(), document.languageId);
    const existing = functions.find(({ name }) => plainName(name) === HOOK_NAMES.isValid);
    if (existing)
      return { uri: document.uri, open: () => reveal(document, document.lineAt(existing.line - 1).range) };
  }
  for (const document of documents) {
    const stub = validInputStub(document.languageId, problem);
    if (stub) return { uri: document.uri, open: () => append(document, stub.lines, stub.body) };
  }
  return undefined;
}
