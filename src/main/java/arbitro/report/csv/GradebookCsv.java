package arbitro.report.csv;

import arbitro.model.result.ExerciseSummary;
import arbitro.model.result.Grade;
import arbitro.model.result.Results;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** {@code gradebook.csv}: a row for each student and a column for each exercise. */
public final class GradebookCsv {
  private GradebookCsv() {}

  public static void write(List<Results> exercises, Appendable out) throws IOException {
    List<ExerciseSummary> columns =
        exercises.stream()
            .map(Results::exercise)
            .sorted(Comparator.comparing(ExerciseSummary::name))
            .toList();
    SortedMap<String, SortedMap<String, StudentResult>> students = new TreeMap<>();
    for (Results results : exercises) {
      for (StudentResult row : results.students()) {
        students
            .computeIfAbsent(row.student().id(), id -> new TreeMap<>())
            .put(results.exercise().name(), row);
      }
    }
    Csv csv = new Csv(out).text("student").text("name");
    for (ExerciseSummary exercise : columns) {
      csv.text("exercise:" + exercise.name());
    }
    csv.text("total").text("max").endRow();
    BigDecimal max =
        columns.stream().map(ExerciseSummary::max).reduce(BigDecimal.ZERO, BigDecimal::add);
    for (Map.Entry<String, SortedMap<String, StudentResult>> student : students.entrySet()) {
      Map<String, StudentResult> rows = student.getValue();
      csv.text(student.getKey()).text(name(rows.values()));
      for (ExerciseSummary exercise : columns) {
        csv.points(
            Optional.ofNullable(rows.get(exercise.name()))
                .flatMap(StudentResult::grade)
                .map(Grade::score));
      }
      csv.points(total(rows.values())).points(max).endRow();
    }
  }

  private static String name(Collection<StudentResult> rows) {
    return rows.stream()
        .map(row -> row.student().name())
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElse("");
  }

  /** A sum that left out work which was handed in but has no score would count it as a zero. */
  private static Optional<BigDecimal> total(Collection<StudentResult> rows) {
    if (rows.stream().anyMatch(row -> row.grade().isEmpty() && row.status() != Status.MISSING)) {
      return Optional.empty();
    }
    return rows.stream()
        .flatMap(row -> row.grade().stream())
        .map(Grade::score)
        .reduce(BigDecimal::add);
  }
}
