import * as v from 'valibot';
import { puzzleById, PUZZLES } from '../../core/check/puzzles';
import type { Puzzle } from '../../core/check/puzzles/puzzle';
import { Halt } from '../../core/check/halt';
import type { Reason } from '../../core/check/reasons';
import { parsed } from '../../core/schemas';

const PUZZLE_IDS = PUZZLES.map(({ id }) => id);
export const FUNCTION_NAME = v.optional(v.pipe(v.string(), v.regex(/^[^\0\n]+$/)));

/** A menu passes the document's URI, which has neither field and so asks for nothing. */
const FOR_PUZZLE = v.nullish(
  v.object({ solver: v.optional(v.picklist(PUZZLE_IDS)), function: FUNCTION_NAME }),
  {},
);

const AGAINST = v.object({
  function: FUNCTION_NAME,
  statement: v.optional(v.string()),
  reference: v.optional(v.object({ uri: v.optional(v.string()), function: FUNCTION_NAME })),
  examples: v.optional(v.pipe(v.array(v.pipe(v.array(v.unknown()), v.nonEmpty())), v.nonEmpty())),
  stdin: v.optional(v.pipe(v.array(v.string()), v.nonEmpty())),
  anyOrder: v.optional(v.boolean()),
});
export type Against = v.InferOutput<typeof AGAINST>;

export interface CheckRequest {
  readonly puzzle?: Puzzle;
  readonly functionName?: string;
  readonly against?: Against;
}

function readAgainst(argument: object): Against {
  const result = v.safeParse(AGAINST, argument);
  const refuse = (cause: Reason): Halt => new Halt(['bad-request'], cause);
  if (!result.success)
    throw refuse(['text', `${v.getDotPath(result.issues[0]) ?? ''}: ${result.issues[0].message}`]);
  const { reference, examples, stdin } = result.output;
  if (reference && !reference.uri && !reference.function) throw refuse(['empty-reference']);
  if (examples && stdin) throw refuse(['examples-and-stdin']);
  return result.output;
}

/** Reads the command's argument. */
export function readRequest(argument: unknown): CheckRequest {
  const isObject = typeof argument === 'object' && argument !== null;
  if (
    isObject &&
    !('solver' in argument) &&
    ['statement', 'reference', 'examples', 'stdin'].some((key) => key in argument)
  ) {
    return { against: readAgainst(argument) };
  }
  const request = parsed(FOR_PUZZLE, argument);
  if (!request || Array.isArray(argument)) throw new Halt(['request-fields', PUZZLE_IDS.join(', ')]);
  return { puzzle: puzzleById(request.solver), functionName: request.function };
}
