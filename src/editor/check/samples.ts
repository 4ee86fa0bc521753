import { t } from '@vscode/l10n';
import { basename } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';
import { Code } from '../../core/check/code/code';
import { callsIn, doctestsIn, examplesIn, readsInput, statedIn } from '../../core/check/code/examples';
import { entriesIn, takes, type Signature } from '../../core/check/code/signatures';
import { distinctIn } from '../../core/problem/datum';
import { Halt } from '../../core/check/submission';
import { sizeText } from '../../core/grid';
import { excerpt } from '../../core/wording';
import { plain } from '../ui/notify';
import { argumentsFor } from './arguments';
import { filesBeside, textBeside } from './beside';
import type { CheckerHost } from './host';
import type { OwnProblem } from './memory';

// Where a problem's examples may come from.

export type Samples = Pick<OwnProblem, 'function' | 'examples' | 'stdin' | 'origin' | 'key'>;

/** A browser may keep the clipboard waiting for a permission. */
const CLIPBOARD_MILLISECONDS = 400;
const MOST_INPUT_FILES = 12;
const NUMBERED = /(?<!\d)\d+(?=\D*$)/;

/** A solution and its reference, which may be the same document. */
export class SolutionPair {
  readonly code: Code;
  private readonly referenceCode: Code;
  /** The solution's functions, the likeliest first. */
  readonly entries: readonly Signature[];

  constructor(
    readonly document: vscode.TextDocument,
    private readonly referenceDocument: vscode.TextDocument,
    private readonly problem: Pick<OwnProblem, 'function' | 'reference'>,
  ) {
    [this.code, this.referenceCode] = [document, referenceDocument].map(
      (each) => new Code(each.getText(), each.languageId),
    );
    const isReference = ({ fullName }: Signature): boolean =>
      referenceDocument === document && fullName === problem.reference.function;
    const isWanted = ({ name, fullName }: Signature): boolean =>
      problem.function === undefined || [name, fullName].includes(problem.function);
    this.entries = entriesIn(this.code).filter((each) => !isReference(each) && isWanted(each));
  }

  get arePrograms(): boolean {
    return this.referenceDocument !== this.document && (this.entries.length === 0 || readsInput(this.code));
  }

  /** Copied text or a file's, as calls if it has that form, or else as a program's input. */
  read(texts: readonly string[], origin: string, key?: string): Samples | undefined {
    const examples = texts.flatMap((text) => examplesIn(text, this.entries.at(0)));
    if (examples.length > 0 && !(this.arePrograms && this.entries.length === 0))
      return { examples, origin, key };
    const stdin = texts.filter((text) => text.trim() !== '');
    return this.arePrograms && stdin.length > 0 ? { stdin, origin, key } : undefined;
  }

  /** What stands in the two files and beside them, the likeliest first. It can be read again by its key. */
  async written(): Promise<Samples[]> {
    const inCode = [...this.calls(), ...this.statements(), ...this.doctests()];
    const inFiles = await this.inputFiles();
    return this.arePrograms ? [...inFiles, ...inCode] : [...inCode, ...inFiles];
  }

  private calls(): Samples[] {
    const own = callsIn(this.code, entriesIn(this.code));
    const isOneFile = this.referenceDocument === this.document;
    const theirs = isOneFile ? [] : callsIn(this.referenceCode, entriesIn(this.referenceCode).slice(0, 1));
    const shared = [
      ...own.filter(({ callee }) => isOneFile && callee === this.problem.reference.function),
      ...theirs,
    ];
    // A program's own `bfs(0, 0)` is no example.
    const isProgram = readsInput(this.code);
    const isExample = (values: readonly unknown[]): boolean => !isProgram || values.some(Array.isArray);
    return this.entries.flatMap((signature, rank) => {
      const calls = [
        ...own.filter(({ callee }) => callee === signature.name),
        ...(rank === 0 ? shared : []),
      ].filter(({ values }) => takes(signature, values.length) && isExample(values));
      const alike = calls.filter(({ values }) => values.length === calls[0].values.length);
      const examples = distinctIn(alike.map(({ values }) => JSON.stringify(values))).map(
        (text) => JSON.parse(text) as unknown[],
      );
      const origin =
        examples.length === 1
          ? t('the call of {0}', signature.name)
          : t('{0} calls of {1}', examples.length, signature.name);
      const isCalled = own.some(({ callee }) => callee === signature.name);
      return examples.length > 0
        ? {
            examples,
            origin,
            key: `calls ${signature.fullName}`,
            function: isCalled ? signature.fullName : undefined,
          }
        : [];
    });
  }

  private statements(): Samples[] {
    const examples = distinctIn([this.code.text, this.referenceCode.text])
      .map((text) => statedIn(text, this.entries.at(0)))
      .find(({ length }) => length > 0);
    return examples ? [{ examples, origin: t('the statement in a comment'), key: 'statement' }] : [];
  }

  private doctests(): Samples[] {
    return this.entries.flatMap((signature) => {
      const examples = doctestsIn(this.code.text, signature).filter(({ length }) => takes(signature, length));
      const origin = t('the doctests of {0}', signature.name);
      return examples.length > 0
        ? { examples, origin, key: `doctests ${signature.fullName}`, function: signature.fullName }
        : [];
    });
  }

  /** Files that differ only in a number, such as `1.in` and `2.in`, are one problem's samples. */
  private async inputFiles(): Promise<Samples[]> {
    const stem = basename(this.document.uri.path).replace(/\.[^.]*$/, '');
    const isOwn = (name: string): boolean =>
      name.startsWith(stem) && /^(?:$|[\W_])/.test(name.slice(stem.length));
    const isInput = (name: string): boolean =>
      !/out|ans|expected/i.test(isOwn(name) ? name.slice(stem.length) : name) &&
      (/\.in(?:put)?$|^(?:in|input|sample|example|test|stdin)[\W\d_]*(?:(?:in|input)[\W\d_]*)?(?:\.txt)?$/i.test(
        name,
      ) ||
        (isOwn(name) && /\.txt$/i.test(name)));
    const names = (await filesBeside(this.document))
      .filter(isInput)
      .sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)))
      .slice(0, MOST_INPUT_FILES);
    // A judge's problem number is no sample's number.
    const keyOf = (name: string): string =>
      `file ${isOwn(name) ? stem + name.slice(stem.length).replace(NUMBERED, '#') : name.replace(/(?<!\d)\d\d?(?=\D*$)/, '#')}`;
    const found: Samples[] = [];
    for (const key of distinctIn(names.map(keyOf))) {
      const group = names.filter((name) => keyOf(name) === key);
      const texts = await Promise.all(
        group.map(async (name) => (await textBeside(this.document, name)) ?? ''),
      );
      const samples = this.read(texts, group.join(', '), key);
      if (samples) found.push(samples);
    }
    return found;
  }
}

interface Proposal extends vscode.QuickPickItem {
  take(): Samples | Promise<Samples>;
}

function proposalOf(samples: Samples): Proposal {
  const { origin, examples = [], stdin } = samples;
  const preview = stdin?.[0].trim().replace(/\r?\n/g, ' ⏎ ') ?? JSON.stringify(examples[0]).slice(1, -1);
  return {
    label: plain(origin.replace(/^the /, 'The ')),
    detail: plain(excerpt(preview, 90)),
    take: () => samples,
  };
}

async function matrixProposals(
  host: CheckerHost,
  { document, code, entries }: SolutionPair,
): Promise<Proposal[]> {
  const editor = vscode.window.visibleTextEditors.find((each) => each.document === document);
  const matrix = editor && entries.length > 0 ? await host.matrixAt(document, editor.selection) : undefined;
  if (!matrix) return [];
  const take = async (): Promise<Samples> => ({
    examples: [(await argumentsFor(entries[0], matrix, code, document)).values],
    origin: t('the matrix at the cursor'),
  });
  return [
    {
      label: t('The matrix at the cursor'),
      description: plain([matrix.name, sizeText(matrix.grid)].filter(Boolean).join(' · ')),
      take,
    },
  ];
}

async function fromClipboard(sides: SolutionPair): Promise<Samples | undefined> {
  return sides.read([await vscode.env.clipboard.readText()], t('the clipboard'));
}

export const noExample = (sides: SolutionPair): Halt =>
  new Halt(
    'not-run',
    sides.arePrograms
      ? t(
          '{0} has no sample input. Copy the statement’s, or save it beside the file as input.txt.',
          basename(sides.document.uri.path),
        )
      : t(
          '{0} has no example. Call the function with one in the file, or copy one such as “Input: grid = [[0,1]], k = 2”.',
          basename(sides.document.uri.path),
        ),
  );

export async function askSamples(host: CheckerHost, sides: SolutionPair): Promise<Samples> {
  const [written, matrices, copied] = await Promise.all([
    sides.written(),
    matrixProposals(host, sides),
    Promise.race([fromClipboard(sides).catch(() => undefined), pause(CLIPBOARD_MILLISECONDS, undefined)]),
  ]);
  const later: Proposal = {
    label: t('The clipboard'),
    description: t('copy the statement’s example first'),
    async take() {
      const samples = await fromClipboard(sides);
      if (!samples) throw noExample(sides);
      return samples;
    },
  };
  const items = [...written.map(proposalOf), ...matrices, copied ? proposalOf(copied) : later];
  return (await host.choose(items, t('Which example shows what the input looks like?'))).take();
}
