import { findNodeAtLocation, parse, parseTree, visit, type JSONPath, type JSONVisitor } from 'jsonc-parser';
import * as v from 'valibot';

// Reads a file of JSON, with comments and trailing commas if it has them, and says where a damaged one goes wrong.

/** No such file goes this deep, and the parser would overflow its stack on a file of brackets. */
const MOST_DEPTH = 16;
const LENIENT = { allowTrailingComma: true };

/** Both count from 1. */
interface JsonPlace {
  readonly line: number;
  readonly column: number;
}

export class JsonError extends Error {
  constructor(
    readonly place: JsonPlace,
    /** What stands there. It is empty where the file ends too soon. */
    readonly text: string,
    /** Where the file is JSON but does not fit: the path of the field, such as `tests.0.input`. */
    readonly field?: string,
  ) {
    super(text);
  }
}

function placeAt(json: string, offset: number): JsonPlace {
  const lines = json.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

/** The place of a field, or of the nearest that holds it. */
export function placeOfField(json: string, path: JSONPath): JsonPlace {
  const tree = parseTree(json, [], LENIENT);
  const node = tree && findNodeAtLocation(tree, path);
  return node || path.length === 0 ? placeAt(json, node?.offset ?? 0) : placeOfField(json, path.slice(0, -1));
}

/** Throws a JsonError. */
export function readJson<Schema extends v.GenericSchema>(
  schema: Schema,
  json: string,
): v.InferOutput<Schema> {
  const refuse = (offset: number, length: number): never => {
    throw new JsonError(placeAt(json, offset), json.slice(offset, offset + length));
  };
  const limitDepth: JSONVisitor['onArrayBegin'] = (offset, length, _line, _column, path) => {
    if (path().length > MOST_DEPTH) refuse(offset, length);
  };
  const onError: JSONVisitor['onError'] = (_, offset, length) => refuse(offset, length);
  visit(json, { onArrayBegin: limitDepth, onObjectBegin: limitDepth, onError }, LENIENT);
  const result = v.safeParse(schema, parse(json, [], LENIENT), { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map(({ key }) => key as string | number);
  throw new JsonError(placeOfField(json, path), issue.received, path.join('.'));
}
