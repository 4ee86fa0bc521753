import * as vscode from 'vscode';
import { useGrammars } from '../core/syntax/parser';

/** Lets `core/syntax` load the grammars that the package carries. Each bundle has its own copy to tell. */
export function usePackagedGrammars(extensionUri: vscode.Uri): void {
  useGrammars(async (fileName) =>
    vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'dist', 'grammars', fileName)),
  );
}
