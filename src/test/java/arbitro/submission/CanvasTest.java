package arbitro.submission;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.cohort.LmsSheet;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CanvasTest {
  private static final String EXPORT =
      """
      Student,ID,SIS Login ID,Section,Sum (5678),Current Score
      ,,,,Manual Posting,
          Points Possible,,,,"1,000.00",(read only)
      "Uno, Tizio",1234,tuno,A,,
      "Uno, Tizio",1235,tuno2,A,,
      "Due, Caia",77,cdue,A,,
      """;

  @TempDir Path home;

  @Test
  void namesAreRestoredAndTheNewestUploadWins() throws IOException {
    Classroom.Read read =
        new Classroom(home)
            .zip(
                "unotizio_1234_999_Main.java",
                "old",
                "unotizio_LATE_1234_1001_Main-1.java",
                "new",
                "unotizio_1234_1000_1_2_List-2.java",
                "x",
                "unotizio_1235_1002_src-1.tar.gz",
                Packed.gzip(Packed.tar("a.c", "x")),
                "team_2_1236_1003_b-0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f.c",
                "x",
                "LATE_anon_aB3xZ_1004_c.c",
                "x",
                "duecaia_77_text.html",
                "x");
    assertThat(read.summary())
        .containsExactly(
            "1234: 1_2_List.java Main.java",
            "1235: a.c",
            "1236: b.c",
            "77: text.html",
            "anon_aB3xZ: c.c");
    assertThat(read.get("1234").text("Main.java")).isEqualTo("new");
    assertThat(read.get("1234").flags()).containsExactly("older-upload", "late");
    assertThat(read.get("anon_aB3xZ").flags()).containsExactly("late");
  }

  @Test
  void aStudentsOwnNumberedFilesAreNoReuploads() throws IOException {
    Classroom.Read read =
        new Classroom(home)
            .zip(
                "parts_101_901_part-1.c", "int f(void); int main() { if (1) { return f(); } }",
                "parts_101_902_part-2.c", "int f(void) { if (1) { return 0; } }",
                "named_102_903_main-1.c", "#include \"list-1.h\"",
                "named_102_904_list-1.h", "x",
                "data_103_905_a.py", "x",
                "data_103_906_day-1.txt", "x",
                "data_103_907_day-2.txt", "x");
    assertThat(read.summary())
        .containsExactly(
            "101: part-1.c part-2.c", "102: list-1.h main.c", "103: a.py day-1.txt day-2.txt");
    assertThat(read.get("101").flags()).isEmpty();
  }

  @Test
  void numberedFilesAreReuploadsWhenTheirContentsSaySo() throws IOException {
    String newest = "#include \"list.h\"\nint main(void) {}";
    Classroom.Read read =
        new Classroom(home)
            .zip(
                "again_101_901_lab-1.c", "int main() {}",
                "again_101_902_list-1.h", "old",
                "again_101_903_lab-2.c", newest,
                "again_101_904_list-2.h", "new",
                "twice_102_905_lab-1.c", "old",
                "twice_102_906_lab-1-1.c", "new");
    assertThat(read.summary()).containsExactly("101: lab.c list.h", "102: lab-1.c");
    assertThat(read.get("101").text("lab.c")).isEqualTo(newest);
    assertThat(read.get("101").text("list.h")).isEqualTo("new");
    assertThat(read.get("102").text("lab-1.c")).isEqualTo("new");
  }

  @Test
  void plainNamesWithNumbersAreNotTakenForCanvas() throws IOException {
    assertThat(
            new Classroom(home).folder("lab_2025_11_a.c", "x", "lab_2025_12_b.c", "x").students())
        .containsOnlyKeys("lab_2025_11_a", "lab_2025_12_b");
  }

  @Test
  void theExportJoinsByUserId() throws IOException {
    Classroom.Read read =
        new Classroom(home)
            .roster(EXPORT)
            .zip("unotizio_1235_900_a.c", "x", "team_2_77_901_500_b.c", "x");
    assertThat(read.summary()).containsExactly("1234: missing", "1235: a.c", "77: 500_b.c");
    assertThat(read.get("1235").flags()).isEmpty();
    assertThat(read.get("77").flags()).containsExactly("group");
    assertThat(((LmsSheet.Canvas) read.sheet().orElseThrow()).assignments())
        .singleElement()
        .satisfies(column -> assertThat(column.max()).contains(new BigDecimal("1000.00")));
  }

  @Test
  void anExportSurvivesASpreadsheet() throws IOException {
    Classroom.Read read =
        new Classroom(home)
            .roster("Sum (1);ID;Student\n7,5;101.0;Uno, Tizio\nTotal;;\n")
            .zip("unotizio_101_900_a.c", "x");
    LmsSheet.Canvas sheet = (LmsSheet.Canvas) read.sheet().orElseThrow();
    assertThat(read.summary()).containsExactly("101: a.c");
    assertThat(sheet.identity()).containsExactly("Student", "ID", "Section");
    assertThat(sheet.rows().get(0).cells()).containsExactly("Uno, Tizio", "101", "", "7,5");
  }

  @Test
  void theExportAlsoServesFoldersNamedByLogin() throws IOException {
    assertThat(new Classroom(home).roster(EXPORT).folder("tuno2/a.c", "x", "CDue.c", "x").summary())
        .containsExactly("1234: missing", "1235: a.c", "77: CDue.c");
  }

  @Test
  void aLateMarkCostsADayOnlyWhenItMust() throws IOException {
    Object[] late = {"unotizio_LATE_1234_900_a.c", "x"};
    assertThat(
            new Classroom(home)
                .due("2025-03-03T23:59", Duration.ZERO)
                .zip(late)
                .get("1234")
                .submission()
                .daysLate())
        .isOne();
    assertThat(
            new Classroom(home)
                .due("2025-03-03T23:59", Duration.ofHours(1))
                .zip(late)
                .get("1234")
                .submission()
                .daysLate())
        .isZero();
  }
}
