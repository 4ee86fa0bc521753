// Part of record.cpp: the copies of heaps, sets and maps. Their items are logged as values.

/** A heap, a set or a map. Keys are told apart by their spelling, so that none of the solution's comparisons is called. */
class Bag : public Copy {
public:
  using Copy::Copy;
  ~Bag() override {
    for (const auto &each : entries) forget(each.second.address);
  }

  void log(const char *live, const Plan &) override {
    std::string keys = "[", values = "[";
    each_entry(live, [&](const std::string &key, const char *value) {
      Entry &entry = enter(key, value).second;
      (keys += key) += ',';
      if (value) (values += entry.value = spell_value(value)) += ',';
    });
    close_list(keys);
    close_list(values);
    const bool is_map = type.form == Form::map;
    (events->begin(is_map ? "map" : type.form == Form::set ? "set" : "heap", id) += ',') += is_map ? values + ',' + keys : keys;
    events->end();
  }

  void compare(const char *live, const Extent &extent) override {
    if (view_of(live, type).count == 0 && extent.skips_empty) return;
    for (auto &each : entries) each.second.met = 0;
    each_entry(live, [&](const std::string &key, const char *value) {
      const auto known = entries.find(key);
      const bool is_new = known == entries.end() || known->second.met == known->second.count;
      Pair &pair = is_new ? add(key, value) : *known;
      pair.second.met++;
      if (value) place(pair, value), update(pair, false);
    });
    for (auto at = entries.begin(); at != entries.end();) {
      const auto each = at++;
      remove(each, each->second.count - each->second.met);
    }
  }

  void check(const char *live, Size slot, bool is_stored) override {
    Pair &pair = *reinterpret_cast<Pair *>(slot);
    if (view_of(live, type).count != count || !is_readable(pair.second.address)) compare(live, {});
    else update(pair, is_stored);
  }

  /** A key has been asked for, and is there now. A map's new value is logged once the step has stored to it. */
  void found(const char *live, const char *key, const char *value) {
    const Size now = view_of(live, type).count;
    if (now == count + 1) add(spelled(key, *type.item), value);
    else if (now != count) compare(live, {});
  }

  void prepare(const char *live, Note &note) override {
    if (type.form != Form::heap || view_of(live, type).count != count) return;
    if (note.op != Op::pop) note.items = path(live, count, count);
    else if (count > 0) note.items = path(live, 0, 1);
  }

  bool follow(const char *live, const Note &note) override {
    const Size now = view_of(live, type).count;
    if (note.op == Op::erase || note.op == Op::pop) {
      const auto known = note.items.empty() ? entries.end() : entries.find(note.items[0]);
      if (now == count) return !note.items.empty();
      if (now > count || known == entries.end() || known->second.count < count - now) return false;
      remove(known, count - now);
      return true;
    }
    if (type.form != Form::heap || now != count + 1) return false;
    // A new item goes somewhere between the last leaf and the top, and those below it there move down.
    std::vector<std::string> after = path(live, count, now);
    for (const std::string &item : note.items) {
      const auto same = std::find(after.begin(), after.end(), item);
      if (same != after.end()) after.erase(same);
    }
    if (after.size() == 1) add(after[0], nullptr);
    return after.size() == 1;
  }

private:
  struct Entry {
    Size count = 0, met = 0;
    /** Of a map's value. */
    const char *address = nullptr;
    std::string value;
  };
  using Entries = std::unordered_map<std::string, Entry>;
  using Pair = Entries::value_type;
  Entries entries;
  Size key_bytes = 0;

  template <class Action> void each_entry(const char *live, Action action) {
    std::string key;
    visit_each(live, type, 0, view_of(live, type).count, [&](const char *item, const Type &own, const char *) {
      if (type.value && !key.empty()) return action(std::exchange(key, ""), item);
      key = spelled(item, own);
      if (!type.value) action(key, nullptr);
    });
  }

  /** The items of a heap from a leaf to its top, of those before `end`. */
  std::vector<std::string> path(const char *live, Size leaf, Size end) const {
    std::vector<std::string> items;
    for (Size at = leaf;; at = (at - 1) / 2) {
      if (at < end) visit_each(live, type, at, at + 1, [&](const char *item, const Type &own, const char *) { items.push_back(spelled(item, own)); });
      if (at == 0) return items;
    }
  }

  /** A container in a map is not followed, since it could not be reached again without a comparison. */
  std::string spell_value(const char *value) const {
    const bool is_followed = type.value->form <= Form::string && type.value->form != Form::vector;
    return is_followed ? spelled(value, *type.value) : "{\"object\":\"{...}\"}";
  }

  void place(Pair &pair, const char *value) {
    const Size slot = reinterpret_cast<Size>(&pair);
    forget(pair.second.address, slot);
    if ((pair.second.address = value)) claim(value, {Region::ITEM, this, slot, type.value->size});
  }

  Pair &enter(const std::string &key, const char *value) {
    Pair &pair = *entries.try_emplace(key).first;
    pair.second.count++;
    if (value) place(pair, value);
    weigh(++count * ITEM_BYTES + (key_bytes += key.size()));
    return pair;
  }

  Pair &add(const std::string &key, const char *value) {
    if (!value) change("add") += key, events->end();
    return enter(key, value);
  }

  void update(Pair &pair, bool is_stored) {
    const std::string text = spell_value(pair.second.address);
    if (std::exchange(pair.second.value, text) == text && !is_stored) return;
    ((change("put") += pair.first) += ',') += text;
    events->end();
  }

  void remove(Entries::iterator at, Size times) {
    for (Size done = 0; done < times; done++) change("remove") += at->first, events->end();
    count -= times;
    key_bytes -= times * at->first.size();
    if ((at->second.count -= times) > 0) return;
    place(*at, nullptr);
    entries.erase(at);
  }
};
