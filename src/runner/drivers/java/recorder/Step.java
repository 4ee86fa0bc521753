package check;

import java.util.*;

/** For Recorder: a place in the person's code as it is being run, with the values of its site's variables. */
public final class Step {
  final int site;
  /** A letter for each variable, as in a descriptor. */
  private final String types;
  private final int[] values;
  /** Grows from one instruction of a statement to the next. */
  private final int order;

  Step(int site, String types, int[] values, int order) {
    this.site = site;
    this.types = types;
    this.values = values;
    this.order = order;
  }

  /** Whether both are of one execution of a statement, as the stores of `a[i] = b[i] = 0` are. */
  boolean continues(Step before) {
    return this == before || site == before.site && order > before.order && Arrays.equals(values, before.values);
  }

  Object[] variables() {
    Object[] variables = new Object[types.length()];
    for (int index = 0; index < variables.length; index++) {
      if (types.charAt(index) == 'C') variables[index] = (char) values[index];
      else if (types.charAt(index) == 'Z') variables[index] = values[index] != 0;
      else variables[index] = values[index];
    }
    return variables;
  }
}
