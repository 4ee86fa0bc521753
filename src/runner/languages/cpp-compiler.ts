import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BuildCache } from '../cache';
import { IS_WINDOWS, UnusableProgram } from '../programs';
import type { ToolResult } from '../scratch';
import type { Build } from './toolchain';

const OPTIONS = [
  // With DWARF 5, addr2line 2.40 puts the lines of an included file in the file that includes it.
  ...['-O1', '-gdwarf-4', '-g1', '-w', '-fdiagnostics-color=never', '-DONLINE_JUDGE'],
  // A bad index then crashes every time, instead of now and then.
  ...['-D_GLIBCXX_ASSERTIONS', '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST'],
];

/** Messages are read in English. Some MinGW builds cannot open a temporary file by a path that is not ASCII. */
const COMPILER_ENV = { LANGUAGE: 'en', ...(IS_WINDOWS && { TMPDIR: '.', TEMP: '.', TMP: '.' }) };

export const USUAL_STANDARD = '-std=gnu++17';

/** By its name among the drivers, where each file goes. Messages about a folder named `check` are kept from people. */
const DRIVER_FILES = {
  'driver.hpp': 'check/driver.hpp',
  'values.hpp': 'check/values.hpp',
  'driver.cpp': 'check/driver.cpp',
  'prelude.hpp': 'check/headers/bits/stdc++.h',
};
const HEADER = 'check/first.hpp';
const DRIVER_OBJECT = 'driver.o';

/** Runs the C++ compiler for one build. What holds none of the person's code comes from the cache, if it is given one. */
export class CppCompiler {
  /** The entries of the cache that it has used. */
  readonly entries: string[] = [];
  private identity: Promise<string[]> | undefined;

  constructor(
    private readonly build: Build,
    private readonly cache?: BuildCache,
  ) {
    this.copyDriver(build.scratch.folder);
  }

  run(...parameters: string[]): Promise<ToolResult> {
    const { scratch, program, env } = this.build;
    return scratch.run([program, ...parameters], { ...env, ...COMPILER_ENV });
  }

  /** The path of the compiled driver. Throws an UnusableProgram if it does not compile. */
  async driver(isProgram: boolean): Promise<string> {
    const options = [...OPTIONS, USUAL_STANDARD, `-DCHECK_PROGRAM=${Number(isProgram)}`, '-O0', '-c'];
    const compileIn = (folder: string): Promise<ToolResult> =>
      this.run(...options, join(folder, DRIVER_FILES['driver.cpp']), '-o', join(folder, DRIVER_OBJECT));
    const cached = await this.cached(options, compileIn);
    if (cached) return join(cached, DRIVER_OBJECT);
    const { ok, output } = await compileIn('.');
    if (!ok) throw new UnusableProgram(output);
    return DRIVER_OBJECT;
  }

  /** The options with which a solution's file starts with the driver's header, and then with `includes`. */
  async optionsFor(standard: string, includes: string): Promise<string[]> {
    const { scratch, origin } = this.build;
    const options = [...OPTIONS, standard, '-fsanitize=return'];
    const standIns = (folder: string): string[] => ['-idirafter', join(folder, 'check/headers')];
    const text = `#include "driver.hpp"\n${includes}\n`;
    // GCC and Clang both take a file `NAME.gch` in place of an included `NAME`.
    const cached = await this.cached([...options, text], (folder) => {
      const header = join(folder, HEADER);
      writeFileSync(header, text);
      return this.run(...options, ...standIns(folder), '-x', 'c++-header', header, '-o', `${header}.gch`);
    });
    if (!cached) scratch.write(HEADER, text);
    const folder = cached ?? '.';
    const own = ['-iquote', dirname(origin), '-iquote', '.'];
    return [...options, ...own, ...standIns(folder), '-include', join(folder, HEADER)];
  }

  private async cached(
    inputs: readonly string[],
    make: (folder: string) => Promise<ToolResult>,
  ): Promise<string | undefined> {
    if (!this.cache) return undefined;
    this.identity ??= this.identify();
    const entry = await this.cache.entry([...(await this.identity), ...inputs], async (folder) => {
      this.copyDriver(folder);
      return (await make(folder)).ok;
    });
    if (entry) this.entries.push(entry);
    return entry;
  }

  /** The compiler and the driver's text. It is asked for its version, since the program may only start another. */
  private async identify(): Promise<string[]> {
    const { program, drivers } = this.build;
    const { output } = await this.run('--version');
    const texts = Object.keys(DRIVER_FILES).map((name) => readFileSync(join(drivers, name), 'utf8'));
    return [program, String(statSync(program).mtimeMs), output, ...texts];
  }

  private copyDriver(folder: string): void {
    this.build.scratch.throwIfClosed();
    for (const [name, path] of Object.entries(DRIVER_FILES)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      copyFileSync(join(this.build.drivers, name), join(folder, path));
    }
  }
}
