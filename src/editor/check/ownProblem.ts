import { t } from '@vscode/l10n';
import type * as vscode from 'vscode';
import { Code } from '../../core/check/code/code';
import type { AgainstJob } from '../../runner/against';
import type { Checking } from '../../runner/job';
import { textBeside } from './beside';
import type { CheckerHost } from './host';
import type { OwnProblem } from './memory';
import { askReference, openReference, referenceUri } from './references';
import type { Against } from './request';
import { askSamples, noExample, SolutionPair } from './samples';
import { sourceFileOf } from './settings';

// A problem of the person's own: a reference and some examples.

async function sidesOf(
  document: vscode.TextDocument,
  problem: Pick<OwnProblem, 'function' | 'reference'>,
): Promise<SolutionPair> {
  return new SolutionPair(document, await openReference(document, problem.reference), problem);
}

export async function askProblem(
  host: CheckerHost,
  document: vscode.TextDocument,
  functionName?: string,
): Promise<OwnProblem> {
  const reference = await askReference(host, document, new Code(document.getText(), document.languageId));
  const samples = await askSamples(host, await sidesOf(document, { reference, function: functionName }));
  return { reference, ...samples, function: functionName ?? samples.function };
}

/** Without examples, it takes the first that would have been proposed from a file. */
export async function problemGiven(document: vscode.TextDocument, against: Against): Promise<OwnProblem> {
  const uri = against.reference.uri && referenceUri(document, against.reference.uri).toString();
  const problem = {
    ...against,
    reference: { ...against.reference, uri: uri && uri !== document.uri.toString() ? uri : undefined },
  };
  if (against.examples ?? against.stdin) return { ...problem, origin: t('the command’s argument') };
  const sides = await sidesOf(document, problem);
  const samples = (await sides.written()).at(0);
  if (!samples) throw noExample(sides);
  return { ...problem, ...samples, function: against.function ?? samples.function };
}

/** With its examples as they now stand, if they are still there. */
export async function refreshed(document: vscode.TextDocument, problem: OwnProblem): Promise<OwnProblem> {
  const written = problem.key === undefined ? [] : await (await sidesOf(document, problem)).written();
  const { examples, stdin, origin } = written.find(({ key }) => key === problem.key) ?? problem;
  return { ...problem, examples, stdin, origin };
}

export async function jobFor(
  { context }: CheckerHost,
  document: vscode.TextDocument,
  problem: OwnProblem,
): Promise<Omit<AgainstJob, keyof Checking>> {
  const { examples, origin, anyOrder } = problem;
  // The decoder drops a byte-order mark that a caller has left in a sample.
  const stdin = problem.stdin?.map((text) => new TextDecoder().decode(Buffer.from(text)));
  const own = await sourceFileOf(document, context, stdin !== undefined);
  const other = await openReference(document, problem.reference);
  const theirs = other === document ? own : await sourceFileOf(other, context, stdin !== undefined);
  return {
    ...{ ...own, examples, stdin, origin, anyOrder },
    functionName: problem.function,
    reference: { ...theirs, functionName: problem.reference.function },
    isOneFile: other === document,
    readBeside: (name) => textBeside(document, name),
  };
}
