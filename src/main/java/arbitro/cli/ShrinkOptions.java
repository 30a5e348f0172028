package arbitro.cli;

import arbitro.analysis.shrink.FeedbackShrinker;
import arbitro.grading.Battery;
import arbitro.grading.Grader;
import arbitro.model.cohort.Submission;
import arbitro.model.result.StudentResult;
import java.time.Duration;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** The options that bound shrinking. */
final class ShrinkOptions {
  @Option(
      names = "--shrink-budget",
      paramLabel = "TIME",
      description =
          "How long to search for a smaller failing input, for each program (default: 10s).")
  private Duration budget = Duration.ofSeconds(10);

  /** Grades a submission and, when {@code shrink}, adds a smaller input to its first failure. */
  Function<Submission, StudentResult> grader(
      Battery battery, FeedbackOptions feedback, boolean shrink) {
    Grader grader = new Grader(battery, feedback.lang());
    if (!shrink) {
      return grader::grade;
    }
    FeedbackShrinker shrinker =
        new FeedbackShrinker(battery, feedback.lang(), feedback.reveal(), budget);
    return submission -> shrinker.shrink(submission, grader.grade(submission));
  }
}
