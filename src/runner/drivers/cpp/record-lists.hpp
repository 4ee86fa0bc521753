// Part of record.cpp: the copies of arrays, vectors and strings.

/** One whose items are plain values. It keeps the bytes of each, or a hash where the bytes do not tell. */
class Cells : public Copy {
public:
  using Copy::Copy;

  void log(const char *live, const Plan &plan) override {
    const View view = look(live);
    if (!resize(followed(view, plan))) return;
    keep(view, 0, count);
    if (plan.is_unset && type.form == Form::array) is_unset.assign(count, true);
    std::string &out = begin_items(is_fixed() ? "fixed" : "list");
    for (Size at = 0; at < count; at++) (is_unset.empty() ? spell_item(out, view, at) : out += "null") += ',';
    close_list(out);
    events->end();
  }

  void compare(const char *live, const Extent &extent) override {
    const View view = look(live);
    if (view.count == 0 && extent.skips_empty) return;
    if (!is_fixed() && view.count != count) return reshape(view);
    const auto [from, to] = span_of(view, extent);
    for (Size start = from; start < to; start += CHUNK) {
      const Size end = std::min(to, start + CHUNK);
      const bool may_set = !is_unset.empty() && extent.set_until > view.data;
      if (!may_set && std::memcmp(prints(view, start, end), &kept[start * width()], (end - start) * width()) == 0) continue;
      for (Size at = start; at < end; at++) {
        if (differs(view, at, at) || (may_set && is_unset[at] && view.data + at * width() < extent.set_until)) put(view, at);
      }
    }
  }

  void check(const char *live, Size slot, bool is_stored) override {
    const View view = look(live);
    if (!is_fixed() && view.count != count) reshape(view);
    else if (slot < count && (is_stored || differs(view, slot, slot))) put(view, slot);
    // Past the part of a very large array that is followed.
    else if (slot >= count && slot < view.count && is_stored) events->stop("size");
  }

  bool follow(const char *live, const Note &note) override {
    const View view = look(live);
    const bool is_push = note.op == Op::push || note.op == Op::append;
    if (is_fixed() || (is_push ? view.count < count : view.count > count)) return false;
    if (view.count != count) replace(view, std::min(count, view.count), 0);
    return true;
  }

private:
  /** So many items are compared at once. */
  static constexpr Size CHUNK = 256;
  /** An event is made whole in memory before it is written. */
  static constexpr Size MOST_ITEMS = 1 << 23;
  std::string kept;
  std::vector<bool> is_unset;

  Size width() const { return type.item->is_raw ? type.item->size : sizeof(Size); }

  /** What is kept for each of these items. It holds until the next call. */
  const char *prints(const View &view, Size from, Size to) const {
    if (type.item->is_raw && !is_bits(type)) return view.data + from * width();
    static std::string &bytes = *new std::string;
    bytes.clear();
    for (Size at = from; at < to; at++) {
      if (is_bits(type)) bytes += bit_at(view.data, at);
      else {
        const Size hash = hash_of(spelled(view.data + at * type.item->size, *type.item));
        bytes.append(reinterpret_cast<const char *>(&hash), sizeof hash);
      }
    }
    return bytes.data();
  }

  bool differs(const View &view, Size at, Size kept_at) const {
    return std::memcmp(prints(view, at, at + 1), &kept[kept_at * width()], width()) != 0;
  }

  void keep(const View &view, Size from, Size to) {
    if (from < to) std::memcpy(&kept[from * width()], prints(view, from, to), (to - from) * width());
  }

  bool resize(Size items) {
    if (items > MOST_ITEMS) events->stop("size");
    if (!weigh(items * width())) return false;
    kept.resize((count = items) * width());
    return true;
  }

  std::string &spell_item(std::string &out, const View &view, Size at) const {
    if (is_bits(type)) return out += bit_at(view.data, at) ? "true" : "false";
    spell(out, view.data + at * type.item->size, *type.item);
    return out;
  }

  void put(const View &view, Size at) {
    keep(view, at, at + 1);
    if (!is_unset.empty()) is_unset[at] = false;
    spell_item(change("put", at), view, at);
    events->end();
  }

  /** Logs that all but so many at its start and at its end are others. */
  void replace(const View &view, Size head, Size tail) {
    const Size removed = count - head - tail;
    if (!resize(view.count)) return;
    keep(view, head, count);
    std::string &out = splice(head, removed);
    for (Size at = head; at < count - tail; at++) spell_item(out += ',', view, at);
    events->end();
  }

  void reshape(const View &view) {
    const Size shorter = std::min(count, view.count);
    Size head = 0, tail = 0;
    while (head < shorter && !differs(view, head, head)) head++;
    while (head + tail < shorter && !differs(view, view.count - 1 - tail, count - 1 - tail)) tail++;
    replace(view, head, tail);
  }
};

/** A string that is a cell of a grid. It is logged as one value, but can be written in place. */
class Word : public Copy {
public:
  using Copy::Copy;

  void log(const char *live, const Plan &) override {
    count = look(live).count;
    text = spelled(live, type);
    weigh(text.size());
  }

  void compare(const char *live, const Extent &extent) override {
    const std::string before = text;
    log(live, {});
    if (text == before || (count == 0 && extent.skips_empty)) return;
    refer(parent->change("put", index));
    events->end();
  }

  void refer(std::string &out) override { out += text; }

private:
  std::string text;
};

/** One whose items are containers. A row is known by its place, so one that is swapped or assigned keeps its id. */
class Rows : public Copy {
public:
  using Copy::Copy;

  void log(const char *live, const Plan &plan) override {
    const View view = look(live);
    grow(view, followed(view, plan), plan);
    std::string &out = begin_items(is_fixed() ? "fixed" : "list");
    for (const auto &each : rows) each->refer(out), out += ',';
    close_list(out);
    events->end();
  }

  void compare(const char *live, const Extent &extent) override {
    const View view = look(live);
    if (view.count == 0 && extent.skips_empty) return;
    if (!is_fixed()) shrink(view);
    // Only an array's cells lie where it does.
    const Extent inner = type.item->form == Form::array ? extent : Extent{nullptr, nullptr, nullptr, extent.skips_empty};
    const auto [from, to] = span_of(view, extent);
    for (Size at = from; at < to && is_on; at++) rows[at]->compare(view.data + at * type.item->size, inner);
    if (!is_fixed()) extend(view);
  }

  void check(const char *live, Size, bool) override {
    // It has no copy of that row.
    if (is_fixed()) events->stop("size");
    else compare(live, {});
  }

  bool follow(const char *live, const Note &note) override {
    const char *const before = buffer;
    const View view = look(live);
    // Rows that have moved may have new buffers. It is rare enough to cost nothing on average.
    if (is_fixed() || buffer != before || (note.op == Op::push ? view.count < count : view.count > count)) return false;
    shrink(view);
    extend(view);
    return true;
  }

  Copy *row(Size at) override { return at < count ? rows[at].get() : nullptr; }

private:
  std::vector<std::unique_ptr<Copy>> rows;

  void grow(const View &view, Size to, const Plan &plan) {
    for (; count < to && is_on; count++) rows.push_back(make_copy(view.data + count * type.item->size, *type.item, this, count, plan));
  }

  void shrink(const View &view) {
    if (view.count >= count) return;
    splice(view.count, count - view.count);
    events->end();
    rows.resize(count = view.count);
  }

  void extend(const View &view) {
    const Size start = count;
    if (view.count == start) return;
    grow(view, view.count, {});
    std::string &out = splice(start, 0);
    for (Size at = start; at < count; at++) rows[at]->refer(out += ',');
    events->end();
  }
};
