import { t } from '@vscode/l10n';
import type * as vscode from 'vscode';
import { hasLost } from '../../core/check/functions';
import { Halt } from '../../core/check/halt';
import { problemTextOf } from '../../core/check/problemText';
import { puzzleOfStatement } from '../../core/check/puzzles';
import { readProblem } from '../../core/problem/text';
import { nameOf } from './beside';
import type { OwnProblem } from './memory';
import { referenceUri } from './references';
import type { Against } from './request';
import { SourceFinder, type FoundSource } from './sources';

// A problem of the person's own, as it is remembered for a file.

/** A statement is kept as its Problem. That of one of the puzzles becomes the puzzle's, unless there is a reference. */
export function problemFrom(
  { statement, ...source }: FoundSource,
  finder: SourceFinder,
  reference?: OwnProblem['reference'],
): OwnProblem {
  if (statement === undefined) return { ...source, reference };
  const text = problemTextOf({ ...source, statement }, finder.parameters);
  const { problem } = readProblem(text);
  const puzzle =
    reference || problem.solver !== undefined ? undefined : puzzleOfStatement(statement, problem);
  return { ...source, reference, text: puzzle?.problem.text ?? text };
}

/** With no statement and no examples, it takes the first that would have been proposed from a file. */
export async function problemGiven(
  document: vscode.TextDocument,
  against: Against,
  last?: OwnProblem,
): Promise<OwnProblem> {
  const { anyOrder, examples } = against;
  const uri = against.reference?.uri && referenceUri(document, against.reference.uri).toString();
  const reference = against.reference && {
    ...against.reference,
    uri: uri && uri !== document.uri.toString() ? uri : undefined,
  };
  const finder = await SourceFinder.of(document, { ...against, reference });
  // The decoder drops a byte-order mark that a caller has left in a text.
  const decoded = (text: string): string => new TextDecoder().decode(Buffer.from(text));
  const statement = against.statement && decoded(against.statement);
  const given = {
    statement,
    examples,
    stdin: against.stdin?.map(decoded),
    origin: t('the command’s argument'),
  };
  const source: FoundSource | undefined =
    (statement ?? examples ?? given.stdin) === undefined ? (await finder.written()).at(0) : given;
  // A Problem's file may have all that is needed.
  if (!source) return { function: against.function, reference, anyOrder, origin: nameOf(document.uri) };
  const problem = problemFrom(source, finder, reference);
  const setsFileAside = statement !== undefined && (problem.text !== last?.text || last?.setsFileAside);
  return { ...problem, function: against.function ?? source.function, anyOrder, setsFileAside };
}

/** With its statement or its examples as they now stand, if they are still there. A function that has been renamed is followed. */
export async function refreshed(document: vscode.TextDocument, problem: OwnProblem): Promise<OwnProblem> {
  const finder = await SourceFinder.of(document, problem).catch((error: unknown) => {
    // The check says that the reference has gone.
    if (error instanceof Halt) return SourceFinder.of(document, { function: problem.function });
    throw error;
  });
  const isRenamed = hasLost(finder.code, problem.function);
  const kindOf = (key?: string): string | undefined => (isRenamed ? key?.split(' ')[0] : key);
  const found =
    problem.key === undefined
      ? undefined
      : (await finder.written()).find(({ key }) => kindOf(key) === kindOf(problem.key));
  const current = { ...problem, ...(found && problemFrom(found, finder, problem.reference)) };
  return { ...current, function: isRenamed ? found?.function : problem.function };
}
