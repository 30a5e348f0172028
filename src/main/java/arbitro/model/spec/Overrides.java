package arbitro.model.spec;

import arbitro.model.Program;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The command line's options that beat an exercise's settings.
 *
 * @param compare a comparison mode's label, or {@code checker}
 * @param cflags given to the C and C++ compilers in place of the exercise's flags
 */
public record Overrides(
    Optional<String> compare,
    Optional<Duration> timeLimit,
    Optional<Long> memoryBytes,
    Optional<List<String>> cflags,
    Optional<Program> reference) {
  public static final Overrides NONE =
      new Overrides(
          Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
}
