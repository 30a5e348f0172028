package arbitro.report;

import arbitro.model.result.Results;
import arbitro.report.csv.GradebookCsv;
import arbitro.report.store.Replacement;
import java.nio.file.Path;
import java.util.List;

/** The scores of several exercises in one table. */
public final class Gradebook {
  public static final String FILE = "gradebook.csv";

  private Gradebook() {}

  /** Replaces the file in one step. Of the results, only names, statuses and scores are read. */
  public static void write(Path file, List<Results> exercises) {
    Replacement.ofFile(file, out -> GradebookCsv.write(exercises, out));
  }
}
