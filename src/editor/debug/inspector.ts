import { t } from '@vscode/l10n';
import * as v from 'valibot';
import * as vscode from 'vscode';
import { unlessRefused } from '../../core/debug/adapter';
import { rootOf } from '../../core/debug/expression';
import { FIRST_LAYER, type Fetcher, type Integers, type Observer } from '../../core/debug/fetcher';
import { folded } from '../../core/debug/flat';
import { PausedLine } from '../../core/debug/line';
import { Prober } from '../../core/debug/probing';
import { namesInScope } from '../../core/debug/scope';
import type { Layer, Unread, ValueShape, Snapshot, Watch } from '../../core/debug/snapshot';
import { integersFor, touchesOf, type Touches } from '../../core/debug/touches';
import { Walker } from '../../core/debug/walking';
import { lenient, parsed } from '../../core/schemas';
import type { Pause } from './pause';

/** Parsing more than this would be felt at the first stop in a file. */
const MOST_LINES = 5000;
const MOST_CHARACTERS = 300_000;
/** Languages that another's grammar reads. */
const READ_AS: Partial<Record<string, string>> = {
  c: 'cpp',
  'cuda-cpp': 'cpp',
  javascriptreact: 'javascript',
  typescriptreact: 'typescript',
};

const FRAME = v.object({
  id: v.number(),
  line: v.number(),
  column: v.fallback(v.number(), 1),
  source: lenient(v.looseObject({ name: lenient(v.string()), path: lenient(v.string()) })),
});
const TRACE = v.object({ stackFrames: v.array(FRAME) });

/** One watch at one stop. */
export interface Sighting extends Snapshot {
  readonly layer: Layer;
  readonly touches?: Touches;
  /** The variables of the line's subscripts. */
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
  source: object,
  session: vscode.DebugSession,
): Promise<vscode.TextDocument | undefined> {
  try {
    return await vscode.workspace.openTextDocument(vscode.debug.asDebugSourceUri(source, session));
  } catch {
    return undefined;
  }
}

async function pausedLineOf(
  document: vscode.TextDocument,
  { line, column }: v.InferOutput<typeof FRAME>,
): Promise<PausedLine | undefined> {
  // The lines of an edited file are no longer those of the program.
  if (document.isDirty || document.lineCount > MOST_LINES) return undefined;
  const text = document.getText();
  if (text.length > MOST_CHARACTERS) return undefined;
  return PausedLine.at(
    text,
    line - 1,
    Math.max(0, column - 1),
    READ_AS[document.languageId] ?? document.languageId,
  );
}

/** Reads grids at one pause, with what its line does to them. */
export class Inspector {
  private constructor(
    readonly pause: Pause,
    /** The line, in words. */
    readonly title: string,
    readonly document: vscode.TextDocument | undefined,
    private readonly line: PausedLine | undefined,
    private readonly fetcher: Fetcher,
  ) {}

  static async at(pause: Pause, extensionUri: vscode.Uri): Promise<Inspector> {
    const { adapter, dialect } = pause;
    const frame = await frameOf(pause);
    const document = frame?.source && (await documentOf(frame.source, pause.item.session));
    const line = frame && document && (await pausedLineOf(document, frame));
    const isUndeclared = (expression: string): boolean =>
      dialect.hasGarbage === true && line?.declaresLater(rootOf(expression)) === true;
    const sources = await Promise.all(
      dialect.probe?.files.map((each) => probeSource(extensionUri, each)) ?? [],
    );
    const fetcher = dialect.probe
      ? new Prober(adapter, dialect, dialect.probe, sources)
      : new Walker(adapter, dialect, isUndeclared);
    const file = (frame?.source?.name ?? frame?.source?.path)?.split(/[\\/]/).at(-1);
    const title = frame && file ? t('Line {0} of {1}', frame.line, file) : t('No source');
    return new Inspector(pause, title, document, line, fetcher);
  }

  async read(watches: readonly Watch[], observer: Observer): Promise<(Sighting | Unread)[]> {
    const { line } = this;
    const accesses = watches.map(({ expression }) => line?.accessesTo(expression) ?? []);
    const names = line ? integersFor(line, accesses.flat()) : [];
    const asked = watches.map((watch) => (watch.folding ? { ...watch, mayBeFlat: true } : watch));
    const { snapshots, integers } = await this.fetcher.fetch(asked, names, observer);
    return snapshots.map((fetched, index) => {
      const { layer, folding } = watches[index];
      const snapshot = folded(fetched, folding);
      if (!snapshot.ok) return snapshot;
      return {
        ...snapshot,
        layer,
        integers,
        touches: touchesOf(accesses[index], integers, snapshot, layer, this.pause.dialect),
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
    // Listing a scope evaluates its garbage too, and lldb lists no globals.
    const listed = dialect.isEager ? [] : ((await this.fetcher.names?.()) ?? (await namesInScope(adapter)));
    const written = dialect.hasGarbage ? (this.line?.listNames() ?? []) : [];
    const isMember = (name: string): boolean => listed.includes(`this->${name}`);
    return [...new Set([...listed, ...written.filter((name) => !isMember(name))])];
  }

  async gridsInScope(): Promise<{ expression: string; shape: ValueShape }[]> {
    const names = await this.namesInScope();
    const shapes = names.length > 0 ? await this.fetcher.measure(names) : [];
    return shapes.flatMap((shape, index) => (shape ? { expression: names[index], shape } : []));
  }
}
