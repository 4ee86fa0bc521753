// What the solution's translation unit needs of the C++ driver. It comes before the solution, out of reach
// of its macros, and leaves the system's headers to driver.cpp, since their names would clash with its own.
#pragma once

// Clang merges a function's failed checks into one, which then has no line.
#if __has_cpp_attribute(clang::nomerge)
#define CHECK_FAILURE [[noreturn, clang::nomerge]]
#define __builtin_verbose_trap(...) ::check_driver::failed_check()
#else
#define CHECK_FAILURE [[noreturn]]
#endif

namespace check_driver {
CHECK_FAILURE void failed_check();
CHECK_FAILURE void out_of_range(decltype(sizeof 0) index, decltype(sizeof 0) size);

/** Takes over the streams and catches crashes. It runs before the solution's own static initialisers. */
bool start();

/** For the recorder: called before each reply ends. */
extern void (*before_reply)(bool is_crash);
} // namespace check_driver

#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#if defined(__GLIBCXX__) && defined(_GLIBCXX_ASSERTIONS)
#ifdef __cpp_lib_constexpr_vector
#define CHECK_INLINE constexpr
#else
#define CHECK_INLINE inline
#endif

// Not every libstdc++ checks the index of this one kind of vector.
template <> CHECK_INLINE std::vector<bool>::reference std::vector<bool>::operator[](size_type index) {
  if (index >= size()) check_driver::out_of_range(index, size());
  return begin()[index];
}

template <> CHECK_INLINE std::vector<bool>::const_reference std::vector<bool>::operator[](size_type index) const {
  if (index >= size()) check_driver::out_of_range(index, size());
  return begin()[index];
}
#endif

// The rest is for functions. A program may be compiled as C++14.
#if __cplusplus >= 201703L
#include "values.hpp"

namespace check_driver {

/** Takes a request's arguments, and adds the value and any kept argument to its reply. */
using Call = void (*)(const Json *arguments, int kept, std::string &reply);

/** Returns a value so that it can run as a static initialiser. */
bool add(const char *name, const char *callee, const char *fit, const char *returns, const std::string &types, Call call);

/** The processor time of the current call adds up while this is on. */
void set_timing(bool is_on);

/** An argument: the type that a template is given, and the ranks of the types that any other function may ask for. */
template <class Usual, int Least, int Most> struct Shape {};
template <class... Each> struct Shapes {};

/** The recorder specialises this, to see what a call gives. */
template <class Result, class = void> struct Returned {
  static void note(const Result &) {}
};

/** The owner of a function that is not a method. */
struct Free {};

// In a namespace of its own, so that a call finds none of the driver's functions through it.
namespace adapting {

struct AllTyped {};

/** An argument, once it has been given a type. */
struct Slot {
  const Json *given = nullptr;
  /** While the types are only being learned, how many are still unknown. The last one ends the call. */
  int *untyped = nullptr;
  mutable std::string type;
  mutable void *held = nullptr;
  mutable void (*release)(void *) = nullptr;
  mutable void (*write)(std::string &, const void *) = nullptr;

  ~Slot() {
    if (held) release(held);
  }

  template <class Type> Type &as() const {
    if (untyped) type = Kind<Type>::name();
    if (untyped && --*untyped == 0) throw AllTyped();
    set_timing(false);
    Json text = given ? *given : Json();
    held = new Type(given ? Kind<Type>::read(text) : Type());
    set_timing(true);
    release = [](void *value) { delete static_cast<Type *>(value); };
    write = [](std::string &reply, const void *value) { write_json(reply, *static_cast<const Type *>(value)); };
    return *static_cast<Type *>(held);
  }
};

/** Becomes whatever type the parameter has. */
template <int Least, int Most> struct Any {
  const Slot &slot;

  template <class Type, int Rank = Kind<std::remove_cv_t<Type>>::rank, class = std::enable_if_t<Least <= Rank && Rank <= Most>>
  operator Type &() const {
    return slot.as<std::remove_cv_t<Type>>();
  }
};

} // namespace adapting

/** How an argument reaches a function: as its usual type, or as the type that the function asks for. */
template <bool IsUsual, class> struct Passing;
template <class Usual, int Least, int Most> struct Passing<true, Shape<Usual, Least, Most>> {
  using Type = Usual;
  static Usual &from(const adapting::Slot &slot) { return slot.as<Usual>(); }
};
template <class Usual, int Least, int Most> struct Passing<false, Shape<Usual, Least, Most>> {
  using Type = adapting::Any<Least, Most>;
  static Type from(const adapting::Slot &slot) { return {slot}; }
};

template <class Type> Type &named(Type &&value) { return static_cast<Type &>(value); }

/** Lists the function if it can be called this way. `Target` is a generic lambda that forwards to it. */
template <class Owner, class... Way, class Target, std::size_t... Index>
bool offer([[maybe_unused]] const char *name, [[maybe_unused]] const char *callee, [[maybe_unused]] Target target,
           std::index_sequence<Index...>) {
  if constexpr (std::is_default_constructible_v<Owner> && std::is_invocable_v<Target, Owner &, typename Way::Type &...>) {
    using Result = std::decay_t<std::invoke_result_t<Target, Owner &, typename Way::Type &...>>;
    static Target kept_target = target;
    int untyped = sizeof...(Way);
    adapting::Slot trial[sizeof...(Way)];
    for (auto &slot : trial) slot.untyped = &untyped;
    try {
      // The function is never entered, so its owner need not be made.
      alignas(Owner) static char room[sizeof(Owner)];
      target(*reinterpret_cast<Owner *>(room), named(Way::from(trial[Index]))...);
    } catch (adapting::AllTyped) {
    }
    std::string types;
    for (auto &slot : trial) types += "," + quote(slot.type);

    const char *returns = is_list<Result> ? "grid" : std::is_same_v<Result, bool> ? "boolean" : "number";
    return add(name, callee, std::is_void_v<Result> ? "named" : "public", returns, types.substr(1), [](const Json *given, int kept, std::string &reply) {
      adapting::Slot slots[sizeof...(Way)];
      ((slots[Index].given = given + Index), ...);
      set_timing(true);
      std::vector<Owner> on_heap(1);
      if constexpr (std::is_void_v<Result>) {
        kept_target(on_heap[0], named(Way::from(slots[Index]))...);
        set_timing(false);
        reply += "null";
      } else {
        const Result value = kept_target(on_heap[0], named(Way::from(slots[Index]))...);
        set_timing(false);
        Returned<Result>::note(value);
        write_json(reply, value);
      }
      if (kept >= 0) slots[kept].write(reply += ",\"left\":", slots[kept].held);
    });
  } else return false;
}

template <class Owner, bool IsTemplate, class Target, class... Each>
bool list(const char *name, const char *callee, Target target, Shapes<Each...>) {
  std::index_sequence_for<Each...> each;
  // A template would take the adapter itself for its type, and overloads may be too alike to choose from.
  if constexpr (std::conjunction_v<std::bool_constant<!IsTemplate>,
                                   std::is_invocable<Target, Owner &, typename Passing<false, Each>::Type &...>>) {
    if (offer<Owner, Passing<false, Each>...>(name, callee, target, each)) return true;
  } else if (offer<Owner, Passing<true, Each>...>(name, callee, target, each)) return true;
  return add(name, callee, "never", "number", "", nullptr);
}

} // namespace check_driver
#endif
