package arbitro.analysis.shrink;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** A moment on the monotonic clock after which no new work starts. */
public record Deadline(long nanos) {
  private static final Duration LONGEST = Duration.ofDays(365);

  public static Deadline in(Duration time) {
    return new Deadline(System.nanoTime() + Collections.min(List.of(time, LONGEST)).toNanos());
  }

  public boolean passed() {
    return nanos - System.nanoTime() <= 0;
  }

  /** An earlier deadline, after this share of the time that is left. */
  public Deadline share(double share) {
    long now = System.nanoTime();
    return new Deadline(now + (long) ((nanos - now) * share));
  }
}
