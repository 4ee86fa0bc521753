// Calls a C++ solution for Check My Solution. The protocol is in docs/drivers.md.
#include "driver.hpp"

#include <charconv>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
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
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#define NOTHING "/dev/null"
#define BUFFERING _IOLBF
#define BUS_ERROR SIGBUS
#endif

#ifdef __GLIBC__
#include <execinfo.h>
#endif

#ifndef CHECK_SANITIZED
#define CHECK_SANITIZED 0
#endif

namespace check_driver {

/** Under a debugger there are no replies. */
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
  for (unsigned char letter : text) {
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

void append(std::string &reply, long long whole) {
  char digits[24];
  reply.append(digits, std::to_chars(digits, digits + sizeof digits, whole).ptr - digits);
}

static double processor_seconds() {
#ifdef _WIN32
  // There `clock` gives the time that has passed.
  FILETIME unused, kernel, user;
  GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
  return (4294967296.0 * (kernel.dwHighDateTime + user.dwHighDateTime) + kernel.dwLowDateTime + user.dwLowDateTime) / 1e7;
#else
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}

static double call_seconds;

void set_timing(bool is_on) {
  static double since;
  const double now = processor_seconds();
  if (is_on) since = now;
  else call_seconds += now - since;
}

bool add(const char *name, const char *callee, const char *fit, const char *returns, const std::string &types, Call call) {
  descriptions() += std::string(calls().empty() ? "" : ",") + "{\"name\":" + quote(name) +
                    ",\"callee\":" + quote(callee) + ",\"fit\":" + quote(fit) + ",\"returns\":" + quote(returns) +
                    ",\"types\":[" + types + "]}";
  calls().push_back(call);
  return true;
}

void (*before_reply)(bool is_crash);

static void finish_reply(bool is_crash = false) {
  if (before_reply) before_reply(is_crash);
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
[[noreturn, gnu::noinline]] static void die(const char *cause, const char *quoted_detail, unsigned line = 0,
                                            [[maybe_unused]] bool in_handler = false) {
  if (!replies) {
    // Under a debugger, which stops here.
    std::fprintf(stderr, "%s\n", quoted_detail);
    std::abort();
  }
  std::fprintf(replies, "{\"cause\":\"%s\",\"detail\":%s,\"fatal\":true,", cause, quoted_detail);
  if (line) std::fprintf(replies, "\"line\":%u,", line);
  std::fputs("\"addresses\":[", replies);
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
  finish_reply(true);
  std::_Exit(1);
}

void out_of_range(std::size_t index, std::size_t size) {
  const std::string place = std::to_string(static_cast<std::ptrdiff_t>(index));
  die("error", quote("index out of range: " + place + " in a vector<bool> of size " + std::to_string(size)).c_str());
}

void misfit(Json value, const std::string &type) {
  const std::string shown = value.is_list() ? "a list" : value.is_string() ? quote(value.text()) : value.text();
  die("misfit", quote(shown + " is no " + type).c_str());
}

std::string letters_in(Json &value, const std::string &type) {
  if (!value.is_string()) misfit(value, type);
  std::string letters;
  for (char letter : value.text()) letters += ',' + quote({letter});
  return '[' + letters.erase(0, 1) + ']';
}

static const char *const FAILED_CHECK = "\"stopped by a failed check, such as an index out of range\"";

void failed_check() { die("error", FAILED_CHECK); }

/** Inlined, so that it adds no frame before the fault. */
[[gnu::always_inline]] static inline void on_signal(int number) {
  // libstdc++ aborts on a failed check, and libc++ traps.
  const bool is_check = number != SIGSEGV && number != SIGFPE && number != BUS_ERROR;
  die("error",
      is_check           ? FAILED_CHECK
      : number == SIGFPE ? "\"arithmetic error, such as a division by zero\""
                         : "\"segmentation fault (a bad index or pointer, or endless recursion)\"",
      0, true);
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
#else
static std::uintptr_t stack_top;

static void on_fault(int number, siginfo_t *fault, void *) {
  // Sanitizers make every frame larger, so the same recursion may fit without them.
  const bool is_on_stack = stack_top - reinterpret_cast<std::uintptr_t>(fault->si_addr) < 1u << 30;
  if (CHECK_SANITIZED && (number == SIGSEGV || number == SIGBUS) && is_on_stack) die("memory", "\"\"", 0, true);
  on_signal(number);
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
  std::signal(SIGABRT, [](int number) { on_signal(number); });
#else
  // The handler has a stack of its own, so that it can run after an overflow.
  static char spare[1 << 18];
  stack_t stack = {};
  stack.ss_sp = spare;
  stack.ss_size = sizeof spare;
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  action.sa_sigaction = on_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP}) sigaction(number, &action, nullptr);
#endif
#ifdef __GLIBC__
  // The first backtrace loads a library, which is not safe to do in a handler.
  void *frame;
  backtrace(&frame, 1);
#endif
}

static unsigned read_unit(const char *&at) {
  unsigned unit = 0;
  at = std::from_chars(at, at + 4, unit, 16).ptr;
  return unit;
}

/** What follows a backslash, in UTF-8. */
static std::string read_escape(const char *&at) {
  const char letter = *at++;
  if (letter != 'u') return {"\"\\\b\f\n\r\t"[std::string("\"\\bfnrt").find(letter)]};
  unsigned code = read_unit(at);
  if (code >> 10 == 0x36 && at[0] == '\\' && at[1] == 'u') code = 0x10000 + (code % 1024 << 10) + read_unit(at += 2) % 1024;
  const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  std::string bytes(1, more ? (0xff80 >> more | code >> 6 * more) & 0xff : code);
  for (int left = more - 1; left >= 0; left--) bytes += 0x80 | (code >> 6 * left & 63);
  return bytes;
}

/** The end of a number or a boolean. */
static const char *end_of_word(const char *at) {
  while (*at != ',' && *at != ']') at++;
  return at;
}

bool Json::next_item() {
  if (at[0] == '[' && at[1] == ']') at++;
  return *at++ != ']';
}

bool Json::read(long long &whole) {
  const char *start = std::exchange(at, end_of_word(at));
  whole = *start == 't';
  if (*start == 't' || *start == 'f') return true;
  const auto [end, error] = std::from_chars(start, at, whole);
  return end == at && error == std::errc();
}

bool Json::read(double &number) {
  if (is_list() || is_string()) return false;
  number = *at == 't' ? 1 : std::strtod(at, nullptr);
  at = end_of_word(at);
  return true;
}

std::string Json::text() {
  const char *start = at;
  if (is_string()) {
    std::string letters;
    for (at++; *at != '"';) {
      if (*at++ == '\\') letters += read_escape(at);
      else letters += at[-1];
    }
    at++;
    return letters;
  }
  if (!is_list()) at = end_of_word(at);
  else while (next_item()) text();
  return *start == 't' ? "1" : *start == 'f' ? "0" : std::string(start, at);
}

#include "debugged.hpp"
#include "sanitizers.hpp"
#include "warm.hpp"

bool start() {
  static std::ios_base::Init streams;
  // The runner always sets it. Debuggers differ in how they set a variable, so they are asked to set none.
  if (!std::getenv("CHECK_REPLIES")) {
    start_debugged();
    return true;
  }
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
  if (CHECK_PROGRAM && std::getenv("CHECK_WARM")) serve_runs();
  return true;
}

} // namespace check_driver

#if !CHECK_PROGRAM
int main() {
  using namespace check_driver;
  if (replies) {
    std::fprintf(replies, "{\"functions\":[%s]", descriptions().c_str());
    finish_reply();
  }

  static char part[1 << 16];
  for (std::string request, reply; std::fgets(part, sizeof part, requests);) {
    if ((request += part).back() != '\n') continue;
    std::vector<Json> items;
    for (Json list{request.c_str()}; list.next_item(); list.text()) items.push_back(list);
    call_seconds = 0;
    calls()[std::stoi(items[0].text())](&items[2], std::stoi(items[1].text()), reply = "{\"value\":");
    if (!replies) return std::puts(reply.c_str() + std::strlen("{\"value\":")) < 0;
    if (std::feof(stdin) || std::cin.eof()) die("input", "\"\"");
    std::fwrite(reply.data(), 1, reply.size(), replies);
    std::fprintf(replies, ",\"seconds\":%.0fe-6", call_seconds * 1e6);
    request.clear();
    finish_reply();
  }
}
#endif
