package arbitro.model.result;

import arbitro.model.cohort.Adjustment;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/**
 * A score and its parts, each rounded once from the exact value.
 *
 * @param variant empty for an exercise without variants
 * @param bonus what the variant adds to the points earned
 * @param adjustment the sum of {@code adjustments}
 * @param groups points by group, without the groups that don't apply
 */
public record Grade(
    BigDecimal score,
    BigDecimal percent,
    String variant,
    BigDecimal bonus,
    BigDecimal penalty,
    int daysLate,
    BigDecimal adjustment,
    List<Adjustment> adjustments,
    Map<String, BigDecimal> groups) {}
