package arbitro.language.support;

import java.util.Map;
import java.util.SplittableRandom;

/** The clock, process id and seed that a run sees when the exercise pins them. */
final class Pins {
  private static final long NANOS = 1_000_000_000;
  // From 2001 to 2020. A deadline that the kernel compares with the real clock is then never far
  // off.
  private static final long EARLIEST = 1_000_000_000 * NANOS;
  private static final long LATEST = 1_600_000_000 * NANOS;
  // Above any real process id, so that kill(getpid(), ...) cannot reach a stranger.
  private static final int FIRST_PID = 1 << 23;

  private Pins() {}

  /** Neighbouring seeds give unrelated values, since weak generators betray close ones. */
  static Map<String, String> environment(long seed) {
    SplittableRandom mixer = new SplittableRandom(seed);
    return Map.of(
        "ARBITRO_SEED", Long.toString(seed),
        "ARBITRO_CLOCK",
            Long.toString(EARLIEST + Math.floorMod(mixer.nextLong(), LATEST - EARLIEST)),
        "ARBITRO_PID", Long.toString(FIRST_PID + Math.floorMod(mixer.nextLong(), 1L << 30)));
  }
}
