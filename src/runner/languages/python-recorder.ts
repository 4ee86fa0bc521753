import { Unrecordable } from '../../core/record/events';
import type { Recordable } from './interpreted';

export function recordPython(): Promise<Recordable> {
  return Promise.reject(new Unrecordable({ cause: 'language' }));
}
