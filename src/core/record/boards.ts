import { valueAt, type Value } from '../grid';
import { languageOf } from '../languages';
import { read } from '../read';
import { stackAt } from '../read/frames/at';
import type { Frame } from '../read/frames/stack';
import { Source } from '../read/text/source';
import type { Steps } from '../steps';
import { ABSENT_CODE } from '../timeline/codes';
import { WriteLog } from '../timeline/writes';
import type { StepLog } from './steps';

/** Boards are looked for in so much of the output. */
const LONGEST_SEARCHED = 1 << 24;

const isWord = ({ kind, text }: Value): boolean =>
  kind === 'string' && /^\p{L}{2}/u.test(text) && !/^inf/i.test(text);

/** The boards that a run printed, each a step of the statement that printed its last cell. */
export class PrintedBoards {
  readonly log: WriteLog;
  private next = 0;

  private constructor(
    private readonly frames: readonly Frame[],
    private readonly steps: StepLog,
  ) {
    const most = (side: 'rows' | 'columns'): number =>
      frames.reduce((longest, { matrix }) => Math.max(longest, matrix.grid[side]), 0);
    this.log = new WriteLog({ rows: most('rows'), columns: most('columns') }, steps.codes);
  }

  static *in(output: string, steps: StepLog): Steps<PrintedBoards> {
    const text = output.slice(0, LONGEST_SEARCHED);
    const source = new Source(text, languageOf(), {}, { ragged: true });
    const whole = { start: 0, end: text.length };
    const stack = text.trim() === '' ? { frames: [] } : yield* stackAt(source, whole);
    if (stack) return new PrintedBoards(stack.frames, steps);
    const matrix = yield* read(new Source(text, languageOf()), whole);
    // Lines such as `at 0 1` line up too.
    const isBoard = matrix.ok && matrix.grid.rows > 1 && !matrix.grid.values.some(isWord);
    return new PrintedBoards(isBoard ? [{ matrix }] : [], steps);
  }

  /** Takes the output to have come this far. */
  printTo(end: number): void {
    const { frames, steps, log } = this;
    const { rows, columns } = log.size;
    for (; this.next < frames.length && frames[this.next].matrix.end <= end; this.next++) {
      const { matrix, title } = frames[this.next];
      const { grid } = matrix;
      steps.printed = matrix.end;
      steps.begin();
      const step = steps.open();
      if (title !== undefined) steps.titles.set(step, title);
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          const value = row < grid.rows && column < grid.columns ? valueAt(grid, row, column) : undefined;
          const code = value && value.kind !== 'absent' ? steps.codes.of(value) : ABSENT_CODE;
          steps.write(log, row * columns + column, code, false);
        }
      }
      // A board that is like the one before is a step too, which stepping must not pass over.
      steps.write(log, 0, log.latestCode(0), log.countUpTo(step - 1) === log.count);
      steps.begin();
    }
    steps.printed = end;
  }
}
