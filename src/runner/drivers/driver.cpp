// Calls a C++ solution for Check My Solution. The protocol is in docs/checker.md.
#include "driver.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <new>

#ifdef _WIN32
#include <io.h>
#define NOTHING "NUL"
#else
#include <unistd.h>
#define NOTHING "/dev/null"
#endif

#ifdef __GLIBC__
#include <execinfo.h>
#endif

namespace check_driver {

static FILE *replies, *marks;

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
  for (unsigned char letter : text.substr(0, 1000)) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter < ' ' ? ' ' : letter;
  }
  return quoted + '"';
}

bool add(const char *name, const char *callee, const char *fit, const char *returns, const char *cell, Call call) {
  std::string types;
  for (int index = 0; index < CHECK_ARITY; index++) types += (index ? "," : "") + quote(cell);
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

/** Reports where the program stood, as addresses for the runner to look up. It allocates nothing. */
[[noreturn]] static void die(const char *cause, const char *quoted_detail) {
  std::fprintf(replies, "{\"cause\":\"%s\",\"detail\":%s,\"fatal\":true,\"addresses\":[", cause, quoted_detail);
#ifdef __GLIBC__
  void *frames[48];
  // A return address is one past its call. After this function, the handler and the signal comes the fault itself.
  for (int index = 0, count = backtrace(frames, 48); index < count; index++) {
    std::fprintf(replies, "%s\"%p\"", index ? "," : "", static_cast<char *>(frames[index]) - (index != 3));
  }
#endif
  std::fputs("]", replies);
  finish_reply();
  std::_Exit(1);
}

static void on_signal(int number) {
  die("error", number == SIGSEGV   ? "\"segmentation fault (a bad index or pointer, or endless recursion)\""
               : number == SIGFPE  ? "\"arithmetic error, such as a division by zero\""
               : number == SIGABRT ? "\"aborted by a failed check, such as an index out of range\""
                                   : "\"illegal instruction, as when a function ends without returning\"");
}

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
  for (int number : {SIGSEGV, SIGFPE, SIGABRT, SIGILL}) std::signal(number, on_signal);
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

static bool read_request(FILE *requests, std::size_t &function, Board *boards) {
  if (std::fscanf(requests, "%zu", &function) != 1) return false;
  for (Board *board = boards; board < boards + CHECK_ARITY; board++) {
    if (std::fscanf(requests, "%zu %zu ", &board->rows, &board->columns) != 2) return false;
    board->cells.resize(board->rows * board->columns);
    if (std::fread(&board->cells[0], 1, board->cells.size(), requests) != board->cells.size()) return false;
  }
  return true;
}

} // namespace check_driver

int main() {
  using namespace check_driver;
  FILE *requests = fdopen(dup(0), "r");
  marks = fdopen(dup(1), "w");
  replies = std::fopen(std::getenv("CHECK_REPLIES"), "ab");
  if (!std::freopen(NOTHING, "r", stdin)) return 1;
  dup2(1, 2);
  std::setvbuf(stdout, nullptr, _IOLBF, 1 << 12);
  catch_crashes();
  std::fprintf(replies, "{\"functions\":[%s]", descriptions().c_str());
  finish_reply();

  std::size_t function;
  Board boards[CHECK_ARITY];
  while (read_request(requests, function, boards)) {
    std::string value = calls()[function](boards);
    if (std::feof(stdin) || std::cin.eof()) die("input", "\"\"");
    std::fprintf(replies, "{\"value\":%s", value.c_str());
    finish_reply();
  }
}
