import type * as vscode from 'vscode';

const KEY = 'check.files';
const VERSION = 1;
const MOST_FILES = 50;

/** What is kept of the last check of a file. It may have been written by another version, so trust none of it. */
export interface Remembered {
  readonly solver?: unknown;
  /** The function that was picked from several. */
  readonly callee?: unknown;
  /** The arguments of the case that failed. */
  readonly failure?: unknown;
}

interface Stored {
  readonly version: typeof VERSION;
  /** The latest first. */
  readonly files: readonly (Remembered & { readonly uri: string })[];
}

export class Memory {
  constructor(private readonly state: vscode.Memento) {}

  recall(uri: vscode.Uri): Remembered {
    return this.files().find((file) => file.uri === uri.toString()) ?? {};
  }

  async keep(uri: vscode.Uri, remembered: Remembered): Promise<void> {
    await this.store([{ ...remembered, uri: uri.toString() }, ...this.without(uri)].slice(0, MOST_FILES));
  }

  async forget(uri: vscode.Uri): Promise<void> {
    await this.store(this.without(uri));
  }

  private store(files: Stored['files']): Thenable<void> {
    return this.state.update(KEY, { version: VERSION, files } satisfies Stored);
  }

  private without(uri: vscode.Uri): Stored['files'] {
    return this.files().filter((file) => file.uri !== uri.toString());
  }

  private files(): Stored['files'] {
    const stored = this.state.get<Partial<Stored>>(KEY);
    return stored?.version === VERSION && Array.isArray(stored.files)
      ? (stored.files as Stored['files'])
      : [];
  }
}
