package arbitro.model.audit;

import java.util.List;
import java.util.Optional;

/**
 * How the submissions with full marks fared on generated inputs.
 *
 * @param unfinished submissions that the budget left no time to try on every input
 */
public record ClassAudit(
    int submissions,
    int fullMarks,
    int unfinished,
    List<Dissent> dissents,
    Optional<Suspicion> suspicion) {
  /**
   * A submission with full marks that differs from the reference.
   *
   * @param withMajority it differs only where most of the class differs in the same way
   */
  public record Dissent(String student, Witness witness, boolean withMajority) {}

  /**
   * Of {@code asked} submissions, {@code agreeing} give one same answer that the reference doesn't.
   */
  public record Suspicion(Witness witness, int agreeing, int asked) {}
}
