import type { Span } from '../failure';
import { prefixAt } from '../read/bracketed/filler';
import { cellSpan, rowSpan, type Form, type Matrix } from '../read/matrix';
import { isComment, regionsIn } from '../read/text/lexer';
import type { Source } from '../read/text/source';
import { mapRows, type Steps } from '../steps';
import { widthOf } from './columns';
import { opensHeredoc, statementAround, type Replacement, type Statement } from './statement';

/** Why white space alone cannot safely line a matrix up. */
export type Obstacle = 'in-string' | 'needs-prefix' | 'inside-row' | 'space-matters' | 'unsure' | 'too-wide';

/** One row, taken apart at its white space. */
interface Row {
  /** Its constructor and bracket. */
  readonly opening: string;
  readonly cells: readonly string[];
  /** What follows each cell but the last: a comma, an ampersand, a comment, or nothing. */
  readonly separators: readonly string[];
  readonly closing: string;
}

const BARE_FORMS: readonly Form[] = ['text', 'comment', 'block', 'selection', 'file'];

/** Rows that would begin past this column go on lines of their own instead. */
const FAR_COLUMN = 60;
const HANGING_INDENT = '    ';
/** Padding may add this many characters, and so many times the matrix's own length. */
const MOST_PADDING = { characters: 20_000, times: 8 };

const CONTINUED_LINE = /\\\r?\n/;
/** A line of a Markdown table, or of tab-separated fields. */
const TABLE_ROW = /^\s*\||\s\|\s|\S\t/;
/** What follows a YAML key, which must stay on one line. */
const AFTER_KEY = /[ \t\]}]*:/y;

function isText(source: Source, matrix: Matrix, { region }: Statement): boolean {
  const { stringForms, prose } = source.language;
  // In prose, a quote that never closes is only a character.
  const isInString = region !== undefined && !isComment(region) && !(region.open && prose);
  if (isInString) return true;
  if (matrix.form === 'text') return !/^[`~]{3}/.test(source.slice(matrix, 3));
  return (
    !region && stringForms?.includes('longBracket') === true && source.text.startsWith('[[', matrix.start)
  );
}

/** What speaks against breaking a line at some gaps between rows. */
function obstacleToBreaks(source: Source, matrix: Matrix, gaps: readonly string[]): Obstacle | undefined {
  const { lineBound, prose, semicolon, commaContinues, stringForms } = source.language;
  if (prefixAt(source, matrix.start)) return 'needs-prefix';
  const line = source.lineAt(matrix.start);
  const isTableRow = prose && TABLE_ROW.test(source.slice(line));
  // In a macro that is continued with backslashes, each new line would need one.
  const lines = { start: Math.max(0, line.start - 3), end: matrix.end };
  const isContinued = matrix.form !== 'latex' && CONTINUED_LINE.test(source.slice(lines));
  // MATLAB's `[[1 0] [0 1]]` is one row, until a line break makes it two.
  const endsRow = commaContinues ? /[;,]/ : /;/;
  const makesRows = semicolon === 'rows' && !gaps.every((gap) => endsRow.test(gap));
  const isKey = stringForms?.includes('yamlBlock') && source.match(AFTER_KEY, matrix.end) >= 0;
  const isBound = lineBound === true || opensHeredoc(source, matrix);
  return isBound || isTableRow || isContinued || makesRows || isKey ? 'space-matters' : undefined;
}

/** Undefined where joining the row's lines would put cells into a comment, or a prefix or a backslash among them. */
function takeApart(source: Source, matrix: Matrix, row: number, isPrefixed: boolean): Row | undefined {
  const { columns } = matrix.grid;
  const cells = Array.from({ length: columns }, (_, column) => cellSpan(matrix, row * columns + column));
  const { start, end } = rowSpan(matrix, row);
  const parts: string[] = [];
  for (let index = 0; index <= columns; index++) {
    const gap = {
      start: index > 0 ? cells[index - 1].end : start,
      end: index < columns ? cells[index].start : end,
    };
    const part = source.slice(source.trim(gap));
    if (source.slice(gap).includes('\n')) {
      const isPunctuation = part.length <= 1 || (index === 0 && !part.includes('\n'));
      const hasComment = !regionsIn(source, gap).next().done;
      if (isPrefixed || !isPunctuation || hasComment || part.endsWith('\\')) return undefined;
    }
    parts.push(part);
  }
  return {
    opening: parts[0],
    cells: cells.map((cell) => source.slice(cell)),
    separators: parts.slice(1, -1),
    closing: parts[columns],
  };
}

const largest = (numbers: readonly number[]): number => numbers.reduce((most, each) => Math.max(most, each));

/** `margin` is the space inside the brackets, for those who write `{ 1, 0 }`. Undefined past `most` characters. */
function* layOut(
  rows: readonly Row[],
  areNumbers: boolean,
  margin: string,
  most: number,
): Steps<string[] | undefined> {
  const lines = rows.map(({ opening }) => opening && opening + margin);
  const widths = lines.map(widthOf);
  for (let column = 0; column < rows[0].cells.length; column++) {
    // With no bracket before it, padding of the first cell could not be told from indentation the next time.
    const onRight = areNumbers && (column > 0 || rows.every(({ opening }) => opening !== ''));
    const lengths = rows.map(({ cells }) => (onRight ? widthOf(cells[column]) : 0));
    const edge = column === 0 && !onRight ? 0 : largest(widths) + largest(lengths);
    if (edge * rows.length > most) return undefined;
    rows.forEach(({ cells, separators, closing }, row) => {
      const separator = separators.at(column);
      const after =
        separator === undefined
          ? closing && margin + closing
          : `${/^[^,;}]/.test(separator) ? ' ' : ''}${separator} `;
      const piece = ' '.repeat(Math.max(0, edge - widths[row] - lengths[row])) + cells[column] + after;
      lines[row] += piece;
      widths[row] += widthOf(piece);
    });
    yield;
  }
  return lines;
}

/** A gap between rows, made to end with a line break, its prefix, and spaces as wide as `head`. */
function leadUnder(head: string, gap: string, lineBreak: string): string {
  const indent = head.replace(/[^\t]+/g, (text) => ' '.repeat(widthOf(text)));
  const lastLine = gap.lastIndexOf('\n') + 1;
  if (lastLine === 0) return gap.trimEnd() + lineBreak + indent;
  const prefix = gap.slice(lastLine).trimEnd();
  if (prefix === '') return gap.slice(0, lastLine) + indent;
  const room = widthOf(head) - widthOf(prefix);
  return room > 0 ? gap.slice(0, lastLine) + prefix + ' '.repeat(room) : gap;
}

function* alignedRows(source: Source, matrix: Matrix, spans: readonly Span[]): Steps<string[] | Obstacle> {
  const { grid, form } = matrix;
  if (form === 'strings') return spans.map((span) => source.slice(span));
  const isPrefixed = prefixAt(source, matrix.start) !== undefined;
  const rows = yield* mapRows(grid, (row) => takeApart(source, matrix, row, isPrefixed));
  if (!rows.every((row) => row !== undefined)) return 'inside-row';
  const areNumbers = grid.values.every(({ kind }) => kind === 'number');
  const hasMargin = form === 'nested' && /\S [\])}]$/.test(source.before(spans[0].end, 3));
  const most = MOST_PADDING.characters + MOST_PADDING.times * (matrix.end - matrix.start);
  return (yield* layOut(rows, areNumbers, hasMargin ? ' ' : '', most)) ?? 'too-wide';
}

/**
 * The edit that puts one row on each line with the columns lined up. It changes only white space, and only where
 * that means nothing. The source must be the whole document.
 */
export function* align(source: Source, matrix: Matrix, lineBreak: string): Steps<Replacement | Obstacle> {
  const { grid, form } = matrix;
  const { lineBound, prose, offside } = source.language;
  const spans = Array.from({ length: grid.rows }, (_, row) => rowSpan(matrix, row));
  const whole = { start: spans[0].start, end: spans[grid.rows - 1].end };
  const hasBlanks = matrix.spellings.includes('');
  if (form === 'table' || hasBlanks) return 'space-matters';
  const isBare = BARE_FORMS.includes(form);
  const isUndelimited = grid.columns === 1 || cellSpan(matrix, 0).end === cellSpan(matrix, 1).start;
  if (isBare && isUndelimited) return { ...whole, text: source.slice(whole) };

  const statement = yield* statementAround(source, matrix);
  if (!statement.isSure && !prose) return 'unsure';
  if (isText(source, matrix, statement)) return 'in-string';
  if (isBare && (lineBound || source.slice(spans[0]).includes('\t'))) return 'space-matters';

  const gaps = spans.slice(1).map((span, row) => source.text.slice(spans[row].end, span.start));
  const ownHead = source.text.slice(source.lineAt(whole.start).start, whole.start);
  const isIndentedAlready = gaps.every((gap) => gap.length > ownHead.length);
  const hangs = ownHead.length > FAR_COLUMN && !isIndentedAlready && ownHead.trim() !== '';
  if (hangs && (offside || isBare || matrix.start >= whole.start)) return 'too-wide';
  const unbroken = gaps.filter((gap) => !gap.includes('\n'));
  const obstacle = hangs || unbroken.length > 0 ? obstacleToBreaks(source, matrix, unbroken) : undefined;
  const lines = obstacle ?? (yield* alignedRows(source, matrix, spans));
  if (typeof lines === 'string') return lines;

  // The dashes of YAML items count as indentation.
  const hangingHead = (/^[\s-]{0,200}/.exec(ownHead)?.[0].replaceAll('-', ' ') ?? '') + HANGING_INDENT;
  const head = hangs ? hangingHead : ownHead;
  const text = lines
    .map((line, row) => (row > 0 ? leadUnder(head, gaps[row - 1], lineBreak) : '') + line)
    .join('');
  if (!hangs) return { ...whole, text };
  const start = whole.start - (ownHead.length - ownHead.trimEnd().length);
  return { start, end: whole.end, text: lineBreak + head + text };
}
