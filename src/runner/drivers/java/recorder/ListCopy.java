package check;

import java.util.*;

/** The Copy of a list, a queue, a stack or a StringBuilder. */
final class ListCopy extends Copy {
  /** Linked where the program's own is quick at both ends, so that no change costs more here than it does there. */
  private final List<Object> items;

  ListCopy(Containers containers, Object list, String kind) {
    super(containers, list, kind);
    items = list instanceof Queue ? new LinkedList<>() : new ArrayList<>();
  }

  @Override void logWhole() {
    Object[] now = logged(Kinds.itemsOf(container), 0);
    log.reserve((long) (now.length - items.size()) * BYTES_PER_ITEM);
    log.event(kind, id, (Object) now);
    items.clear();
    Collections.addAll(items, now);
  }

  @Override void compare() {
    Object[] before = items.toArray(), now = logged(Kinds.itemsOf(container), 0);
    containers.compared(now.length);
    if (before.length == now.length) {
      ListIterator<Object> kept = items.listIterator();
      for (int index = 0; index < now.length; index++) {
        if (Objects.equals(kept.next(), now[index])) continue;
        log.event("put", id, index, now[index]);
        kept.set(now[index]);
      }
      return;
    }
    int shorter = Math.min(before.length, now.length), start = 0, tail = 0;
    while (start < shorter && Objects.equals(before[start], now[start])) start++;
    while (start + tail < shorter && Objects.equals(before[before.length - 1 - tail], now[now.length - 1 - tail])) tail++;
    splice(start, before.length - tail - start, Arrays.copyOfRange(now, start, now.length - tail));
  }

  @Override boolean follow(String method, Object[] arguments, Object result) {
    int size = items.size(), grown = Kinds.sizeOf(container) - size;
    // Of the two that have these, a Stack works at its end and a Deque at its front.
    boolean isStack = container instanceof Stack;
    if (method.startsWith("append(")) return grown >= 0 && insert(size, charactersFrom(size));
    switch (method) {
      case "add(L)": case "addLast(L)": case "addElement(L)": case "offer(L)": case "offerLast(L)":
        return grown == 1 && insert(size, arguments);
      case "addFirst(L)": case "offerFirst(L)":
        return grown == 1 && insert(0, arguments);
      case "push(L)":
        return grown == 1 && insert(isStack ? size : 0, arguments);
      case "add(IL)":
        return grown == 1 && insert((int) arguments[0], new Object[] {arguments[1]});
      case "addAll(L)":
        Object[] added = Kinds.itemsOf(arguments[0]);
        return added != null && grown == added.length && insert(size, added);
      case "poll()": case "pollFirst()": case "remove()": case "removeFirst()":
        return grown == -1 && splice(0, 1);
      case "pollLast()": case "removeLast()":
        return grown == -1 && splice(size - 1, 1);
      case "pop()":
        return grown == -1 && splice(isStack ? size - 1 : 0, 1);
      case "remove(I)": case "deleteCharAt(I)":
        return grown == -1 && splice((int) arguments[0], 1);
      case "set(IL)": case "setCharAt(IC)":
        return grown == 0 && put((int) arguments[0], arguments[1]);
      case "swap(LII)":
        return grown == 0 && stored((int) arguments[1]) && stored((int) arguments[2]);
      default:
        return false;
    }
  }

  @Override void refresh(int index, Object item) {
    boolean isThere = index < Math.min(items.size(), Kinds.sizeOf(container)) && Kinds.itemAt(container, index) == item;
    if (isThere && !Spelling.of(item).equals(items.get(index))) stored(index);
  }

  private Object[] charactersFrom(int start) {
    return Kinds.itemsOf(((CharSequence) container).subSequence(start, Kinds.sizeOf(container)).toString().toCharArray());
  }

  private Object[] logged(Object[] own, int start) {
    Object[] values = new Object[own.length];
    for (int index = 0; index < own.length; index++) values[index] = loggedAt(start + index, own[index]);
    return values;
  }

  private Object loggedAt(int index, Object item) {
    return container instanceof RandomAccess && kind.equals("list") ? containers.cell(item, this, index) : containers.logged(item);
  }

  private boolean stored(int index) {
    return put(index, Kinds.itemAt(container, index));
  }

  private boolean put(int index, Object item) {
    Object value = loggedAt(index, item);
    log.event("put", id, index, value);
    items.set(index, value);
    return true;
  }

  private boolean insert(int start, Object[] added) {
    return added.length == 0 || splice(start, 0, logged(added, start));
  }

  private boolean splice(int start, int removed, Object... added) {
    List<Object> parts = new ArrayList<>(Arrays.asList(start, removed));
    Collections.addAll(parts, added);
    log.reserve((long) (added.length - removed) * BYTES_PER_ITEM);
    log.event("splice", id, parts.toArray());
    items.subList(start, start + removed).clear();
    items.addAll(start, Arrays.asList(added));
    return true;
  }
}
