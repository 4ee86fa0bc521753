import { limitsIn, type JudgeLimits } from './limits';
import { isHtml, plainLines, withoutMarkdown } from './markup';
import { damageOf, inNotation, type CopyDamage } from './notation';

// Finds the sections of a judge's page, and leaves out the menus, comments and editor around them.

export interface Sentence {
  /** As the statement has it, on one line. */
  readonly written: string;
  /** The same in a Problem's notation: see `inNotation`. */
  readonly text: string;
  /** For an item of a list, the text of the sentence that introduces the list. */
  readonly lead?: string;
}

interface StatementSample {
  readonly input: string;
  readonly output?: string;
}

export interface StatementPage {
  readonly story: readonly Sentence[];
  readonly constraints: readonly Sentence[];
  /** A program's sections. Each line of AtCoder's picture of the input is a sentence. */
  readonly input: readonly Sentence[];
  readonly output: readonly Sentence[];
  readonly samples: readonly StatementSample[];
  /** The lines that may hold a function's examples. */
  readonly examples: readonly string[];
  readonly limits: JudgeLimits;
  /** Whether Baekjoon's label above the story says that answers are not compared as text. */
  readonly isSpecialJudge: boolean;
}

type Section =
  | 'story'
  | 'constraints'
  | 'input'
  | 'output'
  | 'examples'
  | 'sample input'
  | 'sample output'
  | 'aside'
  | 'end';

/** Each is a whole line, less a colon or the word of a Copy button after it. */
const HEADINGS = (
  [
    ['story', 'Problem Statement|Description|문제|문제 설명'],
    ['constraints', String.raw`Constraints?|제한|\[?제한 ?(?:사항|조건)\]?`],
    ['input', 'Input|Input Format|입력|입력 형식'],
    ['output', 'Output|Output Format|출력|출력 형식|return 값 형식'],
    ['sample input', String.raw`(?:Sample Input|예제 입력) ?\d*`],
    ['sample output', String.raw`(?:Sample Output|예제 출력) ?\d*`],
    ['examples', String.raw`Examples? ?\d*|\[?(?:예제 )?입출력(?: 예[제시]?)?\]?`],
    [
      'aside',
      String.raw`Follow[- ]?up\b.*|Note: This (?:question|problem) is the same .*|힌트|노트|입출력 예.+|서브태스크.*|(?:정확성|효율성) 테스트 ?케이스 제한 ?사항`,
    ],
    [
      'end',
      String.raw`Seen this question in a real .*|Accepted ?[\d,.KM/]*|Solutions?|Similar Questions|Related Topics.*|Discussion \(.*|Codeforces \(c\) .*|출처|알고리즘 분류|solution\.\w+`,
    ],
  ] as const
).map(([section, words]) => [section, new RegExp(`^(?:${words}) ?:? ?(?:Copy|복사)?$`, 'i')] as const);

/** Every heading has this, and most lines of a sample do not. */
const HEADING_WORD = /[A-Za-z]{4}|[가-힣]{2}/;

/** The space after a full stop, but not after `i.e.` or after the symbol in `is . or #`. */
const SENTENCE_END = /(?<=[^\s(.][.?]|[a-z]\.\)(?= [A-Z]))(?<!\b(?:e\.g|i\.e)\.) /;
/** Codeforces names the streams above the story, in lines that look like headings. */
const STREAMS = /^input\n.{1,20}\noutput\n.{1,20}$(?<=standard output|stdout|\.txt)/m;
/** Below `Input`, an example where a description was expected: `3 4`, `grid =` or `[[1]]`. */
const DATA = /^\s*(?:\d[\d -]*$|\w+ =|\[)/;
const AFTER_LIST = /^(?:Given|Return|Note|You are (?:also )?given)\b/;
/** Three words and a full stop or a colon: an explanation, which may follow a sample's output with no heading. */
const PROSE = /\p{L}{2} \S+ .*[.:]$/u;
/** A longer line is kept whole, and no phrase is sought in it. */
export const LONGEST_SENTENCE = 600;
/** In one section. Those beyond are kept as one long sentence, which bounds the work on each. */
const MOST_SENTENCES = 300;
/** Later ones are left out. */
export const MOST_EXAMPLES = 200;

/** The section that a line starts. The menus above a statement have the same words as its headings. */
function sectionAt(line: string, current: Section, hasBody: boolean): Section | undefined {
  if (line.length > LONGEST_SENTENCE || !HEADING_WORD.test(line)) return undefined;
  const words = withoutMarkdown(line);
  const section = HEADINGS.find(([, heading]) => heading.test(words))?.[0];
  if (section === 'story') return hasBody ? undefined : section;
  if (section === 'end' || section === 'aside') return hasBody ? section : undefined;
  // Codeforces heads the parts of a sample as it does the sections.
  const isInSamples = current === 'examples' || current.startsWith('sample');
  if (section === 'input' || section === 'output') return isInSamples ? `sample ${section}` : section;
  // Below the examples, Codeforces explains them under `Note`, and LeetCode once had its constraints under `Note:`.
  if (isInSamples && /^Notes?:?$/.test(words)) return words.endsWith(':') ? 'constraints' : 'aside';
  return section;
}

/** A comment's lines are wrapped: a long one that stops in mid-sentence goes on in the next. */
function unwrapped(lines: readonly string[]): string[] {
  const isCut = (line: string, next = ''): boolean =>
    line.length > 55 && /^[^<=]*[a-z,][*`]*$/.test(line) && /^ *[*`]*[a-z]+[*`]*[ .,][^<=]*$/.test(next);
  return lines
    .map((line, at) => line + (isCut(line, lines.at(at + 1)) ? ' ' : '\n'))
    .join('')
    .split('\n');
}

function sentencesIn(lines: readonly string[], damage: CopyDamage): Sentence[] {
  let lead: string | undefined;
  let items = 0;
  const sentences: Sentence[] = [];
  const beyond: string[] = [];
  for (const marked of unwrapped(lines)) {
    if (sentences.length >= MOST_SENTENCES) {
      if (marked !== '') beyond.push(marked);
      continue;
    }
    const line = marked && withoutMarkdown(marked);
    // A list ends at a blank line, unless blank lines part its items too.
    if (line === '' ? items > 1 : AFTER_LIST.test(line)) lead = undefined;
    items = line === '' || line.endsWith(':') ? 0 : items + 1;
    if (line === '') continue;
    const all = line.split(SENTENCE_END);
    if (all.length > MOST_SENTENCES) beyond.push(all.splice(MOST_SENTENCES).join(' '));
    for (const written of all)
      sentences.push({
        written: written.replace(/(?<=[_^])\{(-?\w+)\}/g, '$1'),
        text: written.length > LONGEST_SENTENCE ? written : inNotation(written, damage),
        lead,
      });
    if (line.endsWith(':')) lead = sentences.at(-1)?.text.slice(0, LONGEST_SENTENCE);
  }
  const rest = beyond.join(' ');
  return rest === '' ? sentences : [...sentences, { written: rest, text: rest }];
}

/** Without the Copy buttons, fences and blank lines around it. */
function sampleText(lines: readonly string[]): string {
  const isText = (line: string): boolean => !/^(?:Copy|복사|```\w*|)$/.test(line);
  return lines.slice(Math.max(0, lines.findIndex(isText)), lines.findLastIndex(isText) + 1).join('\n');
}

function withoutExplanation(lines: readonly string[]): readonly string[] {
  const first = lines.findIndex((line) => sampleText([line]) !== '');
  const end = lines.findIndex((line, at) => at > first && PROSE.test(line.slice(-LONGEST_SENTENCE)));
  return end < 0 ? lines : lines.slice(0, end);
}

function pageOf(text: string): StatementPage {
  const all = plainLines(text).join('\n').replace(STREAMS, '').split('\n');
  let blocks: { section: Section; heading: string; lines: string[] }[] = [
    { section: 'story', heading: '', lines: [] },
  ];
  let hasText = false;
  for (const line of all) {
    const current = blocks[blocks.length - 1];
    const section = sectionAt(line, current.section, blocks.length > 1);
    if (section === 'end') break;
    if (section === 'story') blocks = [];
    if (current.section === 'input' && !hasText && DATA.test(line)) current.section = 'sample input';
    hasText = !section && (hasText || line !== '');
    if (section) blocks.push({ section, heading: line, lines: [] });
    else current.lines.push(line);
  }
  const linesOf = (...sections: Section[]): string[] =>
    blocks.flatMap(({ section, lines }) => (sections.includes(section) ? lines : []));
  const damage = damageOf(linesOf('constraints', 'input'), isHtml(text) || /\d[⁰¹²³⁴-⁹]/.test(text));
  const samples = blocks.flatMap(({ section, lines }, at) => {
    if (section !== 'sample input') return [];
    const next = blocks.at(at + 1);
    const output = next?.section === 'sample output' ? sampleText(withoutExplanation(next.lines)) : undefined;
    return { input: sampleText(lines), output };
  });
  const firstExample = blocks.findIndex(({ section }) => section === 'examples');
  return {
    story: sentencesIn(linesOf('story'), damage),
    constraints: sentencesIn(linesOf('constraints'), damage),
    input: sentencesIn(linesOf('input'), damage),
    output: sentencesIn(linesOf('output'), damage),
    samples: samples.slice(0, MOST_EXAMPLES),
    examples: blocks
      .filter(({ section }, at) => at >= firstExample && section !== 'constraints' && section !== 'aside')
      .flatMap(({ heading, lines }) => [heading, ...lines]),
    limits: limitsIn(all.join('\n')),
    isSpecialJudge: all
      .slice(0, all.findIndex((line) => line.includes('시간 제한')) + 1)
      .some((line) => line.includes('스페셜 저지')),
  };
}

let latest: { readonly text: string; readonly page: StatementPage } | undefined;

/** A statement is read several times in a row, first to tell that it is one, so the latest page is kept. */
export function readPage(text: string): StatementPage {
  if (latest?.text !== text) latest = { text, page: pageOf(text) };
  return latest.page;
}
