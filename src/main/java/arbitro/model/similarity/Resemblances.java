package arbitro.model.similarity;

import arbitro.model.cohort.Student;
import java.util.List;

/**
 * The pairs of a class that are worth a look.
 *
 * @param compared how many submissions had source code to compare
 * @param pairs most similar first
 * @param leftOut the submissions that could not be compared
 */
public record Resemblances(String title, int compared, List<Pair> pairs, List<LeftOut> leftOut) {
  /** A submission that could not be compared, and why. */
  public record LeftOut(Student student, String reason) {}
}
