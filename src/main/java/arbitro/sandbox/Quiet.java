package arbitro.sandbox;

import java.time.Duration;

/**
 * Guesses that a program waits for input where the system cannot tell: for a while, nothing has
 * passed to or from it and it has used no CPU.
 */
final class Quiet {
  private static final Duration AT_START = Duration.ofMillis(400);
  private static final Duration LATER = Duration.ofMillis(50);

  private long traffic;
  private Duration cpu = Duration.ZERO;
  private Duration since = Duration.ZERO;
  private boolean told;
  private Duration spent = Duration.ZERO;

  /** True once for each silence. */
  boolean begins(Duration now, long newTraffic, Duration newCpu, boolean busy) {
    if (busy || newTraffic != traffic || !newCpu.equals(cpu)) {
      told &= newTraffic == traffic;
      traffic = newTraffic;
      cpu = newCpu;
      since = now;
    }
    Duration silence = now.minus(since);
    if (told || silence.compareTo(traffic == 0 ? AT_START : LATER) < 0) {
      return false;
    }
    told = true;
    spent = spent.plus(silence);
    return true;
  }

  /** The time that went into guessing, which is not the program's. */
  Duration spent() {
    return spent;
  }
}
