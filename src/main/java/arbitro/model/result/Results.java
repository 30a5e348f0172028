package arbitro.model.result;

import java.util.Comparator;
import java.util.List;

/**
 * A class graded on one exercise.
 *
 * @param students sorted by id
 */
public record Results(ExerciseSummary exercise, RunInfo run, List<StudentResult> students) {
  public Results {
    students = students.stream().sorted(Comparator.comparing(row -> row.student().id())).toList();
  }
}
