import { t } from '@vscode/l10n';
import { solverById } from '../../core/solvers/registry';
import { runSolver, type Unsuited } from '../../core/solvers/run';
import type { Solver } from '../../core/solvers/solver';
import type { Steps } from '../../core/steps';
import { describe, excerpt } from '../../core/wording';
import type { MatrixSubject, Subject } from '../../protocol';
import { button } from '../dom';
import { comparisonScene } from './comparison';
import { counterexampleScene } from './counterexample';
import { plainScene } from './plain';
import type { Scene, Setting } from './scene';
import { solvedScene } from './solved';

const chooseOn = (label: string, { post }: Setting): HTMLElement =>
  button(label, () => post({ type: 'chooseOn' }));

function unsuitedScene({ grids, on }: MatrixSubject, { problem, grid }: Unsuited, setting: Setting): Scene {
  const reason = describe(problem);
  return {
    ...plainScene(grids, setting.theme, on),
    summary: grids.length > 1 ? `${excerpt(grids[grid].name)}: ${reason}` : reason,
    verdict: 'warning',
    controls: problem.code === 'not-binary' ? [chooseOn(t('Choose the value that is on…'), setting)] : [],
  };
}

function swapButton([first, second]: NonNullable<Solver['roles']>, { view, post }: Setting): HTMLElement {
  const swap = (): void => {
    view.key = undefined;
    post({ type: 'swap' });
  };
  return button(t('Swap {0} and {1}', first.label(), second.label()), swap, 'swap');
}

function* solverScene(subject: MatrixSubject, solver: Solver, setting: Setting): Steps<Scene> {
  const pictured = subject.grids.slice(0, solver.roles?.length ?? 1);
  const solved = yield* runSolver(
    solver,
    pictured.map(({ grid }) => grid),
    subject.on,
  );
  if (!solved.ok) return unsuitedScene(subject, solved, setting);
  const scene = solvedScene(solver, solved, pictured, setting);
  const swap = solver.roles ? [swapButton(solver.roles, setting)] : [];
  return { ...scene, controls: [...(scene.controls ?? []), ...swap] };
}

function* matrixScene(subject: MatrixSubject, setting: Setting): Steps<Scene> {
  const { grids, on, note } = subject;
  const solver = solverById(subject.solver);
  const scene = solver ? yield* solverScene(subject, solver, setting) : plainScene(grids, setting.theme, on);
  const chosen = on === undefined ? [] : [chooseOn(t('On: {0}', excerpt(on)), setting)];
  return {
    ...scene,
    remarks: () => [...(scene.remarks?.() ?? []), ...(note && note !== scene.summary ? [note] : [])],
    controls: [...(scene.controls ?? []), ...chosen],
  };
}

export function* sceneOf(subject: Subject, setting: Setting): Steps<Scene> {
  if (subject.kind === 'matrix') return yield* matrixScene(subject, setting);
  if (subject.kind === 'comparison') return comparisonScene(subject.grids, setting);
  const solver = solverById(subject.solver);
  if (!solver) throw new Error(`There is no solver "${subject.solver}".`);
  return yield* counterexampleScene(subject, solver, setting);
}
