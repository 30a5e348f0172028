package arbitro.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbitro.model.InputException;
import arbitro.model.cohort.Adjustment;
import arbitro.model.cohort.Student;
import arbitro.model.cohort.Submission;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RosterTest {
  @TempDir Path home;

  private Classroom.Read withMarks(Object marks) throws IOException {
    return new Classroom(home)
        .roster("student,email\na,a@example.org\nb,\nabsent,\n")
        .adjustments(marks)
        .folder("a.c", "x", "b.c", "x");
  }

  private int daysLate(String rows) throws IOException {
    return new Classroom(home)
        .due("2025-03-28T23:59", Duration.ofMinutes(15))
        .roster("student;submitted;extension\n" + rows)
        .folder("a.c", "x")
        .get("a")
        .submission()
        .daysLate();
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,',',''",
    "UTF-8,;,\ufeff",
    "UTF-16LE,'\t',\ufeff",
    "UTF-16BE,;,''",
    "windows-1252,;,'sep=;\r\n'"
  })
  void sheetsReadAlikeHoweverTheyAreSaved(String charset, String delimiter, String start)
      throws IOException {
    String roster =
        start + "Class of 2025||\r\n\r\n NAME |E-mail|Student\r\n||\r\n\"Però, Zoë\"||007 \r\n";
    String marks = start + "Marks\rSTUDENT|Points|Reason\r007|\"-1,5\"|perché\r";
    Submission row =
        new Classroom(home)
            .roster(roster.replace("|", delimiter).getBytes(charset))
            .adjustments(marks.replace("|", delimiter).getBytes(charset))
            .folder("007.c", "x")
            .get("007")
            .submission();
    assertThat(row.student()).isEqualTo(new Student("007", "Però, Zoë"));
    assertThat(row.adjustments()).containsExactly(new Adjustment(new BigDecimal("-1.5"), "perché"));
  }

  @Test
  void nobodyIsMatchedByAGuess() throws IOException {
    Classroom.Read read =
        new Classroom(home)
            .roster("student,name,email\ntuno,Tizio Uno,\ns2,,Caia@example.org\ns3,,\n007,,\n")
            .folder(
                "uno.c", "x", "caia@example.org.c", "x", "s3/a.c", "x", "S3.py", "x", "7.c", "x");
    assertThat(read.summary())
        .containsExactly(
            "007: missing",
            "7: 7.c",
            "S3: S3.py",
            "s2: caia@example.org.c",
            "s3: a.c",
            "tuno: missing",
            "uno: uno.c");
    assertThat(read.warnings()).singleElement().asString().endsWith("7, S3, uno");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2025-03-28 23:59||0",
        "2025-03-29 00:14||0",
        "2025-03-29 00:15||1",
        "2025-03-29T23:59:00||1",
        "2025-03-29 23:59:01||2",
        "2025-03-31 00:30||3",
        "2025-03-28T23:30:00.5Z||1",
        "2025-03-28 18:00:00 -0700||1",
        "2025-03-28||0",
        "2025/3/30||2",
        "29/03/2025 14.05||1",
        "3/29/25 12:05 AM||0",
        "3/29/25 12:05 PM||1",
        "01.04.2025 10:00||4",
        "45745,5||1",
        "29-Mar-25 10:00||1",
        "March 29th, 2025 at 2:05 pm||1",
        "mar 1 apr 2025, 10:00||4",
        "sábado, 29 de marzo de 2025, 14:05||1",
        "samedi 29 mars 2025, 14h05||1",
        "2025-03-31 10:00|2|1",
        "2025-03-31 10:00|3 days|0",
        "2025-03-29 10:00|12h|0",
        "2025-03-29 12:30|0,5|1",
        "2025-03-31 23:00|2025-03-31|0",
        "2025-03-28 10:00|2025-03-01 10:00|0",
        "-||0"
      })
  void daysLate(String submitted, @Nullable String extension, int days) throws IOException {
    assertThat(daysLate("a;" + submitted + ";" + Objects.toString(extension, ""))).isEqualTo(days);
  }

  @Test
  void otherRowsCanSettleTheOrderOfDayAndMonth() throws IOException {
    assertThat(daysLate("a;01/04/2025 10:00\nb;28/03/2025 10:00")).isEqualTo(4);
    assertThat(daysLate("a;01/04/2025 10:00\nb;03/28/2025 10:00")).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a;01/04/2025 10:00|roster.csv:2: \"01/04/2025 10:00\" is ambiguous",
        "a;2025-02-30 10:00|not a real date",
        "a;yesterday|not a date",
        "a;2025-03-29 10:00 PST|time zone",
        "a;2025-03-29 10:00;yes|not an extension",
        "a;2025-03-29;12h|no time of day",
        "a;1970-01-01 00:00|years from the deadline",
        "'a\n\na'|roster.csv:4: \"a\" is already at",
        "a;;;x|has 4 cells",
        "a;\"open|:2: a double quote",
        ";x|is empty"
      })
  void aRosterThatCannotBeTrustedIsRefused(String rows, String message) {
    assertThatThrownBy(() -> daysLate(rows))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aDeadlineWithoutTimesIsAWarning() throws IOException {
    assertThat(
            new Classroom(home)
                .due("2020-01-01T00:00", Duration.ZERO)
                .folder("a.c", "x")
                .warnings())
        .singleElement()
        .asString()
        .contains("nobody is late");
  }

  @Test
  void adjustmentsAddUpAndNoneIsLostSilently() throws IOException {
    Classroom.Read read =
        withMarks(
            "student,points,reason,exercise\na,+2,x,Sum\nA@example.org,−1,y,\nb,,,\nother,1,z,product\nabsent,1,w,\n");
    assertThat(read.get("a").submission().adjustments())
        .extracting(Adjustment::points)
        .containsExactly(BigDecimal.valueOf(2), BigDecimal.valueOf(-1));
    assertThat(read.get("b").submission().adjustments()).isEmpty();
    assertThat(String.join("\n", read.warnings()))
        .contains("rows for product do not apply", "marks.csv:6: absent handed nothing in");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "typo,1,x|marks.csv:2: \"typo\" is no student",
        "a,two,x|not a number",
        "a,,x|not a number",
        "a,1,5|decimal comma",
        "a,1,5,x|has 4 cells",
        "a,\"1,250\",x|ambiguous"
      })
  void adjustmentsThatCannotBeTrustedAreRefused(String row, String message) {
    assertThatThrownBy(() -> withMarks("student,points,reason\n" + row))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aWorkbookOrAForeignHeaderSaysWhatToGive() {
    assertThatThrownBy(
            () -> new Classroom(home).roster("student,Extension (hours)\na,3\n").folder("a.c", "x"))
        .hasMessageContaining("name the column \"extension\"");
    assertThatThrownBy(
            () -> new Classroom(home).roster(Packed.zip("xl/workbook.xml", "x")).folder("a.c", "x"))
        .hasMessageContaining("save it as CSV");
    assertThatThrownBy(() -> new Classroom(home).roster("who,when\na,b\n").folder("a.c", "x"))
        .hasMessageContaining("roster.csv:1: \"who,when\" is not a roster's header");
  }
}
