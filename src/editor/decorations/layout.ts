import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Area, Cell } from '../../core/grid';
import { cellNear, cellSpan, rowSpan } from '../../core/read/matrix';
import { LEFT, type Mark } from '../../core/solvers/solution';
import { rangeOfCell, type Site } from '../document/operand';
import { summaryOf, type Result } from '../tracker/summary';

// Painting costs as much as there are decorations, so only what is in view gets any.
const MARGIN_LINES = 12;
const MOST_COLUMNS = 100;
/** Enough for a tall screen. Only a matrix with many rows on one line has more in view. */
const MOST_CELLS = 16_000;
/** The columns move in steps, so that chips do not shift under a moving cursor. */
const COLUMN_STEP = 20;
/** Past this column, a note at the end of a line is out of sight. */
const SHORT_LINE = 110;

export interface InlineLayout {
  /** `width` is a chip's, in characters. `touchesNext` says whether another cell begins where this one ends. */
  readonly marks: {
    readonly mark: Mark;
    readonly width: number;
    readonly touchesNext: boolean;
    range: vscode.Range;
  }[];
  readonly notes: vscode.DecorationOptions[];
}

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

function isNearView({ start, end }: vscode.Range, { visibleRanges }: vscode.TextEditor): boolean {
  return visibleRanges.some(
    (view) => start.line <= view.end.line + MARGIN_LINES && end.line >= view.start.line - MARGIN_LINES,
  );
}

function areasInView({ matrix, map }: Site, editor: vscode.TextEditor): Area[] {
  const { grid } = matrix;
  const cellAt = (position: vscode.Position): Cell => cellNear(matrix, map.offset(position));
  const cursor = cellAt(editor.selection.active);
  const columns = Math.min(grid.columns, MOST_COLUMNS);
  const column = clamp(
    Math.round((cursor.column - columns / 2) / COLUMN_STEP) * COLUMN_STEP,
    0,
    grid.columns - columns,
  );
  const areas: Area[] = [];
  for (const visible of editor.visibleRanges) {
    // With word wrap, the view may begin or end in the middle of a line.
    const { start, end } = editor.document.validateRange(visible);
    const from = start.character > 0 ? start : new vscode.Position(Math.max(0, start.line - MARGIN_LINES), 0);
    const isMidLine = end.character < editor.document.lineAt(end.line).text.length;
    const to = isMidLine ? end : new vscode.Position(end.line + MARGIN_LINES, 0);
    if (map.offset(to) < matrix.start || map.offset(from) > matrix.end) continue;
    const last = areas.at(-1);
    const top = Math.max(cellAt(from).row, last ? last.row + last.rows : 0);
    const bottom = cellAt(to).row;
    const rows = Math.min(bottom - top + 1, Math.floor(MOST_CELLS / columns));
    areas.push({ row: clamp(cursor.row - (rows >> 1), top, bottom - rows + 1), column, rows, columns });
  }
  return areas;
}

function layOutRow(
  layout: InlineLayout,
  site: Site,
  row: number,
  area: Area,
  width: number,
  markAt: (column: number) => Mark | undefined,
): void {
  let last: InlineLayout['marks'][number] | undefined;
  for (let column = area.column; column < area.column + area.columns; column++) {
    const mark = markAt(column);
    const range = mark && rangeOfCell(site, { row, column });
    if (!mark || !range) last = undefined;
    else if (mark === last?.mark && mark.label === undefined && last.range.end.line === range.start.line)
      last.range = last.range.union(range);
    else {
      // A patch that goes on covers the comma too, so that its outline has no gap.
      const goesOn = mark.label === undefined && (mark.open ?? 0) & LEFT;
      if (goesOn && last?.range.end.line === range.start.line)
        last.range = last.range.with({ end: range.start });
      const index = row * site.matrix.grid.columns + column;
      const touchesNext = site.matrix.cellStarts[index + 1] === cellSpan(site.matrix, index).end;
      layout.marks.push((last = { mark, width, touchesNext, range }));
    }
  }
}

function noteAfter(
  document: vscode.TextDocument,
  line: number,
  contentText: string,
): vscode.DecorationOptions {
  const { end } = document.lineAt(line).range;
  return { range: new vscode.Range(end, end), renderOptions: { after: { contentText } } };
}

/** A summary goes where it can be seen: after a short line at either end of the matrix, if one is in view. */
function captionOf(
  { document, range }: Site,
  editor: vscode.TextEditor,
  text: string,
): vscode.DecorationOptions {
  const isShort = (line: number): boolean =>
    line >= 0 && line < document.lineCount && document.lineAt(line).text.length <= SHORT_LINE;
  const isInView = (line: number): boolean =>
    editor.visibleRanges.some(({ start, end }) => start.line <= line && line <= end.line);
  const own = [range.start.line, range.end.line];
  if (range.isSingleLine && !isShort(range.start.line)) {
    return {
      range: new vscode.Range(range.start, range.start),
      renderOptions: { before: { contentText: text } },
    };
  }
  const seen = [...own, range.start.line - 1, range.end.line + 1].filter(
    (line) => isInView(line) && isShort(line),
  );
  const choice = own.some(isShort) ? seen.find((line) => own.includes(line)) : seen.at(0);
  return noteAfter(document, choice ?? own.find(isShort) ?? range.start.line, text);
}

/** The summary, which says so where only some columns are marked. */
export function inlineSummary(result: Result): string {
  const isWide = result.operands.some(({ grid }) => grid.columns > MOST_COLUMNS);
  const hint = t(
    'the {0} columns nearest the cursor are marked; Preview Matrix shows all in the panel',
    MOST_COLUMNS,
  );
  return summaryOf(result) + (isWide ? ` · ${hint}` : '');
}

/** Adds one result's decorations for the part of it that an editor shows. A matrix in `drawn` is not marked twice. */
export function layOut(
  layout: InlineLayout,
  result: Result,
  editor: vscode.TextEditor,
  drawn: Set<string>,
): void {
  const { solution, operands, solver } = result;
  operands.forEach(({ site }, grid) => {
    if (!site || !isNearView(site.range, editor)) return;
    const lineOf = (row: number): number => site.map.position(rowSpan(site.matrix, row).end).line;
    const isLast = grid === operands.length - 1;
    const sharesLine = !isLast && operands[grid + 1].site?.range.start.line === site.range.start.line;
    const role = solver.roles?.[grid].label() ?? '';
    const place = `${site.range.start.line}:${site.range.start.character}`;
    if (isLast || !(sharesLine || drawn.has(place)))
      layout.notes.push(captionOf(site, editor, isLast ? inlineSummary(result) : role));
    if (drawn.has(place)) return;
    drawn.add(place);
    for (const area of areasInView(site, editor)) {
      for (let row = area.row; row < area.row + area.rows; row++) {
        layOutRow(layout, site, row, area, solution.labelLength ?? 1, (column) =>
          solution.mark(grid, row, column),
        );
        const note = solution.note?.(grid, row);
        // Rows that share a line have no end of their own.
        if (note !== undefined && (row === 0 || lineOf(row) > lineOf(row - 1)))
          layout.notes.push(noteAfter(site.document, lineOf(row), note));
      }
    }
  });
}
