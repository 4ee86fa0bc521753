import { t } from '@vscode/l10n';
import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';
import { candidatesIn, takes } from '../../core/check/functions';
import { distinctIn } from '../../core/problem/datum';
import { examplesIn, isStatement, LONGEST_STATEMENT } from '../../core/problem/statement';
import { readPage } from '../../core/problem/statement/page';
import { readCode, type Code, type ExampleCall, type Signature } from '../../core/syntax';
import { besideUri, filesBeside, textAt } from './beside';
import type { OwnProblem } from './memory';
import { openReference } from './references';
import { sampleSetsOf, type SampleSet } from './samples';

/** A statement or some examples, and where they were found. */
export interface FoundSource extends Pick<OwnProblem, 'function' | 'examples' | 'stdin' | 'origin' | 'key'> {
  readonly statement?: string;
}

const MOST_INPUT_FILES = 12;
/** A browser may keep the clipboard waiting for a permission. */
const CLIPBOARD_MILLISECONDS = 400;
/** A program's sample starts with a number, or is a board alone. Other copied text is no sample. */
const SAMPLE = /^\s*-?\d|^\s*\S+(?:\r?\n\S+)+\s*$/;
const STATEMENT_FILE = /^(?:readme(?:_\w+)?|statement|problem)\.(?:md|txt|html?)$/i;

/** Runs of comments that only blank lines part are one text. */
function commentBlocks({ text, comments }: Code): string[] {
  const lines = text.split('\n');
  const blocks: string[][] = [];
  let end = 0;
  for (const comment of comments) {
    const isNext =
      blocks.length > 0 && lines.slice(end, comment.line - 1).every((line) => line.trim() === '');
    if (isNext) blocks[blocks.length - 1].push(comment.text);
    else blocks.push([comment.text]);
    end = comment.line - 1 + comment.text.split('\n').length;
  }
  return blocks.map((block) => block.join('\n\n'));
}

/** Finds what stands in a solution, in its reference and beside them. */
export class SourceFinder {
  /** The solution's functions, the likeliest first. */
  readonly candidates: readonly Signature[];

  private constructor(
    readonly document: vscode.TextDocument,
    readonly code: Code,
    /** Where the reference is in another file. */
    private readonly referenceCode: Code | undefined,
    private readonly problem: Pick<OwnProblem, 'function' | 'reference'>,
  ) {
    const isReference = ({ fullName }: Signature): boolean =>
      !referenceCode && fullName === problem.reference?.function;
    const others = candidatesIn(code).filter((each) => !isReference(each));
    const named = others.filter(
      ({ name, fullName }) => problem.function === name || problem.function === fullName,
    );
    this.candidates = named.length > 0 ? named : others;
  }

  static async of(
    document: vscode.TextDocument,
    problem: Pick<OwnProblem, 'function' | 'reference'> = {},
  ): Promise<SourceFinder> {
    const read = (each: vscode.TextDocument): Promise<Code> => readCode(each.getText(), each.languageId);
    const other = await openReference(document, problem.reference ?? {});
    return new SourceFinder(
      document,
      await read(document),
      other === document ? undefined : await read(other),
      problem,
    );
  }

  get parameters(): string[] | undefined {
    return this.candidates.at(0)?.parameters.map(({ name }) => name);
  }

  get mayBeProgram(): boolean {
    return this.candidates.length === 0 || this.code.readsInput;
  }

  /** Copied text or files', as a statement, as calls if it has that form, or else as a program's input. */
  read(texts: readonly string[], origin: string, key: string): FoundSource | undefined {
    const statement = texts.find((text) => text.length > LONGEST_STATEMENT || isStatement(text));
    if (statement !== undefined && texts.length === 1) return { statement, origin, key };
    const examples =
      this.candidates.length > 0 ? texts.flatMap((text) => examplesIn(text, this.parameters ?? [])) : [];
    if (examples.length > 0) return { examples, origin, key };
    const stdin = texts.filter((text) => text.trim() !== '');
    return this.mayBeProgram && stdin.length > 0 ? { stdin, origin, key } : undefined;
  }

  async copied(): Promise<FoundSource | undefined> {
    const source = this.read([await vscode.env.clipboard.readText()], t('the clipboard'), 'clipboard');
    return source?.stdin && !SAMPLE.test(source.stdin[0]) ? undefined : source;
  }

  /** The same, if the clipboard can be read at once. */
  copiedSoon(): Promise<FoundSource | undefined> {
    return Promise.race([this.copied().catch(() => undefined), pause(CLIPBOARD_MILLISECONDS, undefined)]);
  }

  /** The likeliest first. Each can be found again by its key. */
  async written(): Promise<FoundSource[]> {
    const sets = await sampleSetsOf(this.document, this.problem.reference);
    const inputsOf = (samples: SampleSet['samples']): string[] =>
      samples.slice(0, MOST_INPUT_FILES).map(({ input }) => input);
    const inFiles = sets.flatMap(
      ({ samples, origin, key }) => this.read(inputsOf(samples), origin, key) ?? [],
    );
    const stdin = inFiles.at(0)?.stdin;
    // Samples with an output join the Problem later, at each check.
    const further = sets.find(({ key, isSure }) => isSure && key === inFiles.at(0)?.key)?.samples ?? [];
    const unanswered = stdin && inputsOf(further.filter(({ output }) => output === undefined));
    const statements = [...this.inComments(), ...(await this.statementFiles())].map((each) => ({
      ...each,
      // A saved statement may lack its samples, which show the layout.
      stdin:
        readPage(each.statement?.slice(0, LONGEST_STATEMENT) ?? '').samples.length > 0 ? unanswered : stdin,
    }));
    const inCode = [...this.calls(false), ...this.calls(true)];
    return [...statements, ...(this.mayBeProgram ? [...inFiles, ...inCode] : [...inCode, ...inFiles])];
  }

  private inComments(): FoundSource[] {
    const blocks = [this.code, this.referenceCode ?? []].flat().flatMap(commentBlocks);
    const statement = blocks.find((text) => text.length <= LONGEST_STATEMENT && isStatement(text));
    return statement === undefined
      ? []
      : [{ statement, origin: t('the statement in a comment'), key: 'statement' }];
  }

  private async statementFiles(): Promise<FoundSource[]> {
    const found: FoundSource[] = [];
    for (const name of (await filesBeside(this.document)).filter((each) => STATEMENT_FILE.test(each))) {
      const source = this.read(
        [(await textAt(besideUri(this.document, name))) ?? ''],
        name,
        `statement ${name}`,
      );
      if (source?.statement !== undefined) found.push(source);
    }
    return found;
  }

  private calls(areDoctests: boolean): FoundSource[] {
    const { code, referenceCode } = this;
    const ofReference = referenceCode
      ? candidatesIn(referenceCode).at(0)?.name
      : this.problem.reference?.function;
    // A program's own `bfs(0, 0)` is no example.
    const isExample = ({ values, isDoctest }: ExampleCall): boolean =>
      isDoctest === areDoctests && (!code.readsInput || values.some(Array.isArray));
    const callsOf = (file: Code, name?: string): ExampleCall[] =>
      file.calls.filter((call) => call.callee === name && isExample(call));
    return this.candidates.flatMap((signature, rank) => {
      const own = callsOf(code, signature.name);
      const all = [...own, ...(rank === 0 ? callsOf(referenceCode ?? code, ofReference) : [])];
      const calls = all.filter(({ values }) => takes(signature, values.length));
      const alike = calls.filter(({ values }) => values.length === calls[0].values.length);
      const examples = distinctIn(alike.map(({ values }) => JSON.stringify(values))).map(
        (text) => JSON.parse(text) as unknown[],
      );
      if (examples.length === 0) return [];
      const ofCalls =
        examples.length === 1
          ? t('the call of {0}', signature.name)
          : t('{0} calls of {1}', examples.length, signature.name);
      return {
        examples,
        origin: areDoctests ? t('the doctests of {0}', signature.name) : ofCalls,
        key: `${areDoctests ? 'doctests' : 'calls'} ${signature.fullName}`,
        function: own.length > 0 ? signature.fullName : undefined,
      };
    });
  }
}
