package arbitro.judge.helper;

import arbitro.language.Executable;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.JudgeException;
import arbitro.model.Limits;
import arbitro.model.Program;
import arbitro.model.Units;
import arbitro.model.result.Excerpt;
import arbitro.model.spec.RunSpec;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Step;
import arbitro.sandbox.Steps;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One of the exercise's own programs, built. */
public final class Helper {
  /** The exit status by which the ICPC protocol accepts. */
  public static final int ACCEPTS = 42;

  /** The exit status by which it rejects. */
  public static final int REJECTS = 43;

  public static final Limits LIMITS =
      Limits.of(Duration.ofSeconds(10), 2048 * Limits.MIB, 64 * Limits.MIB);

  private final Program program;
  private final Steps steps;
  private final Executable executable;
  private final List<Class<?>> classes;

  Helper(Program program, Steps steps, Executable executable, List<Class<?>> classes) {
    this.program = program;
    this.steps = steps;
    this.executable = executable;
    this.classes = classes;
  }

  public Program program() {
    return program;
  }

  /** Its class that implements one of the {@code arbitro.api} interfaces, if it has one. */
  public <T> Optional<Plugin<T>> plugin(Class<T> role) {
    return classes.stream()
        .filter(type -> role.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers()))
        .findFirst()
        .map(type -> new Plugin<>(program.origin(), type.asSubclass(role)));
  }

  /**
   * A run among {@code files}, of which none replaces one of its own, as a provided main.py would.
   */
  public Step step(Blob input, List<String> args, FileTree files) {
    FileTree beside =
        files.filter(path -> !program.files().has(path) && !executable.products().has(path));
    return executable.step(RunSpec.of(input, args, beside, LIMITS), 0);
  }

  /** Runs a Step of its own. Any end but one of these exit statuses is its own failure. */
  public Outcome run(Step step, Set<Integer> statuses) {
    return steps.run(step, "helper", same -> require(steps.sandbox().run(same), statuses));
  }

  /** The outcome, if it ended with one of these exit statuses. */
  public Outcome require(Outcome outcome, Set<Integer> statuses) {
    if (statuses.stream().anyMatch(outcome::exitedWith)) {
      return outcome;
    }
    String how =
        switch (outcome.ending()) {
          case EXITED ->
              "ended with exit status "
                  + outcome.code()
                  + ", not "
                  + statuses.stream()
                      .sorted()
                      .map(String::valueOf)
                      .collect(Collectors.joining(" or "));
          case SIGNALLED -> "crashed with signal " + outcome.code();
          case CPU_LIMIT, WALL_LIMIT, STOPPED -> "did not finish in time";
          case MEMORY_LIMIT -> "used more than " + Units.showBytes(LIMITS.memoryBytes());
          case OUTPUT_LIMIT -> "printed more than " + Units.showBytes(LIMITS.outputBytes());
        };
    String said = Excerpt.head(outcome.errors(), 5).text().strip();
    throw new JudgeException(program.origin() + " " + how + (said.isEmpty() ? "" : ": " + said));
  }
}
