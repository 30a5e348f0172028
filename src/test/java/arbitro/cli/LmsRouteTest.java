package arbitro.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.submission.Packed;
import arbitro.testing.Cli;
import arbitro.testing.Sums;
import java.io.IOException;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

/** From an LMS's download to the files that it imports. */
class LmsRouteTest {
  private static final String SETTINGS =
      "late: {deadline: 2025-03-03 23:59, zone: Europe/Rome, per-day: 1}\ngroups: {small: {points: 4}, large: {points: 6}}\n";
  private static final String SMALL_ONLY = Sums.program("printf(\"%d\\n\", a < 100 ? a + b : 0);");
  private static final String WORKSHEET =
      """
      \ufeffIdentificativo,Nome completo,Indirizzo email,Stato,Valutazione,Valutazione massima,Ultima modifica (consegna),Ultima modifica (valutazione),Commenti
      Partecipante 1,Tizio Uno,t@example.org,Consegnato,%s,"30,00","lunedì, 3 marzo 2025, 14:05",-,%s
      Partecipante 2,Caia Però,c@example.org,Consegnato,%s,"30,00","martedì, 4 marzo 2025, 09:00",-,%s
      Partecipante 3,Mevio Tre,m@example.org,Consegnato,"12,00","30,00",-,-,Visto a mano
      Partecipante 4,Filano Quattro,f@example.org,Nessuna consegna,,"30,00",-,-,
      """;

  @TempDir Path home;

  private static void assertDone(Cli.Result result) {
    assertThat(result.exit()).as(result.err()).isZero();
  }

  @Test
  void moodle() throws IOException {
    Cli cli =
        Sums.exercise(home, SETTINGS)
            .write(
                "download.zip",
                Packed.zip(
                    "Tizio Uno_1_assignsubmission_file/sum.c",
                    Sums.RIGHT,
                    "Tizio Uno_1_assignsubmission_file/old.zip",
                    Packed.zip("old.c", "x"),
                    "Caia Però_2_assignsubmission_file/lab.zip",
                    Packed.zip("lab/sum.c", SMALL_ONLY),
                    "Mevio Tre_3_assignsubmission_file/lab.rar",
                    "Rar!..."))
            .write(
                "worksheet.csv",
                WORKSHEET.formatted(
                    "", "Arbitro: 1.5 out of 10; see the feedback file.", "1", "Vedi C:\\"))
            .write("marks.csv", "student;points;reason\nTizio Uno;0,5;A tidy loop\n");

    assertDone(
        cli.run(
            "grade",
            "sum",
            "download.zip",
            "--roster",
            "worksheet.csv",
            "--adjustments",
            "marks.csv"));

    String filled =
        WORKSHEET.formatted(
            "30.00", "Arbitro: 10.5 out of 10; examiner's adjustment +0.5; see the feedback file.",
            "9.00", "Vedi C:\\<p>Arbitro: 3 out of 10; late penalty 1; see the feedback file.</p>");
    assertThat(cli.read("reports/sum/moodle.csv")).isEqualTo(filled.replace("\n", "\r\n"));
    assertThat(Sums.column(cli, "grades.csv", "t@example.org", "flags"))
        .containsExactly("unopened-archive");
    try (ZipFile pages = new ZipFile(home.resolve("reports/sum/moodle-feedback.zip").toFile())) {
      String first = "Tizio Uno_1_assignsubmission_file_/feedback.html";
      assertThat(pages.stream().map(ZipEntry::getName))
          .containsExactlyInAnyOrder(
              first,
              "Caia Però_2_assignsubmission_file_/feedback.html",
              "Mevio Tre_3_assignsubmission_file_/feedback.html");
      assertThat(pages.getInputStream(pages.getEntry(first)))
          .asString(UTF_8)
          .contains("A tidy loop");
    }
  }

  @Test
  void aStudentReadsInItalianWhyTheirWorkIsUnreadable() {
    Cli cli = Sums.exercise(home, "").write("class/packed.rar", "Rar!...");
    assertDone(cli.run("grade", "sum", "class", "--lang", "it"));
    assertThat(cli.read("reports/sum/students/packed.html"))
        .contains("packed.rar è un archivio RAR");
  }

  @Test
  void canvas() throws IOException {
    String export =
        """
        Student,ID,SIS Login ID,Section,Quiz (11),%s (22),Current Score
            Points Possible,,,,5.00,50.00,(read only)
        "Uno, Tizio",101,tuno,A,3.00,,60
        "Due, Caia",102,cdue,A,3.00,,60
        "Tre, Mevio",103,mtre,A,3.00,EX,60
        "Quattro, Filano",104,fquattro,A,3.00,20.00,60
        """;
    Cli cli =
        Sums.exercise(home, SETTINGS)
            .write(
                "download.zip",
                Packed.zip(
                    "unotizio_101_900_sum.c",
                    "broken",
                    "unotizio_101_903_sum-1.c",
                    Sums.RIGHT,
                    "duecaia_LATE_102_901_sum.c",
                    SMALL_ONLY,
                    "tremevio_103_902_sum.c",
                    Sums.RIGHT))
            .write("named.csv", export.formatted("Lab 1: Sum"))
            .write("unnamed.csv", export.formatted("Summary"));

    assertThat(cli.run("grade", "sum", "download.zip", "--roster", "named.csv").err())
        .contains("fills the assignment \"Lab 1: Sum (22)\"");
    assertThat(cli.read("reports/sum/canvas.csv").lines())
        .containsExactly(
            "Student,ID,SIS Login ID,Section,Lab 1: Sum (22)",
            "\"    Points Possible\",,,,50.00",
            "\"Uno, Tizio\",101,tuno,A,50.00",
            "\"Due, Caia\",102,cdue,A,15.00");

    assertDone(
        cli.run(
            "grade",
            "sum",
            "download.zip",
            "--roster",
            "named.csv",
            "--shard",
            "1/1",
            "-o",
            "part"));
    Cli.Result merged = cli.run("merge", "part", "--roster", "named.csv", "-o", "merged");
    assertThat(cli.read("merged/sum/canvas.csv")).isEqualTo(cli.read("reports/sum/canvas.csv"));
    assertThat(merged.err()).containsPattern("To upload: .*canvas.csv");
    assertThat(merged.out()).containsPattern("102 +Due, Caia +graded +\\S+ +3.00 +late -1.00\\R");

    assertThat(cli.run("grade", "sum", "download.zip", "--roster", "unnamed.csv").err())
        .contains("offers a new one");
    assertThat(cli.read("reports/sum/canvas.csv")).contains("Section,sum\r\n", "102,cdue,A,3.00");
  }

  @Test
  void theWorkbookHoldsNumbersAsNumbersAndTextAsText() throws Exception {
    Cli cli =
        Sums.exercise(home, "")
            .write("class/007.c", Sums.RIGHT)
            .write("roster.csv", "student,name\n007,=1+1 <&>\nabsent,\n");
    assertDone(cli.run("grade", "sum", "class", "--roster", "roster.csv"));
    try (ZipFile workbook = new ZipFile(home.resolve("reports/sum/grades.xlsx").toFile())) {
      Document sheet =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(workbook.getInputStream(workbook.getEntry("xl/worksheets/sheet1.xml")));
      XPath path = XPathFactory.newInstance().newXPath();
      assertThat(path.evaluate("//c[@r='B2']/is/t", sheet)).isEqualTo("007");
      assertThat(path.evaluate("//c[@r='C2']/is/t", sheet)).isEqualTo("=1+1 <&>");
      assertThat(path.evaluate("//c[@r='E2']/v", sheet)).isEqualTo("3.00");
      assertThat(path.evaluate("count(//c[@r='E3'] | //f)", sheet)).isEqualTo("0");
    }
  }
}
