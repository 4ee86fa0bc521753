package check;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;

/**
 * The processor time since it was made, with that of the collector and of any threads. The process's own count is
 * coarse and includes the JIT compiler at work on another core, so the time that has passed serves where that is less.
 */
class Stopwatch {
  private static final OperatingSystemMXBean SYSTEM = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
  private static final long TICK_NANOS = 10_000_000;
  private final long used = SYSTEM.getProcessCpuTime(), start = System.nanoTime();

  double seconds() {
    long passed = System.nanoTime() - start;
    return Math.min(passed, SYSTEM.getProcessCpuTime() - used + TICK_NANOS) / 1e9;
  }
}
