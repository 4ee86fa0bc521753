// Part of record.cpp: the copies of queues and stacks. Their items are logged as values.

/** About what an item takes here, with its region. */
constexpr Size ITEM_BYTES = 120;

/** A deque, a linked list, a queue or a stack. An item keeps its address and its slot while others come and go at the ends. */
class Chain : public Copy {
public:
  using Copy::Copy;
  ~Chain() override { drop(0, count); }

  void log(const char *live, const Plan &) override {
    drop(0, count);
    std::string &out = begin_items(type.form == Form::queue ? "queue" : "list");
    visit_each(live, type, 0, view_of(live, type).count, [&](const char *item, const Type &, const char *) { (out += add(item, false)) += ','; });
    close_list(out);
    events->end();
  }

  void compare(const char *live, const Extent &extent) override {
    const Size now = view_of(live, type).count;
    if (now == 0 && extent.skips_empty) return;
    if (now != count) return log(live, {});
    Size at = 0;
    visit_each(live, type, 0, now, [&](const char *item, const Type &, const char *) { update(at++, item, false); });
  }

  void check(const char *live, Size slot, bool is_stored) override {
    const Size at = slot - first_slot;
    if (view_of(live, type).count != count) return compare(live, {});
    if (at < count && is_readable(items[at].address)) update(at, items[at].address, is_stored);
  }

  bool follow(const char *live, const Note &note) override {
    const Size now = view_of(live, type).count;
    if (now == count) return true;
    const bool is_push = note.op == Op::push || note.op == Op::push_front;
    const bool is_front = note.op == Op::push_front || note.op == Op::pop_front || (note.op == Op::pop && type.form == Form::queue);
    if (now != (is_push ? count + 1 : count - 1)) return false;
    const Size at = is_front ? 0 : std::min(now, count);
    std::string &out = splice(at, !is_push);
    if (is_push) visit_each(live, type, at, at + 1, [&](const char *item, const Type &, const char *) { (out += ',') += add(item, is_front); });
    else drop(at, at + 1);
    events->end();
    return true;
  }

private:
  struct Item {
    const char *address;
    Size hash;
    /** Where an item that is a container has its own items. */
    std::vector<const char *> parts = {};
  };
  Size first_slot = 0;
  std::deque<Item> items;
  Size part_count = 0;

  std::string add(const char *address, bool is_front) {
    std::string text = spelled(address, *type.item);
    Item &item = *items.insert(is_front ? items.begin() : items.end(), {address, hash_of(text)});
    const Size slot = is_front ? --first_slot : first_slot + count;
    count++;
    place(item, slot);
    return text;
  }

  void drop(Size from, Size to) {
    for (Size at = from; at < to; at++) displace(items[at], first_slot + at);
    items.erase(items.begin() + from, items.begin() + to);
    if (from == 0) first_slot += to;
    count = items.size();
  }

  void update(Size at, const char *address, bool is_stored) {
    Item &item = items[at];
    displace(item, first_slot + at);
    item.address = address;
    place(item, first_slot + at);
    const std::string text = spelled(address, *type.item);
    if (std::exchange(item.hash, hash_of(text)) == hash_of(text) && !is_stored) return;
    change("put", at) += text;
    events->end();
  }

  /** A store anywhere in an item is a store to that item. */
  void place(Item &item, Size slot) {
    const Type &own = *type.item;
    const auto add_part = [&](const char *address, Size size) {
      claim(address, {Region::ITEM, this, slot, size});
      item.parts.push_back(address);
    };
    claim(item.address, {Region::ITEM, this, slot, own.size});
    const View view = is_container(own) ? view_of(item.address, own) : View{};
    const bool is_inside = view.data >= item.address && view.data < item.address + own.size;
    if (view.count > 0 && view.data && !is_inside) add_part(view.data, buffer_size(own, view.count));
    if (own.form == Form::queue) visit_each(item.address, own, 0, view.count, [&](const char *part, const Type &, const char *) { add_part(part, own.item->size); });
    weigh((count + (part_count += item.parts.size())) * ITEM_BYTES);
  }

  void displace(Item &item, Size slot) {
    forget(item.address, slot);
    for (const char *part : item.parts) forget(part, slot);
    part_count -= item.parts.size();
    item.parts.clear();
  }
};
