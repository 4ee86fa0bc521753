package check;

import java.lang.reflect.*;
import java.util.*;

/** The Copy of an array. */
final class ArrayCopy extends Copy {
  private static final int BYTES_PER_CELL = 8;

  private final int length;
  private final boolean hasObjects;
  /** An array of the same primitives, or of objects as they were logged. */
  private final Object cells;

  ArrayCopy(Containers containers, Object array, String kind) {
    super(containers, array, kind);
    length = Array.getLength(array);
    hasObjects = array instanceof Object[];
    log.reserve((long) length * (array instanceof long[] || array instanceof double[] ? BYTES_PER_CELL : BYTES_PER_CELL / 2));
    cells = hasObjects ? new Object[length] : Array.newInstance(array.getClass().getComponentType(), length);
  }

  @Override void logWhole() {
    if (hasObjects) Arrays.setAll((Object[]) cells, this::firstLoggedAt);
    else System.arraycopy(container, 0, cells, 0, length);
    log.event(kind, id, cells);
  }

  /** The rows of a fixed array are fixed too. */
  private Object firstLoggedAt(int index) {
    Object row = cellAt(index);
    return row != null && row.getClass().isArray() ? containers.copyOf(row, kind) : loggedAt(index);
  }

  @Override void compare() {
    if (hasObjects || !Objects.deepEquals(container, cells)) compare(0, length);
  }

  void compare(int from, int to) {
    for (int index = from; index < to; index++) {
      Object value = loggedAt(index);
      if (!Objects.equals(value, Kinds.itemAt(cells, index))) put(index, value);
    }
  }

  void stored(int index) {
    put(index, loggedAt(index));
  }

  @Override void refresh(int index, Object item) {
    if (cellAt(index) == item) compare(index, index + 1);
  }

  private Object cellAt(int index) {
    return Kinds.itemAt(container, index);
  }

  private Object loggedAt(int index) {
    return hasObjects ? containers.cell(cellAt(index), this, index) : cellAt(index);
  }

  private void put(int index, Object value) {
    log.event("put", id, index, value);
    if (hasObjects) ((Object[]) cells)[index] = value;
    else System.arraycopy(container, index, cells, index, 1);
  }
}
