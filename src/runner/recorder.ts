import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Halt } from '../core/check/halt';
import { replay } from '../core/record';
import { MOST_RECORDED_BYTES, MOST_WRITES } from '../core/record/limits';
import { Unrecordable, type Declaration, type WhyPlain } from '../core/record/events';
import type { Recording } from '../core/record/recording';
import { MEGABYTE } from './limits';
import type { Scratch } from './scratch';
import { Transcript } from './transcript';

const LOG = 'recording.log';
/** Of the beginning of the output, and of its end. */
const KEPT_OUTPUT = 8 * MEGABYTE;
/** The time up to the log's last growth is not counted, as far as this rate allows. The recorders are quicker. */
const SECONDS_PER_MEGABYTE = 0.1;
/** For the steps that write nothing, such as those that only name a grid. */
const SPARE_STEPS = 10_000;
const SLICE_MILLISECONDS = 10;
const LINE_BREAK = 10;

function* linesOf(bytes: Buffer): Iterable<string> {
  for (let start = 0, end; (end = bytes.indexOf(LINE_BREAK, start)) >= 0; start = end + 1)
    yield bytes.toString('utf8', start, end);
}

/** The runner's side of one recorded run: it has the code built to record, and reads what was logged. */
export class Recorder {
  private scratch: Scratch | undefined;
  private declarations: readonly Declaration[] = [];
  private plain: WhyPlain | undefined;

  constructor(private readonly mostWrites = MOST_WRITES) {}

  /** For the processes of a recorded build. */
  envIn({ folder, limits }: Scratch): NodeJS.ProcessEnv {
    return {
      CHECK_RECORD: join(folder, LOG),
      // The replay counts the writes. A recorder only has to stop soon after that many.
      CHECK_RECORD_STEPS: String(this.mostWrites + SPARE_STEPS),
      CHECK_RECORD_BYTES: String(Math.min(MOST_RECORDED_BYTES, limits.solution.files * MEGABYTE)),
    };
  }

  declare(declarations: readonly Declaration[]): void {
    this.declarations = declarations;
  }

  /** Builds to record if that can be done, and else plain, so that a mistake in the code is told in the plain words. */
  async build<Built>(
    canRecord: boolean,
    newScratch: () => Scratch,
    make: (scratch: Scratch, recorder?: Recorder) => Promise<Built>,
  ): Promise<Built> {
    try {
      if (!canRecord) throw new Unrecordable({ cause: 'language' });
      return await make(this.listenTo(newScratch()), this);
    } catch (error) {
      if (error instanceof Unrecordable) this.plain = error.why;
      else if (error instanceof Halt && error.result.stage === 'compile')
        this.plain = { cause: 'compile', line: error.result.line };
      else throw error;
    }
    return make(this.listenTo(newScratch()));
  }

  /** All that the run printed: for a program, on standard output. */
  get output(): string {
    return this.scratch?.transcript?.text() ?? '';
  }

  /** It lets other work in as it reads, and throws if the run is cancelled meanwhile. */
  async recording(): Promise<Recording> {
    const { scratch, plain, mostWrites, output } = this;
    scratch?.throwIfClosed();
    const bytes = scratch ? readFileSync(join(scratch.folder, LOG)) : Buffer.alloc(0);
    const declared = JSON.stringify(this.declarations);
    function* log(): Iterable<string> {
      yield declared;
      yield* linesOf(bytes);
    }
    const steps = replay({ log, output, plain, mostWrites });
    for (let deadline = 0; ;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (performance.now() < deadline) continue;
      await nextTurn();
      scratch?.throwIfClosed();
      deadline = performance.now() + SLICE_MILLISECONDS;
    }
  }

  private listenTo(scratch: Scratch): Scratch {
    const path = join(scratch.folder, LOG);
    scratch.write(LOG, '');
    scratch.transcript = new Transcript(KEPT_OUTPUT);
    let bytes = 0;
    let extra = 0;
    scratch.extraSeconds = (used) => {
      const { size = 0 } = statSync(path, { throwIfNoEntry: false }) ?? {};
      if (size > bytes) extra = Math.min(used, (size / MEGABYTE) * SECONDS_PER_MEGABYTE);
      bytes = size;
      return extra;
    };
    return (this.scratch = scratch);
  }
}
