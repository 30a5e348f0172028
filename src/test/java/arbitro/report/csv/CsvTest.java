package arbitro.report.csv;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.result.ExerciseSummary;
import arbitro.model.result.Results;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.report.Samples;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The headers and the cells are promises: users script against them. */
class CsvTest {
  private final StringBuilder out = new StringBuilder();

  @Test
  void grades() throws IOException {
    GradesCsv.write(
        Samples.of(
            Samples.late("late", "Late, \"Very\""),
            Samples.correct("correct"),
            Samples.struck("unlucky"),
            Samples.ungraded("absent", Status.MISSING, "")),
        out);
    assertWritten(
        """
        exercise,student,name,status,score,max,percent,variant,penalty,adjustment,flags,group:open,group:closed
        sum,absent,,missing,,10.00,,,,,,,
        sum,correct,,graded,10.00,10.00,100.00,,0.00,0.00,,4.00,6.00
        sum,late,"Late, ""Very""\",graded,6.50,10.00,65.00,strict,2.00,-1.50,commented-code;several-mains,4.00,6.00
        sum,unlucky,,judge-error,,10.00,,,,,,,
        """);
  }

  @Test
  void tests() throws IOException {
    TestsCsv.write(Samples.of(Samples.wrong("=cmd", "8\n\033\n")), out);
    assertWritten(
        """
        exercise,student,test,verdict,points,max,time_ms,memory_kib,message
        sum,'=cmd,open/small,wrong-answer,0.00,2.00,3,1500,"Line 1: expected ""7"", got ""8 ␛""."
        sum,'=cmd,open/large,accepted,2.00,2.00,3,1500,
        sum,'=cmd,closed/edge,wrong-answer,0.00,6.00,987654,987654,SECRET-message
        """);
  }

  @Test
  void gradebookNeverCountsNoScoreAsZero() throws IOException {
    ExerciseSummary other =
        new ExerciseSummary("max", "", "f", BigDecimal.TEN, List.of(), List.of());
    StudentResult absent = Samples.ungraded("absent", Status.MISSING, "");
    GradebookCsv.write(
        List.of(
            Samples.of(
                Samples.late("both", "A Name"),
                Samples.correct("one"),
                Samples.struck("unlucky"),
                absent),
            new Results(
                other,
                Samples.RUN,
                List.of(Samples.correct("both"), Samples.correct("unlucky"), absent))),
        out);
    assertWritten(
        """
        student,name,exercise:max,exercise:sum,total,max
        absent,,,,,20.00
        both,A Name,10.00,6.50,16.50,20.00
        one,,,10.00,10.00,20.00
        unlucky,,10.00,,,20.00
        """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(A1)", "  =1", "\t=1", "\n=1", "＝1"})
  void textCannotRunAsAFormula(String text) {
    assertThat(Csv.inert(text)).startsWith("'");
  }

  private void assertWritten(String lines) {
    assertThat(out.toString()).isEqualTo(lines.replace("\n", "\r\n"));
  }
}
