package arbitro.submission;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.cohort.LmsSheet;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoodleTest {
  private static final String HEADER =
      "Identifier,Full name,Email address,Status,Group,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments\n";

  @TempDir Path home;

  private static String row(int number, String name, String group) {
    return "Participant "
        + number
        + ","
        + name
        + ",p"
        + number
        + "@example.org,Submitted,"
        + group
        + ",,30.00,Yes,-,-,\n";
  }

  @Test
  void foldersAndFlatNamesOldAndNew() throws IOException {
    Classroom.Read read =
        new Classroom(home)
            .zip(
                "Tizio Uno_1_assignsubmission_file/src/Main.java",
                "x",
                "Tizio Uno_2_assignsubmission_file_/w.zip",
                Packed.zip("w/main.c", "x"),
                "Caia Due_3_assignsubmission_file_my_main.c",
                "x",
                "Caia Due_3_assignsubmission_file_list.h",
                "x",
                "Caia Due_3_assignsubmission_onlinetext/onlinetext.html",
                "x",
                "Default group_assignsubmission_file/a.c",
                "x");
    assertThat(read.summary())
        .containsExactly(
            "Caia Due_3: list.h my_main.c onlinetext.html",
            "Default group: a.c",
            "Tizio Uno_1: Main.java",
            "Tizio Uno_2: main.c");
    assertThat(read.get("Tizio Uno_2").submission().student().name()).isEqualTo("Tizio Uno");
  }

  @Test
  void theWorksheetJoinsByNumberAndNamesAbsentees() throws IOException {
    Classroom.Read read =
        new Classroom(home)
            .roster(
                HEADER
                    + row(1, "Tizio Uno", "")
                    + row(2, "Tizio Uno", "")
                    + row(3, "Caia D'Oro", ""))
            .zip(
                "lab/Tizio Uno_2_assignsubmission_file/b.c",
                "x",
                "lab/Caia DOro_3_assignsubmission_file/c.c",
                "x",
                "lab/Ignoto_9_assignsubmission_file/d.c",
                "x");
    assertThat(read.summary())
        .containsExactly(
            "Ignoto_9: d.c",
            "p1@example.org: missing",
            "p2@example.org: b.c",
            "p3@example.org: c.c");
    assertThat(read.get("Ignoto_9").flags()).containsExactly("not-in-roster");
  }

  @Test
  void aGroupsNumberIsNotTakenForAParticipants() throws IOException {
    Classroom room =
        new Classroom(home)
            .roster(
                HEADER
                    + row(1, "Tizio Uno", "Team_A")
                    + row(2, "Caia Due", "Team_A")
                    + row(52, "Mevio Tre", "Team B"));
    assertThat(room.zip("Team A_52_assignsubmission_file/a.c", "x").summary())
        .containsExactly("p1@example.org: a.c", "p2@example.org: a.c", "p52@example.org: missing");
    assertThat(room.zip("Team Z_52_assignsubmission_file/z.c", "x").summary())
        .contains("Team Z_52: z.c", "p52@example.org: missing");
    assertThat(room.zip("Team B-Mevio Tre_52_assignsubmission_file_/b.c", "x").summary())
        .contains("p52@example.org: b.c");
  }

  @Test
  void aStudentsNameInAnotherColumnMakesNoGroup() throws IOException {
    Classroom room =
        new Classroom(home)
            .roster(
                HEADER.replace("Group", "Marker")
                    + row(1, "Tizio Uno", "")
                    + row(2, "Caia Due", "Tizio Uno"));
    assertThat(room.zip("Tizio Uno_1_assignsubmission_file/a.c", "x").summary())
        .containsExactly("p1@example.org: a.c", "p2@example.org: missing");
  }

  @Test
  void blindMarking() throws IOException {
    Classroom.Read read =
        new Classroom(home)
            .roster(
                "ID,Status,Bewertung,Bestwertung,Änderbar,Geändert (Abgabe),Geändert (Bewertung)\nTeilnehmer/in 7,Abgegeben,,\"10,00\",Ja,-,-\nTeilnehmer/in 8,Keine Abgabe,,\"10,00\",Ja,-,-\n")
            .zip("Teilnehmerin_7_assignsubmission_file/a.c", "x");
    assertThat(read.summary()).containsExactly("Teilnehmer in_7: a.c", "Teilnehmer in_8: missing");
    assertThat(((LmsSheet.Moodle) read.sheet().orElseThrow()).comments()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Participant 7|Submitted - Extension granted until: Tuesday, 4 March 2025, 11:59 PM|Thursday, 6 March 2025, 2:05 PM",
        "Partecipante7|Consegnato - Proroga concessa fino a: martedì, 4 marzo 2025, 23:59|giovedì, 6 marzo 2025, 14:05",
        "Участник 7|Отправлено - Продлено до: вторник, 4 марта 2025, 23:59|четверг, 6 марта 2025, 14:05",
        "参加者 7|提出済み - 延長期限: 2025年 03月 4日(火曜日) 23:59|2025年 03月 6日(木曜日) 14:05"
      })
  void aWorksheetInAnyLanguageGivesItsColumnsAndItsTimes(
      String identifier, String status, String submitted) throws IOException {
    Classroom.Read read =
        new Classroom(home)
            .due("2025-03-03T23:59", Duration.ZERO)
            .roster(
                "a;b;c;d;e;f;g;h;i;j\n"
                    + identifier
                    + ";Tizio Uno;t@example.org;"
                    + status
                    + ";18,00;30,00;+;"
                    + submitted
                    + ";-;\n")
            .zip("Tizio Uno_7_assignsubmission_file/a.c", "x");
    assertThat(read.get("t@example.org").submission().daysLate()).isEqualTo(2);
    LmsSheet.Moodle sheet = (LmsSheet.Moodle) read.sheet().orElseThrow();
    assertThat(List.of(sheet.grade(), sheet.max().intValue(), sheet.comments().orElseThrow()))
        .containsExactly(4, 30, 9);
  }

  @Test
  void aPlainRosterJoinsOnlyNamesThatAreUnique() throws IOException {
    Classroom.Read read =
        new Classroom(home)
            .roster("student,name\n3,Tizio Uno\n4,Tizio Uno\n1,\"Due, Caia\"\n")
            .zip(
                "Tizio Uno_1_assignsubmission_file/a.c",
                "x",
                "Caia Due_3_assignsubmission_file/c.c",
                "x");
    assertThat(read.summary())
        .containsExactly("1: c.c", "3: missing", "4: missing", "Tizio Uno_1: a.c");
  }
}
