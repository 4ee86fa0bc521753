import { t } from '@vscode/l10n';
import { sizeText } from '../../core/grid';
import type { FailedTest } from '../../core/reports';
import { excerpt } from '../../core/wording';
import { notify, plain, type Buttons } from '../ui/notify';
import { choose } from '../ui/questions';
import type { Services } from './services';

function describeValues(failure: FailedTest): string {
  switch (failure.kind) {
    case 'pair': {
      const [first, second] = failure.grids.map(({ grid }) => sizeText(grid));
      return failure.hasRoles
        ? t('expected {0}, actual {1}', first, second)
        : t('left {0}, right {1}', first, second);
    }
    case 'shortened':
      return t('shortened');
    case 'not-a-matrix':
      return t('only one matrix');
  }
}

async function askWhich(failures: readonly FailedTest[]): Promise<FailedTest> {
  if (failures.length === 1) return failures[0];
  const items = failures.map((failure) => ({
    label: plain(failure.title ?? t('line {0}', failure.line + 1)),
    description: `${failure.runner.name} · ${describeValues(failure)}`,
    failure,
  }));
  return (await choose(items, t('Which failed test?'))).failure;
}

/** Compares the two values of a failed test, or says why not. `otherwise` offers what else may have been meant. */
export async function showFailedTest(
  services: Services,
  failures: readonly FailedTest[],
  otherwise?: Buttons,
): Promise<void> {
  const failure = await askWhich(failures);
  const { runner } = failure;
  if (failure.kind !== 'pair') {
    const message =
      failure.kind === 'shortened'
        ? t('This output of {0} leaves cells out. {1}', runner.name, runner.advice())
        : t('One value of the failed test is no matrix: “{0}”.', excerpt(failure.text));
    notify('warning', message, otherwise);
    return;
  }
  const operands = failure.grids.map(({ grid, name }) => ({ grid, name: name ?? runner.name }));
  (await services.openPanel()).compare(operands, failure.hasRoles);
  if (otherwise) notify('information', t('Compared the failed test on the clipboard.'), otherwise);
}
