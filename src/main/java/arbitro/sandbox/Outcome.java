package arbitro.sandbox;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import java.time.Duration;

/**
 * What happened in a Step, with no judgement.
 *
 * @param code the exit status, or for {@link Ending#SIGNALLED} the signal's number
 * @param output standard output, up to its limit
 * @param errors the start and the end of standard error; a flood is dropped and is no failure
 * @param files the regular files that the Step asked to collect
 */
public record Outcome(
    Ending ending, int code, Blob output, Blob errors, FileTree files, Usage usage) {
  /** Why the process ended. A limit that was passed wins over a normal exit. */
  public enum Ending {
    EXITED,
    SIGNALLED,
    CPU_LIMIT,
    WALL_LIMIT,
    MEMORY_LIMIT,
    OUTPUT_LIMIT,
    /** The judge ended it through {@link Running#stop}. */
    STOPPED
  }

  /** What it used; {@code peakBytes} is 0 where it cannot be measured. */
  public record Usage(Duration cpu, Duration wall, long peakBytes) {
    public static final Usage NONE = new Usage(Duration.ZERO, Duration.ZERO, 0);
  }

  public boolean exitedWith(int status) {
    return ending == Ending.EXITED && code == status;
  }

  public boolean ranOutOfTime() {
    return ending == Ending.CPU_LIMIT || ending == Ending.WALL_LIMIT;
  }

  public Outcome withEnding(Ending newEnding) {
    return new Outcome(newEnding, code, output, errors, files, usage);
  }
}
