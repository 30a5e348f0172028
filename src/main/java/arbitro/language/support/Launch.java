package arbitro.language.support;

import arbitro.language.Build;
import arbitro.language.Executable;
import arbitro.model.FileTree;
import arbitro.model.Limits;
import arbitro.model.spec.RunSpec;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Step;
import arbitro.sandbox.Toolchain;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A built program in any language.
 *
 * @param files all that its working folder starts with, beyond the project's data
 * @param start how each run begins
 */
public record Launch(
    Language language, Project project, FileTree products, FileTree files, Start start)
    implements Executable {
  /** Says how to begin one run. */
  @FunctionalInterface
  public interface Start {
    Invocation of(RunSpec run);
  }

  /**
   * The language's part of a run's Step.
   *
   * @param command without the test's arguments
   * @param limits the test's, with the language's own overhead added
   */
  public record Invocation(
      List<String> command,
      Map<String, String> env,
      Limits limits,
      Toolchain toolchain,
      Step.Profile profile) {}

  public static Build built(
      Language language, Project project, FileTree products, FileTree files, Start start) {
    return new Build.Built(
        new Launch(language, project, products, project.data().under(files), start));
  }

  @Override
  public Step step(RunSpec run, long seed) {
    Invocation invocation = start.of(run);
    Map<String, String> env = new HashMap<>(invocation.env());
    if (project.spec().pinClock()) {
      env.putAll(Pins.environment(seed));
    }
    env.putAll(run.env());
    return new Step(
        Stream.concat(invocation.command().stream(), run.args().stream()).toList(),
        env,
        files,
        run.files(),
        run.input(),
        run.expect().outputFiles(),
        slowed(invocation.limits(), project.settings().timeFactor()),
        invocation.toolchain(),
        invocation.profile());
  }

  @Override
  public Optional<Fault> fault(RunSpec run, Outcome outcome) {
    return outcome.exitedWith(0) ? Optional.empty() : language.fault(project, run, outcome);
  }

  /** The same limits with {@code factor} times the time. */
  public static Limits slowed(Limits limits, double factor) {
    return new Limits(
        Duration.ofMillis(Math.round(limits.time().toMillis() * factor)),
        Duration.ofMillis(Math.round(limits.wall().toMillis() * factor)),
        limits.memoryBytes(),
        limits.outputBytes());
  }
}
