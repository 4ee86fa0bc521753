import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { Halt } from '../../core/check/halt';
import { withDecisions } from '../../core/problem/decisions';
import { writeEntry, writeInput } from '../../core/problem/entries';
import { readProblem } from '../../core/problem/text';
import type { Verdict, VerdictAction } from '../../verdict';
import { plain, reveal } from '../ui/notify';
import { nameOf } from './beside';
import type { CheckerHost } from './host';
import type { Memory, Remembered } from './memory';
import { createProblemFile, rewrite } from './problemFile';
import { ANY_ORDER, problemInForce } from './problemInForce';
import { openReference } from './references';
import { placeOfValidInput } from './validInput';

/** The line that a click on a verdict adds to its Problem, if it adds one. */
function decisionOf(
  { doubt, openLines, input, isProgram = false }: Verdict,
  action: VerdictAction,
): string | undefined {
  if (typeof action === 'object' && 'ignore' in action)
    return `ignored: ${openLines?.at(action.ignore) ?? ''}`;
  if (action === 'ignoreOrder') return ANY_ORDER;
  if (action !== 'allow' && action !== 'forbid') return undefined;
  if (doubt) return `${action === 'allow' ? 'ignored' : 'confirmed'}: ${doubt.line}`;
  if (!input) throw new Halt(['case-lost']);
  return `confirmed: ${writeEntry('allowed', writeInput(input, isProgram), isProgram)}`;
}

type LinePart = 'start' | 'end' | 'whole';

async function revealLine(uri: vscode.Uri, line: number, selected: LinePart): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  const { range } = document.lineAt(Math.max(0, Math.min(line, document.lineCount) - 1));
  await reveal(document, selected === 'whole' ? range : new vscode.Range(range[selected], range[selected]));
}

/** What a verdict's buttons do to the Problem of one solution. */
export class ProblemActions {
  private readonly known: Remembered;

  constructor(
    private readonly host: CheckerHost,
    private readonly memory: Memory,
    private readonly document: vscode.TextDocument,
    private readonly verdict: Verdict,
  ) {
    this.known = memory.recall(document.uri) ?? { solver: verdict.solver };
  }

  /** Keeps an answer: in the Problem's file if it has one, and else with what is remembered of the solution. */
  async decide(action: VerdictAction): Promise<void> {
    const { known, verdict, document } = this;
    const keep = (changes: Remembered): Promise<void> =>
      this.memory.keep(document.uri, { ...known, ...changes });
    if (action === 'forgetAnswers')
      return keep({
        answers: undefined,
        decisions: undefined,
        problem: known.problem && { ...known.problem, anyOrder: undefined },
      });
    if (verdict.earlierDoubt !== undefined && (action === 'allow' || action === 'forbid')) {
      return keep({ answers: { ...known.answers, [verdict.earlierDoubt]: action === 'allow' } });
    }
    const decision = decisionOf(verdict, action);
    if (decision === undefined) return;
    const { file } = await problemInForce(document, known);
    if (file && !file.isRules) await rewrite(file.uri, (text) => withDecisions(text, [decision]), true);
    else await keep({ decisions: [...(known.decisions ?? []), decision] });
  }

  /** Opens the Problem's file, and first writes it if it is not there. */
  async edit(line = 1, selected: LinePart = 'start'): Promise<void> {
    const { known, document, verdict } = this;
    const { text, file } = await problemInForce(document, known);
    const uri =
      file && !file.isRules
        ? file.uri
        : await createProblemFile(this.host, document, verdict.callee ?? known.problem?.function, text);
    const problem = known.problem && { ...known.problem, setsFileAside: false, anyOrder: undefined };
    await this.memory.keep(document.uri, { ...known, problem, problemFile: uri.toString() });
    await revealLine(uri, line, selected);
  }

  async goToCause(): Promise<void> {
    const { place, referenceUri, uri } = this.verdict;
    if (place?.in === 'problem') await this.edit(place.line, 'whole');
    else if (place) await revealLine(vscode.Uri.parse(place.uri ?? referenceUri ?? uri), place.line, 'whole');
  }

  /** Asks what forbids the verdict's case, and leads there. */
  async explainWhyNot(): Promise<void> {
    const { known, document } = this;
    const { problem } = readProblem((await problemInForce(document, known)).text);
    const reference = await openReference(
      document,
      (known.solver === undefined && known.problem?.reference) || {},
    );
    const place = await placeOfValidInput([reference, document], problem);
    const constraining = new Set(problem.constraints.map(({ line }) => line));
    const lines = problem.lines.filter(
      (line) => line.mark === 'unread' || (constraining.has(line) && line !== problem.formLine),
    );
    const ofLines = lines.map(({ mark, text, number }) => ({
      label: plain(text),
      description: mark === 'unread' ? t('say it as a line that is read') : t('tighten this line'),
      go: () => this.edit(number, 'whole'),
    }));
    const ofFunction = place
      ? [
          {
            label: t('Write a Function valid_input'),
            description: plain(nameOf(place.uri)),
            go: () => place.open(),
          },
        ]
      : [];
    const another = {
      label: t('Add a Line to the Problem'),
      go: () => this.edit(lines.at(-1)?.number ?? problem.formLine?.number, 'end'),
    };
    // A line that was not understood seldom has a form in the grammar.
    const items = this.verdict.openLines
      ? [...ofFunction, ...ofLines, another]
      : [...ofLines, another, ...ofFunction];
    await (await this.host.choose(items, t('What forbids this input?'))).go();
  }
}
