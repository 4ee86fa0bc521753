import * as vscode from 'vscode';
import { cellOf, valueAt, type Cell, type Grid } from '../../core/grid';
import { hasCell } from '../../core/ragged';
import { cellIndexAt } from '../../core/read/matrix';
import { withCellsMoved, type Choices } from '../../core/solvers/parameter';
import { PARAMETERS } from '../../core/solvers/registry';
import { rangeOfCell, type Operand, type Site } from '../document/operand';
import { shifted, type Edit, type EditBatch } from './edits';

/** The rows of `grid` that hold the same as one row of `model`. */
function rowsLike(grid: Grid, model: Grid, modelRow: number): number[] {
  if (grid.columns !== model.columns) return [];
  const texts = Array.from({ length: model.columns }, (_, column) => valueAt(model, modelRow, column).text);
  return Array.from({ length: grid.rows }, (_, row) => row).filter((row) =>
    texts.every((text, column) => valueAt(grid, row, column).text === text),
  );
}

/** Where a cell's text is after an edit. Undefined if it was deleted, or replaced together with other text. */
function rangeAfter(range: vscode.Range, edit: Edit): vscode.Range | undefined {
  const { start, end } = range;
  if (edit.range.start.isAfterOrEqual(end)) return range;
  if (edit.range.end.isBeforeOrEqual(start))
    return new vscode.Range(shifted(start, edit), shifted(end, edit));
  const left = range.contains(edit.range) ? range.with(start, shifted(end, edit)) : undefined;
  return left?.isEmpty === false ? left : undefined;
}

/** A cell of a matrix in a document, which stays the same cell as rows and columns come and go. */
class FollowedCell {
  /** Undefined once an edit has replaced the cell's text. */
  private range: vscode.Range | undefined;
  private isGone = false;

  /** `cell` and `grid` are as it was last found. */
  constructor(
    private cell: Cell,
    private grid: Grid,
    site: Site,
  ) {
    this.range = rangeOfCell(site, cell);
  }

  moveThrough(batch: EditBatch): void {
    for (const edit of this.range ? batch.affecting(this.range) : [])
      this.range &&= rangeAfter(this.range, edit);
  }

  /** Where it is in the matrix as that now stands. Undefined while it is gone. */
  settle(site: Site): Cell | undefined {
    const { grid } = site.matrix;
    // Rows that differ in length are still being typed, and no solver takes them.
    if (grid.lengths) return this.isGone ? undefined : this.cell;
    const index = this.range && cellIndexAt(site.matrix, site.map.offset(this.range.start));
    const cell = index === undefined ? this.recognise(grid) : cellOf(grid, index);
    this.isGone = !cell;
    this.range = cell && rangeOfCell(site, cell);
    if (!cell) return undefined;
    this.cell = cell;
    this.grid = grid;
    return cell;
  }

  /** Its row may have been moved, formatted or brought back by an undo. Or it was written anew, and the size is the same. */
  private recognise(grid: Grid): Cell | undefined {
    const { row, column } = this.cell;
    const before = rowsLike(this.grid, this.grid, row);
    const now = rowsLike(grid, this.grid, row);
    if (now.length >= before.length) return { row: now[before.indexOf(row)], column };
    const hasSameSize = grid.rows === this.grid.rows && grid.columns === this.grid.columns;
    return hasSameSize && !this.isGone ? this.cell : undefined;
  }
}

const keyOf = ({ row, column }: Cell): string => `${row} ${column}`;

/** Choices, of which those that name cells, such as a start, follow them through edits. */
export class FollowedChoices {
  /** By the place that each had when it was chosen. */
  private readonly cells = new Map<string, FollowedCell>();

  constructor(
    private readonly chosen: Choices,
    { grid, site }: Operand,
  ) {
    if (!site) return;
    withCellsMoved(PARAMETERS, chosen, (cell) => {
      if (hasCell(grid, cell.row, cell.column))
        this.cells.set(keyOf(cell), new FollowedCell(cell, grid, site));
      return cell;
    });
  }

  moveThrough(batch: EditBatch): void {
    for (const cell of this.cells.values()) cell.moveThrough(batch);
  }

  /** The choices for the matrix as it has just been read. */
  settle({ site }: Operand): Choices {
    if (!site) return this.chosen;
    return withCellsMoved(PARAMETERS, this.chosen, (cell) => {
      const followed = this.cells.get(keyOf(cell));
      return followed ? followed.settle(site) : cell;
    });
  }
}
