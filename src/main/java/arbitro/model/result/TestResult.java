package arbitro.model.result;

import arbitro.model.Verdict;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * One student on one test.
 *
 * @param feedback absent when the test passed. Of a hidden test it is for the instructor only
 */
public record TestResult(
    String test,
    Verdict verdict,
    BigDecimal points,
    BigDecimal max,
    long timeMs,
    long memoryKib,
    Optional<Feedback> feedback) {}
