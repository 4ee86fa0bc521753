import { t } from '@vscode/l10n';
import type * as vscode from 'vscode';
import { candidatesIn } from '../../core/check/functions';
import { Halt } from '../../core/check/halt';
import { asInputs } from '../../core/check/problemText';
import { readCode, type Code, type Literal, type Signature } from '../../core/syntax';
import type { Operand } from '../document/operand';
import { plain } from '../ui/notify';
import { argumentsFor, matrixAsArgument } from './arguments';
import type { Call, PlannedCall } from './call';
import type { CheckerHost } from './host';
import { signatureText } from './references';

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

/**
 * Asks which function gets a matrix, and for its other arguments. `last` is the call before in this document.
 * The matrix is followed through edits, for as long as the call may be made again.
 */
export async function callOnMatrix(
  host: CheckerHost,
  document: vscode.TextDocument,
  code: Code,
  matrix: Operand,
  last?: Call,
): Promise<PlannedCall> {
  const at = matrix.site?.document === document ? document.offsetAt(matrix.site.range.start) : -1;
  const signature = await askWhich(host, code, candidatesIn(code), at, last?.functionName);
  const earlier = last?.functionName === signature.fullName ? last.input : undefined;
  const { values, grid } = await argumentsFor(signature, matrix, code, document, earlier);
  const callWith = (own: readonly Literal[]): Call => ({
    input: asInputs([own], t('the matrix at the cursor'))[0],
    isProgram: false,
    functionName: signature.fullName,
    grid,
  });
  const call = callWith(values);
  const followed = host.follow(matrix);
  return {
    call,
    async again() {
      await followed.catchUp();
      if (followed.obstacle !== undefined) throw new Halt(['matrix-broken'], ['text', followed.obstacle]);
      const present = await readCode(document.getText(), document.languageId);
      return callWith(values.with(grid, await matrixAsArgument(followed.operands[0], present, document)));
    },
    dispose: () => followed.dispose(),
  };
}
