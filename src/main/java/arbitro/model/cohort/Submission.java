package arbitro.model.cohort;

import arbitro.model.Program;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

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
  /** The same row with more flags. */
  public Submission flagged(List<Flag> more) {
    return new Submission(
        student,
        work,
        daysLate,
        adjustments,
        Stream.concat(flags.stream(), more.stream()).toList());
  }

  /** A program on its own, outside any class. */
  public static Submission of(String id, Program program) {
    return new Submission(
        new Student(id, ""), () -> new Work.Readable(program), 0, List.of(), List.of());
  }
}
