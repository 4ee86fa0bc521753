import { extname, join } from 'node:path';
import { Halt } from '../../core/check/halt';
import { escapePattern } from '../../core/read/text/source';
import type { Command } from '../child';
import { compileError, missingProgram } from '../errors';
import { findProgram, IS_WINDOWS } from '../programs';
import type { Scratch } from '../scratch';
import { inOwnWords, type BuiltProgram } from './toolchain';

/** A language that a setting gives commands for. Each is a program and its arguments, and meets no shell. */
export interface Commands {
  /** VS Code's id for it. */
  readonly id: string;
  readonly build?: readonly string[];
  readonly run: readonly string[];
}

/** For a document that has no name yet. Any other language's id is its extension. */
const EXTENSIONS: Partial<Record<string, string>> = { rust: 'rs', kotlin: 'kt', csharp: 'cs' };

export async function buildWithCommands(
  scratch: Scratch,
  { id, build, run }: Commands,
  source: string,
  fileName: string,
): Promise<BuiltProgram> {
  // A plain name, since some compilers make the name of a module from it.
  const copy = `main${extname(fileName) || `.${EXTENSIONS[id] ?? id}`}`;
  scratch.write(copy, source);
  const places: Partial<Record<string, string>> = {
    file: join(scratch.folder, copy),
    program: join(scratch.folder, IS_WINDOWS ? 'program.exe' : 'program'),
    folder: scratch.folder,
  };
  const commandOf = (words: readonly string[]): Command => {
    const [name, ...parameters] = words.map((word) =>
      word.replace(/\$\{(\w+)\}/g, (whole, key: string) => {
        if (!Object.hasOwn(places, key)) {
          const halt = new Halt(['bad-placeholder', whole, '${file}, ${program}, ${folder}']);
          throw halt.with({ setting: 'matrixLens.check.commands' });
        }
        return places[key] ?? '';
      }),
    );
    const program = findProgram([name]);
    if (!program) throw missingProgram(words[0], 'commands');
    return [program, ...parameters];
  };
  // Unless told not to, .NET maps a file of 2 TB as it starts, which the limit on files forbids (dotnet/runtime#117819).
  const env = { ONLINE_JUDGE: 'true', DOTNET_EnableWriteXorExecute: '0' };
  const built = build && (await scratch.run(commandOf(build), env));
  if (built && !built.ok) {
    const line = new RegExp(String.raw`${escapePattern(copy)}[:(](\d+)`).exec(built.output)?.[1];
    const own = inOwnWords(built.output, scratch, { copy, fileName });
    const lines = own.split('\n');
    const summary = lines.find((each) => /error|:\d+:/i.test(each)) ?? lines[0];
    throw compileError(summary, line === undefined ? undefined : Number(line), own);
  }
  return { command: commandOf(run), env, copy, fileName };
}
