import { IS_WINDOWS } from '../programs';

/** The oldest that the driver's code for functions compiles in. */
export const BASE_STANDARD = '-std=gnu++17';
/** C++20, 23 and 26, by the names that compilers knew them by first. */
export const NEWER_STANDARDS = ['-std=gnu++2a', '-std=gnu++2b', '-std=gnu++2c'];

/** A kind of C++ build. */
export interface Flavour {
  /** Its file in the temporary folder. */
  readonly executable: string;
  readonly compile: readonly string[];
  readonly link: readonly string[];
  readonly isSanitized: boolean;
}

const ENDING = IS_WINDOWS ? '.exe' : '';

/** As a judge builds it. */
export const TIMED: Flavour = {
  executable: `timed${ENDING}`,
  compile: ['-O2'],
  link: [],
  isSanitized: false,
};

/** These need no library. A bad index of a container then crashes every time, instead of now and then. */
const PLAIN_CHECKS = [
  '-fsanitize=return',
  '-D_GLIBCXX_ASSERTIONS',
  '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST',
];

export const UNSANITIZED: Flavour = {
  executable: `solution${ENDING}`,
  compile: ['-O1', ...PLAIN_CHECKS],
  link: [],
  isSanitized: false,
};

/** For a debugger. It keeps the plain checks, so that a bad index stops the program on its line. */
export const DEBUGGED: Flavour = {
  executable: `debugged${ENDING}`,
  compile: ['-g2', '-O0', ...PLAIN_CHECKS],
  // A debugger's PATH may lack MinGW's libraries, and macOS fixes the size of the stack when it links.
  link: [
    ...(IS_WINDOWS ? ['-static'] : []),
    ...(process.platform === 'darwin' ? ['-Wl,-stack_size,0x4000000'] : []),
  ],
  isSanitized: false,
};

/** GCC takes the first and Clang the second. Without `strict`, an array that is a class's last member goes unchecked. */
export const BOUNDS_OPTIONS = [
  '-fsanitize=bounds-strict',
  '-fsanitize=array-bounds',
  '-fstrict-flex-arrays=1',
];

/**
 * Not all of `-fsanitize=undefined`, since right code often has `-1 << k`, a pointer before its array, an array of length 0,
 * `memset(flags, -1, …)` or `int infinity = 1e18`.
 */
export function sanitized(bounds: readonly string[]): Flavour {
  const checks = [
    '-fsanitize=address,signed-integer-overflow,integer-divide-by-zero,shift-exponent',
    ...bounds,
  ];
  return {
    ...UNSANITIZED,
    // At -O1 GCC drops some checks for a use after free. A reference to a temporary that has just ended works on a judge.
    compile: ['-Og', ...PLAIN_CHECKS, ...checks, '-fno-sanitize-address-use-after-scope'],
    link: checks,
    isSanitized: true,
  };
}

const ADDRESS_OPTIONS = [
  // Judges accept leaks, `delete` for `delete[]`, and code that counts on new memory being zero.
  ...['detect_leaks=0', 'alloc_dealloc_mismatch=0', 'new_delete_type_mismatch=0', 'max_malloc_fill_size=0'],
  // These two misjudge a program of which only a part is instrumented.
  ...['detect_container_overflow=0', 'detect_odr_violation=0'],
  // The driver handles signals.
  ...['handle_segv=0', 'handle_sigbus=0', 'handle_sigfpe=0', 'use_sigaltstack=0'],
  // For speed and little memory.
  ...['detect_stack_use_after_return=0', 'malloc_context_size=0', 'quarantine_size_mb=16'],
  // A library that the person's system preloads is no reason to stop.
  'verify_asan_link_order=0',
];

/** What a sanitizer prints goes to a file, and not among the solution's output. */
const REPORT_OPTIONS = 'log_path=sanitizer:symbolize=0';

export const SANITIZER_ENV = {
  ASAN_OPTIONS: [...ADDRESS_OPTIONS, REPORT_OPTIONS].join(':'),
  UBSAN_OPTIONS: REPORT_OPTIONS,
};
