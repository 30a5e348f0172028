package arbitro.model.spec;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Limits;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * How a program is run for a test.
 *
 * @param files copied into the working folder
 * @param terminal the program's streams are a terminal, so its prompts need no flush
 * @param count how many times it runs; an interactor may stop sooner
 * @param validatorArgs given to the exercise's validators with this input
 */
public record RunSpec(
    Blob input,
    List<String> args,
    Map<String, String> env,
    FileTree files,
    Expectation expect,
    Limits limits,
    boolean terminal,
    int count,
    List<String> validatorArgs) {
  /**
   * What a run leaves besides its standard output.
   *
   * @param exitCode empty when any will do
   * @param outputFiles paths in the working folder whose content is judged too
   */
  public record Expectation(OptionalInt exitCode, List<String> outputFiles) {
    public static final Expectation DEFAULT = new Expectation(OptionalInt.of(0), List.of());
  }

  /** One plain run. */
  public static RunSpec of(Blob input, List<String> args, FileTree files, Limits limits) {
    return new RunSpec(
        input, args, Map.of(), files, Expectation.DEFAULT, limits, false, 1, List.of());
  }

  public RunSpec withInput(Blob newInput) {
    return new RunSpec(newInput, args, env, files, expect, limits, terminal, count, validatorArgs);
  }

  public RunSpec withArgs(List<String> newArgs) {
    return new RunSpec(input, newArgs, env, files, expect, limits, terminal, count, validatorArgs);
  }

  public RunSpec withLimits(Limits newLimits) {
    return new RunSpec(input, args, env, files, expect, newLimits, terminal, count, validatorArgs);
  }
}
