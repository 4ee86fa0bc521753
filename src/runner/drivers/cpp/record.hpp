// What the rewritten copy of a C++ solution calls. It may be compiled as C++14, in which GCC and Clang take `if constexpr` too.
// These templates only turn a value into an address and a type. record.cpp does the rest.
#pragma once
#include "record-types.hpp"

// A loop's variable may have no value yet, and Clang assumes that an argument has one.
#if __has_attribute(maybe_undef)
#define CHECK_MAYBE_UNSET __attribute__((maybe_undef))
#else
#define CHECK_MAYBE_UNSET
#endif

namespace check_record {

/** Opens the log. It runs before the solution's own static initialisers. */
bool start();

/** What is about to be done to a value. */
enum class Op {
  /** Anything, so that it must be compared with its copy. */
  change,
  store,
  /** From input. Characters are read up to a zero, and a pointer stands for what it points to. */
  read,
  /** As `read`, but a character is only one. */
  read_one,
  /** The start of a range that may change, which goes on for as long as its array does. */
  from,
  /** A place in a container, any part of which may change. */
  around,
  /** The start of a range whose end or length is given too, and that end. */
  first, until,
  append, push, push_front, pop, pop_back, pop_front, insert, erase
};

/** How a variable has its value. What it has `borrowed` may be gone before the variable is. */
enum class Hold { own, borrowed, own_parameter, borrowed_parameter, lasting };

void begin_step(int site, int statement), end_step();
/** Logs what the step has done. Else that is left until it ends. */
void done();
/** For a part of a step: logs what has been noted since there were so many notes. */
void settle_from(Size first);
Size count_notes();
void begin_scope(), end_scope(), begin_frame(), end_frame(), end_lasting();
void pass(int loop);
/** The function is returning something that has no name. */
void returning(int site, int variable);
void show_real(double), show_form(Form, long long);

void hold_object(int id, const char *name, const char *owner, Hold, const char *object, const Type &);
/** A local array may have a variable length, which no template takes. `sizes` are its own and those of its rows, then 0. */
void hold_array(int id, Hold, bool is_unset, const volatile void *array, const Type *cell, Size size, ...);
void hold_result(const char *object, const Type &);

/** A `size` of 0 means the outermost container at that address. */
void note(Op, const char *address, Size size, Form);
void note_fields(const char *object, const Type &);
/** A bit is named by a word and a mask, or by its position in the word. */
void note_bit(Op, const void *reference);
void note_key(Op, const char *container, Size size, const char *key, const char *value);
/** The length of the range that `Op::first` starts. */
Size bytes(Size count);
void note_base(int site, const volatile void *address, Size size, bool is_pointer), note_index(int site, int level, long long index);

/** The solution's calls of these C functions come here, and are passed on. */
int printf(const char *, ...), fprintf(void *, const char *, ...), vprintf(const char *, __builtin_va_list);
int vfprintf(void *, const char *, __builtin_va_list), puts(const char *), fputs(const char *, void *);
int putchar(int), putc(int, void *), fputc(int, void *);
Size fwrite(const void *, Size, Size, void *);
long write(int, const void *, Size);

// These have no members, and so take no room in a frame.
struct Step {
  [[gnu::always_inline]] Step(int site, int statement) { begin_step(site, statement); }
  [[gnu::always_inline]] ~Step() { end_step(); }
};
struct Scope {
  [[gnu::always_inline]] Scope() { begin_scope(); }
  [[gnu::always_inline]] ~Scope() { end_scope(); }
};
struct Frame {
  [[gnu::always_inline]] Frame() { begin_frame(); }
  [[gnu::always_inline]] ~Frame() { end_frame(); }
};
/** Follows a global or a static variable, and so is destroyed just before it. */
struct Lasting {
  Lasting(bool) {}
  ~Lasting() { end_lasting(); }
};

template <class T> constexpr bool is_plain = std::is_arithmetic<Bare<T>>::value || std::is_enum<Bare<T>>::value;
template <bool Condition> using When = std::enable_if_t<Condition, int>;

/** Whether an array of these holds anything at all, until it is stored to. */
template <class T> constexpr bool starts_unset = std::is_trivially_default_constructible<Bare<T>>::value;

/** Gives the next of a step's variables. */
template <class T, When<is_plain<T>> = 0> void show(CHECK_MAYBE_UNSET T value) {
  if constexpr (form_of<T> == Form::real) show_real(value);
  else show_form(form_of<T>, static_cast<long long>(value));
}
template <class T, When<!is_plain<T>> = 0> void show(const T &) { show_form(Form::other, 0); }

template <class T, When<is_plain<T>> = 0> void hold(int, const char *, const char *, Hold, CHECK_MAYBE_UNSET T) {}
template <class T, When<!is_plain<T>> = 0> void hold(int id, const char *name, const char *owner, Hold how, const T &value) {
  if constexpr (form_of<T> >= Form::object) hold_object(id, name, owner, how, check_record::address_of(value), *type_of<T>);
}

} // namespace check_record

#include "record-wrappers.hpp"

#if __cplusplus >= 201703L
template <class Result> struct check_driver::Returned<Result, void> {
  static void note(const Result &value) {
    using namespace check_record;
    if constexpr (form_of<Result> > Form::object) hold_result(check_record::address_of(value), *type_of<Result>);
  }
};
#endif
