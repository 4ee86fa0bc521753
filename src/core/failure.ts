/** UTF-16 offsets; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Why a text gave no answer. `wording.ts` puts it into words. */
export type Defect =
  | { code: 'no-grid'; cause: 'nothing' | 'words' | 'missing-comma' | 'absent' }
  | { code: 'no-grid'; cause: 'not-a-value' | 'not-a-row'; text: string }
  | { code: 'ragged'; row: number; length: number; usual: number; alone: boolean }
  | { code: 'unclosed'; opener: string }
  | { code: 'truncated' }
  | { code: 'too-large'; limit: 'cells' | 'values' | 'depth'; most: number }
  | { code: 'not-binary'; row: number; column: number; text: string }
  | { code: 'bad-size'; rows: number; columns: number; multiple: number }
  | { code: 'need-two' }
  | { code: 'need-option'; name: 'from' | 'walls' }
  | { code: 'bad-option'; cause: 'form'; name: string; example: string }
  | { code: 'bad-option'; cause: 'gone'; name: string }
  | { code: 'bad-option'; cause: 'no-value'; text: string }
  | { code: 'bad-option'; cause: 'outside'; row: number; column: number }
  | { code: 'ambiguous'; cause: 'several' | 'line' | 'partner' | 'gap' | 'marker' | 'label' | 'labels' }
  | { code: 'ambiguous'; cause: 'size-or-row' | 'more-rows' };

/** A problem, and where its cause stands in the text. */
export interface Fault extends Span {
  readonly ok: false;
  readonly problem: Defect;
}

export function fail(problem: Defect, at: Span): Fault {
  return { ok: false, problem, start: at.start, end: at.end };
}
