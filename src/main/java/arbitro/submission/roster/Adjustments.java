package arbitro.submission.roster;

import arbitro.model.cohort.Adjustment;
import arbitro.submission.sheet.Cell;
import arbitro.submission.sheet.Row;
import arbitro.submission.sheet.Sheet;
import arbitro.submission.sheet.Sheets;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/**
 * An examiner's marks, from a CSV of {@code student,points,reason} and optionally {@code exercise}.
 */
public record Adjustments(List<Entry> entries, List<String> warnings) {
  public static final Adjustments NONE = new Adjustments(List.of(), List.of());

  /** One row. Its student is a cell, so that an unknown one can be reported with its line. */
  public record Entry(Cell student, Adjustment adjustment) {}

  /** The rows that name this exercise, or none. */
  public static Adjustments read(Path file, String exerciseName) {
    Sheet sheet =
        Sheets.read(file, List.of("student", "student id", "points", "reason", "exercise"));
    int student = sheet.column("student", "student id");
    int points = sheet.column("points");
    int reason = sheet.column("reason");
    int exercise = sheet.column("exercise");
    if (student == Sheet.ABSENT || points == Sheet.ABSENT) {
      throw sheet.refuse("is not the header of adjustments, which is student,points,reason");
    }
    List<Entry> entries = new ArrayList<>();
    Set<String> others = new TreeSet<>();
    for (Row row : sheet.rows()) {
      String named = row.at(exercise).text();
      if (!named.isEmpty() && !key(named).equals(key(exerciseName))) {
        others.add(named);
      } else if (!row.at(points).isEmpty() || !row.at(reason).isEmpty()) {
        entries.add(
            new Entry(
                row.at(student),
                new Adjustment(points(sheet, row, points), row.at(reason).text())));
      }
    }
    String skipped =
        file + ": the rows for " + String.join(", ", others) + " do not apply to " + exerciseName;
    return new Adjustments(entries, others.isEmpty() ? List.of() : List.of(skipped));
  }

  /** Inner punctuation counts: lab1-1 is not lab11. */
  private static String key(String exercise) {
    return Normalizer.normalize(exercise, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceFirst("[./]$", "");
  }

  private static BigDecimal points(Sheet sheet, Row row, int column) {
    Cell cell = row.at(column);
    BigDecimal points =
        cell.number()
            .orElseThrow(() -> cell.refuse("is not a number of points, such as 2 or -1.5"));
    boolean commas = sheet.delimiter() == ',';
    if (commas
        && cell.text().matches("[+-]?\\d+")
        && row.at(column + 1).text().matches("\\d{1,3}")) {
      throw cell.refuse(
          "is followed by \""
              + row.at(column + 1).text()
              + "\", as if a decimal comma had split it: use a decimal point");
    }
    String grouping = commas ? "," : sheet.delimiter() == ';' ? "\\." : "[.,]";
    if (cell.text().matches("[+-]?[1-9]\\d{0,2}" + grouping + "\\d{3}")) {
      throw cell.refuse(
          "is ambiguous, since the mark could separate thousands: write at most two decimals");
    }
    return points;
  }
}
