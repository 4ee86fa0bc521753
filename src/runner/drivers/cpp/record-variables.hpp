// Part of record.cpp: follows a container for as long as its variable lives.

/** Of a larger array only a corner is followed, and a store outside that ends the recording. */
constexpr double MOST_CELLS = 1200 * 1200, MOST_ROWS = 1 << 17;
/** How far into the members of members a container is looked for. */
constexpr int MOST_MEMBER_DEPTH = 3;
/** The variables that are declared here are numbered after the rewriter's. */
constexpr int FIRST_MEMBER = 1 << 24;

static std::unique_ptr<Copy> make_copy(const char *live, const Type &type, Copy *parent, Size index, const Plan &plan) {
  std::unique_ptr<Copy> copy;
  if (type.form >= Form::heap) copy = std::make_unique<Bag>(type, parent, index);
  else if (type.form >= Form::queue) copy = std::make_unique<Chain>(type, parent, index);
  else if (is_container(*type.item)) copy = std::make_unique<Rows>(type, parent, index);
  else if (type.form == Form::string && parent && parent->parent) copy = std::make_unique<Word>(type, parent, index);
  else copy = std::make_unique<Cells>(type, parent, index);
  copy->log(live, plan);
  return copy;
}

/** Shortens the longest side of an array until it is small enough. */
static std::vector<Size> corner_of(const Type &type) {
  std::vector<Size> sides;
  const Type *cell = &type;
  for (; cell->form == Form::array; cell = cell->item) sides.push_back(cell->size / cell->item->size);
  while (!sides.empty()) {
    const double cells = std::accumulate(sides.begin(), sides.end(), 1.0, std::multiplies<double>());
    const bool has_many_rows = cells / (is_container(*cell) ? 1 : sides.back()) > MOST_ROWS;
    if (!has_many_rows && cells <= MOST_CELLS) break;
    Size &longest = *std::max_element(sides.begin(), sides.end() - (has_many_rows && !is_container(*cell)));
    longest -= longest / 16 + 1;
  }
  return sides;
}

/** A container of pointers, or of anything else that cannot be spelled, is left out. */
static bool is_worth_logging(const Type &type) {
  return is_container(type) ? is_worth_logging(*type.item) : type.form != Form::other;
}

class Variables {
public:
  void begin_scope() { marks.push_back(scoped.size()); }

  void end_scope() {
    for (; scoped.size() > marks.back(); scoped.pop_back()) compare_last(scoped.back());
    marks.pop_back();
  }

  /** The program is ending, and its static variables are about to be destroyed. */
  void end_lasting() {
    compare_all();
    for (Held &each : scoped) each.is_safe = false;
    lasting.clear();
  }

  void compare_all() {
    for (auto *list : {&lasting, &scoped}) for (const Held &each : *list) compare_last(each);
  }

  void hold(int id, const std::string_view name, const char *owner, Hold how, const char *object, const Type &type, int depth = 0) {
    if (is_container(type)) return hold_container(id, how, object, type, depth > 0, false);
    if (depth == MOST_MEMBER_DEPTH) return;
    visit_each(object, type, 0, 0, [&](const char *field, const Type &own, const char *field_name) {
      if (own.form < Form::object) return;
      const Member &member = member_of(id, name, owner, field_name);
      hold(member.id, member.name, owner, how, field, own, depth + 1);
    });
  }

  /** A member may be a reference, or static, and so be known already. */
  void hold_container(int id, Hold how, const char *object, const Type &type, bool is_member, bool is_unset) {
    if (!is_worth_logging(type)) return;
    const bool is_borrowed = how == Hold::borrowed || how == Hold::borrowed_parameter;
    const bool is_given = how == Hold::own_parameter || how == Hold::borrowed_parameter;
    const Place known = is_borrowed || is_member ? find(object, type.size) : Place{};
    if (known.inner) return known.inner->bind(id, is_given);
    if (known.holder) return;
    std::unique_ptr<Copy> copy = make_copy(object, type, nullptr, 0, {corner_of(type), is_unset});
    copy->object = object;
    copies->regions[object] = {Region::VARIABLE, copy.get()};
    copy->bind(copy->variable = id, copy->is_given = is_given);
    // The driver's arguments outlive the call.
    const bool is_safe = !is_borrowed || (events->depth == 1 && (is_given || is_member));
    (how == Hold::lasting ? lasting : scoped).push_back({std::move(copy), is_safe});
  }

  /** The type of an array that no template could describe. */
  const Type &array_of(const Type &item, Size size) {
    return arrays.try_emplace({&item, size}, Type{Form::array, size, item.is_raw, &item, nullptr, nullptr, nullptr}).first->second;
  }

  void clear() {
    scoped.clear();
    lasting.clear();
  }

private:
  struct Held {
    std::unique_ptr<Copy> copy;
    /** Whether it is sure to live as long as its variable. */
    bool is_safe;
  };
  struct Member {
    int id;
    std::string name;
  };
  std::vector<Held> scoped, lasting;
  std::vector<Size> marks;
  std::map<std::pair<int, const char *>, Member> members;
  std::map<std::pair<const Type *, Size>, Type> arrays;

  /** For a change that no step told of. */
  static void compare_last(const Held &held) {
    const char *const live = held.is_safe ? held.copy->locate() : nullptr;
    if (live && is_on) held.copy->compare(live, {nullptr, nullptr, nullptr, true});
  }

  /** `name` is empty for `this`, whose members go by their own names. */
  const Member &member_of(int id, std::string_view name, const char *owner, const char *field) {
    const auto [at, is_new] = members.try_emplace({id, field});
    if (!is_new) return at->second;
    const Member &member = at->second = {FIRST_MEMBER + static_cast<int>(members.size()), name.empty() ? field : std::string(name) + '.' + field};
    events->write("[\"variable\"," + std::to_string(member.id) + ',' + check_driver::quote(member.name) + ',' + check_driver::quote(owner) + ']');
    return member;
  }
};
