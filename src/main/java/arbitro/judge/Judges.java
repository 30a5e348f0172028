package arbitro.judge;

import arbitro.api.Checker;
import arbitro.api.Interactor;
import arbitro.judge.helper.Helper;
import arbitro.judge.helper.Helpers;
import arbitro.model.InputException;
import arbitro.model.spec.Comparison;
import arbitro.model.spec.Criterion;

/** The table from a test's criterion to its Judge. */
public final class Judges {
  private Judges() {}

  /** Builds the checker, when the criterion names one. */
  public static Judge of(Criterion criterion, Helpers helpers) {
    if (criterion instanceof Comparison comparison) {
      return new ComparisonJudge(comparison);
    }
    if (criterion instanceof Criterion.SourceRule rule) {
      return new SourceRuleJudge(rule);
    }
    if (criterion instanceof Criterion.Checked checked) {
      return checkedBy(checked, helpers.of(checked.checker()));
    }
    return new UnitTestJudge((Criterion.UnitTest) criterion);
  }

  private static Judge checkedBy(Criterion.Checked criterion, Helper helper) {
    boolean checks = helper.plugin(Checker.class).isPresent();
    boolean plays = helper.plugin(Interactor.class).isPresent();
    if (checks != plays && plays != criterion.interactive()) {
      throw new InputException(
          helper.program().origin()
              + " implements "
              + (plays ? "Interactor" : "Checker")
              + ", so `compare` in exercise.yaml needs `interactive: "
              + plays
              + "`");
    }
    return criterion.interactive()
        ? new InteractorJudge(criterion, helper)
        : new CheckerJudge(criterion, helper);
  }
}
