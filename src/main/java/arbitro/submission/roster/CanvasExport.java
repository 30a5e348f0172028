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
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Canvas's gradebook export, as a roster. */
final class CanvasExport {
  private static final Pattern ASSIGNMENT = Pattern.compile("(.+) \\(\\d+\\)");
  private static final List<String> NAMES = List.of("Student", "LastName", "FirstName");
  private static final List<String> IDS =
      List.of("ID", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account");
  private static final String SECTION = "Section";

  private CanvasExport() {}

  /** Empty when the sheet is something else. */
  static Optional<Roster> read(Sheet sheet) {
    int id = sheet.column("ID");
    int sisUser = sheet.column("SIS User ID");
    int sisLogin = sheet.column("SIS Login ID");
    List<Integer> graded = assignmentColumns(sheet.header());
    if (id == Sheet.ABSENT || (graded.isEmpty() && sisLogin == Sheet.ABSENT)) {
      return Optional.empty();
    }
    List<String> names = present(sheet, NAMES);
    List<String> identity = identity(names, present(sheet, IDS));
    List<Integer> kept =
        Stream.concat(identity.stream().map(sheet::column), graded.stream()).toList();
    List<Row> above = sheet.rows().stream().takeWhile(row -> row.at(id).isEmpty()).toList();
    int submitted = sheet.column(Roster.SUBMITTED);
    int extension = sheet.column(Roster.EXTENSION);
    List<Enrolment> students = new ArrayList<>();
    List<LmsSheet.Row> rows = new ArrayList<>();
    for (Row row : sheet.rows().subList(above.size(), sheet.rows().size())) {
      String number = row.at(id).text().replaceFirst("[.,]0$", "");
      if (!number.matches("\\d+")) {
        throw row.at(id).refuse("is not a Canvas ID: export the gradebook again");
      }
      List<String> cells =
          kept.stream().map(column -> column == id ? number : row.at(column).text()).toList();
      Student student = new Student(number, String.join(", ", cells.subList(0, names.size())));
      students.add(
          new Enrolment(
              student,
              number,
              List.of(row.at(sisUser).text(), row.at(sisLogin).text()),
              List.of(),
              row.at(submitted),
              row.at(extension)));
      rows.add(new LmsSheet.Row(number, cells));
    }
    List<LmsSheet.Assignment> assignments =
        graded.stream()
            .map(
                column ->
                    assignment(
                        sheet.header().at(column).text(),
                        kept.indexOf(column),
                        above.stream().map(row -> row.at(column))))
            .toList();
    return Optional.of(
        new Roster(
            Roster.Kind.CANVAS,
            students,
            Optional.of(new LmsSheet.Canvas(identity, rows, assignments)),
            List.of()));
  }

  private static List<Integer> assignmentColumns(Row header) {
    return IntStream.range(0, header.width())
        .filter(i -> ASSIGNMENT.matcher(header.at(i).text()).matches())
        .boxed()
        .toList();
  }

  /** The import wants a name first and the section last, whatever became of the export. */
  private static List<String> identity(List<String> names, List<String> ids) {
    return Stream.of(names.isEmpty() ? NAMES.subList(0, 1) : names, ids, List.of(SECTION))
        .flatMap(List::stream)
        .toList();
  }

  private static List<String> present(Sheet sheet, List<String> headers) {
    return headers.stream().filter(header -> sheet.column(header) != Sheet.ABSENT).toList();
  }

  /** The cells above the first student give the posting policy and the points possible. */
  private static LmsSheet.Assignment assignment(String header, int column, Stream<Cell> above) {
    Optional<BigDecimal> max =
        above
            .flatMap(cell -> points(cell).stream())
            .filter(points -> points.signum() > 0)
            .findFirst();
    return new LmsSheet.Assignment(
        column, header, header.substring(0, header.lastIndexOf(" (")), max);
  }

  /** Canvas groups thousands, and always writes two decimals. */
  private static Optional<BigDecimal> points(Cell cell) {
    return new Cell(cell.text().replaceAll("[., ](?=\\d{3}[.,])", ""), cell.place()).number();
  }
}
