package arbitro.report;

import arbitro.model.similarity.Resemblances;
import arbitro.report.csv.SimilarityCsv;
import arbitro.report.markup.SimilarityPage;
import arbitro.report.store.Replacement;
import java.nio.file.Path;

/** The two files about similar submissions. They stand beside the grades, and outlast a regrade. */
public final class SimilarityReport {
  public static final String TABLE = "similarity.csv";
  public static final String PAGE = "similarity.html";

  private SimilarityReport() {}

  /** Replaces each file in one step, and touches nothing else in the folder. */
  public static void write(Path folder, Resemblances found) {
    Replacement.recover(folder);
    Replacement.ofFile(folder.resolve(TABLE), out -> SimilarityCsv.write(found, out));
    Replacement.ofFile(folder.resolve(PAGE), out -> SimilarityPage.write(found, out));
  }
}
