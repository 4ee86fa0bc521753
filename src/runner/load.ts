import { basename, delimiter, dirname, join } from 'node:path';
import type { ArgumentShape } from '../core/problem/datum';
import { Halt } from '../core/check/halt';
import type { CodeFile } from '../core/check/runnable';
import { readCode } from '../core/syntax';
import type { BuildCache } from './cache';
import { missingProgram, unusableProgram } from './errors';
import { buildWithCommands, type Commands } from './languages/configured';
import type { Build, BuiltProgram, Toolchain } from './languages/toolchain';
import { findPrograms, IS_WINDOWS, UnusableProgram } from './programs';
import { ProgramSession } from './programSession';
import { Recorder } from './recorder';
import type { Scratch } from './scratch';
import { Session } from './session';

/** A person's file, and how it is to be built. */
interface SourceFile<Tools = Toolchain> {
  readonly language: Tools;
  /** From the setting. They build and run it as a program, in place of its language's own. */
  readonly commands?: Commands;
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
}

export type AnyFile = SourceFile<Toolchain | Commands>;

const nameOfFile = ({ fileName, path = 'untitled' }: AnyFile): string => fileName ?? basename(path);

export const textOf = ({ source }: AnyFile): string => source.replace(/\r\n?/g, '\n');

/** The function that a build is for, and what it is given. */
interface FunctionRequest {
  readonly name: string;
  readonly shapes: readonly ArgumentShape[];
}

const WHOLE_PROGRAM: FunctionRequest = { name: 'main', shapes: [] };

function buildFor(
  scratch: Scratch,
  file: SourceFile,
  { name, shapes }: FunctionRequest,
  program: string,
  recorder?: Recorder,
): Build {
  // The drivers look for a name, whatever class it is in.
  const functionName = name.replace(/^.*\./, '');
  const origin = file.path ?? join(scratch.folder, 'untitled');
  return {
    scratch,
    program,
    shapes,
    origin,
    functionName,
    drivers: join(file.drivers, file.language.driverFolder),
    cache: file.cache,
    source: textOf(file),
    fileName: nameOfFile(file),
    recorder,
    env: {
      ...recorder?.envIn(scratch),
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
  request: FunctionRequest,
  recorder: Recorder | undefined,
  make: (build: Build) => Promise<Result>,
): Promise<Result> {
  const { language, preferredProgram } = file;
  const usual = [...(preferredProgram ? [preferredProgram] : []), ...language.programs];
  let refusal: Halt | undefined;
  for (const program of findPrograms(file.program ? [file.program] : usual)) {
    try {
      return await make(buildFor(scratch, file, request, program, recorder));
    } catch (error) {
      if (!(error instanceof UnusableProgram)) throw error;
      refusal ??= unusableProgram(program, error.message, language.setting);
    }
  }
  throw refusal ?? missingProgram(file.program || language.programs[0], language.setting);
}

function withToolchain(file: AnyFile): SourceFile {
  const { language } = file;
  if ('run' in language) throw new Halt(['only-program', nameOfFile(file)]);
  return { ...file, language };
}

const commandsOf = ({ language, commands }: AnyFile): Commands | undefined =>
  commands ?? ('run' in language ? language : undefined);

/** Builds a file that is run whole. */
export function buildProgram(scratch: Scratch, file: AnyFile, recorder?: Recorder): Promise<BuiltProgram> {
  const commands = commandsOf(file);
  if (commands) return buildWithCommands(scratch, commands, textOf(file), nameOfFile(file));
  const own = withToolchain(file);
  return buildWithAny(scratch, own, WHOLE_PROGRAM, recorder, (each) => own.language.buildProgram(each));
}

/** A person's file, for the checker to load. What it loads lives in a new scratch, and ends with that. */
export async function codeFileOf(file: AnyFile, newScratch: () => Scratch): Promise<CodeFile<Session>> {
  const hasCommands = commandsOf(file) !== undefined;
  const fileName = nameOfFile(file);
  const code = await readCode(textOf(file), file.language.id);
  const loadedWith = (wanted?: Recorder): CodeFile<Session> => {
    const build = <Built>(
      canRecord: boolean,
      make: (scratch: Scratch, recorder?: Recorder) => Promise<Built>,
    ): Promise<Built> => (wanted ? wanted.build(canRecord, newScratch, make) : make(newScratch()));
    return {
      fileName,
      code,
      async loadFunctions(name, shapes, seconds) {
        const own = withToolchain(file);
        const session = await build(own.language.canRecord === true, (scratch, recorder) =>
          buildWithAny(
            scratch,
            own,
            { name, shapes },
            recorder,
            async (each) => new Session(own.language, each, await own.language.build(each), seconds),
          ),
        );
        await session.start();
        return session;
      },
      loadProgram: () =>
        build(
          !hasCommands && withToolchain(file).language.canRecord === true,
          async (scratch, recorder) =>
            new ProgramSession(scratch, await buildProgram(scratch, file, recorder), hasCommands),
        ),
      recorded(mostWrites) {
        const recorder = new Recorder(mostWrites);
        return { file: loadedWith(recorder), recorder };
      },
    };
  };
  return loadedWith();
}
