import { t } from '@vscode/l10n';
import * as v from 'valibot';
import * as vscode from 'vscode';
import { unlessRefused } from '../../core/debug/adapter';
import { wordsNear } from '../../core/debug/expression';
import { FIRST_LAYER, type Fetcher, type Integers, type Observer } from '../../core/debug/fetcher';
import { folded } from '../../core/debug/flat';
import { PausedLine } from '../../core/debug/line';
import { Prober } from '../../core/debug/probing';
import { namesInScope } from '../../core/debug/scope';
import type { Layer, Unread, ValueShape, Snapshot, Watch } from '../../core/debug/snapshot';
import { indexesOf, integersFor, touchesOf, type Touches } from '../../core/debug/touches';
import { Walker } from '../../core/debug/walking';
import { lenient, parsed } from '../../core/schemas';
import type { Pause } from './pause';
import { isParsable } from './texts';

/** A path that is a URI, as a notebook's cell has. A drive has one letter. */
const URI = /^[a-z][\w+.-]+:/i;
/** Languages that another's grammar reads. */
const READ_AS: Partial<Record<string, string>> = {
  c: 'cpp',
  'cuda-cpp': 'cpp',
  javascriptreact: 'javascript',
  typescriptreact: 'typescript',
};

const SOURCE = v.looseObject({
  name: lenient(v.string()),
  path: lenient(v.string()),
  sourceReference: lenient(v.number()),
});
const FRAME = v.object({
  id: v.number(),
  line: v.number(),
  column: v.fallback(v.number(), 1),
  source: lenient(SOURCE),
});
const TRACE = v.object({ stackFrames: v.array(FRAME) });

/** One watch at one stop. */
export interface Sighting extends Snapshot {
  readonly layer: Layer;
  readonly touches?: Touches;
  /** The variables of the line's subscripts, and of the conditions that guard them. */
  readonly integers?: Integers;
}

const probeSources = new Map<string, Thenable<string>>();

function probeSource(extensionUri: vscode.Uri, file: string): Thenable<string> {
  const source =
    probeSources.get(file) ??
    vscode.workspace.fs
      .readFile(vscode.Uri.joinPath(extensionUri, 'dist', 'probes', file))
      .then((bytes) => new TextDecoder().decode(bytes));
  probeSources.set(file, source);
  return source;
}

async function frameOf(pause: Pause): Promise<v.InferOutput<typeof FRAME> | undefined> {
  const { threadId, frameId } = pause.item;
  return (
    parsed(FRAME, pause.overheard) ??
    parsed(TRACE, await unlessRefused(pause.send('stackTrace', { threadId, levels: 200 })))?.stackFrames.find(
      ({ id }) => id === frameId,
    )
  );
}

async function documentOf(
  source: v.InferOutput<typeof SOURCE>,
  session: vscode.DebugSession,
): Promise<vscode.TextDocument | undefined> {
  const { path = '', sourceReference } = source;
  try {
    // `asDebugSourceUri` takes every path for a file's.
    const isUri = !sourceReference && URI.test(path);
    const uri = isUri ? vscode.Uri.parse(path) : vscode.debug.asDebugSourceUri(source, session);
    return await vscode.workspace.openTextDocument(uri);
  } catch {
    return undefined;
  }
}

/** Where a program is paused in its code. */
interface Place {
  readonly title: string;
  readonly document?: vscode.TextDocument;
  /** As the program has it. */
  readonly line?: PausedLine;
  /** The text of that line. Absent after an edit, when the editor's lines are no longer the program's. */
  readonly text?: string;
}

async function placeOf(pause: Pause): Promise<Place> {
  const frame = await frameOf(pause);
  const file = (frame?.source?.name ?? frame?.source?.path)?.split(/[\\/]/).at(-1);
  if (!frame?.source || !file) return { title: t('No source') };
  const title = t('Line {0} of {1}', frame.line, file);
  const document = await documentOf(frame.source, pause.item.session);
  if (!document || !isParsable(document)) return { title, document };
  const code = await pause.texts.textOf(document);
  const languageId = READ_AS[document.languageId] ?? document.languageId;
  const column = Math.max(0, frame.column - 1);
  const line = code === undefined ? undefined : await PausedLine.at(code, frame.line - 1, column, languageId);
  if (code !== document.getText())
    return { title: `${title} · ${t('Edited, so nothing is ringed')}`, document, line };
  const hasLine = frame.line >= 1 && frame.line <= document.lineCount;
  return { title, document, line, text: hasLine ? document.lineAt(frame.line - 1).text : undefined };
}

/** Reads grids at one pause, with what its line does to them. */
export class Inspector {
  private constructor(
    readonly pause: Pause,
    readonly place: Place,
    private readonly fetcher: Fetcher,
  ) {}

  static async at(pause: Pause, extensionUri: vscode.Uri): Promise<Inspector> {
    const { adapter, dialect } = pause;
    const place = await placeOf(pause);
    const sources = await Promise.all(
      dialect.probe?.files.map((each) => probeSource(extensionUri, each)) ?? [],
    );
    const fetcher = dialect.probe
      ? new Prober(adapter, dialect, dialect.probe, sources)
      : new Walker(adapter, dialect, place.line);
    return new Inspector(pause, place, fetcher);
  }

  get document(): vscode.TextDocument | undefined {
    return this.place.document;
  }

  async read(watches: readonly Watch[], observer: Observer): Promise<(Sighting | Unread)[]> {
    const { dialect } = this.pause;
    const line = this.place.text === undefined ? undefined : this.place.line;
    const accesses = watches.map(({ expression }) => line?.accessesTo(expression) ?? []);
    const names = line ? integersFor(line, accesses.flat()) : [];
    // A walk needs the integers first, to know how much of a fixed array to read. A probe brings them with the grids.
    const first = dialect.probe ? undefined : (await this.fetcher.fetch([], names, observer)).integers;
    const asked = watches.map((watch, index) => ({
      ...watch,
      ...(watch.folding && { mayBeFlat: true }),
      touched: first && accesses[index].map((access) => indexesOf(access, first, dialect)),
    }));
    const { snapshots, integers: brought } = await this.fetcher.fetch(asked, first ? [] : names, observer);
    const integers = first ?? brought;
    return snapshots.map((fetched, index) => {
      const { layer, folding } = watches[index];
      const snapshot = folded(fetched, folding);
      if (!snapshot.ok) return snapshot;
      return {
        ...snapshot,
        layer,
        integers,
        touches: touchesOf(accesses[index], integers, snapshot, layer, dialect),
      };
    });
  }

  /** A flat list comes as one row, with its `items`. */
  async readFlat(expression: string, progress: () => void, mayAct?: boolean): Promise<Snapshot | Unread> {
    const watch = { expression, layer: FIRST_LAYER, mayBeFlat: true, mayAct };
    return (await this.fetcher.fetch([watch], [], { progress, inView: () => undefined })).snapshots[0];
  }

  typeOf(expression: string): Promise<string> {
    return this.fetcher.typeOf(expression);
  }

  /** The variables that may be collections. */
  async namesInScope(): Promise<string[]> {
    const { adapter, dialect } = this.pause;
    // Listing a scope evaluates its garbage too, and lldb and Java list no globals.
    const listed = dialect.isEager
      ? []
      : ((await this.fetcher.names?.(await this.words())) ?? (await namesInScope(adapter)));
    const written = dialect.hidesGlobals ? (this.place.line?.listNames() ?? []) : [];
    const isMember = (name: string): boolean =>
      listed.includes(`this->${name}`) || listed.includes(`this.${name}`);
    return [...new Set([...listed, ...written.filter((name) => !isMember(name))])];
  }

  private async words(): Promise<string[]> {
    return wordsNear(this.document?.getText() ?? '', ((await frameOf(this.pause))?.line ?? 1) - 1);
  }

  async gridsInScope(): Promise<{ expression: string; shape: ValueShape }[]> {
    const names = await this.namesInScope();
    const shapes = names.length > 0 ? await this.fetcher.measure(names) : [];
    return shapes.flatMap((shape, index) => (shape ? { expression: names[index], shape } : []));
  }
}
