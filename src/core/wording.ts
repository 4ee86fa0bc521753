import { t } from '@vscode/l10n';
import type { Defect } from './failure';
import { sizeText } from './grid';
import { cellText, positionOf } from './positions';

/** A person's text, short enough for one line of a message. */
export function excerpt(text: string, most = 32): string {
  const line = text.slice(0, most * 2 + 1).replace(/\s/g, ' ');
  const characters = Array.from(line);
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : line;
}

/** A variable or an expression in a caption, which wraps. Only a name that nobody would type is cut. */
export const nameText = (name: string): string => excerpt(name, 80);

/** A value as a person would name it: a blank needs its quotes to be seen. */
export function valueName(text: string, most?: number): string {
  return text.trim() === '' ? `"${excerpt(text, most)}"` : excerpt(text, most);
}

export const cellsText = (count: number): string => (count === 1 ? t('1 cell') : t('{0} cells', count));

/** `line` is where the cause stands, counted from 1 as in the editor's gutter. */
export function describe(problem: Defect, line = 1): string {
  switch (problem.code) {
    case 'no-grid':
      return describeNoGrid(problem, line);
    case 'ragged':
      return describeRagged(problem, line);
    case 'unclosed':
      return t('The {0} on line {1} is never closed.', problem.opener, line);
    case 'truncated':
      return t('Line {0} leaves cells out with “...”. Print the whole matrix and try again.', line);
    case 'too-large':
      return {
        cells: () => t('The matrix has more than {0} cells.', problem.most.toLocaleString('en')),
        values: () => t('The matrix has more than {0} different values.', problem.most.toLocaleString('en')),
        depth: () => t('The brackets on line {0} are nested more than {1} deep.', line, problem.most),
      }[problem.limit]();
    case 'not-binary':
      return t(
        '“{0}” at row {1}, column {2} is neither on nor off.',
        excerpt(problem.text),
        positionOf(problem.row),
        positionOf(problem.column),
      );
    case 'bad-size':
      return t(
        'The matrix is {0}; its height and width must be multiples of {1}.',
        sizeText(problem),
        problem.multiple,
      );
    case 'need-two':
      return t('This takes two matrices, and no second one is near. Select both.');
    case 'need-option':
      return problem.name === 'from'
        ? t('The grid has no lone S to start from.')
        : t('The grid does not say which value is a wall.');
    case 'bad-option':
      return describeBadOption(problem);
    case 'ambiguous':
      return describeAmbiguity(problem, line);
  }
}

type DefectOf<Code> = Extract<Defect, { code: Code }>;

function describeBadOption(problem: DefectOf<'bad-option'>): string {
  if (problem.cause === 'form')
    return t('The option “{0}” takes a value such as {1}.', problem.name, problem.example);
  if (problem.cause === 'gone')
    return problem.name === 'from'
      ? t('The start’s cell has been deleted.')
      : t('The goal’s cell has been deleted.');
  return problem.cause === 'outside'
    ? t('The grid has no {0}.', cellText(problem))
    : t('No cell holds “{0}”.', excerpt(problem.text));
}

function describeNoGrid(problem: DefectOf<'no-grid'>, line: number): string {
  switch (problem.cause) {
    case 'nothing':
      return t('No matrix here. Put the cursor in one, or select its rows.');
    case 'words':
      return t('Line {0} begins a list of words, not a grid.', line);
    case 'missing-comma':
      return t('A comma is missing on line {0}.', line);
    case 'absent':
      return t('Some places of this grid have no cell, and a solver needs them all.');
    case 'not-a-value':
      return t(
        '“{0}” on line {1} is not a plain value, and code is never evaluated.',
        excerpt(problem.text),
        line,
      );
    case 'not-a-row':
      return t(
        'Line {0} (“{1}”) is not a row of the matrix. Select the rows alone.',
        line,
        excerpt(problem.text),
      );
  }
}

function describeRagged({ row, length, usual, alone }: DefectOf<'ragged'>, line: number): string {
  const cells = cellsText(length);
  return alone
    ? t('Row {0} has {1}; the other rows have {2} (line {3}).', positionOf(row), cells, usual, line)
    : t('Row {0} has {1}; the commonest length is {2} (line {3}).', positionOf(row), cells, usual, line);
}

function describeAmbiguity({ cause }: DefectOf<'ambiguous'>, line: number): string {
  switch (cause) {
    case 'several':
      return t('The selection holds more than one matrix. Select one.');
    case 'line':
      return t('Line {0} holds more than one matrix. Put the cursor in one.', line);
    case 'partner':
      return t('More than one matrix could be the second. Select both.');
    case 'gap':
      return t('Line {0} is blank, so this may be two matrices. Select the rows of one.', line);
    case 'marker':
      return t(
        'The first character of line {0} may be a comment marker or a cell. Put a space after a marker.',
        line,
      );
    case 'label':
      return t('Line {0} may hold the first row after its label. Select the rows alone.', line);
    case 'size-or-row':
      return t('Line {0} may be the first row, or the size of the rows below it.', line);
    case 'more-rows':
      return t('Line {0} gives a size, but more rows follow than it counts. Select the rows alone.', line);
    case 'labels':
      return t('Line {0} seems to hold row or column numbers. Remove them, or select the cells alone.', line);
  }
}
