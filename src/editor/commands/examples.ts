import * as vscode from 'vscode';

const EXAMPLES = {
  tour: { file: 'tour.py', language: 'python' },
  solution: { file: 'wrong_solution.py', language: 'python' },
};

/** Opens a copy, so that it can be edited wherever the extension is installed. */
export async function openExamples({ extensionUri }: vscode.ExtensionContext, which: unknown): Promise<void> {
  const { file, language } = which === 'solution' ? EXAMPLES.solution : EXAMPLES.tour;
  const content = new TextDecoder().decode(
    await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'examples', file)),
  );
  await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ content, language }));
}
