package check;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** Runs a Java program again and again, each time with its classes loaded afresh. The protocol is in docs/drivers.md. */
public class WarmServer {
  /** Null until the run has called `exit` or thrown. */
  static volatile Integer end;
  static List<Closeable> files;

  /** Holds a run's threads. */
  static final ThreadGroup THREADS = new ThreadGroup("main") {
    @Override public void uncaughtException(Thread thread, Throwable error) { finish(1); }
  };

  /** Gives the program WarmSystem in place of System. The names are equally long, so nothing else in a class file moves. */
  static class Loader extends ClassLoader {
    static final Map<String, byte[]> CLASSES = new HashMap<>();

    static void readClasses() throws IOException {
      for (File file : new File("classes").listFiles((folder, name) -> name.endsWith(".class"))) {
        String bytes = new String(Files.readAllBytes(file.toPath()), "ISO-8859-1");
        // A name in a class file follows a tag and its length.
        bytes = bytes.replace("\1\0\20java/lang/System", "\1\0\20check/WarmSystem");
        CLASSES.put(file.getName().replace(".class", ""), bytes.getBytes("ISO-8859-1"));
      }
    }

    @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] bytes = CLASSES.get(name);
      if (bytes == null) return super.loadClass(name, resolve);
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
  }

  public static void main(String[] mainClass) throws Exception {
    InputStream requests = System.in;
    CheckDriver.openReplies();
    Loader.readClasses();
    CheckDriver.reply("{\"functions\":[]}");
    for (int letter; (letter = requests.read()) >= 0; ) {
      if (letter != '\n') continue;
      Stopwatch stopwatch = new Stopwatch();
      run(mainClass[0]);
      CheckDriver.reply("{\"end\":" + end + ",\"seconds\":" + stopwatch.seconds() + "}");
    }
  }

  static void run(String mainClass) throws Exception {
    InputStream in = new FileInputStream("input.txt");
    OutputStream out = new FileOutputStream("stdout"), err = new FileOutputStream("stderr");
    files = Arrays.asList(in, out, err);
    end = null;
    WarmSystem.setIn(new BufferedInputStream(in));
    WarmSystem.setOut(new PrintStream(new BufferedOutputStream(out), true, "UTF-8"));
    WarmSystem.setErr(new PrintStream(new BufferedOutputStream(err), true, "UTF-8"));
    new Thread(THREADS, () -> {
      try {
        Method main = new Loader().loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
      } catch (ReflectiveOperationException error) {
        finish(1);
      }
    }, "main").start();
    for (Thread[] running = new Thread[1]; THREADS.enumerate(running) > 0; ) running[0].join();
    finish(0);
  }

  /** Only the first end counts. As in a process that has ended, nothing that is printed afterwards arrives. */
  static synchronized void finish(int code) {
    if (end == null) end = code;
    try {
      for (Closeable file : files) file.close();
    } catch (IOException error) {
      end = 1;
    }
  }
}
