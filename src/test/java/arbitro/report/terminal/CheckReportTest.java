package arbitro.report.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.Lang;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import arbitro.report.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;

class CheckReportTest {
  private static final Style PLAIN = new Style(false, 80);

  @Test
  void theFirstFailureComesFirstAndInFull() {
    assertThat(render(Samples.wrong("a", "8\n")))
        .startsWith("✗ open/small: wrong-answer\n  Line 1: expected \"7\", got \"8\".\n")
        .containsSubsequence(
            "Input\n  3 4\n",
            "Expected │ Actual\n> 1  7   │ > 1  8\n     ^   │      ^\n",
            "debug",
            "Mind the carry.",
            "smaller input\n  0 1\n",
            "Other failures",
            "closed/edge",
            "Score: 2.00 / 10.00 (20.00%)");
  }

  @Test
  void aFailedBuildIsToldOnce() {
    assertThat(render(Samples.uncompiled("a", true)))
        .containsOnlyOnce("expected ';'")
        .containsOnlyOnce("does not compile")
        .contains("End each statement.");
  }

  @Test
  void theScoreIsAccountedFor() {
    assertThat(render(Samples.late("a", "")))
        .contains(
            "6.50 / 10.00", "\"strict\"", "Late penalty: -2.00", "Adjustment: -1.50 (no comments)");
  }

  @Test
  void aGridAsWideAsTheTerminalStaysWhole() {
    String wall = "#".repeat(80) + "\n";
    String lane = "#" + " ".repeat(78) + "#\n";
    String car = "#" + " ".repeat(70) + "A" + " ".repeat(7) + "#\n";
    String text =
        render(
            Samples.showing(Samples.difference(wall + car + wall, wall + lane + wall, 2, false)));
    assertThat(text).contains("Expected\n" + wall + car + " ".repeat(71) + "^\n" + wall);
    assertThat(text.lines()).allMatch(line -> Columns.width(line) <= 80);
  }

  @Test
  void aLongLineIsCutAroundTheDifference() {
    String start = "数".repeat(10) + "x".repeat(150);
    String text =
        render(
            Samples.showing(
                Samples.difference(
                    start + "A" + "y".repeat(50), start + "B" + "y".repeat(50), 1, false)));
    assertThat(text).containsPattern("…x+Ay+…\n +\\^\n").containsPattern("…x+By+…");
    assertThat(text.lines()).allMatch(line -> Columns.width(line) <= 80);
  }

  @Test
  void aProgramCannotControlTheTerminal() {
    Results results = Samples.of(Samples.wrong("a", Samples.HOSTILE + "\r\b\u009b\n"));
    assertThat(CheckReport.render(results, PLAIN))
        .doesNotContain("\033", "\u202e", "\r", "\b", "\u009b")
        .contains("␛[2J<U+202E>");
    assertThat(CheckReport.render(results, new Style(true, 80)))
        .contains("\033[7;31m")
        .doesNotContain("\033[2J");
  }

  @Test
  void speaksItalian() {
    Results results =
        new Results(
            Samples.EXERCISE, Samples.run(Lang.IT, false), List.of(Samples.wrong("a", "8\n")));
    assertThat(CheckReport.render(results, PLAIN))
        .contains("risposta errata", "Ottenuto", "più piccolo", "Punteggio: 2.00");
  }

  private static String render(StudentResult student) {
    return CheckReport.render(Samples.of(student), PLAIN);
  }
}
