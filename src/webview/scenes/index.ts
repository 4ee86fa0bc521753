import { t } from '@vscode/l10n';
import type { Roles } from '../../core/pairing/roles';
import { ON } from '../../core/solvers/onOff';
import { choiceOf, type Parameter } from '../../core/solvers/parameter';
import { solverById } from '../../core/solvers/registry';
import type { Objection } from '../../core/solvers/solver';
import type { Steps } from '../../core/steps';
import { describe, nameText } from '../../core/wording';
import type { MatrixSubject, Subject } from '../../protocol';
import { button } from '../dom';
import { caseScene } from './case';
import { comparisonScene } from './comparison';
import { counterexampleScene } from './counterexample';
import { plainScene } from './plain';
import { solvedScene } from './registry';
import type { Scene, SceneContext } from './scene';

function choiceButton(parameter: Parameter, choice: unknown, { post, view }: SceneContext): HTMLElement {
  return button(parameter.label(choice), () =>
    post({ type: 'choose', parameter: parameter.name, cursor: view.focus }),
  );
}

function* objectionScene(
  { grids, choices }: MatrixSubject,
  objection: Objection,
  context: SceneContext,
): Steps<Scene> {
  const reason = describe(objection.problem);
  return {
    ...(yield* plainScene(grids, context.theme, choices, context.symbolHues)),
    summary: grids.length > 1 ? `${nameText(grids[objection.grid].name)}: ${reason}` : reason,
    verdict: 'warning',
  };
}

function swapButton([first, second]: Roles, { post }: SceneContext): HTMLElement {
  return button(t('Swap {0} and {1}', first.label(), second.label()), () => post({ type: 'swap' }), 'swap');
}

function* outcomeScene(subject: MatrixSubject, context: SceneContext): Steps<Scene> {
  const { grids, choices, outcome } = subject;
  const solver = solverById(subject.solver);
  if (!solver || !outcome) return yield* plainScene(grids, context.theme, choices, context.symbolHues);
  if (!outcome.ok) return yield* objectionScene(subject, outcome, context);
  const scene = yield* solvedScene(solver, outcome, grids, context);
  const swap = solver.roles ? [swapButton(solver.roles, context)] : [];
  return { ...scene, controls: [...(scene.controls ?? []), ...swap] };
}

function withNote(scene: Scene, note: string | undefined): Scene {
  if (!note || note === scene.summary) return scene;
  return { ...scene, remarks: () => [...(scene.remarks?.() ?? []), note] };
}

/** Those that have a choice or need one, and all of a solution that has made choices by itself. */
function parametersToOffer({ solver: id, outcome, choices }: MatrixSubject): readonly Parameter[] {
  const solver = solverById(id);
  const { parameters = [ON] } = solver ?? {};
  if (outcome?.ok && solver?.solutionOf(outcome.workings).taken) return parameters;
  const needed = outcome?.ok === false ? outcome.asksFor : undefined;
  return parameters.filter((each) => each.name === needed || choiceOf(each, choices) !== undefined);
}

function* matrixScene(subject: MatrixSubject, context: SceneContext): Steps<Scene> {
  const { choices, note } = subject;
  const scene = yield* outcomeScene(subject, context);
  const buttons = parametersToOffer(subject).map((each) =>
    choiceButton(each, choiceOf(each, choices), context),
  );
  return withNote({ ...scene, controls: [...(scene.controls ?? []), ...buttons] }, note);
}

export function* sceneOf(subject: Subject, context: SceneContext): Steps<Scene> {
  if (subject.kind === 'matrix') return yield* matrixScene(subject, context);
  if (subject.kind === 'comparison') return withNote(yield* comparisonScene(subject, context), subject.note);
  if (subject.solver === undefined) return yield* caseScene(subject, context);
  const solver = solverById(subject.solver);
  if (!solver) throw new Error(`There is no solver "${subject.solver}".`);
  return yield* counterexampleScene(subject, solver, context);
}
