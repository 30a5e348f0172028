package arbitro.cli;

import arbitro.analysis.similarity.Similarity;
import arbitro.model.InputException;
import arbitro.model.Program;
import arbitro.model.similarity.Resemblances;
import arbitro.model.spec.Exercise;
import arbitro.report.SimilarityReport;
import arbitro.report.terminal.SimilaritySummary;
import arbitro.submission.Cohort;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arbitro similarity}. */
@Command(
    description = {
      "List the pairs of submissions that share unusual code.",
      "Writes similarity.csv and similarity.html into reports/<exercise>/. It runs no program and changes no grade."
    },
    footer = {"%nExample:", "  arbitro similarity lab3 download.zip --given starter.c"})
final class SimilarityCommand implements Action {
  @Parameters(index = "0", paramLabel = "EXERCISE", description = Help.EXERCISE)
  private String exerciseName;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "SUBMISSIONS",
      description = Help.SUBMISSIONS)
  private @Nullable Path submissions;

  @Mixin private ReportsOption output;

  @Option(
      names = "--given",
      paramLabel = "PATH",
      description =
          "Code that was handed out beyond the exercise's own, and does not count. May be repeated.")
  private List<Path> given = new ArrayList<>();

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "The most pairs to list (default: 1000).")
  private int top = 1000;

  @Mixin private ClassOptions cohorts;
  @Mixin private JudgeOptions options;

  @Override
  public int run(Context context) {
    if (top < 1) {
      throw new InputException("--top must be 1 or more, not " + top);
    }
    Exercise exercise = options.load(context, exerciseName);
    List<Program> starters = given.stream().map(path -> Locations.program(List.of(path))).toList();
    Resemblances found;
    try (Cohort cohort =
            cohorts.read(context, exercise, Optional.ofNullable(submissions), Optional.empty());
        Workbench bench = new Workbench(context, options, Workbench.Trust.NOTHING_RUNS)) {
      found =
          new Similarity(bench.evaluator(exercise), starters).compare(cohort.submissions(), top);
    }
    found
        .leftOut()
        .forEach(each -> context.warn(each.student().id() + ": not compared: " + each.reason()));
    Path folder = context.folder().resolve(output.folder()).resolve(exercise.name());
    SimilarityReport.write(folder, found);
    context.out().print(SimilaritySummary.render(found, context.style()));
    context.out().flush();
    context.say("The matching passages are in " + folder.resolve(SimilarityReport.PAGE));
    return Exit.DONE;
  }
}
