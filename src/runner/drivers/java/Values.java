package check;

import java.lang.reflect.*;
import java.util.*;

/** For CheckDriver: JSON to the types of a method's parameters, and its result to JSON. The JDK has no parser. */
class Values {
  static final List<Class<?>> CELLS = Arrays.asList(
      int.class, Integer.class, long.class, Long.class, double.class, Double.class, float.class, Float.class,
      boolean.class, Boolean.class, char.class, Character.class);

  /** A value that a parameter's type cannot hold. */
  static class Misfit extends RuntimeException {
    private static final long serialVersionUID = 1;

    Misfit(Object value, Type type) {
      super(json(value, 0) + " is no " + type.getTypeName());
    }
  }

  private final String text;
  private int at;

  private Values(String text) {
    this.text = text;
  }

  /** A request has no spaces between its values, and no objects. */
  static Object parse(String request) {
    return new Values(request).next();
  }

  private Object next() {
    if (text.charAt(at) == '"') return string();
    if (text.charAt(at) == '[') {
      List<Object> items = new ArrayList<>();
      if (text.charAt(at + 1) == ']') at++;
      while (text.charAt(at++) != ']') items.add(next());
      return items;
    }
    int start = at;
    while (text.charAt(at) != ',' && text.charAt(at) != ']') at++;
    String word = text.substring(start, at);
    if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
    if (word.contains(".") || word.contains("e")) return Double.valueOf(word);
    return Long.valueOf(word);
  }

  private String string() {
    StringBuilder read = new StringBuilder();
    for (at++; text.charAt(at) != '"'; at++) {
      char letter = text.charAt(at);
      if (letter != '\\') read.append(letter);
      else if (text.charAt(++at) != 'u') read.append("\"\\\b\f\n\r\t".charAt("\"\\bfnrt".indexOf(text.charAt(at))));
      else read.append((char) Integer.parseInt(text.substring(at + 1, (at += 4) + 1), 16));
    }
    at++;
    return read.toString();
  }

  /** What an array or a list holds; null for any other type. */
  static Type itemType(Type type) {
    if (type instanceof Class) return ((Class<?>) type).getComponentType();
    if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
    boolean isList = type instanceof ParameterizedType && rawType(type).isAssignableFrom(ArrayList.class);
    return isList ? ((ParameterizedType) type).getActualTypeArguments()[0] : null;
  }

  static Class<?> rawType(Type type) {
    if (type instanceof GenericArrayType) return Array.newInstance(rawType(itemType(type)), 0).getClass();
    return (Class<?>) (type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type);
  }

  /** `shape` is a depth and a kind of cell, such as `2integer`. A string may stand for its characters. */
  static boolean fits(Type type, String shape) {
    int spare = shape.charAt(0) - '0';
    for (; itemType(type) != null; type = itemType(type)) spare--;
    boolean isString = type == String.class, isLetter = type == char.class || type == Character.class;
    if (shape.endsWith("string")) return isString ? spare == 0 : isLetter && spare == -1;
    if (shape.endsWith("character")) return isString ? spare == 0 || spare == 1 : isLetter && (spare == 0 || spare == -1);
    return spare == 0 && CELLS.contains(type);
  }

  static Object convert(Object value, Type type) {
    if (type == String.class) {
      StringBuilder joined = new StringBuilder();
      for (Object part : value instanceof List ? (List<?>) value : Collections.singleton(value)) joined.append(part);
      return joined.toString();
    }
    Type itemType = itemType(type);
    if (itemType == null) return cell(value, type);
    List<Object> items = new ArrayList<>();
    if (value instanceof List) for (Object item : (List<?>) value) items.add(convert(item, itemType));
    else for (char letter : value.toString().toCharArray()) items.add(convert(String.valueOf(letter), itemType));
    if (type instanceof ParameterizedType) return items;
    Object array = Array.newInstance(rawType(itemType), items.size());
    // Reflection is slow for a million cells, and most cells are of this type.
    if (array instanceof int[]) Arrays.setAll((int[]) array, index -> (Integer) items.get(index));
    else for (int index = 0; index < items.size(); index++) Array.set(array, index, items.get(index));
    return array;
  }

  static Object cell(Object value, Type type) {
    boolean isLetter = type == char.class || type == Character.class;
    if (value instanceof String) {
      if (isLetter && ((String) value).length() == 1) return ((String) value).charAt(0);
      throw new Misfit(value, type);
    }
    Number number = value instanceof Boolean ? Long.valueOf((Boolean) value ? 1 : 0) : (Number) value;
    if (type == double.class || type == Double.class) return number.doubleValue();
    if (type == float.class || type == Float.class) return number.floatValue();
    long whole = number.longValue();
    if (number instanceof Long) {
      if (type == long.class || type == Long.class) return whole;
      if ((type == int.class || type == Integer.class) && whole == (int) whole) return (int) whole;
      if ((type == boolean.class || type == Boolean.class) && (whole == 0 || whole == 1)) return whole == 1;
      if (isLetter && whole >= 0 && whole <= 9) return (char) ('0' + whole);
    }
    throw new Misfit(value, type);
  }

  static String json(Object value, int depth) {
    if (value instanceof List || value instanceof Deque) value = ((Collection<?>) value).toArray();
    if (value == null || value instanceof Boolean) return String.valueOf(value);
    if (value instanceof java.math.BigInteger) return value.toString();
    if (value instanceof Number && Double.isFinite(((Number) value).doubleValue())) return value.toString();
    if (value instanceof CharSequence || value instanceof Character) return quote(value.toString());
    if (!value.getClass().isArray() || depth > 2) {
      return "{\"text\":" + quote(value.toString()) + "}";
    }
    if (value instanceof int[]) return Arrays.toString((int[]) value);
    StringJoiner items = new StringJoiner(",", "[", "]");
    for (int index = 0; index < Array.getLength(value); index++) items.add(json(Array.get(value, index), depth + 1));
    return items.toString();
  }

  static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (char letter : text.toCharArray()) {
      quoted.append(letter < ' ' || letter == '"' || letter == '\\' ? String.format("\\u%04x", (int) letter) : letter);
    }
    return quoted.append('"').toString();
  }
}
