import { t } from '@vscode/l10n';
import type { Scene } from '../scenes/scene';
import { codeText } from '../scenes/steps';
import { Sheet, type Leaf } from './sheet';
import type { Shot } from './shot';
import type { Proportions } from './slots';

// What an image says of a scene, and how large it is drawn.

const MOST_REMARKS = 8;
const MOST_REMARKS_OF_STEP = 4;
/** A sheet for a step that is longer than this, in CSS pixels, is drawn with one pixel to each. */
const LONGEST_FINE = 720;

const ALONE: Proportions = {
  density: 2,
  usualSide: 1000,
  longestSide: 2000,
  widestWithText: 4000,
  lastLeft: Infinity,
  leastWidth: 480,
};
const STEP: Proportions = {
  density: 2,
  usualSide: 480,
  longestSide: 800,
  widestWithText: 1100,
  lastLeft: 640,
  leastWidth: 320,
};

const headlineOf = ({ summary, gist = '' }: Scene): string => summary + gist;

const linesIn = (remarks: readonly string[], most: number): string[] =>
  remarks
    .flatMap((remark) => remark.split('\n'))
    .filter(Boolean)
    .slice(0, most);

export function sheetOfScene({ scene, theme, caption = '' }: Shot): Sheet {
  const remarks = [
    caption,
    ...(scene.overlayRemarks ?? []),
    ...(scene.remarks?.() ?? []),
    ...(scene.lineRemarks ?? []),
    scene.progress?.() ?? '',
  ];
  return new Sheet(
    [{ scene, heading: headlineOf(scene), remarks: linesIn(remarks, MOST_REMARKS) }],
    theme,
    ALONE,
  );
}

function leafOfStep({ scene, caption = '', frame }: Shot): Leaf {
  // The summary of a run is how it ended.
  const isUnderWay = frame?.unit === 'statement' && frame.index < frame.count - 1;
  const said = isUnderWay ? codeText(frame).trim() : headlineOf(scene);
  return {
    scene,
    heading: t('Step {0} of {1}', (frame?.index ?? 0) + 1, frame?.count ?? 1),
    remarks: linesIn([caption, said, ...(scene.lineRemarks ?? [])], MOST_REMARKS_OF_STEP),
  };
}

export function sheetOfSteps(shots: readonly Shot[]): Sheet {
  const leaves = shots.map(leafOfStep);
  const { theme } = shots[0];
  const fine = new Sheet(leaves, theme, STEP);
  return Math.max(fine.width, fine.height) <= LONGEST_FINE
    ? fine
    : new Sheet(leaves, theme, { ...STEP, density: 1 });
}
