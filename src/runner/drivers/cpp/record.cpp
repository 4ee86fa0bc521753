// Records what a C++ solution does to its containers. The log is described in docs/recorders.md.
#include "driver.hpp"
#include "record.hpp"

#include <algorithm>
#include <atomic>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <numeric>
#include <string_view>
#include <unordered_map>

#ifdef __GLIBCXX__
#include <ext/stdio_filebuf.h>
#endif

#ifdef _WIN32
#undef NOMINMAX
#define NOMINMAX
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

#ifndef CHECK_SANITIZED
#define CHECK_SANITIZED 0
#endif

namespace check_record {

#include "record-log.hpp"
#include "record-values.hpp"
#include "record-steps.hpp"
#include "record-copy.hpp"
#include "record-lists.hpp"
#include "record-queues.hpp"
#include "record-keyed.hpp"
#include "record-variables.hpp"
#include "record-settling.hpp"

struct Run {
  Variables variables;
  /** Of the open steps. */
  std::vector<Note> notes;
  /** By site. */
  std::vector<Subscript> subscripts;
  int last_subscript = -1;
  /** The `return` of the outermost function, if it gave something that has no name. */
  int result_site = -1, result_variable = 0;
};
static Run *run;
static bool is_busy;

/** The recorder's turn to work. It has none after a limit, or when its own work has crashed or called the solution's `new`. */
struct Turn {
  const bool is_taken = is_on && !is_busy;
  Turn() { is_busy |= is_taken; }
  ~Turn() {
    if (!is_taken) return;
    if (!is_on) run->variables.clear(), events->steps.clear();
    is_busy = false;
  }
  explicit operator bool() const { return is_taken; }
};

#include "record-output.hpp"

static void settle_step(bool is_done) {
  const Size first = events->steps.empty() ? run->notes.size() : events->steps.back().first_note;
  for (Size at = first; at < run->notes.size(); at++) settle(run->notes[at], is_done);
  if (is_done) run->notes.resize(first);
  events->flush_output();
}

static bool is_in_step() { return !events->steps.empty() && events->steps.back().depth == events->depth; }

static void finish(bool is_crash) {
  if (const Turn turn{}) {
    events->flush_output();
    // After a crash the containers may be in no state to be read whole.
    if (!is_crash) run->variables.compare_all();
    else if (run->last_subscript >= 0) log_if_outside(run->last_subscript, run->subscripts[run->last_subscript]);
  }
}

bool start() {
  const auto number = [](const char *name) { return std::strtoull(std::getenv(name), nullptr, 10); };
  if (!std::getenv("CHECK_RECORD")) return false;
  events = new Events;
  copies = new Copies;
  run = new Run;
  events->most_steps = number("CHECK_RECORD_STEPS");
  is_on = events->file.open(events->most_bytes = number("CHECK_RECORD_BYTES"));
  check_driver::before_reply = finish;
  std::atexit([] { finish(false); });
  Tee::install();
  return is_on;
}

void begin_step(int site, int statement) {
  if (const Turn turn{}) {
    Tee::reinstall();
    // Steps of one function do not nest, so the one before it in this statement is done.
    const bool follows = is_in_step();
    if (follows) settle_step(true);
    events->flush_output();
    const Size execution = follows && events->steps.back().statement == statement ? events->steps.back().execution : ++events->executions;
    events->steps.push_back({events->last_site = site, statement, events->depth, execution, run->notes.size(), 0, {}});
    events->take(sizeof(OpenStep));
  }
}

void done() {
  if (const Turn turn{}) settle_step(true);
}

Size count_notes() { return is_on ? run->notes.size() : 0; }

void settle_from(Size first) {
  if (const Turn turn{}) {
    for (Size at = first; at < run->notes.size(); at++) settle(run->notes[at], true);
    run->notes.resize(first);
  }
}

void end_step() {
  if (const Turn turn{}) {
    settle_step(true);
    run->last_subscript = -1;
    events->steps.pop_back();
    events->held_bytes -= sizeof(OpenStep);
  }
}

void show_form(Form form, long long whole) {
  OpenStep *const step = is_on && !is_busy ? &events->steps.back() : nullptr;
  if (step && step->count < MOST_VARIABLES) step->variables[step->count++] = {form, whole};
}

void show_real(double real) { show_form(Form::real, load<long long>(address_of(real))); }

void begin_scope() {
  if (const Turn turn{}) run->variables.begin_scope();
}

void end_scope() {
  if (const Turn turn{}) run->variables.end_scope();
}

void begin_frame() {
  if (const Turn turn{}) {
    if (is_in_step()) settle_step(false);
    events->depth++;
    run->variables.begin_scope();
  }
}

void end_frame() {
  if (const Turn turn{}) {
    run->variables.end_scope();
    events->depth--;
  }
}

void end_lasting() {
  if (const Turn turn{}) run->variables.end_lasting();
}

void pass(int loop) {
  if (const Turn turn{}) {
    auto &passes = events->passes;
    if (std::find(passes.begin(), passes.end(), loop) == passes.end()) passes.push_back(loop);
  }
}

void returning(int site, int variable) {
  if (is_on && events->depth == 1) run->result_site = site, run->result_variable = variable;
}

/** In the step that a function starts with: whether its caller is in the middle of changing something, as in `sort`. */
static bool may_be_callback() {
  const auto own = events->steps.rbegin(), caller = own + 1;
  return caller != events->steps.rend() && caller->depth + 1 == own->depth && caller->first_note < own->first_note;
}

void hold_object(int id, const char *name, const char *owner, Hold how, const char *object, const Type &type) {
  if (const Turn turn{}) {
    // What a library lends to a comparison may be on its way from one place to another.
    if (how == Hold::borrowed_parameter && may_be_callback()) return;
    run->variables.hold(id, name, owner, how, object, type);
  }
}

void hold_array(int id, Hold how, bool is_unset, const volatile void *array, const Type *cell, Size size, ...) {
  if (const Turn turn{}) {
    std::vector<Size> sizes;
    va_list more;
    va_start(more, size);
    for (; size > 0; size = va_arg(more, Size)) sizes.push_back(size);
    va_end(more);
    if (sizes.empty()) return;
    for (; !sizes.empty(); sizes.pop_back()) cell = &run->variables.array_of(*cell, sizes.back());
    run->variables.hold_container(id, how, static_cast<const char *>(const_cast<const void *>(array)), *cell, false, is_unset);
  }
}

void hold_result(const char *object, const Type &type) {
  if (!is_on || run->result_site < 0) return;
  const Scope scope;
  const Step step(run->result_site, -1);
  hold_object(run->result_variable, "", "", Hold::own, object, type);
}

#include "record-noting.hpp"

} // namespace check_record
