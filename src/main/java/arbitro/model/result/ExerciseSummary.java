package arbitro.model.result;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * An exercise as reports show it.
 *
 * @param fingerprint changes whenever the tests or the scoring do
 */
public record ExerciseSummary(
    String name,
    String title,
    String fingerprint,
    BigDecimal max,
    List<GroupSummary> groups,
    List<TestSummary> tests) {
  /** A group and its points. */
  public record GroupSummary(String name, BigDecimal points, boolean gate) {}

  /** A test and what goes into it; {@code input} is absent for a test that reads none. */
  public record TestSummary(
      String id, String group, boolean visible, List<String> args, Optional<Excerpt> input) {}
}
