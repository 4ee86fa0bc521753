package check;

import java.util.*;

/** The Copy of a map. It never looks a key up in the program's own, which would call that key's `hashCode`. */
final class MapCopy extends Copy {
  private Map<Object, Object> entries = new LinkedHashMap<>();
  /** The program's map has more entries than the copy where keys that are not equal are spelled alike. */
  private int size;

  MapCopy(Containers containers, Object map) {
    super(containers, map, "map");
  }

  @Override void logWhole() {
    Map<Object, Object> now = read();
    log.event(kind, id, now.values().toArray(), now.keySet().toArray());
    keep(now);
  }

  @Override void compare() {
    Map<Object, Object> now = read();
    containers.compared(size);
    for (Object key : entries.keySet()) if (!now.containsKey(key)) log.event("remove", id, key);
    now.forEach((key, value) -> {
      if (!entries.containsKey(key) || !Objects.equals(entries.get(key), value)) log.event("put", id, key, value);
    });
    keep(now);
  }

  @Override boolean follow(String method, Object[] arguments, Object result) {
    int grown = Kinds.sizeOf(container) - size;
    switch (method) {
      case "put(LL)":
        return put(arguments[0], arguments[1], grown);
      case "putIfAbsent(LL)":
        return result == null ? put(arguments[0], arguments[1], grown) : grown == 0;
      case "replace(LL)":
        return result != null && put(arguments[0], arguments[1], grown);
      case "computeIfAbsent(LL)":
        return grown == 0 && entries.get(Spelling.of(arguments[0])) != null || result != null && put(arguments[0], result, grown);
      case "merge(LLL)": case "compute(LL)": case "computeIfPresent(LL)":
        return result == null ? remove(arguments[0], grown) : put(arguments[0], result, grown);
      case "remove(L)": case "remove(LL)":
        return remove(arguments[0], grown);
      case "pollFirstEntry()": case "pollLastEntry()":
        return result == null || remove(((Map.Entry<?, ?>) result).getKey(), grown);
      default:
        return false;
    }
  }

  private boolean put(Object ownKey, Object ownValue, int grown) {
    Object key = Spelling.of(ownKey);
    if (grown != 1 && !(grown == 0 && entries.containsKey(key))) return false;
    Object value = containers.logged(ownValue);
    resize(size + grown);
    log.event("put", id, key, value);
    entries.put(key, value);
    return true;
  }

  private boolean remove(Object ownKey, int grown) {
    Object key = Spelling.of(ownKey);
    if (grown != -1 || size != entries.size() || !entries.containsKey(key)) return grown == 0;
    resize(size - 1);
    log.event("remove", id, key);
    entries.remove(key);
    return true;
  }

  private Map<Object, Object> read() {
    Map<Object, Object> now = new LinkedHashMap<>();
    ((Map<?, ?>) container).forEach((key, value) -> now.put(Spelling.of(key), containers.logged(value)));
    return now;
  }

  private void keep(Map<Object, Object> now) {
    entries = now;
    resize(Kinds.sizeOf(container));
  }

  private void resize(int now) {
    log.reserve(2L * (now - size) * BYTES_PER_ITEM);
    size = now;
  }
}
