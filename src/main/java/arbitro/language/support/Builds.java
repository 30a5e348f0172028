package arbitro.language.support;

import arbitro.language.Build;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.JudgeException;
import arbitro.model.Limits;
import arbitro.model.Units;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Outcome.Ending;
import arbitro.sandbox.Step;
import arbitro.sandbox.Steps;
import arbitro.sandbox.Toolchain;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Steps that run compilers, and what their outcomes mean. */
public final class Builds {
  /** Several times what the largest course project takes, so that no honest build comes near. */
  public static final Limits LIMITS =
      Limits.of(Duration.ofSeconds(30), 1536 * Limits.MIB, 8 * Limits.MIB);

  private static final Pattern MACHINE_FAULT =
      Pattern.compile(
          "(?m)^(?:\\S*\\b(?:ld|gold|mold|lld)\\S*: .*cannot (?:find|open) .*(?:lib|-l)(?:a|l|ub)san.*"
              + "|\\S+: fatal error: (?:cannot execute|Killed signal terminated|ld terminated with signal 9) .*"
              + "|\\S+: .*No space left on device)$");

  private Builds() {}

  public static Step step(
      List<String> command, FileTree files, List<String> collect, Toolchain toolchain) {
    return new Step(
        command,
        Map.of(),
        files,
        FileTree.EMPTY,
        Blob.EMPTY,
        collect,
        LIMITS,
        toolchain,
        Step.Profile.BUILD);
  }

  /** The outcome of a Step that builds the judge's own files, and so has no right to fail. */
  public static Outcome required(Outcome outcome, String complaint) {
    if (!outcome.exitedWith(0)) {
      throw new JudgeException(
          complaint + "\n" + Diagnostics.bounded(printed(outcome).lines().limit(5).toList()));
    }
    return outcome;
  }

  /** Runs such a Step. A failure is not cached, so it is over once the machine is mended. */
  public static Outcome require(Steps steps, Step step, String complaint) {
    return steps.run(step, "required", each -> required(steps.sandbox().run(each), complaint));
  }

  /**
   * The outcome of a build, unless it failed for want of disk, memory or a part of the compiler.
   */
  public static Outcome unlessMachineFault(Outcome outcome) {
    boolean gaveUp = outcome.ending() == Ending.EXITED && outcome.code() != 0;
    Matcher fault = MACHINE_FAULT.matcher(gaveUp ? printed(outcome) : "");
    // With a #, it is the compiler quoting a student's #error.
    if (fault.find() && !fault.group().contains("#")) {
      throw new JudgeException(
          "the compiler cannot work on this machine; free some disk space or memory, or install it again with its sanitizer libraries: "
              + Diagnostics.cut(fault.group()));
    }
    return outcome;
  }

  /** Both streams, standard output first. */
  public static String printed(Outcome outcome) {
    return (outcome.output().text() + outcome.errors().text()).replace("\r\n", "\n");
  }

  /**
   * The failure that an outcome stands for.
   *
   * @param firstErrors picks the lines worth reading from all that the tool printed
   */
  public static Build.Failed failure(
      Outcome outcome, Project project, Function<String, List<String>> firstErrors) {
    List<String> lines = new ArrayList<>();
    limitPassed(outcome.ending())
        .ifPresent(limit -> lines.add("The build was stopped: it " + limit + "."));
    for (String line : firstErrors.apply(printed(outcome))) {
      lines.add(Diagnostics.withoutScratchPaths(line, project.sources().files().keySet()));
    }
    if (lines.isEmpty()) {
      lines.add(
          outcome.ending() == Ending.SIGNALLED
              ? "The build was ended by signal " + outcome.code() + "."
              : "The build failed with exit status " + outcome.code() + " and no message.");
    }
    return new Build.Failed(Diagnostics.bounded(lines));
  }

  private static Optional<String> limitPassed(Ending ending) {
    return switch (ending) {
      case CPU_LIMIT ->
          Optional.of("took more than its time limit of " + Units.show(LIMITS.time()));
      case WALL_LIMIT ->
          Optional.of("took more than its time limit of " + Units.show(LIMITS.wall()));
      case MEMORY_LIMIT ->
          Optional.of(
              "needed more than its memory limit of " + Units.showBytes(LIMITS.memoryBytes()));
      case OUTPUT_LIMIT -> Optional.of("wrote more than its output limit");
      case EXITED, SIGNALLED, STOPPED -> Optional.empty();
    };
  }
}
