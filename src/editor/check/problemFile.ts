import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { USUAL_NAME } from '../../core/check/functions';
import { entriesIn } from '../../core/problem/entries';
import type { Code } from '../../core/syntax';
import { openDocument } from '../document/moves';
import { besideUri, filesBeside, nameOf, textAt } from './beside';
import {
  isNamedAfter,
  PROBLEM_ENDING,
  PROBLEM_ENDINGS,
  RULES_ENDING,
  SOURCE_FILE,
  stemOf,
} from './problemNames';
import { PROBLEM_LANGUAGE, type CheckerHost } from './host';

// Finding and writing a Problem's file.

export interface ProblemFile {
  readonly uri: vscode.Uri;
  readonly text: string;
  readonly isRules: boolean;
  /** The function that it is named after, if the solution has that one. */
  readonly function?: string;
}

/** What its line `solver:` says, whatever mistakes it has. */
export const solverOf = ({ text }: ProblemFile): string | undefined =>
  entriesIn(text).find(({ key, line }) => key === 'solver' && line.mark !== 'ignored')?.value;

/** The letters of a function's name that a file's name keeps. */
const inFileName = (name: string): string => name.replace(/^.*[.:]/, '').replace(/[^\p{L}\p{N}_$]/gu, '');

/**
 * The files that may be a solution's Problem, in this order: named after the solution and its function, or after a function that
 * it no longer has; the one that it had before it was renamed; and named after its function and a solution that has gone.
 * Of equals, the `remembered` one is first. With a `wanted` function, those of the file's other functions are left out.
 */
export async function findProblemFiles(
  document: vscode.TextDocument,
  code: Code,
  wanted?: string,
  remembered?: string,
): Promise<ProblemFile[]> {
  const stem = stemOf(nameOf(document.uri));
  const names = await filesBeside(document);
  const otherStems = names
    .filter((name) => SOURCE_FILE.test(name))
    .map(stemOf)
    .filter((each) => each !== stem);
  const functions = new Map(code.functions.map(({ name, fullName }) => [inFileName(name), fullName]));
  const ranked = [
    ...(remembered === undefined ? [] : [vscode.Uri.parse(remembered)]),
    ...names.map((name) => besideUri(document, name)).filter((uri) => uri.toString() !== remembered),
  ].flatMap((uri) => {
    const isRemembered = uri.toString() === remembered;
    const ending = PROBLEM_ENDINGS.find((each) => uri.path.endsWith(each));
    if (!ending && !isRemembered) return [];
    const base = nameOf(uri).slice(0, -(ending?.length ?? 0));
    const name = base === stem ? '' : base.slice(stemOf(base).length + 1);
    const isFor = functions.has(name) && inFileName(wanted ?? name) === name;
    if (functions.has(name) && !isFor) return [];
    const isOwn = isNamedAfter(base, stem, otherStems);
    const isOrphan = isFor && name !== USUAL_NAME && !otherStems.includes(stemOf(base));
    const rank = [isOwn && isFor, isOwn, isRemembered, isOrphan].indexOf(true);
    const isRules = ending === RULES_ENDING;
    return rank < 0
      ? []
      : { uri, isRules, function: isFor ? functions.get(name) : undefined, rank: rank + Number(isRules) * 4 };
  });
  const files: ProblemFile[] = [];
  for (const file of ranked.sort((a, b) => a.rank - b.rank)) {
    // The name of an untitled document goes to the next one.
    const isAnother =
      file.uri.scheme === 'untitled' && openDocument(file.uri.toString())?.languageId !== PROBLEM_LANGUAGE;
    const text = isAnother ? undefined : await textAt(file.uri);
    if (text !== undefined) files.push({ ...file, text });
  }
  return files;
}

/** Changes a file's text, in a way that can be undone. With `saves` it is saved, unless it had changes that were not. */
export async function rewrite(
  uri: vscode.Uri,
  change: (text: string) => string,
  saves: boolean,
): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  const wasSaved = saves && !document.isDirty && !document.isUntitled;
  const edit = new vscode.WorkspaceEdit();
  edit.replace(uri, new vscode.Range(0, 0, document.lineCount, 0), change(document.getText()));
  if ((await vscode.workspace.applyEdit(edit)) && wasSaved) await document.save();
}

/** Gives a Problem a file. An untitled solution's is untitled too. One that holds another Problem is replaced only if the person says so. */
export async function createProblemFile(
  host: CheckerHost,
  solution: vscode.TextDocument,
  functionName: string | undefined,
  text: string,
): Promise<vscode.Uri> {
  if (solution.isUntitled)
    return (await vscode.workspace.openTextDocument({ language: PROBLEM_LANGUAGE, content: text })).uri;
  const parts = [stemOf(nameOf(solution.uri)), inFileName(functionName ?? '')].filter(Boolean);
  const uri = besideUri(solution, parts.join('.') + PROBLEM_ENDING);
  const present = await textAt(uri);
  if (present === undefined) await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
  else if (present !== text) {
    const { replaces } = await host.choose(
      [
        { label: t('Open It as It Is'), replaces: false },
        { label: t('Replace It with This Problem'), replaces: true },
      ],
      t('{0} holds another Problem.', nameOf(uri)),
    );
    if (replaces) await rewrite(uri, () => text, false);
  }
  return uri;
}
