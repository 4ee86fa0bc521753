import { LONGEST_SENTENCE, type Sentence } from '../page';
import { ENGLISH_LAYOUT } from './english';
import { FORMAT_FOLLOWS, isFormatLine, readFormat } from './format';
import { KOREAN_LAYOUT } from './korean';
import type { LayoutClause, LayoutWording } from './wording';

// Divides an input section into the parts of the layout, and the sentences that say something else.

/** One line or block of the input, from all the clauses that describe it. */
export interface StatedPart extends Pick<LayoutClause, 'names' | 'height' | 'width' | 'spacing'> {
  readonly isBlock: boolean;
  readonly nouns: readonly string[];
  /** The sentence that first gives it. */
  readonly written: string;
}

/** A sentence, or a piece of one, that is still to be read. `§` in its text is the values of the part that it follows. */
export interface LooseSentence extends Sentence {
  /** The index of that part. */
  readonly part: number;
}

export interface InputSection {
  readonly parts: StatedPart[];
  readonly loose: LooseSentence[];
  /** The name of the number of tests. */
  tests?: string;
  closing?: string;
  /** Whether a clause that seems to give lines was not wholly understood. Only samples can then vouch for the layout. */
  hasGap?: boolean;
}

/** Brackets, which may have one pair inside: `(1 <= K <= min(N, M))`. */
const BRACKETS = /\((?:[^()]|\([^()]{0,40}\)){1,200}\)/g;
/** In brackets after a name or a noun, what it may be: `N(100 이하의 자연수)`. */
const QUALITY = /^\d.*(?:자연수|정수|(?:또는|혹은) \d)$/;

/** A clause that may add a line or end the input. `i번째 줄의 j번째 수` only points at a cell. */
const GIVES_LINES =
  /(?<!번째 )줄|번째 줄(?:부터|까지|에는)|종료|(?<![\d'"])\w[이가] 주어|(?:empty|blank|next|following|last|first|second) .{0,20}lines?\b|\blines follow/;

export const wordingOf = (text: string): LayoutWording =>
  /[가-힣]/.test(text) ? KOREAN_LAYOUT : ENGLISH_LAYOUT;

/** `A[r][c]` and `Ar,c` give `A_r_c`. A statement counts from 1, so its subscripts are not a Problem's. */
export function withFlatSubscripts(text: string): string {
  return text
    .replace(/\b([A-Za-z])\[(\w+)\](?:\[(\w+)\])?/g, '$1_$2_$3')
    .replace(/\b([A-Za-z])_?(?:(i),([j\dnmNM])|(r),(c)|(1),(1))\b/g, '$1_$2$4$6_$3$5$7')
    .replace(/(?<=\w)_\b/g, '');
}

/** The sentence without the brackets that hold bounds, and those as sentences. */
function withoutBounds(sentence: string): [main: string, bounds: string[]] {
  const bounds: string[] = [];
  const main = sentence.replace(BRACKETS, (whole, at: number) => {
    const inner = whole.slice(1, -1).trim().replace(/\.$/, '');
    const owner = /[A-Za-z]\w{0,9}(?= ?$)/.exec(sentence.slice(0, at))?.[0] ?? '§';
    if (/(?:min|max)$/.test(owner) || !(QUALITY.test(inner) || /[<>=]| is |\w[은는] /.test(inner)))
      return whole;
    bounds.push(QUALITY.test(inner) ? `${owner}는 ${inner}이다` : inner);
    return ' ';
  });
  const tidy = main.replace(/ +/g, ' ').replace(/(?<=\w) (?=[,이가과와](?: |,|$)|,)/g, '');
  return [tidy.replace(/(?<!['\s]) ?\. ?$/, '').trim(), bounds];
}

/** Whether the clause has a place in the layout so far. */
function add(section: InputSection, clause: LayoutClause, written: string): boolean {
  const { parts } = section;
  const { role, names, height, width, spacing, noun } = clause;
  const last = parts.at(-1);
  const nouns = noun ? [noun] : [];
  // `둘째 줄부터 지도가 주어진다` may be followed by a sentence that says how many lines those are.
  const isRestated = role === 'lines' && last?.isBlock && (!last.height || !height);
  if (role === 'remark') return true;
  if (role === 'closing') section.closing = names.join(' ');
  else if (role === 'tests' && !last) section.tests = names.at(0) ?? 'T';
  else if (role === 'layers' && last?.height)
    parts.splice(-1, 1, { ...last, height: `${height} * ${last.height}` });
  else if (last && (isRestated || (role === 'row' && last.isBlock))) {
    if (width && last.width && width !== last.width) return false;
    parts.splice(-1, 1, {
      ...last,
      names: names.length > 0 ? names : last.names,
      height: last.height ?? height,
      width: last.width ?? width,
      spacing: spacing ?? last.spacing,
      nouns: [...last.nouns, ...nouns],
    });
  } else if (role === 'line' || role === 'lines' || (role === 'row' && !last && names.length > 0))
    parts.push({ isBlock: role === 'lines', names, height, width, spacing, nouns, written });
  else return false;
  return true;
}

export function readSection(sentences: readonly Sentence[]): InputSection {
  const section: InputSection = { parts: [], loose: [] };
  const leave = (text: string, { written, lead }: Partial<Sentence>): void => {
    section.loose.push({ text, written: written ?? text, lead, part: section.parts.length - 1 });
  };
  // These go last, where they seldom add to the bounds that are stated outright.
  const claims: LooseSentence[] = [];
  const start = sentences.findIndex(({ text }) => FORMAT_FOLLOWS.test(text));
  const below = start < 0 ? [] : sentences.slice(start + 1).map(({ text }) => text);
  const format = below.slice(
    0,
    [...below, '?'].findIndex((line) => !isFormatLine(line)),
  );
  for (const clause of readFormat(format)) add(section, clause, format.join(' '));

  for (const sentence of start < 0 ? sentences : sentences.toSpliced(start, format.length + 1)) {
    if (sentence.text.length > LONGEST_SENTENCE) {
      leave(sentence.text, sentence);
      continue;
    }
    const wording = wordingOf(sentence.text);
    const [main, bounds] = withoutBounds(
      withFlatSubscripts(wording.withSizes?.(sentence.text) ?? sentence.text),
    );
    const clauses = main === '' ? [] : main.split(wording.joint);
    for (const [at, text] of clauses.entries()) {
      const clause = wording.read(text);
      if (!clause || !add(section, clause, sentence.written)) {
        // What follows may depend on this clause, so it is read with it.
        leave(clauses.slice(at).join(', '), sentence);
        section.hasGap ||= GIVES_LINES.test(text);
        break;
      }
      if (clause.claim) claims.push({ ...sentence, text: clause.claim, part: section.parts.length - 1 });
      if (wording.narrowing.test(clause.others ?? '')) leave(text, sentence);
      section.hasGap ||= clause.hasStrays;
    }
    for (const text of bounds) leave(text, text.includes('§') ? sentence : {});
  }
  section.loose.push(...claims);
  return section;
}
