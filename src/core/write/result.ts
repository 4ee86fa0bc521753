import type { Grid } from '../grid';
import type { Language } from '../languages';
import type { Form } from '../read/matrix';
import type { Solution } from '../solvers/solver';
import type { Steps } from '../steps';
import { joinRows, quoted, writeLists } from './formats';

/** Up to this many cells, a result reads well on one line. */
const MOST_ON_ONE_LINE = 25;

/** The bare answer as the language writes it. */
export function* writeAnswer(answer: Solution['answer'], { literals }: Language): Steps<string> {
  if (typeof answer === 'number') return String(answer);
  if (typeof answer === 'boolean') return literals.truth[Number(answer)];
  return yield* writeLists(answer, literals, ({ text }) => text, answer.cells.length <= MOST_ON_ONE_LINE);
}

/** A board of characters in the family of spellings that it was read from. */
export function* writeBoard(board: Grid, form: Form, { literals }: Language): Steps<string> {
  if (form === 'nested' || form === 'items') {
    return yield* writeLists(
      board,
      literals,
      ({ text }) => quoted(text),
      board.cells.length <= MOST_ON_ONE_LINE,
    );
  }
  const rows = yield* joinRows(board, ({ text }) => text, '');
  return form === 'strings'
    ? `${literals.outer[0]}\n  ${rows.map(quoted).join(',\n  ')}\n${literals.outer[1]}`
    : rows.join('\n');
}
