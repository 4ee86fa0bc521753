// Part of record.cpp: the copy that is kept of each container, and how one is found by an address.
// An address is only ever looked up. Memory is read from a living variable inwards, so that what has moved or been freed is not.

class Copy;

/** Memory that belongs to a container: its variable, the buffer of its items, or one item. */
struct Region {
  enum { VARIABLE, BUFFER, ITEM } kind;
  Copy *copy;
  /** For an item, or a part of one. */
  Size slot = 0, size = 0;
};

/** An item of a container. `inner` is its own copy, if it is a container that was asked for. */
struct Place {
  Copy *holder = nullptr;
  Size slot = 0;
  Copy *inner = nullptr;
};

/** What a comparison looks at. */
struct Extent {
  const char *from = nullptr, *until = reinterpret_cast<const char *>(-1);
  /** The cells before this address that had no value are taken to have one now. */
  const char *set_until = nullptr;
  /** At the end of a variable's life, what is empty has only been moved to the caller. */
  bool skips_empty = false;
};

/** A step's word that it may change something. */
struct Note {
  Op op;
  const char *address;
  Size size;
  /** A range has one of these, or neither. A bit has its mask or its position for a length. */
  const char *until = nullptr;
  Size length = 0;
  bool is_bit = false;
  /** What a set is to lose, or what a heap had where it is to change. */
  std::vector<std::string> items = {};
  /** Whether it is a range that has one of its two parts yet. */
  bool is_open = false;
};

struct Copies {
  std::map<const char *, Region> regions;
  /** For each variable, the container that it was last logged with. */
  std::unordered_map<int, long long> held;
  long long count = 0;
};
static Copies *copies;

#if CHECK_SANITIZED
extern "C" int __asan_address_is_poisoned(const volatile void *);
static bool is_readable(const char *address) { return !__asan_address_is_poisoned(address); }
#else
static bool is_readable(const char *) { return true; }
#endif

/** How a variable's value is to be copied. */
struct Plan {
  /** By depth, how many items of a very large array are followed. */
  std::vector<Size> most;
  bool is_unset = false;
};

class Copy {
public:
  const Type &type;
  Copy *const parent;
  const Size index;
  const long long id = ++copies->count;
  /** The number of its items, as far as they are followed. */
  Size count = 0;
  /** These are for a variable's own container. */
  const char *object = nullptr;
  int variable = 0;
  bool is_given = false;

  Copy(const Type &own, Copy *outer, Size place) : type(own), parent(outer), index(place) { weigh(0); }
  virtual ~Copy() {
    forget(buffer);
    forget(object);
    events->held_bytes -= weight;
  }

  /** Logs all of it, for the first time. */
  virtual void log(const char *live, const Plan &plan) = 0;
  /** Logs what differs. */
  virtual void compare(const char *live, const Extent &extent) = 0;
  /** Logs one item if it differs, or if it is known to have been stored to. */
  virtual void check(const char *live, Size, bool) { compare(live, {}); }
  /** Before a push or a pop. */
  virtual void prepare(const char *, Note &) {}
  /** Logs a push or a pop, at a cost that does not grow with the container. False if it did not go as one does. */
  virtual bool follow(const char *, const Note &) { return false; }
  virtual Copy *row(Size) { return nullptr; }
  /** How the container that holds it names it. */
  virtual void refer(std::string &out) { check_driver::append(out += "{\"id\":", id), out += '}'; }

  /** Where the container is now. Null if it is gone. */
  const char *locate() const {
    if (!parent) return is_readable(object) ? object : nullptr;
    const char *const outer = parent->locate();
    const View rows = outer ? view_of(outer, parent->type) : View{};
    return index < rows.count ? rows.data + index * type.size : nullptr;
  }

  Size depth() const { return parent ? parent->depth() + 1 : 0; }

  /** Makes sure that the log has a variable holding it. */
  void bind(int holder, bool is_parameter) {
    if (std::exchange(copies->held[holder], id) == id) return;
    refer(events->begin(is_parameter ? "given" : "hold", holder) += ',');
    events->end();
  }

  /** Starts an event that changes it. After a recursive call its variable was last logged with another container. */
  std::string &change(const char *kind) {
    Copy *root = this;
    while (root->parent) root = root->parent;
    root->bind(root->variable, root->is_given);
    return events->begin(kind, id) += ',';
  }

  std::string &change(const char *kind, Size at) {
    std::string &out = change(kind);
    check_driver::append(out, at);
    return out += ',';
  }

  std::string &splice(Size start, Size removed) {
    std::string &out = change("splice", start);
    check_driver::append(out, removed);
    return out;
  }

protected:
  /** Where its items lay when it was last looked at, unless that is inside the container itself. */
  const char *buffer = nullptr;

  /** Looks at it, and notes where its items are now. */
  View look(const char *live) {
    const View view = view_of(live, type);
    const bool is_inside = view.data >= live && view.data < live + type.size;
    const char *const now = is_inside ? nullptr : view.data;
    if (now == buffer && !was_displaced) return view;
    forget(buffer);
    was_displaced = false;
    if ((buffer = now)) claim(buffer, {Region::BUFFER, this});
    return view;
  }

  void claim(const char *address, const Region &region) {
    Region &known = copies->regions[address];
    if (known.copy && known.copy != this) known.copy->was_displaced = true;
    known = region;
  }

  void forget(const char *address) {
    const auto found = address ? copies->regions.find(address) : copies->regions.end();
    if (found != copies->regions.end() && found->second.copy == this) copies->regions.erase(found);
  }

  /** Another of its items may have moved to that address. */
  void forget(const char *address, Size slot) {
    const auto found = copies->regions.find(address);
    if (found != copies->regions.end() && found->second.slot == slot) forget(address);
  }

  /** Says how much memory the copy takes. False if that is too much. */
  bool weigh(Size bytes) {
    events->held_bytes -= std::exchange(weight, OWN_BYTES + bytes);
    return events->take(weight);
  }

  /** Starts the event that logs all of it. */
  std::string &begin_items(const char *kind) { return events->begin(kind, id) += ",["; }

  /** The items that lie in an extent, at least in part. */
  std::pair<Size, Size> span_of(const View &view, const Extent &extent) const {
    const Size size = type.item->size;
    if (!extent.from || is_bits(type)) return {0, count};
    if (extent.until <= view.data) return {0, 0};
    const Size bytes = std::min<Size>(reinterpret_cast<Size>(extent.until) - reinterpret_cast<Size>(view.data), count * size);
    return {extent.from > view.data ? (extent.from - view.data) / size : 0, (bytes + size - 1) / size};
  }

  /** How many of its items are followed. */
  Size followed(const View &view, const Plan &plan) const {
    return depth() < plan.most.size() ? std::min(view.count, plan.most[depth()]) : view.count;
  }

  bool is_fixed() const { return type.form == Form::array || type.form == Form::bitset; }

private:
  static constexpr Size OWN_BYTES = 250;
  Size weight = 0;
  /** Whether another container has taken its buffer. */
  bool was_displaced = false;
};

static std::unique_ptr<Copy> make_copy(const char *live, const Type &type, Copy *parent, Size index, const Plan &plan);

/** What lies at an address within a container. `size` tells a row from its first cell. */
static Place descend(Copy &copy, const char *live, const char *address, Size size) {
  const View view = view_of(live, copy.type);
  if (address < view.data || address >= view.data + buffer_size(copy.type, view.count)) return {};
  const Size offset = address - view.data;
  if (is_bits(copy.type)) return {&copy, offset * 8};
  const Size item_size = copy.type.item->size, slot = offset / item_size;
  Copy *const row = copy.row(slot);
  if (!row) return {&copy, slot};
  if (size == item_size && offset % item_size == 0) return {&copy, slot, row};
  return descend(*row, view.data + slot * item_size, address, size);
}

static Place find(const char *address, Size size) {
  const auto after = copies->regions.upper_bound(address);
  if (after == copies->regions.begin()) return {};
  const auto [start, region] = *std::prev(after);
  Copy &copy = *region.copy;
  if (region.kind == Region::ITEM) return address < start + region.size ? Place{&copy, region.slot} : Place{};
  const bool is_variable = region.kind == Region::VARIABLE;
  if (address >= start + (is_variable ? copy.type.size : buffer_size(copy.type, copy.count))) return {};
  const char *const live = copy.locate();
  if (!live) return {};
  if (is_variable && address == start && (size == 0 || size == copy.type.size)) return {nullptr, 0, &copy};
  return descend(copy, live, address, size);
}
