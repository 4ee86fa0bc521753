package check;

import java.util.*;

/** The Copy of a set or a heap. */
final class SetCopy extends Copy {
  /** Objects that are not equal may be spelled alike. A set's log has one of them, and a heap's has all. */
  private Map<Object, Integer> counts = new LinkedHashMap<>();
  private int size;

  SetCopy(Containers containers, Object set, String kind) {
    super(containers, set, kind);
  }

  @Override void logWhole() {
    Map<Object, Integer> now = count();
    List<Object> items = new ArrayList<>();
    now.forEach((item, count) -> items.addAll(Collections.nCopies(inLog(count), item)));
    log.event(kind, id, (Object) items.toArray());
    keep(now);
  }

  @Override void compare() {
    Map<Object, Integer> now = count();
    containers.compared(size);
    counts.forEach((item, count) -> logChange(item, count, now.getOrDefault(item, 0)));
    now.forEach((item, count) -> logChange(item, counts.containsKey(item) ? count : 0, count));
    keep(now);
  }

  @Override boolean follow(String method, Object[] arguments, Object result) {
    int grown = Kinds.sizeOf(container) - size;
    switch (method) {
      case "add(L)": case "offer(L)":
        return grown == 0 || grown == 1 && change(Spelling.of(arguments[0]), 1);
      case "remove(L)":
        return grown == 0 || grown == -1 && change(Spelling.of(arguments[0]), -1);
      case "poll()": case "remove()": case "pollFirst()": case "pollLast()": case "removeFirst()": case "removeLast()":
        return grown == 0 || grown == -1 && change(Spelling.of(result), -1);
      case "addAll(L)":
        return grown == 0 || addAll(Kinds.itemsOf(arguments[0]), grown);
      default:
        return false;
    }
  }

  private boolean addAll(Object[] items, int grown) {
    if (items == null) return false;
    Collection<Object> added = kind.equals("set") ? new LinkedHashSet<>() : new ArrayList<>();
    for (Object item : items) added.add(Spelling.of(item));
    if (kind.equals("set")) added.removeIf(counts::containsKey);
    if (added.size() != grown) return false;
    for (Object item : added) change(item, 1);
    return true;
  }

  /** False for an item that has changed since it came. */
  private boolean change(Object item, int by) {
    int count = counts.getOrDefault(item, 0);
    if (count + by < 0) return false;
    log.reserve(2 * by * BYTES_PER_ITEM);
    logChange(item, count, count + by);
    if (count + by == 0) counts.remove(item);
    else counts.put(item, count + by);
    size += by;
    return true;
  }

  private int inLog(int count) {
    return kind.equals("set") ? Math.min(count, 1) : count;
  }

  private void logChange(Object item, int before, int after) {
    int change = inLog(after) - inLog(before);
    for (int left = Math.abs(change); left > 0; left--) log.event(change > 0 ? "add" : "remove", id, item);
  }

  private Map<Object, Integer> count() {
    Map<Object, Integer> now = new LinkedHashMap<>();
    for (Object item : Kinds.itemsOf(container)) now.merge(Spelling.of(item), 1, Integer::sum);
    return now;
  }

  private void keep(Map<Object, Integer> now) {
    log.reserve(2L * (Kinds.sizeOf(container) - size) * BYTES_PER_ITEM);
    counts = now;
    size = Kinds.sizeOf(container);
  }
}
