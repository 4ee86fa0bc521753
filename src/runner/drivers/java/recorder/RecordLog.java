package check;

import java.io.*;
import java.nio.charset.StandardCharsets;

/** For Recorder: writes the events of docs/recorders.md, and keeps to the limits. */
final class RecordLog {
  private static final int LINE_LENGTH = 1 << 16;
  /** Kept for the event that says why the log ends. */
  private static final int LAST_LINE_LENGTH = 32;

  /** Ends the recording, and not the run. */
  static final class Full extends RuntimeException {
    private static final long serialVersionUID = 1;

    Full(String limit) {
      super(limit, null, false, false);
    }
  }

  private final long mostSteps = Long.parseLong(System.getenv("CHECK_RECORD_STEPS"));
  private final long mostBytes = Long.parseLong(System.getenv("CHECK_RECORD_BYTES"));
  private final OutputStream file;
  /** Each event follows a comma. */
  private final StringBuilder line = new StringBuilder();
  /** How much of the line is whole events. The stack may overflow in the middle of one. */
  private int whole;
  private long written;
  private long reserved;
  private Step logged;
  /** The step that events belong to. It is logged with the first of them. */
  Step step;
  long steps;

  RecordLog() {
    try {
      file = new FileOutputStream(System.getenv("CHECK_RECORD"));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** Counts the recorder's own memory. */
  void reserve(long bytes) {
    reserved += bytes;
    if (reserved > mostBytes) throw new Full("size");
  }

  /** Logs an event of the step. Its parts are as `Spelling.write` takes them. */
  void event(String kind, Object first, Object... rest) {
    if (logged == null || !step.continues(logged)) {
      if (steps == mostSteps) throw new Full("writes");
      write("at", step.site, step.variables());
      steps++;
    }
    logged = step;
    write(kind, first, rest);
  }

  void write(String kind, Object first, Object... rest) {
    line.setLength(whole);
    Spelling.write(line.append(",[\"").append(kind).append("\","), first);
    for (Object part : rest) Spelling.write(line.append(','), part);
    if (written + line.append(']').length() + LAST_LINE_LENGTH > mostBytes) throw new Full("size");
    whole = line.length();
    if (whole > LINE_LENGTH) flush();
  }

  void stop(String limit) {
    line.setLength(whole);
    whole = line.append(",[\"stop\",\"").append(limit).append("\"]").length();
    flush();
    line.trimToSize();
  }

  void flush() {
    if (whole == 0) return;
    byte[] bytes = ("[" + line.substring(1, whole) + "]\n").getBytes(StandardCharsets.ISO_8859_1);
    try {
      file.write(bytes);
    } catch (IOException error) {
      // The disk is full. The run matters more than its log.
      written = mostBytes;
    }
    written += bytes.length;
    whole = 0;
    line.setLength(0);
  }
}
