package arbitro.model.audit;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * How a battery fared against the mutants of its references.
 *
 * @param unbuilt changes that don't compile, which count for nothing
 * @param untried changes that the budget left no time for
 * @param undecided mutants that failed no test, but met a {@code judge-error}
 * @param idleTests tests that could all go without one more mutant surviving
 */
public record MutationScore(
    int killed,
    List<Survivor> survivors,
    int unbuilt,
    int untried,
    int undecided,
    List<String> idleTests) {
  /**
   * A mutant that passes every test.
   *
   * @param reference the origin of the program that was changed
   * @param sourceLine the line that the change starts on, as it was
   * @param column where in that line, from 1
   */
  public record Survivor(
      String reference,
      Mutation mutation,
      String sourceLine,
      int column,
      Optional<Witness> witness) {}

  /** The mutants that built and were judged. */
  public int mutants() {
    return killed + survivors.size();
  }

  /** The share killed, rounded down so that a threshold is never met by rounding. */
  public Optional<BigDecimal> percent() {
    return mutants() == 0
        ? Optional.empty()
        : Optional.of(BigDecimal.valueOf(1000L * killed / mutants(), 1));
  }
}
