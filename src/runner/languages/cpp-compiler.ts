import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BuildCache } from '../cache';
import { IS_WINDOWS, UnusableProgram } from '../programs';
import type { ToolResult } from '../scratch';
import {
  BASE_STANDARD,
  BOUNDS_OPTIONS,
  DEBUGGED,
  NEWER_STANDARDS,
  SANITIZER_ENV,
  sanitized,
  UNSANITIZED,
  type Flavour,
} from './cpp-flavours';
import type { Build } from './toolchain';

// With DWARF 5, addr2line 2.40 puts the lines of an included file in the file that includes it.
const OPTIONS = ['-gdwarf-4', '-g1', '-w', '-fdiagnostics-color=never', '-DONLINE_JUDGE'];

const LINK_OPTIONS = [
  // Fixed addresses are the ones that addr2line knows.
  ...(process.platform === 'linux' ? ['-no-pie'] : []),
  // MinGW's 2 MB is less than any judge gives.
  ...(IS_WINDOWS ? [`-Wl,--stack=${64 << 20}`] : []),
];

/** Messages are read in English. Some MinGW builds cannot open a temporary file by a path that is not ASCII. */
const COMPILER_ENV = { LANGUAGE: 'en', ...(IS_WINDOWS && { TMPDIR: '.', TEMP: '.', TMP: '.' }) };

/** By its name among the drivers, where each file goes. Messages about a folder named `check` are kept from people. */
const DRIVER_FILES = {
  'driver.hpp': 'check/driver.hpp',
  'values.hpp': 'check/values.hpp',
  'sanitizers.hpp': 'check/sanitizers.hpp',
  'warm.hpp': 'check/warm.hpp',
  'debugged.hpp': 'check/debugged.hpp',
  'driver.cpp': 'check/driver.cpp',
  'prelude.hpp': 'check/headers/bits/stdc++.h',
};
/** These go in the folder `check` too, and only for a recorded run. */
const RECORDER_FILE = /^record(?:\.cpp|(?:-\w+)?\.hpp)$/;
const HEADER = 'check/first.hpp';
const ABILITIES = 'check/abilities.json';
/** A program that links only where the sanitizers' libraries are, and have what the driver calls. */
const PROBE = `extern "C" void __asan_get_report_description(), __ubsan_get_current_report_data();
int main(int count, char **) { if (count > 9) __asan_get_report_description(), __ubsan_get_current_report_data(); }`;

/** What a compiler can do on this machine. */
export interface Abilities {
  /** The option for its newest standard. */
  readonly standard: string;
  /** The build that finds the most mistakes. */
  readonly checked: Flavour;
}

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

  /** Links an executable. */
  link(flavour: Flavour, files: readonly string[], output: string): Promise<ToolResult> {
    return this.run(...LINK_OPTIONS, ...flavour.link, ...files, '-o', output);
  }

  async abilities(): Promise<Abilities> {
    let found: Abilities | undefined;
    const cached = await this.cached(
      [PROBE, JSON.stringify([NEWER_STANDARDS, sanitized(BOUNDS_OPTIONS), UNSANITIZED])],
      async (folder) => {
        writeFileSync(join(folder, ABILITIES), JSON.stringify((found = await this.probe())));
        return { ok: true, output: '' };
      },
    );
    if (cached) return JSON.parse(readFileSync(join(cached, ABILITIES), 'utf8')) as Abilities;
    return found ?? this.probe();
  }

  /** The path of the compiled driver, which is not itself instrumented. Throws an UnusableProgram if it does not compile. */
  driver(flavour: Flavour, isProgram: boolean): Promise<string> {
    return this.object('driver', flavour, [`-DCHECK_PROGRAM=${Number(isProgram)}`]);
  }

  /** The same for the recorder. */
  recorder(flavour: Flavour): Promise<string> {
    return this.object('record', flavour, [], this.recorderFiles());
  }

  /** The options with which a solution's file starts with the driver's header, and then with `includes`. */
  async optionsFor(flavour: Flavour, standard: string, includes: string): Promise<string[]> {
    const { scratch, origin } = this.build;
    // Clang would otherwise leave `string` undescribed, as the library's business.
    const described = flavour === DEBUGGED && (await this.isClang()) ? ['-fstandalone-debug'] : [];
    const options = [...OPTIONS, ...flavour.compile, ...described, standard];
    const standIns = (folder: string): string[] => ['-idirafter', join(folder, 'check/headers')];
    const text = `#include "driver.hpp"\n${includes}\n`;
    // GCC and Clang both take a file `NAME.gch` in place of an included `NAME`.
    const cached = await this.cached([...options, text], async (folder) => {
      const header = join(folder, HEADER);
      writeFileSync(header, text);
      // Clang would otherwise instantiate the headers' templates again for every solution.
      const once = (await this.isClang()) ? ['-fpch-instantiate-templates'] : [];
      const files = ['-c', '-x', 'c++-header', header, '-o', `${header}.gch`];
      return this.run(...options, ...once, ...standIns(folder), ...files);
    });
    if (!cached) scratch.write(HEADER, text);
    const folder = cached ?? '.';
    const own = ['-iquote', dirname(origin), '-iquote', '.'];
    return [...options, ...own, ...standIns(folder), '-include', join(folder, HEADER)];
  }

  /** `files` are those that it needs besides the driver's. */
  private async object(
    name: string,
    { isSanitized }: Flavour,
    macros: readonly string[],
    files: readonly string[] = [],
  ): Promise<string> {
    const { scratch, drivers } = this.build;
    const object = `${name}.o`;
    const options = [
      ...OPTIONS,
      BASE_STANDARD,
      ...macros,
      `-DCHECK_SANITIZED=${Number(isSanitized)}`,
      '-O1',
      '-c',
    ];
    const compileIn = (folder: string): Promise<ToolResult> =>
      this.run(...options, join(folder, `check/${name}.cpp`), '-o', join(folder, object));
    const texts = files.map((file) => readFileSync(join(drivers, file), 'utf8'));
    this.copyRecorder(scratch.folder, files);
    const cached = await this.cached([...options, ...texts], (folder) => {
      this.copyRecorder(folder, files);
      return compileIn(folder);
    });
    if (cached) return join(cached, object);
    const { ok, output } = await compileIn('.');
    if (!ok) throw new UnusableProgram(output);
    return object;
  }

  private recorderFiles(): string[] {
    return readdirSync(this.build.drivers).filter((name) => RECORDER_FILE.test(name));
  }

  private copyRecorder(folder: string, files: readonly string[]): void {
    for (const name of files) copyFileSync(join(this.build.drivers, name), join(folder, 'check', name));
  }

  private async probe(): Promise<Abilities> {
    const { scratch, env } = this.build;
    const [source, program] = ['check/probe.cpp', 'check/probe'];
    scratch.write(source, PROBE);
    const accepted = async (options: readonly string[]): Promise<string[]> => {
      const results = await Promise.all(options.map((option) => this.run(option, '-fsyntax-only', source)));
      return options.filter((_, index) => results[index].ok);
    };
    const standard = (await accepted(NEWER_STANDARDS)).at(-1) ?? BASE_STANDARD;
    const checked = sanitized(await accepted(BOUNDS_OPTIONS));
    // On some systems a sanitized program dies or spins as it starts.
    const start = ['/bin/sh', '-c', `ulimit -c 0; ulimit -t 5; exec ${program}`] as const;
    const works =
      !IS_WINDOWS &&
      (await this.link(checked, [...checked.compile, source], program)).ok &&
      (await scratch.run(start, { ...env, ...SANITIZER_ENV })).ok;
    return { standard, checked: works ? checked : UNSANITIZED };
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

  private async isClang(): Promise<boolean> {
    const [, , version] = await (this.identity ??= this.identify());
    return version.includes('clang version');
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
