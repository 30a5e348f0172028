package arbitro.submission;

import arbitro.model.cohort.LmsSheet;
import arbitro.model.cohort.Submission;
import java.util.List;
import java.util.Optional;

/** A class. Its submissions can be read until it is closed. */
public final class Cohort implements AutoCloseable {
  private final List<Submission> submissions;
  private final List<String> warnings;
  private final Optional<LmsSheet> sheet;
  private final ClassFolder source;

  Cohort(
      List<Submission> submissions,
      List<String> warnings,
      Optional<LmsSheet> sheet,
      ClassFolder source) {
    this.submissions = List.copyOf(submissions);
    this.warnings = List.copyOf(warnings);
    this.sheet = sheet;
    this.source = source;
  }

  /** One for each student, absentees included, sorted by id. */
  public List<Submission> submissions() {
    return submissions;
  }

  /** Sentences for the instructor. They may quote file names, as they are. */
  public List<String> warnings() {
    return warnings;
  }

  /** The LMS's own sheet, when the roster was one. */
  public Optional<LmsSheet> sheet() {
    return sheet;
  }

  @Override
  public void close() {
    source.close();
  }
}
