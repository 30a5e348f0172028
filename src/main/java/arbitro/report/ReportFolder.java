package arbitro.report;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.InputException;
import arbitro.model.result.Results;
import arbitro.report.csv.GradesCsv;
import arbitro.report.csv.TestsCsv;
import arbitro.report.json.ResultsJson;
import arbitro.report.store.Replacement;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The folder that holds every report on one exercise. */
public final class ReportFolder {
  private ReportFolder() {}

  /**
   * Replaces the reports in one step, and keeps the files that Arbitro did not write.
   *
   * @param extraFiles more reports, which count as ours
   */
  public static void write(Path folder, Results results, FileTree extraFiles) {
    Replacement.ofFolder(
        folder,
        draft -> {
          draft.write("grades.csv", out -> GradesCsv.write(results, out));
          draft.write("tests.csv", out -> TestsCsv.write(results, out));
          ResultsJson.write(results, draft.open(ResultsJson.FILE));
          for (Map.Entry<String, Blob> file : extraFiles.files().entrySet()) {
            draft.write(file.getKey(), file.getValue().bytes());
          }
        });
  }

  /**
   * The results in a folder; empty when it has none. Damaged ones are an {@link InputException}.
   */
  public static Optional<Results> read(Path folder) {
    return resultsFile(folder).map(ResultsJson::read);
  }

  /** Statuses and scores alone, to compare a regrade with; empty when they can't be read. */
  public static Optional<Results> earlierScores(Path folder) {
    try {
      return resultsFile(folder).map(ResultsJson::readScores);
    } catch (InputException e) {
      return Optional.empty();
    }
  }

  private static Optional<Path> resultsFile(Path folder) {
    Replacement.recover(folder);
    return Optional.of(folder.resolve(ResultsJson.FILE)).filter(Files::isRegularFile);
  }
}
