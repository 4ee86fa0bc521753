import { languageOf } from '../../core/languages';
import { nameAndGroup } from '../../core/pairing/neighbours';
import { onlyOf, readAll } from '../../core/read';
import { Source, type Alternative } from '../../core/read/text/source';
import { finish } from '../../core/steps';
import { describe } from '../../core/wording';
import type { Found } from './find';
import type { Job } from './job';
import type { Complaint, Operand } from './operand';

/** The one or two matrices in copied text, named `fallbackName` where the text gives no name. */
export async function findInText(
  text: string,
  fallbackName: string,
  job: Job,
  as?: Alternative,
): Promise<Found | Complaint> {
  const source = new Source(text, languageOf(), {}, { as, ragged: true });
  const place = { start: 0, end: text.length };
  const readings = await job.run(readAll(source, place));
  const operands: Operand[] = [];
  for (const { reading, name } of finish(
    nameAndGroup(source, readings.length === 2 ? readings : [onlyOf(readings, place)]),
  )) {
    if (!reading.ok) {
      const line = text.slice(0, reading.start).split('\n').length;
      return {
        ok: false,
        problem: reading.problem,
        message: describe(reading.problem, line),
        alternatives: reading.alternatives,
      };
    }
    const { grid, notes, alternative } = reading;
    operands.push({ grid, name: name ?? fallbackName, notes, alternative });
  }
  return { ok: true, operands };
}
