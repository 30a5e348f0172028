package arbitro.report;

import arbitro.model.FileTree;
import arbitro.model.InputException;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import arbitro.report.csv.GradesCsv;
import arbitro.report.csv.TestsCsv;
import arbitro.report.json.ResultsJson;
import arbitro.report.markup.JunitXml;
import arbitro.report.markup.Site;
import arbitro.report.store.Draft;
import arbitro.report.store.Jobs;
import arbitro.report.store.Replacement;
import arbitro.report.view.GradesTable;
import arbitro.report.xlsx.Workbook;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
    Replacement.ofFolder(folder, draft -> Jobs.runAll(jobs(draft, results, extraFiles)));
  }

  /** The long jobs come first, so that the threads finish together. */
  private static List<Jobs.Job> jobs(Draft draft, Results results, FileTree extraFiles) {
    Site site = new Site(results);
    List<Jobs.Job> jobs = new ArrayList<>();
    jobs.add(() -> ResultsJson.write(results, draft.open(ResultsJson.FILE)));
    jobs.add(() -> site.writeClassPage(draft));
    jobs.add(() -> draft.write("tests.csv", out -> TestsCsv.write(results, out)));
    jobs.add(() -> draft.write("junit.xml", out -> JunitXml.write(results, out)));
    extraFiles
        .files()
        .forEach((path, content) -> jobs.add(() -> draft.write(path, content.bytes())));
    jobs.add(() -> draft.write("grades.csv", out -> GradesCsv.write(results, out)));
    jobs.add(() -> draft.write("grades.xlsx", Workbook.of(GradesTable.of(results)).bytes()));
    for (StudentResult row : results.students()) {
      jobs.add(() -> site.writePagesOf(row, draft));
    }
    return jobs;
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
