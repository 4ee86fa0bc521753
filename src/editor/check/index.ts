import { config } from '@vscode/l10n';
import * as vscode from 'vscode';
import { usePackagedGrammars } from '../grammars';
import type { CheckerModule } from './host';
import { SolutionChecker } from './checker';

export const createChecker: CheckerModule['createChecker'] = (host) => {
  // This bundle has its own copy of the library.
  config({ contents: vscode.l10n.bundle ?? {} });
  usePackagedGrammars(host.context.extensionUri);
  return new SolutionChecker(host);
};
