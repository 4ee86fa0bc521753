import * as vscode from 'vscode';
import { Job } from '../document/job';
import { forgetReadings } from '../document/readings';
import type { Reply } from './ask';
import { batchesOf } from './edits';
import { Request } from './request';
import { replacedAmong } from './rivals';

const DELAY_MS = { small: 20, large: 750 };

/** Holds requests until the edits pause, and then hands them over together. */
class RereadQueue implements vscode.Disposable {
  private readonly due = new Set<Request>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly delay: number,
    private readonly reread: (due: readonly Request[]) => Promise<void>,
  ) {}

  add(requests: readonly Request[]): void {
    if (requests.length === 0) return;
    for (const request of requests) this.due.add(request);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      void this.reread([...this.due]);
      this.due.clear();
    }, this.delay);
  }

  dispose(): void {
    clearTimeout(this.timer);
  }
}

/** Keeps what the person asked for. Every surface asks it, and it reads nothing where nothing was asked. */
export class Tracker implements vscode.Disposable {
  /** Oldest first. */
  private readonly requests = new Set<Request>();
  /** By new URI, the requests of a file that is being renamed. */
  private readonly renamed = new Map<string, Request[]>();
  private readonly small = new RereadQueue(DELAY_MS.small, (due) => this.refresh(due));
  private readonly large = new RereadQueue(DELAY_MS.large, (due) => this.refresh(due));
  private readonly changed = new vscode.EventEmitter<Request>();
  /** Fires for each request that is added, removed, read again, or too stale to show. */
  readonly onDidChange = this.changed.event;
  private readonly resultsChanged = new vscode.EventEmitter<void>();
  /** Fires once for any number of inline requests that change together. */
  readonly onDidChangeResults = this.resultsChanged.event;

  private readonly listeners = [
    this.changed,
    this.resultsChanged,
    this.small,
    this.large,
    vscode.workspace.onDidChangeTextDocument((event) => this.edited(event)),
    vscode.workspace.onDidOpenTextDocument((document) => this.opened(document)),
    vscode.workspace.onDidCloseTextDocument((document) => this.closed(document)),
    vscode.workspace.onWillRenameFiles(({ files }) =>
      files.forEach((file) => this.willRename(file.oldUri, file.newUri)),
    ),
  ];

  constructor(private readonly log: vscode.LogOutputChannel) {}

  /** A matrix, or a pair, has one inline request: the latest. */
  add(reply: Reply, inline: boolean): Request {
    const request = new Request(reply, inline);
    this.requests.add(request);
    if (!request.current) this.schedule([request]);
    this.announce([request, ...this.evictRivals([request])]);
    return request;
  }

  remove(...requests: readonly Request[]): void {
    for (const request of requests) this.requests.delete(request);
    this.announce(requests);
  }

  has(request: Request): boolean {
    return this.requests.has(request);
  }

  /** The document's inline requests, the latest first. */
  resultsIn(document: vscode.TextDocument | undefined): Request[] {
    return this.requestsOf(document)
      .filter(({ inline }) => inline)
      .reverse();
  }

  resultAt(document: vscode.TextDocument, range: vscode.Range): Request | undefined {
    const touching = this.resultsIn(document).filter((request) => request.touches(range));
    return touching.find(({ current }) => current?.ok) ?? touching.at(0);
  }

  /** Has every surface word its results again. */
  announceAll(): void {
    this.resultsChanged.fire();
  }

  dispose(): void {
    for (const listener of this.listeners) listener.dispose();
  }

  private announce(requests: readonly Request[]): void {
    for (const request of requests) this.changed.fire(request);
    if (requests.some(({ inline }) => inline)) this.resultsChanged.fire();
  }

  /** Reads requests again in turn, as one job, and then tells every surface. */
  private async refresh(due: readonly Request[]): Promise<void> {
    const job = new Job(() => false);
    for (const request of due) {
      try {
        if (this.has(request)) await request.fresh(job);
      } catch (error) {
        this.log.error(error instanceof Error ? error : String(error));
      }
    }
    const kept = due.filter((request) => this.has(request));
    this.announce([...kept, ...this.evictRivals(kept)]);
  }

  /** Removes and returns the results that later ones replace, in the documents of these requests. */
  private evictRivals(requests: readonly Request[]): Request[] {
    const documents = new Set(requests.filter(({ inline }) => inline).map(({ document }) => document));
    const evicted = [...documents].flatMap((document) => replacedAmong(this.resultsIn(document)));
    for (const request of evicted) this.requests.delete(request);
    return evicted;
  }

  private requestsOf(document: vscode.TextDocument | undefined): Request[] {
    return [...this.requests].filter((request) => request.document === document);
  }

  private edited({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (contentChanges.length > 0) forgetReadings(document);
    const requests = this.requestsOf(document);
    if (requests.length === 0) return;
    for (const batch of batchesOf(contentChanges)) for (const request of requests) request.moveThrough(batch);
    // A change of line ends comes with no changes, and a change of the dirty state with no new version.
    this.schedule(requests.filter(({ current }) => !current));
  }

  private schedule(requests: readonly Request[]): void {
    for (const request of requests) request.invalidate();
    const large = requests.filter(({ isLarge }) => isLarge);
    this.small.add(requests.filter(({ isLarge }) => !isLarge));
    this.large.add(large);
    this.announce(large);
  }

  private willRename(from: vscode.Uri, to: vscode.Uri): void {
    for (const request of this.requests) {
      const uri = request.document?.uri;
      if (uri?.scheme !== from.scheme || !`${uri.path}/`.startsWith(`${from.path}/`)) continue;
      const key = to.with({ path: to.path + uri.path.slice(from.path.length) }).toString();
      this.renamed.set(key, [...(this.renamed.get(key) ?? []), request]);
    }
  }

  private opened(document: vscode.TextDocument): void {
    const key = document.uri.toString();
    for (const request of this.renamed.get(key) ?? []) request.document = document;
    this.renamed.delete(key);
    this.schedule(this.requestsOf(document));
  }

  private closed(document: vscode.TextDocument): void {
    // A change of language is reported as a close and an open of the same document.
    if (!document.isClosed) return;
    forgetReadings(document);
    const moving = [...this.renamed.values()].flat();
    const requests = this.requestsOf(document);
    for (const request of requests) request.invalidate();
    this.remove(...requests.filter((request) => !moving.includes(request)));
  }
}
