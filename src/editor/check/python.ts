import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';

/** The part of the Python extension's API that is used. */
interface PythonApi {
  readonly environments: {
    getActiveEnvironmentPath(resource: vscode.Uri): { readonly path: string };
    resolveEnvironment(
      path: object,
    ): Promise<{ readonly executable: { readonly uri?: vscode.Uri } } | undefined>;
  };
}

/** The same for the Python Environments extension. With no scope it gives the choice for what is in no project. */
interface EnvironmentsApi {
  getEnvironment(
    scope: vscode.Uri | undefined,
  ): Promise<{ readonly execInfo: { readonly run: { readonly executable: string } } } | undefined>;
}

/** They may still be looking for environments, and the check can do without them. */
const PATIENCE_MILLISECONDS = 5000;

async function askPython(resource: vscode.Uri): Promise<string | undefined> {
  const extension = vscode.extensions.getExtension<PythonApi>('ms-python.python');
  if (!extension) return undefined;
  const { environments } = await extension.activate();
  // The path may be an environment's folder.
  const environment = await environments.resolveEnvironment(environments.getActiveEnvironmentPath(resource));
  return environment?.executable.uri?.fsPath;
}

async function askEnvironments(resource: vscode.Uri): Promise<string | undefined> {
  // The Python extension declares this setting, and stays in charge while it is off.
  if (vscode.workspace.getConfiguration('python').get('useEnvironmentsExtension') === false) return undefined;
  // It gives no API if any folder of the workspace has turned it off.
  const api = await vscode.extensions
    .getExtension<EnvironmentsApi | undefined>('ms-python.vscode-python-envs')
    ?.activate();
  const scope = resource.scheme === 'untitled' ? vscode.workspace.workspaceFolders?.[0]?.uri : resource;
  return (await api?.getEnvironment(scope))?.execInfo.run.executable;
}

/** The interpreter that is chosen in the Python Environments extension, or else in the Python extension. */
export async function chosenPython(resource: vscode.Uri): Promise<string | undefined> {
  const unlessSilent = (answer: Promise<string | undefined>): Promise<string | undefined> =>
    Promise.race([answer.catch(() => undefined), pause(PATIENCE_MILLISECONDS, undefined)]);
  return (await unlessSilent(askEnvironments(resource))) ?? unlessSilent(askPython(resource));
}
