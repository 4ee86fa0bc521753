// A package of its own, so that the solution's classes cannot hide the ones imported here.
package check;

import static check.Values.json;
import static check.Values.quote;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Calls a Java solution for Check My Solution. The protocol is in docs/drivers.md. */
public class CheckDriver {
  static final String[] SHAPES = System.getenv("CHECK_SHAPES").split(" ");
  static final OutputStream STDOUT = new FileOutputStream(FileDescriptor.out);
  static final List<Method> METHODS = new ArrayList<>();
  static PrintStream output;
  static OutputStream replies;
  /** For a recorded run: is told of each call's end, and of its error, before the reply. */
  static java.util.function.Consumer<Throwable> onEnd;

  /** Not an Exception, so that a solution's own handlers let it through. */
  static class ReadInput extends Error {
    private static final long serialVersionUID = 1;
  }

  public static void main(String[] ignored) throws Exception {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    openReplies();
    System.setOut(output);
    System.setErr(output);
    System.setIn(new InputStream() {
      @Override public int read() { throw new ReadInput(); }
    });
    try {
      reply("{\"functions\":" + findFunctions() + "}");
    } catch (Throwable error) {
      reply(failure(error));
      return;
    }
    for (String request; (request = requests.readLine()) != null; ) {
      try {
        reply(answer((List<?>) Values.parse(request)));
      } catch (Throwable error) {
        reply(failure(error));
      }
    }
  }

  static void openReplies() throws IOException {
    replies = new FileOutputStream(System.getenv("CHECK_REPLIES"), true);
    output = new PrintStream(STDOUT, true, "UTF-8") {
      @Override public void close() {}
    };
  }

  static void reply(String message) throws IOException {
    replies.write((message + "\n").getBytes("UTF-8"));
    output.flush();
    STDOUT.write(System.getenv("CHECK_MARK").getBytes("UTF-8"));
  }

  static List<String> findFunctions() throws Exception {
    List<String> found = new ArrayList<>();
    String[] files = new File("classes").list();
    Arrays.sort(files, Comparator.comparing((String file) -> !file.equals("Solution.class")).thenComparing(file -> file));
    for (String file : files) {
      if (!file.endsWith(".class")) continue;
      Class<?> owner = Class.forName(file.replace(".class", ""), false, CheckDriver.class.getClassLoader());
      if (owner.getCanonicalName() == null) continue;
      Method[] methods = owner.getDeclaredMethods();
      Arrays.sort(methods, Comparator.comparing(Method::toString));
      for (Method method : methods) {
        if (method.isSynthetic() || !(isStatic(method) || canCreate(owner))) continue;
        found.add(describe(owner, method));
        METHODS.add(method);
        method.setAccessible(true);
        // Static initialisers belong to start-up, not to the first case.
        if (method.getName().equals(System.getenv("CHECK_FUNCTION"))) Class.forName(owner.getName());
      }
    }
    return found;
  }

  static List<String> typesOf(Method method) {
    List<String> types = new ArrayList<>();
    for (Type type : method.getGenericParameterTypes()) types.add(type.getTypeName().replaceAll("\\bjava\\.lang\\.", ""));
    return types;
  }

  static String describe(Class<?> owner, Method method) {
    Type[] types = method.getGenericParameterTypes();
    boolean fits = types.length == SHAPES.length;
    for (int index = 0; fits && index < types.length; index++) fits = Values.fits(types[index], SHAPES[index]);
    Type result = method.getGenericReturnType();
    String returns = Values.itemType(result) != null ? "grid" : result == boolean.class || result == Boolean.class ? "boolean" : "number";
    String fit = !fits ? "never" : result == void.class ? "named" : Modifier.isPrivate(method.getModifiers()) ? "private" : "public";
    String receiver = isStatic(method) ? owner.getCanonicalName() : "new " + owner.getCanonicalName() + "()";
    return String.format("{\"name\":%s,\"callee\":%s,\"fit\":\"%s\",\"returns\":\"%s\",\"types\":%s}",
        quote(method.getName()), quote(receiver + "." + method.getName()), fit, returns, json(typesOf(method), 0));
  }

  static boolean isStatic(Method method) {
    return Modifier.isStatic(method.getModifiers());
  }

  static boolean canCreate(Class<?> owner) {
    return Arrays.stream(owner.getDeclaredConstructors()).anyMatch(maker -> maker.getParameterCount() == 0);
  }

  static String answer(List<?> request) throws Exception {
    Method method = METHODS.get(((Number) request.get(0)).intValue());
    int kept = ((Number) request.get(1)).intValue();
    Object[] arguments = argumentsOf(method, request);
    Stopwatch stopwatch = new Stopwatch();
    Object value = call(method, arguments);
    double seconds = stopwatch.seconds();
    if (onEnd != null) onEnd.accept(null);
    String left = kept < 0 ? "" : ",\"left\":" + json(arguments[kept], 0);
    return "{\"value\":" + json(value, 0) + left + ",\"seconds\":" + seconds + "}";
  }

  static Object[] argumentsOf(Method method, List<?> request) throws Exception {
    Type[] types = method.getGenericParameterTypes();
    Object[] arguments = new Object[types.length];
    for (int index = 0; index < types.length; index++) arguments[index] = Values.convert(request.get(index + 2), types[index]);
    return arguments;
  }

  static Object call(Method method, Object[] arguments) throws Exception {
    return method.invoke(isStatic(method) ? null : create(method.getDeclaringClass()), arguments);
  }

  static Object create(Class<?> owner) throws Exception {
    Constructor<?> maker = owner.getDeclaredConstructor();
    maker.setAccessible(true);
    return maker.newInstance();
  }

  static String failure(Throwable error) {
    while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) error = error.getCause();
    if (onEnd != null) onEnd.accept(error);
    if (error instanceof Values.Misfit) return "{\"cause\":\"misfit\",\"detail\":" + quote(error.getMessage()) + "}";
    String cause = error instanceof ReadInput ? "input" : error instanceof OutOfMemoryError ? "memory" : "error";
    Integer line = Arrays.stream(error.getStackTrace())
        .filter(frame -> "Solution.java".equals(frame.getFileName()))
        .map(StackTraceElement::getLineNumber).findFirst().orElse(null);
    return "{\"cause\":\"" + cause + "\",\"detail\":" + quote(error.toString()) + ",\"line\":" + line + "}";
  }
}
