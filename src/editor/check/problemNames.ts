// A Problem's file is named after its solution: `a.count.problem.txt` for the function `count` of `a.py`, and `a.problem.txt` for a program.

export const PROBLEM_ENDING = '.problem.txt';
/** Version 0.2 wrote these. They are read, and never changed. */
export const RULES_ENDING = '.grid-rules.json';
export const PROBLEM_ENDINGS = [PROBLEM_ENDING, RULES_ENDING];

export const SOURCE_FILE = /\.(?:py|[cm]?js|ts|rb|java|cpp|cc|cxx|c|go|rs|kt|cs)$/i;

/** A file's name less its extension. */
export const stemOf = (name: string): string => name.replace(/\.[^.]*$/, '');

/**
 * Whether a Problem's name, less its ending, is that of a solution. `a.slow` belongs to `a.py`, unless the
 * folder has an `a.slow.py`, whose stem is then among the `otherStems`.
 */
export const isNamedAfter = (base: string, stem: string, otherStems: readonly string[]): boolean =>
  base === stem || (stemOf(base) === stem && !otherStems.includes(base));

/** Whether one of a folder's files is a Problem that is named after this solution. */
export function hasProblemAmong(names: readonly string[], solution: string): boolean {
  const stems = names.filter((name) => SOURCE_FILE.test(name)).map(stemOf);
  return names.some((name) =>
    PROBLEM_ENDINGS.some(
      (ending) =>
        name.endsWith(ending) && isNamedAfter(name.slice(0, -ending.length), stemOf(solution), stems),
    ),
  );
}
