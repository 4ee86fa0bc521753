import { t } from '@vscode/l10n';
import { basename, delimiter, dirname, join } from 'node:path';
import type { ArgumentShape } from '../core/problem/datum';
import { Halt } from '../core/check/submission';
import type { BuildCache } from './cache';
import { missingProgram, unusableProgram } from './errors';
import { USUAL_NAME } from './functions';
import { buildWithCommands, type Commands } from './languages/configured';
import type { Build, Toolchain } from './languages/toolchain';
import { findPrograms, IS_WINDOWS, UnusableProgram } from './programs';
import { ProgramSession } from './programSession';
import type { Scratch } from './scratch';
import { Session } from './session';

/** A person's file, and how it is to be built. */
export interface SourceFile<Tools = Toolchain> {
  readonly language: Tools;
  readonly source: string;
  /** Where it stands, if it is a file. It is never read or written. */
  readonly path?: string;
  /** What messages call it. */
  readonly fileName?: string;
  /** The interpreter or compiler, in place of the one in PATH. */
  readonly program?: string;
  /** Without `program`, the one to try before those in PATH. */
  readonly preferredProgram?: string;
  /** The folder of the drivers. */
  readonly drivers: string;
  /** Where compiled drivers and headers are kept between checks. */
  readonly cache?: BuildCache;
  readonly functionName?: string;
}

export type AnyFile = SourceFile<Toolchain | Commands>;

export const nameOfFile = ({ fileName, path = 'untitled' }: AnyFile): string => fileName ?? basename(path);

export const textOf = ({ source }: AnyFile): string => source.replace(/\r\n?/g, '\n');

/** Throws a Halt for a language in which only programs can be run. */
export function withToolchain(file: AnyFile): SourceFile {
  const { language } = file;
  if (!('run' in language)) return { ...file, language };
  throw new Halt(
    'not-run',
    t('{0} can be checked only as a program that reads standard input.', nameOfFile(file)),
  );
}

function buildFor(
  scratch: Scratch,
  file: SourceFile,
  shapes: readonly ArgumentShape[],
  program: string,
): Build {
  // The drivers look for a name, whatever class it is in.
  const functionName = (file.functionName ?? USUAL_NAME).replace(/^.*\./, '');
  const origin = file.path ?? join(scratch.folder, 'untitled');
  return {
    ...{ scratch, program, shapes, origin, functionName },
    drivers: file.drivers,
    cache: file.cache,
    source: textOf(file),
    fileName: nameOfFile(file),
    env: {
      CHECK_ARITY: String(shapes.length),
      CHECK_SHAPES: shapes.map(({ depth, cell }) => `${depth}${cell}`).join(' '),
      CHECK_FUNCTION: functionName,
      CHECK_ORIGIN: origin,
      CHECK_MEMORY: String(scratch.limits.solution.memory),
      ONLINE_JUDGE: 'true',
      // Windows looks for libraries in PATH, and MinGW keeps its own beside the compiler.
      ...(IS_WINDOWS && { PATH: `${dirname(program)}${delimiter}${process.env.PATH ?? ''}` }),
    },
  };
}

/** Builds with the first program that works. */
async function buildWithAny<Result>(
  scratch: Scratch,
  file: SourceFile,
  shapes: readonly ArgumentShape[],
  make: (build: Build) => Promise<Result>,
): Promise<Result> {
  const { language, preferredProgram } = file;
  const usual = [...(preferredProgram ? [preferredProgram] : []), ...language.programs];
  let refusal: Halt | undefined;
  for (const program of findPrograms(file.program ? [file.program] : usual)) {
    try {
      return await make(buildFor(scratch, file, shapes, program));
    } catch (error) {
      if (!(error instanceof UnusableProgram)) throw error;
      refusal ??= unusableProgram(program, error.message, language.setting);
    }
  }
  throw refusal ?? missingProgram(file.program || language.programs[0], language.setting);
}

/** A file built for its functions to be called. */
export function sessionFor(
  scratch: Scratch,
  file: SourceFile,
  shapes: readonly ArgumentShape[],
  timeLimit: number,
): Promise<Session> {
  return buildWithAny(
    scratch,
    file,
    shapes,
    async (build) => new Session(build, await file.language.build(build), timeLimit),
  );
}

/** A file built to be run whole. */
export async function programSessionFor(
  scratch: Scratch,
  file: AnyFile,
  timeLimit: number,
): Promise<ProgramSession> {
  const { language } = file;
  const built =
    'run' in language
      ? await buildWithCommands(scratch, language, textOf(file), nameOfFile(file))
      : await buildWithAny(scratch, { ...file, language }, [], (build) => language.buildProgram(build));
  return new ProgramSession(scratch, built, timeLimit);
}
