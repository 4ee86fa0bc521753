import type { Cell, Size } from '../grid';
import type { Timeline, Track } from '../timeline/timeline';
import type { WriteLog } from '../timeline/writes';
import type { WhyPlain } from './events';

/** A variable of a recorded run, or the boards that it printed. */
export interface RecordedTrack extends Track {
  /**
   * `flat` is a list of plain values, as one row. `places` is a set, queue or list of cells, as a grid that has only
   * those. It and a dictionary have their coordinates as `labels`, since those may be negative.
   */
  readonly kind: 'grid' | 'flat' | 'places' | 'printed';
  /** The function that the variable belongs to, or '' for a global or a member. */
  readonly owner: string;
  /** The step at which it first has a cell. */
  readonly firstStep: number;
  /** Beside the cells that it was first seen with. */
  readonly writeCount: number;
  readonly log: WriteLog;
  /** Of a fixed array whose grids hold only the part in use. */
  readonly wholeSize?: Size;
  /** For `places`. */
  readonly overlay?: {
    /** The grids that all its places fit, the likeliest first. */
    readonly fits: readonly RecordedTrack[];
    readonly container: 'set' | 'queue' | 'list';
  };
  /** The cells of a step that were written, even with the value that they had. */
  writtenAt(step: number): readonly Cell[];
}

/** What one run did to its grids. Its last step is the end of the run, and writes nothing. */
export interface Recording extends Timeline<RecordedTrack> {
  /** What the steps' `printed` count in. */
  readonly output: string;
  /** Where the index pointed that ended the run. A row that is out of range may have no column. */
  readonly outside?: { readonly track: RecordedTrack; readonly row: number; readonly column?: number };
  /** Where recording stopped while the run went on, and at which limit. */
  readonly cut?: { readonly limit: 'writes' | 'size'; readonly line?: number };
  /** The variables that were left out for their number of cells. */
  readonly tooLarge: readonly string[];
  /** Why the code ran unrecorded, so that only its printed boards are steps. */
  readonly plain?: WhyPlain;
}
