import * as vscode from 'vscode';
import type { Folding } from '../../../core/fold';
import { sizeText, type Grid } from '../../../core/grid';
import type { RecordedTrack, Recording } from '../../../core/record/recording';
import type { Step, Timeline, Track } from '../../../core/timeline/timeline';
import type { WriteLog } from '../../../core/timeline/writes';
import type { OverlayLayer, RunBar, RunHead } from '../../../protocol';
import { withoutCase, type ShownRun } from '../../../verdict';
import type { Target } from '../../document/find';
import type { Operand } from '../../document/operand';
import { Picking } from '../../sources/picking';
import {
  newIdentity,
  type GridSource,
  type KeyedTrack,
  type Live,
  type Playhead,
} from '../../sources/source';
import { askForFolding } from '../../ui/folding';
import type { VerdictContent } from '../content';
import { TimelineInquiry } from '../inquiry';
import { StepMark } from '../lines';
import { BLANK, laneAt, type Lane } from './lane';
import { laidOn, orderOn } from './places';
import { firstShown, folded, fullGridOf, nameOf, notesOn, touchOf, widthText } from './tracks';

const LONGEST_PRINTED = 2000;

/** The grids of a recorded run, at one of its steps. It can be shown again after it has been disposed of. */
export class RunSource implements GridSource, Live {
  readonly identity = newIdentity();
  readonly live = this;
  readonly inquiry = new TimelineInquiry();
  readonly isCurrent = true;
  readonly obstacle = undefined;
  readonly timeline: Timeline;
  operands: readonly Operand[] = [];
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  readonly onDidEnd = new vscode.EventEmitter<never>().event;
  private readonly recording: Recording;
  private readonly picking = new Picking();
  private readonly chosen: Set<RecordedTrack>;
  private readonly folds = new Map<RecordedTrack, { readonly folding: Folding; readonly track: Track }>();
  private mark: StepMark | undefined;
  private index: number;
  private all: readonly Lane[] = [];
  private shown: readonly Lane[] = [];

  /** `lines` are those of the code that ran. `needed` is a track that must be among the first shown. */
  constructor(
    run: ShownRun,
    public ending: VerdictContent,
    lines: readonly string[],
    needed?: RecordedTrack,
  ) {
    const recording = (this.recording = run.recording);
    const stepAt = (index: number): Step => {
      const step = recording.stepAt(index);
      const line = step.line ?? (index === recording.count - 1 ? run.verdict.line : undefined);
      return { ...step, line, text: lines[(line ?? 0) - 1], uri: this.ending.verdict.uri };
    };
    this.timeline = {
      count: recording.count,
      tracks: recording.tracks,
      passEnds: recording.passEnds,
      stepAt,
    };
    this.index = recording.count - 1;
    this.chosen = firstShown(run, [needed, recording.outside?.track]);
    this.compose();
  }

  get candidates(): readonly Operand[] {
    const operands = this.picking.pickedFirst(this.all).map(({ operand }) => operand);
    return operands.filter(({ grid }) => grid !== BLANK);
  }

  /** Those of its grids, the picked one first. */
  get tracks(): readonly KeyedTrack[] {
    return this.picking.pickedFirst(this.all);
  }

  get numbers(): Live['numbers'] {
    return this.shown.map(({ numbers }) => numbers);
  }

  /** For each grid that is sent as numbers, its writes. */
  get denseLogs(): readonly (WriteLog | undefined)[] {
    return this.shown.map(({ numbers, recorded }) => numbers && recorded.log);
  }

  get isPartial(): boolean {
    return this.operands.some(({ grid }) => grid === BLANK);
  }

  get playhead(): Playhead {
    const seek = (index: number): void => {
      this.index = index;
      this.compose();
      this.changed.fire();
    };
    const { timeline, index, shown: tracks, laid } = this;
    const orderOf: Playhead['orderOf'] = (grid) => {
      const set = laid.find(({ track, on }) => on === grid && track.overlay?.container === 'set')?.track;
      const { recorded, operand } = tracks[grid];
      return set && recorded.writeCount === 0 ? orderOn(operand.grid, set, index) : undefined;
    };
    const laidTracks = laid.map(({ track }) => track);
    return { timeline, index, tracks, laidTracks, unit: 'statement', seek, orderOf };
  }

  get runBar(): RunBar {
    const { recording, index, shown } = this;
    const { outside, output, count } = recording;
    const { printed = 0 } = recording.stepAt(index);
    return {
      grids: shown.map(({ key, track, operand }) => ({
        id: key,
        isBlank: operand.grid === BLANK,
        // The step that crashed is the one before the end.
        outside: outside?.track === track && index >= count - 2 ? touchOf(outside) : undefined,
      })),
      printed: output === '' ? undefined : output.slice(Math.max(0, printed - LONGEST_PRINTED), printed),
    };
  }

  get head(): RunHead {
    const { recording, shown, ending } = this;
    const drawn = [...shown.map(({ recorded }) => recorded), ...this.laid.map(({ track }) => track)];
    return {
      verdict: { ...withoutCase(ending.verdict), shown: { ...ending.shown, grids: [] } },
      tabs: recording.tracks.map((track) => ({
        name: nameOf(track, recording),
        isShown: drawn.includes(track),
        width:
          track.kind === 'flat' && drawn.includes(track)
            ? widthText(this.folds.get(track)?.folding)
            : undefined,
      })),
      notes: shown.flatMap(({ recorded }) => notesOn(recorded, recording)),
    };
  }

  /** The tracks of places, each on a grid that it fits. */
  get layers(): OverlayLayer<Grid>[] {
    return this.laid.map(({ track, on }, slot) => ({
      slot,
      on,
      name: nameOf(track, this.recording),
      ...laidOn(this.operands[on].grid, track, this.index),
    }));
  }

  keyOf(track: RecordedTrack): string {
    return JSON.stringify([this.recording.tracks.indexOf(track), this.folds.get(track)?.folding]);
  }

  pick(key: string): void {
    this.picking.pick(key);
  }

  /** Shows or hides a track, or under a solver's tab gives it to the solver. The last grid stays. */
  toggle(index: number): void {
    const track = this.recording.tracks.at(index);
    if (!track) return;
    const isLast = this.all.length === 1 && this.all[0].recorded === track;
    if (this.chosen.has(track) && (!this.picking.isNarrowed || track.overlay) && !isLast)
      this.chosen.delete(track);
    else {
      this.chosen.add(track);
      if (!track.overlay) this.pick(this.keyOf(track));
    }
    this.compose();
  }

  async fold(index: number): Promise<void> {
    const track = this.recording.tracks.at(index);
    const list = track?.kind === 'flat' && fullGridOf(track, this.recording);
    if (!list) return;
    const folding = await askForFolding(track.name, list);
    this.folds.set(track, { folding, track: folded(track, folding) });
    this.pick(this.keyOf(track));
    this.compose();
  }

  setVisible(isVisible: boolean): void {
    (this.mark ??= new StepMark()).show(isVisible ? this.timeline.stepAt(this.index) : undefined);
  }

  narrowTo(operands: readonly Operand[] | undefined): void {
    this.picking.narrowTo(operands);
    this.compose();
  }

  catchUp = (): Promise<void> => Promise.resolve();
  holds = (operands: readonly Operand[]): boolean => this.picking.holds(operands);
  target = (): Target => ({ operands: this.candidates });
  actionsOn = (): object => ({});
  /** Only its verdict is kept, and the panel saves that. */
  save = (): Promise<object> => Promise.resolve({});

  dispose(): void {
    this.mark?.dispose();
    this.mark = undefined;
  }

  private get laid(): { readonly track: RecordedTrack; readonly on: number }[] {
    const grids = this.shown.map(({ track }) => track);
    return this.recording.tracks.flatMap((track) => {
      const { fits = [], container } = (this.chosen.has(track) && track.overlay) || {};
      const shown = fits.filter((each) => grids.includes(each));
      // A shade would muddle the colours of a table that is being filled, so a set prefers the map beside that.
      const alike = shown.filter(({ log }) => sizeText(log.size) === sizeText(shown[0].log.size));
      const under = alike.at(container === 'set' ? -1 : 0);
      return under ? { track, on: grids.indexOf(under) } : [];
    });
  }

  private compose(): void {
    const { recording, chosen } = this;
    const isLaid = ({ overlay }: RecordedTrack): boolean =>
      overlay?.fits.some((each) => chosen.has(each) && !this.folds.has(each)) ?? false;
    this.all = recording.tracks
      .filter((recorded) => chosen.has(recorded) && !isLaid(recorded))
      .map((recorded) => {
        const track = this.folds.get(recorded)?.track ?? recorded;
        return laneAt(this.index, this.keyOf(recorded), nameOf(recorded, recording), recorded, track);
      });
    this.shown = this.picking.shownAmong(this.all);
    this.operands = this.shown.map(({ operand }) => operand);
  }
}
