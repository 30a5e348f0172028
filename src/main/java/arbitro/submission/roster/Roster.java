package arbitro.submission.roster;

import arbitro.model.InputException;
import arbitro.model.cohort.LmsSheet;
import arbitro.model.cohort.Student;
import arbitro.submission.files.Names;
import arbitro.submission.sheet.Cell;
import arbitro.submission.sheet.Row;
import arbitro.submission.sheet.Sheet;
import arbitro.submission.sheet.Sheets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Who is in a class.
 *
 * @param sheet the LMS's own sheet, when the roster is one that can take grades
 */
public record Roster(
    Kind kind, List<Enrolment> students, Optional<LmsSheet> sheet, List<String> warnings) {
  static final List<String> SUBMITTED = List.of("submitted", "submitted at", "submitted on");
  static final List<String> EXTENSION = List.of("extension", "extensions", "extension days");
  private static final List<String> HEADERS =
      List.of(
          "student",
          "student id",
          "name",
          "email",
          "submitted",
          "extension",
          "id",
          "section",
          "sis login id",
          "identifier",
          "identificativo",
          "grade");

  /** Where a roster came from. */
  public enum Kind {
    PLAIN,
    MOODLE,
    CANVAS
  }

  /** Reads a roster of any kind, which its header and its cells tell. */
  public static Roster read(Path file) {
    Sheet sheet = Sheets.read(file, HEADERS);
    Roster roster =
        CanvasExport.read(sheet)
            .or(() -> plain(sheet))
            .or(() -> MoodleWorksheet.read(sheet))
            .orElseThrow(
                () ->
                    sheet.refuse(
                        "is not a roster's header: give a CSV with a \"student\" column, Moodle's grading worksheet or Canvas's gradebook export"));
    if (roster.students().isEmpty()) {
      throw sheet.refuse("has no student below it");
    }
    refuseNearMisses(sheet);
    Map<String, Enrolment> seen = new HashMap<>();
    for (Enrolment row : roster.students()) {
      Enrolment first =
          seen.putIfAbsent(row.number().isEmpty() ? row.student().id() : row.number(), row);
      if (first != null) {
        throw new Cell(row.student().id(), row.submitted().place())
            .refuse(
                "is already at " + first.submitted().place() + ": keep one row for each student");
      }
    }
    return roster;
  }

  /** Other columns are ignored, but ignoring this one would cost students points. */
  private static void refuseNearMisses(Sheet sheet) {
    List<String> keys = sheet.header().keys();
    for (int i = 0; i < keys.size() && sheet.column(EXTENSION) == Sheet.ABSENT; i++) {
      if (keys.get(i).matches("exten[st]ion.*")) {
        throw sheet
            .header()
            .at(i)
            .refuse(
                "would not be read: name the column \"extension\", with values such as 2d or 36h");
      }
    }
  }

  private static Optional<Roster> plain(Sheet sheet) {
    int id = sheet.column("student", "student id");
    if (id == Sheet.ABSENT) {
      return Optional.empty();
    }
    int name = sheet.column("name", "full name");
    int email = sheet.column("email", "email address");
    int submitted = sheet.column(SUBMITTED);
    int extension = sheet.column(EXTENSION);
    List<Enrolment> students = new ArrayList<>();
    for (Row row : sheet.rows()) {
      if (row.at(id).isEmpty()) {
        throw new InputException(
            row.place() + ": the \"student\" cell is empty: fill it in, or delete the row");
      }
      Student student = new Student(Names.mend(row.at(id).text()), row.at(name).text());
      students.add(
          new Enrolment(
              student,
              "",
              List.of(row.at(email).text()),
              List.of(),
              row.at(submitted),
              row.at(extension)));
    }
    return Optional.of(new Roster(Kind.PLAIN, students, Optional.empty(), List.of()));
  }
}
