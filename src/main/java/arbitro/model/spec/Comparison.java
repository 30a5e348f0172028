package arbitro.model.spec;

import arbitro.model.Labelled;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * A built-in way to compare an output with the expected one.
 *
 * @param absolute numbers this close are equal
 * @param relative numbers this close, as a share of the expected one, are equal
 * @param anyOrder lines may come in any order
 */
public record Comparison(
    Mode mode,
    boolean ignoreCase,
    Optional<BigDecimal> absolute,
    Optional<BigDecimal> relative,
    boolean anyOrder)
    implements Criterion {
  /** What counts in an output. */
  public enum Mode implements Labelled {
    /** Lines, but for CR, spaces at their ends and blank lines at the end. */
    LINES,
    /** Every byte. */
    EXACT,
    /** Words, however they are spaced. */
    TOKENS,
    /** Numbers, whatever prose surrounds them. */
    NUMBERS,
    /** Nothing: the run need only be clean. */
    NONE
  }

  public static Comparison of(Mode mode) {
    return new Comparison(mode, false, Optional.empty(), Optional.empty(), false);
  }

  public boolean hasTolerance() {
    return absolute.isPresent() || relative.isPresent();
  }
}
