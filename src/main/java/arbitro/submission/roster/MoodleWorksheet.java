package arbitro.submission.roster;

import arbitro.model.cohort.LmsSheet;
import arbitro.model.cohort.Student;
import arbitro.submission.files.Names;
import arbitro.submission.sheet.Cell;
import arbitro.submission.sheet.Dates;
import arbitro.submission.sheet.Row;
import arbitro.submission.sheet.Sheet;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Moodle's grading worksheet, as a roster. */
public final class MoodleWorksheet {
  private final Sheet sheet;
  private final WorksheetColumns columns;
  private final int extension;
  private final int dueDate;
  private final Map<String, Long> emails;

  private MoodleWorksheet(Sheet sheet, WorksheetColumns columns) {
    this.sheet = sheet;
    this.columns = columns;
    this.extension = sheet.column(Roster.EXTENSION);
    this.dueDate = sheet.column("Due date", "Termine consegne");
    this.emails =
        sheet.rows().stream()
            .collect(
                Collectors.groupingBy(
                    row -> row.at(columns.email()).text(), Collectors.counting()));
  }

  /** How the files of a download start: Moodle turns the underscores of a name into spaces. */
  public static String prefix(String name, String number) {
    return Names.mend(name).replaceAll("[_/\\\\]", " ") + "_" + number;
  }

  /** Empty when the sheet is something else. */
  static Optional<Roster> read(Sheet sheet) {
    return WorksheetColumns.of(sheet).map(columns -> new MoodleWorksheet(sheet, columns).roster());
  }

  private Roster roster() {
    int width = sheet.header().width();
    List<Enrolment> students = new ArrayList<>();
    List<LmsSheet.Row> rows = new ArrayList<>();
    Map<String, String> folders = new HashMap<>();
    for (Row row : sheet.rows()) {
      Matcher identifier = WorksheetColumns.IDENTIFIER.matcher(row.at(columns.id()).text());
      if (!identifier.matches()) {
        throw row.at(columns.id())
            .refuse(
                "is not an identifier such as \"Participant 4711\": download the worksheet again");
      }
      String number = identifier.group(1);
      String name = row.at(columns.name()).text();
      String prefix =
          prefix(name.isEmpty() ? identifier.group().replaceFirst(" ?\\d+$", "") : name, number);
      String email = row.at(columns.email()).text();
      // The participant number changes with each assignment; the address joins a term's grades.
      String id =
          !email.isEmpty() && emails.getOrDefault(email, 0L) == 1 ? Names.mend(email) : prefix;
      List<String> aliases = List.of(number, identifier.group(), prefix, email);
      Cell submitted = row.at(columns.submitted());
      students.add(
          new Enrolment(
              new Student(id, name), number, aliases, groups(row), submitted, extension(row)));
      rows.add(new LmsSheet.Row(id, row.first(width)));
      folders.put(id, prefix + "_assignsubmission_file_");
    }
    OptionalInt comments =
        columns.comments() == Sheet.ABSENT
            ? OptionalInt.empty()
            : OptionalInt.of(columns.comments());
    Optional<LmsSheet> worksheet =
        max()
            .map(
                max ->
                    new LmsSheet.Moodle(
                        sheet.header().first(width),
                        rows,
                        columns.grade(),
                        max,
                        comments,
                        folders));
    String noMax =
        sheet.header().file()
            + " gives no maximum grade, so no moodle.csv is written: grade the assignment by points, not by a scale";
    return new Roster(
        Roster.Kind.MOODLE,
        students,
        worksheet,
        worksheet.isPresent() ? List.of() : List.of(noMax));
  }

  private Optional<BigDecimal> max() {
    return sheet.rows().stream()
        .flatMap(row -> row.at(columns.max()).number().stream())
        .filter(max -> max.signum() > 0)
        .findFirst();
  }

  /** The cells between the name and the grade, among which are the status and the group. */
  private Stream<Cell> details(Row row) {
    return IntStream.range(Math.max(columns.id(), columns.name()) + 1, columns.grade())
        .mapToObj(row::at);
  }

  /** The group comes after the status, so never right after the identifier, where a name may be. */
  private List<String> groups(Row row) {
    return IntStream.range(columns.id() + 2, columns.grade())
        .filter(column -> column != columns.name())
        .mapToObj(column -> row.at(column).text())
        .toList();
  }

  /** A column that the instructor added; or what Moodle notes in the status; or an override. */
  private Cell extension(Row row) {
    Stream<Cell> granted =
        details(row)
            .flatMap(cell -> Stream.of(cell.text().split(" - ", -1)))
            .filter(part -> part.matches(".*\\D(: |：).*"))
            .map(part -> part.replaceFirst(".*\\D(: |：)", ""))
            .filter(Dates::looksDated)
            .map(date -> new Cell(date, row.place()));
    return Stream.of(Stream.of(row.at(extension)), granted, Stream.of(row.at(dueDate)))
        .flatMap(cells -> cells)
        .filter(cell -> !cell.isEmpty())
        .findFirst()
        .orElse(row.at(Sheet.ABSENT));
  }
}
