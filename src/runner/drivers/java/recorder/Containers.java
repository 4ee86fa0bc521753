package check;

import java.util.*;

/** For Recorder: the containers that have been logged, and what the variables hold. */
final class Containers {
  private static final int BYTES_PER_CONTAINER = 128;
  /** Comparing a large collection at each turn of a loop could outlast the limit on time, so it counts as memory. */
  private static final int BYTES_PER_COMPARED = 8;
  /** Several may be made before any is held, as the arguments of a call are. */
  private static final int MOST_NEW_ARRAYS = 8;

  final RecordLog log;
  final List<Copy> all = new ArrayList<>();
  private final Map<Object, Copy> copies = new IdentityHashMap<>();
  /** For an iterator, a sublist and the like: the container that it changes. */
  private final Map<Object, Copy> views = new IdentityHashMap<>();
  /** For an object that is a cell: where it was last put. */
  private final Map<Object, Map.Entry<Copy, Integer>> places = new IdentityHashMap<>();
  private final Map<Integer, Object> held = new HashMap<>();
  /** The last arrays that were made with constant sizes. */
  private final Deque<Object> fixed = new ArrayDeque<>();
  /** The map whose entries were last asked for. */
  private Copy entered;
  /** A limit is no reason to leave the last comparison undone. */
  private boolean isEnding;

  Containers(RecordLog log) {
    this.log = log;
  }

  /** Null unless it has been logged. */
  Copy find(Object container) {
    return copies.get(container);
  }

  Copy copyOf(Object container, String kind) {
    Copy copy = find(container);
    if (copy != null) return copy;
    log.reserve(BYTES_PER_CONTAINER);
    if (container.getClass().isArray()) copy = new ArrayCopy(this, container, fixed.contains(container) ? "fixed" : kind);
    else if (kind.equals("map")) copy = new MapCopy(this, container);
    else if (kind.equals("set") || kind.equals("heap")) copy = new SetCopy(this, container, kind);
    else copy = new ListCopy(this, container, kind);
    all.add(copy);
    copies.put(container, copy);
    copy.logWhole();
    return copy;
  }

  /** An item as the log has it. A LinkedList within another container is a row. */
  Object logged(Object value) {
    return logged(value, true);
  }

  private Object logged(Object value, boolean isList) {
    String kind = Spelling.isPlain(value) ? null : Kinds.of(value);
    if (kind == null) return Spelling.of(value);
    return copyOf(value, isList && value instanceof LinkedList ? "list" : kind);
  }

  /** The same for an item whose place will be looked at when its fields change. */
  Object cell(Object value, Copy row, int index) {
    Object logged = logged(value);
    if (!(logged instanceof Spelling) || value instanceof Enum) return logged;
    if (places.put(value, new AbstractMap.SimpleEntry<>(row, index)) == null) log.reserve(BYTES_PER_CONTAINER);
    return logged;
  }

  void changed(Object object) {
    Map.Entry<Copy, Integer> place = places.get(object);
    if (place != null) place.getKey().refresh(place.getValue(), object);
  }

  void fixed(Object array) {
    if (fixed.size() == MOST_NEW_ARRAYS) fixed.poll();
    fixed.add(array);
  }

  void hold(String event, int variable, Object value, boolean isList) {
    Object before = held.get(variable);
    boolean isLogged = value instanceof String ? isBoard((String) value) : Kinds.of(value) != null;
    if (before == (isLogged ? value : null)) return;
    log.event(event, variable, isLogged ? logged(value, isList) : null);
    held.put(variable, isLogged ? value : null);
  }

  /** Text that is gathered for printing would be logged again with each line, and is seldom so even. */
  private static boolean isBoard(String text) {
    int start = text.startsWith("\n") ? 1 : 0, width = text.indexOf('\n', start) - start;
    if (width <= 0) return false;
    int end = start + width;
    while (end < text.length() - 1 && text.charAt(end) == '\n') end += width + 1;
    return end > start + width && (end == text.length() || end == text.length() - 1 && text.endsWith("\n"));
  }

  void viewed(Object view, Object source) {
    Copy base = baseOf(source);
    if (base == null) return;
    if (base instanceof MapCopy) entered = base;
    if (views.put(view, base) == null) log.reserve(BYTES_PER_CONTAINER);
  }

  private Copy baseOf(Object value) {
    return value instanceof Map.Entry ? entered : views.getOrDefault(value, find(value));
  }

  /** After a method of the JDK that may have changed its receiver, or its arguments. A static one has no receiver. */
  void called(Object result, Object receiver, String method, Object[] arguments) {
    if (method.equals("arraycopy(LILII)")) compareCells(arguments[2], (int) arguments[3], (int) arguments[3] + (int) arguments[4]);
    else if (method.startsWith("fill([II") || method.startsWith("sort([II")) compareCells(arguments[0], (int) arguments[1], (int) arguments[2]);
    else {
      Object target = receiver == null ? arguments[0] : receiver;
      Copy copy = find(target);
      if (copy != null && !copy.follow(method, arguments, result)) copy.compare();
      if (baseOf(target) != null && baseOf(target) != copy) baseOf(target).compare();
      // As `toArray` and `read` do.
      String types = method.substring(method.indexOf('(') + 1);
      for (int index = 0; index < arguments.length; index++) {
        if (types.charAt(index) == '[' && arguments[index] != target) compare(arguments[index]);
      }
    }
  }

  private void compareCells(Object array, int from, int to) {
    if (find(array) != null) ((ArrayCopy) find(array)).compare(from, to);
  }

  void compare(Object container) {
    if (baseOf(container) != null) baseOf(container).compare();
  }

  void compared(int items) {
    if (!isEnding) log.reserve((long) items * BYTES_PER_COMPARED);
  }

  /** `isWhole` is for when a copy may not be what the log says. */
  void compareAll(boolean isEnd, boolean isWhole) {
    isEnding = isEnd;
    compared(all.size());
    for (int index = 0; index < all.size(); index++) {
      try {
        if (isWhole) all.get(index).logWhole();
        else all.get(index).compare();
      } catch (ConcurrentModificationException error) {
        // A sublist cannot be read once its list has changed in size.
      }
    }
    isEnding = false;
  }
}
