import { join } from 'node:path';
import type { Input, ArgumentShape } from '../../core/problem/datum';
import type { FunctionInfo } from '../../core/check/runnable';
import type { Declaration } from '../../core/record/events';
import type { BuildCache } from '../cache';
import type { Command } from '../child';
import type { Failed } from '../replies';
import type { Scratch } from '../scratch';

export interface Build {
  readonly scratch: Scratch;
  /** The full path of the interpreter or compiler. */
  readonly program: string;
  /** The folder of this language's driver and recorder. */
  readonly drivers: string;
  readonly cache?: BuildCache;
  readonly source: string;
  /** Where the person's file stands, for finding what it imports. */
  readonly origin: string;
  /** Of the arguments. A program has none. */
  readonly shapes: readonly ArgumentShape[];
  readonly functionName: string;
  /** What messages call the person's file. */
  readonly fileName: string;
  /** For every process of the build, and for the driver. */
  readonly env: NodeJS.ProcessEnv;
  /** Present where the run is to be recorded. A toolchain that rewrites the code tells it what the numbers in that mean. */
  readonly recorder?: { declare(declarations: readonly Declaration[]): void };
}

/** How a debugger is to start a solution. It starts in the scratch's folder, which holds the case. */
export interface Debuggee {
  readonly command: Command;
  readonly env: NodeJS.ProcessEnv;
  /** For Java: the folders of its classes, and the one in which its package's folders stand. */
  readonly classPaths?: readonly string[];
  readonly sourcePaths?: readonly string[];
}

export interface Built {
  /** Starts the driver. */
  readonly command: Command;
  readonly env: NodeJS.ProcessEnv;
  /** Takes out of the file a statement that failed while it loaded. False if the solution needs it. */
  leaveOut?(failure: Failed): Promise<boolean>;
  /** The failure, in a statement that was left out, that this one only follows from. */
  causeOf?(failure: Failed): Failed | undefined;
  /** The line of the solution for a driver that reports a crash by its addresses. */
  locate?(addresses: readonly string[]): Promise<number | undefined>;
  /** Where this build has sanitizers: the same code without them. It is built on the first call. */
  readonly timed?: () => Promise<Built>;
  /** The same code for a debugger, line for line, with its frames in the file at `path`. A program has no `target`. */
  readonly debugged?: (path: string, target?: FunctionInfo) => Promise<Debuggee>;
}

/** A program's input is also this file, the name that people use when they run one at home. */
export const INPUT_FILE = 'input.txt';

/** Under a debugger, the file that holds a function's only request. */
export const REQUEST_FILE = 'request';

/** What a program's copy is called, less its extension. */
export const PROGRAM_COPY = 'checked-program';

export interface BuiltProgram extends Pick<Built, 'command' | 'env' | 'locate' | 'debugged'> {
  readonly timed?: () => Promise<BuiltProgram>;
  /** Starts a process that runs the program again and again, each time from its start. */
  readonly warm?: Pick<Built, 'command' | 'env'>;
  /**
   * For a runtime whose collector is lazy, so that its peak says nothing of what the program needs: the same
   * commands with a limit on the heap, past which the runtime itself reports that it is out of memory.
   */
  readonly withHeap?: (megabytes: number) => Pick<BuiltProgram, 'command' | 'warm'>;
  /** The name of the copy that runs, and what messages call it instead. */
  readonly copy: string;
  readonly fileName: string;
  /** Where the copy is rewritten: takes that out of what the runtime says of it. */
  readonly restore?: (text: string, copy: string) => string;
}

/** A tool's output, with the person's file named in place of its copy. */
export function inOwnWords(
  text: string,
  { folder }: Scratch,
  { copy, fileName, restore }: Pick<BuiltProgram, 'copy' | 'fileName' | 'restore'>,
): string {
  return (restore?.(text, copy) ?? text)
    .replaceAll(join(folder, copy), copy)
    .replaceAll(copy, () => fileName);
}

export async function lineOf(
  { line, addresses }: Failed,
  built: Pick<Built, 'locate'>,
): Promise<number | undefined> {
  return line ?? (addresses && (await built.locate?.(addresses)));
}

export interface Toolchain {
  /** VS Code's id for it. */
  readonly id: string;
  readonly name: string;
  /** The key, under `matrixLens.check`, of the setting that names its program. */
  readonly setting: string;
  /** What to look for in PATH when the setting is empty. */
  readonly programs: readonly string[];
  /** Its folder in `drivers`. */
  readonly driverFolder: string;
  /** Throws a Halt with the compiler's words if the source does not compile, or else an UnusableProgram. */
  build(build: Build): Promise<Built>;
  /** The same for a file that is run whole. */
  buildProgram(build: Build): Promise<BuiltProgram>;
  /** A case as code that calls the function, to paste into `source`. */
  writeCall(target: FunctionInfo, input: Input, parameterNames: readonly string[], source: string): string;
  /** Whether its builds heed `recorder`. They throw an Unrecordable for code that they cannot record. */
  readonly canRecord?: boolean;
}
