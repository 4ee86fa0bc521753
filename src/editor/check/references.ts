import { t } from '@vscode/l10n';
import { basename, isAbsolute } from 'node:path';
import * as vscode from 'vscode';
import type { Code } from '../../core/check/code/code';
import { readsInput } from '../../core/check/code/examples';
import { entriesIn, helpersAmong, isReferenceName, type Signature } from '../../core/check/code/signatures';
import { Halt } from '../../core/check/submission';
import { openDocument } from '../document/moves';
import { plain } from '../ui/notify';
import { besideUri, filesBeside } from './beside';
import type { CheckerHost } from './host';
import type { OwnProblem } from './memory';

type Located = OwnProblem['reference'];

const SOURCE_FILE = /\.(?:py|[cm]?js|ts|rb|java|cpp|cc|cxx|c|go|rs|kt|cs)$/i;
const MOST_FILES = 30;

const stemOf = (name: string): string => name.replace(/\.[^.]*$/, '').toLowerCase();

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
): Promise<(vscode.QuickPickItem & { reference?: Located })[]> {
  const all = entriesIn(code);
  const helpers = helpersAmong(code, all);
  const functions = all
    .slice(1)
    .filter((each) => isReferenceName(each.fullName) || !readsInput(code))
    .map((each) => ({
      label: plain(signatureText(each)),
      description: t('line {0}', code.lineOf(each.start)),
      reference: { function: each.fullName },
      rank: isReferenceName(each.fullName) ? 0 : 2 + Number(helpers.has(each.name)) * 2,
    }));
  const own = stemOf(basename(document.uri.path));
  const beside = (await filesBeside(document))
    .filter((name) => SOURCE_FILE.test(name))
    .map((name) => besideUri(document, name));
  const unsaved = vscode.workspace.textDocuments
    .filter((each) => each.isUntitled && each !== document)
    .map(({ uri }) => uri);
  const files = [...beside, ...unsaved]
    .map((uri) => ({ uri, name: basename(uri.path) }))
    .sort((a, b) => sharedStart(own, stemOf(b.name)) - sharedStart(own, stemOf(a.name)))
    .map(({ uri, name }) => ({
      label: plain(name),
      description: t('another file'),
      reference: { uri: uri.toString() },
      rank: isReferenceName(name) ? 1 : 3,
    }));
  return [
    ...[...functions, ...files].sort((a, b) => a.rank - b.rank).slice(0, MOST_FILES),
    { label: t('Choose a File…') },
  ];
}

export async function askReference(
  host: CheckerHost,
  document: vscode.TextDocument,
  code: Code,
): Promise<Located> {
  const { reference } = await host.choose(
    await proposals(document, code),
    t('Which slow or accepted solution is the reference?'),
  );
  if (reference) return reference;
  const defaultUri = document.isUntitled ? undefined : besideUri(document, '.');
  const uri = (await vscode.window.showOpenDialog({ defaultUri, title: t('Choose the reference') }))?.at(0);
  if (!uri) throw new Halt('cancelled');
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
  if (!found)
    throw new Halt(
      'not-run',
      t('The reference, {0}, cannot be opened.', vscode.workspace.asRelativePath(uri)),
    );
  return found;
}
