package arbitro.report.csv;

import arbitro.model.result.Feedback;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import arbitro.model.result.TestResult;
import java.io.IOException;
import java.util.List;

/**
 * {@code tests.csv}: a row for each student and test. It is the instructor's, so it hides nothing.
 */
public final class TestsCsv {
  private static final List<String> COLUMNS =
      List.of(
          "exercise",
          "student",
          "test",
          "verdict",
          "points",
          "max",
          "time_ms",
          "memory_kib",
          "message");

  private TestsCsv() {}

  public static void write(Results results, Appendable out) throws IOException {
    Csv csv = new Csv(out);
    csv.texts(COLUMNS).endRow();
    for (StudentResult row : results.students()) {
      for (TestResult test : row.tests()) {
        csv.text(results.exercise().name())
            .text(row.student().id())
            .text(test.test())
            .text(test.verdict().label())
            .points(test.points())
            .points(test.max())
            .number(test.timeMs())
            .number(test.memoryKib())
            .text(test.feedback().map(Feedback::message).orElse(""))
            .endRow();
      }
    }
  }
}
