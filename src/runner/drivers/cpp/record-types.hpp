// For record.hpp: describes a type to the part of the recorder that is compiled only once.
// The standard containers are known by their members, since their headers would bring names that clash with a solution's.
#pragma once

namespace check_record {

using Size = std::size_t;

/** `object` is a class of the solution's. Those after it are containers. */
enum class Form {
  other, boolean, character, whole, natural, real, tuple, object,
  array, vector, string, bits, bitset, queue, stack, heap, set, multiset, map
};

struct Type;

/** Is shown the items of a container or a tuple, each key and then its value, or the fields of an object. */
struct Visitor {
  const char *class_name = "";
  virtual void visit(const void *item, const Type &type, const char *field) = 0;
};

/** `data` is set where the items lie side by side. */
struct View {
  const char *data;
  Size count;
};

struct Type {
  Form form;
  Size size;
  /** Whether its bytes are all there is to its value. */
  bool is_raw;
  /** Of an item or a key, and of a map's value. */
  const Type *item, *value;
  View (*view)(const void *object);
  void (*each)(const void *object, Size from, Size to, Visitor &visitor);
};

template <int Level> struct Rank : Rank<Level - 1> {};
template <> struct Rank<0> {};
template <Form Own, class...> using If = std::integral_constant<Form, Own>;
template <class T> T &some();

template <class T> using HasEqualKeys = std::is_same<decltype(some<T>().insert(some<typename T::value_type>())), typename T::iterator>;

template <class T> constexpr Form plain_form() {
  if (std::is_same<T, bool>::value) return Form::boolean;
  if (std::is_same<T, char>::value) return Form::character;
  if (std::is_floating_point<T>::value) return Form::real;
  if (std::is_unsigned<T>::value) return Form::natural;
  if (std::is_integral<T>::value || std::is_enum<T>::value) return Form::whole;
  return std::extent<T>::value > 0 ? Form::array : Form::other;
}

template <class T> If<Form::object, decltype(some<T>().check_fields(some<Visitor>()))> classify(T *, Rank<10>);
template <class T, class A> If<std::is_same<T, bool>::value ? Form::bits : Form::vector> classify(std::vector<T, A> *, Rank<9>);
If<Form::string> classify(std::string *, Rank<9>);
template <class T> If<Form::bitset, typename T::reference, decltype(some<T>().to_ullong())> classify(T *, Rank<8>);
template <class T> If<Form::heap, typename T::container_type, typename T::value_compare, decltype(some<T>().top())> classify(T *, Rank<8>);
template <class T> If<Form::stack, typename T::container_type, decltype(some<T>().top())> classify(T *, Rank<7>);
template <class T> If<Form::queue, typename T::container_type, decltype(some<T>().front())> classify(T *, Rank<7>);
template <class T> If<Form::queue, typename T::allocator_type, decltype(some<T>().pop_front(), some<T>().size())> classify(T *, Rank<6>);
template <class T> If<HasEqualKeys<T>::value ? Form::other : Form::map, decltype(some<T>().get_allocator()), typename T::mapped_type> classify(T *, Rank<5>);
template <class T> If<HasEqualKeys<T>::value ? Form::multiset : Form::set, decltype(some<T>().get_allocator()), typename T::key_type> classify(T *, Rank<4>);
template <class T> If<std::tuple_size<T>::value ? Form::array : Form::other, typename T::const_reverse_iterator> classify(T *, Rank<3>);
template <class T> If<Form::tuple, decltype(std::tuple_size<T>::value)> classify(T *, Rank<2>);
template <class T> If<plain_form<T>()> classify(T *, Rank<1>);

template <class T> using Bare = std::remove_cv_t<std::remove_reference_t<T>>;
template <class T> constexpr Form form_of = decltype(check_record::classify(some<Bare<T> *>(), Rank<10>()))::value;

template <class T> const char *address_of(T &object) {
  return const_cast<const char *>(&reinterpret_cast<const volatile char &>(object));
}

template <class T> struct Described {
  static const Type type;
};
template <class T> constexpr const Type *type_of = &Described<Bare<T>>::type;

template <class T> void visit_field(Visitor &visitor, const char *name, const T &field) {
  if constexpr (form_of<T> != Form::other) visitor.visit(check_record::address_of(field), *type_of<T>, name);
}

template <class T> void visit_item(Visitor &visitor, const T &item) {
  visitor.visit(check_record::address_of(item), *type_of<T>, "");
}

template <class T, Size... Index> void visit_tuple(Visitor &visitor, const T &tuple, std::index_sequence<Index...>) {
  using std::get;
  (void)std::initializer_list<int>{(check_record::visit_item(visitor, get<Index>(tuple)), 0)...};
}

/** What a queue, a stack or a heap keeps its items in. */
template <class T> struct Opened : T {
  static auto &items(const T &adaptor) { return adaptor.*&Opened::c; }
};
template <class T, class = typename T::container_type> auto &items_in(const T &adaptor, Rank<1>) { return Opened<T>::items(adaptor); }
template <class T> const T &items_in(const T &container, Rank<0>) { return container; }

template <class T> View view(const void *object) {
  const T &container = *static_cast<const T *>(object);
  if constexpr (form_of<T> == Form::bits) {
    // An iterator starts with the address of its word.
    const auto first = container.begin();
    const char *words;
    __builtin_memcpy(&words, &first, sizeof words);
    return {words, container.size()};
  } else if constexpr (form_of<T> == Form::bitset) return {static_cast<const char *>(object), container.size()};
  else if constexpr (form_of<T> <= Form::string) return {reinterpret_cast<const char *>(container.data()), container.size()};
  else return {nullptr, container.size()};
}

template <class T> void each(const void *object, Size from, Size to, Visitor &visitor) {
  const T &whole = *static_cast<const T *>(object);
  if constexpr (form_of<T> == Form::object) whole.check_fields(visitor);
  else if constexpr (form_of<T> == Form::tuple) check_record::visit_tuple(visitor, whole, std::make_index_sequence<std::tuple_size<T>::value>());
  else {
    const auto &items = check_record::items_in(whole, Rank<1>());
    auto at = items.begin();
    // From the end, where a linked list is pushed to.
    if constexpr (form_of<T> <= Form::heap) if (from) std::advance(at = items.end(), static_cast<std::ptrdiff_t>(from - items.size()));
    for (; from < to; ++from, ++at) {
      if constexpr (form_of<T> == Form::map) check_record::visit_item(visitor, at->first), check_record::visit_item(visitor, at->second);
      else check_record::visit_item<typename T::value_type>(visitor, *at);
    }
  }
}

template <class T> constexpr Type describe() {
  constexpr Form form = form_of<T>;
  Type type = {form, sizeof(T), std::is_trivially_destructible<T>::value, nullptr, nullptr, nullptr, nullptr};
  if constexpr (form == Form::array) type.item = type_of<decltype(some<T>()[0])>;
  else if constexpr (form == Form::bitset) type.item = type_of<bool>;
  else if constexpr (form == Form::map) type.item = type_of<typename T::key_type>, type.value = type_of<typename T::mapped_type>;
  else if constexpr (form > Form::array) type.item = type_of<typename T::value_type>;
  if constexpr (form > Form::array) type.view = view<T>;
  if constexpr (form == Form::tuple || form == Form::object || form >= Form::queue) type.each = each<T>;
  return type;
}

template <class T> const Type Described<T>::type = describe<T>();

} // namespace check_record
