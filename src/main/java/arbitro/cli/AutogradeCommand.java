package arbitro.cli;

import arbitro.grading.Battery;
import arbitro.grading.Grader;
import arbitro.model.JudgeException;
import arbitro.model.cohort.Student;
import arbitro.model.cohort.Submission;
import arbitro.model.cohort.Work;
import arbitro.model.result.Results;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.model.spec.Exercise;
import arbitro.report.json.GradescopeJson;
import arbitro.report.store.Replacement;
import arbitro.submission.Programs;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arbitro autograde}, which the zip of {@code pack --for gradescope} runs. */
@Command(
    hidden = true,
    description = "Grade one submission, and write the result in Gradescope's format.",
    footer = {"%nExample:", "  arbitro autograde exercise submission -o results.json"})
final class AutogradeCommand implements Action {
  @Parameters(index = "0", paramLabel = "EXERCISE", description = Help.EXERCISE)
  private String exercise;

  @Parameters(index = "1", paramLabel = "PATH", description = "The submission's folder.")
  private Path submission;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "Where the result goes.")
  private Path output;

  @Mixin private FeedbackOptions feedback;
  @Mixin private JudgeOptions options;

  @Override
  public int run(Context context) {
    Exercise loaded = options.load(context, exercise);
    Work work = Programs.read(List.of(submission));
    // Gradescope gives each submission a container of its own, which may allow no sandbox inside.
    try (Workbench bench = new Workbench(context, options, Workbench.Trust.OWN)) {
      Battery battery = Battery.prepare(bench.evaluator(loaded));
      StudentResult result =
          new Grader(battery, feedback.lang())
              .grade(
                  new Submission(
                      new Student("submission", ""), () -> work, 0, List.of(), List.of()));
      if (result.status() == Status.JUDGE_ERROR) {
        // Any result must have a score. Without one, Gradescope reports a failed autograder.
        throw new JudgeException(result.reason());
      }
      Results results =
          new Results(
              battery.summary(),
              bench.runInfo(battery, feedback, Optional.empty()),
              List.of(result));
      Replacement.ofFile(output, out -> GradescopeJson.write(results, out));
    }
    return Exit.DONE;
  }
}
