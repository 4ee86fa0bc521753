import * as v from 'valibot';
import * as vscode from 'vscode';
import { INPUT } from '../../core/problem/datum';
import { lenient, parsed } from '../../core/schemas';
import { onDidMoveDocuments, type Move } from '../document/moves';

const KEY = 'check.files';
const VERSION = 3;
const MOST_FILES = 50;

/** A problem of the person's own. */
const OWN_PROBLEM = v.object({
  function: v.optional(v.string()),
  /** With no URI, it is in the same file. */
  reference: v.optional(v.object({ uri: v.optional(v.string()), function: v.optional(v.string()) })),
  /** The Problem that its statement gave. Without one, it is assumed from the examples or the samples. */
  text: v.optional(v.string()),
  examples: v.optional(v.array(v.array(v.unknown()))),
  stdin: v.optional(v.array(v.string())),
  /** Where those are from: in words, and as a key by which they are read again. The command's argument has no key. */
  origin: v.string(),
  key: v.optional(v.string()),
  anyOrder: v.optional(v.boolean()),
  /** Whether it was chosen over the Problem's file that was there. */
  setsFileAside: v.optional(v.boolean()),
});
export type OwnProblem = v.InferOutput<typeof OWN_PROBLEM>;

/** What is kept of the last check of a file. */
const FILE = v.object({
  uri: v.string(),
  /** The puzzle's id. It is absent where the last check was of the person's own problem. */
  solver: v.optional(v.string()),
  /** For a puzzle: the function that the command's argument named. */
  function: lenient(v.string()),
  problem: lenient(OWN_PROBLEM),
  /** The functions that were picked from several. */
  callee: lenient(v.string()),
  referenceCallee: lenient(v.string()),
  /** The arguments of the case that failed. */
  failure: lenient(INPUT),
  /** The lines that the person's answers have added to a Problem that has no file. */
  decisions: lenient(v.array(v.string())),
  /** The Problem's file, which stays this solution's whatever either is renamed to. */
  problemFile: lenient(v.string()),
  /** Of version 2: by a doubt's id, whether the problem allows it. The next check turns these into decisions. */
  answers: lenient(v.record(v.string(), v.boolean())),
});
export type Remembered = Omit<v.InferOutput<typeof FILE>, 'uri'>;

/** The latest file first. Versions 1 and 2 had only some of these fields. Another change needs a new version and a migration. */
const STORED = v.object({ version: v.picklist([1, 2, VERSION]), files: v.array(lenient(FILE)) });
type Files = v.InferOutput<typeof FILE>[];

/** The files that have been checked in this workspace. */
export class Memory implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly listeners = vscode.Disposable.from(
    onDidMoveDocuments((move) => void this.follow(move)),
    // The name of an untitled document goes to the next one, which is another solution.
    vscode.workspace.onDidCloseTextDocument(({ isUntitled, uri }) => {
      if (isUntitled && this.recall(uri)) void this.store(this.without(uri));
    }),
  );

  constructor(private readonly state: vscode.Memento) {}

  recall(uri: vscode.Uri): Remembered | undefined {
    return this.files().find((file) => file.uri === uri.toString());
  }

  /** The solution whose Problem this file is. */
  solutionWith(problemFile: vscode.Uri): vscode.Uri | undefined {
    const found = this.files().find((file) => file.problemFile === problemFile.toString());
    return found && vscode.Uri.parse(found.uri);
  }

  /** Whether some file has been checked against this Problem. */
  knows(text: string): boolean {
    return this.files().some(({ problem }) => problem?.text === text);
  }

  async keep(uri: vscode.Uri, remembered: Remembered): Promise<void> {
    await this.store([{ ...remembered, uri: uri.toString() }, ...this.without(uri)].slice(0, MOST_FILES));
  }

  /** Changes only these fields, and nothing if the file has been forgotten. */
  async amend(uri: vscode.Uri, changes: Remembered): Promise<void> {
    const known = this.recall(uri);
    if (known) await this.keep(uri, { ...known, ...changes });
  }

  dispose(): void {
    vscode.Disposable.from(this.listeners, this.changed).dispose();
  }

  /** What is known of a file goes with it to its new place, and a reference or a Problem is looked for in its own. */
  private async follow(move: Move): Promise<void> {
    const moved = (uri: string | undefined): string | undefined =>
      uri && move(vscode.Uri.parse(uri))?.toString();
    const followed = this.files().flatMap((file) => {
      const { problem } = file;
      const uri = moved(file.uri);
      const reference = moved(problem?.reference?.uri);
      const problemFile = moved(file.problemFile);
      if ((uri ?? reference ?? problemFile) === undefined) return [];
      return {
        ...file,
        uri: uri ?? file.uri,
        problemFile: problemFile ?? file.problemFile,
        problem:
          problem && reference
            ? { ...problem, reference: { ...problem.reference, uri: reference } }
            : problem,
      };
    });
    const others = this.files().filter((file) => !followed.some(({ uri }) => uri === file.uri));
    if (followed.length > 0) await this.store([...followed, ...others].slice(0, MOST_FILES));
  }

  private async store(files: Files): Promise<void> {
    await this.state.update(KEY, { version: VERSION, files });
    this.changed.fire();
  }

  private without(uri: vscode.Uri): Files {
    return this.files().filter((file) => file.uri !== uri.toString());
  }

  private files(): Files {
    return parsed(STORED, this.state.get(KEY))?.files.filter((file) => file !== undefined) ?? [];
  }
}
