package check;

import java.io.*;

/** The members of System that a program has under WarmServer. One that uses any other is given no server. */
public class WarmSystem {
  public static InputStream in;
  public static PrintStream out, err;

  public static void setIn(InputStream stream) { System.setIn(in = stream); }

  public static void setOut(PrintStream stream) { System.setOut(out = stream); }

  public static void setErr(PrintStream stream) { System.setErr(err = stream); }

  public static void exit(int code) {
    WarmServer.finish(code);
    throw new Error("exit");
  }

  public static void arraycopy(Object from, int start, Object to, int at, int count) { System.arraycopy(from, start, to, at, count); }

  public static long currentTimeMillis() { return System.currentTimeMillis(); }

  public static long nanoTime() { return System.nanoTime(); }

  public static String lineSeparator() { return System.lineSeparator(); }

  public static String getProperty(String name) { return System.getProperty(name); }

  public static String getProperty(String name, String otherwise) { return System.getProperty(name, otherwise); }
}
