package arbitro.report.lms;

import arbitro.model.Fraction;
import arbitro.model.result.ExerciseSummary;
import arbitro.model.result.Grade;
import arbitro.model.result.Results;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;

/** What the uploads of every LMS share. */
final class Uploads {
  private Uploads() {}

  /** The students that have a score, by id. */
  static Map<String, Grade> grades(Results results) {
    Map<String, Grade> grades = new HashMap<>();
    results
        .students()
        .forEach(row -> row.grade().ifPresent(grade -> grades.put(row.student().id(), grade)));
    return grades;
  }

  /** A score out of the LMS's maximum. An exercise that is worth nothing has no scale to keep. */
  static BigDecimal scaled(Grade grade, ExerciseSummary exercise, BigDecimal max) {
    if (exercise.max().signum() == 0) {
      return grade.score();
    }
    return Fraction.of(grade.score().multiply(max))
        .dividedBy(Fraction.of(exercise.max()))
        .rounded();
  }

  /** No cell gets the apostrophe that guards against formulas: the importers would keep it. */
  static String csv(List<List<String>> rows) {
    return rows.stream()
        .map(row -> CSVFormat.RFC4180.format(row.toArray()) + "\r\n")
        .collect(Collectors.joining());
  }
}
