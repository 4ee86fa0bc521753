import titles from '../../package.nls.json';
import { readsEveryCaption } from '../support/captions';
import { Workbench } from '../support/workbench';

describe('a narrow panel', () => {
  it('cuts no caption', async () => readsEveryCaption(await Workbench.shared({}), titles, 'en'));
});
