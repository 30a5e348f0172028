package arbitro.cli;

import arbitro.analysis.audit.Audit;
import arbitro.exercise.Exercises;
import arbitro.exercise.own.TestWriter;
import arbitro.grading.Battery;
import arbitro.model.InputException;
import arbitro.model.audit.AuditResult;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Overrides;
import arbitro.report.json.AuditJson;
import arbitro.report.terminal.AuditReport;
import arbitro.submission.Cohort;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arbitro audit}. */
@Command(
    description = {
      "Find what the tests miss.",
      "Runs them on mutants of the reference. With SUBMISSIONS, also runs generated inputs on the programs that have full marks."
    },
    footer = {"%nExample:", "  arbitro audit my-exercise download.zip --budget 5m"})
final class AuditCommand implements Action {
  private static final int MOST_INPUTS = 10_000;

  @Parameters(index = "0", paramLabel = "EXERCISE", description = Help.EXERCISE)
  private String exercise;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "SUBMISSIONS",
      description = "A folder or archive with one entry for each student.")
  private @Nullable Path submissions;

  @Option(names = "--add", description = "Save the inputs found as new tests of the exercise.")
  private boolean add;

  @Option(names = "--json", description = "Print the result as JSON.")
  private boolean json;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Picks the generated inputs and the order of the mutants (default: 1).")
  private long seed = 1;

  @Option(
      names = "--inputs",
      paramLabel = "N",
      description = "How many inputs to generate (default: 100).")
  private int inputs = 100;

  @Option(
      names = "--budget",
      paramLabel = "TIME",
      description = "Start no new work after this long, such as 90s (default: 15m).")
  private Duration budget = Duration.ofMinutes(15);

  @Mixin private ClassOptions cohorts;
  @Mixin private JudgeOptions options;

  @Override
  public int run(Context context) {
    if (inputs < 0 || inputs > MOST_INPUTS) {
      throw new InputException("--inputs must be from 0 to " + MOST_INPUTS + ", not " + inputs);
    }
    Exercise loaded = options.load(context, exercise);
    if (add) {
      requireOwnReference(loaded);
    }
    AuditResult result = audit(context, loaded);
    List<String> added =
        add
            ? result.newTests().stream()
                .map(found -> TestWriter.add(loaded, found.recipe(), found.input()).toString())
                .toList()
            : List.of();
    context
        .out()
        .print(
            json
                ? AuditJson.of(result, added)
                : AuditReport.render(result, added, context.style()));
    return result.mutation().undecided() > 0 ? Exit.JUDGE_ERROR : Exit.DONE;
  }

  private AuditResult audit(Context context, Exercise loaded) {
    Optional<Cohort> cohort =
        Optional.ofNullable(submissions)
            .map(path -> cohorts.read(context, loaded, Optional.of(path), Optional.empty()));
    try (Workbench bench =
            new Workbench(
                context,
                options,
                cohort.isPresent() ? Workbench.Trust.STRANGERS : Workbench.Trust.OWN);
        AuditProgress progress = new AuditProgress(context)) {
      Battery battery = Battery.prepare(bench.evaluator(loaded));
      return new Audit(battery, new Audit.Options(seed, inputs, budget), progress)
          .run(cohort.map(Cohort::submissions));
    } finally {
      cohort.ifPresent(Cohort::close);
    }
  }

  /** A saved test pins no answer, so without {@code --reference} the exercise would lack one. */
  private static void requireOwnReference(Exercise loaded) {
    if (Exercises.load(loaded.folder(), Overrides.NONE).variants().stream()
        .anyMatch(variant -> variant.reference().isEmpty())) {
      throw new InputException(
          loaded.folder()
              + ": --add needs a reference in the exercise, to answer the new tests. Put it in solution/.");
    }
  }
}
