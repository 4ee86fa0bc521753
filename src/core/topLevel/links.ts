import type { TopStatement } from '../syntax/outline';

type Index = Map<string, TopStatement[]>;

function indexBy(
  statements: readonly TopStatement[],
  namesOf: (statement: TopStatement) => Iterable<string>,
): Index {
  const index: Index = new Map();
  for (const statement of statements) {
    for (const name of new Set(namesOf(statement))) index.set(name, [...(index.get(name) ?? []), statement]);
  }
  return index;
}

/** The statements that an index gives for some names, then for the names that those use, and so on. */
function follow(
  index: Index,
  start: readonly string[],
  allows?: (statement: TopStatement) => boolean,
): Set<TopStatement> {
  const found = new Set<TopStatement>();
  const names = new Set(start);
  for (const name of names) {
    for (const statement of index.get(name) ?? []) {
      if (allows && !allows(statement)) continue;
      found.add(statement);
      for (const used of statement.uses) names.add(used);
    }
  }
  return found;
}

/** How the statements of a file depend on each other, through its global names. */
export class Links {
  private readonly callables: Index;
  private readonly variables: ReadonlySet<string>;
  private readonly writers: Index;

  /** `entries` are the statements that may define the solution. */
  constructor(statements: readonly TopStatement[], entries: readonly TopStatement[]) {
    const code = statements.filter((statement) => statement.kind === 'code' && !entries.includes(statement));
    // Code that calls nothing may give a function another name.
    const callables = statements.filter(
      (statement) =>
        statement.kind !== 'import' && (statement.calls.length === 0 || entries.includes(statement)),
    );
    this.callables = indexBy(callables, ({ binds }) => binds);
    this.variables = new Set([
      ...code.flatMap(({ binds }) => binds),
      ...statements.flatMap(({ assigns }) => assigns),
    ]);
    this.writers = indexBy(statements, (statement) => this.writtenBy(statement));
  }

  /** The definitions that may run when these names are called. */
  reachedBy(names: readonly string[]): TopStatement[] {
    return [...follow(this.callables, names)];
  }

  callsOwnCode({ calls }: TopStatement): boolean {
    return this.reachedBy(calls).some(({ kind }) => kind === 'definition');
  }

  /** The variables that running a statement may change without binding them. */
  changedBy(statement: TopStatement): string[] {
    if (statement.kind !== 'code') return [];
    const { binds, uses, calls, mutates } = statement;
    // A loop's variable or a function's parameter may stand for any variable that the statement mentions.
    const isIndirect =
      mutates.some((name) => binds.includes(name) || !uses.includes(name)) ||
      (binds.length === 0 && this.callsOwnCode(statement));
    const called = this.reachedBy(calls).flatMap((each) => this.changedInside(each));
    return [...(isIndirect ? uses : mutates), ...called].filter((name) => this.variables.has(name));
  }

  /** The variables that a definition's functions change when they are called. */
  changedInside(definition: TopStatement): string[] {
    return [...definition.assigns, ...definition.mutates.filter((name) => definition.uses.includes(name))];
  }

  writtenBy(statement: TopStatement): string[] {
    return [...statement.binds, ...this.changedBy(statement)];
  }

  /** The names that a definition reads, and those that their values are made from. */
  neededBy(entry: TopStatement): Set<string> {
    const isSetUp = ({ calls }: TopStatement): boolean => !this.reachedBy(calls).includes(entry);
    return new Set([entry, ...follow(this.writers, entry.uses, isSetUp)].flatMap(({ uses }) => uses));
  }
}
