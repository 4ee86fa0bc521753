// Part of record.cpp: takes the notes of a step, and the indexes of a subscript.

/** The step's note of a range. Its arguments are evaluated in any order. */
static Note &range_note() {
  const auto first = run->notes.begin() + events->steps.back().first_note;
  const auto open = std::find_if(first, run->notes.end(), [](const Note &each) { return each.op == Op::from && each.is_open; });
  if (open != run->notes.end()) return open->is_open = false, *open;
  run->notes.push_back({Op::from, nullptr, 0});
  run->notes.back().is_open = true;
  return run->notes.back();
}

static void add_note(Note note) {
  const auto is_same = [&](const Note &each) { return each.op == Op::change && each.address == note.address && each.size == note.size && !each.is_bit; };
  // A container is often named twice, by its start and its end.
  const bool is_known = note.op == Op::change && std::any_of(run->notes.begin() + events->steps.back().first_note, run->notes.end(), is_same);
  if (!is_known) run->notes.push_back(std::move(note));
}

void note(Op op, const char *address, Size size, Form form) {
  if (const Turn turn{}) {
    Note note = {op, address, size};
    if (op == Op::until) return void(range_note().until = address);
    if (op == Op::first) {
      Note &range = range_note();
      range.address = address;
      range.size = size;
      return;
    }
    // Without a key, nothing is known of where these change a container.
    if (op == Op::erase || op == Op::insert) note.op = Op::change;
    Copy *const heap = form == Form::heap && is_at_an_end(note.op) ? find(address, size).inner : nullptr;
    if (heap) heap->prepare(address, note);
    add_note(std::move(note));
  }
}

Size bytes(Size count) {
  if (const Turn turn{}) range_note().length = count;
  return count;
}

void note_fields(const char *object, const Type &type) {
  visit_each(object, type, 0, 0, [&type](const char *field, const Type &own, const char *) {
    if (is_container(own)) note(Op::change, field, own.size, own.form);
    // A member that is a reference may lead back.
    else if (own.form == Form::object && own.size < type.size) note_fields(field, own);
  });
}

void note_bit(Op op, const void *reference) {
  const char *const parts = static_cast<const char *>(reference);
  if (const Turn turn{}) add_note({op == Op::read ? Op::store : op, load<const char *>(parts), 1, nullptr, load<BitWord>(parts + sizeof(char *)), true});
}

void note_key(Op op, const char *container, Size size, const char *key, const char *value) {
  if (const Turn turn{}) {
    Copy *const copy = find(container, size).inner;
    if (!copy) return;
    if (op == Op::erase) return run->notes.push_back({op, container, size, nullptr, 0, false, {spelled(key, *copy->type.item)}});
    const Size before = copy->count;
    static_cast<Bag *>(copy)->found(container, key, value);
    if (value && copy->count != before) add_note({Op::change, value, 1});
  }
}

void note_base(int site, const volatile void *address, Size size, bool is_pointer) {
  if (!is_on || is_busy) return;
  if (run->subscripts.size() <= static_cast<Size>(site)) run->subscripts.resize(site + 1);
  Subscript &subscript = run->subscripts[site];
  subscript.address = static_cast<const char *>(const_cast<const void *>(address));
  subscript.size = size;
  subscript.is_pointer = is_pointer;
  subscript.count = 0;
}

void note_index(int site, int level, long long index) {
  if (!is_on || run->subscripts.size() <= static_cast<Size>(site)) return;
  Subscript &subscript = run->subscripts[run->last_subscript = site];
  subscript.indexes[level] = index;
  subscript.count = level + 1;
}
