package arbitro.cli;

import arbitro.model.spec.Exercise;
import arbitro.submission.Cohort;
import arbitro.submission.Intake;
import arbitro.submission.Layout;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads a class. */
final class ClassOptions {
  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description = "How the submissions are grouped: auto, plain, moodle or canvas.")
  private Layout layout = Layout.AUTO;

  @Option(
      names = "--roster",
      paramLabel = "FILE",
      description =
          "The class list: a CSV with a student column, Moodle's grading worksheet or Canvas's gradebook export.")
  private @Nullable Path roster;

  /** Lists the class in {@code submissions}, or else in {@code ./submissions/<exercise>}. */
  Cohort read(
      Context context, Exercise exercise, Optional<Path> submissions, Optional<Path> adjustments) {
    Path source = submissions.orElseGet(() -> Locations.submissions(context, exercise.name()));
    Cohort cohort =
        Intake.read(
            source,
            new Intake.Options(
                exercise.name(),
                layout,
                Optional.ofNullable(roster),
                adjustments,
                exercise.policy().late()));
    cohort.warnings().forEach(context::warn);
    return cohort;
  }
}
