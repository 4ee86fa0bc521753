import { t } from '@vscode/l10n';
import { isAbsolute } from 'node:path';
import * as vscode from 'vscode';
import { candidatesIn, REFERENCE_WORD } from '../../core/check/functions';
import { cancellation, Halt } from '../../core/check/halt';
import type { Code, Signature } from '../../core/syntax';
import { openDocument } from '../document/moves';
import { plain } from '../ui/notify';
import { besideUri, filesBeside, nameOf } from './beside';
import { SOURCE_FILE, stemOf } from './problemNames';
import type { CheckerHost } from './host';
import type { OwnProblem } from './memory';

type Located = NonNullable<OwnProblem['reference']>;

const MOST_FILES = 30;

/** Such as `brute`, `slow.cpp` or `count in slow.cpp`. */
export function referenceLabel(reference: Located): string {
  const file = reference.uri && nameOf(vscode.Uri.parse(reference.uri));
  return file && reference.function
    ? t('{0} in {1}', reference.function, file)
    : (file ?? reference.function ?? '');
}

/** One whose name says that it is this solution's: a function `brute`, or beside `a.py` a file `a_slow.cpp` or `reference.py`. */
export async function evidentReference(
  document: vscode.TextDocument,
  code: Code,
): Promise<Located | undefined> {
  const named = candidatesIn(code)
    .slice(1)
    .find(({ fullName }) => REFERENCE_WORD.test(fullName));
  if (named) return { function: named.fullName };
  const lettersIn = (text: string): string => text.replace(/[\W_]/g, '').toLowerCase();
  const stems = [lettersIn(stemOf(nameOf(document.uri))), ''];
  const files = (await filesBeside(document)).filter(
    (name) => SOURCE_FILE.test(name) && REFERENCE_WORD.test(stemOf(name)),
  );
  const found = stems
    .flatMap((stem) => files.filter((name) => lettersIn(stemOf(name).replace(REFERENCE_WORD, '')) === stem))
    .at(0);
  return found === undefined ? undefined : { uri: besideUri(document, found).toString() };
}

function sharedStart(one: string, other: string): number {
  return [...Array(one.length).keys(), one.length].findIndex(
    (index) => index === one.length || one[index] !== other[index],
  );
}

export const signatureText = ({ fullName, parameters }: Signature): string =>
  `${fullName}(${parameters.map(({ name }) => name).join(', ')})`;

/** The likeliest first: what is named like a reference, then the file's other functions, then the files beside it. */
async function proposals(
  document: vscode.TextDocument,
  code: Code,
): Promise<(vscode.QuickPickItem & { reference?: Located | null })[]> {
  const functions = candidatesIn(code)
    .slice(1)
    .filter((each) => REFERENCE_WORD.test(each.fullName) || !code.readsInput)
    .map((each) => ({
      label: plain(signatureText(each)),
      description: t('line {0}', each.line),
      reference: { function: each.fullName },
      rank: REFERENCE_WORD.test(each.fullName) ? 0 : 2 + Number(each.isHelper) * 2,
    }));
  const own = stemOf(nameOf(document.uri)).toLowerCase();
  const beside = (await filesBeside(document))
    .filter((name) => SOURCE_FILE.test(name))
    .map((name) => besideUri(document, name));
  const unsaved = vscode.workspace.textDocuments
    .filter((each) => each.isUntitled && each !== document)
    .map(({ uri }) => uri);
  const files = [...beside, ...unsaved]
    .map((uri) => ({ uri, name: nameOf(uri) }))
    .sort((a, b) => sharedStart(own, b.name.toLowerCase()) - sharedStart(own, a.name.toLowerCase()))
    .map(({ uri, name }) => ({
      label: plain(name),
      description: t('another file'),
      reference: { uri: uri.toString() },
      rank: REFERENCE_WORD.test(name) ? 1 : 3,
    }));
  return [
    ...[...functions, ...files].sort((a, b) => a.rank - b.rank).slice(0, MOST_FILES),
    { label: t('Choose a File…') },
    { label: t('No reference'), description: t('only examples and crashes'), reference: null },
  ];
}

export async function askReference(
  host: CheckerHost,
  document: vscode.TextDocument,
  code: Code,
): Promise<Located | undefined> {
  const { reference } = await host.choose(
    await proposals(document, code),
    t('Which slow or accepted solution is the reference?'),
  );
  if (reference !== undefined) return reference ?? undefined;
  const defaultUri = document.isUntitled ? undefined : besideUri(document, '.');
  const uri = (await vscode.window.showOpenDialog({ defaultUri, title: t('Choose the reference') }))?.at(0);
  if (!uri) throw cancellation();
  return { uri: uri.toString() };
}

/** Takes a URI, a full path, or a path from the solution's folder. */
export function referenceUri(document: vscode.TextDocument, given: string): vscode.Uri {
  if (isAbsolute(given)) return vscode.Uri.file(given);
  return /^[a-z][\w+.-]+:/i.test(given) ? vscode.Uri.parse(given) : besideUri(document, given);
}

export async function openReference(
  document: vscode.TextDocument,
  { uri: given }: Located,
): Promise<vscode.TextDocument> {
  if (given === undefined) return document;
  const uri = vscode.Uri.parse(given);
  // A document stays open for a while after its file has gone, and an untitled one would be made anew.
  const exists =
    uri.scheme !== 'untitled' && (await vscode.workspace.fs.stat(uri).then(Boolean, () => false));
  const opened = exists
    ? await vscode.workspace.openTextDocument(uri).then(undefined, () => undefined)
    : undefined;
  const found = uri.scheme === 'untitled' ? openDocument(given) : opened;
  if (!found) throw new Halt(['reference-gone', vscode.workspace.asRelativePath(uri)]);
  return found;
}
