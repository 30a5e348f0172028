package arbitro.model.spec;

import arbitro.model.FileTree;
import arbitro.model.Labelled;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How a program is built for a test. Tests with equal specs share a build.
 *
 * @param provided laid over the program, in order
 * @param parts more overlays. The parts of all tests whose specs differ in nothing else are first
 *     built together; only when that fails is each test built with its own
 * @param toolchains settings by language id, with the group's and the test's merged in
 * @param pinClock each run sees a clock, a process id and a seed of its own, the same every time
 */
public record BuildSpec(
    List<Overlay> provided,
    List<Overlay> parts,
    Map<String, ToolchainSpec> toolchains,
    Set<Sanitizer> sanitizers,
    Set<Habit> habits,
    boolean pinClock) {
  public static final BuildSpec PLAIN =
      new BuildSpec(List.of(), List.of(), Map.of(), Set.of(), Set.of(), false);

  /** A run-time check of C and C++ programs; other languages ignore it. */
  public enum Sanitizer implements Labelled {
    ADDRESS,
    UNDEFINED,
    LEAKS
  }

  /** A family of non-standard idioms that C and C++ programs may use at no cost. */
  public enum Habit implements Labelled {
    DEV_CPP,
    BORLAND
  }

  public BuildSpec {
    provided = List.copyOf(provided);
    parts = List.copyOf(parts);
    toolchains = Map.copyOf(toolchains);
    sanitizers = Set.copyOf(sanitizers);
    habits = Set.copyOf(habits);
  }

  /** The provided folders, then the parts. */
  public Stream<Overlay> overlays() {
    return Stream.concat(provided.stream(), parts.stream());
  }

  /** Everything laid over a program in this language. */
  public FileTree overlayFor(String language) {
    return overlays()
        .map(overlay -> overlay.filesFor(language))
        .reduce(FileTree.EMPTY, FileTree::under);
  }

  public BuildSpec withProvided(List<Overlay> newProvided) {
    return new BuildSpec(newProvided, parts, toolchains, sanitizers, habits, pinClock);
  }

  public BuildSpec withToolchains(Map<String, ToolchainSpec> newToolchains) {
    return new BuildSpec(provided, parts, newToolchains, sanitizers, habits, pinClock);
  }

  public BuildSpec withParts(List<Overlay> newParts) {
    return new BuildSpec(provided, newParts, toolchains, sanitizers, habits, pinClock);
  }

  public BuildSpec withSanitizers(Set<Sanitizer> newSanitizers) {
    return new BuildSpec(provided, parts, toolchains, newSanitizers, habits, pinClock);
  }
}
