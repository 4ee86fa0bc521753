import type { TopStatement } from '../syntax/outline';
import { Links } from './links';

/** What a driver says of a failure. `topLine` is the line of the top level that was running. */
interface LoadFailure {
  readonly cause: string;
  readonly detail: string;
  readonly topLine?: number | null;
}

const MISSING_FILE = /FileNotFoundError|ENOENT/;
/** The name in `NameError: name 'x' is not…`, `ReferenceError: x is not…` or `NameError: uninitialized constant X`. */
const UNDEFINED_NAME =
  /^(?:NameError: (?:.*?['`‘]|.* constant (?:\S+::)?)|ReferenceError: )([\p{L}\p{N}_$]+)/u;

const countLines = (text: string): number => text.split('\n').length - 1;

/** The statements that may define the solution, and whether its name says so. */
function entriesOf(statements: readonly TopStatement[], wanted: string): [TopStatement[], boolean] {
  const named = statements.filter(({ functions }) => functions.includes(wanted));
  if (named.length > 0) return [named, true];
  // `solution = cached(search)` defines it too.
  const mayDefine = ({ kind, binds, functions }: TopStatement): boolean =>
    functions.length > 0 || (kind === 'code' && binds.includes(wanted));
  return [statements.filter(mayDefine), false];
}

/**
 * Decides which of a file's statements run. Set-up does, and a crash in it is the file's error. What only tries
 * the solution out, such as a sample call or a read of its input, is left out.
 */
export class TopLevel<Failed extends LoadFailure> {
  private readonly entries: readonly TopStatement[];
  private readonly isNamed: boolean;
  private readonly links: Links;
  private readonly needs: ReadonlyMap<TopStatement, ReadonlySet<string>>;
  private readonly leftOut = new Set<TopStatement>();
  /** For each name that a failure left without a value, that failure. */
  private readonly lost = new Map<string, Failed>();

  /** `wanted` is the name of the solution, should the file have it. */
  constructor(
    private readonly statements: readonly TopStatement[],
    wanted: string,
  ) {
    [this.entries, this.isNamed] = entriesOf(statements, wanted);
    this.links = new Links(statements, this.entries);
    this.needs = new Map(this.entries.map((entry) => [entry, this.links.neededBy(entry)]));
    const samples = statements.filter((statement) => this.isSample(statement));
    for (const statement of this.withDependants([...samples, ...this.idleAfter(samples)]))
      this.leftOut.add(statement);
    for (const statement of statements.filter((each) => this.isImportForSamples(each)))
      this.leftOut.add(statement);
  }

  /** What is to run, with every line where it was. */
  get source(): string {
    const textOf = (statement: TopStatement): string =>
      this.leftOut.has(statement) ? '\n'.repeat(countLines(statement.text)) : statement.text;
    return this.statements.map(textOf).join('');
  }

  /** The earlier failure that this one only follows from. */
  causeOf({ detail }: Failed): Failed | undefined {
    return this.lost.get(UNDEFINED_NAME.exec(detail)?.[1] ?? '');
  }

  /** Leaves out the statement that failed while loading. False if the solution cannot do without it. */
  leaveOut(failure: Failed): boolean {
    const failed = this.statementsOn(failure.topLine ?? 0);
    const cause = this.causeOf(failure) ?? failure;
    const dropped = this.withDependants(failed);
    if (failed.length === 0 || !this.canSpare(failed, dropped, cause)) return false;
    for (const statement of dropped) {
      this.leftOut.add(statement);
      for (const name of this.links.writtenBy(statement)) this.lost.set(name, cause);
    }
    return true;
  }

  private canSpare(
    failed: readonly TopStatement[],
    dropped: readonly TopStatement[],
    cause: Failed,
  ): boolean {
    const { links } = this;
    if (failed.some(({ functions }) => functions.length > 0)) return false;
    // A name that these leave without a value is reported by `causeOf`, should a call ever read it.
    if (cause.cause === 'input' || cause.cause === 'exit') return true;
    if (MISSING_FILE.test(cause.detail) || failed.some(({ asksForInput }) => asksForInput)) {
      const solution = [...this.entries, ...links.reachedBy(this.entries.flatMap(({ uses }) => uses))];
      const isRefilled = (name: string): boolean => solution.some(({ assigns }) => assigns.includes(name));
      return !dropped.some((each) =>
        links.changedBy(each).some((name) => this.isNeeded(name) && !isRefilled(name)),
      );
    }
    if (dropped.some((each) => links.writtenBy(each).some((name) => this.isNeeded(name)))) return false;
    const isTrial = (statement: TopStatement): boolean =>
      links.callsOwnCode(statement) ||
      statement.asserts ||
      (statement.kind === 'import' && this.usersOf(statement).length > 0);
    return this.isLostCause(cause) || failed.every((each) => this.followsSolution(each) || isTrial(each));
  }

  private isLostCause(cause: Failed): boolean {
    return [...this.lost.values()].includes(cause);
  }

  private isNeeded(name: string, entries = this.entries): boolean {
    return entries.some((entry) => this.needs.get(entry)?.has(name));
  }

  private followsSolution(statement: TopStatement): boolean {
    const last = this.entries.at(-1);
    return last !== undefined && this.statements.indexOf(statement) > this.statements.indexOf(last);
  }

  private isSample(statement: TopStatement): boolean {
    const { kind, calls, uses, binds } = statement;
    if (kind !== 'code' || calls.length === 0 || this.entries.includes(statement)) return false;
    // `map(solution, samples)` calls it without saying so, but `solution = cached(solution)` does not.
    const redefines = this.entries.some((entry) => entry.binds.some((name) => binds.includes(name)));
    const mayPassIt = binds.length === 0 || (this.isNamed && !redefines);
    const reached = this.links.reachedBy(mayPassIt ? uses : calls);
    const others = this.entries.filter((entry) => !reached.includes(entry));
    if (others.length === this.entries.length) return false;
    // A helper may take as many arguments as the solution does, and a class may build its own table.
    const servesOthers = this.links.writtenBy(statement).some((name) => this.isNeeded(name, others));
    return !servesOthers && !binds.some((name) => this.isNeeded(name) && this.isOnlySource(statement, name));
  }

  private isOnlySource(statement: TopStatement, name: string): boolean {
    return this.statements.every(
      (each) => each === statement || ![...each.binds, ...each.assigns].includes(name),
    );
  }

  /** Once a file has tried its solution out, the solution is complete, but for names that it still lacks. */
  private idleAfter(samples: readonly TopStatement[]): TopStatement[] {
    const first = samples.find((sample) => this.followsSolution(sample));
    if (!first || !this.isNamed) return [];
    const end = this.statements.indexOf(first);
    const bound = new Set(this.statements.slice(0, end).flatMap(({ binds }) => binds));
    const isLacking = (name: string): boolean => this.isNeeded(name) && !bound.has(name);
    // A definition may add to a class or to the exports.
    const isIdle = (statement: TopStatement): boolean =>
      statement.kind === 'code' && !this.links.writtenBy(statement).some(isLacking);
    return this.statements.slice(end).filter(isIdle);
  }

  private usersOf({ binds }: TopStatement): TopStatement[] {
    return this.statements.filter(({ uses }) => uses.some((name) => binds.includes(name)));
  }

  private isImportForSamples(statement: TopStatement): boolean {
    const users = statement.kind === 'import' ? this.usersOf(statement) : [];
    return users.length > 0 && users.every((user) => this.leftOut.has(user));
  }

  /** These statements, and the later code that reads what only they would have bound. */
  private withDependants(dropped: readonly TopStatement[]): TopStatement[] {
    const [bound, unbound] = [new Set<string>(), new Set<string>()];
    const lacks = ({ kind, uses, binds }: TopStatement): boolean =>
      kind === 'code' && uses.some((name) => unbound.has(name) && !bound.has(name) && !binds.includes(name));
    return this.statements.filter((statement) => {
      if (this.leftOut.has(statement)) return false;
      const goes = dropped.includes(statement) || lacks(statement);
      for (const name of statement.binds) (goes ? unbound : bound).add(name);
      return goes;
    });
  }

  /** What runs on a line: its code, or else its definition or import. */
  private statementsOn(line: number): TopStatement[] {
    let next = 1;
    const found = this.statements.filter((statement) => {
      const first = next;
      next += countLines(statement.text);
      return (
        !this.leftOut.has(statement) && first <= line && line <= first + countLines(statement.text.trimEnd())
      );
    });
    const code = found.filter(({ kind }) => kind === 'code');
    return code.length > 0 ? code : found;
  }
}
