import type { Span } from '../failure';
import type { Grid } from '../grid';
import type { Language } from '../languages';
import { regionsIn } from '../read/lexer';
import type { Form } from '../read/matrix';
import type { Source } from '../read/source';
import type { Solution } from '../solvers/solver';
import type { Steps } from '../steps';
import { joinRows, quoted, writeLists } from './formats';

/** Up to this many cells, a result reads well on one line. */
const MOST_ON_ONE_LINE = 25;

/** The bare answer as the language writes it. */
export function* writeAnswer(answer: Solution['answer'], { literals }: Language): Steps<string> {
  if (typeof answer === 'number') return String(answer);
  if (typeof answer === 'boolean') return literals.truth[Number(answer)];
  return yield* writeLists(answer, literals, ({ text }) => text, answer.cells.length <= MOST_ON_ONE_LINE);
}

/** A board of characters in the family of spellings that it was read from. */
export function* writeBoard(board: Grid, form: Form, { literals }: Language): Steps<string> {
  if (form === 'nested' || form === 'items') {
    return yield* writeLists(
      board,
      literals,
      ({ text }) => quoted(text),
      board.cells.length <= MOST_ON_ONE_LINE,
    );
  }
  const rows = yield* joinRows(board, ({ text }) => text, '');
  return form === 'strings'
    ? `${literals.outer[0]}\n  ${rows.map(quoted).join(',\n  ')}\n${literals.outer[1]}`
    : rows.join('\n');
}

/** A brace after one of these opens a value, and after anything else a block of statements. */
const BEFORE_LITERAL = /(?:[=,([\]]|[^)\s]:|\breturn|\]\w+|>\s*\w*)\s*$/;
const GOES_ON = /(?:[,\\=+*&|.([-])$/;
const CARRIES_ON = /^\s*(?:\.\w|[)\]])/;

/** The text with its strings and comments blanked out, line breaks included, so that only code is left. */
function codeOf(source: Source): string {
  let [code, from] = ['', 0];
  for (const { kind, start, end } of regionsIn(source, { start: 0, end: source.text.length })) {
    code += source.text.slice(from, start) + (kind === 'string' ? '0' : ' ').repeat(end - start);
    from = end;
  }
  return code + source.text.slice(from);
}

/** The first and last line of the statement round a matrix. The source must begin where the document does. */
function statementRound(source: Source, matrix: Span): Span {
  const code = codeOf(source);
  const inValue: boolean[] = [];
  let start = 0;
  for (const { 0: character, index } of code.matchAll(/[[\](){}\n]/g)) {
    if (index > matrix.start && index < matrix.end - 1) continue;
    const before = (): string => code.slice(Math.max(0, index - 80), index);
    if (character === '{')
      inValue.push(
        index === matrix.start ||
          (BEFORE_LITERAL.test(before()) && !/[=-]>\s*$/.test(before())) ||
          (/\{\s*$/.test(before()) && inValue.at(-1) === true),
      );
    else if ('[('.includes(character)) inValue.push(true);
    else if (character !== '\n') inValue.pop();
    else if (
      inValue.at(-1) !== true &&
      !GOES_ON.test(before().replace(/[ \t\r]+$/, '')) &&
      !CARRIES_ON.test(code.slice(index, index + 80))
    ) {
      if (index >= matrix.end) return { start, end: index };
      if (index < matrix.start) start = index + 1;
    }
  }
  return { start, end: code.length };
}

export interface Insertion {
  readonly offset: number;
  readonly text: string;
}

/** A result as a comment below the statement. Undefined where the language has no comments. */
export function commentBelow(source: Source, matrix: Span, result: string): Insertion | undefined {
  const { lineComments, prose } = source.language;
  if (prose) return undefined;
  const statement = statementRound(source, matrix);
  const indent = /^[ \t]*/.exec(source.slice(source.lineAt(statement.start), 200))?.[0] ?? '';
  const lines = result.split('\n').map((line) => `\n${indent}${lineComments[0]} ${line}`);
  return { offset: source.lineAt(statement.end).end, text: lines.join('') };
}
