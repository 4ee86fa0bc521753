import { dirname, join } from 'node:path';
import { findProgram } from '../../runner/programs';
import type { Launch } from './launch';

/** A debugger that can run a case. A new one is a row of `DEBUGGERS`. */
export interface CaseDebugger {
  /** Of its sessions. */
  readonly type: string;
  readonly languageIds: readonly string[];
  /** The extension to offer where the language has no debugger. */
  readonly extension?: { readonly id: string; readonly name: string };
  /**
   * What it can pause in: any `document`, through a copy that it maps to it; a `file`, even one with unsaved edits;
   * or only a file as it is `saved`, since it places breakpoints by the text on the disk.
   */
  readonly pausesIn: 'document' | 'file' | 'saved';
  /** Whether a breakpoint can be in the middle of a line. */
  readonly hasColumns?: boolean;
  /** False where it lacks a program that it needs. `compiler` is the one in the settings, if any. */
  isReady?(compiler?: string): boolean;
  /** Those of a launch configuration that are its own. */
  attributes(launch: Launch, compiler?: string): Readonly<Record<string, unknown>>;
}

const IS_MAC = process.platform === 'darwin';

/** MinGW has its gdb beside the compiler, which need not be in PATH. */
const findGdb = (compiler?: string): string | undefined =>
  findProgram(['gdb', ...(compiler ? [join(dirname(compiler), 'gdb')] : [])]);

/** Of one language, the first that is installed is used. */
const DEBUGGERS: readonly CaseDebugger[] = [
  {
    type: 'debugpy',
    languageIds: ['python'],
    extension: { id: 'ms-python.debugpy', name: 'Python Debugger' },
    pausesIn: 'document',
    attributes: ({ command, env, drivers, copy }) => ({
      python: command[0],
      pythonArgs: command.slice(1, -1),
      program: command.at(-1),
      env,
      console: 'internalConsole',
      rules: [{ path: join(drivers, '**'), include: false }],
      pathMappings: copy && [{ localRoot: copy.alias, remoteRoot: copy.path }],
    }),
  },
  {
    type: 'node',
    languageIds: ['javascript', 'typescript'],
    extension: { id: 'ms-vscode.js-debug', name: 'JavaScript Debugger' },
    pausesIn: 'file',
    hasColumns: true,
    attributes: ({ command, env, drivers }) => ({
      runtimeExecutable: command[0],
      runtimeArgs: command.slice(1),
      // Without one it would ask the `node` in PATH, which may be another or none.
      nodeVersionHint: 18,
      env,
      console: 'internalConsole',
      outputCapture: 'std',
      // What runs is the editor's text less its types and sample calls, line for line.
      enableContentValidation: false,
      sourceMaps: false,
      skipFiles: ['<node_internals>/**', `${drivers.replaceAll('\\', '/')}/**`],
    }),
  },
  {
    // CodeLLDB brings its own LLDB, so it needs nothing more.
    type: 'lldb',
    languageIds: ['cpp'],
    extension: { id: 'vadimcn.vscode-lldb', name: 'CodeLLDB' },
    pausesIn: 'file',
    attributes: ({ command }) => ({ program: command[0], terminal: 'console' }),
  },
  {
    type: 'cppdbg',
    languageIds: ['cpp'],
    pausesIn: 'file',
    // For macOS it brings an lldb-mi.
    isReady: (compiler) => IS_MAC || findGdb(compiler) !== undefined,
    attributes: ({ command }, compiler) => ({
      program: command[0],
      externalConsole: false,
      MIMode: IS_MAC ? 'lldb' : 'gdb',
      miDebuggerPath: IS_MAC ? undefined : findGdb(compiler),
      setupCommands: IS_MAC ? [] : [{ text: '-enable-pretty-printing', ignoreFailures: true }],
    }),
  },
  {
    type: 'lldb-dap',
    languageIds: ['cpp'],
    pausesIn: 'file',
    // A container may refuse to fix a program's addresses.
    attributes: ({ command }) => ({ program: command[0], disableASLR: false }),
  },
  {
    type: 'gdb',
    languageIds: ['cpp'],
    pausesIn: 'file',
    attributes: ({ command }) => ({ program: command[0] }),
  },
  {
    type: 'java',
    languageIds: ['java'],
    extension: { id: 'vscjava.vscode-java-debug', name: 'Debugger for Java' },
    pausesIn: 'saved',
    attributes: ({ command, env, classPaths, sourcePaths }) => ({
      javaExec: command[0],
      vmArgs: command.slice(1, -1).join(' '),
      mainClass: command.at(-1),
      classPaths,
      sourcePaths,
      env,
      console: 'internalConsole',
    }),
  },
];

export const debuggersFor = (languageId: string): CaseDebugger[] =>
  DEBUGGERS.filter(({ languageIds }) => languageIds.includes(languageId));
