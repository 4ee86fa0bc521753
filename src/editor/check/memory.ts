import * as v from 'valibot';
import * as vscode from 'vscode';
import { INPUT } from '../../core/problem/datum';
import { lenient, parsed } from '../../core/schemas';
import type { Move } from '../document/moves';

const KEY = 'check.files';
const VERSION = 2;
const MOST_FILES = 50;

/** A problem of the person's own. */
const OWN_PROBLEM = v.object({
  function: v.optional(v.string()),
  /** With no URI, it is in the same file. */
  reference: v.object({ uri: v.optional(v.string()), function: v.optional(v.string()) }),
  examples: v.optional(v.array(v.array(v.unknown()))),
  stdin: v.optional(v.array(v.string())),
  /** Where those are from: in words, and as the key of a proposal, by which they are read again. */
  origin: v.string(),
  key: v.optional(v.string()),
  anyOrder: v.optional(v.boolean()),
});
export type OwnProblem = v.InferOutput<typeof OWN_PROBLEM>;

/** What is kept of the last check of a file. */
const FILE = v.object({
  uri: v.string(),
  /** The puzzle's id. It is absent where the last check was against the reference. */
  solver: v.optional(v.string()),
  problem: lenient(OWN_PROBLEM),
  /** The functions that were picked from several. */
  callee: lenient(v.string()),
  referenceCallee: lenient(v.string()),
  /** The arguments of the case that failed. */
  failure: lenient(INPUT),
  /** By a doubt's id, whether the problem allows it. */
  answers: lenient(v.record(v.string(), v.boolean())),
});
export type Remembered = Omit<v.InferOutput<typeof FILE>, 'uri'>;

/** The latest file first. Version 1 had only some of these fields. Another change needs a new version and a migration. */
const STORED = v.object({ version: v.picklist([1, VERSION]), files: v.array(lenient(FILE)) });
type Files = v.InferOutput<typeof FILE>[];

export class Memory {
  constructor(private readonly state: vscode.Memento) {}

  recall(uri: vscode.Uri): Remembered | undefined {
    return this.files().find((file) => file.uri === uri.toString());
  }

  async keep(uri: vscode.Uri, remembered: Remembered): Promise<void> {
    await this.store([{ ...remembered, uri: uri.toString() }, ...this.without(uri)].slice(0, MOST_FILES));
  }

  async forget(uri: vscode.Uri): Promise<void> {
    await this.store(this.without(uri));
  }

  /** What is known of a file goes with it to its new place, and a reference is looked for in its own. */
  async follow(move: Move): Promise<void> {
    const moved = (uri: string | undefined): string | undefined =>
      uri && move(vscode.Uri.parse(uri))?.toString();
    const followed = this.files().flatMap((file) => {
      const { problem } = file;
      const [uri, reference] = [moved(file.uri), moved(problem?.reference.uri)];
      if (problem && reference) {
        return {
          ...file,
          uri: uri ?? file.uri,
          problem: { ...problem, reference: { ...problem.reference, uri: reference } },
        };
      }
      return uri === undefined ? [] : { ...file, uri };
    });
    const others = this.files().filter((file) => !followed.some(({ uri }) => uri === file.uri));
    if (followed.length > 0) await this.store([...followed, ...others].slice(0, MOST_FILES));
  }

  private store(files: Files): Thenable<void> {
    return this.state.update(KEY, { version: VERSION, files });
  }

  private without(uri: vscode.Uri): Files {
    return this.files().filter((file) => file.uri !== uri.toString());
  }

  private files(): Files {
    return parsed(STORED, this.state.get(KEY))?.files.filter((file) => file !== undefined) ?? [];
  }
}
