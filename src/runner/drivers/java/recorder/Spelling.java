package check;

import java.lang.reflect.*;
import java.math.*;
import java.util.*;

/** For Recorder: a value as the log has it. Nothing here calls the person's code. */
final class Spelling {
  private static final long LARGEST_EXACT = 1L << 53;
  private static final int MOST_FIELDS = 6;
  private static final int MOST_DEPTH = 3;

  private static final ClassValue<List<Field>> FIELDS = new ClassValue<List<Field>>() {
    @Override protected List<Field> computeValue(Class<?> type) {
      List<Field> fields = new ArrayList<>();
      if (type.getSuperclass() != null) fields.addAll(get(type.getSuperclass()));
      for (Field field : type.getDeclaredFields()) {
        if (field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
        if (type.getClassLoader() == Spelling.class.getClassLoader()) field.setAccessible(true);
        else if (!Modifier.isPublic(field.getModifiers() & type.getModifiers())) continue;
        fields.add(field);
      }
      return fields;
    }
  };

  private final String json;

  private Spelling(CharSequence json) {
    this.json = json.toString();
  }

  @Override public boolean equals(Object other) {
    return other instanceof Spelling && json.equals(((Spelling) other).json);
  }

  @Override public int hashCode() {
    return json.hashCode();
  }

  /** These never change, and so can be kept and compared as they are. */
  static boolean isPlain(Object value) {
    if (value instanceof Number) return value.getClass().getName().startsWith("java.lang.") || isBig(value);
    return value == null || value instanceof String || value instanceof Character || value instanceof Boolean;
  }

  private static boolean isBig(Object value) {
    return value.getClass() == BigInteger.class || value.getClass() == BigDecimal.class;
  }

  /** What a value holds now, with any list as a tuple. */
  static Object of(Object value) {
    return of(value, 0);
  }

  private static Object of(Object value, int depth) {
    if (isPlain(value)) return value;
    StringBuilder json = new StringBuilder();
    Object[] items = depth < MOST_DEPTH ? Kinds.itemsOf(value) : null;
    if (items != null) {
      for (int index = 0; index < items.length; index++) items[index] = of(items[index], depth + 1);
      return new Spelling(write(json, items));
    }
    write(json.append("{\"object\":"), value instanceof Enum ? ((Enum<?>) value).name() : value.getClass().getSimpleName());
    Object[] fields = value instanceof Enum ? new Object[0] : fieldsOf(value, depth == 0);
    if (fields.length > 0) write(json.append(",\"fields\":"), fields);
    return new Spelling(json.append('}'));
  }

  /** A state of a search may hold its place as an object. One of its own class is another state. */
  private static Object[] fieldsOf(Object owner, boolean withObjects) {
    List<Object> values = new ArrayList<>();
    for (Field field : FIELDS.get(owner.getClass())) {
      Object value;
      try {
        value = field.get(owner);
      } catch (IllegalAccessException error) {
        continue;
      }
      if (value == null || values.size() == MOST_FIELDS) continue;
      if (isPlain(value)) values.add(value);
      else if (withObjects && !field.getType().isInstance(owner) && Kinds.of(value) == null) values.add(of(value, 1));
    }
    return values.toArray();
  }

  /** Takes a plain value, a Spelling, a Copy, or an array of those. */
  static StringBuilder write(StringBuilder json, Object value) {
    if (value instanceof Integer) return json.append((int) value);
    if (value == null || value instanceof Boolean) return json.append(value);
    if (value instanceof Copy) return json.append("{\"id\":").append(((Copy) value).id).append('}');
    if (value instanceof Spelling) return json.append(((Spelling) value).json);
    if (value instanceof String) return quote(json, (String) value);
    if (value instanceof Character) return Character.isISOControl((char) value) ? json.append((int) (char) value) : quote(json, value.toString());
    if (value instanceof Number) return isExact((Number) value) ? json.append(value) : json.append("{\"number\":\"").append(value).append("\"}");
    json.append('[');
    for (int index = 0, length = Array.getLength(value); index < length; index++) {
      write(index > 0 ? json.append(',') : json, Kinds.itemAt(value, index));
    }
    return json.append(']');
  }

  private static boolean isExact(Number number) {
    if (number instanceof Double || number instanceof Float || number instanceof BigDecimal) return false;
    return Math.abs(number.doubleValue()) < LARGEST_EXACT;
  }

  private static StringBuilder quote(StringBuilder json, String text) {
    json.append('"');
    for (int index = 0; index < text.length(); index++) {
      char letter = text.charAt(index);
      if (letter == '\n') json.append("\\n");
      else if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') json.append(letter);
      else json.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
    }
    return json.append('"');
  }
}
