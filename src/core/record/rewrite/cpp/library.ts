// What the standard library's functions do to their arguments. The names of operations are those of `Op` in drivers/cpp/record.hpp.

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

const byWord = <Value>(rows: readonly (readonly [Value, string])[]): ReadonlyMap<string, Value> =>
  new Map(rows.flatMap(([value, words]) => [...setOf(words)].map((word) => [word, value] as const)));

/** Every method by which a standard container changes. */
export const METHODS = byWord([
  ['push', 'push push_back emplace_back append append_range'],
  ['push_front', 'push_front emplace_front'],
  ['pop', 'pop'],
  ['pop_back', 'pop_back'],
  ['pop_front', 'pop_front'],
  ['insert', 'insert emplace try_emplace'],
  ['erase', 'erase'],
  [
    'change',
    `assign clear resize reserve shrink_to_fit swap fill replace sort reverse merge splice remove remove_if unique extract
    emplace_hint insert_or_assign set reset flip assign_range insert_range prepend_range push_range`,
  ],
]);

/** Methods that write to an argument. */
export const METHOD_ARGUMENTS = byWord([
  ['change', 'swap merge splice read copy'],
  ['read', 'getline get'],
]);

/** Methods that give a way to change their receiver. */
export const ITERATORS = setOf('begin end rbegin rend data');

/** Methods that give an item of their receiver. */
export const ACCESSORS = setOf('at front back top');

/** For each argument in turn, what is done to it. `bytes` is a length, and `-` is only read, as are those that are not listed. */
export const FUNCTIONS = byWord<readonly string[]>([
  [
    ['first', 'until'],
    `sort stable_sort reverse fill iota generate next_permutation prev_permutation replace replace_if unique remove remove_if
    shuffle random_shuffle partition stable_partition make_heap push_heap pop_heap sort_heap shift_left shift_right`,
  ],
  [['first', '-', 'until'], 'rotate nth_element partial_sort inplace_merge'],
  [['first', '-', 'bytes'], 'memset memcpy memmove strncpy'],
  [['-', '-', 'from'], 'copy copy_n copy_if reverse_copy partial_sum adjacent_difference'],
  [['-', '-', 'around'], 'copy_backward move_backward'],
  [['read'], 'strcpy strcat gets gets_s fgets sprintf snprintf'],
  [['-', 'read'], 'getline'],
  [['store', 'store'], 'swap'],
]);

export const SCANS = setOf('scanf scanf_s fscanf sscanf');

/** These change no container. Any other function that the file does not define is followed by a comparison. */
export const HARMLESS = setOf(`
  min max minmax abs labs llabs fabs clamp gcd __gcd lcm sqrt sqrtl pow hypot floor ceil round log log2 exp
  lower_bound upper_bound equal_range binary_search find find_if count count_if accumulate reduce max_element min_element
  minmax_element all_of any_of none_of equal is_sorted distance next prev advance size ssize empty get begin end rbegin rend
  make_pair make_tuple tie pair tuple to_string stoi stol stoll stod atoi atoll strlen strcmp strncmp strchr strstr memcmp
  isdigit isalpha isalnum islower isupper isspace tolower toupper popcount __builtin_popcount __builtin_popcountll __builtin_ctz
  __builtin_clz __builtin_expect __assert_fail static_cast const_cast reinterpret_cast dynamic_cast forward ref cref
  string string_view vector set unordered_set multiset map deque array bitset freopen fflush exit
`);

/** By the end of each name, which is the name of the recorder's stand-in too. */
export const PRINTS = setOf('printf fprintf vprintf vfprintf puts fputs putchar putc fputc fwrite write');
export const UNLOCKED = '_unlocked';

/** With these a recording would be wrong, or would change what the program does. */
export const UNRECORDABLE = setOf(`
  thread jthread async pthread_create fork longjmp siglongjmp swapcontext wcout wprintf print println
`);
