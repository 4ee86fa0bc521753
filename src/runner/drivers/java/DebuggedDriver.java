package check;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** One case under a debugger, which is to have the output and any exception. The solution's copy calls these. */
public class DebuggedDriver {
  /** Kept, since the collector would close it. */
  static FileInputStream input;

  /** Points the descriptor of standard input at the case, which serves System.in and any other stream on it. */
  public static boolean openInput() {
    try {
      input = new FileInputStream("input.txt");
      for (Field field : FileDescriptor.class.getDeclaredFields()) {
        if (!field.getName().equals("fd") && !field.getName().equals("handle")) continue;
        field.setAccessible(true);
        field.set(FileDescriptor.in, field.get(input.getFD()));
      }
      return true;
    } catch (IOException | IllegalAccessException error) {
      throw new IllegalStateException(error);
    }
  }

  /** `types` are the method's parameters as the driver has listed them, with commas between. */
  public static void call(Class<?> owner, String name, String types) throws Throwable {
    Method method = Arrays.stream(owner.getDeclaredMethods())
        .filter(each -> !each.isSynthetic() && each.getName().equals(name) && String.join(",", CheckDriver.typesOf(each)).equals(types))
        .findFirst().get();
    method.setAccessible(true);
    List<?> request = (List<?>) Values.parse(new String(Files.readAllBytes(Paths.get("request")), "UTF-8"));
    try {
      System.out.println(Values.json(CheckDriver.call(method, CheckDriver.argumentsOf(method, request)), 0));
    } catch (InvocationTargetException error) {
      throw error.getCause();
    }
  }
}
