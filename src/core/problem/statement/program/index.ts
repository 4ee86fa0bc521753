import type { Sentence, StatementPage } from '../page';

export interface ProgramReading {
  /** The `input:` line. */
  readonly form: string;
  /** Further lines of the Problem. They are written as they are. */
  readonly lines: readonly string[];
  /** The sentences of the input and the constraints that are not accounted for. Each is then read, or listed as unread. */
  readonly rest: readonly Sentence[];
  /** What the statement's names stand for, in every section: `A_i_j` for `A[i][j]`. Underscores are ignored in a name. */
  readonly aliases?: ReadonlyMap<string, string>;
}

/** Reads how a program's input is laid out. The page's samples include those that were given beside the statement. */
export function readProgram(page: StatementPage): ProgramReading {
  return { form: 'input: text', lines: [], rest: [...page.input, ...page.constraints] };
}
