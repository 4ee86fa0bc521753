// Part of record.cpp: sees what the solution prints, and passes it on as it is, so that no buffer fills or empties at another time.

static void printed(const char *letters, Size count) {
  if (const Turn turn{}) events->print(letters, count);
}

class Tee : public std::streambuf {
public:
  /** Puts one before the buffer that `cout` has now. */
  static void install() {
    const auto state = std::cout.rdstate();
    std::cout.rdbuf(last = new Tee(std::cout.rdbuf()));
    std::cout.clear(state);
  }

  /** In libstdc++, `sync_with_stdio(false)` gives `cout` another buffer. One that the solution gives it is no standard output. */
  static void reinstall() {
#ifdef __GLIBCXX__
    if (std::cout.rdbuf() != last && dynamic_cast<__gnu_cxx::stdio_filebuf<char> *>(std::cout.rdbuf())) install();
#endif
  }

private:
  static inline Tee *last;
  std::streambuf *const inner;

  explicit Tee(std::streambuf *own) : inner(own) {}

  int overflow(int code) override {
    if (code == EOF) return 0;
    const char letter = static_cast<char>(code);
    const int result = inner->sputc(letter);
    printed(&letter, result != EOF);
    return result;
  }

  std::streamsize xsputn(const char *letters, std::streamsize count) override {
    count = inner->sputn(letters, count);
    printed(letters, count);
    return count;
  }

  int sync() override { return inner->pubsync(); }
  std::streambuf *setbuf(char *room, std::streamsize size) override { return inner->pubsetbuf(room, size); }
};

int vfprintf(void *file, const char *format, va_list values) {
  va_list again;
  va_copy(again, values);
  const int count = std::vfprintf(static_cast<FILE *>(file), format, values);
  if (is_on && file == stdout && count > 0) {
    std::string text(count, '\0');
    std::vsnprintf(text.data(), count + 1, format, again);
    printed(text.data(), count);
  }
  va_end(again);
  return count;
}

int vprintf(const char *format, va_list values) { return check_record::vfprintf(stdout, format, values); }

int fprintf(void *file, const char *format, ...) {
  va_list values;
  va_start(values, format);
  const int count = check_record::vfprintf(file, format, values);
  va_end(values);
  return count;
}

int printf(const char *format, ...) {
  va_list values;
  va_start(values, format);
  const int count = check_record::vfprintf(stdout, format, values);
  va_end(values);
  return count;
}

int puts(const char *text) {
  const int result = std::puts(text);
  printed(text, std::strlen(text));
  printed("\n", 1);
  return result;
}

int fputs(const char *text, void *file) {
  const int result = std::fputs(text, static_cast<FILE *>(file));
  if (file == stdout) printed(text, std::strlen(text));
  return result;
}

int fputc(int code, void *file) {
  const char letter = static_cast<char>(code);
  const int result = std::fputc(code, static_cast<FILE *>(file));
  if (file == stdout) printed(&letter, 1);
  return result;
}

int putc(int code, void *file) { return check_record::fputc(code, file); }
int putchar(int code) { return check_record::fputc(code, stdout); }

Size fwrite(const void *items, Size size, Size count, void *file) {
  count = std::fwrite(items, size, count, static_cast<FILE *>(file));
  if (file == stdout) printed(static_cast<const char *>(items), size * count);
  return count;
}

long write(int stream, const void *bytes, Size count) {
  const long written = ::write(stream, bytes, count);
  if (stream == 1 && written > 0) printed(static_cast<const char *>(bytes), written);
  return written;
}
