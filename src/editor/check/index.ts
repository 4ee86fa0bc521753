import { config } from '@vscode/l10n';
import * as vscode from 'vscode';
import { useParser } from '../../core/syntax/parser';
import type { CheckerModule } from './host';
import { SolutionChecker } from './checker';

export const createChecker: CheckerModule['createChecker'] = (host) => {
  // This bundle has its own copy of the library.
  config({ contents: vscode.l10n.bundle ?? {} });
  useParser(host.parse);
  return new SolutionChecker(host);
};
