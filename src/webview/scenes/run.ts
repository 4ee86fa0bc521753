import { t } from '@vscode/l10n';
import { sizeText, type Area } from '../../core/grid';
import type { MatrixSubject, RunBar, RunHead, VerdictSubject } from '../../protocol';
import type { TextLengths } from '../canvas/cellText';
import { union, whole } from '../canvas/geometry';
import { element } from '../dom';
import { withPeers } from './peers';
import type { Exhibit, Scene, SceneContext } from './scene';
import { withTouches } from './touches';
import { verdictScene } from './verdict';

// A recorded run, on whichever scene shows its grids.

/** The most room that a grid has needed. A run opens at its end, so that earlier steps find their room taken. */
export interface GridRoom {
  readonly bounds: Area;
  readonly lengths?: TextLengths;
  /** A dictionary's, for the steps at which it has no cells. */
  readonly labels?: Exhibit['labels'];
}

/** What went in and came out, a line each. */
function factsOf({ shown: { given, actual, expected }, isProgram }: VerdictSubject): HTMLElement[] {
  const fact = (id: string, label: string, text: string | undefined): HTMLElement[] =>
    text === undefined || text === ''
      ? []
      : [
          element(
            'div',
            {},
            element('dt', {}, label),
            element('dd', { id, title: text }, text.replaceAll('\n', ' ⏎ ')),
          ),
        ];
  const facts = isProgram
    ? []
    : [
        ...fact('arguments', t('Arguments'), given.replaceAll('\n', ', ')),
        ...fact('returned', t('Returned'), actual === 'null' ? t('nothing') : actual),
      ];
  facts.push(...fact('right', t('Expected'), expected));
  return facts.length > 0 ? [element('dl', { class: 'facts' }, ...facts)] : [];
}

/** Made once for each head, so that playing breaks no click on a button. */
const endings = new WeakMap<object, Scene>();

function endingOf(head: RunHead, context: SceneContext): Scene {
  const known = endings.get(head);
  if (known) return known;
  const verdict = { ...head.verdict, shown: { ...head.verdict.shown, grids: [] } };
  const scene = verdictScene(verdict, context);
  const remarks = (): string[] => [...(scene.remarks?.() ?? []), ...head.notes];
  const ending = { ...scene, remarks, controls: [...factsOf(verdict), ...(scene.next ?? [])] };
  endings.set(head, ending);
  return ending;
}

function widest(one: TextLengths | undefined, other: TextLengths | undefined): TextLengths | undefined {
  return (
    one && other && { usual: Math.max(one.usual, other.usual), longest: Math.max(one.longest, other.longest) }
  );
}

/** `extents` is kept from step to step, by a grid's id. */
export function withRun(
  scene: Scene,
  { grids, solver }: MatrixSubject,
  bar: RunBar,
  context: SceneContext,
  extents: Map<string, GridRoom>,
): Scene {
  const isPlain = solver === null || bar.grids.some(({ isBlank }) => isBlank);
  function steady(exhibit: Exhibit): Exhibit {
    const { grid, picture } = exhibit;
    if (grid === undefined || picture.handle) return exhibit;
    const { id, isBlank, outside } = bar.grids[grid];
    const touched = outside ? withTouches(picture, [outside]) : picture;
    if (!isPlain) return { ...exhibit, picture: touched };
    const own = { bounds: whole(picture.size), lengths: picture.lengths };
    const known: GridRoom = extents.get(id) ?? own;
    const labels = exhibit.labels ?? known.labels;
    const extent = { bounds: union(known.bounds, own.bounds), lengths: widest(own.lengths, known.lengths) };
    extents.set(id, { ...extent, labels });
    const detail = isBlank ? t('no cells at this step') : exhibit.detail;
    return { ...exhibit, id, detail, labels, picture: { ...touched, ...extent } };
  }
  const exhibits = scene.exhibits.map(steady);
  const cameras = bar.grids.map(
    ({ id }, index) => `run ${sizeText(extents.get(id)?.bounds ?? grids[index].grid)}`,
  );
  const linked = withPeers({ ...scene, exhibits }, grids, cameras);
  if (!isPlain || !bar.head) return linked;
  const { summary, gist, verdict, remarks, controls } = endingOf(bar.head, context);
  return { ...linked, summary, gist, verdict, controls, remarks };
}
