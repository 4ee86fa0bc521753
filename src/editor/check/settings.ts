import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import * as v from 'valibot';
import * as vscode from 'vscode';
import { Halt } from '../../core/check/halt';
import { parsed } from '../../core/schemas';
import type { AnyFile } from '../../runner/load';
import { BuildCache } from '../../runner/cache';
import { TOOLCHAINS } from '../../runner/languages';
import type { Commands } from '../../runner/languages/configured';
import { unquoted } from '../../runner/programs';
import { debuggersFor } from './debuggers';
import { chosenPython } from './python';

const DEFAULT_BUDGET = 10;
const COMMANDS_SETTING = { setting: 'matrixLens.check.commands' };

const WORDS = v.pipe(v.array(v.string()), v.nonEmpty());
const COMMANDS = v.object({ build: v.optional(WORDS), run: WORDS });

const settingsFor = (document: vscode.TextDocument): vscode.WorkspaceConfiguration =>
  vscode.workspace.getConfiguration('matrixLens.check', document);

/** A bare name is left for PATH. `~` is the home folder, and a relative path starts at the workspace's. */
function expand(program: string, document: vscode.TextDocument): string {
  if (basename(program) === program) return program;
  const workspace =
    vscode.workspace.getWorkspaceFolder(document.uri) ?? vscode.workspace.workspaceFolders?.[0];
  const path = program.replace(/^~(?=[\\/])/, homedir).replace(/^\$\{workspaceFolder\}/, '.');
  return resolve(workspace?.uri.fsPath ?? homedir(), path);
}

export function limitsFor(document: vscode.TextDocument): { timeBudget: number; timeLimit?: number } {
  const [budget, limit] = ['timeBudget', 'timeLimit'].map((key) => settingsFor(document).get(key));
  return {
    timeBudget: typeof budget === 'number' && budget >= 0 ? budget : DEFAULT_BUDGET,
    timeLimit: typeof limit === 'number' && limit > 0 ? limit : undefined,
  };
}

const givenCommands = (document: vscode.TextDocument): unknown =>
  settingsFor(document).get<Partial<Record<string, unknown>> | null>('commands')?.[document.languageId];

function commandsFor(document: vscode.TextDocument): Commands | undefined {
  const id = document.languageId;
  const given = givenCommands(document);
  if (given === undefined || given === null) return undefined;
  const commands = parsed(COMMANDS, given);
  if (!commands) throw new Halt(['bad-commands', id]).with(COMMANDS_SETTING);
  const located = ([program, ...parameters]: string[]): string[] => [
    /^\$\{(?:program|folder)\}/.test(program) ? program : expand(program, document),
    ...parameters,
  ];
  return { id, build: commands.build && located(commands.build), run: located(commands.run) };
}

export const toolchainOf = ({ languageId }: vscode.TextDocument): (typeof TOOLCHAINS)[number] | undefined =>
  TOOLCHAINS.find(({ id }) => id === languageId);

export const canBeRun = (document: vscode.TextDocument): boolean =>
  (toolchainOf(document) ?? commandsFor(document)) !== undefined;

/** A program that commands from the settings run is not the build that a debugger would be given. */
export const canBeDebugged = (document: vscode.TextDocument, isProgram: boolean | undefined): boolean =>
  debuggersFor(document.languageId).length > 0 && !(isProgram && givenCommands(document));

/** The interpreter or compiler that the settings name. */
export function programFor(document: vscode.TextDocument): string | undefined {
  const toolchain = toolchainOf(document);
  const program = toolchain && settingsFor(document).get(toolchain.setting);
  return typeof program === 'string' ? expand(unquoted(program), document) : undefined;
}

export function languageNames(): string {
  const configured = vscode.workspace.getConfiguration('matrixLens.check').get<object | null>('commands');
  return [...TOOLCHAINS.map(({ name }) => name), ...Object.keys(configured ?? {})].join(', ');
}

/** A document's text as it is now, and the tools for it. */
export async function sourceFileOf(
  document: vscode.TextDocument,
  context: vscode.ExtensionContext,
): Promise<AnyFile> {
  const { uri } = document;
  const fileName = basename(uri.path);
  const toolchain = toolchainOf(document);
  const commands = commandsFor(document);
  const language = toolchain ?? commands;
  if (!language) throw new Halt(['no-language', fileName, document.languageId]).with(COMMANDS_SETTING);
  const program = programFor(document);
  return {
    language,
    commands,
    source: document.getText(),
    fileName,
    path: uri.scheme === 'file' ? uri.fsPath : undefined,
    drivers: context.asAbsolutePath('dist/drivers'),
    cache: new BuildCache(join(context.globalStorageUri.fsPath, 'builds')),
    program,
    preferredProgram: language.id === 'python' && !program ? await chosenPython(uri) : undefined,
  };
}
