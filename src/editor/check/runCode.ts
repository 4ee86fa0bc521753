import { t } from '@vscode/l10n';
import { basename } from 'node:path';
import type * as vscode from 'vscode';
import { candidatesIn } from '../../core/check/functions';
import { Halt } from '../../core/check/halt';
import { asInputs } from '../../core/check/problemText';
import type { Input } from '../../core/problem/datum';
import { readCode, type Code, type Literal, type Signature } from '../../core/syntax';
import type { Operand } from '../document/operand';
import { plain } from '../ui/notify';
import { argumentsFor } from './arguments';
import type { CheckerHost } from './host';
import { signatureText } from './references';

/** One call that a person has described. */
export interface PlannedCall {
  readonly functionName: string;
  readonly input: Input;
  /** The argument that is the matrix. */
  readonly grid: number;
}

async function askWhich(
  host: CheckerHost,
  code: Code,
  all: readonly Signature[],
  at: number,
  last?: string,
): Promise<Signature> {
  const around = code.calls.find(({ start, end }) => start < at && at < end)?.callee;
  const called = all.filter(({ name }) => name === around);
  if (called.length === 1 || all.length === 1) return called.at(0) ?? all[0];
  const items = all
    .toSorted((a, b) => Number(b.fullName === last) - Number(a.fullName === last))
    .map((signature) => ({
      signature,
      label: plain(signatureText(signature)),
      description: t('line {0}', signature.line),
    }));
  return (await host.choose(items, t('Which function is to be run on the matrix?'))).signature;
}

/** Asks which function gets a matrix, and for its other arguments. `last` is the call before in this document. */
export async function planCall(
  host: CheckerHost,
  document: vscode.TextDocument,
  matrix: Operand,
  last?: PlannedCall,
): Promise<PlannedCall> {
  const code = await readCode(document.getText(), document.languageId);
  const all = candidatesIn(code);
  if (all.length === 0) throw new Halt(['no-function', basename(document.uri.path)]);
  const at = matrix.site?.document === document ? document.offsetAt(matrix.site.range.start) : -1;
  const signature = await askWhich(host, code, all, at, last?.functionName);
  const earlier: readonly Literal[] | undefined =
    last?.functionName === signature.fullName ? last.input : undefined;
  const { values, grid } = await argumentsFor(signature, matrix, code, document, earlier);
  return {
    functionName: signature.fullName,
    input: asInputs([values], t('the matrix at the cursor'))[0],
    grid,
  };
}
