package check;

import java.util.*;

/** For Recorder: an index that is about to be found out of range. The program may catch that, and go on. */
final class Miss {
  final Step step;
  private final Throwable place = new Throwable();
  private final Object row;
  private final int index;
  /** What the last row was read from, and at which index. */
  private final Object rows;
  private final int rowIndex;

  Miss(Step step, Object row, int index, Object rows, int rowIndex) {
    this.step = step;
    this.row = row;
    this.index = index;
    this.rows = rows;
    this.rowIndex = rowIndex;
  }

  boolean caused(Throwable error) {
    return error instanceof IndexOutOfBoundsException && ownFrame(error).equals(ownFrame(place));
  }

  /** A String is no container, and a shared row is in several places, so the way to the row is given where it is known. */
  void log(Containers containers) {
    Copy outer = containers.find(rows), own = containers.find(row);
    boolean leadsThere = outer != null && rowIndex < Kinds.sizeOf(rows) && Kinds.itemAt(rows, rowIndex) == row;
    if (leadsThere) containers.log.event("outside", outer.id, rowIndex, index);
    else if (own != null) containers.log.event("outside", own.id, index);
  }

  private static Optional<StackTraceElement> ownFrame(Throwable error) {
    return Arrays.stream(error.getStackTrace()).filter(frame -> "Solution.java".equals(frame.getFileName())).findFirst();
  }
}
