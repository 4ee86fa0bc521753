// Calls a C++ solution for Check My Solution. The protocol is in docs/drivers.md.
#include "driver.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <new>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#define NOTHING "NUL"
#define BUFFERING _IONBF
#define BUS_ERROR SIGSEGV
static void *fault_address;
#else
#include <unistd.h>
#define NOTHING "/dev/null"
#define BUFFERING _IOLBF
#define BUS_ERROR SIGBUS
#endif

#ifdef __GLIBC__
#include <execinfo.h>
#endif

namespace check_driver {

static FILE *requests, *replies, *marks;

// Filled by static initialisers, which may run before this file's own.
static std::string &descriptions() {
  static std::string text;
  return text;
}

static std::vector<Call> &calls() {
  static std::vector<Call> all;
  return all;
}

std::string quote(const std::string &text) {
  std::string quoted = "\"";
  for (unsigned char letter : text.substr(0, 1000000)) {
    char escape[8];
    if (letter >= ' ' && letter != '"' && letter != '\\') quoted += letter;
    else quoted.append(escape, std::snprintf(escape, sizeof escape, "\\u%04x", letter));
  }
  return quoted + '"';
}

std::string decimal(double number) {
  char digits[32];
  std::snprintf(digits, sizeof digits, "%.15g", number);
  return number - number == 0 ? digits : "{\"text\":" + quote(digits) + "}";
}

bool add(const char *name, const char *callee, const char *fit, const char *returns, const std::string &types, Call call) {
  descriptions() += std::string(calls().empty() ? "" : ",") + "{\"name\":" + quote(name) +
                    ",\"callee\":" + quote(callee) + ",\"fit\":" + quote(fit) + ",\"returns\":" + quote(returns) +
                    ",\"types\":[" + types + "]}";
  calls().push_back(call);
  return true;
}

static void finish_reply() {
  std::fputs("}\n", replies);
  std::fflush(replies);
  std::cout.flush();
  std::fflush(stdout);
  std::fputs(std::getenv("CHECK_MARK"), marks);
  std::fflush(marks);
}

/** Where a signal's fault stands in the call stack: after `die`, the handler and the system's own frame. */
[[maybe_unused]] static const int FAULT = 3;

/** Reports where the program stood, as addresses for the runner to look up. It allocates nothing. */
[[noreturn, gnu::noinline]] static void die(const char *cause, const char *quoted_detail,
                                            [[maybe_unused]] bool in_handler = false) {
  std::fprintf(replies, "{\"cause\":\"%s\",\"detail\":%s,\"fatal\":true,\"addresses\":[", cause, quoted_detail);
  void *frames[48];
#if defined(__GLIBC__)
  // A return address is one past its call.
  for (int index = 0, count = backtrace(frames, 48); index < count; index++) {
    void *address = static_cast<char *>(frames[index]) - !(in_handler && index == FAULT);
    std::fprintf(replies, "%s\"%p\"", index ? "," : "", address);
  }
#elif defined(_WIN32)
  // Windows moves the program, so these count from its code, which starts one page in.
  const char *code = reinterpret_cast<char *>(GetModuleHandleA(nullptr)) + 0x1000;
  for (int index = 0, count = CaptureStackBackTrace(0, 48, frames, nullptr); index < count; index++) {
    const char *address = static_cast<char *>(frames[index]) - (frames[index] != fault_address);
    std::fprintf(replies, "%s\"%lx\"", index ? "," : "", static_cast<unsigned long>(address - code));
  }
#else
  (void)frames;
#endif
  std::fputs("]", replies);
  finish_reply();
  std::_Exit(1);
}

void out_of_range(std::size_t index, std::size_t size) {
  const std::string place = std::to_string(static_cast<std::ptrdiff_t>(index));
  die("error", quote("index out of range: " + place + " in a vector<bool> of size " + std::to_string(size)).c_str());
}

void misfit(const Json &value, const std::string &type) {
  const std::string shown = value.kind == Json::LIST ? "a list" : value.kind == Json::STRING ? quote(value.text) : value.text;
  die("misfit", quote(shown + " is no " + type).c_str());
}

std::vector<Json> letters_in(const Json &value, const std::string &type) {
  if (value.kind != Json::STRING) misfit(value, type);
  std::vector<Json> letters;
  for (char letter : value.text) letters.push_back({Json::STRING, {letter}, {}});
  return letters;
}

static const char *const FAILED_CHECK = "\"stopped by a failed check, such as an index out of range\"";

void failed_check() { die("error", FAILED_CHECK); }

static void on_signal(int number) {
  // libstdc++ aborts on a failed check, and libc++ traps.
  const bool is_check = number != SIGSEGV && number != SIGFPE && number != BUS_ERROR;
  die("error",
      is_check           ? FAILED_CHECK
      : number == SIGFPE ? "\"arithmetic error, such as a division by zero\""
                         : "\"segmentation fault (a bad index or pointer, or endless recursion)\"",
      true);
}

#ifdef _WIN32
static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
  fault_address = exception->ExceptionRecord->ExceptionAddress;
  const DWORD code = exception->ExceptionRecord->ExceptionCode;
  if (code == EXCEPTION_ACCESS_VIOLATION || code == EXCEPTION_STACK_OVERFLOW) on_signal(SIGSEGV);
  if (code == EXCEPTION_INT_DIVIDE_BY_ZERO) on_signal(SIGFPE);
  if (code == EXCEPTION_ILLEGAL_INSTRUCTION) on_signal(SIGILL);
  return EXCEPTION_CONTINUE_SEARCH;
}
#endif

static void on_uncaught() {
  try {
    if (auto error = std::current_exception()) std::rethrow_exception(error);
  } catch (const std::bad_alloc &) {
    die("memory", "\"\"");
  } catch (const std::exception &error) {
    die("error", quote(error.what()).c_str());
  } catch (...) {
  }
  die("error", "\"uncaught exception\"");
}

static void catch_crashes() {
  std::set_terminate(on_uncaught);
#ifdef _WIN32
  // Room for the handler after an overflow.
  ULONG spare = 1 << 17;
  SetThreadStackGuarantee(&spare);
  AddVectoredExceptionHandler(1, on_exception);
  std::signal(SIGABRT, on_signal);
#else
  // The handler has a stack of its own, so that it can run after an overflow.
  static char spare[1 << 18];
  stack_t stack = {};
  stack.ss_sp = spare;
  stack.ss_size = sizeof spare;
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_ONSTACK | SA_RESETHAND;
  for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP}) sigaction(number, &action, nullptr);
#endif
#ifdef __GLIBC__
  // The first backtrace loads a library, which is not safe to do in a handler.
  void *frame;
  backtrace(&frame, 1);
#endif
}

static unsigned read_unit() {
  unsigned unit = 0;
  return std::fscanf(requests, "%4x", &unit) == 1 ? unit : 0;
}

/** What follows a backslash, in UTF-8. */
static std::string read_escape() {
  const char letter = std::fgetc(requests);
  if (letter != 'u') return {"\"\\\b\f\n\r\t"[std::string("\"\\bfnrt").find(letter)]};
  unsigned code = read_unit();
  if (code >> 10 == 0x36 && std::fgetc(requests) && std::fgetc(requests)) code = 0x10000 + (code % 1024 << 10) + read_unit() % 1024;
  const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  std::string bytes(1, more ? (0xff80 >> more | code >> 6 * more) & 0xff : code);
  for (int left = more - 1; left >= 0; left--) bytes += 0x80 | (code >> 6 * left & 63);
  return bytes;
}

/** A request has no spaces between its values, and no objects. `next` is the first character, then the one after. */
[[maybe_unused]] static Json read_value(int &next) {
  Json value;
  if (next == '[') {
    while (next != ']' && next != EOF && (next = std::fgetc(requests)) != ']') value.items.push_back(read_value(next));
  } else if (next == '"') {
    value.kind = Json::STRING;
    while ((next = std::fgetc(requests)) != '"' && next != EOF) value.text += next == '\\' ? read_escape() : std::string(1, next);
  } else {
    value.kind = Json::NUMBER;
    for (; next != ',' && next != ']' && next != EOF; next = std::fgetc(requests)) value.text += next;
    if (value.text == "true" || value.text == "false") value.text = value.text == "true" ? "1" : "0";
    return value;
  }
  next = std::fgetc(requests);
  return value;
}

bool start() {
  static std::ios_base::Init streams;
  replies = std::fopen(std::getenv("CHECK_REPLIES"), "ab");
  marks = stderr;
  // A program keeps its streams, and replies only to say where it crashed.
  if (!CHECK_PROGRAM) {
    requests = fdopen(dup(0), "r");
    marks = fdopen(dup(1), "w");
    if (!std::freopen(NOTHING, "r", stdin)) std::_Exit(1);
    dup2(1, 2);
    // Windows takes line buffering for full buffering, which would lose what an endless loop had printed.
    std::setvbuf(stdout, nullptr, BUFFERING, 1 << 12);
  }
  catch_crashes();
  return true;
}

} // namespace check_driver

/** What `-fsanitize=return` calls, given the function's place. */
struct SourcePlace {
  const char *file;
  unsigned line, column;
};

extern "C" [[noreturn]] void __ubsan_handle_missing_return(const SourcePlace *place) {
  std::fprintf(check_driver::replies, "{\"cause\":\"error\",\"fatal\":true,\"line\":%u,", place->line);
  std::fputs("\"detail\":\"the function ended without returning a value\"", check_driver::replies);
  check_driver::finish_reply();
  std::_Exit(1);
}

#if !CHECK_PROGRAM
int main() {
  using namespace check_driver;
  std::fprintf(replies, "{\"functions\":[%s]", descriptions().c_str());
  finish_reply();

  for (int next; (next = std::fgetc(requests)) == '[';) {
    const std::vector<Json> request = read_value(next).items;
    const std::string value = calls()[std::stoi(request[0].text)](&request[2], std::stoi(request[1].text));
    if (std::feof(stdin) || std::cin.eof()) die("input", "\"\"");
    std::fprintf(replies, "{\"value\":%s", value.c_str());
    finish_reply();
  }
}
#endif
