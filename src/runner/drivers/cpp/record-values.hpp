// Part of record.cpp: spells values as the log has them.

/** An object is logged with so many of its fields. */
constexpr int MOST_FIELDS = 6;
/** JSON keeps a whole number up to this. */
constexpr long long MOST_EXACT = 1LL << 53;

template <class Action> struct Visiting : Visitor {
  Action action;
  Visiting(Action own) : action(own) {}
  void visit(const void *item, const Type &type, const char *field) override { action(static_cast<const char *>(item), type, field); }
};

template <class Action> const char *visit_each(const char *object, const Type &type, Size from, Size to, Action action) {
  Visiting<Action> visitor(action);
  type.each(object, from, to, visitor);
  return visitor.class_name;
}

static bool is_container(const Type &type) { return type.form >= Form::array; }
static bool is_bits(const Type &type) { return type.form == Form::bits || type.form == Form::bitset; }

static Size buffer_size(const Type &type, Size count) { return is_bits(type) ? (count + 7) / 8 : count * type.item->size; }

static View view_of(const char *object, const Type &type) {
  return type.form == Form::array ? View{object, type.size / type.item->size} : type.view(object);
}

template <class Value> static Value load(const char *address) {
  Value value;
  std::memcpy(&value, address, sizeof value);
  return value;
}

#ifdef __GLIBCXX__
using BitWord = unsigned long;
#else
using BitWord = Size;
#endif

static bool bit_at(const char *words, Size index) {
  constexpr Size BITS = 8 * sizeof(BitWord);
  return load<BitWord>(words + index / BITS * sizeof(BitWord)) >> index % BITS & 1;
}

static void spell_number(std::string &out, const std::string &digits) { out += "{\"number\":\"" + digits + "\"}"; }

static void spell_whole(std::string &out, long long whole) {
  if (-MOST_EXACT <= whole && whole <= MOST_EXACT) check_driver::append(out, whole);
  else spell_number(out, std::to_string(whole));
}

static void spell_natural(std::string &out, unsigned long long natural) {
  if (natural <= MOST_EXACT) check_driver::append(out, natural);
  else spell_number(out, std::to_string(natural));
}

static void spell_real(std::string &out, double real, int precision = 15) {
  char digits[32];
  std::snprintf(digits, sizeof digits, "%.*g", precision, real);
  spell_number(out, digits);
}

static void spell_character(std::string &out, char letter) {
  if (letter < ' ' || letter > '~') return check_driver::append(out, letter);
  out += letter == '"' || letter == '\\' ? "\"\\" : "\"";
  (out += letter) += '"';
}

template <class Signed, class Unsigned> static void spell_integer(std::string &out, const char *address, bool is_signed) {
  if (is_signed) spell_whole(out, load<Signed>(address));
  else spell_natural(out, load<Unsigned>(address));
}

#ifdef __SIZEOF_INT128__
static void spell_wide(std::string &out, __uint128_t bits, bool is_signed) {
  const bool is_negative = is_signed && bits >> 127;
  __uint128_t rest = is_negative ? -bits : bits;
  if (rest <= MOST_EXACT) return spell_whole(out, static_cast<long long>(bits));
  std::string digits;
  for (; rest; rest /= 10) digits.insert(0, 1, static_cast<char>('0' + rest % 10));
  spell_number(out, is_negative ? '-' + digits : digits);
}
#endif

/** Ends a list whose items were each followed by a comma. */
static void close_list(std::string &out) {
  if (out.back() == ',') out.pop_back();
  out += ']';
}

/** A container is spelled with all its items, as a tuple is. */
static void spell(std::string &out, const char *address, const Type &type) {
  const auto add = [&out](const char *item, const Type &own, const char *) { spell(out, item, own), out += ','; };
  const bool is_signed = type.form == Form::whole;
  switch (type.form) {
  case Form::other: out += "{\"object\":\"{...}\"}"; return;
  case Form::boolean: out += *address ? "true" : "false"; return;
  case Form::character: return spell_character(out, *address);
  case Form::whole:
  case Form::natural:
    if (type.size == 1) return spell_integer<std::int8_t, std::uint8_t>(out, address, is_signed);
    if (type.size == 2) return spell_integer<std::int16_t, std::uint16_t>(out, address, is_signed);
    if (type.size == 4) return spell_integer<std::int32_t, std::uint32_t>(out, address, is_signed);
#ifdef __SIZEOF_INT128__
    if (type.size == 16) return spell_wide(out, load<__uint128_t>(address), is_signed);
#endif
    return spell_integer<std::int64_t, std::uint64_t>(out, address, is_signed);
  case Form::real:
    if (type.size == sizeof(float)) return spell_real(out, load<float>(address), 7);
    return spell_real(out, type.size == sizeof(double) ? load<double>(address) : static_cast<double>(load<long double>(address)));
  case Form::string: {
    const View letters = view_of(address, type);
    out += check_driver::quote({letters.data, letters.count});
    return;
  }
  case Form::object: {
    int count = 0;
    bool is_number = false;
    const Size start = out.size(), first = (out += "{\"fields\":[").size();
    const char *name = visit_each(address, type, 0, 0, [&](const char *field, const Type &own, const char *) {
      const bool is_short = own.form < Form::object || own.form == Form::string;
      if (is_short && count++ < MOST_FIELDS) add(field, own, "");
      is_number |= own.form < Form::tuple && own.size == type.size;
    });
    // One that only wraps a number, as for sums with a modulus, is that number.
    if (is_number && count == 1) return out.erase(start, first - start).pop_back();
    close_list(out);
    ((out += ",\"object\":\"") += name) += "\"}";
    return;
  }
  default:
    const View view = is_container(type) ? view_of(address, type) : View{};
    out += '[';
    if (type.each) visit_each(address, type, 0, view.count, add);
    else if (is_bits(type)) for (Size index = 0; index < view.count; index++) out += bit_at(view.data, index) ? "true," : "false,";
    else for (Size index = 0; index < view.count; index++) add(view.data + index * type.item->size, *type.item, "");
    close_list(out);
  }
}

static std::string spelled(const char *address, const Type &type) {
  std::string out;
  spell(out, address, type);
  return out;
}

static Size hash_of(const std::string &text) { return std::hash<std::string>()(text); }
