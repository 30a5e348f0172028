package arbitro.submission.roster;

import arbitro.submission.sheet.Dates;
import arbitro.submission.sheet.Sheet;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Where things are in Moodle's grading worksheet. Its headers come in the instructor's language, so
 * beyond English and Italian the columns are told by their order and their content: identifier,
 * name, identity fields, status, group, grade, maximum, two dates, comments.
 */
record WorksheetColumns(
    int id, int name, int email, int grade, int max, int submitted, int comments) {
  /** The word for "Participant" and a number. */
  static final Pattern IDENTIFIER = Pattern.compile("\\D+(\\d+)");

  /** Empty when the sheet is no worksheet. */
  static Optional<WorksheetColumns> of(Sheet sheet) {
    int id =
        first(
            0,
            sheet.header().width(),
            column -> sheet.allIn(column, cell -> IDENTIFIER.matcher(cell.text()).matches()));
    int named = sheet.column("Identifier", "Identificativo");
    // Columns that the instructor added on the right are not Moodle's.
    int end =
        IntStream.of(sheet.column(Roster.EXTENSION), sheet.header().width())
            .filter(column -> column > 4)
            .min()
            .orElse(0);
    int max =
        or(
            sheet.column("Maximum grade", "Valutazione massima"),
            () -> last(id + 2, end, column -> isMaximum(sheet, column)));
    int grade = or(sheet.column("Grade", "Valutazione"), () -> Math.max(Sheet.ABSENT, max - 1));
    IntPredicate dated =
        column ->
            sheet.allIn(column, cell -> cell.text().equals("-") || Dates.looksDated(cell.text()));
    int firstDate = first(grade + 1, end, dated);
    int graded =
        or(
            sheet.column("Last modified (grade)", "Ultima modifica (valutazione)"),
            () -> or(first(firstDate + 1, end, dated), () -> firstDate));
    if (grade == Sheet.ABSENT
        || (named == Sheet.ABSENT && (id == Sheet.ABSENT || graded == Sheet.ABSENT))) {
      return Optional.empty();
    }
    int email =
        or(
            sheet.column("Email address", "Indirizzo email"),
            () ->
                first(
                    0,
                    grade,
                    column -> sheet.allIn(column, cell -> cell.text().matches("[^ @]+@[^ @]+"))));
    return Optional.of(
        new WorksheetColumns(
            or(named, () -> id),
            or(
                sheet.column("Full name", "Nome completo"),
                () -> isName(sheet, id + 1, email, grade) ? id + 1 : Sheet.ABSENT),
            email,
            grade,
            max,
            or(
                sheet.column("Last modified (submission)", "Ultima modifica (consegna)"),
                () -> firstDate < graded ? firstDate : Sheet.ABSENT),
            or(
                sheet.column("Feedback comments", "Commenti"),
                () -> graded > 0 && graded + 1 < end ? graded + 1 : Sheet.ABSENT)));
  }

  private static boolean isMaximum(Sheet sheet, int column) {
    return sheet.distinct(column) == 1
        && sheet.allIn(column, cell -> cell.number().filter(max -> max.signum() > 0).isPresent());
  }

  /** Under blind marking the status follows the identifier, and a class has only a few of those. */
  private static boolean isName(Sheet sheet, int column, int email, int grade) {
    if (column == email || column == sheet.column("Status", "Stato") || column + 2 > grade) {
      return false;
    }
    return email != Sheet.ABSENT || sheet.distinct(column) * 2 > sheet.rows().size();
  }

  private static int first(int from, int to, IntPredicate test) {
    return IntStream.range(from, to).filter(test).findFirst().orElse(Sheet.ABSENT);
  }

  private static int last(int from, int to, IntPredicate test) {
    return IntStream.range(from, to).filter(test).max().orElse(Sheet.ABSENT);
  }

  private static int or(int column, IntSupplier otherwise) {
    return column == Sheet.ABSENT ? otherwise.getAsInt() : column;
  }
}
