import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { USUAL_NAME } from '../../core/check/functions';
import { cancellation, Halt } from '../../core/check/halt';
import { likeliestFirst, looksLike } from '../../core/check/puzzles';
import type { Puzzle } from '../../core/check/puzzles/puzzle';
import { sizeText } from '../../core/grid';
import { LONGEST_STATEMENT } from '../../core/problem/statement';
import { readProblem } from '../../core/problem/text';
import { readCode } from '../../core/syntax';
import { excerpt } from '../../core/wording';
import { plain } from '../ui/notify';
import { argumentsFor } from './arguments';
import { nameOf } from './beside';
import type { CheckerHost } from './host';
import type { Memory, OwnProblem } from './memory';
import { problemFrom, refreshed } from './ownProblem';
import { findProblemFiles, solverOf, type ProblemFile } from './problemFile';
import { askReference, evidentReference, referenceLabel } from './references';
import { joiningSets, statesOutputs } from './samples';
import { toolchainOf } from './settings';
import { SourceFinder, type FoundSource } from './sources';

/** What a file is to be checked against. `isSame` is for the problem that it had before, which is asked no more about. */
export type Task = {
  readonly puzzle?: Puzzle;
  readonly problem?: OwnProblem;
  readonly functionName?: string;
  readonly isSame?: boolean;
};

interface Proposal extends vscode.QuickPickItem {
  take(): Task | Promise<Task>;
}

const against = ({ reference }: Pick<OwnProblem, 'reference'>): string =>
  reference ? t('against {0}', referenceLabel(reference)) : '';
const joined = (...parts: string[]): string => plain(parts.filter(Boolean).join(' · '));
const capitalised = (origin: string): string => plain(origin.replace(/^the /, 'The '));

/** The list of what a file might be checked against, with the likeliest first, so that Enter takes it. */
class Proposals {
  constructor(
    private readonly host: CheckerHost,
    private readonly finder: SourceFinder,
    private readonly reference: OwnProblem['reference'],
    /** Whether a Problem's file is offered, which any other choice sets aside. */
    private readonly hasFile: boolean,
  ) {}

  of(source: FoundSource): Proposal {
    const { origin, statement, examples = [], stdin } = source;
    const preview =
      statement ?? stdin?.[0].trim().replace(/\r?\n/g, ' ⏎ ') ?? JSON.stringify(examples[0]).slice(1, -1);
    const detail = plain(excerpt(preview.slice(0, 1000).trim().replace(/\s+/g, ' '), 90));
    return {
      label: capitalised(origin),
      description: joined(against({ reference: this.reference })),
      detail,
      take: () => this.take(source),
    };
  }

  ofPuzzle(puzzle: Puzzle, note = ''): Proposal {
    const signature = `${USUAL_NAME}(${puzzle.problem.variables.map(({ name }) => name).join(', ')})`;
    return { label: puzzle.label(), description: joined(signature, note), take: () => ({ puzzle }) };
  }

  async ofMatrix(): Promise<Proposal[]> {
    const { document, code, candidates } = this.finder;
    const editor = vscode.window.visibleTextEditors.find((each) => each.document === document);
    const matrix =
      editor && candidates.length > 0 ? await this.host.matrixAt(document, editor.selection) : undefined;
    if (!matrix) return [];
    const take = async (): Promise<Task> => {
      const { values } = await argumentsFor(candidates[0], matrix, code, document);
      return this.take({ examples: [values], origin: t('the matrix at the cursor'), key: 'matrix' });
    };
    return [
      {
        label: t('The matrix at the cursor'),
        description: joined(matrix.name ?? '', sizeText(matrix.grid)),
        take,
      },
    ];
  }

  /** For a person who has yet to copy the page. */
  ofLaterCopy(): Proposal {
    const take = async (): Promise<Task> => {
      const source = await this.finder.copied();
      if (!source) throw new Halt(['no-statement', t('the clipboard')]);
      return this.take(source);
    };
    return { label: t('The clipboard'), description: t('copy the problem’s page first'), take };
  }

  /** Only examples that have neither a statement nor outputs need a reference. */
  private async take(source: FoundSource): Promise<Task> {
    const { finder } = this;
    const problem = problemFrom(source, finder, this.reference);
    const isEnough =
      source.statement !== undefined || (await joiningSets(finder.document, problem)).some(statesOutputs);
    const reference =
      this.reference ?? (isEnough ? undefined : await askReference(this.host, finder.document, finder.code));
    const isNew = source.statement !== undefined && source.key === 'clipboard';
    return { problem: { ...problem, reference, setsFileAside: this.hasFile || isNew } };
  }
}

/** The Problem of a copied statement, if it is for this kind of file: a program, or one with functions. */
function fittingProblem(source: FoundSource | undefined, finder: SourceFinder): string | undefined {
  if (source?.statement === undefined || source.statement.length > LONGEST_STATEMENT) return undefined;
  const { text = '' } = problemFrom(source, finder);
  return (readProblem(text).problem.isProgram ? finder.mayBeProgram : finder.candidates.length > 0)
    ? text
    : undefined;
}

export async function askProblem(
  host: CheckerHost,
  memory: Memory,
  document: vscode.TextDocument,
  token: vscode.CancellationToken,
  functionName?: string,
): Promise<Task> {
  const last = memory.recall(document.uri);
  const code = await readCode(document.getText(), document.languageId);
  const reference = await evidentReference(document, code);
  const finder = await SourceFinder.of(document, { function: functionName, reference });
  const own = last?.problem;
  const filesFor = async (wanted?: string): Promise<ProblemFile[]> =>
    (await findProblemFiles(document, code, wanted, last?.problemFile)).filter(({ isRules }) => !isRules);
  const file = (await filesFor(functionName ?? own?.function)).at(0);
  const ofOtherFunctions = (await filesFor(functionName)).filter(
    (each) => each.function !== undefined && each.function !== file?.function,
  );
  const proposals = new Proposals(host, finder, reference, file !== undefined || ofOtherFunctions.length > 0);
  const [written, matrices, copied] = await Promise.all([
    finder.written(),
    proposals.ofMatrix(),
    finder.copiedSoon(),
  ]);

  const lastUsed = t('last used for this file');
  const again = (problem: OwnProblem, label: string, note: string): Proposal => ({
    label,
    description: joined(against(problem), note),
    take: async () => ({ problem: await refreshed(document, problem), isSame: true }),
  });
  const proposalOf = ({ uri, function: named }: ProblemFile, kept?: OwnProblem): Proposal =>
    again(
      { reference, origin: nameOf(uri), ...kept, function: named ?? kept?.function, setsFileAside: false },
      plain(nameOf(uri)),
      '',
    );
  const ofFile = file && proposalOf(file, solverOf(file) === undefined ? own : undefined);
  const ofOwn =
    own && (!file || own.setsFileAside) ? again(own, capitalised(own.origin), lastUsed) : undefined;
  const text = `${nameOf(document.uri)}\n${code.text}`;
  const puzzles = toolchainOf(document) ? likeliestFirst(text) : [];
  const lastPuzzle = puzzles.find(({ id }) => id === last?.solver);
  const likely = puzzles.filter((puzzle) => puzzle !== lastPuzzle && !reference && looksLike(puzzle, text));
  const others = puzzles.filter((puzzle) => puzzle !== lastPuzzle && !likely.includes(puzzle));
  const isStatement = ({ statement }: FoundSource): boolean => statement !== undefined;
  const ofCopy = copied && proposals.of(copied);
  const fitting = fittingProblem(copied, finder);
  // A statement that some file has been checked against may have lain on the clipboard since.
  const isNew = fitting !== undefined && !memory.knows(fitting);

  const items = [
    own?.setsFileAside ? undefined : ofFile,
    isNew ? ofCopy : undefined,
    lastPuzzle && proposals.ofPuzzle(lastPuzzle, lastUsed),
    ofOwn,
    ofFile,
    ...ofOtherFunctions.map((each) => proposalOf(each)),
    ...written.filter(isStatement).map((source) => proposals.of(source)),
    fitting === undefined ? undefined : ofCopy,
    ...likely.map((puzzle) => proposals.ofPuzzle(puzzle)),
    ...written.filter((source) => !isStatement(source)).map((source) => proposals.of(source)),
    ...matrices,
    ofCopy ?? proposals.ofLaterCopy(),
    ...others.map((puzzle) => proposals.ofPuzzle(puzzle)),
  ].filter((item) => item !== undefined);
  const options = {
    title: t('Check My Solution'),
    placeHolder: t('Where is the problem stated?'),
    ignoreFocusOut: true,
  };
  const chosen = await vscode.window.showQuickPick([...new Set(items)], options, token);
  if (!chosen) throw cancellation();
  const task = await chosen.take();
  return {
    ...task,
    functionName,
    problem: task.problem && { ...task.problem, function: functionName ?? task.problem.function },
  };
}
