// For record.hpp: what goes around the parts of an expression. Each gives back what it is given, of the same type.
#pragma once

namespace check_record {

template <class T, class = void> constexpr bool is_bit = false;
template <class T> constexpr bool is_bit<T, decltype(void(some<T>().flip()), void(some<bool>() = some<T>()))> = form_of<T> == Form::other && sizeof(T) == 2 * sizeof(void *);
/** An iterator that only wraps a pointer. */
template <class T, class = void, class = void> constexpr bool is_iterator = false;
template <class T> constexpr bool is_iterator<T, decltype(void(some<typename T::iterator_category>())), decltype(void(some<T>().base()))> = form_of<T> == Form::other && std::is_pointer<Bare<decltype(some<T>().base())>>::value;

/** 1 for `void`, and for a type that is not complete. */
template <class T, class = void> constexpr Size size_of = 1;
template <class T> constexpr Size size_of<T, std::enable_if_t<std::is_object<T>::value && sizeof(T)>> = sizeof(T);

template <class T> void note_pointer(Op op, T *pointer) {
  if constexpr (!std::is_function<T>::value) {
    const auto address = static_cast<const char *>(const_cast<const void *>(static_cast<const volatile void *>(pointer)));
    const bool is_text = op == Op::read && std::is_same<T, char>::value;
    const bool is_cell = !is_text && (op == Op::read || op == Op::read_one);
    note(is_cell ? Op::store : op == Op::change ? Op::from : op, address, size_of<T>, Form::other);
  }
}

template <class T> void note_value(Op op, T &value) {
  using Own = Bare<T>;
  constexpr Form form = form_of<T>;
  const bool is_read = op == Op::read || op == Op::read_one;
  if constexpr (std::is_pointer<Own>::value) {
    if (op != Op::store && op != Op::append) check_record::note_pointer(op, value);
  } else if constexpr (std::is_array<Own>::value) {
    if (op == Op::change || op == Op::store) note(op, check_record::address_of(value), size_of<T>, form);
    else check_record::note_pointer(op, +value);
  } else if constexpr (is_iterator<Own>) {
    // It may go backwards, so its place says nothing of what it changes.
    if (op != Op::store && op != Op::append) note(Op::around, reinterpret_cast<const char *>(value.base()), sizeof *value.base(), form);
  } else if constexpr (is_bit<Own>) note_bit(op, check_record::address_of(value));
  else if constexpr (!std::is_function<Own>::value) {
    if (op == Op::until) return;
    note(is_read ? Op::store : op == Op::from || op == Op::first ? Op::change : op, check_record::address_of(value), size_of<T>, form);
    if constexpr (form == Form::object) note_fields(check_record::address_of(value), *type_of<T>);
  }
}

/** Makes an overload the second choice, for an array of variable length. */
struct LastResort {
  Op op;
  LastResort(Op own) : op(own) {}
};

/** Goes around an argument. */
template <class T> T &&on(Op op, T &&value) {
  check_record::note_value(op, value);
  return static_cast<T &&>(value);
}
template <class T> T *on(LastResort given, T *row) {
  check_record::note_pointer(given.op == Op::store ? Op::from : given.op, row);
  return row;
}

/** Goes before an array that is an argument by its name. */
template <class T> void before(Op op, T &array) { check_record::note_value(op, array); }
inline void before(LastResort given, const volatile void *array) {
  const Op op = given.op == Op::store || given.op == Op::read_one ? Op::change : given.op;
  note(op, static_cast<const char *>(const_cast<const void *>(array)), 0, Form::array);
}

/** Goes before an assignment, with a comma. One that gives nothing takes the language's own comma. */
template <Op> struct Stored {};
template <Op Own, class T> T &&operator,(Stored<Own>, T &&result) {
  const Size first = count_notes();
  check_record::note_value(Own == Op::append && form_of<T> != Form::string ? Op::store : Own, result);
  settle_from(first);
  return static_cast<T &&>(result);
}

/** Stands in for a set or a map, to learn which key comes or goes without asking the solution's comparison. */
template <class T> struct Keyed {
  using Key = typename T::key_type;
  using Item = typename T::value_type;
  T &all;

  template <class Own = T> typename Own::mapped_type &operator[](const Key &key) const {
    auto &value = all[key];
    note_key(Op::insert, check_record::address_of(all), sizeof(T), check_record::address_of(key), check_record::address_of(value));
    return value;
  }

  auto insert(const Item &item) const { return added(all.insert(item)); }
  auto insert(Item &&item) const { return added(all.insert(static_cast<Item &&>(item))); }
  void insert(std::initializer_list<Item> items) const { note_value(Op::change, all), all.insert(items); }
  template <class Other> auto insert(Other &&item) const { return added(all.insert(static_cast<Other &&>(item))); }
  template <class... Parts> auto emplace(Parts &&...parts) const { return added(all.emplace(static_cast<Parts &&>(parts)...)); }
  template <class... Parts> auto try_emplace(const Key &key, Parts &&...parts) const { return added(all.try_emplace(key, static_cast<Parts &&>(parts)...)); }

  auto erase(const Key &key) const {
    note_key(Op::erase, check_record::address_of(all), sizeof(T), check_record::address_of(key), nullptr);
    return all.erase(key);
  }
  template <class At, When<std::is_convertible<At, typename T::const_iterator>::value> = 0> auto erase(At at) const {
    if (at != all.end()) note_item(Op::erase, at);
    return all.erase(at);
  }

private:
  template <class At> void note_item(Op op, At at) const {
    const char *value = nullptr;
    if constexpr (form_of<T> == Form::map) value = check_record::address_of(at->second);
    note_key(op, check_record::address_of(all), sizeof(T), check_record::address_of(*at), value);
  }
  template <class At> std::pair<At, bool> added(std::pair<At, bool> result) const { return note_item(Op::insert, result.first), result; }
  template <class Result> Result added(Result result) const {
    if constexpr (std::is_convertible<Result, typename T::const_iterator>::value) note_item(Op::insert, result);
    else check_record::note_value(Op::change, all);
    return result;
  }
};

template <class T> constexpr bool is_keyed = form_of<T> >= Form::set && std::is_same<T, Bare<T> &>::value;

template <class T, class = void> constexpr bool is_adaptor = false;
template <class T> constexpr bool is_adaptor<T, decltype(void(some<typename T::container_type>()))> = true;

/** Goes around the receiver of a method. The solution's own methods tell of their stores themselves. */
template <Op Own, class T> decltype(auto) to(T &&receiver) {
  if constexpr (is_keyed<T> && (Own == Op::insert || Own == Op::erase)) return Keyed<Bare<T>>{receiver};
  else {
    // A queue, a stack or a heap can only be emplaced into at its end.
    constexpr bool is_push = Own == Op::insert && is_adaptor<Bare<T>>;
    if constexpr (form_of<T> != Form::object && form_of<T> != Form::other) check_record::note_value(is_push ? Op::push : Own, receiver);
    else if constexpr (is_bit<Bare<T>>) check_record::note_value(Own, receiver);
    return static_cast<T &&>(receiver);
  }
}

/** The same before an arrow. */
template <class T> T &&via(Op op, T &&pointer) {
  if constexpr (is_iterator<Bare<T>>) check_record::via(op, +pointer.base());
  else if constexpr (std::is_pointer<Bare<T>>::value) {
    using Target = std::remove_pointer_t<Bare<T>>;
    if constexpr (form_of<Target> > Form::object) note(op, reinterpret_cast<const char *>(pointer), sizeof(Target), form_of<Target>);
  }
  return static_cast<T &&>(pointer);
}

/** Goes around what is subscripted, since a subscript adds a key to a map. */
template <class T> decltype(auto) keyed(T &&object) {
  if constexpr (is_keyed<T> && form_of<T> == Form::map) return Keyed<Bare<T>>{object};
  else return static_cast<T &&>(object);
}

/** These go around the indexes of a variable, so that a crash can say where they pointed. */
template <class T> void base(int site, const T &object, Rank<1>) {
  if constexpr (std::is_pointer<T>::value) note_base(site, object, size_of<std::remove_pointer_t<T>>, true);
  else note_base(site, check_record::address_of(object), size_of<T>, false);
}
inline void base(int site, const volatile void *array, Rank<0>) { note_base(site, array, 0, false); }

template <class T, When<is_plain<T>> = 0> T index(int site, int level, T value) {
  note_index(site, level, static_cast<long long>(value));
  return value;
}
template <class T, When<!is_plain<T>> = 0> T &&index(int, int, T &&key) { return static_cast<T &&>(key); }

} // namespace check_record
