package check;

import java.lang.reflect.*;
import java.util.*;
import java.util.regex.*;

/** For Recorder: which objects are containers. Only the JDK's own are, since looking into another would run the person's code. */
final class Kinds {
  /** The other classes within a collection's are its views, which may call a comparator. */
  private static final Pattern OWN_ITEMS = Pattern.compile("java\\.util\\.(?:[\\w.]+|(?:Arrays|\\w*Collections)\\$\\w+|\\w+\\$\\w*SubList)");

  private static final ClassValue<String> KINDS = new ClassValue<String>() {
    @Override protected String computeValue(Class<?> type) {
      if (type.isArray() || type == StringBuilder.class || type == StringBuffer.class) return "list";
      if (!Map.class.isAssignableFrom(type) && !Collection.class.isAssignableFrom(type)) return null;
      // As in `new ArrayList<>() {{ add(1); }}`.
      if (type.getClassLoader() != null) return type.getDeclaredMethods().length == 0 ? get(type.getSuperclass()) : null;
      if (!OWN_ITEMS.matcher(type.getName()).matches()) return null;
      if (Map.class.isAssignableFrom(type)) return "map";
      if (Set.class.isAssignableFrom(type)) return "set";
      if (type.getSimpleName().startsWith("Priority")) return "heap";
      if (Queue.class.isAssignableFrom(type) || type == Stack.class) return "queue";
      return List.class.isAssignableFrom(type) ? "list" : null;
    }
  };

  /** Null for what is no container. */
  static String of(Object value) {
    return value == null ? null : KINDS.get(value.getClass());
  }

  /** Whether it has a size and indexes, as an array has. */
  static boolean isRow(Object value) {
    if (value instanceof String || value.getClass() == ArrayList.class) return true;
    return (value instanceof List || value instanceof CharSequence) && of(value) != null;
  }

  static int sizeOf(Object container) {
    if (container instanceof Collection) return ((Collection<?>) container).size();
    if (container instanceof Map) return ((Map<?, ?>) container).size();
    return container instanceof CharSequence ? ((CharSequence) container).length() : Array.getLength(container);
  }

  /** Of an array, a list or characters. Reflection is slow for the usual cells. */
  static Object itemAt(Object row, int index) {
    if (row instanceof int[]) return ((int[]) row)[index];
    if (row instanceof long[]) return ((long[]) row)[index];
    if (row instanceof char[]) return ((char[]) row)[index];
    if (row instanceof boolean[]) return ((boolean[]) row)[index];
    if (row instanceof Object[]) return ((Object[]) row)[index];
    if (row instanceof List) return ((List<?>) row).get(index);
    return row instanceof CharSequence ? (Object) ((CharSequence) row).charAt(index) : Array.get(row, index);
  }

  /** In a new array. Null for a map, and for what is neither a container nor a pair. */
  static Object[] itemsOf(Object value) {
    if (value instanceof Map.Entry && value.getClass().getClassLoader() == null) {
      return new Object[] {((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()};
    }
    if (of(value) == null || value instanceof Map) return null;
    if (value instanceof Collection) return ((Collection<?>) value).toArray(new Object[0]);
    Object[] items = new Object[sizeOf(value)];
    for (int index = 0; index < items.length; index++) items[index] = itemAt(value, index);
    return items;
  }
}
