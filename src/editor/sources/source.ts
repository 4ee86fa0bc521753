import * as vscode from 'vscode';
import type { Cell } from '../../core/grid';
import type { Choices } from '../../core/solvers/parameter';
import type { Steps } from '../../core/steps';
import type { ValuesAt } from '../../core/timeline/changes';
import type { NumberGrid } from '../../core/timeline/numbers';
import type { Timeline, Track } from '../../core/timeline/timeline';
import type { CellAddress, WatchBar, WatchRequest } from '../../protocol';
import type { Target } from '../document/find';
import type { Operand } from '../document/operand';
import type { Storing } from './saved';

/** What a person can do to the cells of one grid, in the place that it comes from. */
export interface CellActions {
  reveal?(cell: Cell): Promise<void>;
  /** `on` is the value that was chosen as on. */
  toggle?(cell: Cell, on: string | undefined): Promise<void>;
}

/** How a source's grids relate to an editor. */
export interface TextLink {
  readonly document: vscode.TextDocument | undefined;
  touches(document: vscode.TextDocument, range: vscode.Range): boolean;
  cellAt(document: vscode.TextDocument, position: vscode.Position): CellAddress | undefined;
}

/** The origin of a source is gone. */
export interface SourceEnd {
  readonly reason: string;
  /** A source of the last grids, for a panel that is to keep them. */
  remains?(): GridSource;
}

/** The track of one of the panel's grids. Its key stays the same from step to step, and tells it from the others. */
export interface KeyedTrack {
  readonly key: string;
  readonly track: Track;
  /** The place of its top-left cell, where that differs from step to step. */
  readonly origin?: Cell;
  readonly valuesAt?: ValuesAt;
}

/** Where the panel's grids stand in a timeline. */
export interface Playhead {
  readonly timeline: Timeline;
  readonly index: number;
  /** One for each of the grids. */
  readonly tracks: readonly (KeyedTrack | undefined)[];
  /** Those that are laid on them. */
  readonly laidTracks?: readonly Track[];
  /** What a step is. A frame and a stop are snapshots, and a run's step is a statement. */
  readonly unit: 'frame' | 'stop' | 'statement';
  /** What holds for every step, such as that a block is left out. */
  readonly note?: string;
  seek(index: number): void;
  /** For a grid that is only searched: the order in which its cells were reached, in place of that of its writes. */
  orderOf?(grid: number): Steps<Int32Array> | undefined;
}

/** What a source that follows a program has beside its grids. It keeps its own timeline. */
export interface Live {
  readonly playhead: Playhead;
  readonly bar?: WatchBar;
  /** For each grid, a form of it that is quicker to send, if it has one. */
  readonly numbers?: readonly (NumberGrid | undefined)[];
  /** The id of the stop that a person has gone back to, if any. */
  readonly visitedStop?: string;
  /** Whether some rows have yet to come. */
  readonly isPartial: boolean;
  /** It reads nothing while it is hidden. */
  setVisible(isVisible: boolean): void;
  /** Has it give only these of its grids, for a solver, or else all again. */
  narrowTo(operands: readonly Operand[] | undefined): void;
  receive?(request: WatchRequest): Promise<void>;
}

/** Where the panel's grids come from. */
export interface GridSource {
  /** The page keeps zoom and focus for as long as this stays the same, whatever the grids hold. */
  readonly identity: string;
  /** The grids as they last could be read. A new list means new contents. */
  readonly operands: readonly Operand[];
  /** Where it follows edits: the choices that it was made with, about the same cells as then. */
  readonly choices?: Choices;
  /** Where it has more grids than a solver takes: all that are whole, the picked one first. */
  readonly candidates?: readonly Operand[];
  /** False while their origin has changed and they have not followed. */
  readonly isCurrent: boolean;
  /** Why they cannot follow, once that is known. */
  readonly obstacle: string | undefined;
  /** Whether the obstacle is that nothing stands where they did. */
  readonly isGone?: boolean;
  readonly onDidChange: vscode.Event<void>;
  readonly onDidEnd: vscode.Event<SourceEnd>;
  /** Fires, with the grids as they stand there, when an origin that was gone is back. */
  readonly onDidReturn?: vscode.Event<readonly Operand[]>;
  readonly link?: TextLink;
  readonly live?: Live;
  /** Resolves once the grids are current or have an obstacle. */
  catchUp(): Promise<void>;
  /** Whether these are its own grids, in its own order. */
  holds(operands: readonly Operand[]): boolean;
  /** What a command acts on while the panel has the focus. */
  target(): Target;
  actionsOn(grid: number): CellActions;
  /** Takes back the origin's last edit, such as a toggle, or makes it again. It may move the keyboard focus. */
  retrace?(step: 'undo' | 'redo'): Promise<void>;
  /** Its fields of the panel's saved state. */
  save(storing: Storing): Promise<object>;
  dispose(): void;
}

export const newIdentity = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');
