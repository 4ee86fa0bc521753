import { t } from '@vscode/l10n';
import * as v from 'valibot';
import * as vscode from 'vscode';
import { cancellation, Halt } from '../../core/check/halt';
import { parsed } from '../../core/schemas';
import { notify } from '../ui/notify';
import { debuggersFor, type CaseDebugger } from './debuggers';
import { programFor, toolchainOf } from './settings';

// What must be in place before a case is debugged: a debugger, and a document that it can pause in.

const TYPED = v.array(v.object({ type: v.optional(v.string()) }));

interface Manifest {
  readonly contributes?: { readonly debuggers?: unknown };
}

/** Of the debuggers in a manifest, or the configurations in a launch.json. */
const typesIn = (list: unknown): (string | undefined)[] => parsed(TYPED, list)?.map(({ type }) => type) ?? [];

/** Among those that are installed, one that the person's launch.json uses comes first. With none, it offers one and cancels. */
export function chooseDebugger(document: vscode.TextDocument): CaseDebugger {
  const known = debuggersFor(document.languageId);
  const installed = vscode.extensions.all.flatMap(({ packageJSON }) =>
    typesIn((packageJSON as Manifest).contributes?.debuggers),
  );
  const usable = known.filter(
    (each) => installed.includes(each.type) && each.isReady?.(programFor(document)) !== false,
  );
  const used = typesIn(vscode.workspace.getConfiguration('launch', document.uri).get('configurations'));
  const chosen = usable.find(({ type }) => used.includes(type)) ?? usable.at(0);
  if (chosen) return chosen;
  const extension = known.at(0)?.extension;
  const language = toolchainOf(document);
  if (!extension || !language) throw new Halt(['no-debugger']);
  notify('warning', t('Debugging {0} needs the {1} extension.', language.name, extension.name), {
    [t('Show Extension')]: () => vscode.commands.executeCommand('extension.open', extension.id),
  });
  throw cancellation();
}

/**
 * The document, or the file that it is saved as where the debugger needs that, as the editor's own Start Debugging does.
 * A case never pauses in a copy, where a fix would be lost.
 */
export async function pausableDocument(
  document: vscode.TextDocument,
  { pausesIn }: CaseDebugger,
): Promise<vscode.TextDocument> {
  const isFile = document.uri.scheme === 'file';
  if (pausesIn === 'document' || (isFile && (pausesIn === 'file' || !document.isDirty))) return document;
  if (isFile && (await document.save())) return document;
  const saved = document.isUntitled ? await vscode.workspace.save(document.uri) : undefined;
  if (saved?.scheme === 'file') return vscode.workspace.openTextDocument(saved);
  notify('warning', t('This debugger can pause only in a file. Save the code as one, and try again.'));
  throw cancellation();
}
