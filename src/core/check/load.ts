import { distinctIn, shapeOf, type ArgumentShape, type Input } from '../problem/datum';
import type { Problem } from '../problem/problem';
import type { Signature } from '../syntax';
import {
  loadFunction,
  plainName,
  REFERENCE_WORD,
  signatureOf,
  USUAL_NAME,
  type WantedFunction,
} from './functions';
import { Halt } from './halt';
import type { Puzzle } from './puzzles/puzzle';
import type { Reason } from './reasons';
import type { CodeFile, FunctionInfo } from './runnable';
import { blamedOn, Side } from './side';

/** The code that a check runs. */
export interface CodeToCheck {
  readonly solution: CodeFile;
  readonly functionName?: string;
  /** Its file may be the solution's own. */
  readonly reference?: { readonly file: CodeFile; readonly functionName?: string };
  /** Asked when several functions fit. Undefined cancels. */
  choose(
    functions: readonly FunctionInfo[],
    side: 'solution' | 'reference',
  ): Promise<FunctionInfo | undefined>;
}

export interface LoadedSides {
  readonly solution: Side;
  readonly callee?: string;
  /** What the solution calls its arguments. */
  readonly parameterNames: readonly string[];
  /** The imports that it lacks and was given. */
  readonly supplied: readonly string[];
  /** A case as code that calls the solution, or as the text that it reads. */
  writeCase(input: Input): string;
  /** `name` says where it is, such as `a.py: brute`. */
  readonly reference?: { readonly side: Side; readonly name: string };
}

/** What a function is given. A program's functions, such as `valid_input`, get its text. */
export function shapesOf({ isProgram, variables, examples }: Problem): ArgumentShape[] {
  if (isProgram) return [{ depth: 0, cell: 'string' }];
  return variables.map(({ depth, cells }, index) =>
    cells.length > 1 && examples.length > 0
      ? shapeOf(examples.map(({ input }) => input[index]))
      : { depth, cell: cells[0] },
  );
}

const isUsual = ({ name }: Signature): boolean => name === USUAL_NAME;
const isEntry = ({ isHelper }: Signature): boolean => !isHelper;

export function solutionWanted(
  name: string | undefined,
  shapes: readonly ArgumentShape[],
  puzzle?: Puzzle,
): WantedFunction {
  if (!puzzle) return { name, shapes, signs: [isUsual, isEntry] };
  const isNamesake = (each: Signature): boolean =>
    isEntry(each) && puzzle.functionNames.includes(plainName(each.name));
  return { name, shapes, signs: [isUsual, isNamesake], returnsGrid: puzzle.returnsGrid };
}

/** Waits for both, and says whose an error is. One within `referenceLines` of the solution's own file is the reference's. */
async function both<Own, Theirs>(
  own: Promise<Own>,
  theirs: Promise<Theirs> | undefined,
  { solution, reference }: CodeToCheck,
  blame: Reason,
  referenceLines?: Signature,
): Promise<[Own, Theirs | undefined]> {
  const [first, second] = await Promise.allSettled([own, theirs]);
  if (first.status === 'rejected') {
    const error: unknown = first.reason;
    if (!(error instanceof Halt) || !reference || error.result.verdict === 'cancelled') throw error;
    const { line = 0, stage, reasons } = error.result;
    if (referenceLines && referenceLines.line <= line && line <= referenceLines.endLine)
      throw blamedOn(error, blame);
    throw stage ? error.with({ reasons: [['in-file', solution.fileName], ...reasons] }) : error;
  }
  if (second.status === 'rejected') throw blamedOn(second.reason, blame);
  return [first.value, second.value];
}

async function loadPrograms(code: CodeToCheck, seconds: number): Promise<LoadedSides> {
  const { solution, reference } = code;
  const name = reference?.file.fileName ?? '';
  if (reference?.file === solution) throw new Halt(['reference-same-file', name]);
  const blame: Reason = ['reference-unusable', name];
  const [own, theirs] = await both(solution.loadProgram(), reference?.file.loadProgram(), code, blame);
  return {
    solution: new Side(own, seconds),
    parameterNames: [],
    supplied: [],
    writeCase: ([text]) => String(text),
    reference: theirs && { side: new Side(theirs, seconds, { blame }), name },
  };
}

async function loadFunctions(
  code: CodeToCheck,
  problem: Problem,
  seconds: number,
  puzzle?: Puzzle,
): Promise<LoadedSides> {
  const { solution, reference } = code;
  const shapes = shapesOf(problem);
  const isOneFile = reference?.file === solution;
  const wanted = {
    ...solutionWanted(code.functionName, shapes, puzzle),
    except: isOneFile ? reference.functionName : undefined,
  };
  const likely = signatureOf(solution.code, wanted);
  const wantedOfReference: WantedFunction = {
    name: reference?.functionName,
    shapes,
    signs: [
      ({ name }) => name === likely?.name,
      ({ fullName }) => REFERENCE_WORD.test(fullName),
      isUsual,
      isEntry,
    ],
    except: isOneFile ? likely?.fullName : undefined,
  };
  const referenceSignature = reference && signatureOf(reference.file.code, wantedOfReference);
  const nameOf = (name?: string): string => [reference?.file.fileName, name].filter(Boolean).join(': ');
  const [own, theirs] = await both(
    loadFunction(solution, wanted, seconds, (functions) => code.choose(functions, 'solution')),
    reference &&
      loadFunction(reference.file, wantedOfReference, seconds, (functions) =>
        code.choose(functions, 'reference'),
      ),
    code,
    ['reference-unusable', nameOf(referenceSignature?.fullName ?? reference?.functionName)],
    isOneFile ? referenceSignature : undefined,
  );
  const name = nameOf(theirs?.signature?.fullName ?? theirs?.target.name);
  if (isOneFile && own.target.callee === theirs?.target.callee)
    throw new Halt(['reference-is-solution', name]);

  const sideOf = ({ loaded, target, signature }: typeof own, blame?: Reason): Side =>
    new Side(loaded.runnable(target), seconds, { isProcedure: signature?.isProcedure, blame });
  const declared = shapes.map((_, index) => own.signature?.parameters.at(index)?.name ?? '');
  const areNamed = distinctIn(declared).length === declared.length && !declared.includes('');
  const parameterNames = areNamed ? declared : problem.variables.map((variable) => variable.name);
  return {
    solution: sideOf(own),
    callee: own.target.callee,
    parameterNames,
    supplied: own.loaded.supplied,
    writeCase: (input) => own.loaded.writeCall(own.target, input, parameterNames),
    reference: theirs && { side: sideOf(theirs, ['reference-unusable', name]), name },
  };
}

/** Loads the solution and the reference side by side. `seconds` is the limit for one case. */
export function loadSides(
  code: CodeToCheck,
  problem: Problem,
  seconds: number,
  puzzle?: Puzzle,
): Promise<LoadedSides> {
  return problem.isProgram ? loadPrograms(code, seconds) : loadFunctions(code, problem, seconds, puzzle);
}
