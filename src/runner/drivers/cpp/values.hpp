// For driver.hpp: JSON to the types of a function's parameters, and its result to JSON.
#pragma once

namespace check_driver {

/** A place in a request, which has no spaces between its values and no objects. Reading a value moves past it. */
struct Json {
  const char *at;

  bool is_list() const { return *at == '['; }
  bool is_string() const { return *at == '"'; }
  /** At the start of a list or after an item: moves to the next item, or else past the list. */
  bool next_item();
  /** These two take the booleans for 0 and 1, and are false for any other kind of value. */
  bool read(long long &whole);
  bool read(double &number);
  /** A string in UTF-8, or the text of any other value. */
  std::string text();
};

std::string quote(const std::string &text);
std::string decimal(double number);
void append(std::string &reply, long long whole);
[[noreturn]] void misfit(Json value, const std::string &type);
/** A string as the JSON of a list of its letters. */
std::string letters_in(Json &value, const std::string &type);

/** What is known of a type. Its rank is how many subscripts lead to a cell, and far below zero if it cannot be read. */
template <class, class = void> struct Kind {
  static constexpr int rank = -99;
};

template <class Type> struct Kind<Type, std::enable_if_t<std::is_arithmetic_v<Type>>> {
  static constexpr int rank = 0;

  static std::string name() {
    if (std::is_same_v<Type, bool>) return "bool";
    if (std::is_same_v<Type, char>) return "char";
    if (std::is_floating_point_v<Type>) return sizeof(Type) == 4 ? "float" : sizeof(Type) == 8 ? "double" : "long double";
    const bool is_long = std::is_same_v<Type, long> || std::is_same_v<Type, unsigned long>;
    const char *width = is_long ? "long" : sizeof(Type) == 8 ? "long long" : sizeof(Type) == 4 ? "int" : sizeof(Type) == 2 ? "short" : "char";
    return (std::is_unsigned_v<Type> ? "unsigned " : sizeof(Type) == 1 ? "signed " : "") + std::string(width);
  }

  static Type read(Json &value) {
    const Json start = value;
    if constexpr (std::is_same_v<Type, char>) {
      // A number is its digit.
      const std::string text = value.text();
      if (text.size() != 1) misfit(start, name());
      return text[0];
    } else {
      std::conditional_t<std::is_floating_point_v<Type>, double, long long> number;
      if (!value.read(number)) misfit(start, name());
      if (std::is_integral_v<Type> && static_cast<decltype(number)>(static_cast<Type>(number)) != number) misfit(start, name());
      return static_cast<Type>(number);
    }
  }
};

template <> struct Kind<std::string> {
  static constexpr int rank = 1;
  static std::string name() { return "std::string"; }

  static std::string read(Json &value) {
    if (value.is_string()) return value.text();
    if (!value.is_list()) misfit(value, name());
    std::string text;
    while (value.next_item()) text += read(value);
    return text;
  }
};

template <class Item> struct Kind<std::vector<Item>> {
  static constexpr int rank = 1 + Kind<Item>::rank;
  static std::string name() { return "std::vector<" + Kind<Item>::name() + ">"; }

  static std::vector<Item> read(Json &value) {
    if (!value.is_list()) {
      const std::string letters = letters_in(value, name());
      Json list{letters.c_str()};
      return read(list);
    }
    std::vector<Item> items;
    while (value.next_item()) items.push_back(Kind<Item>::read(value));
    // With no room to spare, so that the address sanitizer sees a pointer that goes past the end.
    items.shrink_to_fit();
    return items;
  }
};

template <class First, class Second> struct Kind<std::pair<First, Second>> {
  static constexpr int rank = Kind<Second>::rank == Kind<First>::rank ? 1 + Kind<First>::rank : -99;
  static std::string name() { return "std::pair<" + Kind<First>::name() + ", " + Kind<Second>::name() + ">"; }

  static std::pair<First, Second> read(Json &value) {
    const Json start = value;
    if (!value.is_list() || !value.next_item()) misfit(start, name());
    First first = Kind<First>::read(value);
    if (!value.next_item()) misfit(start, name());
    Second second = Kind<Second>::read(value);
    if (value.next_item()) misfit(start, name());
    return {std::move(first), std::move(second)};
  }
};

template <class, class = void> constexpr bool is_list = false;
template <class Type> constexpr bool is_list<Type, std::void_t<decltype(std::declval<Type>().begin())>> = true;
template <class> constexpr bool is_pair = false;
template <class First, class Second> constexpr bool is_pair<std::pair<First, Second>> = true;

template <class Type> void write_json(std::string &reply, const Type &value) {
  if constexpr (std::is_same_v<Type, bool>) reply += value ? "true" : "false";
  else if constexpr (std::is_same_v<Type, char>) reply += value < ' ' ? std::to_string(value) : quote({value});
  else if constexpr (std::is_integral_v<Type> && std::is_signed_v<Type>) append(reply, value);
  else if constexpr (std::is_integral_v<Type>) reply += std::to_string(value);
  else if constexpr (std::is_floating_point_v<Type>) reply += decimal(value);
  else if constexpr (std::is_convertible_v<Type, std::string>) reply += quote(value);
  else if constexpr (is_pair<Type>) {
    write_json(reply += '[', value.first);
    write_json(reply += ',', value.second);
    reply += ']';
  } else if constexpr (is_list<Type>) {
    char before = '[';
    for (const auto &item : value) write_json<typename Type::value_type>(reply += std::exchange(before, ','), item);
    reply += before == '[' ? "[]" : "]";
  } else reply += "{\"text\":\"{...}\"}";
}

} // namespace check_driver
