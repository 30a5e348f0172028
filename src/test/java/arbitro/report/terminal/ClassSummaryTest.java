package arbitro.report.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.result.Results;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.report.Samples;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ClassSummaryTest {
  private static final Style PLAIN = new Style(false, 80);

  @Test
  void listsASmallClass() {
    Results results =
        Samples.of(
            Samples.correct("correct"),
            Samples.late("late", ""),
            Samples.ungraded("absent\033", Status.MISSING, ""));
    assertThat(ClassSummary.render(results, Optional.empty(), PLAIN))
        .isEqualToIgnoringWhitespace(
            """
        sum: 3 students, 3 tests, 10.00 points
          student  status   tests  score  notes
          absent␛  missing      -      -
          correct  graded     3/3  10.00
          late     graded     3/3   6.50  strict, late -2.00, adjusted -1.50, several-mains, commented-code
        2 graded, 1 missing.
        Mean 8.25, median 8.25, 1 with full marks.
        """);
  }

  @Test
  void sumsUpALargeClassAndNamesWhoNeedsAHuman() {
    List<StudentResult> students = new ArrayList<>(Samples.large(10_000).students());
    students.add(Samples.struck("unlucky"));
    String text =
        ClassSummary.render(
            new Results(Samples.EXERCISE, Samples.RUN, students), Optional.empty(), PLAIN);
    assertThat(text).contains("10000 graded, 1 judge-error", "unlucky");
    assertThat(text.lines()).hasSizeLessThan(15);
  }

  @Test
  void saysWhoseScoreChangedAndByHowMuch() {
    Results before =
        Samples.of(
            Samples.wrong("up", "8\n"),
            Samples.correct("down"),
            Samples.correct("same"),
            Samples.struck("mended"),
            Samples.correct("left"));
    Results after =
        Samples.of(
            Samples.correct("up"),
            Samples.late("down", ""),
            Samples.correct("same"),
            Samples.correct("mended"),
            Samples.correct("joined"));
    assertThat(ClassSummary.render(after, Optional.of(before), PLAIN))
        .containsIgnoringWhitespaces(
            """
        3 scores changed since the last run:
          mended  judge-error  →  10.00
          up             2.00  →  10.00  +8.00
          down          10.00  →   6.50  -3.50
        New: joined.
        No longer in the class: left.
        """);
    assertThat(ClassSummary.render(after, Optional.of(after), PLAIN)).contains("No score changed");
  }

  @Test
  void anEmptyClassHasNoMean() {
    assertThat(ClassSummary.render(Samples.of(), Optional.empty(), PLAIN))
        .isEqualTo("sum: 0 students, 3 tests, 10.00 points\n");
  }
}
