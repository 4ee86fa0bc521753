package check;

import java.lang.ref.*;
import java.util.*;
import java.util.function.*;

/**
 * Logs what a Java program does to its containers, as docs/recorders.md says. The calls of its public methods are put
 * into the program's class files by src/core/record/rewrite/java. Once recording has stopped, each Step is null.
 */
public final class Recorder {
  private static final int FLUSH_MILLISECONDS = 20;
  /** A frame is larger with the recorder's calls in it. */
  private static final int STACK_FACTOR = 3;
  /** That of the main thread. Endless recursion in a larger one would pass the limit on memory before it overflowed. */
  private static final long LARGEST_STACK = 256 << 20;

  private static final RecordLog LOG = new RecordLog();
  /** The JVM drops the copies before it would refuse the program memory. */
  private static final Reference<Containers> CONTAINERS = new SoftReference<>(new Containers(LOG));
  /** For each loop, how many steps there had been at its last pass. */
  private static final Map<Integer, Long> PASSES = new HashMap<>();
  private static boolean isStopped;
  /** Whether the recorder has been interrupted, as by a stack that overflowed in it. */
  private static boolean isInDoubt;
  private static Step lastStep, printingStep;
  private static Miss miss;
  private static Object lastRows, lent;
  private static int lastRowIndex;

  static {
    RecordedOutput.install(text -> record(printingStep, containers -> LOG.event("print", text)));
    // As the JVM does without a handler.
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
      end(error);
      System.err.print("Exception in thread \"" + thread.getName() + "\" ");
      error.printStackTrace();
    });
    ThreadGroup group = Thread.currentThread().getThreadGroup().getParent();
    Runtime.getRuntime().addShutdownHook(new Thread(group, () -> end(null), "recorder's end"));
    Thread flusher = new Thread(group, Recorder::keepFlushing, "recorder");
    flusher.setDaemon(true);
    flusher.start();
  }

  /** Initialises this class, before the program takes hold of System.out. */
  public static void start() {}

  public static Step at(int site, String types, int a, int b, int c, int d, int e, int f, int order) {
    return isStopped ? null : new Step(site, types, new int[] {a, b, c, d, e, f}, order);
  }

  public static void pass(int loop) {
    if (isStopped) return;
    record(lastStep, containers -> {
      if (!Objects.equals(PASSES.put(loop, LOG.steps), LOG.steps)) LOG.write("pass", loop);
    });
  }

  public static void hold(Object value, int variable, boolean isList, Step step) {
    if (step != null) record(step, containers -> containers.hold("hold", variable, value, isList));
  }

  public static void given(Object value, int variable, boolean isList, Step step) {
    if (step != null) record(step, containers -> containers.hold("given", variable, value, isList));
  }

  public static void fixed(Object array) {
    if (!isStopped) record(lastStep, containers -> containers.fixed(array));
  }

  /** Reads far outnumber stores, so this makes no Step for an index that is in range. */
  public static void reading(Object row, int index, int site, String types, int a, int b, int c, int d, int e, int f) {
    if (isStopped || row == null) return;
    boolean isArray = row.getClass().isArray();
    if (!isArray && !Kinds.isRow(row)) return;
    if (index < 0 || index >= (isArray ? java.lang.reflect.Array.getLength(row) : sizeOf(row))) {
      miss = new Miss(at(site, types, a, b, c, d, e, f, 0), row, index, lastRows, lastRowIndex);
    } else if (row instanceof Object[] || !isArray && !(row instanceof CharSequence)) {
      lastRows = row;
      lastRowIndex = index;
    }
  }

  private static int sizeOf(Object row) {
    try {
      return Kinds.sizeOf(row);
    } catch (ConcurrentModificationException error) {
      // The program's own call will throw this.
      return Integer.MAX_VALUE;
    }
  }

  public static void storing(Object array, int index, Step step) {
    if (step == null || array == null || index >= 0 && index < java.lang.reflect.Array.getLength(array)) return;
    miss = new Miss(step, array, index, lastRows, lastRowIndex);
  }

  public static void stored(Object array, int index, Step step) {
    if (step == null) return;
    record(step, containers -> {
      Copy copy = containers.find(array);
      if (copy != null) ((ArrayCopy) copy).stored(index);
    });
  }

  /** One of its fields has been stored to. */
  public static void changed(Object object, Step step) {
    if (step != null) record(step, containers -> containers.changed(object));
  }

  public static void called(Object result, Object receiver, String method, Object[] arguments, Step step) {
    if (step != null) record(step, containers -> containers.called(result, receiver, method, arguments));
  }

  public static void viewed(Object view, Object source) {
    if (!isStopped) record(lastStep, containers -> containers.viewed(view, source));
  }

  /** The receiver of a method reference, or null for one that may be given any container. */
  public static void lend(Object receiver) {
    lent = receiver;
  }

  public static void compareLent(Step step) {
    if (step == null) return;
    record(step, containers -> {
      if (lent == null) containers.compareAll(false, false);
      else containers.compare(lent);
    });
  }

  public static void printing(Step step) {
    lastStep = printingStep = step;
  }

  public static long stackSize(long bytes) {
    return Math.max(bytes, Math.min(bytes * STACK_FACTOR, LARGEST_STACK));
  }

  /** A call or the run has ended, by this error if it is not null. What has changed unseen is logged now. */
  static synchronized void end(Throwable error) {
    Throwable cause = error instanceof ExceptionInInitializerError ? error.getCause() : error;
    if (cause instanceof StackOverflowError) blameCaller(cause);
    boolean isOutside = miss != null && miss.caused(cause);
    record(isOutside ? miss.step : lastStep, containers -> containers.compareAll(true, isInDoubt));
    if (isOutside) record(miss.step, miss::log);
    isInDoubt = false;
    LOG.flush();
  }

  /** The stack overflows in a call of the recorder just before the program's own last call would have done that. */
  private static void blameCaller(Throwable overflow) {
    StackTraceElement[] frames = overflow.getStackTrace();
    int last = frames.length - 3;
    while (last >= 0 && !frames[last].getClassName().equals(Recorder.class.getName())) last--;
    if (last >= 0) overflow.setStackTrace(Arrays.copyOfRange(frames, last + 2, frames.length));
  }

  /** Nothing that goes wrong here reaches the program. */
  private static synchronized void record(Step step, Consumer<Containers> action) {
    if (isStopped) return;
    try {
      Containers containers = CONTAINERS.get();
      LOG.step = lastStep = step;
      if (containers == null) stop("size");
      else action.accept(containers);
    } catch (RecordLog.Full full) {
      stop(full.getMessage());
    } catch (OutOfMemoryError error) {
      stop("size");
    } catch (StackOverflowError | RuntimeException error) {
      isInDoubt = true;
    }
  }

  private static void stop(String limit) {
    isStopped = true;
    CONTAINERS.clear();
    LOG.stop(limit);
  }

  /** A run that never ends is killed without a warning. */
  private static synchronized void keepFlushing() {
    while (!isStopped) {
      try {
        Recorder.class.wait(FLUSH_MILLISECONDS);
        LOG.flush();
      } catch (InterruptedException | OutOfMemoryError error) {
        // The next turn tries again.
      }
    }
  }
}
