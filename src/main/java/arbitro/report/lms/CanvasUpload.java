package arbitro.report.lms;

import arbitro.model.Blob;
import arbitro.model.Text;
import arbitro.model.cohort.LmsSheet;
import arbitro.model.result.ExerciseSummary;
import arbitro.model.result.Grade;
import arbitro.model.result.Results;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The file that Canvas's gradebook imports. */
final class CanvasUpload {
  private static final String EXCUSED = "EX";

  private CanvasUpload() {}

  /** Only this assignment's column, and only the rows with a score: a blank would erase a grade. */
  static Blob gradebook(Results results, LmsSheet.Canvas sheet) {
    ExerciseSummary exercise = results.exercise();
    Optional<LmsSheet.Assignment> assignment = assignment(exercise, sheet);
    BigDecimal max = assignment.flatMap(LmsSheet.Assignment::max).orElse(exercise.max());
    int identity = sheet.identity().size();
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        with(
            sheet.identity(), assignment.map(LmsSheet.Assignment::header).orElse(exercise.name())));
    if (assignment.isEmpty() || assignment.get().max().isPresent()) {
      List<String> points = new ArrayList<>(Collections.nCopies(identity, ""));
      points.set(0, "    Points Possible");
      rows.add(with(points, max.toPlainString()));
    }
    Map<String, Grade> grades = Uploads.grades(results);
    for (LmsSheet.Row row : sheet.rows()) {
      Grade grade = grades.get(row.student());
      boolean excused =
          assignment
              .filter(column -> row.cells().get(column.column()).equalsIgnoreCase(EXCUSED))
              .isPresent();
      if (grade != null && !excused) {
        rows.add(
            with(
                row.cells().subList(0, identity),
                Uploads.scaled(grade, exercise, max).toPlainString()));
      }
    }
    return Blob.of(Uploads.csv(rows));
  }

  /** Says which column was chosen, unless it has the exercise's very name. */
  static Optional<String> notice(ExerciseSummary exercise, LmsSheet.Canvas sheet) {
    Optional<LmsSheet.Assignment> assignment = assignment(exercise, sheet);
    if (assignment.isEmpty()) {
      return Optional.of(
          "no one assignment in the Canvas export is named after "
              + exercise.name()
              + ", so canvas.csv offers a new one; to fill an existing one, delete the other assignments' columns from the roster");
    }
    return assignment
        .filter(column -> !isNamed(column, exercise))
        .map(column -> "canvas.csv fills the assignment \"" + column.header() + "\"");
  }

  /** The one named as the exercise; or the one whose name holds the exercise's; or the only one. */
  private static Optional<LmsSheet.Assignment> assignment(
      ExerciseSummary exercise, LmsSheet.Canvas sheet) {
    Stream<Predicate<LmsSheet.Assignment>> rules =
        Stream.of(
            column -> isNamed(column, exercise),
            column ->
                Stream.of(exercise.name(), exercise.title())
                    .anyMatch(
                        name -> !name.isBlank() && words(column.name()).contains(words(name))),
            column -> true);
    return rules
        .map(rule -> sheet.assignments().stream().filter(rule).toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .filter(found -> found.size() == 1)
        .map(found -> found.get(0));
  }

  private static boolean isNamed(LmsSheet.Assignment column, ExerciseSummary exercise) {
    return Stream.of(exercise.name(), exercise.title())
        .map(Text::squash)
        .anyMatch(Text.squash(column.name())::equals);
  }

  private static String words(String name) {
    return (" " + name + " ").toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", " ");
  }

  private static List<String> with(List<String> cells, String last) {
    return Stream.concat(cells.stream(), Stream.of(last)).toList();
  }
}
