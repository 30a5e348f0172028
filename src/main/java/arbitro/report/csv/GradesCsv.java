package arbitro.report.csv;

import arbitro.model.result.Results;
import arbitro.report.view.GradesTable;
import java.io.IOException;
import java.util.List;

/** {@code grades.csv}: a row for each student, with nothing that varies from run to run. */
public final class GradesCsv {
  private GradesCsv() {}

  public static void write(Results results, Appendable out) throws IOException {
    GradesTable table = GradesTable.of(results);
    Csv csv = new Csv(out);
    csv.texts(table.header()).endRow();
    for (List<GradesTable.Cell> row : table.rows()) {
      for (GradesTable.Cell cell : row) {
        csv.value(cell);
      }
      csv.endRow();
    }
  }
}
