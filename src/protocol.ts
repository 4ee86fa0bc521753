import type { Cell, Grid } from './core/grid';

/** A cell of one of the subject's grids. */
export interface CellAddress extends Cell {
  readonly grid: number;
}

export interface Pictured {
  readonly grid: Grid;
  /** What to call it: a variable's name, a line number, "Clipboard". A person's text. */
  readonly name: string;
  /** Whether it stands in a document, so that picking a cell can reveal its text. */
  readonly linked: boolean;
  /** Whether its cells can be toggled. */
  readonly editable: boolean;
}

/** One matrix, or the pair that a solver takes, in the order of its roles. */
export interface MatrixSubject {
  readonly kind: 'matrix';
  readonly grids: readonly Pictured[];
  /** A solver's id, or null for the plain grid. */
  readonly solver: string | null;
  /** The value that the person chose as on. */
  readonly on?: string;
  /** Something to say beside the summary, such as a skipped header or why there is no second grid. */
  readonly note?: string;
}

export interface ComparisonSubject {
  readonly kind: 'comparison';
  /** Expected, then actual. */
  readonly grids: readonly Pictured[];
}

/** A failing case from Check My Solution, as plain data that survives JSON. */
export interface Counterexample {
  readonly kind: 'counterexample';
  readonly solver: string;
  /** The document that was checked, as a URI. */
  readonly uri: string;
  /** The arguments, in the order of the solver's roles. */
  readonly input: readonly (readonly (readonly (number | boolean)[])[])[];
  readonly verdict: 'wrong' | 'crashed' | 'timeout';
  /** What went wrong, in words. It may quote the solution's own error. */
  readonly message: string;
  /** What the solution returned: any JSON value, and absent after a crash or a timeout. */
  readonly actual?: unknown;
  /** What the solution printed on this case. */
  readonly output: string;
  /** The case as a call in the solution's language. */
  readonly call: string;
  /** The line of a crash, counted from 1. */
  readonly line?: number;
}

export type Subject = MatrixSubject | ComparisonSubject | Counterexample;

export type HostMessage =
  | {
      readonly type: 'show';
      readonly subject: Subject;
      /** Stays the same while the same matrix is shown, through edits and reloads; the view resets when it changes. */
      readonly identity: string;
      /** Changes with every picture. The page quotes it, so that nothing acts on text that has since changed. */
      readonly revision: number;
      /** Plain data for the page to keep as `source` in its saved state. */
      readonly source: unknown;
    }
  | {
      /** Follows every `show`, and any change of its own. */
      readonly type: 'status';
      readonly pinned: boolean;
      /** Why the picture no longer matches the text. */
      readonly broken?: string;
    }
  | { readonly type: 'empty'; readonly reason: string }
  | { readonly type: 'cursor'; readonly cell: CellAddress | null };

export type PageMessage =
  | { readonly type: 'ready' }
  | { readonly type: 'pick' | 'toggle'; readonly revision: number; readonly cell: CellAddress }
  | { readonly type: 'pin'; readonly pinned: boolean }
  | { readonly type: 'mode'; readonly solver: string | null }
  /** Exchange the two grids; ask which value is on; and the three actions of a counterexample. */
  | { readonly type: 'swap' | 'chooseOn' | 'copyCall' | 'checkAgain' | 'revealCrash' }
  | { readonly type: 'savePng'; readonly bytes: Uint8Array }
  | { readonly type: 'error'; readonly message: string };

/** What the page keeps with `setState`. The host reads it back after a window reload. */
export interface SavedState {
  readonly version: 1;
  readonly identity: string;
  readonly source: unknown;
  readonly pinned: boolean;
  /** The page's own: zoom, pan, focus, key position. */
  readonly view: unknown;
}
