package check;

/** For Recorder: a container of the program, and what the log says that it holds. */
abstract class Copy {
  /** The most that an item of a collection takes here. */
  static final int BYTES_PER_ITEM = 48;

  final Containers containers;
  final RecordLog log;
  final Object container;
  final String kind;
  final int id;

  Copy(Containers containers, Object container, String kind) {
    this.containers = containers;
    this.log = containers.log;
    this.container = container;
    this.kind = kind;
    this.id = containers.all.size();
  }

  /** Logs all that it holds. */
  abstract void logWhole();

  /** Logs what differs from the copy. */
  abstract void compare();

  /**
   * Logs what a method did, such as `add(L)`, from its arguments and its result.
   * False if that does not tell, so that the whole must be compared.
   */
  boolean follow(String method, Object[] arguments, Object result) {
    return false;
  }

  /** Logs the item at an index, if it is still this object, whose fields have changed. */
  void refresh(int index, Object item) {}
}
