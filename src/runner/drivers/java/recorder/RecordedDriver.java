package check;

/** CheckDriver, for a solution that calls the Recorder. */
public class RecordedDriver {
  public static void main(String[] arguments) throws Exception {
    CheckDriver.onEnd = Recorder::end;
    CheckDriver.main(arguments);
  }
}
