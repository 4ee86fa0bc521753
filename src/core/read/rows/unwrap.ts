import type { Span } from '../../failure';
import { CLOSERS } from '../text/brackets';
import { isComment, regionsIn } from '../text/lexer';
import type { Source } from '../text/source';
import { Spans } from '../text/spans';

// Taking off what stands around rows: a marker before each, brackets around each, or one pair around them all.

/** A quotation mark, comment marker or bullet, and the space after it. */
const MARKER = /^\s*(?:>|%|--|\/\/|[#*-](?= +[01][\s,;][\s,;01]*$))(?=[ \t])/;
/** `> . ^`: cells between spaces, with an arrow after the first. */
const ARROW_ROW = /^\s*>(?: +[.#])* +[<>^v](?: +[<>^v.#])*\s*$/;

/** Undefined unless one marker begins every line. `#`, `*` and `-` are cells too, but not beside nothing but ones and zeros. */
export function withoutMarkers(source: Source, lines: Spans): Spans | undefined {
  const markerOf = (line: Span): string => MARKER.exec(source.slice(line, 200))?.[0] ?? '';
  const marker = markerOf(lines.at(0)).trim();
  const isMarked = (line: Span): boolean =>
    markerOf(line).trim() === marker && !ARROW_ROW.test(source.slice(line, 200));
  // One space goes with the marker. Any more may be cells.
  return marker !== '' && lines.every(isMarked)
    ? lines.map((line) => ({ start: line.start + markerOf(line).length + 1, end: line.end }))
    : undefined;
}

/** `// …`, `/* …`, `# …` or a marker and a word, as opposed to a `#` that is a cell. */
const REMARK = /^\S{1,2} ?\p{L}|^\/[/*]|^# \S/u;

function withoutComment(source: Source, line: Span): Span {
  for (const region of regionsIn(source, line)) {
    const code = source.trim({ start: line.start, end: region.start });
    const followsRow = code.start < code.end && /[,\])}\d]/.test(source.text[code.end - 1]);
    if (isComment(region) && followsRow && REMARK.test(source.slice(region, 6))) return code;
  }
  return source.trim(line);
}

/** The offset of the closing bracket that a line ends with, before any comma or semicolon. */
function closerOf(source: Source, line: Span): number {
  const tail = /[\])}][\s\]),;]{0,8}$/.exec(
    source.slice({ start: Math.max(line.start, line.end - 10), end: line.end }),
  );
  return tail ? line.end - tail[0].length : -1;
}

/** `[1, 0]`, `(1, 0),`: most lists need no closer look. */
const PLAIN_LIST = /[[({][^[\](){}\n]*[\])}](?=[,;]?\r?$)/my;

function insideOf(source: Source, line: Span): Span | undefined {
  const { start } = source.trim(line);
  const opener = source.text[start];
  if (!(opener in CLOSERS)) return undefined;
  const plainEnd = source.match(PLAIN_LIST, start) - 1;
  if (plainEnd < line.end && source.text[plainEnd] === CLOSERS[opener])
    return { start: start + 1, end: plainEnd };
  const row = withoutComment(source, line);
  const inside = { start: start + 1, end: closerOf(source, row) };
  const closer = source.text[inside.end];
  // `(0,1) (1,1)` is two cells.
  const closesEarly = source
    .slice(inside, 200)
    .replace(/"[^"]*"|'[^']*'/g, '')
    .split(opener, 1)[0]
    .includes(closer);
  const closes = closer === CLOSERS[opener] && /^.[,;]?$/.test(source.text.slice(inside.end, row.end));
  return closes && !closesEarly ? inside : undefined;
}

/** Undefined unless each line is one list: `[0, 1, 1]`. */
export function withoutBrackets(source: Source, lines: Spans): Spans | undefined {
  const insides = new Spans();
  for (const line of lines) {
    const inside = insideOf(source, line);
    if (!inside) return undefined;
    insides.push(inside);
  }
  return insides;
}

/** Up to the bracket that opens the cells, past those of a type or a call: `int a[] = {`, `np.array([`. */
const LIST_OPENING = /^(?:[^[\](){}]|\[[\w *]*\](?=.*[[({])|\((?=.*[[({]))*[[({]/;

/** The cells of a flat list that is shaped by its lines, less its comments. Undefined if the lines are no such list. */
export function flatListIn(source: Source, lines: Spans): Spans | undefined {
  const first = lines.at(0);
  if (
    !source.slice(lines.at(lines.length >> 1), 200).includes(',') &&
    !source.slice(first, 200).includes(',')
  )
    return undefined;
  const opening = LIST_OPENING.exec(source.slice(first, 200))?.[0];
  const closer = closerOf(source, withoutComment(source, lines.at(-1)));
  const isOpened =
    opening !== undefined &&
    !/[\])}]/.test(source.slice(withoutComment(source, first), 200).slice(opening.length));
  if (opening === undefined ? source.language.prose : !isOpened) return undefined;
  return lines
    .map((line, index) => {
      const { start, end } = withoutComment(source, line);
      return {
        start: index === 0 && opening ? first.start + opening.length : start,
        end: index === lines.length - 1 && opening && closer >= 0 ? closer : end,
      };
    })
    .filter((line) => !opening || !source.isBlank(line));
}
