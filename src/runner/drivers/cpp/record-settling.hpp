// Part of record.cpp: logs what a step has done to the things that it noted.

static bool is_at_an_end(Op op) { return op >= Op::append; }

/** An item with the container that it is in, even where it is a container itself. */
static Place find_item(const char *address, Size size) {
  const Place place = find(address, size);
  const char *const live = place.inner && !place.holder ? place.inner->locate() : nullptr;
  // An array of one item is as large as that.
  return live && place.inner->type.form == Form::array ? descend(*place.inner, live, address, size) : place;
}

static void settle_range(const Note &note) {
  const Place place = find_item(note.address, note.size);
  Copy *block = place.holder ? place.holder : place.inner;
  const char *const row = block ? block->locate() : nullptr;
  if (!row) return;
  const View view = view_of(row, block->type);
  if (!view.data) return place.holder ? block->check(row, place.slot, false) : block->compare(row, {});
  if (note.op == Op::around) return block->compare(row, {});
  const char *const row_end = view.data + buffer_size(block->type, view.count);
  if (note.op == Op::read) {
    const char *const zero = std::find(note.address, row_end, '\0');
    return block->compare(row, {note.address, row_end, zero + 1});
  }
  // A pointer may run on from one row of an array into the next.
  while (block->type.form == Form::array && block->parent) block = block->parent;
  const char *const until = note.length ? note.address + note.length : note.until;
  if (until && until < note.address) block->compare(block->locate(), {});
  else block->compare(block->locate(), {note.address, until ? until : Extent().until, until ? until : row_end});
}

static void settle_bit(const Note &note, bool is_stored) {
  const Place place = find(note.address, 1);
  if (!place.holder) return;
  const char *const live = place.holder->locate();
  if (!live) return;
  // In a row that is logged as one value.
  if (!is_bits(place.holder->type)) return place.holder->check(live, place.slot, is_stored);
  Size position = note.length;
#ifdef __GLIBCXX__
  if (place.holder->type.form != Form::bitset)
#endif
    position = __builtin_ctzll(position);
  place.holder->check(live, place.slot + position, is_stored);
}

/** Unless the step `is_done`, only what is cheap to look at is logged, and only if it has changed. */
static void settle(const Note &note, bool is_done) {
  const bool is_stored = is_done && note.op == Op::store;
  if (note.is_bit) return settle_bit(note, is_stored);
  if (note.op == Op::from || note.op == Op::around || note.op == Op::read) return is_done && note.address ? settle_range(note) : void();
  const Place place = find(note.address, note.size);
  Copy *const copy = place.inner ? place.inner : place.holder;
  const char *const live = copy ? copy->locate() : nullptr;
  if (!live) return;
  if (!place.inner) return copy->check(live, place.slot, is_stored);
  // A heap is in no order while it calls a comparison.
  if (!is_done && copy->type.form >= Form::heap) return;
  if (is_at_an_end(note.op) && copy->follow(live, note)) return;
  if (is_done) copy->compare(live, {nullptr, nullptr, Extent().until});
}

/** The indexes that a variable was last given at one site. */
struct Subscript {
  static constexpr int MOST_LEVELS = 4;
  const char *address;
  Size size;
  bool is_pointer;
  int count;
  long long indexes[MOST_LEVELS];
};

static void log_if_outside(int site, const Subscript &subscript) {
  const Place place = subscript.is_pointer ? find_item(subscript.address, subscript.size) : find(subscript.address, subscript.size);
  Copy *const outermost = subscript.is_pointer ? place.holder : place.inner;
  Copy *copy = outermost;
  std::string indexes;
  bool is_outside = false;
  for (int level = 0; level < subscript.count; level++) {
    const long long index = subscript.indexes[level] + (level == 0 && subscript.is_pointer ? place.slot : 0);
    spell_whole(indexes += ',', index);
    const char *const live = copy && copy->type.form <= Form::queue ? copy->locate() : nullptr;
    // A string's terminator may be read.
    is_outside |= live && static_cast<Size>(index) >= view_of(live, copy->type).count + (copy->type.form == Form::string);
    copy = live ? copy->row(index) : nullptr;
  }
  if (!is_outside) return;
  OpenStep step = {site, -1, events->depth, ++events->executions, 0, subscript.count, {}};
  for (int level = 0; level < subscript.count; level++) step.variables[level] = {Form::whole, subscript.indexes[level]};
  events->steps.push_back(step);
  outermost->change("outside") += indexes.substr(1);
  events->end();
}
