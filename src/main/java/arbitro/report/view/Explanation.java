package arbitro.report.view;

import arbitro.model.cohort.Adjustment;
import arbitro.model.result.BuildError;
import arbitro.model.result.ExerciseSummary;
import arbitro.model.result.ExerciseSummary.GroupSummary;
import arbitro.model.result.Grade;
import arbitro.model.result.Status;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The sentences that account for a score, the same in a terminal and on a page. */
public final class Explanation {
  private Explanation() {}

  /** Such as {@code 24.00 / 30.00 (80.00%)}, or the words for no score. */
  public static String score(Account account, Wording words) {
    if (account.grade().isEmpty()) {
      return words.text("no-score");
    }
    Grade grade = account.grade().get();
    return Points.outOf(grade.score(), account.exercise().max())
        + " ("
        + Points.show(grade.percent())
        + "%)";
  }

  /** Everything besides the groups' points that made the score what it is. */
  public static List<String> remarks(Account account, Wording words) {
    List<String> remarks = new ArrayList<>();
    if (account.grade().isEmpty()) {
      remarks.add(words.text("status." + account.status().label()));
      if (!account.reason().isEmpty() && account.status() != Status.MISSING) {
        remarks.add(account.reason());
      }
      return remarks;
    }
    Grade grade = account.grade().get();
    remarks.add(words.text("passed", account.passed(), account.trials().size()));
    if (account.status() == Status.GATE_FAILED) {
      remarks.add(words.text("status.gate-failed", String.join(", ", failedGates(account))));
    }
    if (account.status() != Status.COMPILE_ERROR) {
      if (!grade.variant().isEmpty()) {
        remarks.add(
            words.text(
                grade.bonus().signum() == 0 ? "variant" : "variant-bonus",
                grade.variant(),
                Points.signed(grade.bonus())));
      }
      List<String> leftOut = leftOut(account.exercise(), grade);
      if (!leftOut.isEmpty()) {
        remarks.add(words.text("rescaled", String.join(", ", leftOut)));
      }
    }
    if (grade.penalty().signum() != 0) {
      remarks.add(words.text("penalty", Points.show(grade.penalty()), grade.daysLate()));
    }
    for (Adjustment adjustment : grade.adjustments()) {
      String key = adjustment.reason().isBlank() ? "adjustment" : "adjustment-for";
      remarks.add(words.text(key, Points.signed(adjustment.points()), adjustment.reason()));
    }
    return remarks;
  }

  /** The sentence above a compiler's messages, which names the tests unless all are lost. */
  public static String buildFailure(Account account, BuildError error, Wording words) {
    if (error.tests().isEmpty() || error.tests().size() >= account.trials().size()) {
      return words.text("build-failed");
    }
    Set<String> lost = new HashSet<>(error.tests());
    List<String> names = new ArrayList<>();
    for (Account.Section section : account.sections()) {
      List<String> ids =
          section.trials().stream().map(trial -> trial.test().id()).filter(lost::contains).toList();
      names.addAll(ids.size() == section.trials().size() ? List.of(section.group().name()) : ids);
    }
    return words.text("build-failed-for", words.some(names));
  }

  private static List<String> failedGates(Account account) {
    return account.sections().stream()
        .filter(section -> section.group().gate() && !section.allPassed())
        .map(section -> section.group().name())
        .toList();
  }

  private static List<String> leftOut(ExerciseSummary exercise, Grade grade) {
    List<String> names = new ArrayList<>();
    for (GroupSummary group : exercise.groups()) {
      if (group.points().signum() > 0 && !grade.groups().containsKey(group.name())) {
        names.add(group.name());
      }
    }
    return names;
  }
}
