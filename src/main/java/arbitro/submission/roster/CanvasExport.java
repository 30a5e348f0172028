package arbitro.submission.roster;

import arbitro.model.cohort.LmsSheet;
import arbitro.model.cohort.Student;
import arbitro.submission.sheet.Cell;
import arbitro.submission.sheet.Row;
import arbitro.submission.sheet.Sheet;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Canvas's gradebook export, as a roster. */
final class CanvasExport {
  private static final Pattern ASSIGNMENT = Pattern.compile("(.+) \\(\\d+\\)");

  private CanvasExport() {}

  /** Empty when the sheet is something else. */
  static Optional<Roster> read(Sheet sheet) {
    int id = sheet.column("ID");
    int section = sheet.column("Section");
    if (id == Sheet.ABSENT || section < id) {
      return Optional.empty();
    }
    List<Row> body = sheet.rows().stream().dropWhile(row -> row.at(id).isEmpty()).toList();
    List<LmsSheet.Assignment> assignments =
        assignments(sheet, section, sheet.rows().subList(0, sheet.rows().size() - body.size()));
    int sisUser = sheet.column("SIS User ID");
    int sisLogin = sheet.column("SIS Login ID");
    if (assignments.isEmpty() && sisLogin == Sheet.ABSENT) {
      return Optional.empty();
    }
    int submitted = sheet.column("submitted");
    int extension = sheet.column("extension");
    List<Enrolment> students = new ArrayList<>();
    List<LmsSheet.Row> rows = new ArrayList<>();
    for (Row row : body) {
      String number = row.at(id).text();
      if (!number.matches("\\d+")) {
        throw row.at(id).refuse("is not a Canvas ID: export the gradebook again");
      }
      String name =
          IntStream.range(0, id).mapToObj(i -> row.at(i).text()).collect(Collectors.joining(", "));
      List<String> aliases = List.of(row.at(sisUser).text(), row.at(sisLogin).text());
      students.add(
          new Enrolment(
              new Student(number, name),
              number,
              aliases,
              List.of(),
              row.at(submitted),
              row.at(extension)));
      rows.add(new LmsSheet.Row(number, row.first(sheet.header().cells().size())));
    }
    LmsSheet export = new LmsSheet.Canvas(sheet.header().first(section + 1), rows, assignments);
    return Optional.of(new Roster(Roster.Kind.CANVAS, students, Optional.of(export), List.of()));
  }

  /** The rows above the first student give each assignment's posting policy and its points. */
  private static List<LmsSheet.Assignment> assignments(Sheet sheet, int section, List<Row> above) {
    List<LmsSheet.Assignment> assignments = new ArrayList<>();
    for (int i = section + 1; i < sheet.header().width(); i++) {
      int column = i;
      Matcher header = ASSIGNMENT.matcher(sheet.header().at(column).text());
      if (header.matches()) {
        Optional<BigDecimal> max =
            above.stream()
                .flatMap(row -> points(row.at(column)).stream())
                .filter(points -> points.signum() > 0)
                .findFirst();
        assignments.add(new LmsSheet.Assignment(column, header.group(), header.group(1), max));
      }
    }
    return assignments;
  }

  /** Canvas groups thousands, and always writes two decimals. */
  private static Optional<BigDecimal> points(Cell cell) {
    return new Cell(cell.text().replaceAll("[., ](?=\\d{3}[.,])", ""), cell.place()).number();
  }
}
