import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Alternative } from '../../core/read/text/source';
import { findInText } from '../document/clipboard';
import { foundNothing, type Found, type Target } from '../document/find';
import type { Complaint } from '../document/operand';
import { buttonsFor, offerAlternative } from '../ui/alternatives';
import { guarded } from '../ui/guard';
import { notify } from '../ui/notify';
import { withJob } from '../ui/progress';
import { complain } from '../ui/questions';
import type { Services } from './services';

/** A browser may keep this waiting for a permission. */
const copiedText = (): Promise<string> => withJob(async () => vscode.env.clipboard.readText());

export async function readClipboard(as?: Alternative): Promise<Found | Complaint> {
  const text = await copiedText();
  return withJob((job) => findInText(text, t('Clipboard'), job, as));
}

/** Text from outside a document, and how to speak of it. */
interface Copied {
  readonly text: string;
  readonly name: string;
  readonly holdsNothing: string;
  readonly prefaced: (message: string) => string;
}

/** Hands on the matrix in copied text, and offers any other reading of it. */
export async function useCopied(
  services: Services,
  copied: Copied,
  use: (target: Target) => Promise<unknown>,
  as?: Alternative,
): Promise<void> {
  const found = await withJob((job) => findInText(copied.text, copied.name, job, as));
  const rerun = guarded(services.log, (other: Alternative) => useCopied(services, copied, use, other));
  if (found.ok) {
    offerAlternative({ ...found, rerun });
    await use({ operands: found.operands });
  } else if (foundNothing(found)) notify('warning', copied.holdsNothing);
  else notify('warning', copied.prefaced(found.message), buttonsFor(found.alternatives, rerun));
}

/** People copy grids from logs and web pages. So where there is no matrix, offer the clipboard. */
export function complainOrOfferClipboard(
  services: Services,
  complaint: Complaint,
  use: (target: Target) => Promise<unknown>,
  /** Has the first go at the text, and says whether it took it. */
  useText?: (text: string) => Promise<boolean>,
): void {
  const useClipboard = guarded(services.log, async () => {
    const text = await copiedText();
    if (await useText?.(text)) return;
    const copied: Copied = {
      text,
      name: t('Clipboard'),
      holdsNothing: t('The clipboard holds no matrix.'),
      prefaced: (message) => t('On the clipboard: {0}', message),
    };
    await useCopied(services, copied, use);
  });
  complain(complaint, foundNothing(complaint) ? { [t('Read Clipboard')]: useClipboard } : {});
}
