package arbitro.model.spec;

import arbitro.model.Fraction;
import java.util.Optional;

/**
 * How findings turn into a score, beyond the groups' points. Changing it runs nothing.
 *
 * @param wrongFormatCredit the share of a test's points that {@code wrong-format} earns
 */
public record Policy(Fraction wrongFormatCredit, Optional<LatePolicy> late) {
  public static final Policy DEFAULT = new Policy(Fraction.ZERO, Optional.empty());
}
