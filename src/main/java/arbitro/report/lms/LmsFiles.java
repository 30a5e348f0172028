package arbitro.report.lms;

import arbitro.model.FileTree;
import arbitro.model.cohort.LmsSheet;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Fills in the sheet that an LMS exported. A student who has no score is never given a zero. */
public final class LmsFiles {
  private LmsFiles() {}

  /**
   * The files for the report folder.
   *
   * @param page renders what a student may see
   */
  public static FileTree of(Results results, LmsSheet sheet, Function<StudentResult, byte[]> page) {
    if (sheet instanceof LmsSheet.Moodle worksheet) {
      return FileTree.of(
          Map.of(
              "moodle.csv",
              MoodleUpload.worksheet(results, worksheet),
              "moodle-feedback.zip",
              MoodleUpload.feedback(results, worksheet, page)));
    }
    return FileTree.of("canvas.csv", CanvasUpload.gradebook(results, (LmsSheet.Canvas) sheet));
  }

  /** What the instructor should know before uploading. */
  public static Optional<String> notice(Results results, LmsSheet sheet) {
    return sheet instanceof LmsSheet.Canvas export
        ? CanvasUpload.notice(results.exercise(), export)
        : Optional.empty();
  }
}
