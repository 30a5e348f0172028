package arbitro.cli;

import arbitro.exercise.Exercises;
import arbitro.model.InputException;
import arbitro.model.Limits;
import arbitro.model.Units;
import arbitro.model.Words;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Overrides;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that builds or runs programs. */
final class JudgeOptions {
  /** What {@code --sandbox} takes. */
  enum Confinement {
    AUTO,
    NONE
  }

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "Programs to run at once (default: one for each core).")
  private int jobs = Runtime.getRuntime().availableProcessors();

  @Option(names = "--no-cache", description = "Neither use nor keep cached builds and runs.")
  private boolean noCache;

  @Option(
      names = "--sandbox",
      paramLabel = "auto|none",
      description = "none runs programs unconfined, with your own rights.")
  private Confinement sandbox = Confinement.AUTO;

  @Option(
      names = "--compare",
      paramLabel = "MODE",
      description = "lines, exact, tokens, numbers, none or checker.")
  private @Nullable String compare;

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      description = "CPU time for each run, such as 2s.")
  private @Nullable Duration timeLimit;

  @Option(
      names = "--memory-limit",
      paramLabel = "SIZE",
      description = "Memory for each run, such as 256MiB.")
  private @Nullable String memoryLimit;

  @Option(
      names = "--cflags",
      paramLabel = "FLAGS",
      description = "Flags for the C and C++ compilers, as in --cflags='-Wall -O2'.")
  private @Nullable String cflags;

  @Option(
      names = "--reference",
      paramLabel = "PATH",
      description = "The program that gives the expected outputs.")
  private @Nullable Path reference;

  int jobs() {
    if (jobs < 1 || jobs > Workbench.MOST_JOBS) {
      throw new InputException("--jobs must be from 1 to " + Workbench.MOST_JOBS + ", not " + jobs);
    }
    return jobs;
  }

  boolean cached() {
    return !noCache;
  }

  boolean confined() {
    return sandbox == Confinement.AUTO;
  }

  /** Loads an exercise, given as a path or as a name in {@code ./reference}, with the overrides. */
  Exercise load(Context context, String exercise) {
    return load(Locations.exercise(context, exercise));
  }

  Exercise load(Path folder) {
    return Exercises.load(
        folder,
        new Overrides(
            Optional.ofNullable(compare),
            Optional.ofNullable(timeLimit),
            Optional.ofNullable(memoryLimit).map(JudgeOptions::size),
            Optional.ofNullable(cflags).map(Words::split),
            Optional.ofNullable(reference).map(path -> Locations.program(List.of(path)))));
  }

  /** The options that were given, as {@code results.json} records them. */
  Map<String, String> recorded() {
    Map<String, String> given = new TreeMap<>();
    given.put("jobs", Integer.toString(jobs));
    given.put("no-cache", Boolean.toString(noCache));
    given.put("sandbox", confined() ? "auto" : "none");
    Optional.ofNullable(compare).ifPresent(value -> given.put("compare", value));
    Optional.ofNullable(timeLimit).ifPresent(value -> given.put("time-limit", Units.show(value)));
    Optional.ofNullable(memoryLimit)
        .ifPresent(value -> given.put("memory-limit", Units.showBytes(size(value))));
    Optional.ofNullable(cflags).ifPresent(value -> given.put("cflags", value));
    Optional.ofNullable(reference).ifPresent(value -> given.put("reference", value.toString()));
    return given;
  }

  private static long size(String text) {
    return Units.bytes(text)
        .filter(bytes -> bytes >= Limits.MIB)
        .orElseThrow(
            () ->
                new InputException(
                    "--memory-limit: '"
                        + text
                        + "' is not a size of 1MiB or more, such as 256MiB"));
  }
}
