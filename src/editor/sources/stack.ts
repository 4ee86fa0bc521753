import * as vscode from 'vscode';
import { sizeText } from '../../core/grid';
import { languageOf } from '../../core/languages';
import { fingerprintOf } from '../../core/pairing/follow';
import { nameOf } from '../../core/pairing/names';
import { read } from '../../core/read';
import { mayBeStacked, stackAround } from '../../core/read/frames/around';
import { stackAt } from '../../core/read/frames/at';
import { LONGEST_GAP, type Frame, type Stack } from '../../core/read/frames/stack';
import { countUpTo } from '../../core/read/matrix';
import type { Source } from '../../core/read/text/source';
import type { Steps } from '../../core/steps';
import type { TextTarget } from '../document/find';
import { stampOf, type Job } from '../document/job';
import { operandAt, type Operand, type Site } from '../document/operand';
import { readAround, type LineMap } from '../document/window';
import { Frames } from './frames';
import { Trace } from './trace';

interface NamedFrame extends Frame {
  readonly name?: string;
}

const firstCellOf = ({ map, matrix }: Site): vscode.Position => map.position(matrix.cellStarts[0]);

/** The frames of a stack in one version of a document. */
export class DocumentStack extends Frames {
  private readonly stamp: string;
  private readonly ends: number[];

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly map: LineMap,
    private readonly frames: readonly NamedFrame[],
    skipped: readonly number[],
  ) {
    super(frames, (index) => frames[index].matrix.grid, skipped);
    this.stamp = stampOf(document);
    this.ends = frames.map(({ matrix }) => matrix.end);
  }

  operandAt(index: number): Operand {
    const { matrix, name } = this.frames[index];
    const neighbours = [index - 1, index + 1]
      .filter((at) => at in this.frames)
      .map((at) => ({ name: this.frames[at].name, fingerprint: fingerprintOf(this.frames[at].matrix.grid) }));
    return operandAt(this.document, this.map, matrix, name, neighbours);
  }

  indexOf({ grid, site }: Operand): number | undefined {
    const index = site?.stamp === this.stamp ? this.indexAt(site.document, firstCellOf(site)) : undefined;
    return index !== undefined && sizeText(this.frames[index].matrix.grid) === sizeText(grid)
      ? index
      : undefined;
  }

  override indexAt(document: vscode.TextDocument, position: vscode.Position): number | undefined {
    if (document !== this.document || stampOf(document) !== this.stamp) return undefined;
    const offset = this.map.offset(position);
    const index = countUpTo(this.ends, offset - 1);
    if (index === this.count) return undefined;
    const { matrix, title } = this.frames[index];
    const isOnTitle =
      title !== undefined &&
      position.line >=
        this.map.position(index > 0 ? this.ends[index - 1] : matrix.start).line - Number(index === 0) &&
      document.lineAt(position.line).text.includes(title);
    return offset >= matrix.start || isOnTitle ? index : undefined;
  }
}

/** Each frame is marked as read in the way that was needed, so that it is read so again after an edit. */
function* inDocument(
  document: vscode.TextDocument,
  source: Source,
  map: LineMap,
  { frames, skipped }: Stack,
): Steps<DocumentStack | undefined> {
  if (frames.length < 2 || source.isTooShort) return undefined;
  const named: NamedFrame[] = [];
  for (const { matrix, title } of frames) {
    const marked = { ...matrix, isGenerous: true, readAs: source.options.as };
    named.push({ matrix: marked, title, name: nameOf(source, matrix) });
    yield;
  }
  return new DocumentStack(
    document,
    map,
    named,
    skipped.map(({ start }) => map.position(start).line + 1),
  );
}

/** Up to LONGEST_GAP characters on one side of a position. */
function textBeside(document: vscode.TextDocument, from: vscode.Position, step: 1 | -1): string {
  const own = document.lineAt(from.line).text;
  const { character } = from;
  let text =
    step < 0
      ? own.slice(Math.max(0, character - LONGEST_GAP), character)
      : own.slice(character, character + LONGEST_GAP);
  for (
    let line = from.line + step;
    text.length < LONGEST_GAP && line >= 0 && line < document.lineCount;
    line += step
  ) {
    const next = document.lineAt(line).text;
    text = step < 0 ? `${next.slice(-LONGEST_GAP)}\n${text}` : `${text}\n${next.slice(0, LONGEST_GAP)}`;
  }
  return text;
}

/** The stack that a matrix is a frame of. Undefined for a lone one. */
export async function stackOf(site: Site, job: Job): Promise<DocumentStack | undefined> {
  const { document, range, matrix } = site;
  const [before, after] = [textBeside(document, range.start, -1), textBeside(document, range.end, 1)];
  if (!mayBeStacked(matrix.form, before, after, languageOf(document.languageId))) return undefined;
  function* reader(source: Source, map: LineMap): Steps<DocumentStack | undefined> {
    const own = yield* read(source, { start: map.offset(firstCellOf(site)) });
    if (!own.ok || source.isTooShort) return undefined;
    return yield* inDocument(document, source, map, yield* stackAround(source, own));
  }
  return readAround(document, [range], job, reader, { as: matrix.readAs, ragged: true });
}

/** The same for any grid, also one from a trace that no document holds. */
export async function framesOf(operand: Operand, job: Job): Promise<Frames | undefined> {
  const frames = operand.site ? await stackOf(operand.site, job) : Trace.placeOf(operand.grid)?.trace;
  return frames?.indexOf(operand) === undefined ? undefined : frames;
}

/** The stack that a cursor or a selection means as a whole, and the frame to open it at. */
export function stackPointedAt(
  { document, ranges, options }: TextTarget,
  job: Job,
): Promise<{ frames: Frames; index: number } | undefined> {
  function* reader(source: Source, map: LineMap): Steps<{ frames: Frames; index: number } | undefined> {
    const stack = yield* stackAt(source, map.span(ranges[0]));
    const frames = stack && (yield* inDocument(document, source, map, stack));
    return stack && frames && { frames, index: stack.index };
  }
  return readAround(document, ranges, job, reader, { ...options, ragged: true });
}
