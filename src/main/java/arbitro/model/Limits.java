package arbitro.model;

import java.time.Duration;

/**
 * What one run may use.
 *
 * @param time CPU time, of all its threads and children
 * @param wall elapsed time
 * @param memoryBytes resident memory
 * @param outputBytes standard output
 */
public record Limits(Duration time, Duration wall, long memoryBytes, long outputBytes) {
  public static final long MIB = 1L << 20;
  public static final Limits DEFAULT = of(Duration.ofSeconds(2), 256 * MIB, 8 * MIB);

  /** Limits whose wall time is three times their CPU time. */
  public static Limits of(Duration time, long memoryBytes, long outputBytes) {
    return new Limits(time, time.multipliedBy(3), memoryBytes, outputBytes);
  }

  public Limits withTime(Duration newTime) {
    return of(newTime, memoryBytes, outputBytes);
  }

  public Limits withWall(Duration newWall) {
    return new Limits(time, newWall, memoryBytes, outputBytes);
  }

  public Limits withMemory(long bytes) {
    return new Limits(time, wall, bytes, outputBytes);
  }

  public Limits withOutput(long bytes) {
    return new Limits(time, wall, memoryBytes, bytes);
  }
}
