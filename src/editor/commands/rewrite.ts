import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Span } from '../../core/failure';
import { raggedness, sizeText } from '../../core/grid';
import { positionOf } from '../../core/positions';
import { lacksCells } from '../../core/ragged';
import { orient, type Orientation } from '../../core/orient';
import { read } from '../../core/read';
import type { Steps } from '../../core/steps';
import { align, type Obstacle } from '../../core/write/align';
import { FORMATS } from '../../core/write/formats';
import type { Replacement } from '../../core/write/statement';
import { replaceSpan } from '../document/edit';
import { findOne, type Target } from '../document/find';
import { spanIn, wholeSource } from '../document/window';
import { notify } from '../ui/notify';
import { withJob } from '../ui/progress';
import { choose, complain, settleOne } from '../ui/questions';
import { surveyMeant, withValues } from './operands';
import type { Services } from './services';

/** `word` follows a format's name, so that typing "JSON clockwise" finds it. */
const arrangements = (): { orientation: Orientation; label: string; word?: string }[] => [
  { orientation: 'same', label: t('As it stands') },
  { orientation: 'clockwise', label: t('Turned clockwise'), word: t('clockwise') },
  { orientation: 'halfTurn', label: t('Turned 180°'), word: '180°' },
  { orientation: 'anticlockwise', label: t('Turned anticlockwise'), word: t('anticlockwise') },
  { orientation: 'transposed', label: t('Transposed'), word: t('transposed') },
];

/** One list, with the plain formats first: the usual copy is a single choice, and typing narrows the rest. */
export async function copyAs(services: Services, target: Target): Promise<void> {
  const found = await settleOne((await surveyMeant(services, target)).one);
  if (!found.ok) {
    complain(found);
    return;
  }
  const [{ grid, name, site }] = await withValues(services, target, found.operands);
  const value = target.document && !site ? name : undefined;
  // The panel may hold ragged rows, whose padding must not be written.
  if (grid.lengths) {
    const { row, length, usual } = raggedness(grid.lengths);
    notify(
      'warning',
      t(
        'Not copied: the length of row {0} is {1}, and the commonest is {2}.',
        positionOf(row),
        length,
        usual,
      ),
    );
    return;
  }
  if (lacksCells(grid)) {
    notify('warning', t('Not copied: some places of this grid have no cell.'));
    return;
  }
  const items = arrangements().flatMap(({ orientation, label, word }) => [
    { kind: vscode.QuickPickItemKind.Separator, label, orientation, format: FORMATS[0] },
    ...FORMATS.map((format) => ({
      label: word === undefined ? format.label() : `${format.label()} ${word}`,
      orientation,
      format,
    })),
  ]);
  const question =
    value === undefined
      ? t('Copy the {0} matrix as…', sizeText(grid))
      : t('Copy {0} ({1}) as…', value, sizeText(grid));
  const { format, orientation } = await choose(items, question);
  await vscode.env.clipboard.writeText(
    await withJob((job) => job.run(format.write(orient(grid, orientation)))),
  );
  vscode.window.setStatusBarMessage(t('Copied as {0}', format.label()), 3000);
}

function describeObstacle(obstacle: Obstacle): string {
  switch (obstacle) {
    case 'in-string':
      return t('The matrix is inside a string, whose text would change.');
    case 'needs-prefix':
      return t('New lines here would each need a comment marker or a prompt.');
    case 'inside-row':
      return t('A row runs over several lines with a comment or a prefix between them.');
    case 'space-matters':
      return t('Spaces and line breaks have a meaning here.');
    case 'unsure':
      return t('A string or a comment in this file never ends, so code cannot be told from text.');
    case 'too-wide':
      return t('It would take far more spaces than the matrix has characters.');
  }
}

export async function alignMatrix(target: Target): Promise<void> {
  const found = await settleOne(await withJob((job) => findOne(target, job)));
  if (!found.ok) {
    complain(found);
    return;
  }
  const [{ site }] = found.operands;
  if (!site) {
    notify('warning', t('This matrix is in no document, so there is no text to align.'));
    return;
  }
  const { document, range } = site;
  const lineBreak = document.eol === vscode.EndOfLine.CRLF ? '\r\n' : '\n';
  const source = wholeSource(document);
  function* alignAt(place: Span): Steps<Replacement | Obstacle | undefined> {
    const matrix = yield* read(source, place);
    const aligned = matrix.ok ? yield* align(source, matrix, lineBreak) : undefined;
    return typeof aligned === 'object' && aligned.text === source.slice(aligned) ? undefined : aligned;
  }
  const change = await withJob((job) => job.run(alignAt(spanIn(document, range)), document));
  if (typeof change === 'string') notify('warning', t('Not aligned. {0}', describeObstacle(change)));
  else if (!change) vscode.window.setStatusBarMessage(t('The matrix is already aligned'), 3000);
  else if (!(await replaceSpan(document, change)))
    notify('warning', t('Not aligned. {0}', t('The document cannot be edited.')));
}
