package arbitro.report.view;

import arbitro.model.cohort.Flag;
import arbitro.model.result.ExerciseSummary;
import arbitro.model.result.Results;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import java.util.StringJoiner;

/** A class and its rows in a few words for the instructor, in a terminal and on the class page. */
public final class Brief {
  private Brief() {}

  /** Such as {@code 8 students, 40 tests, 30.00 points}. */
  public static String size(Results results) {
    ExerciseSummary exercise = results.exercise();
    String shard =
        results
            .run()
            .shard()
            .map(part -> ", shard " + part.index() + "/" + part.count())
            .orElse("");
    return count(results.students().size(), "student")
        + ", "
        + count(exercise.tests().size(), "test")
        + ", "
        + Points.show(exercise.max())
        + " points"
        + shard;
  }

  /** A student's variant, penalty, adjustment and flags. */
  public static String notes(StudentResult row) {
    StringJoiner notes = new StringJoiner(", ");
    row.grade()
        .ifPresent(
            grade -> {
              if (!grade.variant().isEmpty() && row.status() == Status.GRADED) {
                notes.add(grade.variant());
              }
              if (grade.penalty().signum() != 0) {
                notes.add("late -" + Points.show(grade.penalty()));
              }
              if (grade.adjustment().signum() != 0) {
                notes.add("adjusted " + Points.signed(grade.adjustment()));
              }
            });
    boolean penalised = row.grade().filter(grade -> grade.penalty().signum() != 0).isPresent();
    row.flags().stream()
        .map(Flag::name)
        .distinct()
        .filter(flag -> !(penalised && flag.equals(Flag.LATE)))
        .forEach(notes::add);
    return notes.toString();
  }

  public static String count(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
