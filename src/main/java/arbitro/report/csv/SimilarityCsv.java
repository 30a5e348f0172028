package arbitro.report.csv;

import arbitro.model.similarity.Pair;
import arbitro.model.similarity.Resemblances;
import java.io.IOException;
import java.util.List;

/** {@code similarity.csv}: a row for each pair, most similar first. */
public final class SimilarityCsv {
  private SimilarityCsv() {}

  public static void write(Resemblances found, Appendable out) throws IOException {
    Csv csv = new Csv(out).texts(List.of("student_a", "student_b", "similarity"));
    csv.endRow();
    for (Pair pair : found.pairs()) {
      csv.text(pair.first().id())
          .text(pair.second().id())
          .text(pair.similarity().toPlainString())
          .endRow();
    }
  }
}
