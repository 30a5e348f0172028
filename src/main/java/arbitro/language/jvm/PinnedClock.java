package arbitro.language.jvm;

import java.util.Random;
import java.util.concurrent.TimeUnit;

/**
 * Runs inside a student's JVM, where {@link ClockCalls} sends it the calls that would read the real
 * clock. Only the first reading is pinned, so that the time between two readings stays true.
 */
public final class PinnedClock {
  private static final long START = Long.parseLong(System.getenv("ARBITRO_CLOCK"));
  private static final Random RANDOM = new Random(START);

  private static boolean started;
  private static long origin;

  private PinnedClock() {}

  public static synchronized long nanoTime() {
    long now = System.nanoTime();
    if (!started) {
      started = true;
      origin = now;
    }
    return START + (now - origin);
  }

  public static long currentTimeMillis() {
    return TimeUnit.NANOSECONDS.toMillis(nanoTime());
  }

  public static double random() {
    return RANDOM.nextDouble();
  }
}
