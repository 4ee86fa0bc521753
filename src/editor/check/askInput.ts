import { t } from '@vscode/l10n';
import type * as vscode from 'vscode';
import { asJson } from '../../core/check/explain';
import { candidatesIn, hasLost } from '../../core/check/functions';
import { Halt, unlessHalted } from '../../core/check/halt';
import { statedOutputs } from '../../core/check/stated';
import { inputText } from '../../core/problem/datum';
import { readProblem } from '../../core/problem/text';
import type { Code } from '../../core/syntax';
import { excerpt } from '../../core/wording';
import type { Operand } from '../document/operand';
import { plain } from '../ui/notify';
import { fixedCall, functionCall, programCall, type Call, type PlannedCall } from './call';
import type { CheckerHost } from './host';
import { callOnMatrix } from './matrixCall';
import type { Remembered } from './memory';
import { problemFrom, refreshed } from './ownProblem';
import { problemInForce, withSamplesBeside } from './problemInForce';
import { SourceFinder, type FoundSource } from './sources';

// What Run My Code is to run the code on.

const LONGEST_PREVIEW = 90;

/** Some examples, which are read anew for each run. */
interface ExampleSet {
  readonly origin: string;
  readonly calls: readonly Call[];
  readonly readAgain: () => Promise<ExampleSet | undefined>;
}

/** Undefined where no Problem can be made of it, which Check My Solution explains. */
function examplesOf(
  document: vscode.TextDocument,
  code: Code,
  known: Remembered,
): Promise<ExampleSet | undefined> {
  return unlessHalted(async () => {
    const present = { ...known, problem: known.problem && (await refreshed(document, known.problem)) };
    const { text, origin, file } = await withSamplesBeside(
      document,
      present,
      await problemInForce(document, present),
    );
    const { problem } = readProblem(text);
    const outputs = statedOutputs(problem);
    const named = known.function ?? present.problem?.function ?? file?.function ?? known.callee;
    const calls = problem.examples.map(({ input }): Call => {
      const stated = outputs.get(inputText(input));
      const call = problem.isProgram
        ? programCall(String(input[0]))
        : functionCall(input, hasLost(code, named) ? undefined : named);
      return { ...call, expected: stated === undefined ? undefined : asJson(stated) };
    });
    return { origin: origin ?? t('the puzzle'), calls, readAgain: () => examplesOf(document, code, known) };
  });
}

async function exampleSets(finder: SourceFinder, known: Remembered): Promise<ExampleSet[]> {
  const { document, code } = finder;
  const ofSource = (source: FoundSource): Promise<ExampleSet | undefined> =>
    unlessHalted(() =>
      examplesOf(document, code, { problem: { ...problemFrom(source, finder), setsFileAside: true } }),
    );
  const copied = await finder.copiedSoon();
  const sources = [...(await finder.written()), ...(copied ? [copied] : [])];
  const sets = await Promise.all([examplesOf(document, code, known), ...sources.map(ofSource)]);
  return sets.filter((set) => set !== undefined);
}

interface Choice extends vscode.QuickPickItem {
  readonly planned: PlannedCall;
}

function choiceOf(label: string, origin: string, planned: PlannedCall): Choice {
  const { input, isProgram } = planned.call;
  const text = isProgram ? String(input[0]).trim() : JSON.stringify(input).slice(1, -1);
  const detail = excerpt(text.slice(0, 10 * LONGEST_PREVIEW).replace(/\r?\n/g, ' ⏎ '), LONGEST_PREVIEW);
  return { label, description: plain(origin), detail: plain(detail), planned };
}

function choicesIn({ origin, calls, readAgain }: ExampleSet): Choice[] {
  return calls.map((call, index) => {
    const again = async (): Promise<Call> => {
      const present = (await readAgain())?.calls.at(index);
      if (!present) throw new Halt(['example-gone', index + 1, origin]);
      return present;
    };
    return choiceOf(t('Example {0}', index + 1), origin, { call, again });
  });
}

const keyOf = ({ input }: Call): string => inputText(input);

/** Asks only where there is a choice. `last`, the call before in this document, comes first. */
async function askExample(
  host: CheckerHost,
  finder: SourceFinder,
  known: Remembered,
  last?: Call,
): Promise<PlannedCall> {
  const sets = await exampleSets(finder, known);
  const choices = sets.flatMap(choicesIn);
  const model = sets.at(0)?.calls.at(0);
  if (known.failure && model)
    choices.push(
      choiceOf(
        t('The input that failed last'),
        '',
        fixedCall({ ...model, input: known.failure, expected: undefined }),
      ),
    );
  const seen = new Set<string>();
  const distinct = choices.filter(({ planned }) => seen.size < seen.add(keyOf(planned.call)).size);
  const isLast = ({ planned }: Choice): number =>
    Number(last !== undefined && keyOf(planned.call) === keyOf(last));
  if (distinct.length === 1) return distinct[0].planned;
  if (distinct.length > 1)
    return (
      await host.choose(
        distinct.toSorted((a, b) => isLast(b) - isLast(a)),
        t('Which input is to be run?'),
      )
    ).planned;
  if (finder.code.readsInput || !finder.code.runsByItself) throw new Halt(['no-input']);
  return fixedCall(programCall(''));
}

/** The matrix at the cursor if a function can take it, and else an example. */
export async function askInput(
  host: CheckerHost,
  document: vscode.TextDocument,
  matrix: Operand | undefined,
  known: Remembered = {},
  last?: Call,
): Promise<PlannedCall> {
  const finder = await SourceFinder.of(document);
  const { code } = finder;
  const site = matrix?.site;
  const other = site?.document === document ? undefined : site?.document;
  // The cursor is in a sample, beside the program that reads it.
  if (code.readsInput && other?.languageId === 'plaintext')
    return { call: programCall(other.getText()), again: () => Promise.resolve(programCall(other.getText())) };
  const candidates = candidatesIn(code);
  const line = site && !other ? site.range.start.line + 1 : 0;
  // Such as a list of directions.
  const isPartOfSolution = candidates.some((each) => each.line < line && line <= each.endLine);
  if (matrix && candidates.length > 0 && !isPartOfSolution)
    return callOnMatrix(host, document, code, matrix, last);
  return askExample(host, finder, known, last);
}
