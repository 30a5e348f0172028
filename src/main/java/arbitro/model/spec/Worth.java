package arbitro.model.spec;

import arbitro.model.Fraction;
import arbitro.model.Labelled;
import java.util.List;
import java.util.Optional;

/**
 * How a group counts.
 *
 * @param gate failing it zeroes the whole score
 * @param needs groups that must fully pass first; they form no cycle
 */
public record Worth(Optional<Fraction> points, Scoring scoring, boolean gate, List<String> needs) {
  public static final Worth DEFAULT =
      new Worth(Optional.empty(), Scoring.PER_TEST, false, List.of());

  /** How the credits of a group's tests combine. */
  public enum Scoring implements Labelled {
    /** Each test earns its even share. */
    PER_TEST,
    /** Nothing unless every test passes. */
    ALL_OR_NOTHING,
    /** Every test earns what the worst one does, which differs only under partial credit. */
    MIN
  }
}
