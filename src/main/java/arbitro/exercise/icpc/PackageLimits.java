package arbitro.exercise.icpc;

import arbitro.exercise.disk.DataFiles;
import arbitro.exercise.disk.Folders;
import arbitro.exercise.yaml.Node;
import arbitro.model.InputException;
import arbitro.model.Limits;
import arbitro.model.Units;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A package's limits, with defaults for those that it leaves to the judge. */
final class PackageLimits {
  /**
   * The format derives a missing time limit from timings, which would make grades depend on the
   * machine's mood. This is five times the commonest limit, so that no right program is failed.
   */
  private static final Duration DEFAULT_TIME = Duration.ofSeconds(5);

  private static final int DEFAULT_MEMORY_MIB = 2048;
  private static final int DEFAULT_OUTPUT_MIB = 8;
  private static final int MAX_MEMORY_MIB = 1 << 20;
  private static final int MAX_OUTPUT_MIB = 1024;
  private static final Pattern INI_LINE =
      Pattern.compile("(?m)^\\s*timelimit\\s*=\\s*['\"]?([^'\"\\n]*)");

  private PackageLimits() {}

  static Limits of(Problem problem) {
    Node limits =
        Keys.only(
            Keys.LIMITS, problem.yaml().get("limits").orElseGet(() -> Node.empty("problem.yaml")));
    Optional<Node> code = limits.get("code");
    if (code.isPresent()) {
      throw Keys.unsupported(
          code.get().where(), "the code size limit, limits.code", "Remove that line.");
    }
    Duration time =
        limits
            .get("time_limit")
            .map(node -> seconds(node.text(), node.where()))
            .or(() -> fromFiles(problem.folder()))
            .orElse(DEFAULT_TIME);
    return Limits.of(
        time,
        bytes(limits.get("memory"), DEFAULT_MEMORY_MIB, MAX_MEMORY_MIB),
        bytes(limits.get("output"), DEFAULT_OUTPUT_MIB, MAX_OUTPUT_MIB));
  }

  /** Where Kattis and DOMjudge note the limit that they settled on. */
  private static Optional<Duration> fromFiles(Path folder) {
    return Folders.find(folder, ".timelimit")
        .map(file -> seconds(DataFiles.clean(file).text(), file + ":1"))
        .or(() -> Folders.find(folder, "domjudge-problem.ini").flatMap(PackageLimits::fromIni));
  }

  private static Optional<Duration> fromIni(Path file) {
    Matcher line = INI_LINE.matcher(DataFiles.clean(file).text());
    return line.find() ? Optional.of(seconds(line.group(1), file.toString())) : Optional.empty();
  }

  private static Duration seconds(String text, String where) {
    return Units.duration(text)
        .filter(time -> !time.isZero() && time.compareTo(Duration.ofHours(1)) <= 0)
        .orElseThrow(
            () ->
                new InputException(
                    where
                        + ": the time limit must be a number of seconds up to 3600, such as 2 or 0.5."));
  }

  private static long bytes(Optional<Node> mebibytes, int fallback, int most) {
    int value = mebibytes.map(Node::integer).orElse(fallback);
    if (value < 1 || value > most) {
      throw mebibytes.orElseThrow().mustBe("a number of MiB from 1 to " + most);
    }
    return value * Limits.MIB;
  }
}
