package arbitro.model.cohort;

import arbitro.model.Program;
import java.util.List;
import java.util.function.Supplier;

/**
 * One row of a class.
 *
 * @param work read on demand, from any thread, so that a class need not fit in memory
 * @param daysLate days begun after the student's own deadline
 */
public record Submission(
    Student student,
    Supplier<Work> work,
    int daysLate,
    List<Adjustment> adjustments,
    List<Flag> flags) {
  /** A program on its own, outside any class. */
  public static Submission of(String id, Program program) {
    return new Submission(
        new Student(id, ""), () -> new Work.Readable(program), 0, List.of(), List.of());
  }
}
