package arbitro.analysis.shrink;

import arbitro.judge.Finding;
import arbitro.model.Lang;
import arbitro.model.Verdict;
import arbitro.model.result.Feedback;
import arbitro.model.spec.Case;
import arbitro.model.spec.Variant;
import java.util.function.Function;

/**
 * A program failing a test under one variant.
 *
 * @param judge gives that program's finding on any test that has its answer
 */
public record Failure(Case test, Variant variant, Finding finding, Function<Case, Finding> judge) {
  /** The same program on another test. */
  public Failure on(Case other) {
    return new Failure(other, variant, judge.apply(other), judge);
  }

  /** Whether a finding blames a program that ran, and not its build or the judge. */
  public static boolean isFault(Verdict verdict) {
    return switch (verdict) {
      case ACCEPTED, COMPILE_ERROR, SKIPPED, JUDGE_ERROR -> false;
      default -> true;
    };
  }

  public Feedback feedback(Lang lang) {
    return finding.explanation().orElseThrow().in(lang, finding.verdict());
  }
}
