import { t } from '@vscode/l10n';
import { Code } from '../core/check/code/code';
import { entriesIn, helpersAmong, takes, type Signature } from '../core/check/code/signatures';
import { distinctIn, shapeOf, type Input, type ArgumentShape } from '../core/problem/datum';
import type { Formal } from '../core/check/puzzle';
import { Halt, type Submission } from '../core/check/submission';
import { excerpt } from '../core/wording';
import { nameOfFile, sessionFor, textOf, type SourceFile } from './build';
import { goesBy, pathOf, USUAL_NAME, type FunctionInfo } from './functions';
import type { Entrant } from './job';
import type { Scratch } from './scratch';
import type { Session } from './session';

/** Seconds for one case of a problem whose statement is not known. */
export const USUAL_TIME_LIMIT = 4;

const LINKED_TYPE = /\b\w*(?:Node|Tree)\b/;

/** Which of a file's functions is meant, where none is named. */
export interface Preference {
  /** Tried in order. The first that leaves a function decides. */
  readonly likely?: readonly ((signature: Signature) => boolean)[];
  /** The other side's function, in the same file. */
  readonly except?: string;
}

export const shapesOf = (examples: readonly Input[]): ArgumentShape[] =>
  examples[0].map((_, index) => shapeOf(examples.map((input) => input[index])));

function describeShape({ depth, cell }: ArgumentShape): string {
  return cell + '[]'.repeat(depth);
}

/** One function of a person's file, for any problem. */
export class Callable {
  readonly code: Code;
  readonly fileName: string;
  /** Undefined while its text leaves the choice to the driver. */
  signature: Signature | undefined;
  private readonly signatures: readonly Signature[];

  constructor(
    private readonly file: SourceFile,
    arity: number,
    private readonly preference: Preference = {},
  ) {
    this.code = new Code(textOf(file), file.language.id);
    this.fileName = nameOfFile(file);
    const all = (this.signatures = entriesIn(this.code));
    const helpers = helpersAmong(this.code, all);
    const isNamed = (name: string | undefined) => (each: Signature) =>
      name === each.name || name === each.fullName;
    const others = all.filter((each) => each.fullName !== preference.except);
    const wanted = file.functionName === undefined ? undefined : pathOf(file.functionName);
    const exact = others.filter(isNamed(wanted));
    const named = wanted && (exact.length > 0 ? exact : others.filter(isNamed(wanted.replace(/^.*\./, ''))));
    const fitting = (named || others).filter((each) => takes(each, arity));
    const tests = [
      ...(preference.likely ?? []),
      isNamed(USUAL_NAME),
      (each: Signature) => !helpers.has(each.name),
    ];
    const found = named
      ? fitting.slice(0, 1)
      : tests.map((test) => fitting.filter(test)).find(({ length }) => length > 0);
    this.signature = found?.length === 1 ? found[0] : undefined;
    this.refuseMisfit(this.signature ?? (fitting.length === 0 ? (named || others).at(0) : undefined), arity);
  }

  /** Its text, without comments. */
  get body(): string {
    return this.signature ? this.code.slice(this.signature) : this.code.bare;
  }

  /** With a name for each argument, also where the function has none for it. */
  formals(shapes: readonly ArgumentShape[]): Formal[] {
    const names = shapes.map((_, index) => this.signature?.parameters.at(index)?.name ?? '');
    const areNamed = distinctIn(names).length === names.length && !names.includes('');
    return shapes.map((shape, index) => ({ shape, name: areNamed ? names[index] : `argument${index + 1}` }));
  }

  async load(
    scratch: Scratch,
    shapes: readonly ArgumentShape[],
    timeLimit: number,
    choose: (functions: readonly FunctionInfo[]) => Promise<FunctionInfo | undefined>,
  ): Promise<Entrant & { readonly session: Session; readonly target: FunctionInfo }> {
    const { file, code } = this;
    const functionName = this.signature?.fullName ?? file.functionName;
    const session = await sessionFor(scratch, { ...file, functionName }, shapes, timeLimit);
    const { functions, supplied } = await session.start();
    const fitting = this.shortlist(functions, functionName, shapes);
    const target = fitting.length === 1 ? fitting[0] : await choose(fitting);
    if (!target) throw new Halt('cancelled');
    session.target = functions.indexOf(target);
    const signature = (this.signature ??= this.signatures.find(({ fullName }) => goesBy(target, fullName)));
    const isProcedure = signature && file.language.isProcedure?.(code, signature);
    const procedure: Submission = {
      restart: () => session.restart(),
      call: async (input) => ({ ...(await session.call(input)), value: null }),
    };
    return {
      ...{ session, target, supplied },
      submission: isProcedure ? procedure : session,
      writeCase: (input) => file.language.writeCall(target, input, this.formals(shapes), code.text),
    };
  }

  private shortlist(
    functions: readonly FunctionInfo[],
    name: string | undefined,
    shapes: readonly ArgumentShape[],
  ): FunctionInfo[] {
    const { except } = this.preference;
    const isMeant = (info: FunctionInfo): boolean =>
      name === undefined ? except === undefined || !goesBy(info, except) : goesBy(info, name);
    const meant = functions.filter(isMeant);
    const fitting = meant.filter(({ fit }) => fit !== 'never');
    const types = shapes.map(describeShape).join(', ');
    if (fitting.length > 0) return name === undefined ? fitting : fitting.slice(0, 1);
    if (name === undefined)
      throw new Halt(
        'not-run',
        t('No function in {0} takes the example’s arguments ({1}).', this.fileName, types),
      );
    if (meant.length === 0)
      throw new Halt('not-run', t('No function in {0} is named “{1}”.', this.fileName, excerpt(name)));
    const declared = this.signature?.parameters.map(({ type, name: own }) => type || own).join(', ') ?? '';
    throw new Halt(
      'not-run',
      t(
        '“{0}” in {1} takes ({2}), and cannot be given the example’s arguments ({3}).',
        excerpt(name),
        this.fileName,
        excerpt(declared, 120),
        types,
      ),
    );
  }

  private refuseMisfit(signature: Signature | undefined, arity: number): void {
    if (!signature) return;
    const { name, parameters } = signature;
    const linked = parameters.flatMap(({ type }) => LINKED_TYPE.exec(type) ?? []).at(0);
    if (linked !== undefined) {
      throw new Halt(
        'not-run',
        t('“{0}” in {1} takes a {2}. Trees and linked lists are not supported.', name, this.fileName, linked),
      );
    }
    if (takes(signature, arity)) return;
    const names = parameters.map((each) => each.name).join(', ');
    throw new Halt(
      'not-run',
      t(
        '“{0}” in {1} takes ({2}), but the example’s arguments number {3}.',
        name,
        this.fileName,
        names,
        arity,
      ),
    );
  }
}
