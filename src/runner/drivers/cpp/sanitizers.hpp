// Part of driver.cpp: turns what a sanitizer finds into a crash, before it prints its long report.

static const char *const NO_RETURN = "\"the function ended without returning a value\"";

struct SourcePlace {
  const char *file;
  unsigned line, column;
};

#if CHECK_SANITIZED
extern "C" const char *__asan_get_report_description();
extern "C" void __ubsan_handle_out_of_bounds_abort(const SourcePlace *place, void *index);
extern "C" void __ubsan_get_current_report_data(const char **kind, const char **message, const char **file, unsigned *line,
                                                unsigned *column, char **address);

/** It allocates nothing, since the sanitizer may hold its allocator's lock. */
extern "C" void __asan_on_error() {
  const char *kind = __asan_get_report_description();
  const auto has = [kind](const char *part) { return std::strstr(kind, part) != nullptr; };
  if (has("out-of-memory") || has("too-big") || has("calloc")) die("memory", "\"\"");
  const char *words = has("after-free") ? "use of memory that has been freed"
                      : has("free")     ? "memory freed twice, or never allocated"
                      : has("overlap")  ? "a copy onto its own source"
                                        : "an index or a pointer out of range";
  char detail[200];
  std::snprintf(detail, sizeof detail, "\"%s (%s)\"", words, kind);
  die("error", detail);
}

/** `&a[n][0]` is a usual way to name the end of an array, and reads nothing. The runner lists the lines that take such an address. */
static bool takes_address(unsigned line) {
  return std::strstr(std::getenv("CHECK_ADDRESS_LINES"), (' ' + std::to_string(line) + ' ').c_str());
}

/** GCC's library would print what is let pass, whatever its options. Clang's keeps quiet, and replaces this weak function. */
extern "C" [[gnu::weak]] void __ubsan_handle_out_of_bounds(const SourcePlace *place, void *index) {
  if (!takes_address(place->line)) __ubsan_handle_out_of_bounds_abort(place, index);
}

extern "C" void __ubsan_on_report() {
  const char *kind, *message, *file;
  unsigned line, column;
  char *address;
  __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
  if (!std::strstr(file, "checked-solution.cpp")) line = 0;
  if (std::strstr(kind, "out-of-bounds") && takes_address(line)) return;
  std::string detail = message;
  // The sanitizer has given it a capital.
  detail[0] |= ' ';
  die("error", std::strstr(kind, "missing-return") ? NO_RETURN : quote(detail).c_str(), line);
}
#else
/** What `-fsanitize=return` calls. With this, that one check needs no library. */
extern "C" [[noreturn]] void __ubsan_handle_missing_return(const SourcePlace *place) { die("error", NO_RETURN, place->line); }
#endif
