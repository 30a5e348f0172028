package arbitro.grading;

import arbitro.judge.Finding;
import arbitro.model.Fraction;
import arbitro.model.spec.Case;
import arbitro.model.spec.Variant;
import java.util.List;
import java.util.Map;

/**
 * A program's exact points under one variant.
 *
 * @param lines one for each test that applies, in the exercise's order
 * @param groups the points of each group that applies, even when a gate failed
 * @param earned their sum, or zero when a gate failed
 */
public record Scorecard(
    Variant variant,
    List<Line> lines,
    Map<String, Fraction> groups,
    boolean gateFailed,
    Fraction earned) {
  /** One test's finding and points. */
  public record Line(Case test, Finding finding, Fraction points, Fraction max) {}
}
