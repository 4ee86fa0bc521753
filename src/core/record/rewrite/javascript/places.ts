import { escapePattern } from '../../../read/text/source';
import type { RewrittenJavaScript } from '.';

/** How Node begins its report of an uncaught error: the place, the line of code, and a mark under it. */
const QUOTED = /^(.+):(\d+)\r?\n(.*)\r?\n([ \t]*)(\^*)\r?\n/gm;
const RECORDER_FILE = /[\\/]record(?:er|-\w+)\.js$/;

/** What Node wrote to standard error, with the lines and columns of the person's code in place of the copy's. */
export function withOwnPlaces(text: string, { plan, added }: RewrittenJavaScript, copy: string): string {
  const lines = plan.source.split('\n');
  let next = 0;
  const starts = lines.map(({ length }) => (next += length + 1) - length - 1);
  /** Columns count from 0. One in what was put in gives the place where that was put. */
  const ownColumn = (line: number, column: number): number => {
    const { length } = lines[line - 1] ?? '';
    let shifted = 0;
    for (let own = 0; own < length; own++) {
      shifted += added.get(starts[line - 1] + own) ?? 0;
      if (own + shifted >= column) return own;
    }
    return length;
  };
  const frames = new RegExp(String.raw`(${escapePattern(copy)}):(\d+):(\d+)`, 'g');
  const mended = text.replace(
    frames,
    (_, file: string, line: string, column: string) =>
      `${file}:${line}:${ownColumn(Number(line), Number(column) - 1) + 1}`,
  );
  const quote = (file: string, line: number, start: number, end: number): string => {
    const code = lines[line - 1];
    const mark = code.slice(0, start).replace(/[^\t]/g, ' ') + '^'.repeat(Math.max(1, end - start));
    return `${file}:${line}\n${code}\n${mark}\n`;
  };
  return mended.replace(
    QUOTED,
    (whole, file: string, number: string, _, gap: string, mark: string, offset: number) => {
      const line = Number(number);
      if (file.endsWith(copy) && line <= lines.length)
        return quote(
          file,
          line,
          ownColumn(line, gap.length),
          ownColumn(line, gap.length + mark.length - 1) + 1,
        );
      // The stack ran out inside the recorder.
      const frame = RECORDER_FILE.test(file) && mended.slice(offset).matchAll(frames).next().value;
      return frame ? quote(frame[1], Number(frame[2]), Number(frame[3]) - 1, 0) : whole;
    },
  );
}
