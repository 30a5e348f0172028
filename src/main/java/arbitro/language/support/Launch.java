package arbitro.language.support;

import arbitro.language.Build;
import arbitro.language.Executable;
import arbitro.model.FileTree;
import arbitro.model.Limits;
import arbitro.model.spec.RunSpec;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Step;
import arbitro.sandbox.Toolchain;
import java.nio.file.Path;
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
  /** Says how to begin one run, before the language {@linkplain Language#equip equips} it. */
  @FunctionalInterface
  public interface Start {
    Invocation of(RunSpec run);
  }

  /**
   * The language's part of a run's Step.
   *
   * @param command without the test's arguments
   */
  public record Invocation(
      List<String> command,
      Map<String, String> env,
      Limits limits,
      Toolchain toolchain,
      Step.Profile profile) {
    /** A tool's or a program's command, with nothing added yet. */
    public static Invocation bare(List<String> command, Limits limits, Toolchain toolchain) {
      return new Invocation(command, Map.of(), limits, toolchain, Step.Profile.RUN);
    }

    /** The same with more variables, under other limits. */
    public Invocation with(Map<String, String> more, Limits newLimits) {
      Map<String, String> all = new HashMap<>(env);
      all.putAll(more);
      return new Invocation(command, all, newLimits, toolchain, profile);
    }

    public Invocation as(Step.Profile newProfile) {
      return new Invocation(command, env, limits, toolchain, newProfile);
    }

    public Invocation seeing(Path shared) {
      return new Invocation(command, env, limits, Tool.seeing(toolchain, shared), profile);
    }
  }

  public static Build built(
      Language language, Project project, FileTree products, FileTree files, Start start) {
    return new Build.Built(of(language, project, products, files, start));
  }

  public static Launch of(
      Language language, Project project, FileTree products, FileTree files, Start start) {
    return new Launch(language, project, products, project.data().under(files), start);
  }

  @Override
  public Step step(RunSpec run, long seed) {
    Invocation invocation = language.equip(project, start.of(run));
    Map<String, String> env = new HashMap<>(invocation.env());
    if (project.spec().pinClock()) {
      env.putAll(Pins.environment(seed));
    }
    env.putAll(run.env());
    return new Step(
        Stream.concat(invocation.command().stream(), run.args().stream()).toList(),
        env,
        withoutLeftovers(run.expect().outputFiles()),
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

  /** An output file that came with the program, from a trial at home, is no work of this run. */
  private FileTree withoutLeftovers(List<String> outputFiles) {
    if (outputFiles.stream().noneMatch(files::has)) {
      return files;
    }
    FileTree provided = project.spec().overlayFor(language.description().id());
    return files.filter(path -> !outputFiles.contains(path) || provided.has(path));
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
