package arbitro.model.cohort;

import java.math.BigDecimal;

/** An examiner's points, added to a score or, when negative, taken from it. */
public record Adjustment(BigDecimal points, String reason) {}
