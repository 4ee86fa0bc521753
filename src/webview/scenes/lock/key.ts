import { isOn, type Board } from '../../../core/board';
import type { Area } from '../../../core/grid';
import { turned } from '../../../core/orient';
import { tally, type Placement, type Tally } from '../../../core/solvers/lock/placement';
import { grown, union, whole } from '../../canvas/geometry';
import { between, footprint, keptNear, poseOf, type Pose } from './pose';

/** The key as it lies on the lock, or moves over it. */
export class MovingKey {
  placement: Placement = { turns: 0, row: 0, column: 0 };
  /** Present while the key is on its way to `placement`. */
  pose: Pose | undefined;
  /** The room that the picture needs. It only grows, so that the picture keeps still. */
  bounds: Area;
  /** Counts the changes to what lies where. */
  version = 0;
  private placed: Board;
  private counted: Tally | undefined;
  private frame = 0;

  constructor(
    readonly key: Board,
    readonly lock: Board,
    private readonly changed: () => void,
    signal: AbortSignal,
  ) {
    this.placed = key;
    this.bounds = whole(lock);
    signal.addEventListener('abort', () => cancelAnimationFrame(this.frame));
  }

  get area(): Area {
    return footprint(this.key, this.placement);
  }

  get tally(): Tally {
    return (this.counted ??= tally(this.key, this.lock, this.placement));
  }

  /** Whether a bump of the key lies on this cell of the lock. */
  hasBumpAt(row: number, column: number): boolean {
    return !this.pose && isOn(this.placed, row - this.placement.row, column - this.placement.column);
  }

  put(placement: Placement): void {
    cancelAnimationFrame(this.frame);
    if (placement.turns !== this.placement.turns) this.placed = turned(this.key, placement.turns);
    this.placement = keptNear(this.key, this.lock, placement);
    this.pose = this.counted = undefined;
    this.version++;
  }

  makeRoom(): void {
    this.bounds = union(this.bounds, union(this.area, grown(whole(this.lock), 1)));
  }

  /** Puts the key there at once, and shows it travelling, by `turns` quarter turns where that is given. */
  glide(to: Placement, milliseconds: number, turns = to.turns - this.placement.turns): void {
    const from = poseOf(this.key, this.placement);
    this.put(to);
    this.makeRoom();
    const end = { ...poseOf(this.key, this.placement), turns: from.turns + turns };
    const still = turns === 0 && from.row === end.row && from.column === end.column;
    if (still || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const start = performance.now();
    const advance = (): void => {
      const progress = (performance.now() - start) / milliseconds;
      this.pose = progress < 1 ? between(from, end, progress) : undefined;
      if (this.pose) this.frame = requestAnimationFrame(advance);
      else this.version++;
      this.changed();
    };
    this.pose = from;
    this.frame = requestAnimationFrame(advance);
  }
}
