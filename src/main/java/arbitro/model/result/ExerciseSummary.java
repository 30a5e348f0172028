package arbitro.model.result;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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
  /** The title, or the name when there is none. */
  public String shownTitle() {
    return title.isBlank() ? name : title;
  }

  /** What a group is worth to a student to whom only the groups in {@code applying} apply. */
  public BigDecimal worth(GroupSummary group, Set<String> applying) {
    if (applying.size() == groups.size()) {
      return group.points();
    }
    BigDecimal total =
        groups.stream()
            .filter(each -> applying.contains(each.name()))
            .map(GroupSummary::points)
            .reduce(BigDecimal.ZERO, BigDecimal::add);
    return total.signum() == 0
        ? group.points()
        : group.points().multiply(max).divide(total, 2, RoundingMode.HALF_UP);
  }

  /** A group and its points. */
  public record GroupSummary(String name, BigDecimal points, boolean gate) {}

  /** A test and what goes into it; {@code input} is absent for a test that reads none. */
  public record TestSummary(
      String id, String group, boolean visible, List<String> args, Optional<Excerpt> input) {}
}
