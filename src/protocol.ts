import * as v from 'valibot';
import type { Touch } from './core/debug/touches';
import type { Grid, Value } from './core/grid';
import type { OverlayStyle } from './core/overlay/style';
import { INDEX, lenient, WHOLE } from './core/schemas';
import type { Choices } from './core/solvers/parameter';
import type { Outcome } from './core/solvers/solver';
import type { CellList, Changes } from './core/timeline/changes';
import type { LentWrites } from './core/timeline/lent';
import type { NumberGrid } from './core/timeline/numbers';
import { STRIDES } from './core/timeline/seeking';
import type { Step } from './core/timeline/timeline';
import type { PackedGrid } from './packing';
import { VERDICT_ACTION, type BareVerdict, type Verdict } from './verdict';

// What the panel's host and its page say to each other. What the host cannot trust has a schema.

/** A cell of one of the subject's grids. */
export const CELL_ADDRESS = v.object({ grid: INDEX, row: INDEX, column: INDEX });
export type CellAddress = v.InferOutput<typeof CELL_ADDRESS>;

export interface Pictured<Form = Grid> {
  readonly grid: Form;
  /** Where they are present, `grid` is only the `others` that go with them. */
  readonly numbers?: NumberGrid['numbers'];
  /** In place of `numbers`: those after so many of the writes that the page has under this key. */
  readonly lent?: { readonly key: number; readonly count: number };
  /** What to call it: a variable's name, a line number, "Clipboard". A person's text. */
  readonly name: string;
  /** Whether it stands in a document, so that picking a cell can reveal its text. */
  readonly linked: boolean;
}

/** One matrix, or the pair that a solver takes, in the order of its roles. */
export interface MatrixSubject<Form = Grid> {
  readonly kind: 'matrix';
  readonly grids: readonly Pictured<Form>[];
  /** A solver's id, or null for the plain grid. */
  readonly solver: string | null;
  readonly choices: Choices;
  /** The solver's, if there is one. */
  readonly outcome?: Outcome;
  /** Something to say beside the summary, such as a skipped header or why there is no second grid. */
  readonly note?: string;
}

export interface ComparisonSubject<Form = Grid> {
  readonly kind: 'comparison';
  /** Expected and actual, or without roles, left and right. */
  readonly grids: readonly Pictured<Form>[];
  readonly hasRoles: boolean;
  /** Whether one of them has a timeline, in which the first difference can be found. */
  readonly isTraceable?: boolean;
  readonly note?: string;
}

/** A grid that went in, one of the two answers, or what a run left of its grid. */
export interface CaseGrid<Form = Grid> extends Partial<Omit<NonNullable<Verdict['parts']>[number], 'value'>> {
  readonly role: 'input' | 'expected' | 'actual' | 'left';
  readonly grid: Form;
}

/** A verdict's case. Its texts are cut short, and an answer is absent where that side gave none. */
export interface ShownCase<Form = Grid> {
  readonly grids: readonly CaseGrid<Form>[];
  /** A program's input, or the arguments that no picture shows well. */
  readonly given: string;
  readonly expected?: string;
  readonly actual?: string;
  /** Of the whole case as text. Absent where the verdict has no case. */
  readonly length?: number;
}

export interface VerdictSubject<Form = Grid> extends BareVerdict {
  readonly shown: ShownCase<Form>;
}

export type Subject<Form = Grid> = MatrixSubject<Form> | ComparisonSubject<Form> | VerdictSubject<Form>;

/** The values of one cell, or of a long history those around the present one. */
export interface ShownHistory extends CellAddress {
  readonly count: number;
  /** The index of the first entry, and that of the value at this step, which is -1 before the first. */
  readonly start: number;
  readonly current: number;
  readonly entries: readonly (Step & { readonly step: number; readonly value: Value })[];
  /** The steps of the entries that come before and after these, and of the very first and last. */
  readonly beyond: Partial<Record<'first' | 'earlier' | 'later' | 'last', number>>;
  readonly note?: string;
}

/** The cells of one of the subject's grids that end with another value than expected, with that value. */
export interface WrongCells extends CellList<PackedGrid> {
  readonly grid: number;
  /** Whether that is only a reference's value, and not known to be the right one. */
  readonly onlyDiffers: boolean;
}

/** Where the subject stands in a timeline. */
export interface FramePlace extends Step {
  readonly index: number;
  readonly count: number;
  readonly unit: 'frame' | 'stop' | 'statement';
  readonly hasPasses: boolean;
  readonly note?: string;
  /** For each of the subject's grids, what this step did to it. */
  readonly changes: readonly (Changes<PackedGrid> | null)[];
  /** While the order of writes is shown: for each grid, the step that last wrote each cell, or -1. */
  readonly order?: readonly (Int32Array | null)[];
  readonly history?: ShownHistory;
  readonly wrong?: WrongCells;
}

/** What is shown of a recorded run at every step alike. */
export interface RunHead {
  readonly verdict: VerdictSubject<PackedGrid>;
  /** One for each track, by its index. `width` is present for a flat list that is shown. */
  readonly tabs: readonly { readonly name: string; readonly isShown: boolean; readonly width?: string }[];
  readonly notes: readonly string[];
}

/** What is shown beside the grids of a recorded run. */
export interface RunBar {
  readonly head?: RunHead;
  /** One for each of the subject's grids. */
  readonly grids: readonly { readonly id: string; readonly isBlank: boolean; readonly outside?: Touch }[];
  /** The end of what has been printed so far. Absent for a run that prints nothing. */
  readonly printed?: string;
}

export const MOST_WATCHES = 4;

/** What is shown beside the grids of a paused program. */
export interface WatchBar {
  /** One for each watch, also for one that has no picture. */
  readonly tabs: readonly {
    readonly expression: string;
    /** The layer of a 3D array, or the width of a flat list, which a click changes. */
    readonly layer?: string;
    readonly isFolded?: boolean;
    readonly canGrow: boolean;
  }[];
  /** The watch that a solver or a command takes. */
  readonly picked?: string;
  /** One for each of the subject's grids. A stale one could not be read at this stop. */
  readonly grids: readonly {
    readonly expression: string;
    readonly touches: readonly Touch[];
    readonly isStale: boolean;
  }[];
  /** Present while rows are still arriving: how far they have come. */
  readonly reading?: string;
  /** What holds from stop to stop, such as that rows are shared. */
  readonly notes: readonly string[];
  /** What is to be said of this stop's line. */
  readonly remarks: readonly string[];
}

const WATCH_REQUEST = v.variant('action', [
  v.object({ action: v.literal('add') }),
  v.object({ action: v.picklist(['pick', 'remove', 'layer', 'more']), expression: v.string() }),
  v.object({
    action: v.literal('look'),
    expression: v.string(),
    rows: v.object({ start: INDEX, end: INDEX }),
  }),
]);
export type WatchRequest = v.InferOutput<typeof WATCH_REQUEST>;

export const MOST_OVERLAYS = 4;

/** A value that is drawn over the subject's grid. */
export interface OverlayLayer<Form = PackedGrid> {
  /** From 0 to below MOST_OVERLAYS. It also gives the colour. */
  readonly slot: number;
  readonly name: string;
  readonly style: OverlayStyle;
  /** Absent while it is empty or cannot be read. */
  readonly grid?: Form;
  /** Why it cannot be read. */
  readonly reason?: string;
  /** For a track of a run: which of the subject's grids it lies on. */
  readonly on?: number;
}

export type HostMessage =
  | {
      readonly type: 'show';
      readonly subject: Subject<PackedGrid>;
      readonly frame?: FramePlace;
      readonly watch?: WatchBar;
      readonly run?: RunBar;
      /** Whether it is only another step of a run, and so leaves out the source, the head and the wrong cells. */
      readonly isStep?: boolean;
      readonly overlays: readonly OverlayLayer[];
      /** The number of the first row and column, for people. */
      readonly firstPosition: number;
      /** Stays the same while the same matrix is shown, through edits and reloads; each identity has its own view. */
      readonly identity: string;
      /** Changes with every picture. The page quotes it, so that nothing acts on text that has since changed. */
      readonly revision: number;
      /** Plain data for the page to keep as `source` in its saved state. It is small, whatever the grids hold. */
      readonly source: unknown;
    }
  | {
      /** Follows every `show` but a step's, and any change of its own. */
      readonly type: 'status';
      readonly pinned: boolean;
      /** Why the picture no longer matches the text. */
      readonly broken?: string;
      /** Whether grids are watched while something else is shown. */
      readonly hasWatchesAside?: boolean;
      /** Whether the latest run can be gone back to. */
      readonly hasRunAside?: boolean;
    }
  | {
      /** Corrects the last `show`, since a stack is looked for only once the picture is on its way. */
      readonly type: 'frame';
      readonly frame?: FramePlace;
    }
  | { readonly type: 'empty'; readonly reason: string; readonly source: unknown; readonly watch?: WatchBar }
  | { readonly type: 'focus' }
  /** Those of another identity are no longer needed. */
  | { readonly type: 'writes'; readonly identity: string; readonly key: number; readonly writes: LentWrites }
  /** Answers each `step` and `stride`, after its picture if it has one. */
  | { readonly type: 'stepped' }
  | { readonly type: 'cursor'; readonly cell: CellAddress | null };

/** The cell that is in focus. */
const CURSOR = v.optional(v.object({ row: INDEX, column: INDEX }));

const SAVE_FORMAT = v.picklist(['png', 'gif', 'strip']);
export type SaveFormat = v.InferOutput<typeof SAVE_FORMAT>;

const PAGE_MESSAGE = v.variant('type', [
  v.object({
    type: v.picklist(['ready', 'swap', 'undo', 'redo', 'copyCall', 'saveInput', 'revealLine', 'showWatches']),
  }),
  v.object({ type: v.picklist(['showRun', 'firstDifference']) }),
  v.object({ type: v.literal('check'), action: VERDICT_ACTION }),
  v.object({ type: v.literal('watch'), request: WATCH_REQUEST }),
  v.object({ type: v.picklist(['pick', 'toggle']), revision: INDEX, cell: CELL_ADDRESS }),
  v.object({ type: v.literal('overlay'), slot: INDEX, action: v.picklist(['swap', 'restyle', 'remove']) }),
  v.object({ type: v.literal('step'), index: INDEX, revealsLine: v.optional(v.boolean()) }),
  v.object({ type: v.literal('stride'), by: v.picklist(STRIDES), count: WHOLE }),
  v.object({ type: v.literal('history'), cell: v.optional(CELL_ADDRESS) }),
  v.object({ type: v.literal('order'), isShown: v.boolean() }),
  v.object({ type: v.literal('track'), track: INDEX, action: v.picklist(['toggle', 'fold']) }),
  v.object({ type: v.literal('pin'), pinned: v.boolean() }),
  v.object({ type: v.literal('mode'), solver: v.nullable(v.string()), cursor: CURSOR }),
  v.object({ type: v.literal('choose'), parameter: v.string(), cursor: CURSOR }),
  v.object({
    type: v.literal('save'),
    format: SAVE_FORMAT,
    bytes: v.custom<Uint8Array>((bytes) => ArrayBuffer.isView(bytes)),
  }),
  v.object({ type: v.literal('error'), message: v.string() }),
]);
export type PageMessage = v.InferOutput<typeof PAGE_MESSAGE>;

export const isPageMessage = (message: unknown): message is PageMessage => v.is(PAGE_MESSAGE, message);

/** How many matrices keep their tab and view after the panel has left them. */
export const MOST_REMEMBERED = 16;

/** What the page keeps with `setState`. Any change but a new optional field needs a new version and a migration. */
export const SAVED_STATE = v.object({
  version: v.literal(1),
  identity: v.string(),
  pinned: lenient(v.boolean()),
  /** The host's part, which it reads back after a window reload. */
  source: v.optional(v.unknown()),
  /** The page's part: zoom, pan, focus, and what each scene keeps. */
  view: v.optional(v.unknown()),
  /** The views of other identities, the latest first. */
  earlier: lenient(v.array(v.object({ identity: v.string(), view: v.unknown() }))),
});
export type SavedState = v.InferOutput<typeof SAVED_STATE>;
