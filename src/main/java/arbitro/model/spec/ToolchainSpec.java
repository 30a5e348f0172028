package arbitro.model.spec;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * An exercise's settings for one language, or its whole description of a further one.
 *
 * @param flags given to the compiler after the judge's own
 * @param main the file that wins when several have a {@code main}
 * @param only when not empty, the names or globs of the only submitted files that count
 * @param ignore names or globs of submitted files that don't count
 * @param timeFactor multiplies the time limit
 */
public record ToolchainSpec(
    List<String> flags,
    Optional<String> main,
    List<String> only,
    List<String> ignore,
    double timeFactor,
    Commands commands) {
  public static final ToolchainSpec DEFAULT =
      new ToolchainSpec(List.of(), Optional.empty(), List.of(), List.of(), 1, Commands.NONE);

  /**
   * Commands that replace the language's own, as argument lists in which {@code {main}}, {@code
   * {sources}} and {@code {flags}} are filled in. An empty list keeps the language's.
   *
   * @param suffixes for a further language, the suffixes of its files, in lower case with the dot
   * @param readable host folders that its tools need, beyond the system's
   * @param selfTest a program that copies a line of input to its output
   * @param install what to tell a user who lacks its tools
   */
  public record Commands(
      List<String> build,
      List<String> run,
      List<String> suffixes,
      List<Path> readable,
      Optional<String> selfTest,
      Optional<String> install) {
    public static final Commands NONE =
        new Commands(
            List.of(), List.of(), List.of(), List.of(), Optional.empty(), Optional.empty());
  }
}
